"""From a disputed play in a hand that nobody entered, to the ruling that the table chooses."""

from referee.game.errors import CannotBe
from referee.game.scoring import LEVELS, PLAIN
from referee.judge.claims import as_shown
from referee.judge.dispute import Answer, Dispute, could_have_happened
from referee.record import statement as st
from referee.table.book.draft import Draft
from referee.table.entry.places import Placing, end_of
from referee.table.names import full_name
from referee.table.questions import Asker, Question
from referee.table.rulings.penalties import cost_of, what_a_forfeit_needs


def ruling_for(
    draft: Draft, verdict: Answer, evidence: Dispute, asker: Asker
) -> tuple[int, st.Ruling] | None:
    """Puts it in the draft with the evidence, and returns the hand's number too. None if none is wanted."""
    names = draft.evening.seating.names_present
    question = Question("offender", {"verdict": verdict.message}, names, "")
    if not draft.hand_in_view.deal.seats or not (
        name := asker.ask(question, lambda text: text and full_name(text, names))
    ):
        return None
    hand = Placing(draft, asker).hand_for(st.Misplay(name))
    if not could_have_happened(evidence, as_shown(hand.play), hand.deal.seat(name)):
        raise CannotBe(
            "cards-disagree",
            f"That cannot have been {name}'s play in hand {hand.number}: the cards entered for that hand say "
            "otherwise. If one of them was mistyped, type fix.",
        )
    draft.insert(end_of(hand), *what_a_forfeit_needs(hand, name, asker))
    hand = draft.hand(hand.number)
    levels = {"misplay": PLAIN} | (LEVELS if hand.rules.penalty != "redeal" else {})
    costs = {word: cost_of(hand, name, level) for word, level in levels.items()}
    choice = asker.choose("ruling", (*levels, "misdeal", "stand"), name=name, costs=costs)
    others: dict[str, st.Ruling] = {"misdeal": st.Misdeal(), "stand": st.Stand()}
    ruling = others.get(choice) or st.Misplay(name, levels[choice])
    draft.insert(end_of(hand), f"# Disputed, played by {name}: {verdict.message}", ruling)
    return hand.number, ruling
