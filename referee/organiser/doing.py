"""Where each statement goes, whether it was typed or asked for, to be checked and stored."""

from collections.abc import Sequence
from dataclasses import replace

from referee.event import statements as es
from referee.game.words import folded, unaccented
from referee.organiser import cash, remarks, rounds, rulings, seats
from referee.organiser.cards import enter_card
from referee.organiser.entry import Entry
from referee.organiser.names import enrol, known_or_new
from referee.record import statement as st
from referee.table.entry.terms import in_plain_values, rules_lines


def do(entry: Entry, statement: es.Statement) -> None:
    match statement:
        case es.Card():
            enter_card(entry, statement)
        case es.Redraw():
            rounds.redraw(entry, statement)
        case es.Count("rounds"):
            rounds.set_rounds(entry, statement)
        case es.Seat():
            seats.seat(entry, statement)
        case es.Move(name):
            seats.move(entry, replace(statement, name=known_or_new(entry, name)))
        case es.Vacate("unseat"):
            seats.unseat(entry, statement)
        case es.Vacate():
            cash.leave(entry, statement)
        case es.ChangePlaces("swap"):
            seats.swap(entry, statement)
        case es.ChangePlaces():
            seats.substitute(entry, statement)
        case es.TakeOver(old, new):
            seats.take_over(entry, old, known_or_new(entry, new))
        case es.Status("guest", name):
            _make_a_guest(entry, known_or_new(entry, name))
        case es.Penalty():
            rulings.penalise(entry, statement)
        case es.Lift():
            rulings.lift(entry, statement)
        case es.Order(how=""):
            rulings.break_a_tie(entry, statement)
        case st.Paid():
            cash.pay(entry, statement)
        case st.UseRules() | st.SetRule():
            change_the_rules(entry, in_plain_values([statement], entry.asker), es.written(statement))
        case _:
            entry.store(statement)


def _make_a_guest(entry: Entry, name: str) -> None:
    if folded(name) not in entry.event.by_name:
        enrol(entry, name)
    entry.store(es.Status("guest", name))


def change_the_rules(entry: Entry, changes: Sequence[st.Terms], what: str) -> None:
    """They are stored whole, so that the event needs no rules file."""
    for change in changes:
        entry.apply(change)
    for line in rules_lines(entry.event.terms.rules):
        entry.store(line, is_said=False)
    entry.said.append(changes[-1])
    entry.what.append(what)


def add(entry: Entry, names: Sequence[str]) -> None:
    """Of a whole list, such as the sign-up sheet again, those who are playing already are passed over."""
    event, there = entry.event, []
    by_plain = {unaccented(name): name for name in event.names}
    for name in names:
        like = by_plain.get(unaccented(name), name)
        if folded(name) not in event.by_name and like != name:
            name = like if entry.asker.confirm(f"Is {name} the same person as {like}?", False) else name
        if entry.asker.present and names[1:] and event.by_name.get(folded(name)) in event.playing:
            there.append(name)
        else:
            entry.store(es.Enrol("add", name))
    if there:
        entry.said.append(remarks.InAlready(there))
