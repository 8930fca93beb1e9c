"""An entry that proves a fault. A slip of the finger is likelier than a cheat, so ask first."""

from referee.evening.hand import Hand
from referee.evening.reckoning import reckon
from referee.evening.steps import apply
from referee.game.findings import Finding
from referee.judge.sides import side_face_up
from referee.record.statement import Misplay
from referee.table.commands import ChangeTrick, Fix
from referee.table.draft import Draft
from referee.table.face_up import public
from referee.table.questions import Asker, TakenBack
from referee.table.replies import Accused
from referee.table.talk.fixes import ask_trick


def doubt_the_card(asker: Asker, hand: Hand, finding: Finding, typed: int) -> Fix | None:
    """Returns once the table confirms the card, with the correction of an earlier trick if that was wrong.

    Of the `typed` cards that were just entered, it asks about the one that a charge would rest on.
    """
    play = public(hand.play)
    turn = play.turns[(finding.proved_at or 1) - 1]
    turn = next((t for t in play.turns[-typed:] if finding.players == (hand.deal.seats[t.seat],)), turn)
    earlier = finding.trick if finding.trick != len(play.tricks) else None
    choices = ("yes", "no", "fix") if earlier else ("yes", "no")
    answer = asker.choose("doubt-card", choices, play=play, turn=turn, earlier=earlier)
    if answer == "no":
        raise TakenBack("Give the right card.")
    if answer == "yes" or not earlier:
        return None
    return Fix(hand.number, ChangeTrick(earlier, ask_trick(hand, earlier, asker)))


def doubt_the_line(asker: Asker) -> None:
    if not asker.confirm("doubt-line", True):
        raise TakenBack


def accused(draft: Draft, finding: Finding) -> Accused:
    hand = draft.hand(finding.hand or 0)
    name = hand.deal.seating.names[finding.players[0]] if len(finding.players) == 1 else None
    return Accused(finding, hand.number == draft.last_number, name, hand.rules, _cost(hand, name))


def _cost(hand: Hand, name: str | None) -> tuple[tuple[str, int], ...] | None:
    play = hand.play
    sides_are_public = not play.partner_cards or play.finished or play.scored_side or side_face_up(play)
    if name is None or (hand.rules.penalty == "forfeit" and not sides_are_public):
        return None
    ruled = apply(hand._replace(has_deal_line=True), Misplay(name), hand.lines[-1])
    return tuple(zip(play.names, reckon(ruled).scores or (), strict=False))
