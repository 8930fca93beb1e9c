"""The evening's record as it is saved."""

from collections import Counter
from pathlib import Path

from referee.evening.replay import check_readable, rules_beside
from referee.game.errors import FileError
from referee.record.store import Store
from referee.table.book.change import Change, change_between
from referee.table.book.draft import Draft
from referee.table.book.history import History, Step, history_of, last_entry


class Book:
    def __init__(self, path: Path) -> None:
        self.store = Store(path)
        self.saved = Draft(rules_beside(path.parent), [])
        self.totals: Counter[int] = Counter()
        self.history = History([], [])
        self.read_again()

    def read_again(self) -> None:
        with self.store.news() as lines:
            if lines is not None:
                self.take_in(lines, history_of(self.store.path, lines) or History([], []))

    def take_in(self, lines: list[str], history: History) -> Change:
        """What an editor or another screen has made of the file."""
        draft = self.saved.becoming(lines)
        try:
            check_readable(lines)
            change = change_between(self.saved, draft)
        except FileError as error:
            raise FileError(f"{self.store.name}: {error}") from None
        self._adopt(draft, change.gains, history)
        return change

    def save(self, draft: Draft, gains: Counter[int], what: str = "", receipt: str = "") -> None:
        """With no `what`, it is not an entry that undo takes back."""
        history = self.history
        if what:
            history = history.after(Step.between(draft.lines, self.saved.lines, what))
        self._write(draft, gains, history.with_receipt(receipt))

    @property
    def step_back(self) -> Step:
        return self.history.undo[-1] if self.history.undo else last_entry(self.saved)

    def step(self, back: bool, receipt: str = "") -> str:
        """Undo or redo. Returns what."""
        step = self.step_back if back else self.history.next_redo
        draft = self.saved.becoming(step.taken(self.saved.lines))
        history = self.history.stepped(back, Step.between(draft.lines, self.saved.lines, step.what))
        self._write(draft, change_between(self.saved, draft).gains, history.with_receipt(receipt))
        return step.what

    def _write(self, draft: Draft, gains: Counter[int], history: History) -> None:
        self.store.save(draft.lines, then=lambda: history.keep(self.store.path, draft.lines))
        self._adopt(draft, gains, history)

    def _adopt(self, draft: Draft, gains: Counter[int], history: History) -> None:
        self.saved, self.history = draft, history
        self.totals.update(gains)
