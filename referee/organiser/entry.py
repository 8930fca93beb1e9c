"""One line at the desk: what it comes to in the event's file, and what there is to say of it."""

from typing import Literal

from referee.event import statements as es
from referee.event.fold import apply
from referee.event.reading import RoomReader
from referee.event.room import Room
from referee.organiser.book import EventBook
from referee.organiser.remarks import Said
from referee.organiser.tables import Plan, plan_for
from referee.table.asker import Asker


class Entry:
    def __init__(self, room: Room, book: EventBook, reader: RoomReader, asker: Asker) -> None:
        self.before, self.asker, self._reader = room, asker, reader
        self.first_lines = [*book.saved.lines, *map(es.written, room.unwritten_leaves)]
        self.event, self.lines = room.event.copy(), self.first_lines.copy()
        self.said: list[Said] = []
        self.what: list[str] = []  # that undo would take back
        self.last_entered = "".join(step.what for step in book.history.undo[-1:])
        self.last_word: Literal["undo", "redo", "settle", "quit"] | None = None
        self.is_a_tables = False  # a card, from its own link

    def apply(self, statement: es.Statement) -> None:
        """To the event, with no line for it."""
        apply(self.event, statement, len(self.lines) + 1, self._reader.load)

    def store(self, statement: es.Statement, is_said: bool = True) -> None:
        self.apply(statement)
        self.lines.append(es.written(statement))
        if is_said:
            self.said.append(statement)
            self.what.append(self.lines[-1])

    def plan(self) -> Plan:
        reopened = (self.event.table(s.round, s.table).record for s in self.said if isinstance(s, es.Reopen))
        return plan_for(self._reader, self.before, self.before.event, self.event, next(reopened, ""))

    def room_so_far(self) -> Room:
        return self.before if self.lines == self.first_lines else self.plan().rehearsed()
