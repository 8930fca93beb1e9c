"""The options that `season`, `report` and `paid` share."""

import sys
from collections.abc import Iterable
from contextlib import closing
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from referee.cli.common import with_progress
from referee.cli.streams import at_a_terminal
from referee.game.errors import CannotBe
from referee.game.words import quoted

if TYPE_CHECKING:
    from referee.club.options import Options
    from referee.club.season import Season


class RankBy(StrEnum):
    total = "total"
    average = "average"


class ZeroMeans(StrEnum):
    played = "played"
    absent = "absent"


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
Rank = Annotated[RankBy | None, typer.Option("--rank", help="What ranks the players. Unless given: total.")]
Best = Annotated[
    str | None, typer.Option("--best", metavar="N", help="Only each one's N best evenings count.")
]
MinEvenings = Annotated[
    str | None, typer.Option("--min-evenings", metavar="N", help="Those who played fewer have no rank.")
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
Rows = Annotated[RowKind | None, typer.Option("--rows", help="What an old sheet's rows are.")]
Zeros = Annotated[ZeroMeans | None, typer.Option("--zeros", help="What a 0 in an old sheet means.")]
Players = Annotated[
    str | None,
    typer.Option("--players", metavar='"A B C"', help="Which of an old sheet's columns are players."),
]
Tabs = Annotated[
    list[str] | None,
    typer.Option("--tab", metavar="NAME", help="A workbook's tab that counts. May be repeated."),
]


def club_options(context: typer.Context, paths: Iterable[Path]) -> "Options":
    """Those of the command that is running, over those of the club's `season.yaml`.

    They are taken by their names on the command line, so a command need only declare them.
    """
    from referee.club.doubts import Setting
    from referee.club.options import OPTIONS, settings_of
    from referee.club.season_file import options_for

    given = {own.opts[0].removeprefix("--"): context.params[own.name or ""] for own in context.command.params}
    same = [Setting("same", _pair(text)) for text in given.pop("same") or ()]
    others = {option: given[option] for option in OPTIONS if option in given and option != "output"}
    return options_for(list(paths), [*settings_of(others), *same])


def _pair(text: str) -> tuple[str, str]:
    old, _, new = text.partition("=")
    if not (old.strip() and new.strip()):
        raise CannotBe("bad-call", f"--same takes two spellings, like Bob=Bo, not {quoted(text)}.")
    return old.strip(), new.strip()


def read_season(paths: list[Path], options: "Options", may_ask: bool, carries_over: bool = False) -> "Season":
    from referee.club.season import Season
    from referee.club.sources import sources_in

    def read(options: "Options") -> Season:
        season = Season.under(options)
        season.carries_over |= carries_over
        with closing(with_progress(sources_in(paths), "Reading")) as sources:  # or its bar hides a question
            return season.read(sources)

    if not (may_ask and at_a_terminal() and sys.stdout.isatty()):
        return read(options)
    from referee.prompt.club import read_with_questions

    return read_with_questions(read, options)
