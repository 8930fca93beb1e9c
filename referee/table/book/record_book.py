"""The book of an evening's record."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from referee.evening.reckoning import Reckoning
from referee.evening.replay import check_readable, rules_beside
from referee.evening.state import Evening, Terms
from referee.game.errors import FileError
from referee.game.words import counted, hands_text, listed, present
from referee.table.book.book import Book
from referee.table.book.change import Change, changes_from
from referee.table.book.draft import Draft
from referee.table.book.history import History, Step, last_entry
from referee.table.book.older import with_end_as_a_step, with_waits


class RecordBook(Book[Draft]):
    def __init__(self, path: Path, terms: Terms) -> None:
        """`terms` are those that the record has until it states its own."""
        self.totals: Counter[int] = Counter()
        super().__init__(path, Draft(rules_beside(path.parent), [], [Evening(terms)]))
        self.history = with_end_as_a_step(self.history, self.saved)

    def begin_with(self, terms: Terms) -> bool:
        """Whether they are new."""
        if is_new := terms != self.saved.after(0).terms:
            self.saved = Draft(self.saved.load, self.saved.lines, [Evening(terms)])
            self.totals = Change([], self.saved.entries_after(0), self.saved.moved).gains
        return is_new

    def becoming(self, lines: list[str]) -> Draft:
        draft = self.saved.becoming(with_waits(lines))
        try:
            check_readable(lines)
            draft.after(len(lines))
        except FileError as error:
            raise FileError(f"{self.store.name}: {error}") from None
        return draft

    def adopt(self, read: Draft, history: History) -> None:
        self.totals.update(changes_from(self.saved, read).gains)
        super().adopt(read, history)

    def blocks(self, read: Draft) -> list[Sequence[int]]:
        return [
            entry.hand.lines for entry in read.entries_after(0) if isinstance(entry, Reckoning) and entry.hand
        ]

    def in_words(self, lines: Sequence[int]) -> str:
        owners = {line: number for number, own in enumerate(self.blocks(self.saved), 1) for line in own}
        hands = sorted({owners[line] for line in lines if line in owners})
        heading = self.saved.heading_ends
        others = sum(line > heading and line not in owners for line in lines)
        return (
            listed(present(hands and hands_text(hands), others and counted(others, "other line")))
            or "no hand yet"
        )

    @property
    def step_back(self) -> Step:
        return self.history.undo[-1] if self.history.undo else last_entry(self.saved)
