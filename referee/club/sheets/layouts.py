"""How a grid is laid out: its headers, and which columns have the dates, the hands and the players."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from decimal import Decimal
from itertools import groupby
from typing import NamedTuple

from referee.club.sheets import headings
from referee.club.sheets.cells import is_absent, is_error, is_number, read_score
from referee.club.sheets.dates import from_serial, lacks_year, readings
from referee.club.sheets.grids import Cell, Grid, Row
from referee.club.sheets.headings import has_one_of, is_name, name_in, number_in, word_of
from referee.game.errors import CannotBe
from referee.game.words import folded

_ENOUGH = 50  # rows, to tell what is in a column


class Block(NamedTuple):
    """A header, and the rows under it."""

    header: Row
    rows: list[Row]


class Columns(NamedTuple):
    date: int | None
    hand: int | None  # or with the names down the side, the headings of the sessions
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
            blocks.append(Block(header, _of_scores([row for row in words if row.line > header.line])))
        blocks[-1].rows.extend(rows)
        words = []
    blocks[-1].rows.extend(_of_scores(words))
    return blocks


def _header_among(rows: list[Row], numeric: set[int], least: int) -> Row | None:
    def names(row: Row) -> int:
        return len({cell for column, cell in row.cells.items() if column in numeric and not is_absent(cell)})

    def fitness(row: Row) -> tuple[int, ...]:
        corner = word_of(next(iter(row.cells.values())))
        return names(row), len(set(row.cells.values())), corner in headings.PLAYER, row.line

    return max((row for row in rows if _could_head(row) and names(row) >= least), key=fitness, default=None)


def _could_head(row: Row) -> bool:
    words = {cell for cell in row.cells.values() if not is_absent(cell) and not is_error(cell)}
    return len(words) > 1 and not any(map(readings, words))


def _of_scores(rows: list[Row]) -> list[Row]:
    """Among rows with no figures, those that may have had some."""
    return [row for row in rows if any(map(readings, row.cells.values())) or has_lost_its_figures(row)]


def has_lost_its_figures(row: Row) -> bool:
    """To errors such as #REF!, and with them its date, unless it is a numbered one."""
    first = next(iter(row.cells.values()))
    return any(map(is_error, row.cells.values())) and (is_error(first) or number_in(first) is not None)


def _numeric(rows: list[Row]) -> set[int]:
    numeric: set[int] = set()
    for row in rows:
        numeric.update(column for column in row.cells.keys() - numeric if is_number(row.cells[column]))
    return numeric


def has_names_down_the_side(grid: Grid) -> bool:
    """With no dates to tell by: its columns add up to zero and its rows do not, or a heading says so."""
    across, down = _share_balanced(grid.rows), _share_balanced(grid.turned().rows)
    is_said = any(
        word_of(cell) in headings.PLAYER for row in grid.rows[:_ENOUGH] for cell in row.cells.values()
    )
    return down >= across if is_said else down > across and 2 * down >= 1


def _share_balanced(rows: Iterable[Row]) -> float:
    """Of the rows that have scores."""
    sums = [sum(figures) for row in rows if sum(map(bool, figures := figures_in(row))) > 1]
    return sums.count(0) / len(sums) if sums else 0


def figures_in(row: Row, decimal_mark: str | None = None) -> list[Decimal]:
    figures = []
    for cell in row.cells.values():
        with suppress(CannotBe):
            figures.append(read_score(cell, decimal_mark))
    return figures


def columns_of(block: Block, wanted: Collection[str], is_turned: bool, has_sessions: bool) -> Columns:
    """`wanted` are the players' names, folded, if the user has given them."""
    heads = {column: word_of(cell) for column, cell in block.header.cells.items()}
    rows = list(filter(has_figures, block.rows))
    numeric, date = _numeric(rows), _date_column(rows[:_ENOUGH], heads)

    def first(words: set[str]) -> int | None:
        return next((column for column, word in heads.items() if word in words and column != date), None)

    hand = first(headings.HAND)
    if has_sessions:
        hand = first(headings.PLAYER) or min(_wordy(rows, numeric), default=None)
    elif not (hand or date):
        hand = first(headings.COUNT) or _numbered_column(rows[:_ENOUGH])
    named = {
        column: name_in(cell) for column, cell in block.header.cells.items() if column not in (date, hand)
    }
    others = {column: heads[column] for column in named}
    names, points = ([], []) if is_turned and not date else _a_player_a_row(others, rows[:_ENOUGH], numeric)
    if len(names) == len(points) == 1:
        return Columns(date, hand, names[0], {points[0]: named[points[0]]})
    if names and (points or not date or headings.TALLIES & {*others.values()}):
        return Columns(date, hand, None, {})  # these are no players' names, and no one column has the points
    if wanted:
        players = {
            column: name for column, name in named.items() if folded(name) in {*wanted, *headings.KITTIES}
        }
    else:
        wordy = _wordy(rows, numeric)
        players = {column: name for column, name in named.items() if is_name(name) and column not in wordy}
    is_a_game = numeric & set(players) and (wanted or len(players) > 1)
    return Columns(date, hand, None, players if is_a_game else {})


def _wordy(rows: list[Row], numeric: set[int]) -> set[int]:
    return {
        column for row in rows for column in row.cells.keys() - numeric if not is_absent(row.cells[column])
    }


def _a_player_a_row(heads: dict[int, str], rows: list[Row], numeric: set[int]) -> tuple[list[int], list[int]]:
    """The columns that could have the players' names, and those that could have their points."""
    counted = {column: word for column, word in heads.items() if column in numeric}
    wordy = {column: word for column, word in heads.items() if column not in numeric}
    under_names = [column for column, word in counted.items() if is_name(word)]
    tables = (Row(line, {c: cells[c] for c in under_names if c in cells}) for line, cells in rows)
    if 2 * _share_balanced(tables) > 1:  # each row is a whole table, so a name in it is the host's or such
        return [], []
    points = _headed(headings.POINTS, counted) if len(counted) > 1 else [*counted]
    # A form has questions for headings. Its column of names is never empty, and has no e-mail addresses.
    filled = {
        c: word for c, word in wordy.items() if all("@" not in str(row.cells.get(c, "@")) for row in rows)
    }
    names = [column for column, word in wordy.items() if word in headings.PLAYER][:1]
    if points and not names:
        names = _headed(sorted(headings.PLAYER), filled)
    if len(counted) == 1 and not names:
        names = [column for column, word in filled.items() if is_name(word)]
    return names, points


def _headed(words: Sequence[str], heads: dict[int, str]) -> list[int]:
    """The column under the first of these words; or else all that have one of them in their headings."""
    exact = [column for word in words for column, heading in heads.items() if heading == word]
    return exact[:1] or [column for column, heading in heads.items() if has_one_of(words, heading)]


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
