"""The organiser's rulings: a penalty, and a tie that is broken."""

from dataclasses import replace

from referee.event import statements as es
from referee.event.penalties import fitting, to_be_lifted
from referee.event.standings import standings_of, tie_breaks_in_force
from referee.event.state import PenaltyGiven
from referee.event.tie_breaks import names_in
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
    own = [one for one in dict.fromkeys(fitting(entry.event, asked)) if asked.round in (0, one.round)]
    if not entry.asker.present:
        given = to_be_lifted(entry.event, asked, asked.round or round_meant(entry))
    elif not own:
        raise CannotBe("no-penalty", f"{asked.name} has no such penalty.")
    elif own[1:]:
        choices = [Choice(one, _in_words(one), word=str(n), pin=pin_of(one)) for n, one in enumerate(own, 1)]
        given = entry.asker.choose(f"Which of {asked.name}'s penalties?", choices)
    else:
        given = own[0]
    entry.store(es.Lift(asked.name, given.points, given.reason, given.round))


def _in_words(penalty: PenaltyGiven) -> str:
    return ", ".join(present(f"{counted(penalty.points, 'point')} in round {penalty.round}", penalty.reason))


def break_a_tie(entry: Entry, order: es.Order) -> None:
    """What is stored names the whole tie, so that a lone winner's order can lapse too."""
    ranked = {one.name: one.total for one in standings_of(entry.before) if one.rank}
    named = (*order.names, *order.over)
    if unranked := [name for name in named if name not in ranked]:
        raise CannotBe("no-rank", f"There is no rank to order for {listed(unranked)}.")
    total = ranked[named[0]]
    tie = [name for name in ranked if ranked[name] == total]
    if len(tie) < 2 or not set(named) <= set(tie):
        raise CannotBe("not-tied", f"That is no tie: {totals_text({name: ranked[name] for name in named})}.")
    if earlier := tie_breaks_in_force(entry.before).get(total):
        entry.store(es.Order(names_in(entry.event, earlier), "remove"), is_said=False)
    entry.store(replace(order, over=tuple(name for name in tie if name not in order.names)))


def mark_lapsed_orders(entry: Entry) -> None:
    """Or one would count again, unasked, if the same people were to tie later on."""
    event = entry.event
    if entry.lines == entry.first_lines or all(one.has_lapsed for one in event.tie_breaks):
        return
    held = tie_breaks_in_force(entry.before).values()
    parted_before = [one for one in entry.before.event.tie_breaks if one not in held]
    holds = tie_breaks_in_force(entry.room_so_far()).values()
    for tie_break in event.tie_breaks:
        if not tie_break.has_lapsed and (tie_break in parted_before or tie_break not in holds):
            entry.store(es.Order(names_in(event, tie_break), "lapsed"), is_said=False)
