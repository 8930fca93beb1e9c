"""Reading an event's folder. Each file is replayed once, however many screens share the reader."""

import os
import threading
from pathlib import Path

from referee.evening.replay import replay, rules_beside
from referee.evening.state import Terms
from referee.event.fold import event_of
from referee.event.folder import FILE, payments_mark
from referee.event.room import Room
from referee.event.seen import Seen, read_seen
from referee.event.state import Event
from referee.event.table_record import TableRecord
from referee.files import cannot
from referee.game.errors import FileError
from referee.marks import mark_of
from referee.record.lines import read_lines


class RoomReader:
    def __init__(self, folder: Path) -> None:
        self.folder, self.load, self._lock = folder, rules_beside(folder), threading.RLock()
        self._lines: list[str] = []
        self._event = Event()
        self.latest = Room(folder, self._event, {}, Seen({}, []))
        self._marks: dict[str, object] = {}  # of the files that the room's records were read from
        self._offered: dict[str, tuple[Terms, TableRecord]] = {}

    def event(self, lines: list[str] | None = None, folded: Event | None = None) -> Event:
        """Of these lines, which the desk may have `folded` already; or else of the file."""
        lines = read_lines(self.folder / FILE) if lines is None else lines
        with self._lock:
            if lines != self._lines:
                try:
                    self._event, self._lines = folded or event_of(lines, self.load), lines
                except FileError as error:
                    raise FileError(f"{self.folder / FILE}: {error}") from None
            return self._event

    def room(self, event: Event | None = None) -> Room:
        """It is a new one only if something has changed."""
        with self._lock:
            event, was = event or self.event(), self.latest
            if event.terms != was.stored.terms:
                self._marks = {}
            records = {name: self._record(name, event.terms) for name in self._record_names()}
            seen, mark = read_seen(self.folder), payments_mark(self.folder)
            if event is not was.stored or (records, seen, mark) != (was.records, was.seen, was.club_mark):
                self.latest = Room(self.folder, event, records, seen, mark)
            return self.latest

    def _record_names(self) -> list[str]:
        try:
            names = os.listdir(self.folder) if self._lines else []
        except OSError as error:
            raise FileError(f"{self.folder}: the folder cannot be read: {error.strerror}.") from None
        return [name for name in names if name.endswith((".sheep", ".sheep.txt")) and name[0] != "."]

    def _record(self, name: str, terms: Terms) -> TableRecord | FileError:
        """One that could not be read is tried again each time."""
        was, path = self.latest.records.get(name), self.folder / name
        try:
            mark = mark_of(path)
            if not isinstance(was, TableRecord) or mark != self._marks.get(name):
                was = self.kept(name, read_lines(path), terms)
                self._marks[name] = mark
            return was
        except (OSError, FileError) as cause:
            error = cause if isinstance(cause, FileError) else cannot("read", path, cause)
            return was if isinstance(was, FileError) and str(was) == str(error) else error

    def kept(self, name: str, lines: list[str], terms: Terms) -> TableRecord:
        known = self._offered.get(name)
        if known and (known[0], known[1].lines) == (terms, lines):
            return known[1]
        return self.offer(name, TableRecord(lines, replay(lines, self.load, terms=terms)), terms)

    def offer(self, name: str, kept: TableRecord, terms: Terms) -> TableRecord:
        """A table has replayed these lines already, and may be about to save them."""
        self._offered[name] = terms, kept
        return kept


def read_room(folder: Path) -> Room:
    return RoomReader(folder).room()
