"""referee season"""

from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from referee.cli import club_options as club
from referee.cli.common import AsJson, Format, InFormat, Output, export, finish, say, say_json
from referee.game.errors import CannotBe
from referee.views.tables import Table, aligned

if TYPE_CHECKING:
    from referee.club.accounts import Books
    from referee.club.season import Season


class Period(StrEnum):
    month = "month"
    year = "year"


def season(
    paths: club.Paths,
    by: Annotated[Period | None, typer.Option(help="Standings and payments for each month or year.")] = None,
    owed: Annotated[bool, typer.Option("--owed", help="Each account, with what is carried over.")] = False,
    why: Annotated[str | None, typer.Option(metavar="NAME", help="One account, line by line.")] = None,
    during: club.During = None,
    since: club.Since = None,
    until: club.Until = None,
    same: club.Same = None,
    stake: club.Stake = None,
    dates: club.Dates = None,
    mark: club.Mark = None,
    rows: club.Rows = None,
    players: club.Players = None,
    tabs: club.Tabs = None,
    form: InFormat = Format.table,
    output: Output = None,
    as_json: AsJson = False,
) -> None:
    """Standings and accounts over many evenings, from records and old score sheets."""
    from referee.club.accounts import books_by_period, books_of
    from referee.club.sheets.options import sheet_options
    from referee.views.season.as_json import season_json
    from referee.views.season.readings import reading_lines
    from referee.views.season.text import export_table, note_lines, payments_or_why_not

    read = club.season_to_read(
        (during, since, until), same, sheet_options(stake, dates, mark, rows, players, tabs)
    )
    read.carries_over = owed or bool(why)
    club.read_into(read, paths)
    notes = "\n".join(reading_lines(read)), "\n".join(note_lines(read.notes))
    if as_json:
        say_json(season_json(read, by, why and read.person(why)))
        finish(read.notes)
    periods = {} if why else (books_by_period(read, by) if by else None) or {"": books_of(read)}
    if why:
        export(_statement(read, read.person(why)), form, output)
    elif output or form != Format.table:
        export(export_table({period: books.standings for period, books in periods.items()}), form, output)
    else:
        say(*(part for period, books in periods.items() for part in _paragraphs(period, books, read)))
        if read.payments and "" not in periods:
            say("\n" + "\n".join(["Owed now:", *payments_or_why_not(read, books_of(read))]))
    if any(notes):
        say("\n" * (form == Format.table) + "\n\n".join(filter(None, notes)), aside=form != Format.table)
    finish(read.notes)


def _paragraphs(period: str, books: "Books", season: "Season") -> list[str]:
    from referee.views.season import text

    tables = [text.standings_table(books.standings), text.roles_table(books.standings)]
    tables += [text.accounts_table(books, bool(period) or season.span.has_an_end)] * season.carries_over
    payments = [] if period and season.payments else text.payments_or_why_not(season, books)
    return [
        ": ".join(filter(None, [period, text.season_title(books.nights)])),
        *(aligned(table) for table in tables if table.rows),
        "\n".join(payments) * bool(books.nights or season.carries_over),
    ]


def _statement(season: "Season", name: str) -> Table:
    from referee.club.accounts import books_of, items_of
    from referee.views.season.text import statement, why_no_money

    if (books := books_of(season)).accounts is None:
        raise CannotBe("no-money", why_no_money(books))
    rows = [row for _, row in statement(name, items_of(season), books.currency)]
    return Table(["Date", name, "Amount", "Then"], rows, (0, 1, 3))
