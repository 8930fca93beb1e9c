"""An event as it is saved. Like the table, it saves a line whole before it answers, or not at all."""

import threading
from collections.abc import Callable, Sequence
from pathlib import Path

from referee.event.fold import event_of
from referee.event.room import FILE, Records, Room
from referee.event.state import Event
from referee.files import cannot
from referee.game.errors import CannotBe, FileError
from referee.organiser import records
from referee.organiser.entry import Entry, Remark, Said
from referee.record.store import ChangedElsewhere, Store
from referee.table.asker import Asker
from referee.table.book.history import History, Step, history_of


class EventDesk:
    def __init__(self, folder: Path) -> None:
        self.folder, self._store, self._records = folder, Store(folder / FILE), Records(folder)
        self._lock = threading.RLock()  # the organiser's phone and the tables' share it
        self.lines: list[str] = []
        self.history = History([], [])
        self.room = Room(folder, Event(), {})
        self.has_quit = False
        self.look_again()

    def look_again(self) -> None:
        """`room` is a new one only if something has changed."""
        with self._lock:
            event = self.room.event
            if not self._store.is_gone:  # or it is written again with the next line
                with self._store.news() as lines:
                    if lines is not None:
                        event, self.lines = self._event_of(lines), lines
                        self.history = history_of(self._store.path, lines) or History([], [])
            self._adopt(event)

    def _adopt(self, event: Event) -> None:
        now, was = self._records.now(), self.room.records
        if event is not self.room.event or len(now) != len(was) or any(now[n] is not was.get(n) for n in now):
            self.room = Room(self.folder, event, now)

    def _event_of(self, lines: list[str]) -> Event:
        try:
            return event_of(lines, self._records.load)
        except FileError as error:
            raise FileError(f"{self._store.name}: {error}") from None

    def submit(self, speaker: Callable[[Entry], None], asker: Asker, receipt: str = "") -> Sequence[Said]:
        """Raises `CannotBe` or `Unanswered` with nothing saved, and `FileError` if it cannot be."""
        with self._lock:
            while True:
                self.look_again()
                asker.asked.clear()
                entry = Entry(self.room, self.lines, self._records.load, asker)
                entry.last_entered = "".join(step.what for step in self.history.undo[-1:])
                speaker(entry)
                try:
                    return self._saved(entry, receipt)
                except ChangedElsewhere:
                    if self._store.is_gone:
                        self._store = Store(self.folder / FILE)

    def _saved(self, entry: Entry, receipt: str) -> Sequence[Said]:
        lines, event, history = entry.lines, entry.event, self.history
        if entry.last_word in ("undo", "redo"):
            back = entry.last_word == "undo"
            step = self._step_back() if back else history.next_redo
            event = self._event_of(lines := step.taken(lines))
            history = history.stepped(back, Step.between(lines, self.lines, step.what))
            entry.said.append(Remark(entry.last_word, step.what))
        elif lines != self.lines and self.lines:
            history = history.after(Step.between(lines, self.lines, entry.what))
        after = self.room
        if lines != self.lines:
            after = Room(self.folder, event, self.room.records)
            records.check_can_follow(after, self.room.event)
            self._write(lines, history.with_receipt(receipt))
        troubles = records.bring_in_step(after)
        self._adopt(after.event)
        self.has_quit = entry.last_word == "quit"
        return [*entry.said, *(Remark("trouble", trouble) for trouble in troubles)]

    def _write(self, lines: list[str], history: History) -> None:
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise cannot("written", self.folder, error) from None
        self._store.save(lines, then=lambda: history.keep(self._store.path, lines))
        self.lines, self.history = lines, history

    def _step_back(self) -> Step:
        if not self.history.undo:
            raise CannotBe("nothing-to-undo", "There is nothing to take back.")
        return self.history.undo[-1]
