"""An event as it is saved. Like the table, it saves a line whole before it answers, or not at all."""

import threading
from collections.abc import Callable, Sequence
from pathlib import Path

from referee.event import statements as es
from referee.event.changes import forget_all, forget_the_desks_own, note_what_is_in
from referee.event.reading import RoomReader
from referee.files import cannot
from referee.game.errors import CannotBe
from referee.organiser import remarks
from referee.organiser.book import EventBook, EventFile
from referee.organiser.entry import Entry
from referee.organiser.remarks import Said
from referee.organiser.rulings import mark_lapsed_orders
from referee.organiser.tables import orders_due, plan_for, send, why_not
from referee.record.store import ChangedElsewhere
from referee.table import events as ev
from referee.table.asker import Asker, Unanswered
from referee.table.book.history import History
from referee.table.book.outside_edits import catch_up

_TROUBLES_TOLD = 3


class EventDesk:
    def __init__(self, folder: Path) -> None:
        self.book, self.reader = EventBook(folder), RoomReader(folder)
        self._lock = threading.RLock()  # the organiser's phone and the tables' share it
        self.has_quit = False
        self.has_question = False  # about what was done to the file from outside
        self._news: list[ev.Event] = []
        self.room = self.reader.latest
        self._read_the_room()

    @property
    def folder(self) -> Path:
        return self.reader.folder

    @property
    def lines(self) -> Sequence[str]:
        """Of the event's file, which has nothing private. There are none until the event has begun."""
        return self.book.saved.lines

    @property
    def draws(self) -> list[str]:
        """The lines that seat a table, or take a round's seats back."""
        return [line for line in self.lines if line.startswith(("seat ", "redraw "))]

    def has_taken(self, receipt: str) -> bool:
        return receipt in self.book.history.receipts

    def look_again(self) -> None:
        """`room` is a new one only if something has changed."""
        with self._lock:
            try:
                self._catch_up(Asker(()))
            except Unanswered:
                self.has_question = True

    def _catch_up(self, asker: Asker) -> None:
        path = self.book.store.path
        catch_up(self.book, asker, self._news)
        if self.book.store.path != path:
            self.reader = RoomReader(self.book.store.path.parent)
        self.has_question = False
        self._read_the_room()

    def _read_the_room(self) -> None:
        was, self.room = self.room, self.reader.room(self.reader.event(*self.book.saved))
        if self.room is not was and note_what_is_in(self.room):
            self.room = self.reader.room(self.room.stored)

    def _send_what_is_due(self) -> list[str]:
        """An older record is marked as its table's first, and only then can be found to be behind."""
        troubles: list[str] = []
        for _ in range(2):
            if not (orders := orders_due(self.room)):
                break
            troubles = send(self.reader, orders)
            self._read_the_room()
        return troubles

    def submit(self, speaker: Callable[[Entry], None], asker: Asker, receipt: str = "") -> Sequence[Said]:
        """Raises `CannotBe` or `Unanswered` with nothing saved, and `FileError` if it cannot be."""
        with self._lock:
            while True:
                asker.asked.clear()
                self._catch_up(asker)
                troubles = self._send_what_is_due()
                entry = Entry(self.room, self.book, self.reader, asker)
                speaker(entry)
                mark_lapsed_orders(entry)
                try:
                    troubles += self._saved(entry, receipt)
                except ChangedElsewhere:
                    continue
                if entry.last_word == "settle":  # the organiser has been shown the changes, and accepts them
                    forget_all(self.room)
                    self._read_the_room()
                self.has_quit = entry.last_word == "quit"
                news = [] if entry.is_a_tables else self._take_news()
                return [*news, *entry.said, *map(remarks.NotFollowed, troubles[:_TROUBLES_TOLD])]

    def _take_news(self) -> list[remarks.AsAtATable]:
        """Another screen's lines are none, as the tables hand in cards all the time."""
        news, self._news = self._news, []
        return [remarks.AsAtATable(event) for event in news if event != ev.Notice("other-screen")]

    def _saved(self, entry: Entry, receipt: str) -> list[str]:
        book, room = self.book, self.room
        if entry.last_word in ("undo", "redo"):
            file, history, what = book.stepped(entry.last_word == "undo")
            entry.said.append(remarks.AsAtATable(ev.Stepped(entry.last_word == "undo", what, False)))
            plan = plan_for(self.reader, room, room.stored, file.event)
        elif entry.lines != entry.first_lines:
            file, history, plan = EventFile(entry.lines, entry.event), self._history_with(entry), entry.plan()
        else:
            return []
        if why := next(why_not(room, after := plan.rehearsed()), ""):
            raise CannotBe("has-scores", why)
        if not book.saved.lines:
            self._make_the_folder()
        plan.start_records()  # first, so that a crash leaves no table without one
        book.save(file, history.with_receipt(receipt))
        self.reader.event(*file)
        troubles = send(self.reader, plan.orders)
        plan.remove_blank_records()
        if not entry.is_a_tables:
            forget_the_desks_own(room, after)
        self._read_the_room()
        return troubles or self._send_what_is_due()

    def _history_with(self, entry: Entry) -> History:
        """Those who have left at their tables are written in first, as a step of its own."""
        saved, history = self.book.saved.lines, self.book.history
        if self.room.unwritten_leaves:
            history = history.after(
                saved, entry.first_lines, "; ".join(map(es.written, self.room.unwritten_leaves))
            )
        return history.after(entry.first_lines, entry.lines, "; ".join(entry.what)) if saved else history

    def _make_the_folder(self) -> None:
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise cannot("written", self.folder, error) from None
