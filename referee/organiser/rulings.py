"""The organiser's rulings: a penalty, and a tie that is broken."""

from dataclasses import replace

from referee.event import statements as es
from referee.event.fold import penalty_meant
from referee.event.standings import standings_of, tie_breaks_in_force
from referee.event.state import PenaltyGiven
from referee.game.errors import CannotBe
from referee.game.words import counted, listed, present, totals_text
from referee.organiser.entry import Entry
from referee.organiser.rounds import round_meant
from referee.table.questions import Choice, pin_of


def penalise(entry: Entry, penalty: es.Penalty) -> None:
    number = penalty.round or round_meant(entry, [penalty.name], may_be_past=True)
    entry.store(replace(penalty, round=number))


def lift(entry: Entry, asked: es.Lift) -> None:
    """What is stored says which penalty it was."""
    event, person = entry.event, entry.event.person(asked.name)
    own = [
        one
        for one in dict.fromkeys(event.penalties)
        if one.person == person and asked.round in (0, one.round) and asked.points in (0, one.points)
    ]
    if not (own and entry.asker.present) or asked.reason:
        given = penalty_meant(event, asked, asked.round or round_meant(entry, [asked.name], may_be_past=True))
    elif own[1:]:
        choices = [Choice(one, _in_words(one), word=str(n), pin=pin_of(one)) for n, one in enumerate(own, 1)]
        given = entry.asker.choose(f"Which of {asked.name}'s penalties?", choices)
    else:
        given = own[0]
    entry.store(es.Lift(asked.name, given.points, given.reason, given.round))


def _in_words(penalty: PenaltyGiven) -> str:
    return ", ".join(present(f"{counted(penalty.points, 'point')} in round {penalty.round}", penalty.reason))


def break_a_tie(entry: Entry, order: es.Order) -> None:
    standings = {one.name: one for one in standings_of(entry.before) if one.rank}
    if not order.how:
        if unranked := [name for name in order.names if name not in standings]:
            raise CannotBe("no-rank", f"There is no rank to order for {listed(unranked)}.")
        totals = {name: standings[name].total for name in order.names}
        total = totals[order.names[0]]
        if set(totals.values()) != {total} or sum(one.total == total for one in standings.values()) < 2:
            raise CannotBe("not-tied", f"That is no tie: {totals_text(totals)}.")
        for earlier in tie_breaks_in_force(entry.before):
            names = tuple(entry.event.names[person] for person in earlier.people)
            if any(standings[name].total == total for name in names if name in standings):
                entry.store(es.Order(names, "remove"), is_said=False)
    entry.store(order)


def mark_lapsed_orders(entry: Entry) -> None:
    """Or one would count again, unasked, if the same people were to tie later on."""
    standing = [one for one in entry.event.tie_breaks if not one.has_lapsed]
    if not standing or entry.lines == entry.first_lines:
        return
    event, held, holds = (
        entry.event,
        tie_breaks_in_force(entry.before),
        tie_breaks_in_force(entry.room_so_far()),
    )
    given_now = [said.names for said in entry.said if isinstance(said, es.Order)]
    for tie_break in standing:
        names = tuple(event.names[person] for person in tie_break.people)
        had_lapsed = tie_break in entry.before.event.tie_breaks and tie_break not in held
        if tie_break not in holds or (had_lapsed and names not in given_now):
            entry.store(es.Order(names, "lapsed"), is_said=False)
