"""The book of an event's file."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from referee.evening.replay import rules_beside
from referee.event.fold import event_of
from referee.event.folder import FILE
from referee.event.state import Event
from referee.game.errors import FileError
from referee.game.words import counted, listed
from referee.table.book.book import Book

_BLOCKS = {"card": "card line", "paid": "payment", "seat": "seat line", "penalty": "penalty line"}


class EventFile(NamedTuple):
    lines: list[str]
    event: Event


class EventBook(Book[EventFile]):
    def __init__(self, folder: Path) -> None:
        self._load = rules_beside(folder)
        super().__init__(folder / FILE, EventFile([], Event()))

    def becoming(self, lines: list[str]) -> EventFile:
        try:
            return EventFile(lines, event_of(lines, self._load))
        except FileError as error:
            raise FileError(f"{self.store.name}: {error}") from None

    def blocks(self, read: EventFile) -> list[Sequence[int]]:
        return [[number] for number, line in enumerate(read.lines, 1) if line.partition(" ")[0] in _BLOCKS]

    def in_words(self, lines: Sequence[int]) -> str:
        words = (self.saved.lines[line - 1].partition(" ")[0] for line in lines)
        nouns = Counter(_BLOCKS.get(word, "other line") for word in words)
        return listed(counted(number, noun) for noun, number in sorted(nouns.items()))
