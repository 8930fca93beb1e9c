"""A sheet with a row for each player: which column has the names, and which the points."""

from collections.abc import Sequence
from typing import NamedTuple

from referee.club.sheets.cells import share_balanced
from referee.club.sheets.grids import Row
from referee.club.sheets.headings import PLAYER, POINTS, TALLIES, has_one_of, is_name, word_of


class ByPlayer(NamedTuple):
    name: int
    points: int | None  # None if no one column has them


def by_player(heads: dict[int, str], rows: list[Row], numeric: set[int], is_dated: bool) -> ByPlayer | None:
    """None if each row has a whole table's scores."""
    counted = {column: word for column, word in heads.items() if column in numeric}
    # A column of the very names that stand over the figures tells only who was the host, or who picked.
    wordy = {
        column: word
        for column, word in heads.items()
        if column not in numeric
        and not any(word_of(row.cells.get(column, "")) in counted.values() for row in rows)
    }
    names = _under(sorted(PLAYER), wordy)
    points = _under(POINTS, counted) if len(counted) > 1 else [*counted]
    if names and points:
        return ByPlayer(names[0], points[0])

    points = points[:1] or _mentioning(POINTS, counted)
    if _are_whole_tables(rows, [c for c, word in counted.items() if is_name(word) and c not in points]):
        return None
    if points and not names:
        names = _answers_to_who(wordy, rows, is_only_figure=len(counted) == 1)
    if len(names) == len(points) == 1:
        return ByPlayer(names[0], points[0])
    is_about_each = points or not is_dated or TALLIES.intersection(counted.values())
    return ByPlayer(names[0], None) if names and is_about_each else None


def _under(words: Sequence[str], heads: dict[int, str]) -> list[int]:
    """In the order of the words."""
    return [column for word in words for column, heading in heads.items() if heading == word]


def _mentioning(words: Sequence[str], heads: dict[int, str]) -> list[int]:
    return [column for column, heading in heads.items() if has_one_of(words, heading)]


def _are_whole_tables(rows: list[Row], columns: list[int]) -> bool:
    scores = (Row(line, {c: cells[c] for c in columns if c in cells}) for line, cells in rows)
    return 2 * share_balanced(scores) > 1


def _answers_to_who(wordy: dict[int, str], rows: list[Row], is_only_figure: bool) -> list[int]:
    """A form has questions for headings. Its names are always filled in, and are no e-mail addresses."""
    filled = {
        column: word
        for column, word in wordy.items()
        if 2 * sum(column in row.cells and "@" not in str(row.cells[column]) for row in rows) > len(rows)
    }
    any_words = [column for column, word in filled.items() if is_name(word) and is_only_figure]
    return _mentioning(sorted(PLAYER), filled) or any_words
