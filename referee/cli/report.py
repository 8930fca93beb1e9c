"""referee report"""

import os
from pathlib import Path
from typing import Annotated

import typer

from referee.cli.club_options import Dates, During, Mark, Paths, Same, Since, Stake, Until, read_season
from referee.cli.common import finish, say
from referee.evening.replay import read_sheet
from referee.files import write_text
from referee.game.errors import FileError
from referee.views.sheet_text import finding_lines


def report(
    paths: Paths,
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE.html", help="The page to write.")],
    during: During = None,
    since: Since = None,
    until: Until = None,
    same: Same = None,
    stake: Stake = None,
    dates: Dates = None,
    mark: Mark = None,
) -> None:
    """Write a page to share, for one evening or a season."""
    from referee.club.season import is_old_sheet
    from referee.views.page import evening_page, season_page
    from referee.views.season_text import note_lines

    if os.path.isfile(output) and output.suffix.lower() not in (".html", ".htm"):
        raise FileError(
            f"{output} is there already and is not a page, so it was left alone. Name an .html file."
        )
    if paths[1:] or os.path.isdir(paths[0]) or is_old_sheet(paths[0]):
        season = read_season(paths, (during, since, until), same, (stake, dates, mark), keep_cards=True)
        page, findings = season_page(season), note_lines(season.notes)
    else:
        sheet = read_sheet(paths[0], keep_cards=True)
        page, findings = evening_page(sheet), finding_lines(sheet, str(paths[0]))
    write_text(output, page)
    say("\n".join(findings), f"Wrote {output}.")
    finish(findings)
