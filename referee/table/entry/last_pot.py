"""The pot, when the table breaks up."""

from referee.record import statement as st
from referee.table.asker import Asker
from referee.table.book.draft import Draft
from referee.table.book.held import held_in


def with_the_pot_split(statements: list[st.Statement], draft: Draft, asker: Asker) -> list[st.Statement]:
    """The last to leave always split it, or it would go back to those who have paid up and gone."""
    coming = [s for s in (*statements, *held_in(draft)) if isinstance(s, st.Join)]
    going = sum(isinstance(statement, st.Leave) for statement in statements) - len(coming)
    if going < 1 or st.SplitPot() in statements or not (pot := sum(draft.closed.pots)):
        return statements
    staying = len(draft.evening.seating.present) - going
    is_over = staying < draft.evening.terms.rules.handed
    text = (
        f"That leaves too few to play, and one who leaves takes nothing from the pot of {pot}. "
        "Split it first?"
    )
    splits = is_over and (not staying or asker.confirm(text, False))
    return [st.SplitPot(), *statements] if splits else statements
