"""The evening's record as it is saved, with the way back through what was entered."""

from collections import Counter, deque
from pathlib import Path
from typing import NamedTuple

from referee.evening.fold import dealt
from referee.evening.replay import check_readable, rules_beside
from referee.game.errors import CannotBe, FileError
from referee.record import statement as st
from referee.record.store import Store
from referee.table.change import Change, change_between
from referee.table.draft import Draft
from referee.table.talk.privacy import public_line

_STEPS_KEPT = 300  # beyond them, undo goes on a line at a time, as after a restart


class Step(NamedTuple):
    lines: list[str]
    what: str  # fit to show


class Book:
    def __init__(self, path: Path) -> None:
        self.store = Store(path)
        self.saved = Draft(rules_beside(path.parent), [])
        self.totals: Counter[int] = Counter()
        self._undo: deque[Step] = deque(maxlen=_STEPS_KEPT)
        self._redo: list[Step] = []
        self.refresh()

    def refresh(self) -> bool:
        """Take in whatever an editor or another terminal has done to the file, and say if there was any."""
        with self.store.news() as lines:
            if lines is None:
                return False
            draft = self.saved.copy()
            draft.become(lines)
            try:
                check_readable(lines)
                self._adopt(draft, change_between(self.saved, draft))
            except FileError as error:
                raise FileError(f"{self.store.name}: {error}") from None
        self._undo.clear()
        self._redo.clear()
        return True

    def save(self, draft: Draft, change: Change, what: str | None) -> None:
        """With no `what`, it is not an entry that undo takes back."""
        before = self.saved.lines
        self.store.save(draft.lines)
        self._adopt(draft, change)
        if what is not None:
            self._undo.append(Step(before, what))
        self._redo.clear()

    def undo(self) -> str:
        step = self._undo[-1] if self._undo else _without_last_entry(self.saved)
        self._redo.append(self._go_to(step))
        if self._undo:
            self._undo.pop()
        return step.what

    def redo(self) -> str:
        if not self._redo:
            raise CannotBe("nothing-to-redo", "There is nothing to redo.")
        self._undo.append(self._go_to(self._redo[-1]))
        return self._redo.pop().what

    def _go_to(self, step: Step) -> Step:
        back, draft = Step(self.saved.lines, step.what), self.saved.copy()
        draft.become(step.lines)
        self.store.save(draft.lines)
        self._adopt(draft, change_between(self.saved, draft))
        return back

    def _adopt(self, draft: Draft, change: Change) -> None:
        self.saved = draft
        self.totals.update(change.gains)


def _without_last_entry(saved: Draft) -> Step:
    """The last statement goes, with the `result` and `deal` that the prompt would have written for it."""
    draft, statements = saved.copy(), list(saved.statements())
    if all(isinstance(statement, st.Heading) for _, statement in statements):
        raise CannotBe("nothing-to-undo", "There is nothing to take back.")
    line, last = statements.pop()
    draft.remove(line)
    if isinstance(last, st.Result) and statements and saved.after(line - 1).hand:
        line, last = statements.pop()
        draft.remove(line)
    if (hand := draft.only_dealt) and not isinstance(last, st.Heading | st.Deal):
        undealt = draft.copy()
        undealt.remove(hand.lines[0])
        if not undealt.evening.hand and dealt(undealt.evening, 0).deal == hand.deal:
            draft = undealt
    while draft.lines and not draft.lines[-1].strip():
        draft.remove(len(draft.lines))
    return Step(draft.lines, public_line(saved.lines[line - 1]))
