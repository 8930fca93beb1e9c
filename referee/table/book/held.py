"""Changes that wait for the end of a hand. Each is a line of the record until then, so none is lost."""

from dataclasses import replace

from referee.record import statement as st
from referee.table.book.draft import Draft


def hold(draft: Draft, change: st.Waiting) -> None:
    draft.add(st.Waits(draft.hand_in_view.number, change))


def held_in(draft: Draft) -> list[st.Waiting]:
    return [waits.change for _, waits in draft.evening.waiting]


def is_due(waits: st.Waits, draft: Draft) -> bool:
    return draft.evening.hands >= waits.hand and not (draft.evening.hand and not draft.only_dealt)


def renumber(draft: Draft) -> None:
    """After a hand is taken out or put in."""
    for line, waits in draft.evening.waiting if draft.moved.by else ():
        draft.rewrite(line, replace(waits, hand=draft.moved.now(waits.hand) or waits.hand))
