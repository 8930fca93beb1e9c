"""An entry that proves a fault. A slip of the finger is likelier than a cheat, so ask first."""

from referee.evening.hand import Hand
from referee.game.findings import Finding
from referee.table.book.draft import Draft
from referee.table.commands import ChangeTrick, Fix
from referee.table.face_up import public
from referee.table.questions import Asker, TakenBack
from referee.table.replies import Accused
from referee.table.rulings.penalties import public_cost
from referee.talk.fixes import ask_trick


def doubt_the_card(asker: Asker, hand: Hand, finding: Finding, typed: int) -> Fix | None:
    """Returns once the table confirms the card, with the correction of an earlier trick if that was wrong.

    Of the `typed` cards that were just entered, it asks about the one that a charge would rest on.
    """
    play = public(hand.play)
    turn = play.turns[(finding.proved_at or 1) - 1]
    turn = next((t for t in play.turns[-typed:] if finding.players == (hand.deal.seats[t.seat],)), turn)
    earlier = finding.trick if finding.trick != len(play.tricks) else None
    choices = ("yes", "no", "fix") if earlier else ("yes", "no")
    answer = asker.choose("doubt-card", choices, play=play, turn=turn, earlier=earlier, code=finding.code)
    if answer == "no":
        raise TakenBack("Give the right card.")
    if answer == "yes" or not earlier:
        return None
    return Fix(hand.number, ChangeTrick(earlier, ask_trick(hand, earlier, asker)))


def doubt_the_line(asker: Asker, finding: Finding) -> None:
    if not asker.confirm("doubt-line", True, code=finding.code):
        raise TakenBack


def accused(draft: Draft, finding: Finding) -> Accused:
    hand = draft.hand(finding.hand or 0)
    name = hand.deal.seating.names[finding.players[0]] if len(finding.players) == 1 else None
    return Accused(
        finding, hand.number == draft.last_number, name, hand.rules, public_cost(hand, name) if name else None
    )
