"""Where names come from: a file, a list that is pasted, or a line that is typed."""

import os
import re
from pathlib import Path
from typing import NamedTuple

from referee.club.sheets.grids import WORKBOOKS, Grid, Row, csv_grid, grids_of
from referee.event.reader import checked_name
from referee.files import read_text
from referee.game import limits
from referee.game.errors import CannotBe, FileError
from referee.game.words import quoted
from referee.organiser.sign_up.cells import SUFFIX, is_a_heading
from referee.organiser.sign_up.readings import Reading, Sheet, Signed

_SHEETS = (".csv", ".tsv", *WORKBOOKS)
_ONE_NAME = re.compile(rf"[^\s,]+, [^\W0-9][^,;\t@]*|[^,;\t]+, {SUFFIX}\.?")  # Adler, Ann; Al Fox, Jr.
_LINED_UP = re.compile(r"(?<=\w) {2,}(?=\w)")  # columns that are made with spaces
_TAB_AFTER_A_NAME = re.compile(r"(\w [^\s,]+) *\t\s*")  # like a comma, it may begin a note
_PASTED = "The list"


class SignUp(NamedTuple):
    readings: list[Reading]  # the likeliest first
    source: str = ""  # none: they were typed, and need no reading back


def sign_up_typed(text: str) -> SignUp:
    names = (name.strip(' "') for name in re.split(r"[,;，、](?: and )?| and ", text))
    return SignUp([Reading([Signed(checked_name(name)) for name in names if name])])


def sign_up_given(text: str, may_be_a_file: bool) -> SignUp:
    try:
        if "\n" in text or "\t" in text:
            return _sign_up(_PASTED, [_grid_of_text(_PASTED, text)])
        path = path_typed(text)
        is_a_file = path.suffix.lower() in (".txt", *_SHEETS) or (path.parts[1:] and os.path.isfile(path))
        if is_a_file and not may_be_a_file:
            raise CannotBe("bad-file", "That is the name of a file. Paste what is in it.")
        return sign_up_in(path) if is_a_file else sign_up_typed(text)
    except FileError as error:
        raise CannotBe("bad-file", str(error)) from None


def path_typed(text: str) -> Path:
    """A file dragged into a terminal comes in quotes, or on a Mac with a backslash before each space."""
    plain = os.path.expanduser(text.strip().strip("\"'"))
    unescaped = re.sub(r"\\(\W)", r"\1", plain)
    return Path(unescaped if os.path.isfile(unescaped) and not os.path.isfile(plain) else plain)


def sign_up_in(path: Path) -> SignUp:
    if path.suffix.lower() in _SHEETS:
        return _sign_up(str(path), grids_of(path))
    return _sign_up(str(path), [_grid_of_text(str(path), read_text(path, limits.SHEET_BYTES))])


def _grid_of_text(source: str, text: str) -> Grid:
    """A name a line, unless most lines have several cells. "Adler, Ann" is one name."""
    if 2 * len(_LINED_UP.findall(text)) > text.strip().count("\n") + 1:
        text = _LINED_UP.sub("\t", text)
    lines = {number: line.strip() for number, line in enumerate(text.splitlines(), 1) if line.strip()}
    if len(lines) > limits.SHEET_ROWS:
        raise _too_many(source)
    divided = [line for line in lines.values() if re.search("[,;\t].", line)]
    is_headed = any(is_a_heading(cell) for line in divided[:1] for cell in re.split("[,;\t]", line))
    whole = [line for line in divided if _ONE_NAME.fullmatch(line)]
    if not is_headed and (2 * len(divided) < len(lines) or 2 * len(whole) > len(divided)):
        return Grid(
            source, [Row(number, {1: _TAB_AFTER_A_NAME.sub(r"\1, ", line)}) for number, line in lines.items()]
        )
    return csv_grid(source, text)


def _sign_up(source: str, grids: list[Grid]) -> SignUp:
    sheets = [Sheet(grid) for grid in grids if grid.rows and not grid.is_hidden]
    sheets = [sheet for sheet in sheets if sheet.is_headed] or sheets[:1]
    by_tab = [
        (sheet.tab, own) for sheet in sheets if (own := [one for one in sheet.readings() if one.people])
    ]
    if not by_tab:
        raise FileError(
            f"{source}: there are no names in it. List them one to a line, under the heading Name."
        )
    readings = [
        one._replace(label=f"{one.label} of the tab {quoted(tab)}") if by_tab[1:] else one
        for tab, own in by_tab
        for one in own
    ]
    names = {one.name for one in readings[0].people}
    if len(readings[0].people) > limits.PLAYERS:
        raise _too_many(source)
    for tab, own in by_tab[1:]:
        if any(one.name not in names for one in own[0].people):
            readings[0] = readings[0]._replace(doubt=f"The tab {quoted(tab)} has other names.")
    return SignUp(readings, source)


def _too_many(source: str) -> FileError:
    return FileError(f"{source}: an event can have at most {limits.PLAYERS:,} players.")
