"""referee score"""

from pathlib import Path
from typing import Annotated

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
from referee.evening.replay import read_sheet, rules_beside
from referee.evening.sheet import Sheet
from referee.record.lines import read_lines
from referee.views import sheet_text
from referee.views.as_json import sheet_json, totals_json
from referee.views.tables import aligned


def score(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="An evening's record.")],
    rules: RulesName = None,
    settings: Settings = None,
    form: InFormat = Format.table,
    output: common.Output = None,
    as_json: AsJson = False,
) -> None:
    """Print the score sheet and who pays whom. With --rules or --set, it is a what-if."""
    is_what_if = rules is not None or bool(settings)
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
            sheet_text.settlement(sheet),
        )
    finish(sheet.findings)


def _under_other_rules(file: Path, real: Sheet, name: str | None, pairs: list[str] | None) -> Sheet:
    from referee.evening.what_if import what_if

    rules = None if name is None else common.chosen_rules(name, pairs)
    return what_if(read_lines(file), rules_beside(file.parent), real, rules, common.read_settings(pairs))
