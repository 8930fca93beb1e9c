"""How a grid is laid out: its headers, and which columns have the dates, the hands and the players."""

import re
from collections import Counter
from collections.abc import Collection
from itertools import groupby
from typing import NamedTuple

from referee.club.sheets import headings
from referee.club.sheets.cells import is_absent, is_number
from referee.club.sheets.dates import from_serial, lacks_year, readings
from referee.club.sheets.grids import Cell, Grid, Row
from referee.club.sheets.headings import is_name, name_in, word_of
from referee.game.words import folded

_ENOUGH = 50  # rows, to tell what is in a column


class Block(NamedTuple):
    """A header, and the rows under it."""

    header: Row
    rows: list[Row]


class Columns(NamedTuple):
    date: int | None
    hand: int | None
    name: int | None  # where each row is one player's
    figures: dict[int, str]  # the players; or with `name`, the points


def has_figures(row: Row) -> bool:
    """A header may have one, such as a year in its corner."""
    figures = filter(is_number, row.cells.values())
    first, second = next(figures, None), next(figures, None)
    if first is None or second is not None or len(row.cells) < 3 or not _could_head(row):
        return first is not None
    return not re.fullmatch(r"(19|20)\d\d", str(first)) and "date" not in map(word_of, row.cells.values())


def blocks_in(grid: Grid) -> list[Block]:
    """The first has no header. Later, a row of words is one only if two of them have figures under them."""
    blocks = [Block(Row(0, {}), [])]
    words: list[Row] = []
    for are_figures, run in groupby(grid.rows, has_figures):
        rows = list(run)
        if not are_figures:
            words = rows
            continue
        header = _header_among(words, _numeric(rows[:_ENOUGH]), least=2 if blocks[1:] else 0)
        blocks[-1].rows.extend(row for row in words if not header or row.line < header.line)
        if header:
            blocks.append(Block(header, _dated([row for row in words if row.line > header.line])))
        blocks[-1].rows.extend(rows)
        words = []
    blocks[-1].rows.extend(_dated(words))
    return blocks


def _header_among(rows: list[Row], numeric: set[int], least: int) -> Row | None:
    def names(row: Row) -> int:
        return len({cell for column, cell in row.cells.items() if column in numeric and not is_absent(cell)})

    heads = (row for row in rows if _could_head(row) and names(row) >= least)
    return max(heads, key=lambda row: (names(row), len(set(row.cells.values())), row.line), default=None)


def _could_head(row: Row) -> bool:
    words = {cell for cell in row.cells.values() if not is_absent(cell)}
    return len(words) > 1 and not any(map(readings, words))


def _dated(rows: list[Row]) -> list[Row]:
    return [row for row in rows if any(map(readings, row.cells.values()))]


def _numeric(rows: list[Row]) -> set[int]:
    numeric: set[int] = set()
    for row in rows:
        numeric.update(column for column in row.cells.keys() - numeric if is_number(row.cells[column]))
    return numeric


def columns_of(block: Block, wanted: Collection[str]) -> Columns:
    """`wanted` are the players' names, folded, if the user has given them."""
    heads = {column: word_of(cell) for column, cell in block.header.cells.items()}
    rows = list(filter(has_figures, block.rows))
    numeric, date = _numeric(rows), _date_column(rows[:_ENOUGH], heads)

    def first(words: set[str]) -> int | None:
        return next((column for column, word in heads.items() if word in words and column != date), None)

    hand, name = first(headings.HAND) or (None if date else first(headings.COUNT)), first(headings.PLAYER)
    hand = hand or (None if date else _numbered_column(rows[:_ENOUGH]))
    named = {
        column: name_in(cell) for column, cell in block.header.cells.items() if column not in (date, hand)
    }
    counted = [column for column in named if column in numeric]
    points = [column for word in headings.POINTS for column in counted if heads[column] == word]
    if name and name not in numeric and (points or len(counted) == 1):
        return Columns(date, hand, name, {column: named[column] for column in (points or counted)[:1]})
    if name and name not in numeric and any(heads[column] in headings.TALLIES for column in counted):
        return Columns(date, hand, None, {})
    if wanted:
        players = {
            column: name for column, name in named.items() if folded(name) in {*wanted, *headings.KITTIES}
        }
    else:
        wordy = {
            column
            for row in rows
            for column in row.cells.keys() - numeric
            if not is_absent(row.cells[column])
        }
        players = {column: name for column, name in named.items() if is_name(name) and column not in wordy}
    return Columns(date, hand, None, players if numeric & set(players) else {})


def _numbered_column(rows: list[Row]) -> int | None:
    """Of Round 1, Round 2 and so on, whatever stands over it."""
    found = Counter(
        column
        for row in rows
        for column, cell in row.cells.items()
        if headings.NUMBERED.fullmatch(folded(str(cell)))
    )
    return next((column for column, count in found.items() if 2 * count >= len(rows)), None)


def _date_column(rows: list[Row], heads: dict[int, str]) -> int | None:
    for column in sorted({column for row in rows for column in row.cells}):
        cells: list[Cell] = [row.cells[column] for row in rows if column in row.cells]
        if heads.get(column, "day") in (*headings.DATE, *headings.PLAYER, "day"):
            cells = list(map(from_serial, cells))
        if 2 * sum(bool(readings(cell)) or lacks_year(cell) for cell in cells) >= len(cells):
            return column
    return next((column for column, word in heads.items() if word in ("date", "datum")), None)
