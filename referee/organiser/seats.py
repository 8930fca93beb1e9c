"""The desk's lines about seats: a latecomer, a no-show, a swap and a substitute."""

from dataclasses import replace
from typing import Literal

from referee.event import statements as es
from referee.event.state import Table
from referee.game.amounts import money
from referee.game.words import counted, folded, spaced
from referee.organiser import cash, remarks
from referee.organiser.entry import Entry
from referee.organiser.names import enrol, known_or_new
from referee.organiser.rounds import check_unscored, round_meant
from referee.table.questions import Choice, people

_Terms = Literal["takes-over", "anew", "guest"]


def seat(entry: Entry, statement: es.Seat) -> None:
    there = [one for one in entry.before.of_round(statement.round) if one.table.number == statement.table]
    check_unscored(there, "its seats are mended with swap, replace or move")
    entry.store(statement)


def move(entry: Entry, statement: es.Move) -> None:
    """Of a name in full, which may be a newcomer's."""
    event, number = entry.event, statement.round or round_meant(entry)
    event.table(number, statement.table)
    enrol(entry, statement.name)
    _leaving_a_table(entry, replace(statement, round=number))


def unseat(entry: Entry, statement: es.Vacate) -> None:
    _leaving_a_table(entry, replace(statement, round=statement.round or round_meant(entry, [statement.name])))


def _leaving_a_table(entry: Entry, statement: es.Move | es.Vacate) -> None:
    event, person = entry.event, entry.event.person(statement.name)
    old = event.table_of(person, statement.round)
    entry.store(statement)
    if not old or old.card is not None or not old.people:
        return
    if len(old.people) < event.terms.rules.handed:
        _fill(entry, old, person)
    elif event.hands:
        entry.said.append(remarks.FewerHands(old))


def _fill(entry: Entry, short: Table, just_moved: int) -> None:
    event = entry.event
    larger = [t for t in event.round(short.round).values() if len(t.people) > event.terms.rules.handed]
    begun = {result.table.record for result in entry.before.results if result.has_play}
    spare = [
        event.names[person]
        for table in sorted(larger, key=lambda table: table.record in begun)
        for person in [p for p in table.people if p not in event.kept and p != just_moved][-1:]
        if table.card is None
    ]
    text = f"That leaves table {short.number} with {counted(len(short.people), 'player')}. Who moves to it?"
    choices = [*people(spare), Choice("", "Nobody")]
    if spare and entry.asker.present and (name := entry.asker.choose(text, choices)):
        _leaving_a_table(entry, es.Move(name, short.number, short.round))
    else:
        entry.said.append(remarks.Short(short, next(iter(spare), None)))


def swap(entry: Entry, statement: es.ChangePlaces) -> None:
    number = statement.round or round_meant(entry, [statement.name, statement.other], may_be_past=True)
    entry.store(replace(statement, round=number))


def take_over(entry: Entry, old: str, new: str) -> None:
    enrol(entry, new, is_said=False)
    entry.store(es.TakeOver(old, new))


def substitute(entry: Entry, statement: es.ChangePlaces) -> None:
    event, statement = entry.event, replace(statement, other=known_or_new(entry, statement.other))
    known = event.by_name.get(folded(statement.other))
    has_terms = known is not None and (known in event.guests or event.has_sat(known))
    if has_terms or not event.tables:
        _take_the_seat(entry, statement)
    elif event.hands:
        _into_a_tournament(entry, statement)
    else:
        _into_a_club_night(entry, statement)


def _into_a_tournament(entry: Entry, statement: es.ChangePlaces) -> None:
    old, new = statement.name, statement.other
    terms = _ask_terms(entry, old, new) if entry.asker.present else "anew"
    if terms == "takes-over":
        take_over(entry, old, new)
        return
    _take_the_seat(entry, statement)
    if terms == "guest":
        entry.store(es.Status("guest", new))
    elif entry.event.fee:
        entry.said.append(remarks.FeeCounted(old, new, is_asked=entry.asker.present))


def _into_a_club_night(entry: Entry, statement: es.ChangePlaces) -> None:
    old, new, number = statement.name, statement.other, statement.round or 1
    table = entry.event.table_of(entry.event.person(old), number)
    if table and entry.asker.present and _starts_afresh(entry, old, new):
        cash.leave(entry, es.Vacate("leave", old, number))
        move(entry, es.Move(new, table.number, number))
    else:
        _take_the_seat(entry, statement)


def _take_the_seat(entry: Entry, statement: es.ChangePlaces) -> None:
    """In the latest round, a newcomer is drawn in the other's place from then on."""
    event, old, new = entry.event, statement.name, statement.other
    number = statement.round or round_meant(entry, [old], may_be_past=True)
    is_new = event.by_name.get(folded(new)) not in event.playing
    old_goes = is_new and event.person(old) in event.playing and number == event.drawn
    enrol(entry, new)
    entry.store(replace(statement, round=number))
    if old_goes:
        entry.store(es.Enrol("drop", old))


def _ask_terms(entry: Entry, old: str, new: str) -> _Terms:
    fee = entry.event.fee and money(entry.event.fee.amount, entry.event.fee.currency)
    theirs = spaced(f"{new} has {old}'s", fee and "fee and", "points, from every round")
    choices: list[Choice[_Terms]] = [
        Choice("takes-over", "Takes over the entry", theirs, "takes-over"),
        Choice("anew", "Enters anew", spaced(fee and f"pays {fee} and", "has a total of their own"), "anew"),
        Choice("guest", "Is a guest", "pays no fee, and has no rank or prize", "guest"),
    ]
    return entry.asker.choose(f"On what terms does {new} take {old}'s seat?", choices)


def _starts_afresh(entry: Entry, old: str, new: str) -> bool:
    choices = [
        Choice(True, f"{old} keeps them", f"and {new} starts at 0", "keeps"),
        Choice(False, f"{new} takes them over", "with what they owe or are owed", "takes-over"),
    ]
    return entry.asker.choose(f"Who has the points that {old} has scored in that seat?", choices)
