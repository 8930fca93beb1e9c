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
from referee.game.pots import after_hand
from referee.game.settings import conflict
from referee.record import statement as st


def step(evening: Evening, statement: st.Statement, line: int, load: LoadRules) -> Evening:
    hand = evening.hand
    if isinstance(statement, st.End):
        return evening._replace(is_ended=True)
    if isinstance(statement, st.Waits):
        return evening._replace(waiting=(*evening.waiting, (line, statement)))
    if isinstance(statement, st.Deal):
        return _begin(evening, statement, line)
    if isinstance(statement, st.InHand):
        return _in_hand(evening, statement, line)
    if isinstance(statement, st.Unreadable):
        kind = st.kind_of(statement)
        if kind is st.Deal:
            return _begin(evening, statement, line)
        # A line with no known word is taken for part of a hand that is in play.
        if issubclass(kind, st.InHand) or (kind is st.Unreadable and hand and not hand.is_over):
            return _in_hand(evening, statement, line)
    return _outside_a_hand(evening, statement, line, load)


def _outside_a_hand(
    evening: Evening, statement: between.Outside | st.Unreadable, line: int, load: LoadRules
) -> Evening:
    kind, hand = st.kind_of(statement), evening.hand
    if issubclass(kind, st.BetweenHands) and hand:
        if hand.is_over:
            evening = close(evening)
        elif not hand.faults:
            error = CannotBe("mid-hand", f"{kind.word} goes between hands, and this hand is not finished.")
            evening = evening._replace(hand=hand.with_fault(error, line))
    try:
        if isinstance(statement, st.Unreadable):
            raise CannotBe(statement.code, statement.message)
        return between.apply(evening, statement, load)
    except CannotBe as error:
        if kind in (st.SetRule, st.UseRules):
            evening = evening.with_terms(unread_rule=line)
        return evening.with_entry(Finding("record", error.code, str(error), line))


def _in_hand(evening: Evening, statement: st.InHand | st.Unreadable, line: int) -> Evening:
    kind, hand = st.kind_of(statement), evening.hand
    if hand is None and kind in (st.Result, st.Stand):
        return evening.with_entry(
            Finding("record", "no-hand", f"There is no hand open for this {kind.word}.", line)
        )
    if hand is None or not hand.takes(kind):
        evening = close(evening)
        hand = dealt(evening, line)
    evening = evening._replace(hand=steps.apply(hand, statement, line), is_ended=False)
    return close(evening) if kind is st.Result else evening


def _begin(evening: Evening, statement: st.Deal | st.Unreadable, line: int) -> Evening:
    evening = close(evening)
    return evening._replace(hand=dealt(evening, line, statement), is_ended=False)


def dealt(evening: Evening, line: int, statement: st.Deal | st.Unreadable | None = None) -> Hand:
    """The next hand of an evening that has none open."""
    rules, seating, error = evening.terms.rules, evening.seating, None
    deal = Deal(seating, None, (), ())
    try:
        deal = next_deal(seating, evening.rotation, rules.handed)
        if isinstance(statement, st.Unreadable):
            raise CannotBe(statement.code, statement.message)
        if statement:
            deal = next_deal(seating, evening.rotation, rules.handed, statement.dealer, statement.sitters)
    except CannotBe as problem:
        error = problem
    if clash := conflict(rules):
        error = CannotBe("rules-conflict", clash)
    play = Play(contract_for(rules), deal.names)
    stake, doubler = evening.terms.stake, evening.doublers.multiplier
    hand = Hand(
        evening.hands + 1, deal, statement is not None, stake, doubler, play, (line,), pots=evening.pots
    )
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
    deals_again = hand.thrown_in and not hand.makes_pot
    rotation = evening.rotation if deal.dealer is None else Rotation(deal.dealer, deals_again, deal.out)
    pots = after_hand(hand.rules, evening.pots, reckoning.paid_in)
    evening = with_hand(evening, reckoning, rotation, doublers)._replace(pots=pots, is_ended=evening.is_ended)
    return evening.with_pots_split(hand.stake) if hand.splits_pots else evening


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
    return Evening(
        evening.terms,
        evening.seating,
        rotation,
        doublers,
        reckoning.number,
        Page(reckoning, evening.ledger),
        waiting=evening.waiting,
        has_paid_all=evening.has_paid_all,
    )
