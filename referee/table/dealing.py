"""The `deal` lines that the table writes, so that no edit moves a hand unasked."""

from collections.abc import Sequence

from referee.evening.fold import close
from referee.evening.hand import Hand
from referee.evening.seating import Deal
from referee.record import statement as st
from referee.table.draft import Draft


def deal_line(deal: Deal) -> st.Deal:
    names = deal.seating.names
    return st.Deal(None if deal.dealer is None else names[deal.dealer], tuple(names[p] for p in deal.out))


def merged(hand: Hand, new: st.Deal) -> st.Deal:
    """What is said of a deal on top of what was. A named sitter stays out while there is room."""
    old = deal_line(hand.deal)
    room = len(hand.deal.seating.present) - hand.rules.handed - len(new.sitters)
    kept = [name for name in old.sitters if name not in new.sitters]
    return st.Deal(new.dealer or old.dealer, (*kept[max(len(kept) - room, 0) :], *new.sitters))


def before_the_deal(draft: Draft, hand: Hand, statements: Sequence[st.Statement]) -> None:
    """The hand's deal line then names the same people, as far as they are still there."""
    line = hand.lines[0]
    draft.remove(line)
    draft.add(*statements)
    evening = close(draft.evening)
    seating, deal = evening.seating, hand.deal
    if (spare := len(seating.present) - evening.terms.rules.handed) >= 0:
        dealer = deal.dealer if deal.dealer in seating.present else draft.hand_in_view.deal.dealer
        out = tuple(person for person in deal.out if person in seating.present)[:spare]
        draft.add(deal_line(deal._replace(seating=seating, dealer=dealer, out=out)))


def pin_deals(draft: Draft, number: int) -> None:
    """In a record written by hand, name this hand's dealer and the next, so that the two stay apart."""
    for hand in map(draft.hand, range(min(number + 1, draft.last_number), number - 1, -1)):
        first = draft.statement(hand.lines[0])
        if not hand.has_deal_line:
            draft.insert(hand.lines[0], deal_line(hand.deal))
        elif isinstance(first, st.Deal) and not first.dealer:
            draft.rewrite(hand.lines[0], deal_line(hand.deal))
