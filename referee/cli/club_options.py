"""The options that `season` and `report` share, and reading a season by them."""

import calendar
import re
from datetime import date
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from referee.cli.common import with_progress
from referee.game.errors import CannotBe
from referee.game.words import quoted
from referee.record.amounts import read_amount, read_date

if TYPE_CHECKING:
    from referee.club.season import Season


class DateOrder(StrEnum):
    day_first = "day-first"
    month_first = "month-first"


class DecimalMark(StrEnum):
    point = "point"
    comma = "comma"


Paths = Annotated[
    list[Path], typer.Argument(metavar="PATH...", help="Records, folders, and CSV or xlsx sheets.")
]
During = Annotated[
    str | None, typer.Option("--in", metavar="WHEN", help="Only a year or month: 2026, 2026-12.")
]
Since = Annotated[str | None, typer.Option("--from", metavar="WHEN", help="From this year, month or day on.")]
Until = Annotated[str | None, typer.Option("--to", metavar="WHEN", help="Up to this year, month or day.")]
Same = Annotated[
    list[str] | None,
    typer.Option("--same", metavar="OLD=NEW", help="Two spellings of one person. May be repeated."),
]
Stake = Annotated[
    str | None, typer.Option("--stake", metavar="AMOUNT", help="What a point in an old sheet is worth.")
]
Dates = Annotated[DateOrder | None, typer.Option("--dates", help="How an old sheet means 03/04/2026.")]
Mark = Annotated[DecimalMark | None, typer.Option("--decimal", help="An old sheet's decimal mark.")]


def read_season(
    paths: list[Path],
    when: tuple[str | None, str | None, str | None],
    same: list[str] | None,
    sheets: tuple[str | None, DateOrder | None, DecimalMark | None],
    keep_cards: bool = False,
) -> "Season":
    """`when` is --in, --from and --to; `sheets` is --stake, --dates and --decimal."""
    from referee.club.old_sheets import SheetOptions
    from referee.club.people import People
    from referee.club.season import Season, Span, sources_in

    (during, since, until), (stake, dates, mark) = map(_days, when), sheets
    span = Span(max(during[0], since[0]), min(during[1], until[1]))
    amount, currency = (None, "") if stake is None else read_amount(stake)
    options = SheetOptions(dates, mark, amount, currency)
    season = Season(People(map(_pair, same or ())), options, span, keep_cards)
    for source in with_progress(sources_in(paths), "Reading"):
        season.read(source)
    return season


def _pair(text: str) -> tuple[str, str]:
    old, _, new = text.partition("=")
    if not (old.strip() and new.strip()):
        raise CannotBe("bad-call", f"--same takes two spellings, like Bob=Bo, not {quoted(text)}.")
    return old, new


def _days(text: str | None) -> tuple[date, date]:
    """The first and last day of a year, a month or a day."""
    if text is None:
        return date.min, date.max
    try:
        if re.fullmatch("[0-9]{4}", text):
            return read_date(f"{text}-01-01"), read_date(f"{text}-12-31")
        if re.fullmatch("[0-9]{4}-[0-9]{1,2}", text):
            first = read_date(f"{text}-01")
            return first, first.replace(day=calendar.monthrange(first.year, first.month)[1])
        return read_date(text), read_date(text)
    except CannotBe:
        message = f"{quoted(text)} is not a year, month or day. Write it like 2026, 2026-12 or 2026-12-25."
        raise CannotBe("bad-date", message) from None
