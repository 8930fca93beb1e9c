"""A fault that the table has confirmed, and the rulings that it can choose from."""

from referee.game.words import signed
from referee.record.writer import written_name
from referee.table.replies import Accused, Cost
from referee.views.tables import plain_columns


def accusation(accused: Accused) -> str:
    finding = accused.finding
    fix = "" if accused.is_current else f"fix {finding.hand} "
    check, where = "Check that against the cards", ""
    if finding.trick:
        check, where = f"Turn trick {finding.trick} over to check", f"trick {finding.trick}"
    rows = [[f"{fix or 'fix '}{where}", "it was typed wrong"]]
    if finding.code == "false-claim" and accused.is_current:
        rows.append(["the next card", "withdraws the claim, and play goes on"])
    if accused.name:
        command = f"{fix}misplay {written_name(accused.name.lower())}"
        rows.append([command, cost_text(accused)])
        if accused.rules.penalty != "redeal":
            rows.append([f"{command} schneider", "the same, doubled (no-trick: tripled)"])
    else:
        rows.append([f"{fix}misplay NAME", "once the cards show who: that player takes the penalty"])
    rows += [
        [f"{fix}misdeal", "throw the hand in: nobody pays"],
        [f"{fix}stand", "let it go: the cards count as played"],
    ]
    hand = "" if accused.is_current else f" in hand {finding.hand}"
    return (
        f"As entered{hand}: {finding.message}\n{check}; then the table decides:\n{plain_columns(rows, '  ')}"
    )


def cost_text(accused: Accused) -> str:
    if accused.rules.penalty == "redeal":
        return "the hand is thrown in"
    if accused.cost is None:
        return f"the hand ends: {accused.name} alone pays the penalty"
    return f"the hand ends: {points_text(accused.cost)}"


def points_text(cost: Cost) -> str:
    scores = sorted(cost, key=lambda pair: pair[1])
    return ", ".join(f"{who} {signed(points)}" for who, points in scores if points) or "it is dealt again"
