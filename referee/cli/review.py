"""referee review"""

from itertools import compress
from pathlib import Path
from typing import Annotated

import typer

from referee.cli.common import AsJson, finish, progress, say, say_json
from referee.event.any_record import read_sheet
from referee.game.errors import CannotBe
from referee.game.words import counted
from referee.views.as_json import findings_json
from referee.views.sheet_text import finding_lines


def review(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="An evening's record.")],
    number: Annotated[int | None, typer.Option("--hand", metavar="N", help="Only this hand.")] = None,
    as_json: AsJson = False,
) -> None:
    """Show hands trick by trick, and in hindsight where each was won or lost."""
    from referee.judge.review import hindsight
    from referee.views.review_json import review_json
    from referee.views.review_text import HINDSIGHT, review_text

    sheet = read_sheet(file, keep_cards=True)
    if number is not None and not 1 <= number <= len(sheet.hands):
        raise CannotBe(
            "no-such-hand", f"There is no hand {number}: {file} has {counted(len(sheet.hands), 'hand')}."
        )
    chosen = [hand for hand in sheet.hands if number in (None, hand.number)]
    over = {r.number: r.hand for r in chosen if r.hand and (r.hand.is_over or r.findings)}
    plays = {number: hand.play for number, hand in over.items() if hand.is_over and not hand.faults}
    with progress("Solving", sum(len(play.turns) for play in plays.values())) as step:
        told = {number: hand.tally.points for number, hand in over.items() if hand.tally}
        best = {number: hindsight(play, step, told.get(number)) for number, play in plays.items()}
    solved = [review_json(number, plays[number], found) for number, found in best.items() if found]
    texts = [
        review_text(r, over[r.number], sheet.names, best.get(r.number))
        if r.number in over
        else f"Hand {r.number} is still being played."
        for r in chosen
    ]

    shown = [number in (None, finding.hand) for finding in sheet.findings]
    findings = list(compress(findings_json(sheet, str(file)), shown))
    if as_json:
        say_json({"hands": solved, "findings": findings})
    else:
        lines = "\n".join(compress(finding_lines(sheet, str(file)), shown))
        say(*texts or ["There are no hands yet."], HINDSIGHT if solved else "", lines)
    finish(findings)
