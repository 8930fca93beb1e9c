"""Scores and dates as spreadsheets spell them. What could be read two ways is never guessed."""

import re
import warnings
from contextlib import suppress
from datetime import date, datetime
from decimal import Decimal
from functools import lru_cache

from referee.club.grids import Cell
from referee.game import limits
from referee.game.errors import CannotBe
from referee.game.words import folded, quoted
from referee.record.amounts import read_date

DAY_FIRST, MONTH_FIRST = "day-first", "month-first"
_NUMBER = re.compile(r"([+-]?) ?([0-9]+(?:[.,][0-9]+)*|[.,][0-9]+)(e[+-][0-9]{2})?")


def is_number(cell: Cell) -> bool:
    return isinstance(cell, Decimal) or (isinstance(cell, str) and bool(_NUMBER.fullmatch(_plain(cell))))


def _plain(text: str) -> str:
    text = folded(text).removeprefix("'")
    return re.sub(r"^\((.*)\)$|^(.+)-$", r"-\1\2", text)  # as bookkeepers write a loss


def read_score(cell: Cell, decimal_mark: str | None) -> Decimal:
    match = _NUMBER.fullmatch(_plain(cell)) if isinstance(cell, str) else None
    score = Decimal(match[1] + _digits(match[2], decimal_mark) + (match[3] or "")) if match else cell
    if not isinstance(score, Decimal) or not score.is_finite():
        message = (
            f"{quoted(str(cell))} is not a score. Write a number, or leave it empty for one who was absent."
        )
        raise CannotBe("bad-number", message)
    if abs(score) > limits.NUMBER or score != round(score, limits.DECIMAL_PLACES):
        limit = f"{limits.NUMBER:,}, with at most {limits.DECIMAL_PLACES} decimals"
        raise CannotBe("limit", f"{quoted(str(cell))} is past the limit for a score, which is {limit}.")
    return score


def _digits(text: str, decimal_mark: str | None) -> str:
    readings = set()
    for mark, point, comma in (("point", ".", ","), ("comma", ",", ".")):
        whole = rf"[0-9]*|[1-9][0-9]{{0,2}}(\{comma}[0-9]{{3}})+"
        if decimal_mark in (None, mark) and re.fullmatch(rf"({whole})(\{point}[0-9]+)?", text):
            readings.add(text.replace(comma, "").replace(point, "."))
    if len(readings) > 1:
        advice = "Give --decimal point or --decimal comma."
        raise CannotBe("ambiguous-number", f"{quoted(text)} could have decimals or thousands. {advice}")
    if not readings:
        raise CannotBe("bad-number", f"{quoted(text)} is not a number with that decimal mark.")
    return readings.pop()


@lru_cache(maxsize=4096)
def date_readings(cell: Cell) -> dict[str, date]:
    """What the cell means if days come first, and if months do, wherever that gives a date."""
    if isinstance(cell, date):
        return {DAY_FIRST: cell, MONTH_FIRST: cell}
    text = re.sub("[年月]", "-", folded(str(cell))).removesuffix("日").removeprefix("'")
    if len(text) > 40 or re.fullmatch(r"[+-]?(?![0-9]{8}$)[0-9]*[.,]?[0-9]*", text):
        return {}
    with suppress(CannotBe):
        return date_readings(read_date(re.split("[ t]", text)[0]))
    if numbers := re.match(r"(?:[a-z]+,? )?([0-9]{1,2})[-/. ]+([0-9]{1,2})[-/. ]+[0-9]", text):
        readings = {DAY_FIRST: _parsed(text, True), MONTH_FIRST: _parsed(text, False)}
        # dateutil swaps day and month when the order asked for gives no date.
        days = {DAY_FIRST: int(numbers[1]), MONTH_FIRST: int(numbers[2])}
        return {order: day for order, day in readings.items() if day and day.day == days[order]}
    day = None if re.match("[0-9]{4}[-/.][0-9]", text) else _parsed(text, False)
    return date_readings(day) if day else {}


def _parsed(text: str, day_first: bool) -> date | None:
    from dateutil.parser import parse

    # dateutil fills in what is missing, so a whole date is one that reads the same from two defaults.
    defaults = (datetime(2001, 1, 1), datetime(2004, 3, 2))
    try:
        with warnings.catch_warnings(action="ignore"):
            days = {parse(text, default=day, dayfirst=day_first, ignoretz=True).date() for day in defaults}
    except (ValueError, ArithmeticError):
        return None
    return days.pop() if len(days) == 1 else None
