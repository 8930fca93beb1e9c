"""A file as it is saved, with its undo steps. An evening's record and an event's file are both kept so."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path
from typing import Generic, Protocol, TypeVar

from referee.game.errors import CannotBe
from referee.record.store import Store
from referee.table.book.history import History, Step, history_of


class _Lines(Protocol):
    @property
    def lines(self) -> list[str]: ...


Read = TypeVar("Read", bound=_Lines)  # the lines, with what they come to


class Book(ABC, Generic[Read]):
    def __init__(self, path: Path, blank: Read) -> None:
        self.store, self.saved, self.history = Store(path), blank, History([], [])
        self.read_again()

    @abstractmethod
    def becoming(self, lines: list[str]) -> Read:
        """Raises `FileError` if they cannot be read at all."""

    @abstractmethod
    def blocks(self, read: Read) -> list[Sequence[int]]:
        """The lines of each thing that must not be lost unseen, such as a hand or a card."""

    @abstractmethod
    def in_words(self, lines: Sequence[int]) -> str:
        """What those saved lines hold."""

    def read_again(self) -> None:
        with self.store.news() as lines:
            if lines is not None:
                self.adopt(self.becoming(lines), history_of(self.store.path, lines) or History([], []))

    def adopt(self, read: Read, history: History) -> None:
        self.saved, self.history = read, history

    def save(self, read: Read, history: History) -> None:
        self.store.save(read.lines, then=lambda: history.keep(self.store.path, read.lines))
        self.adopt(read, history)

    @property
    def step_back(self) -> Step:
        if not self.history.undo:
            raise CannotBe("nothing-to-undo", "There is nothing to take back.")
        return self.history.undo[-1]

    def stepped(self, back: bool) -> tuple[Read, History, str]:
        """What undo or redo would save, and what that is."""
        step = self.step_back if back else self.history.next_redo
        read = self.becoming(step.taken(self.saved.lines))
        return (
            read,
            self.history.stepped(back, Step.between(read.lines, self.saved.lines, step.what)),
            step.what,
        )
