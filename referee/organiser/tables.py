"""What the desk has to tell the tables. It goes through each table, as any other entry does."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from operator import methodcaller
from typing import NamedTuple

from referee.evening.state import Settled
from referee.event.fit import fit_of
from referee.event.reading import RoomReader
from referee.event.room import CARD_DIFFERS, MISSING, Room
from referee.event.seat_changes import Seated, changes_since
from referee.event.state import Event, Table
from referee.event.table_record import TableRecord
from referee.game.errors import CannotBe, FileError
from referee.game.words import capital, folded
from referee.record import statement as st
from referee.record.store import ChangedElsewhere, Store
from referee.record.writer import write_line
from referee.table.book.older import noted_seats
from referee.table.commands import Follow
from referee.table.replies import Refused
from referee.table.table import Table as LiveTable


class Order(NamedTuple):
    table: Table
    changes: list[st.Statement]


def _mark(table: Table) -> st.AtTable:
    return st.AtTable(table.number, table.round)


def _heading(event: Event, table: Table) -> list[str]:
    players: list[st.Statement] = [st.Players(tuple(event.names_at(table)))] if table.people else []
    return list(map(write_line, [st.Format(st.VERSION), _mark(table), *players]))


def _has_paid_all(kept: TableRecord) -> bool:
    return any(isinstance(entry, Settled) for entry in kept.sheet.entries)


def _is_noted_as_its_own(event: Event, table: Table, kept: TableRecord) -> bool:
    known = event.formerly | event.by_name
    noted = [known.get(folded(name)) for name in noted_seats(kept.lines)]
    return bool(noted) and any(seats[: len(noted)] == noted for seats in (table.seats, *table.past))


def orders_due(room: Room) -> list[Order]:
    """Those that a crash or an edit has left. A `paid all` is spelled out too, since the stake may change."""
    event, orders = room.stored, []
    for table in event.every_table:
        if not (kept := room.kept_at(table)):
            continue
        if not kept.mark and _is_noted_as_its_own(event, table, kept):
            orders.append(Order(table, [_mark(table)]))
        elif (changes := fit_of(event, table, kept).due) or _has_paid_all(kept):
            orders.append(Order(table, changes))
    return orders


class Plan(NamedTuple):
    """What a change at the desk comes to in the records. Nothing is written until it is carried out."""

    reader: RoomReader
    room: Room  # before it
    event: Event  # after it
    orders: list[Order]
    new_records: dict[str, list[str]]

    def rehearsed(self) -> Room:
        """The room as it would be. Raises if a table could not follow."""
        room, terms, lines = self.room, self.event.terms, dict(self.new_records)
        if terms != room.stored.terms:
            lines |= {
                name: kept.lines for name, kept in room.records.items() if isinstance(kept, TableRecord)
            }
        for table, changes in self.orders:
            try:
                lines[table.record] = _live(self.reader, table).rehearse(Follow(tuple(changes))).lines
            except CannotBe as error:
                if not table.is_overridden:
                    raise CannotBe(error.code, f"{capital(table.name)} cannot follow. {error}") from None
        records = {name: self.reader.kept(name, own, terms) for name, own in lines.items()}
        return replace(room, stored=self.event, records={**room.records, **records})

    def start_records(self) -> None:
        for name, lines in self.new_records.items():
            with suppress(ChangedElsewhere):  # another desk has started it
                Store(self.room.folder / name).save(lines)

    def remove_blank_records(self) -> None:
        """Of the tables that are no more."""
        seated = {table.record for table in self.event.every_table}
        for table, kept, *_ in self.room.results:
            if table.record not in seated and kept and kept.mark and not kept.has_play:
                with suppress(OSError):  # one that is left has nothing in it
                    (self.room.folder / table.record).unlink()


def plan_for(reader: RoomReader, room: Room, before: Event, event: Event, reopened: str = "") -> Plan:
    """`reopened` is the record of a table that the organiser has just reopened."""
    plan, tables = Plan(reader, room, event, [], {}), {table.record: table for table in before.every_table}
    for table in event.every_table:
        was, kept, is_reopened = tables.get(table.record), room.kept_at(table), table.record == reopened
        if table.record not in room.records and (is_reopened or not was or was.line != table.line):
            plan.new_records[table.record] = _heading(event, table)
        elif kept and is_reopened and not (kept.has_play or kept.mark):
            plan.orders.append(Order(table, [_mark(table), st.Players(tuple(event.names_at(table)))]))
        elif not was or (was.seats, was.gone, before.names) == (table.seats, table.gone, event.names):
            continue
        elif kept and (changes := changes_since(Seated(before, was.seats, was.gone), event, table, kept)):
            plan.orders.append(Order(table, changes))
        elif not kept and table.card is None and was.past != table.past:
            raise CannotBe(MISSING, f"The record of {table.name} must be put right first.")
    return plan


def why_not(room: Room, after: Room) -> Iterator[str]:
    """The desk takes away no play, changes no cash, and makes no sound record a finding."""
    was, now = room.stored.terms, after.stored.terms
    for result in (result for result in room.results if result.has_play or result.scores):
        table, kept, later = result.table, result.kept, after.at(result.table.record)
        if result.has_play and not later:
            yield f"Table {table.number} has played hands in round {table.round}."
        if now.rules != was.rules:
            yield f"{capital(table.name)} has begun, so the rules stay as they are."
        if kept and now != was and _has_paid_all(kept):
            yield f"That would change what was paid at {table.name}, whose record cannot be written."
        for person in table.seats[len(later.table.seats) :] if later else ():
            if kept and person in kept.totals(room.event):
                yield f"{room.event.names[person]} has played at {table.name}."
    troubled = {fault.record for fault in room.faults}
    for _, finding, record, _ in after.faults:
        old, new = room.at(record), after.at(record)
        is_of_a_card = finding.code in (CARD_DIFFERS, MISSING) or (old and old.table.is_overridden)
        if old and new and record not in troubled and not is_of_a_card:
            yield f"That would not fit the record of {old.table.name}."


def _live(reader: RoomReader, table: Table) -> LiveTable:
    return LiveTable(reader.folder / table.record, reader=reader)


def send(reader: RoomReader, orders: list[Order]) -> list[str]:
    """Returns what could not be done. The next line at the desk tries again."""
    troubles = []
    for table, changes in orders:
        try:
            reply = _live(reader, table).submit(methodcaller("do", Follow(tuple(changes))), None)
            if isinstance(reply, Refused) and not table.is_overridden:
                troubles.append(f"{capital(table.name)}: {reply.error}")
        except FileError as error:
            troubles.append(str(error))
    return troubles
