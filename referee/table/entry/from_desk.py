"""What an event's desk tells one of its tables."""

from collections.abc import Sequence
from dataclasses import replace

from referee.game.errors import CannotBe
from referee.game.words import folded
from referee.record import statement as st
from referee.table.asker import Asker
from referee.table.book.draft import Draft
from referee.table.book.older import drop_the_desks_copies
from referee.table.entry.last_pot import with_the_pot_split
from referee.table.entry.places import Placing


def follow_the_desk(draft: Draft, changes: Sequence[st.Statement], asker: Asker) -> None:
    for change in with_the_pot_split(list(changes), draft, asker):
        hand = draft.evening.hand
        match change:
            case st.AtTable():
                drop_the_desks_copies(draft)
                has_format = draft.lines and isinstance(draft.statement(1), st.Format)
                draft.insert(2 if has_format else 1, change)
            case st.Players():
                _seat_afresh(draft, change)
            case st.Join() | st.Leave() if hand and not (hand.is_over or draft.only_dealt):
                raise CannotBe("mid-hand", "It is in the middle of a hand. Try again once that is over.")
            case _:
                Placing(draft, asker).place(change)
        if isinstance(change, st.FromDesk) and change.what == "rename":
            _rename_what_waits(draft, change)


def _seat_afresh(draft: Draft, players: st.Players) -> None:
    """Before any play. What else the table has said, such as its doublers, stays."""
    for line, said in reversed(list(draft.statements())):
        if isinstance(said, st.Players | st.Join | st.Leave | st.Rename | st.FromDesk):
            draft.remove(line)
    draft.insert(draft.heading_ends + 1, *[players] if players.players else [])


def _rename_what_waits(draft: Draft, rename: st.FromDesk) -> None:
    new = {folded(rename.player): rename.name}
    for line, waits in draft.evening.waiting:
        change = st.with_names(waits.change, lambda name: new.get(folded(name), name))
        draft.rewrite(line, replace(waits, change=change))
