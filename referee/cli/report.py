"""referee report"""

import os
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from referee.cli import club_options as club
from referee.cli.common import event_at, finish, room_around, say
from referee.club.bills import billed, room_bill
from referee.evening.sheet import Sheet
from referee.event.folder import read_sheet
from referee.files import write_text
from referee.game.errors import CannotBe, FileError
from referee.views.sheet_text import finding_lines

if TYPE_CHECKING:
    from referee.club.season import Season


def report(
    paths: club.Paths,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE.html", help="The page to write. An event needs none."),
    ] = None,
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
) -> None:
    """Write a page to share or print, for one evening, an event or a season."""
    from referee.club.sheets.options import sheet_options
    from referee.views.evening_page import evening_page
    from referee.views.event import text as event_text
    from referee.views.event.page import event_page
    from referee.views.season.page import season_page
    from referee.views.season.readings import reading_lines
    from referee.views.season.text import note_lines

    room = None if paths[1:] else event_at(paths[0])
    if not (output := output or (room.folder / "event.html" if room else None)):
        raise CannotBe("bad-call", "Name the page to write, like: -o evening.html")
    if os.path.isfile(output) and output.suffix.lower() not in (".html", ".htm"):
        raise FileError(
            f"{output} is there already and is not a page, so it was left alone. Name an .html file."
        )
    options = sheet_options(stake, dates, mark, rows, players, tabs)
    season = club.season_to_read((during, since, until), same, options)
    season_for_bills = club.season_to_read((None, None, None), same, options)
    if room:
        page, findings = event_page(room, room_bill(room, season_for_bills)), event_text.finding_lines(room)
    elif sheet := _one_evening(paths, season):
        page = evening_page(billed(sheet, paths[0], room_around(paths[0]), season_for_bills))
        findings = finding_lines(sheet, str(paths[0]))
    else:
        page, findings = season_page(club.read_into(season, paths)), note_lines(season.notes)
    write_text(output, page)
    say("\n".join(reading_lines(season)), "\n".join(findings), f"Wrote {output}.")
    finish(findings)


def _one_evening(paths: list[Path], season: "Season") -> Sheet | None:
    """Unless the dates leave it out, or two of its columns are one person: only a season can show that."""
    from referee.club.sources import source_of

    if paths[1:] or os.path.isdir(paths[0]) or source_of(paths[0]).kind != "record":
        return None
    sheet = read_sheet(paths[0], keep_cards=True)
    names, day = tuple(map(season.people.shown, sheet.names)), sheet.terms.date
    is_wanted = season.span.has(date.fromisoformat(day) if day else None)
    return sheet.renamed(names) if is_wanted and len(set(names)) == len(names) else None
