"""The days that a season covers, and its months and years."""

import calendar
import re
from datetime import date
from typing import NamedTuple

from referee.game.amounts import read_date
from referee.game.errors import CannotBe
from referee.game.words import quoted


class Span(NamedTuple):
    first: date = date.min
    last: date = date.max

    @property
    def has_an_end(self) -> bool:
        return self.last < date.max

    def has(self, day: date | None) -> bool:
        return self.first <= day <= self.last if day else self == Span()


def read_span(text: str) -> Span:
    """A year, a month or a day."""
    try:
        if re.fullmatch("[0-9]{4}", text):
            return Span(read_date(f"{text}-01-01"), read_date(f"{text}-12-31"))
        if re.fullmatch("[0-9]{4}-[0-9]{1,2}", text):
            first = read_date(f"{text}-01")
            return Span(first, first.replace(day=calendar.monthrange(first.year, first.month)[1]))
        return Span(read_date(text), read_date(text))
    except CannotBe:
        message = f"{quoted(text)} is not a year, month or day. Write it like 2026, 2026-12 or 2026-12-25."
        raise CannotBe("bad-date", message) from None


def period_of(day: date | None, period: str) -> str:
    """`period` is month or year, and the answer is like 2026-12 or 2026."""
    return day.isoformat()[: 7 if period == "month" else 4] if day else "no date"
