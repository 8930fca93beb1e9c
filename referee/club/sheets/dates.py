"""Dates as spreadsheets spell them. One that could be read two ways is settled by the others, or refused."""

import re
import warnings
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime, timedelta
from functools import lru_cache

from referee.club.doubts import UnclearCell
from referee.club.sheets.grids import Cell
from referee.club.sheets.questions import about_a_date
from referee.game.amounts import read_date
from referee.game.errors import CannotBe
from referee.game.words import folded, listed, quoted

YEAR_FIRST = "year-first"
ORDERS = "day-first", "month-first", YEAR_FIRST
_SERIALS, _DAY_ZERO = range(20_000, 80_000), date(1899, 12, 30)
_IN_A_NAME = re.compile(
    r"(?<!\d)(\d{4}[-. ]\d\d?[-. ]\d\d?|\d{8}|\d\d?[-. ]\d\d?[-. ](\d\d){1,2}"
    r"|(\d\d?[-. ]*[a-z]{3,9}|[a-z]{3,9}[-. ]*\d\d?(?=\D))[-., ]*\d{4})(?!\d)"
)
_WITHOUT_YEAR = re.compile(r"\d\d?[-/]\d\d?|\d\d?\.\d\d?\.|[a-z]{3,9}[-. ]+\d\d?|\d\d?[-. ]+[a-z]{3,9}")
_MONTHS = re.compile("jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|^[^a-z]*$")


@lru_cache(maxsize=4096)
def readings(cell: Cell) -> dict[str, date]:
    """What the cell means in each order that gives a date."""
    if isinstance(cell, date):
        return dict.fromkeys(ORDERS, cell)
    text = re.sub("[年月]", "-", folded(str(cell))).removesuffix("日").removeprefix("'")
    if len(text) > 40 or re.fullmatch(r"[+-]?(?![0-9]{8}$)[0-9]*[.,]?[0-9]*|[^0-9]*", text):
        return {}
    with suppress(CannotBe):
        return readings(read_date(re.split("[ t]", text)[0]))
    if numbers := re.match(r"(?:[a-z]+,? )?(\d\d?)[-/. ]+(\d\d?)[-/. ]+(\d{4}|\d\d?)(?!\d)", text):
        first, second, last = numbers.groups()
        parts = (last, second, first), (last, first, second), (first, second, last[:3])
        return {order: day for order, part in zip(ORDERS, parts, strict=True) if (day := _date(*part))}
    day = None if re.match("[0-9]{4}[-/.][0-9]", text) else _parsed(text)
    if day and str(day.year) not in text:
        day = _date(f"{day.year % 100:02}", str(day.month), str(day.day))
    return readings(day) if day else {}


def _date(year: str, month: str, day: str) -> date | None:
    latest = date.today().year + 1  # a sheet is of the past
    with suppress(ValueError):
        if len(year) > 1:
            return date(int(year) if year[2:] else latest - (latest - int(year)) % 100, int(month), int(day))
    return None


def _parsed(text: str) -> date | None:
    from dateutil.parser import parse

    # dateutil fills in what is missing, so a whole date is one that reads the same from two defaults.
    defaults = (datetime(2001, 1, 1), datetime(2004, 3, 2))
    try:
        with warnings.catch_warnings(action="ignore"):
            days = {parse(text, default=day, ignoretz=True).date() for day in defaults}
    except (ValueError, ArithmeticError):
        return None
    return days.pop() if len(days) == 1 else None


def from_serial(cell: Cell) -> Cell:
    """In a date's place, a number like 46023 counts days."""
    number = re.fullmatch(r"(\d{5})([.,]\d*)?", str(cell))
    return _DAY_ZERO + timedelta(int(number[1])) if number and int(number[1]) in _SERIALS else cell


def lacks_year(cell: Cell) -> bool:
    return bool(_WITHOUT_YEAR.fullmatch(text := folded(str(cell))) and _MONTHS.search(text))


def date_in(name: str) -> str:
    """The part of a file's or a tab's name that is a date, or nothing."""
    found = (match[0] for match in _IN_A_NAME.finditer(folded(name).replace("_", "-")))
    return next(filter(readings, found), "")


def orders_of(cells: Iterable[Cell]) -> list[str]:
    """Those that fit every date, as 25/12/2026 fits only one."""
    found = list(filter(None, map(readings, set(cells))))
    years = {
        order: {days[order].year for days in found}
        for order in ORDERS
        if all(order in days for days in found)
    }
    # The year is seldom written first in two digits, so that is in doubt only if it takes no more years.
    if any(len(years.get(YEAR_FIRST, ())) > len(own) for own in years.values()):
        del years[YEAR_FIRST]
    return list(years)


def read_day(cell: Cell, orders: list[str]) -> date:
    found = readings(cell)
    fits = [order for order in orders or ORDERS if order in found]
    if not fits:
        how = (
            f" read {listed(orders, 'or')}"
            if found
            else ". Write it like 2026-12-25, or take it out if it is no evening"
        )
        raise CannotBe(
            "bad-date", f"{quoted(str(cell))} is not a date{' with a year' * lacks_year(cell)}{how}."
        )
    if len({found[order] for order in fits}) > 1:
        days = {order: f"It is {found[order].day} {found[order]:%B %Y}" for order in fits}
        raise UnclearCell(about_a_date(str(cell), days))
    return found[fits[0]]
