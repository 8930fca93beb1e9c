"""Applying one statement to the hand that it belongs to."""

from contextlib import suppress
from typing import assert_never

from referee.evening import bidding, endings, knowledge, tricks
from referee.evening.hand import Hand, Ruling
from referee.game import limits
from referee.game.errors import CannotBe, FileError
from referee.game.play import NOTHING_KNOWN, Said
from referee.judge.deals import Deals
from referee.judge.verdict import Moment
from referee.record import statement as st


def apply(hand: Hand, statement: st.InHand | st.Unreadable, line: int) -> Hand:
    if len(hand.lines) >= limits.HAND_LINES:
        raise FileError(f"line {line}: this hand is too long. The limit is {limits.HAND_LINES} lines.")
    if hand.lines[-1] != line:
        hand = hand._replace(lines=(*hand.lines, line))
    try:
        if isinstance(statement, st.Unreadable):
            raise CannotBe(statement.code, statement.message)
        if hand.faults:
            return _skim(hand, statement, line)
        after = _checked(hand, _step(hand, statement, line), line)
        return endings.scored_again(after, line) if isinstance(statement, st.Knowledge) else after
    except CannotBe as error:
        return _counted(hand.with_fault(error, line), st.kind_of(statement))


def _step(hand: Hand, statement: st.InHand, line: int) -> Hand:
    match statement:
        case st.CardsPlayed():
            return tricks.trick(hand, statement, line)
        case st.Score() | st.AllPassScore():
            return endings.score(hand, statement, line)
        case st.Result():
            return endings.result(hand, statement)
        case st.Misplay() | st.Misdeal() | st.Stand():
            return endings.ruling(hand, statement, line)
        case st.LayDown():
            return tricks.lay_down(hand, statement, line)
        case st.Pass(everyone):
            return bidding.passes(hand, everyone, line)
        case st.Pick(name):
            return bidding.pick(hand, name)
        case st.Call():
            return bidding.call(hand, statement, line)
        case st.Alone():
            return bidding.alone(hand)
        case st.ChooseGame(game):
            return bidding.choose_game(hand, game)
        case st.ChooseTrick(number):
            return bidding.choose_trick(hand, number)
        case st.Declaration():
            return bidding.declare(hand, statement, line)
        case st.Times(number):
            return bidding.times(hand, number)
        case st.Holds(name, cards):
            return knowledge.holds(hand, name, cards)
        case st.Shows(name, cards):
            return knowledge.shows(hand, name, cards)
        case st.Blind(cards):
            return knowledge.blind(hand, cards)
        case st.Bury(cards):
            return knowledge.bury(hand, cards)
        case st.Under(face):
            return knowledge.under(hand, face)
        case st.Partner():
            return knowledge.partner(hand, statement.player)
        case _:
            assert_never(statement)


def _checked(before: Hand, hand: Hand, line: int) -> Hand:
    play = hand.play
    if play is before.play:
        return hand
    if play.known != NOTHING_KNOWN and play.turns is before.play.turns and not Deals(play).allow():
        raise CannotBe("cards-disagree", "This line does not fit the other cards entered for this hand.")
    return hand._replace(history=(*hand.history, Moment(line, play)))


def _skim(hand: Hand, statement: st.InHand, line: int) -> Hand:
    """After a fault the cards cannot be trusted, but how the hand ends still decides the next deal."""
    if isinstance(statement, st.Ruling):
        return endings.ruling(hand, statement, line)
    if isinstance(statement, st.Pass | st.Pick | st.ChooseGame | st.ChooseTrick) and not hand.trick_lines:
        with suppress(CannotBe):
            return _step(hand, statement, line)
    if isinstance(statement, st.LayDown):
        return hand.with_play(lay_down=Said(statement.word, 0, line))
    return _counted(hand, type(statement))


def _counted(hand: Hand, kind: st.Kind) -> Hand:
    """Even a faulty line tells how far the hand has got."""
    if kind is st.Trick:
        return hand._replace(trick_lines=hand.trick_lines + 1).with_play(lay_down=None)
    if kind is st.Misplay and not hand.is_over:
        return hand._replace(ruling=Ruling("misplay"))
    return hand._replace(scored=True) if issubclass(kind, st.Scoring) else hand
