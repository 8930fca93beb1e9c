"""Applying one statement to the hand that it belongs to."""

from collections.abc import Callable
from contextlib import suppress

from referee.evening import bidding, endings, knowledge, tricks
from referee.evening.hand import Hand, Ruling
from referee.game import limits
from referee.game.declarations import DOUBLING
from referee.game.errors import CannotBe, FileError
from referee.game.play import NOTHING_KNOWN, Said
from referee.judge.deals import Deals
from referee.judge.verdict import Moment
from referee.record.statement import CARDS_PLAYED, KNOWLEDGE, LAY_DOWNS, RULINGS, Statement

_STEPS: dict[str, Callable[[Hand, Statement, int], Hand]] = {
    "pass": bidding.passes,
    "pick": bidding.pick,
    "call": bidding.call,
    "alone": bidding.alone,
    "choose": bidding.choose,
    "times": bidding.times,
    "holds": knowledge.holds,
    "blind": knowledge.blind,
    "bury": knowledge.bury,
    "under": knowledge.under,
    "shows": knowledge.shows,
    "partner": knowledge.partner,
    "score": endings.score,
    "result": endings.result,
    **dict.fromkeys(DOUBLING, bidding.declare),
    **dict.fromkeys(CARDS_PLAYED, tricks.trick),
    **dict.fromkeys(LAY_DOWNS, tricks.lay_down),
    **dict.fromkeys(RULINGS, endings.ruling),
}


def apply(hand: Hand, statement: Statement, line: int) -> Hand:
    if len(hand.lines) >= limits.HAND_LINES:
        raise FileError(f"line {line}: this hand is too long. The limit is {limits.HAND_LINES} lines.")
    if hand.lines[-1] != line:
        hand = hand._replace(lines=(*hand.lines, line))
    try:
        if statement.fault:
            raise CannotBe(*statement.fault)
        if hand.faults:
            return _skim(hand, statement, line)
        after = _checked(hand, _STEPS[statement.word](hand, statement, line), line)
        return endings.scored_again(after, line) if statement.word in KNOWLEDGE else after
    except CannotBe as error:
        return _counted(hand.with_fault(error, line), statement)


def _checked(before: Hand, hand: Hand, line: int) -> Hand:
    play = hand.play
    if play is before.play:
        return hand
    if play.known != NOTHING_KNOWN and play.turns is before.play.turns and not Deals(play).allow():
        raise CannotBe("cards-disagree", "This line does not fit the other cards entered for this hand.")
    return hand._replace(history=(*hand.history, Moment(line, play)))


def _skim(hand: Hand, statement: Statement, line: int) -> Hand:
    """After a fault the cards cannot be trusted, but how the hand ends still decides the next deal."""
    if statement.word in RULINGS:
        return endings.ruling(hand, statement, line)
    if statement.word in ("pass", "pick", "choose") and not hand.trick_lines:
        with suppress(CannotBe):
            return _STEPS[statement.word](hand, statement, line)
    if statement.word in LAY_DOWNS:
        return hand.with_play(lay_down=Said(statement.word, 0, line))
    return _counted(hand, statement)


def _counted(hand: Hand, statement: Statement) -> Hand:
    """Even a faulty line tells how far the hand has got."""
    if statement.word == "trick":
        return hand._replace(trick_lines=hand.trick_lines + 1).with_play(lay_down=None)
    if statement.word == "misplay" and not hand.is_over:
        return hand._replace(ruling=Ruling("misplay"))
    return hand._replace(scored=True) if statement.word == "score" else hand
