"""An evening is a fold over its statements. This is its one step."""

from referee.evening import between, steps
from referee.evening.between import LoadRules
from referee.evening.hand import Hand
from referee.evening.reckoning import Reckoning, reckon
from referee.evening.seating import Deal, Rotation, next_deal
from referee.evening.state import Evening, Page
from referee.game.cards import ALL_POINTS
from referee.game.contract import contract_for
from referee.game.doublers import Doublers
from referee.game.errors import CannotBe
from referee.game.findings import UNFINISHED, Finding
from referee.game.play import Play
from referee.game.settings import conflict
from referee.record.statement import BETWEEN_HANDS, IN_HAND, Statement

_NO_DEAL_LINE = Statement("", ("",))


def step(evening: Evening, statement: Statement, line: int, load: LoadRules) -> Evening:
    word, hand = statement.word, evening.hand
    if word == "deal":
        return begin(close(evening), line, statement)
    is_unknown = not word  # such a line is taken for part of a hand that is in play
    if word in IN_HAND or (is_unknown and hand and not hand.is_over):
        return _in_hand(evening, statement, line)
    if word in BETWEEN_HANDS and hand:
        if hand.is_over:
            evening = close(evening)
        elif not hand.faults:
            error = CannotBe("mid-hand", f"{word} goes between hands, and this hand is not finished.")
            evening = evening._replace(hand=hand.with_fault(error, line))
    try:
        return between.apply(evening, statement, load)
    except CannotBe as error:
        if word in ("set", "rules"):
            evening = evening.with_terms(unread_rule=line)
        return evening.with_entry(Finding("record", error.code, str(error), line))


def _in_hand(evening: Evening, statement: Statement, line: int) -> Evening:
    word, hand = statement.word, evening.hand
    if hand is None and word in ("result", "stand"):
        return evening.with_entry(
            Finding("record", "no-hand", f"There is no hand open for this {word}.", line)
        )
    if hand is None or not hand.takes(word):
        evening = close(evening)
        hand = dealt(evening, line)
    evening = evening._replace(hand=steps.apply(hand, statement, line))
    return close(evening) if word == "result" else evening


def begin(evening: Evening, line: int, statement: Statement) -> Evening:
    return evening._replace(hand=dealt(evening, line, statement))


def dealt(evening: Evening, line: int, statement: Statement = _NO_DEAL_LINE) -> Hand:
    """The next hand of an evening that has none open."""
    rules, seating, error = evening.terms.rules, evening.seating, None
    deal = Deal(seating, None, (), ())
    try:
        deal = next_deal(seating, evening.rotation, rules.handed)
        if statement.fault:
            raise CannotBe(*statement.fault)
        deal = next_deal(seating, evening.rotation, rules.handed, statement.names)
    except CannotBe as problem:
        error = problem
    if clash := conflict(rules):
        error = CannotBe("rules-conflict", clash)
    play = Play(contract_for(rules), deal.names)
    stake, doubler = evening.terms.stake, evening.doublers.multiplier
    hand = Hand(evening.hands + 1, deal, statement.word == "deal", stake, doubler, play, (line,))
    return hand.with_fault(error, line) if error else hand


def close(evening: Evening, still_open: bool = False) -> Evening:
    """Move the open hand to the ledger. What it lacks is a finding, unless it is still being played."""
    hand = evening.hand
    if hand is None:
        return evening
    reckoning = _with_doubt(reckon(hand), evening.terms.unread_rule)
    if reckoning.lacks and not reckoning.findings and not still_open:
        message = f"This hand cannot be scored without {reckoning.lacks}."
        reckoning = reckoning._replace(
            findings=(Finding("record", UNFINISHED, message, hand.lines[-1], hand.number),)
        )
    doublers = evening.doublers
    if hand.was_played:
        doublers = doublers_after_play(doublers, reckoning)
    elif hand.game == "doubler" and not hand.ruling:
        doublers = doublers.after_pass(hand.rules)
    deal = hand.deal
    rotation = evening.rotation if deal.dealer is None else Rotation(deal.dealer, hand.thrown_in, deal.out)
    return with_hand(evening, reckoning, rotation, doublers)


def _with_doubt(reckoning: Reckoning, unread_rule: int | None) -> Reckoning:
    """Nobody is accused of what a rule that could not be read may have allowed."""
    if unread_rule is None:
        return reckoning
    message = (
        f"This hand breaks the rules as they were read, but line {unread_rule} was not. Put that right first."
    )
    findings = (
        Finding("record", "rules-unsure", message, f.line, f.hand) if f.kind == "illegal" else f
        for f in reckoning.findings
    )
    return reckoning._replace(findings=tuple(findings))


def doublers_after_play(doublers: Doublers, reckoning: Reckoning) -> Doublers:
    doublers, count = doublers.after_play(), reckoning.tally
    tied = reckoning.rules.tie_doubler and reckoning.scores and count and count.points == ALL_POINTS // 2
    return doublers.after_pass(reckoning.rules) if tied else doublers


def with_hand(evening: Evening, reckoning: Reckoning, rotation: Rotation, doublers: Doublers) -> Evening:
    ledger = Page(reckoning, evening.ledger)
    return Evening(evening.terms, evening.seating, rotation, doublers, reckoning.number, ledger)
