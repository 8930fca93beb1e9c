"""The way back through what was entered. It is kept beside the record, so that it outlasts a restart."""

import hashlib
import json
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from referee.evening.fold import dealt
from referee.files import read_text, write_whole
from referee.game import limits
from referee.game.errors import CannotBe, FileError
from referee.record import statement as st
from referee.table.book.draft import Draft, shared_start
from referee.table.privacy import public_line

_STEPS_KEPT = 100
# What is typed in one line before each of these, as in `b d 72 times 2` and `b as`.
_TYPED_WITH = ((st.Scoring, st.Multiplier), (st.Call | st.Alone, st.Pick), (st.ChooseGame, st.Pass))


class Step(NamedTuple):
    start: int
    end: int
    lines: list[str]  # to put between the two
    what: str  # fit to show

    @classmethod
    def between(cls, now: list[str], then: list[str], what: str) -> "Step":
        start = shared_start(now, then)
        tail = shared_start(now[start:][::-1], then[start:][::-1])
        return cls(start, len(now) - tail, then[start : len(then) - tail], what)

    def taken(self, now: list[str]) -> list[str]:
        return now[: self.start] + self.lines + now[self.end :]


class History(NamedTuple):
    undo: list[Step]
    redo: list[Step]
    receipts: tuple[str, ...] = ()  # of the latest taps that were saved, so that a retry counts once

    def after(self, before: list[str], now: list[str], what: str) -> "History":
        return self._replace(undo=[*self.undo, Step.between(now, before, what)], redo=[])

    @property
    def next_redo(self) -> Step:
        if not self.redo:
            raise CannotBe("nothing-to-redo", "There is nothing to redo.")
        return self.redo[-1]

    def stepped(self, back: bool, reverse: Step) -> "History":
        if back:
            return self._replace(undo=self.undo[:-1], redo=[*self.redo, reverse])
        return self._replace(undo=[*self.undo, reverse], redo=self.redo[:-1])

    def with_receipt(self, receipt: str) -> "History":
        return self._replace(receipts=(*self.receipts[-_STEPS_KEPT:], receipt)) if receipt else self

    def keep(self, record: Path, lines: list[str]) -> None:
        """It is only a help, so a failure is no matter."""
        text = json.dumps([_digest(lines), self.undo[-_STEPS_KEPT:], self.redo, *self.receipts])
        with suppress(OSError):
            write_whole(_beside(record), text, like=record, durable=False)


def history_of(record: Path, lines: list[str]) -> History | None:
    """None unless it was a referee that last left the record as it is."""
    with suppress(FileError, ValueError, TypeError):
        digest, undo, redo, *receipts = json.loads(read_text(_beside(record), limits.RECORD_BYTES))
        if digest == _digest(lines):
            return History([Step(*step) for step in undo], [Step(*step) for step in redo], tuple(receipts))
    return None


def _beside(record: Path) -> Path:
    return record.with_name(f".{record.name}.undo")


def _digest(lines: list[str]) -> str:
    return hashlib.sha256("\n".join(lines).encode()).hexdigest()


def last_entry(saved: Draft) -> Step:
    """With no history, the last statement goes, and all that would have been entered along with it."""
    draft = saved.copy()
    statements = [
        (line, statement) for line, statement in saved.statements() if not isinstance(statement, st.FromDesk)
    ]
    if all(isinstance(statement, st.Heading) for _, statement in statements):
        raise CannotBe("nothing-to-undo", "There is nothing to take back.")
    line, last = statements.pop()
    if isinstance(last, st.Result) and statements and saved.after(line - 1).hand:
        draft.remove(line)
        line, last = statements.pop()
    gone = [line]
    for kind, before in _TYPED_WITH:
        while isinstance(last, kind) and statements and isinstance(statements[-1][1], before):
            gone.insert(0, statements.pop()[0])
    while saved.is_listed(line) and statements and saved.is_listed(statements[-1][0]):
        gone.insert(0, statements.pop()[0])
    for line in reversed(gone):
        draft.remove(line)
    if (hand := draft.only_dealt) and not isinstance(last, st.Heading | st.Deal | st.End):
        undealt = draft.copy()
        undealt.remove(hand.lines[0])
        if not undealt.evening.hand and dealt(undealt.evening, 0).deal == hand.deal:
            draft = undealt
    while draft.lines and not draft.lines[-1].strip():
        draft.remove(len(draft.lines))
    return Step.between(saved.lines, draft.lines, "; ".join(public_line(saved.lines[n - 1]) for n in gone))
