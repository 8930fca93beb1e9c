"""referee report"""

import os
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from referee.cli import club_options as club
from referee.cli.common import event_at, finish, on_screen, room_around, say
from referee.club.bills import billed, room_bill
from referee.evening.sheet import Sheet
from referee.event.any_record import read_sheet
from referee.files import write_text
from referee.game.errors import CannotBe, FileError
from referee.views.sheet_text import finding_lines

if TYPE_CHECKING:
    from referee.club.options import Options
    from referee.event.room import Room


def report(
    context: typer.Context,
    paths: club.Paths,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE.html", help="The page to write. A folder needs none."),
    ] = None,
    rank: club.Rank = None,
    best: club.Best = None,
    min_evenings: club.MinEvenings = None,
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
) -> None:
    """Write a page to share or print, for one evening, an event or a season."""
    from referee.views.evening_page import evening_page
    from referee.views.event import text as event_text
    from referee.views.event.page import event_page
    from referee.views.season.page import season_page
    from referee.views.season.readings import remark_paragraphs

    options = club.club_options(context, paths)
    room = None if paths[1:] else event_at(paths[0])
    output = _page_to_write(output, paths, room, options)
    if room:
        page, findings = event_page(room, room_bill(room, options.given)), event_text.finding_lines(room)
        remarks, is_sound = ["\n".join(findings)], not findings
    elif sheet := _one_evening(paths, options):
        page = evening_page(billed(sheet, paths[0], room_around(paths[0]), options.given))
        remarks, is_sound = ["\n".join(finding_lines(sheet, str(paths[0])))], not sheet.findings
    else:
        season = club.read_season(paths, options, may_ask=True)
        page, remarks, is_sound = season_page(season), remark_paragraphs(season), not season.notes
    write_text(output, page)
    say(*map(on_screen, remarks), f"Wrote {output}.")
    finish(not is_sound)


def _page_to_write(named: Path | None, paths: list[Path], room: "Room | None", options: "Options") -> Path:
    if named:
        output = named
    elif room:
        output = room.folder / "event.html"
    elif os.path.isdir(paths[0]) and options.file:
        output = options.file.with_name("season.html")
        output = next((output.parent / name for name in options.words("output")), output)
    else:
        raise CannotBe("bad-call", "Name the page to write, like: -o evening.html")
    if os.path.isfile(output) and output.suffix.lower() not in (".html", ".htm"):
        raise FileError(
            f"{output} is there already and is not a page, so it was left alone. Name an .html file."
        )
    return output


def _one_evening(paths: list[Path], options: "Options") -> Sheet | None:
    """Unless the dates leave it out, or two of its columns are one person: only a season can show that."""
    from referee.club.options import WHEN
    from referee.club.people import People
    from referee.club.sources import source_of

    if paths[1:] or os.path.isdir(paths[0]) or source_of(paths[0]).kind != "record":
        return None
    sheet = read_sheet(paths[0], keep_cards=True)
    names, day = tuple(map(People(options.same).shown, sheet.names)), sheet.terms.date
    is_wanted = options.without_kept(*WHEN).span.has(date.fromisoformat(day) if day else None)
    return sheet.renamed(names) if is_wanted and len(set(names)) == len(names) else None
