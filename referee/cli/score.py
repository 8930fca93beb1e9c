"""referee score"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from referee.cli import common
from referee.cli.common import (
    AsJson,
    Format,
    InFormat,
    RulesName,
    Settings,
    finish,
    say,
    say_json,
    screen_width,
)
from referee.club.bills import billed
from referee.evening.replay import rules_beside
from referee.evening.sheet import Sheet
from referee.event.any_record import read_sheet, terms_for
from referee.game.errors import CannotBe
from referee.game.words import present
from referee.record.lines import read_lines
from referee.views import sheet_text
from referee.views.as_json import sheet_json, totals_json
from referee.views.tables import aligned

if TYPE_CHECKING:
    from referee.event.room import Room


def score(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="An evening's record, or an event's folder.")],
    rules: RulesName = None,
    settings: Settings = None,
    form: InFormat = Format.table,
    output: common.Output = None,
    as_json: AsJson = False,
) -> None:
    """Print the score sheet and who pays whom. With --rules or --set, it is a what-if."""
    is_what_if = rules is not None or bool(settings)
    if room := common.event_at(file):
        if is_what_if:
            raise CannotBe("bad-call", "A what-if is for one record. A paper card cannot be scored anew.")
        _score_event(room, form, output, as_json)
    with common.progress("Scoring"):
        real = read_sheet(file, keep_cards=is_what_if)
        sheet = _under_other_rules(file, real, rules, settings) if is_what_if else real
    findings = "\n".join(sheet_text.finding_lines(sheet, str(file)))
    if as_json:
        say_json(sheet_json(sheet, str(file)) | ({"real_totals": totals_json(real)} if is_what_if else {}))
    elif output or form != Format.table:
        common.export(sheet_text.export_table(sheet), form, output)
        say(findings, aside=True)
    else:
        beside = aligned(sheet_text.what_if_table(real, sheet)) if is_what_if else ""
        warning = "This is a what-if. The record is unchanged." if is_what_if else ""
        say(
            sheet_text.fitted_sheet(sheet, screen_width()),
            findings,
            warning,
            beside,
            sheet_text.settlement(sheet if is_what_if else billed(sheet, file, common.room_around(file))),
        )
    finish(sheet.findings)


def _score_event(room: "Room", form: Format, output: Path | None, as_json: bool) -> None:
    from referee.views.event import text
    from referee.views.event.as_json import event_json
    from referee.views.event.standings_text import standings_export, standings_text
    from referee.views.event.warnings import warnings

    if as_json:
        say_json(event_json(room))
    elif output or form != Format.table:
        common.export(standings_export(room), form, output)
        notes = [*present(room.out and text.still_out(room)), *warnings(room), *text.finding_lines(room)]
        say("\n".join(notes), aside=True)
    else:
        say(
            f"{text.title(room)}: {text.about(room)}",
            standings_text(room, screen_width()),
            text.still_out(room),
        )
    finish(room.faults)


def _under_other_rules(file: Path, real: Sheet, name: str | None, pairs: list[str] | None) -> Sheet:
    from referee.evening.what_if import what_if

    rules = None if name is None else common.chosen_rules(name, pairs)
    return what_if(
        read_lines(file), rules_beside(file.parent), real, rules, common.read_settings(pairs), terms_for(file)
    )
