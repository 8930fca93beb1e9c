"""referee season"""

from enum import StrEnum
from typing import Annotated

import typer

from referee.cli.club_options import Dates, During, Mark, Paths, Same, Since, Stake, Until, read_season
from referee.cli.common import AsJson, Format, InFormat, finish, formatted, say, say_json
from referee.views.tables import aligned


class Period(StrEnum):
    month = "month"
    year = "year"


def season(
    paths: Paths,
    by: Annotated[Period | None, typer.Option(help="Standings and payments for each month or year.")] = None,
    during: During = None,
    since: Since = None,
    until: Until = None,
    same: Same = None,
    stake: Stake = None,
    dates: Dates = None,
    mark: Mark = None,
    form: InFormat = Format.table,
    as_json: AsJson = False,
) -> None:
    """Standings over many evenings, from records and old score sheets."""
    from referee.club.season import by_period
    from referee.club.standings import standings_of
    from referee.views import season_text as text
    from referee.views.season_json import season_json

    books = read_season(paths, (during, since, until), same, (stake, dates, mark))
    nights = (by_period(books.nights, by) if by else None) or {"": books.nights}
    periods = {} if as_json else {period: standings_of(own) for period, own in nights.items()}
    notes = "\n".join(text.note_lines(books.notes))
    if as_json:
        say_json(season_json(books, by))
    elif form != Format.table:
        say(formatted(text.export_table(periods), form))
        say(notes, aside=True)
    else:
        paragraphs = []
        for period, table in periods.items():
            roles = text.roles_table(table)
            paragraphs.append(": ".join(filter(None, [period, text.season_title(nights[period])])))
            if table.players:
                paragraphs += [aligned(text.standings_table(table)), aligned(roles) if roles.rows else ""]
                paragraphs.append("\n".join(text.who_pays_whom(table)))
        say(*paragraphs, notes)
    finish(books.notes)
