"""referee check"""

from pathlib import Path
from typing import Annotated

import typer

from referee.cli.common import AsJson, event_at, finish, say, say_json, with_progress
from referee.event.any_record import read_sheet
from referee.game.errors import FileError
from referee.game.words import counted
from referee.views.as_json import findings_json
from referee.views.sheet_text import finding_lines


def check(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Records, or an event's folder.")],
    as_json: AsJson = False,
) -> None:
    """List every illegal play, and every line that cannot be so."""
    findings, lines, hands, unread = [], [], 0, []
    for file in with_progress(files, "Checking"):
        try:
            if room := event_at(file):
                from referee.views.event import as_json as event_json
                from referee.views.event import text

                findings += event_json.faults_json(room)
                lines += text.finding_lines(room)
                hands += sum(result.hands for result in room.results)
                continue
            sheet = read_sheet(file)
        except FileError as error:
            unread.append(str(error))
            continue
        findings += findings_json(sheet, str(file))
        lines += finding_lines(sheet, str(file))
        hands += len(sheet.hands)
    if as_json and len(unread) < len(files):
        say_json({"findings": findings})
    elif lines or not unread:
        say("\n".join(lines) or f"No findings in {counted(hands, 'hand')}.")
    if unread:
        raise FileError("\n".join(unread))
    finish(findings)
