"""Comparing a record with its table: what cannot be so, and what the desk has still to tell it."""

from collections.abc import Iterator
from typing import NamedTuple
from weakref import WeakKeyDictionary

from referee.event.seat_changes import Seated, changes_since
from referee.event.state import Event, Table
from referee.event.table_record import TableRecord
from referee.game.findings import Finding
from referee.game.words import counted, folded, listed
from referee.record import statement as st


class Fit(NamedTuple):
    misfits: list[Finding]
    due: list[st.Statement]  # what the record has missed, by a crash or an edit of the event's file


_known = WeakKeyDictionary[TableRecord, tuple[object, Fit]]()


def fit_of(event: Event, table: Table, kept: TableRecord) -> Fit:
    """A room asks this of every table at every line, so the last answer is kept with all that it rests on."""
    seats = table.record, [*table.seats], {*table.gone}, table.steady, table.past
    facts = seats, event.terms, event.hands, [*event.names], {**event.formerly}
    if not (known := _known.get(kept)) or known[0] != facts:
        due = _changes_due(event, table, kept)
        known = _known[kept] = facts, Fit(_misfits(event, table, kept, due), due)
    return known[1]


def _finding(code: str, message: str, advice: str, line: int = 1) -> Finding:
    return Finding("record", code, f"{message} {advice}", line)


def _misfits(event: Event, table: Table, kept: TableRecord, due: list[st.Statement]) -> list[Finding]:
    if kept.mark and kept.is_anothers(table):
        message = f"This is the record of table {kept.mark.number} in round {kept.mark.round}."
        return [_finding("other-table", message, f"Put back that of {table.name}, or delete this one.")]
    people = next(_of_the_people(event, table, kept, due), None)
    return [*filter(None, [people]), *(_of_a_tournament(event, kept) if event.hands else ())]


def _of_the_people(
    event: Event, table: Table, kept: TableRecord, due: list[st.Statement]
) -> Iterator[Finding]:
    """The likeliest cause comes first, since one slip can show in several ways."""
    for line, said in kept.said:
        if isinstance(said, st.Rename) and event.by_name.get(folded(said.player)) in table.seats:
            advice = f"Type there: rename {said.player} {said.name}. For wrong seats, remove it and swap."
            if folded(said.player) != folded(said.name):
                yield _finding("renamed", "Names and seats are the desk's to change.", advice, line)
    if any(map(_moves_a_score, due)):
        yield _finding(
            "out-of-step", "The desk's last change has not reached this record.", "Run referee event."
        )
    if not kept.mark and not kept.from_the_desk and _seats_followed(event, table, kept) != table.seats:
        advice = (
            f"If the scores go with the seats, begin it with table {table.number} round {table.round}, "
            f"and run referee event. If its names are right, list them as: {', '.join(event.names_at(table))}"
        )
        yield _finding("out-of-step", "This record has the seats as they were before a swap.", advice)
    strangers = _strangers(event, table.seats, kept)
    recorded = kept.people(event)
    absent = [event.names[person] for person in table.people if person not in recorded]
    if strangers and absent:
        message = f"The desk has {listed(absent)} at {table.name}, where its record has {listed(strangers)}."
        advice = "Mend the record; or if it is right, use rename, swap or replace at the desk."
        yield _finding("stranger", message, advice)
    if strangers:
        advice = f"If that is right, type at the desk: move {strangers[0]} {table.number} in {table.round}"
        yield _finding("stranger", f"The desk does not have {listed(strangers)} at {table.name}.", advice)
    if absent:
        advice = f"If the record is right, type at the desk: unseat {absent[0]} in {table.round}"
        message = f"The desk has {listed(absent)} at {table.name}, and its record does not."
        yield _finding("absent", message, advice if kept.has_play else start_afresh(table))


def start_afresh(table: Table) -> str:
    return f"To start it afresh, type at the desk: reopen {table.round} {table.number}"


def _moves_a_score(change: st.Statement) -> bool:
    is_rename = isinstance(change, st.FromDesk) and change.what == "rename"
    return not (is_rename or isinstance(change, st.Leave))


def _strangers(event: Event, seats: list[int], kept: TableRecord) -> list[str]:
    """One who has gone with no points is none. Anyone in the event may have paid or been paid here."""
    sheet, strangers = kept.sheet, []
    in_cash = {name for paid in sheet.paid for name in paid[:2]}
    for column, (name, person) in enumerate(zip(sheet.names, kept.people(event), strict=True)):
        has_a_part = column in sheet.seating.present or sheet.totals[column] or sheet.winnings[column]
        if (has_a_part and person not in seats) or (name in in_cash and person is None):
            strangers.append(name)
    return strangers


def _of_a_tournament(event: Event, kept: TableRecord) -> Iterator[Finding]:
    sheet, advice = kept.sheet, "Take out the lines that say so, or enter its card with: anyway"
    if {sheet.terms.rules, *(hand.rules for hand in sheet.hands)} != {event.terms.rules}:
        line = kept.line_of(st.UseRules, st.SetRule)
        yield _finding("other-rules", "This table has other rules than the tournament.", advice, line)
    if event.has_stake and {sheet.terms.stake, *sheet.stakes} != {event.terms.stake}:
        line = kept.line_of(st.Stake)
        yield _finding("other-stake", "This table has another stake than the tournament.", advice, line)
    # It may have played them before someone left, so all who took part are counted.
    if kept.hands > (due := event.hands_for(len(kept.took_part)) or 0):
        message = f"This table has {counted(kept.hands, 'hand')}, where {due} are due."
        yield _finding(
            "too-many-hands", message, "To take the last out, type there: fix remove", len(kept.lines)
        )


def _seats_followed(event: Event, table: Table, kept: TableRecord) -> list[int]:
    """The latest of the table's seatings that the record has. Its columns are in the order of the seats,
    but for those of people who have come and gone.
    """
    people = kept.people(event)
    columns = [people[column] for column in kept.took_part]
    for seats in (table.seats, *reversed(table.past)) if table.past else ():
        steady = [seats[seat] for seat in sorted(table.steady)]
        if [person for person in columns if person in steady] == steady and not _strangers(
            event, seats, kept
        ):
            return seats
    return table.seats


def _changes_due(event: Event, table: Table, kept: TableRecord) -> list[st.Statement]:
    """Only for a record that says it is this table's."""
    if not kept.mark or kept.is_anothers(table):
        return []
    if _strangers(event, seats := _seats_followed(event, table, kept), kept):
        return [] if kept.has_play else [st.Players(tuple(event.names_at(table)))]
    return changes_since(Seated(event, seats, table.gone), event, table, kept)
