"""A table of an event refuses what is the desk's to say, and a hand too many."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from referee.club.bills import billed
from referee.evening.sheet import Sheet, sheet_of
from referee.event.changes import note_what_is_in
from referee.event.fit import fit_of
from referee.event.money import money_of
from referee.event.reading import RoomReader
from referee.event.room import hands_due
from referee.event.seat_changes import Seated, changes_since
from referee.event.state import Table
from referee.event.table_record import TableRecord
from referee.game.errors import CannotBe, FileError
from referee.game.words import counted
from referee.record import statement as st
from referee.table.book.draft import Draft
from referee.table.face_up import public_sheet
from referee.table.names import starting_with
from referee.table.surroundings import Surroundings

_SEATS = "Who sits here, and their names, are the desk's to change."
_TERMS = "In a tournament, the rules and the stake are the desk's to change."


class InEvent(Surroundings):
    def __init__(self, path: Path, shared: RoomReader | None) -> None:
        """A reader that is `shared` is kept up to date by the desk."""
        super().__init__(path)
        self._reader, self._is_shared = shared or RoomReader(path.parent), bool(shared)
        self.look_again()

    def look_again(self) -> None:
        self.room = room = self._reader.latest if self._is_shared else self._reader.room()
        self.terms = room.stored.terms
        self.state = room if money_of(room).has_stake else self.terms

    @property
    def _table(self) -> Table | None:
        return next((table for table in self.room.stored.every_table if table.record == self.path.name), None)

    def kept(self, draft: Draft) -> TableRecord:
        found = self.room.records.get(self.path.name)
        if isinstance(found, TableRecord) and found.lines == draft.lines:
            return found
        return self._reader.offer(
            self.path.name, TableRecord(draft.lines.copy(), sheet_of(draft.evening)), draft.after(0).terms
        )

    def _bill(self, draft: Draft) -> Sheet:
        room, kept = self.room, self.kept(draft)
        if kept is not room.records.get(self.path.name):
            room = replace(room, records={**room.records, self.path.name: kept})
        return billed(public_sheet(draft), self.path, room)

    def allows(self, kind: st.Kind) -> bool:
        return kind not in (st.Rename, st.Date) and not (self.room.event.hands and issubclass(kind, st.Terms))

    def check_said(self, statement: st.Statement) -> None:
        event, table = self.room.stored, self._table
        if isinstance(statement, st.Rename):
            raise CannotBe("not-here", _SEATS, f"Type there: rename {statement.player} {statement.name}")
        if not self.allows(type(statement)):
            raise CannotBe("not-here", "The date is the desk's." if statement.word == "date" else _TERMS)
        seated = event.names_at(table) if table else []
        if table and isinstance(statement, st.Join) and not starting_with(statement.name, seated):
            raise CannotBe(
                "not-here", _SEATS, f"Type there: move {statement.name} {table.number} in {table.round}"
            )

    def check(self, before: Draft, after: Draft) -> None:
        event, table, result = self.room.stored, self._table, self.room.at(self.path.name)
        if not (table and result):
            return
        old, new = self.kept(before), self.kept(after)
        due = hands_due(event, result.table)
        if due and _begun(new) > max(due, _begun(old)):
            raise CannotBe(
                "too-many-hands", f"This table plays {counted(due, 'hand')}, and has played them all."
            )
        known = {finding.code for finding in fit_of(event, table, old).misfits}
        for finding in fit_of(event, table, new).misfits:
            if finding.code not in known:
                raise CannotBe(
                    finding.code, _TERMS if finding.code in ("other-rules", "other-stake") else _SEATS
                )
        # Such as an undo of the desk's own `leave`, which it would have to send again.
        was, now = (
            changes_since(Seated(event, table.seats, table.gone), event, table, kept) for kept in (old, new)
        )
        if len(now) > len(was) or (new.mark, new.from_the_desk) != (old.mark, old.from_the_desk):
            raise CannotBe("not-here", _SEATS, "To correct a hand, type fix.")

    def note_the_result(self) -> None:
        if not self._is_shared:  # or else the desk notes it
            with suppress(FileError):
                note_what_is_in(self._reader.room())


def _begun(kept: TableRecord) -> int:
    is_playing = kept.sheet.hands and kept.sheet.hands[-1].scores is None
    return kept.hands + 1 if is_playing else kept.hands
