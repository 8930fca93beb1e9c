"""The names in a sign-up list: one a line, or a sheet with a Name column."""

import re
from pathlib import Path

from referee.club.sheets.grids import WORKBOOKS, Row, grids_of
from referee.club.sheets.headings import TOTALS
from referee.event.reader import checked_name
from referee.files import read_text
from referee.game import limits
from referee.game.errors import CannotBe, FileError
from referee.game.words import folded

_WHOLE = re.compile(r"((your|full|player'?s?) )*names?\W*|players?")
_PARTS = (re.compile(r"first( ?name)?"), re.compile(r"last( ?name)?|surname"))
_TITLES = 10  # rows that may stand above the heading


def names_in(path: Path) -> list[str]:
    lines: dict[str, int] = {}
    names = []
    for line, text in _cells(path):
        if TOTALS.fullmatch(folded(text).strip(":")) or not any(map(str.isalnum, text)):  # or a ruled line
            continue
        try:
            names.append(checked_name(" ".join(text.split())))
        except CannotBe as error:
            raise FileError(f"{path}:{line}: {error}") from None
        if (first := lines.setdefault(folded(names[-1]), line)) != line:
            advice = "If these are two people, add an initial to each."
            raise FileError(f"{path}:{line}: {names[-1]} is on line {first} too. {advice}")
        if len(names) > limits.PLAYERS:
            raise FileError(f"{path}: an event can have at most {limits.PLAYERS:,} players.")
    if not names:
        raise FileError(f"{path}: there are no names in it.")
    return names


def _cells(path: Path) -> list[tuple[int, str]]:
    is_a_sheet = path.suffix.lower() in (".csv", ".tsv", *WORKBOOKS)
    if not is_a_sheet:
        lines = [
            (n, text)
            for n, text in enumerate(read_text(path, limits.SHEET_BYTES).split("\n"), 1)
            if text.strip()
        ]
        if not any(
            _WHOLE.fullmatch(folded(cell)) for _, text in lines[:1] for cell in re.split("[,;\t]", text)
        ):
            return lines
    grids = [grid.rows for grid in grids_of(path) if grid.rows and not grid.is_hidden]
    for rows in grids:
        for place, heading in enumerate(rows[:_TITLES]):
            if columns := _name_columns(heading):
                cells = (
                    (line, " ".join(str(own.get(n, "")) for n in columns)) for line, own in rows[place + 1 :]
                )
                return [(line, text) for line, text in cells if text.strip()]
    if any(len(row.cells) > 1 for rows in grids[:1] for row in rows):
        raise FileError(f"{path}: it has several columns, and none is headed Name.")
    return [(line, str(*cells.values())) for rows in grids[:1] for line, cells in rows]


def _name_columns(heading: Row) -> list[int]:
    def find(pattern: re.Pattern[str]) -> list[int]:
        return [column for column, cell in heading.cells.items() if pattern.fullmatch(folded(str(cell)))][:1]

    return find(_WHOLE) or (find(_PARTS[0]) and find(_PARTS[0]) + find(_PARTS[1]))
