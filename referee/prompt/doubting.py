"""An entry that proves a fault. A slip of the finger is likelier than a cheat, so ask first."""

from referee.evening.hand import Hand
from referee.evening.reckoning import reckon
from referee.evening.steps import apply
from referee.game.cards import spoken
from referee.game.findings import Finding
from referee.game.play import Play
from referee.game.words import signed
from referee.judge.sides import side_face_up
from referee.prompt.talk import TakenBack, Talk, choose, confirm
from referee.record.statement import Statement
from referee.record.writer import written_name
from referee.views.hand_text import trick_cells
from referee.views.layout import flowed
from referee.views.tables import plain_columns


def doubt_the_card(talk: Talk, hand: Hand, finding: Finding, typed: int) -> int | None:
    """Returns once the table confirms the card, with the number of an earlier trick if that was wrong.

    Of the `typed` cards that were just entered, it asks about the one that a charge would rest on.
    """
    play, trick = hand.play, len(hand.play.tricks)
    turn = play.turns[(finding.proved_at or 1) - 1]
    turn = next((t for t in play.turns[-typed:] if finding.players == (hand.deal.seats[t.seat],)), turn)
    earlier = finding.trick if finding.trick != trick else None
    lines = ["This does not fit what was entered before."]
    if earlier:
        lines = ["This does not fit an earlier trick as it was typed. If that is the slip, type fix."]
    lines += [flowed(f"Trick {n}", trick_cells(play, n - 1)) for n in (earlier, trick) if n]
    lines.append(f"Did {play.names[turn.seat]} play {spoken(turn.card)}?")
    answer = choose(talk, "\n".join(lines), ("yes", "no", "fix") if earlier else ("yes", "no"))
    if answer == "no":
        raise TakenBack("Type the right card.")
    return earlier if answer == "fix" else None


def doubt_the_line(talk: Talk) -> None:
    if not confirm(talk, "As typed, this shows a broken rule. Is it typed right?", unasked=True):
        raise TakenBack


def accusation(hand: Hand, finding: Finding, is_current: bool) -> str:
    """The finding, and what the table can do about it."""
    fix = "" if is_current else f"fix {hand.number} "
    check, where = "Check that against the cards", ""
    if finding.trick:
        check, where = f"Turn trick {finding.trick} over to check", f"trick {finding.trick}"
    rows = [[f"{fix or 'fix '}{where}", "it was typed wrong"]]
    if finding.code == "false-claim" and is_current:
        rows.append(["the next card", "withdraws the claim, and play goes on"])
    if len(finding.players) == 1:
        name = hand.deal.seating.names[finding.players[0]]
        command = f"{fix}misplay {written_name(name.lower())}"
        rows.append([command, _cost(hand, name)])
        if hand.rules.penalty != "redeal":
            rows.append([f"{command} schneider", "the same, doubled (no-trick: tripled)"])
    else:
        rows.append([f"{fix}misplay NAME", "once the cards show who: that player takes the penalty"])
    rows += [
        [f"{fix}misdeal", "throw the hand in: nobody pays"],
        [f"{fix}stand", "let it go: the cards count as played"],
    ]
    return f"As entered: {finding.message}\n{check}; then the table decides:\n{plain_columns(rows, '  ')}"


def _cost(hand: Hand, name: str) -> str:
    if hand.rules.penalty == "redeal":
        return "the hand is thrown in"
    if hand.rules.penalty == "forfeit" and not _sides_are_public(hand.play):
        return f"the hand ends: {name} alone pays the penalty"
    ruled = apply(hand._replace(has_deal_line=True), Statement("misplay", (name,)), hand.lines[-1])
    scores = sorted(zip(reckon(ruled).scores or (), hand.play.names, strict=False), key=lambda pair: pair[0])
    return "the hand ends: " + ", ".join(f"{who} {signed(points)}" for points, who in scores if points)


def _sides_are_public(play: Play) -> bool:
    return not play.partner_cards or play.finished or bool(play.scored_side or side_face_up(play))
