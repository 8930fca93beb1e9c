"""The `deal` lines that the table writes, so that no edit moves a hand unasked."""

from collections.abc import Sequence

from referee.evening.fold import close, dealt
from referee.evening.hand import Hand
from referee.evening.reckoning import Reckoning
from referee.evening.seating import Deal
from referee.game.errors import CannotBe
from referee.game.findings import RESULT_DIFFERS
from referee.record import statement as st
from referee.table.asker import Asker, TakenBack
from referee.table.book.draft import Draft
from referee.table.questions import Choice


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


def pass_the_deal_on(saved: Draft, draft: Draft, asker: Asker) -> None:
    """After a correction, later hands are dealt as they would have been had it been entered right.

    A dealer who was named out of turn stays, and so does that of a hand whose cards were entered.
    """
    if not _moves_the_deal(saved, draft, asker):
        return
    now = {r.number: r.hand for r in draft.entries_after(draft.untouched) if isinstance(r, Reckoning)}
    later = [r for r in saved.entries_after(draft.untouched) if isinstance(r, Reckoning)]
    length = len(draft.lines)
    for was in (reckoning for reckoning in later if reckoning.number > draft.moved.after):
        number = draft.moved.now(was.number) or 0
        if not (old := was.hand) or not (new := now.get(number)) or not old.deal.seats:
            continue
        first, from_end = new.lines[0] + len(draft.lines) - length, length - new.lines[-1]
        deal = _dealt_at(draft, first, _as_entered(saved, old))
        if deal.dealer == old.deal.dealer or was.findings:
            continue
        page = close(draft.after(len(draft.lines) - from_end), still_open=True).ledger
        findings = page.entry.findings if page and isinstance(page.entry, Reckoning) else ()
        if problem := next((finding.message for finding in findings if finding.code != RESULT_DIFFERS), ""):
            dealer, kept = deal_line(deal).dealer, deal_line(old.deal)
            cannot = f"With that, {dealer} would deal hand {number}, which then cannot stand: {problem}"
            if not asker.present:
                raise CannotBe("deal-moved", cannot)
            if not asker.confirm(f"{cannot} Keep {kept.dealer} as its dealer?", False):
                raise TakenBack(f"Correct hand {was.number} first.")
            first += draft.statement(first) is None  # past the line that was just retired
            _dealt_at(draft, first, kept)


def _moves_the_deal(saved: Draft, draft: Draft, asker: Asker) -> bool:
    """Whether later dealers follow from a hand that is taken out or put in. One who taps is asked."""
    if not (asker.on_phones and draft.moved.by) or saved.last_number <= draft.moved.after:
        return True
    way = "back" if draft.moved.by < 0 else "on"
    choices = [
        Choice(False, "Keep the dealers", "later hands stay as they are, with the same sitters", word="keep"),
        Choice(
            True, "Move the dealers", f"each later deal moves {way} a seat, and who sat out too", word="move"
        ),
    ]
    return asker.choose("Who dealt the hands after it?", choices)


def _as_entered(saved: Draft, hand: Hand) -> st.Deal:
    """What somebody must have said of its deal, as opposed to what followed from the hand before."""
    usual, line = dealt(close(saved.after(hand.lines[0] - 1)), 0).deal, deal_line(hand.deal)
    if hand.deal.dealer != usual.dealer or hand.play.turns or hand.play.known.dealt:
        return line
    return st.Deal(None, () if hand.deal.out == usual.out else line.sitters)


def _dealt_at(draft: Draft, line: int, said: st.Deal) -> Deal:
    """Make the hand that begins at `line` be dealt so, if it can be."""
    evening, statement = close(draft.after(line - 1)), draft.statement(line)
    written = statement if isinstance(statement, st.Deal) else None
    wanted, current = dealt(evening, line, said), dealt(evening, line, written)
    if wanted.faults or wanted.deal == current.deal:
        return current.deal
    if written:
        draft.retire(line)
    draft.insert(line + bool(written), deal_line(wanted.deal))
    return wanted.deal
