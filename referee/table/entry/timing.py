"""From which hand a change counts. A hand that is scored by taps is played before it is entered."""

from collections.abc import Sequence

from referee.evening import between
from referee.evening.fold import close
from referee.record import statement as st
from referee.table.asker import Asker
from referee.table.book.draft import Draft
from referee.table.book.held import held_in
from referee.table.entry.details import beside_someone_here
from referee.table.questions import Choice

_SEATS = st.Join | st.Leave | st.Players


def must_wait(draft: Draft, statements: Sequence[st.Statement], asker: Asker, is_said: bool) -> bool:
    """Whether changes between hands are to be held until the hand in view is over."""
    changes = [s for s in statements if isinstance(s, _SEATS | st.Fine | st.Paid | st.Double | st.Rename)]
    hand = draft.hand_in_view
    if not (asker.present or is_said) or len(changes) < len(statements) or not hand.deal.seats:
        return False
    is_under_way = is_said or (draft.evening.hand and not draft.only_dealt and not hand.is_over)
    may_be_under_way = asker.on_phones and not draft.evening.is_ended
    if not is_under_way and not (may_be_under_way and isinstance(changes[0], _SEATS)):
        return False
    _check_can_be(draft, changes)
    return bool(is_under_way) or asker.choose("From which hand?", from_hand(hand.number))


def from_hand(number: int) -> list[Choice[bool]]:
    """True for the later one."""
    return [
        Choice(False, f"From hand {number}", "the hand on the screen", word="this"),
        Choice(
            True, f"From hand {number + 1}", f"hand {number} is played first, with no change", word="next"
        ),
    ]


def _check_can_be(draft: Draft, changes: Sequence[st.Waiting]) -> None:
    evening = close(draft.evening)
    for change in (*held_in(draft), *changes):
        seated = beside_someone_here(change, evening.seating) if isinstance(change, st.Join) else change
        evening = between.apply(evening, seated, draft.load)
