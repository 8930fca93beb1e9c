"""The comments in which an event's desk notes how it last seated a table, to bring it up to date later."""

from collections.abc import Sequence
from typing import NamedTuple

from referee.record.tokens import split

_SEATS, _GONE, _TERMS = "# desk seats:", "# desk gone:", "# desk terms:"
_TOP = 100  # lines, within which they stand


class Seats(NamedTuple):
    names: tuple[str, ...]  # by seat
    gone: tuple[str, ...] = ()
    stake: str = ""
    rules: str = ""  # a digest

    @property
    def present(self) -> tuple[str, ...]:
        return tuple(name for name in self.names if name not in self.gone)

    @property
    def lines(self) -> list[str]:
        notes = [(_SEATS, self.names), (_GONE, self.gone), (_TERMS, (self.stake, self.rules))]
        return [" ".join([start, *(f'"{name}"' for name in names)]) for start, names in notes if names]


def is_desk_note(line: str) -> bool:
    return line.startswith((_SEATS, _GONE, _TERMS))


def noted_seats(lines: Sequence[str]) -> Seats | None:
    def names(start: str) -> tuple[str, ...]:
        notes = (
            line.removeprefix(start)
            for line in lines[:_TOP]
            if line.startswith(start) and line.count('"') % 2 == 0
        )
        return tuple(token.text for token in split(next(notes, "")))

    return Seats(seats, names(_GONE), *names(_TERMS)[:2]) if (seats := names(_SEATS)) else None
