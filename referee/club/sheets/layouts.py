"""How a grid is laid out: its headers, and which columns have the dates, the hands and the players."""

import re
from collections import Counter
from collections.abc import Collection
from itertools import groupby
from typing import NamedTuple

from referee.club.sheets import headings
from referee.club.sheets.by_player import by_player
from referee.club.sheets.cells import is_absent, is_error, is_number
from referee.club.sheets.dates import from_serial, lacks_year, readings
from referee.club.sheets.grids import Cell, Grid, Row
from referee.club.sheets.headings import is_name, name_in, number_in, word_of
from referee.game.words import folded

SAMPLE_ROWS = 50  # enough to tell what is in a column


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
        header = _header_among(words, _numeric(rows[:SAMPLE_ROWS]), least=2 if blocks[1:] else 0)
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


def columns_of(block: Block, wanted: Collection[str], is_turned: bool, has_sessions: bool) -> Columns:
    """`wanted` are the players' names, folded, if the user has given them."""
    heads = {column: word_of(cell) for column, cell in block.header.cells.items()}
    rows = list(filter(has_figures, block.rows))
    numeric, date = _numeric(rows), _date_column(rows[:SAMPLE_ROWS], heads)

    def first(words: set[str]) -> int | None:
        return next((column for column, word in heads.items() if word in words and column != date), None)

    hand = first(headings.HAND)
    if has_sessions:
        hand = first(headings.PLAYER) or min(_wordy(rows, numeric), default=None)
    elif not (hand or date):
        hand = first(headings.COUNT) or _numbered_column(rows[:SAMPLE_ROWS])
    named = {
        column: name_in(cell) for column, cell in block.header.cells.items() if column not in (date, hand)
    }
    has_names_across = (is_turned and not date) or any(folded(name) in wanted for name in named.values())
    others = {column: heads[column] for column in named}
    if not has_names_across and (each := by_player(others, rows[:SAMPLE_ROWS], numeric, bool(date))):
        return Columns(date, hand, each.name, {each.points: named[each.points]} if each.points else {})
    if wanted:
        players = {
            column: name for column, name in named.items() if folded(name) in {*wanted, *headings.KITTIES}
        }
    else:
        wordy = _wordy(rows, numeric)
        players = {column: name for column, name in named.items() if is_name(name) and column not in wordy}
    is_a_game = len(numeric & set(players)) >= (1 if wanted else 2)
    return Columns(date, hand, None, players if is_a_game else {})


def _wordy(rows: list[Row], numeric: set[int]) -> set[int]:
    return {
        column for row in rows for column in row.cells.keys() - numeric if not is_absent(row.cells[column])
    }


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
    """A form's timestamp is when it was filled in, and will do only if it did not ask for the date."""
    filled = {column for row in rows for column in row.cells}
    for column in sorted(filled, key=lambda column: (heads.get(column) == "timestamp", column)):
        cells: list[Cell] = [row.cells[column] for row in rows if column in row.cells]
        if heads.get(column, "day") in (*headings.DATE, *headings.PLAYER, "day"):
            cells = list(map(from_serial, cells))
        if 2 * sum(bool(readings(cell)) or lacks_year(cell) for cell in cells) >= len(cells):
            return column
    return next((column for column, word in heads.items() if word in ("date", "datum")), None)
