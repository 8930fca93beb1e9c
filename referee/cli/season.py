"""referee season"""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from referee.cli import club_options as club
from referee.cli.common import (
    AsJson,
    Format,
    InFormatUnlessKept,
    Output,
    export,
    finish,
    on_screen,
    say,
    say_json,
    screen_width,
)
from referee.game.errors import CannotBe
from referee.game.words import present
from referee.views.tables import Table, aligned

if TYPE_CHECKING:
    from referee.club.accounts import Books
    from referee.club.season import Season


class Period(StrEnum):
    month = "month"
    year = "year"
    all = "all"


def season(
    context: typer.Context,
    paths: club.Paths,
    rank: club.Rank = None,
    best: club.Best = None,
    min_evenings: club.MinEvenings = None,
    by: Annotated[Period | None, typer.Option(help="Standings and payments for each month or year.")] = None,
    owed: Annotated[bool | None, typer.Option(help="Each account, with what is carried over.")] = None,
    why: Annotated[str | None, typer.Option(metavar="NAME", help="One account, line by line.")] = None,
    during: club.During = None,
    since: club.Since = None,
    until: club.Until = None,
    same: club.Same = None,
    stake: club.Stake = None,
    dates: club.Dates = None,
    mark: club.Mark = None,
    rows: club.Rows = None,
    zeros: club.Zeros = None,
    players: club.Players = None,
    tabs: club.Tabs = None,
    form: InFormatUnlessKept = None,
    output: Output = None,
    as_json: AsJson = False,
) -> None:
    """Standings and accounts over many evenings, from records and old score sheets.

    A season.yaml in the club's folder can hold these options, so that they need no typing.
    """
    from referee.views.season.as_json import season_json
    from referee.views.season.readings import remark_paragraphs

    options = club.club_options(context, paths)
    if output:  # its ending says more than the file's option does
        options = options.without_kept("format")
    period, form = options.period, Format(options.word("format") or Format.table)
    read = club.read_season(paths, options, not as_json, carries_over=bool(why))
    if as_json:
        say_json(season_json(read, period, why and read.person_typed(why)))
        finish(read.notes)
    if why:
        export(_statement(read, read.person_typed(why)), form, output)
    else:
        _standings(read, period, form, output)
    if remarks := remark_paragraphs(read):
        say("\n" * (form == Format.table) + on_screen("\n\n".join(remarks)), aside=form != Format.table)
    finish(read.notes)


def _standings(season: "Season", period: str | None, form: Format, output: Path | None) -> None:
    from referee.club.accounts import books_by_period, books_of
    from referee.views.season.standings_text import export_table
    from referee.views.season.text import payments_or_why_not

    periods = (period and books_by_period(season, period)) or {"": books_of(season)}
    if output or form != Format.table:
        export(export_table({name: books.standings for name, books in periods.items()}), form, output)
        return
    say(*(on_screen(part) for name, books in periods.items() for part in _paragraphs(name, books, season)))
    if season.payments and "" not in periods:
        say("\n" + "\n".join(["Owed now:", *payments_or_why_not(season, books_of(season))]))


def _paragraphs(period: str, books: "Books", season: "Season") -> list[str]:
    from referee.views.season import standings_text, text

    standings, is_past = books.standings, bool(period) or season.span.has_an_end
    title = ": ".join(present(period, text.season_title(books.nights)))
    tables = [standings_text.roles_table(standings)]
    if season.carries_over:
        tables.append(text.accounts_table(books, is_past))
    has_payments = (books.nights or season.carries_over) and not (period and season.payments)
    return present(
        "\n".join(present(title, standings.players and standings_text.ranking_text(standings.ranking))),
        standings.players and aligned(standings_text.standings_table(standings), screen_width()),
        "\n".join(standings_text.counting_lines(standings)),
        *(aligned(table, screen_width()) for table in tables if table.rows),
        has_payments and "\n".join(text.payments_or_why_not(season, books)),
    )


def _statement(season: "Season", name: str) -> Table:
    from referee.club.accounts import books_of, items_of
    from referee.views.season.text import statement, why_no_money

    if (books := books_of(season)).accounts is None:
        raise CannotBe("no-money", why_no_money(season, books))
    rows = [row for _, row in statement(name, items_of(season), books)]
    return Table(["Date", name, "Amount", "Then"], rows, (0, 1, 3))
