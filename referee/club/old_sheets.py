"""Old score sheets: a row an evening, a column a player."""

from collections.abc import Iterator
from datetime import date
from decimal import Decimal
from pathlib import Path
from typing import NamedTuple

from referee.club.cells import DAY_FIRST, MONTH_FIRST, date_readings, is_number, read_score
from referee.club.grids import Cell, Grid, Row, csv_grid, xlsx_grids
from referee.club.night import Night, Note, Place
from referee.game import limits
from referee.game.errors import CannotBe, FileError
from referee.game.words import CONTROLS, folded, quoted, signed

_SUMS = {"total", "totals", "sum", "sums", "grand total", "subtotal", "check", "balance", "summe", "合計"}
_REMARKS = {
    "note",
    "notes",
    "comment",
    "comments",
    "remarks",
    "place",
    "location",
    "host",
    "day",
    "weekday",
    "#",
}
_HEADER_WITHIN = 50  # rows


class SheetOptions(NamedTuple):
    dates: str | None = None  # day-first or month-first
    decimal_mark: str | None = None  # point or comma
    stake: Decimal | None = None
    currency: str = ""


class _Layout(NamedTuple):
    header: Row
    date_column: int
    players: dict[int, str]  # by column


def read_old_sheet(path: Path, options: SheetOptions) -> tuple[list[Night], list[Note]]:
    grids = xlsx_grids(path) if path.suffix.lower() in (".xlsx", ".xlsm") else [csv_grid(path)]
    nights: list[Night] = []
    for grid in grids:
        if layout := _layout(grid):
            nights += _nights(grid, layout, options)
    if not nights:
        raise FileError(
            f"{path}: no evenings were found. A sheet needs a row of names, and under it a row for each "
            "evening: its date, like 2026-12-25, and the scores."
        )
    uneven = [(night, total) for night in nights if (total := sum(night.scores.values()))]
    notes = [
        Note(
            "row-not-zero",
            night.place,
            f"This row adds up to {signed(total)}, not to zero. It is counted as it is.",
        )
        for night, total in uneven
    ]
    return nights, notes


def _layout(grid: Grid) -> _Layout | None:
    """The header is the row with the most names before the first row with a date and scores."""
    header, most = None, 1
    for row in grid.rows[:_HEADER_WITHIN]:
        filled = [cell for cell in row.cells if cell != ""]
        numbers = sum(map(is_number, filled))
        dated = next((column for column, cell in enumerate(row.cells) if date_readings(cell)), None)
        if dated is not None and header and (numbers or len(filled) > 2):
            return _Layout(header, dated, dict(_players(grid, header, dated)))
        names = len(set(filled))
        if dated is None and len(filled) - numbers > numbers and names >= max(most, 2):
            header, most = row, names
    return None


def _players(grid: Grid, header: Row, date_column: int) -> Iterator[tuple[int, str]]:
    seen = set()
    for column, cell in enumerate(header.cells):
        name, key = " ".join(str(cell).split()), folded(str(cell))
        if column == date_column or not name or key in _SUMS | _REMARKS:
            continue
        if key in seen or len(name) > limits.NAME_LENGTH or CONTROLS.search(name):
            problem = (
                "heads two columns" if key in seen else "cannot be a name: it is too long, or does not print"
            )
            raise FileError(f"{grid.name}:{header.line}: {quoted(name)} {problem}.")
        seen.add(key)
        yield column, name


def _cell(row: Row, column: int) -> Cell:
    return row.cells[column] if column < len(row.cells) else ""


def _nights(grid: Grid, layout: _Layout, options: SheetOptions) -> list[Night]:
    rows = [row for row in grid.rows if row.line > layout.header.line and _is_an_evening(row, layout)]
    order = options.dates or _date_order(rows, layout)
    knows_absence = _knows_absence(rows, layout)
    nights: list[Night] = []
    for row in rows:
        place = Place(grid.name, row.line)
        try:
            scores = _scores(row, layout, options)
            if not date_readings(_cell(row, layout.date_column)) and _are_totals(scores, nights):
                continue
            day = _day(_cell(row, layout.date_column), order)
        except CannotBe as error:
            raise FileError(f"{place}: {error}") from None
        stake = options.stake
        money = None if stake is None else {name: score * stake for name, score in scores.items()}
        nights.append(Night(place, day, scores, knows_absence, money, money, currency=options.currency))
    return nights


def _knows_absence(rows: list[Row], layout: _Layout) -> bool:
    """Not if no cell is empty, nor if some row has more zeros than a table has seats."""
    scores = [[_cell(row, column) for column in layout.players] for row in rows]
    is_padded = any(cells.count("0") + cells.count(Decimal(0)) > limits.AT_THE_TABLE for cells in scores)
    return not is_padded and any("" in cells for cells in scores)


def _is_an_evening(row: Row, layout: _Layout) -> bool:
    """As opposed to totals, a remark, the header again, or a date on which nobody played."""
    scores = [_cell(row, column) for column in layout.players]
    if date_readings(_cell(row, layout.date_column)):
        return any(cell != "" for cell in scores)
    return any(map(is_number, scores)) and _SUMS.isdisjoint(folded(str(c)).rstrip(":") for c in row.cells)


def _scores(row: Row, layout: _Layout, options: SheetOptions) -> dict[str, Decimal]:
    scores = {}
    for column, cell in enumerate(row.cells):
        if cell != "" and column in layout.players:
            try:
                scores[layout.players[column]] = read_score(cell, options.decimal_mark)
            except CannotBe as error:
                raise CannotBe(error.code, f"under {layout.players[column]}, {error}") from None
        elif (
            column > min(layout.date_column, *layout.players)
            and column != layout.date_column
            and _cell(layout.header, column) == ""
            and is_number(cell)
        ):
            raise CannotBe(
                "no-name", f"{quoted(str(cell))} is in column {column + 1}, which has no name above it."
            )
    return scores


def _are_totals(scores: dict[str, Decimal], nights: list[Night]) -> bool:
    sums = {name: sum(night.scores.get(name, 0) for night in nights) for name in scores}
    return len(nights) > 1 and sums == scores


def _date_order(rows: list[Row], layout: _Layout) -> str | None:
    """The order that the sheet's own dates settle, as 25/12/2026 does."""
    readings = [found for row in rows if (found := date_readings(_cell(row, layout.date_column)))]
    orders = [order for order in (DAY_FIRST, MONTH_FIRST) if all(order in found for found in readings)]
    return orders[0] if len(orders) == 1 else None


def _day(cell: Cell, order: str | None) -> date:
    readings = date_readings(cell)
    if order in readings:
        return readings[order]
    if not readings or order:
        how = f" read {order}" if readings else ". Write it like 2026-12-25"
        raise CannotBe("bad-date", f"{quoted(str(cell))} is not a date{how}.")
    if len(set(readings.values())) > 1:
        raise CannotBe(
            "ambiguous-date",
            f"{quoted(str(cell))} could have the day or the month first. Give --dates day-first or "
            "--dates month-first.",
        )
    return next(iter(readings.values()))
