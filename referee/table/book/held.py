"""Changes that wait for the end of a hand. Each is a comment in the record until then, so none is lost."""

import re
from typing import NamedTuple, TypeAlias

from referee.game import limits
from referee.record import statement as st
from referee.record.reader import read_line
from referee.record.writer import write_line
from referee.table.book.draft import Draft

Waiting: TypeAlias = st.BetweenHands | st.Players | st.Terms
_START = "# after hand "
_HELD = re.compile(rf"{_START}([0-9]{{1,7}}): (.*)")


class Held(NamedTuple):
    line: int
    hand: int
    statement: Waiting

    @property
    def text(self) -> str:
        return f"{_START}{self.hand}: {write_line(self.statement)}"

    def is_due(self, draft: Draft) -> bool:
        return draft.evening.hands >= self.hand and not (draft.evening.hand and not draft.only_dealt)


def hold(draft: Draft, statement: Waiting) -> None:
    draft.add(Held(0, draft.hand_in_view.number, statement).text)


def held_in(draft: Draft) -> list[Held]:
    first = max(len(draft.lines) - limits.HAND_LINES, 0)  # none waits for longer than a hand
    found = [
        (n, _HELD.fullmatch(t)) for n, t in enumerate(draft.lines[first:], first + 1) if t.startswith(_START)
    ]
    read = ((n, int(match[1]), read_line(match[2])) for n, match in found if match)
    return [Held(line, hand, statement) for line, hand, statement in read if isinstance(statement, Waiting)]


def renumber(draft: Draft) -> None:
    """After a hand is taken out or put in."""
    for held in held_in(draft) if draft.moved.by else ():
        draft.replace_text(held.line, held._replace(hand=draft.moved.now(held.hand) or held.hand).text)
