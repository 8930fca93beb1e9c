"""The filled cells of a CSV file, or of each tab of a workbook."""

import csv
import io
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, datetime
from decimal import Decimal
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from referee.club.sheets.formulas import NOT_CALCULATED, uncalculated
from referee.files import check_file, read_text
from referee.game import limits
from referee.game.errors import FileError

if TYPE_CHECKING:
    from python_calamine import CalamineSheet, CalamineWorkbook

Cell: TypeAlias = str | Decimal | date
_Corners: TypeAlias = tuple[tuple[int, int], tuple[int, int]]
WORKBOOKS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
_SEPARATORS = ",;\t|"
_TOO_LARGE = (
    f"the sheet is too large. The limit is {limits.SHEET_ROWS:,} rows and {limits.SHEET_COLUMNS} columns."
)


class Row(NamedTuple):
    line: int
    cells: dict[int, Cell]  # by column, from 1


class Grid(NamedTuple):
    name: str  # the file, and in a workbook of several the tab
    rows: list[Row]
    tab: str = ""
    is_hidden: bool = False
    is_turned: bool = False

    def turned(self) -> "Grid":
        """With its columns for rows."""
        columns: dict[int, dict[int, Cell]] = {}
        for line, cells in self.rows:
            for column, cell in cells.items():
                columns.setdefault(column, {})[line] = cell
        return self._replace(rows=[Row(*column) for column in sorted(columns.items())], is_turned=True)


def grids_of(path: Path) -> list[Grid]:
    if path.suffix.lower() in WORKBOOKS:
        return _tabs(path)
    text = read_text(path, limits.SHEET_BYTES, 'UTF-8. In Excel that is Save As, "CSV UTF-8"')
    return [csv_grid(str(path), text)]


def csv_grid(name: str, text: str) -> Grid:
    # The header decides, since a title has few separators and a row may have decimal commas.
    top = text.split("\n", 30)[:30]
    separator = max(_SEPARATORS, key=lambda mark: (_width(top, mark), mark in "".join(top)))
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    ended = 0

    def rows() -> Iterator[Row]:
        nonlocal ended
        for cells in reader:
            if any(map(str.strip, cells[limits.SHEET_COLUMNS :])):
                raise FileError(f"{name}:{ended + 1}: {_TOO_LARGE}")
            yield Row(
                ended + 1, {n: text for n, cell in enumerate(cells, 1) if cell and (text := cell.strip())}
            )
            ended = reader.line_num

    try:
        return Grid(name, _filled(name, rows()))
    except csv.Error as error:
        message = f"{name}:{ended + 1}: this row cannot be read ({error}). Is a quotation mark left open?"
        raise FileError(message) from None


def _width(lines: list[str], separator: str) -> int:
    """The most cells in a row that are names or dates."""
    rows = (line[: limits.LINE_LENGTH].split(separator) for line in lines)
    return max(sum(any(map(str.isalpha, c)) or sum(map(c.count, "-/.")) > 1 for c in row) for row in rows)


def _tabs(path: Path) -> list[Grid]:
    from python_calamine import CalamineError, SheetVisibleEnum, load_workbook

    check_file(path, limits.SHEET_BYTES)
    try:
        _check_unpacked(path)
        grids, pending = [], uncalculated(path)
        with load_workbook(io.BytesIO(path.read_bytes())) as book:
            for tab in book.sheets_metadata:
                name = f"{path} [{tab.name}]" if book.sheet_names[1:] else str(path)
                cells = dict(_rows(name, *_with_its_merges(book, tab.name)))
                for line, column in pending.get(tab.name, ()):
                    cells[line] = dict(sorted({**cells.get(line, {}), column: NOT_CALCULATED}.items()))
                rows = _filled(name, (Row(line, cells[line]) for line in sorted(cells)))
                grids.append(Grid(name, rows, tab.name, tab.visible != SheetVisibleEnum.Visible))
        return grids
    except (CalamineError, OSError, ValueError, KeyError, SyntaxError, zipfile.BadZipFile) as error:
        raise FileError(
            f"{path}: this cannot be read as an {path.suffix[1:].lower()} workbook ({str(error)[:80]}). "
            "Save it again, or as CSV."
        ) from None


def _check_unpacked(path: Path) -> None:
    if zipfile.is_zipfile(path):
        with zipfile.ZipFile(path) as archive:
            if sum(part.file_size for part in archive.infolist()) > limits.UNPACKED_SHEET_BYTES:
                limit = f"{limits.UNPACKED_SHEET_BYTES:,} bytes"
                raise FileError(f"{path}: the workbook is too large once unpacked. The limit is {limit}.")


def _with_its_merges(book: "CalamineWorkbook", name: str) -> tuple["CalamineSheet", list[_Corners]]:
    from python_calamine import MergedCellsNotSupported

    try:
        tab = book.get_sheet_by_name(name, load_merged_cells=True)
        return tab, tab.merged_cell_ranges
    except MergedCellsNotSupported:  # in an ods
        return book.get_sheet_by_name(name, load_merged_cells=False), []


def _rows(name: str, tab: "CalamineSheet", merges: list[_Corners]) -> list[Row]:
    if tab.end and (tab.end[0] + 1) * (tab.end[1] + 1) > limits.SHEET_ROWS * limits.SHEET_COLUMNS:
        raise FileError(f"{name}: {_TOO_LARGE}")
    table: Sequence[Sequence[object]] = tab.to_python(skip_empty_area=False, preserve_errors=True)
    rows = [
        Row(
            line,
            {n: cell for n, value in enumerate(values, 1) if value != "" and (cell := _cell(value)) != ""},
        )
        for line, values in enumerate(table, 1)
    ]
    for (top, left), (bottom, right) in merges:
        first = rows[top].cells.get(left + 1) if top < len(rows) else None
        # A date belongs to each row or column that it spans. A score does not, nor does a title.
        if isinstance(first, date) or (
            isinstance(first, str) and left == right and any(map(str.isdigit, first))
        ):
            for row in rows[top : bottom + 1]:
                row.cells.update(
                    dict.fromkeys(range(left + 1, min(right, limits.SHEET_COLUMNS - 1) + 2), first)
                )
    return rows


def _cell(value: object) -> Cell:
    if isinstance(value, datetime):
        return value.date()
    if isinstance(value, int | float) and not isinstance(value, bool):
        return Decimal(f"{value:.15g}")
    # An error, such as #REF!, has its text as its value.
    return value if isinstance(value, date) else str(getattr(value, "value", value)).strip()


def _filled(name: str, rows: Iterable[Row]) -> list[Row]:
    kept = []
    for row in (row for row in rows if row.cells):
        if row.line > limits.SHEET_ROWS or max(row.cells) > limits.SHEET_COLUMNS:
            raise FileError(f"{name}:{row.line}: {_TOO_LARGE}")
        kept.append(row)
    return kept
