"""The cells of a CSV file or an xlsx workbook."""

import csv
import io
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from datetime import date, datetime
from decimal import Decimal
from pathlib import Path
from typing import NamedTuple, TypeAlias

from referee.files import check_file, read_text
from referee.game import limits
from referee.game.errors import FileError

Cell: TypeAlias = str | Decimal | date
_SEPARATORS = ",;\t|"
_TOO_LARGE = (
    f"the sheet is too large. The limit is {limits.SHEET_ROWS:,} rows and {limits.SHEET_COLUMNS} columns."
)


class Row(NamedTuple):
    line: int
    cells: list[Cell]


class Grid(NamedTuple):
    name: str  # the file, and in a workbook the tab
    rows: list[Row]  # without the empty ones


def csv_grid(path: Path) -> Grid:
    text = read_text(path, limits.SHEET_BYTES)
    # The header decides, since a title has few separators and a row may have decimal commas.
    top = text.split("\n", 30)[:30]
    separator = max(_SEPARATORS, key=lambda mark: _widest_row_of_names(top, mark))
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    ended = 0

    def rows() -> Iterator[Row]:
        nonlocal ended
        for cells in reader:
            yield Row(ended + 1, [cell.strip() for cell in cells])
            ended = reader.line_num

    try:
        return _grid(str(path), rows())
    except csv.Error as error:
        message = f"{path}:{ended + 1}: this row cannot be read ({error}). Is a quotation mark left open?"
        raise FileError(message) from None


def _widest_row_of_names(lines: list[str], separator: str) -> int:
    rows = (line[: limits.LINE_LENGTH].split(separator) for line in lines)
    return max(sum(any(map(str.isalpha, cell)) for cell in row) for row in rows)


def xlsx_grids(path: Path) -> list[Grid]:
    check_file(path, limits.SHEET_BYTES)
    try:
        with zipfile.ZipFile(path) as archive:
            _check_unpacked(path, archive)
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which are not read
            return list(_tabs(path))
    except FileError:
        raise
    except Exception:  # openpyxl lets any error from a damaged file through
        raise FileError(
            f"{path}: this cannot be read as an xlsx workbook. Save it again, or as CSV."
        ) from None


def _check_unpacked(path: Path, archive: zipfile.ZipFile) -> None:
    """Before openpyxl, which would take many seconds to come to the same limits."""
    if sum(part.file_size for part in archive.infolist()) > limits.UNPACKED_SHEET_BYTES:
        limit = f"{limits.UNPACKED_SHEET_BYTES:,} bytes"
        raise FileError(f"{path}: the workbook is too large once unpacked. The limit is {limit}.")
    if any(archive.read(part).count(b"</row>") > limits.SHEET_ROWS for part in archive.infolist()):
        raise FileError(f"{path}: {_TOO_LARGE}")


def _tabs(path: Path) -> Iterator[Grid]:
    from openpyxl import load_workbook  # slow to import

    content = path.read_bytes()
    values, formulas = (
        load_workbook(io.BytesIO(content), read_only=True, data_only=d) for d in (True, False)
    )
    for tab, written in zip(values.worksheets, formulas.worksheets, strict=True):
        for sheet in (tab, written):
            sheet.reset_dimensions()  # some programs state them wrongly
        pairs = enumerate(zip(tab.values, written.values, strict=True), 1)
        rows = (Row(line, list(map(_cell, row, formula_row))) for line, (row, formula_row) in pairs)
        yield _grid(f"{path} [{tab.title}]" if values.worksheets[1:] else str(path), rows)


def _cell(value: object, written: object) -> Cell:
    """A formula that was never worked out is given as its text, so that it is not taken for absence."""
    if value is None:
        return written if isinstance(written, str) and written.startswith("=") else ""
    if isinstance(value, datetime):
        return value.date()
    if isinstance(value, int | float) and not isinstance(value, bool):
        return Decimal(f"{value:.12g}")
    return value if isinstance(value, date) else str(value).strip()


def _grid(name: str, rows: Iterable[Row]) -> Grid:
    kept = []
    for row in rows:
        if row.line > limits.SHEET_ROWS or len(row.cells) > limits.SHEET_COLUMNS:
            raise FileError(f"{name}:{row.line}: {_TOO_LARGE}")
        if any(cell != "" for cell in row.cells):
            kept.append(row)
    return Grid(name, kept)
