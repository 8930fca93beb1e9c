"""Scores as spreadsheets spell them. What could be read two ways is never guessed."""

import re
from collections.abc import Iterable
from contextlib import suppress
from decimal import Decimal
from functools import lru_cache

from referee.club.doubts import UnclearCell
from referee.club.sheets.grids import Cell, Row
from referee.club.sheets.questions import about_a_figure
from referee.game import limits
from referee.game.errors import CannotBe
from referee.game.words import folded, quoted

_NUMBER = re.compile(r"([+-]?) ?([0-9]+(?:[.,][0-9]+)*|[.,][0-9]+)(e[+-][0-9]{1,2})?")
_CURRENCY = re.compile("[$€£¥]")
_ABSENT = {"", "-", "--", "---", "n/a", "#n/a", "na", "x", "out", "abs", "absent", "dnp"}
_ERROR = re.compile(r"#[A-Z][A-Z0-9/_ ]+[!?]?|Err:[0-9]+")
_RESIDUE = Decimal("1e-8")  # what arithmetic in floats leaves, as in 0.30000000000000004


@lru_cache(maxsize=4096)
def _plain(text: str) -> str:
    text = _CURRENCY.sub("", folded(text).removeprefix("'"), count=1).strip()
    return re.sub(r"^\( ?(.*?) ?\)$|^(.*[0-9])-$", r"-\1\2", text)  # as bookkeepers write a loss


def is_number(cell: Cell) -> bool:
    return isinstance(cell, Decimal) or (isinstance(cell, str) and bool(_NUMBER.fullmatch(_plain(cell))))


def is_absent(cell: Cell) -> bool:
    return isinstance(cell, str) and _plain(cell) in _ABSENT


def is_error(cell: Cell) -> bool:
    """What a formula that has gone wrong leaves, such as #REF! or #N/A."""
    return isinstance(cell, str) and bool(_ERROR.fullmatch(cell))


def currency_of(cell: Cell) -> str:
    return "".join(_CURRENCY.findall(folded(cell))[:1]) if isinstance(cell, str) else ""


@lru_cache(maxsize=4096)
def read_score(cell: Cell, decimal_mark: str | None) -> Decimal:
    match = _NUMBER.fullmatch(_plain(cell)) if isinstance(cell, str) else None
    mark = decimal_mark or (
        "point" if match and (match[3] or currency_of(cell) in ("$", "£")) and "." in match[2] else None
    )
    score = Decimal(match[1] + _digits(match[2], mark) + (match[3] or "")) if match else cell
    if not isinstance(score, Decimal) or not score.is_finite():
        message = (
            f"{quoted(str(cell))} is not a score. Write a number, or leave it empty for one who was absent."
        )
        raise CannotBe("bad-number", message)
    if abs(score) > limits.NUMBER or abs(score - (exact := round(score, limits.DECIMAL_PLACES))) > _RESIDUE:
        limit = f"{limits.NUMBER:,}, with at most {limits.DECIMAL_PLACES} decimals"
        raise CannotBe("limit", f"{quoted(str(cell))} is past the limit for a score, which is {limit}.")
    return score if score == exact else exact.normalize() + 0


def figures_in(row: Row, decimal_mark: str | None = None) -> list[Decimal]:
    figures = []
    for cell in row.cells.values():
        with suppress(CannotBe):
            figures.append(read_score(cell, decimal_mark))
    return figures


def share_balanced(rows: Iterable[Row]) -> float:
    """How many add up to zero, of the rows that have scores."""
    sums = [sum(figures) for figures in map(figures_in, rows) if sum(map(bool, figures)) > 1]
    return sums.count(0) / len(sums) if sums else 0


def _digits(text: str, decimal_mark: str | None) -> str:
    readings = {}
    for mark, point, comma in (("point", ".", ","), ("comma", ",", ".")):
        whole = rf"[0-9]*|[1-9][0-9]{{0,2}}(\{comma}[0-9]{{3}})+"
        if decimal_mark in (None, mark) and re.fullmatch(rf"({whole})(\{point}[0-9]+)?", text):
            readings[mark] = text.replace(comma, "").replace(point, ".")
    if len(set(readings.values())) > 1:
        raise UnclearCell(about_a_figure(text, readings))
    if not readings:
        raise CannotBe("bad-number", f"{quoted(text)} is not a number with that decimal mark.")
    return readings.popitem()[1]
