"""What the desk has to tell the tables. It goes through each table, as any other entry does."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from operator import methodcaller
from typing import NamedTuple

from referee.evening.state import Settled
from referee.event import statements as es
from referee.event.fit import changes_between, changes_due, where
from referee.event.kept import Kept
from referee.event.reading import RoomReader
from referee.event.room import CARD_DIFFERS, MISSING, Room
from referee.event.state import Event, Table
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


def _has_paid_all(kept: Kept) -> bool:
    return any(isinstance(entry, Settled) for entry in kept.sheet.entries)


def _is_noted_as_its_own(event: Event, table: Table, kept: Kept) -> bool:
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
        elif (changes := changes_due(event, table, kept)) or _has_paid_all(kept):
            orders.append(Order(table, changes))
    return orders


class Plan:
    """What a change from the event `before` comes to in the records. Nothing is written until it is sent."""

    def __init__(
        self, reader: RoomReader, room: Room, before: Event, event: Event, said: Sequence[object]
    ) -> None:
        self._reader, self._room, self._event = reader, room, event
        self.orders: list[Order] = []
        self._new: dict[str, list[str]] = {}  # the lines of the records to start
        tables = {table.record: table for table in before.every_table}
        for table in event.every_table:
            was, kept = tables.pop(table.record, None), room.kept_at(table)
            is_reopened = es.Reopen(table.round, table.number) in said
            if table.record not in room.records and (is_reopened or not was or was.line != table.line):
                self._new[table.record] = _heading(event, table)
            elif kept and is_reopened and not (kept.has_play or kept.mark):
                self.orders.append(Order(table, [_mark(table), st.Players(tuple(event.names_at(table)))]))
            elif (
                was and kept and (was.seats, was.gone, before.names) != (table.seats, table.gone, event.names)
            ):
                changes = changes_between(before, was.seats, was.gone, event, table, kept)
                self.orders += [Order(table, changes)] if changes else []
            elif was and not kept and table.card is None and was.past != table.past:
                raise CannotBe(MISSING, f"The record of {where(table)} must be put right first.")
        self._unseated = list(tables.values())

    def rehearsed(self) -> Room:
        """The room as it would be. Raises if a table could not follow."""
        room, terms = self._room, self._event.terms
        lines = {name: kept.lines for name, kept in room.records.items() if isinstance(kept, Kept)}
        lines = (lines if terms != room.stored.terms else {}) | self._new
        for table, changes in self.orders:
            try:
                lines[table.record] = _live(self._reader, table).rehearse(Follow(tuple(changes))).lines
            except CannotBe as error:
                if not table.is_overridden:
                    raise CannotBe(error.code, f"{capital(where(table))} cannot follow. {error}") from None
        records = {name: self._reader.kept(name, own, terms) for name, own in lines.items()}
        return replace(room, stored=self._event, records={**room.records, **records})

    def check(self) -> None:
        """The desk makes no record wrong, and changes no cash."""
        room, after = self._room, self.rehearsed()
        terms, played = after.stored.terms, [r for r in room.results if r.has_play or r.scores]
        for result in played:
            table, now = result.table, after.at(result.table.record)
            if result.has_play and not now:
                raise CannotBe("has-scores", f"Table {table.number} has played hands in round {table.round}.")
            taken_out = table.seats[len(now.table.seats) :] if now else []
            if result.kept and (players := result.kept.totals(room.event).keys() & taken_out):
                raise CannotBe(
                    "has-scores", f"{room.event.names[min(players)]} has played at {where(table)}."
                )
            if terms.rules != room.stored.terms.rules:
                raise CannotBe(
                    "has-scores", f"{capital(where(table))} has begun, so the rules stay as they are."
                )
        if terms != room.stored.terms and any(r.kept and _has_paid_all(r.kept) for r in played):
            raise CannotBe(
                "paid", "That would change what was paid at a table whose record cannot be written."
            )
        troubled = {fault.record for fault in room.faults}
        for _, finding, record, _ in after.faults:
            was, now = room.at(record), after.at(record)
            is_its_card = finding.code in (CARD_DIFFERS, MISSING) or (
                was and now and was.table.card_line != now.table.card_line
            )
            if was and record not in troubled and not is_its_card and not was.table.is_overridden:
                raise CannotBe(finding.code, f"That would not fit the record of {where(was.table)}.")

    def start_records(self) -> list[str]:
        """Returns what could not be done."""
        troubles = []
        for name, lines in self._new.items():
            try:
                with suppress(ChangedElsewhere):  # another desk has started it
                    Store(self._room.folder / name).save(lines)
            except FileError as error:
                troubles.append(str(error))
        return troubles

    def remove_blank_records(self) -> None:
        for table in self._unseated:
            if (kept := self._room.kept_at(table)) and kept.mark and not kept.has_play:
                with suppress(OSError):  # one that is left has nothing in it
                    (self._room.folder / table.record).unlink()


def _live(reader: RoomReader, table: Table) -> LiveTable:
    return LiveTable(reader.folder / table.record, reader=reader)


def send(reader: RoomReader, orders: list[Order]) -> list[str]:
    """Returns what could not be done. The next line at the desk tries again."""
    troubles = []
    for table, changes in orders:
        try:
            reply = _live(reader, table).submit(methodcaller("do", Follow(tuple(changes))), None)
            if isinstance(reply, Refused) and not table.is_overridden:
                troubles.append(f"{capital(where(table))}: {reply.error}")
        except FileError as error:
            troubles.append(str(error))
    return troubles
