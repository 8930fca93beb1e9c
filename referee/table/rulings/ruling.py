"""From a disputed play in a hand that nobody entered, to the ruling that the table chooses."""

from referee.game.errors import CannotBe
from referee.judge.claims import as_shown
from referee.judge.dispute import Answer, Dispute, could_have_happened
from referee.record import statement as st
from referee.record.disputed import disputed_note
from referee.table.asker import Asker
from referee.table.book.draft import Draft
from referee.table.entry.places import Placing, end_of
from referee.table.events import Judged
from referee.table.questions import Choice, Question, people
from referee.table.rulings.penalties import other_rulings, penalties, what_a_forfeit_needs


def ruling_for(
    draft: Draft, verdict: Answer, evidence: Dispute, asker: Asker
) -> tuple[int, st.Ruling] | None:
    """Puts it in the draft with the evidence, and returns the hand's number too. None if none is wanted."""
    if not draft.hand_in_view.deal.seats:
        return None
    none, last = Choice("", "No ruling"), draft.just_closed
    playing = {*draft.hand_in_view.play.names, *(last.play.names if last else ())}
    choices = [*people(name for name in draft.evening.seating.names_present if name in playing), none]
    question = Question(
        "To go on to a ruling: who played it?", choices, default=none, about=[Judged(verdict, True)]
    )
    if not (name := asker.ask(question)):
        return None
    hand = Placing(draft, asker).hand_for(st.Misplay(name))
    if not could_have_happened(evidence, as_shown(hand.play), hand.deal.seat(name)):
        raise CannotBe(
            "cards-disagree",
            f"That cannot have been {name}'s play in hand {hand.number}: the cards entered for that hand say "
            "otherwise.",
            "If one of them was mistyped, type fix.",
        )
    draft.insert(end_of(hand), *what_a_forfeit_needs(hand, name, asker))
    hand = draft.hand(hand.number)
    rulings = [*penalties(hand, name, sides_are_told=True), *other_rulings(hand)]
    ruling = asker.choose(f"What does the table rule on {name}'s play?", rulings)
    draft.insert(end_of(hand), disputed_note(name, verdict.message), ruling)
    return hand.number, ruling
