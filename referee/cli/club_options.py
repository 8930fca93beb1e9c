"""The options that `season`, `report` and `paid` share."""

import calendar
import re
from datetime import date
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from referee.cli.common import with_progress
from referee.game.amounts import read_date
from referee.game.errors import CannotBe
from referee.game.words import quoted

if TYPE_CHECKING:
    from referee.club.season import Season
    from referee.club.sheets.options import SheetOptions


class DateOrder(StrEnum):
    day_first = "day-first"
    month_first = "month-first"
    year_first = "year-first"


class RowKind(StrEnum):
    evenings = "evenings"
    hands = "hands"
    running = "running"


class DecimalMark(StrEnum):
    point = "point"
    comma = "comma"


Paths = Annotated[list[Path], typer.Argument(metavar="PATH...", help="Records, folders, and score sheets.")]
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
Rows = Annotated[RowKind | None, typer.Option("--rows", help="What an old sheet's rows are.")]
Players = Annotated[
    str | None,
    typer.Option("--players", metavar='"A B C"', help="Which of an old sheet's columns are players."),
]
Tabs = Annotated[
    list[str] | None,
    typer.Option("--tab", metavar="NAME", help="A workbook's tab that counts. May be repeated."),
]


def season_to_read(
    when: tuple[str | None, str | None, str | None], same: list[str] | None, options: "SheetOptions"
) -> "Season":
    """`when` is --in, --from and --to."""
    from referee.club.people import People
    from referee.club.season import Season, Span

    during, since, until = map(_days, when)
    span = Span(max(during[0], since[0]), min(during[1], until[1]))
    return Season(People(map(_pair, same or ())), options, span)


def read_into(season: "Season", paths: list[Path]) -> "Season":
    from referee.club.sources import sources_in

    return season.read(with_progress(sources_in(paths), "Reading"))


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
