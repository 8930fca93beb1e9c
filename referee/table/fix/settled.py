"""Cash that has changed hands stays as it was, whatever a correction does to the hands before it."""

from referee.evening.sheet import sheet_of
from referee.record import statement as st
from referee.table.book.draft import Draft


def keep_what_was_paid(before: Draft, draft: Draft) -> None:
    """A `paid all` that would now cover other sums becomes the payments that were made."""
    old, new = (_settlements(one, since=draft.untouched) for one in (before, draft))
    if len(old) != len(new):  # the correction is of that very line
        return
    added = 0
    for was, now in zip(old, new, strict=True):
        made, due = sheet_of(before.after(was - 1)), sheet_of(draft.after(now + added - 1))
        if made.balances == due.balances[: len(made.balances)]:
            continue
        names = due.names
        lines: list[st.Statement] = [st.SplitPot()] if due.in_the_pots else []
        lines += [st.Paid(names[payer], names[payee], amount) for payer, payee, amount in made.payments]
        draft.retire(now + added)
        draft.insert(now + added + 1, *lines)
        added += len(lines)


def _settlements(draft: Draft, since: int) -> list[int]:
    return [n for n in range(since + 1, len(draft.lines) + 1) if isinstance(draft.statement(n), st.PaidAll)]
