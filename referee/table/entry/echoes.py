"""The events that tell a screen what an entry did."""

from collections.abc import Iterator, Sequence

from referee.evening.hand import Hand
from referee.evening.reckoning import Reckoning
from referee.game.scoring import NO_TRICK
from referee.judge.claims import as_shown
from referee.judge.counts import possible_counts
from referee.record import statement as st
from referee.table import events as ev
from referee.table.book.change import Change
from referee.table.book.draft import Draft
from referee.table.surroundings import Surroundings


def of_splits(change: Change, names: Sequence[str]) -> Iterator[ev.Event]:
    for split in change.new_splits:
        yield ev.PotSplit(tuple((names[person], points) for person, points in split.points))


def of_changes(statements: Sequence[st.Statement], draft: Draft, around: Surroundings) -> Iterator[ev.Event]:
    evening = draft.evening
    for statement in statements:
        if isinstance(statement, st.End):
            yield ev.Notice("noted")
        elif isinstance(statement, st.BetweenHands | st.Players):
            sheet = around.billed(draft) if isinstance(statement, st.Leave) else None
            owed = sheet.bill if sheet and any(sheet.stakes) else None
            currency, doubled = evening.terms.currency, evening.doublers.waiting
            yield ev.Booked(statement, evening.seating, currency, doubled, owed, sum(evening.pots))


def of_hand(
    statements: Sequence[st.Statement], draft: Draft, number: int, last_before: int
) -> Iterator[ev.Event]:
    reckoning, hand = draft.reckoning(number), draft.hand(number)
    if (number > last_before or isinstance(statements[0], st.Deal)) and not hand.is_over:
        yield ev.Dealt(number, hand.deal)
    play, is_scored = as_shown(hand.play), reckoning.scores is not None
    passers = iter(play.names[hand.passes - sum(isinstance(s, st.Pass) for s in statements) :])
    for statement in statements:
        if isinstance(statement, st.Partner) and is_scored:
            continue  # the reckoning names the sides
        if isinstance(statement, st.Private):
            yield ev.Notice("private")
        elif isinstance(statement, st.Call):
            yield ev.Heard(st.Call(statement.card, statement.under), play, is_scored, hand.times)
        elif isinstance(statement, st.InHand):
            passer = next(passers, "") if isinstance(statement, st.Pass) else ""
            yield ev.Heard(statement, play, is_scored, hand.times, passer)
    if is_scored and not isinstance(statements[-1], st.Result):
        yield ev.Scored(reckoning, draft.evening.seating.names, _could_be_trickless(reckoning, hand))


def _could_be_trickless(reckoning: Reckoning, hand: Hand) -> bool:
    tally, side = hand.tally, reckoning.side
    if not tally or not side or not tally.points or tally.outcome.level == NO_TRICK:
        return False
    return (tally.points, 0) in possible_counts(hand.play, side)
