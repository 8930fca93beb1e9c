"""A fault that the table has confirmed, and the rulings that it can choose from."""

from referee.game.words import spaced
from referee.record.writer import written_name
from referee.table.events import Accused
from referee.views.tables import plain_columns


def accusation(accused: Accused) -> str:
    finding = accused.finding
    fix = "" if accused.is_current else f"fix {finding.hand}"
    check, where = "Check that against the cards", ""
    if finding.trick:
        check, where = f"Turn trick {finding.trick} over to check", f"trick {finding.trick}"
    rows = [[spaced(fix or "fix", where), "it was typed wrong"]]
    if finding.code == "false-claim" and accused.is_current:
        rows.append(["the next card", "withdraws the claim, and play goes on"])
    if accused.name:
        command = spaced(fix, "misplay", written_name(accused.name.lower()))
        rows.append([command, accused.cost])
        if accused.rules.penalty != "redeal":
            rows.append([f"{command} schneider", "the same, doubled (or more, with no-trick)"])
    else:
        rows.append([spaced(fix, "misplay NAME"), "once the cards show who: that player takes the penalty"])
    rows += [
        [spaced(fix, "misdeal"), "throw the hand in: nobody pays"],
        [spaced(fix, "stand"), "let it go: the cards count as played"],
    ]
    hand = "" if accused.is_current else f" in hand {finding.hand}"
    return (
        f"As entered{hand}: {finding.message}\n{check}; then the table decides:\n{plain_columns(rows, '  ')}"
    )
