"""Cash that has changed hands stays as it was, whatever is done to the hands or the stake before it."""

from itertools import zip_longest

from referee.evening.sheet import sheet_of
from referee.record import statement as st
from referee.record.writer import write_line
from referee.table.book.draft import LISTED, Draft


def keep_what_was_paid(before: Draft, draft: Draft) -> None:
    """Each `paid all` becomes the payments that it stood for before the change."""
    if not draft.evening.has_paid_all:
        return
    # Those after the change are matched from the end, since it may have added or removed one.
    old, new = ([n for n, said in one.statements() if said == st.PaidAll()] for one in (before, draft))
    changed = [[line for line in lines[::-1] if line > draft.untouched] for lines in (old, new)]
    pairs = [*zip_longest(*changed), *((line, line) for line in new[::-1] if line <= draft.untouched)]
    for was, now in pairs:
        if now is None:
            continue
        due = sheet_of(draft.after(now - 1))
        made = sheet_of(before.after(was - 1)) if was else due
        name = dict(zip(made.names, due.names, strict=False))
        paid = (
            st.Paid(name.get(a, a), name.get(b, b), amount) for a, b, amount in made.own_bill.payments or ()
        )
        draft.retire(now)
        draft.insert(
            now + 1,
            *[st.SplitPot()] if due.in_the_pots else [],
            *(f"{write_line(one)}  {LISTED}" for one in paid),
        )
