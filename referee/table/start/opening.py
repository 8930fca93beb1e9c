"""Beginning an evening, or going on with one."""

import os
from contextlib import suppress
from datetime import date, timedelta
from itertools import count
from operator import methodcaller
from pathlib import Path

from referee.evening.sheet import Sheet, sheet_of
from referee.game.errors import FileError
from referee.record import statement as st
from referee.record.store import ChangedElsewhere
from referee.table.commands import Enter
from referee.table.entry.terms import rules_lines
from referee.table.events import Notice, Opened
from referee.table.replies import Refused, Reply, Saved, Shown
from referee.table.start.later_options import options_on_resuming
from referee.table.start.options import Opening
from referee.table.table import Table


def new_record(folder: Path, day: date) -> Path:
    paths = (folder / (f"{day}.sheep" if n == 1 else f"{day}-{n}.sheep") for n in count(1))
    return next(path for path in paths if not os.path.lexists(path))


def is_recent(sheet: Sheet, today: date) -> bool:
    """An evening may go on past midnight."""
    return (sheet.terms.date or "9") >= (today - timedelta(days=1)).isoformat()


def is_new(table: Table, given: Opening) -> bool:
    """Raises if the evening could not be kept, before anyone types a line for it."""
    if new := not any(table.book.saved.statements()):
        if table.around.terms.is_in_event:
            raise FileError(
                f"{table.name} is missing or empty. Put it back, or start it afresh with reopen at the desk."
            )
        given.new_rules()
    table.book.store.check_writable()
    return new


def open_evening(table: Table, given: Opening, today: date, receipt: str = "") -> list[Reply]:
    book = table.book
    if is_new(table, given):
        draft, rules = book.saved.copy(), given.new_rules()
        draft.add(st.Format(st.VERSION), st.Date(given.day or today), *rules_lines(rules))
        if stake := given.stake or given.house_stake:
            draft.add(stake)
        if given.players:
            draft.add(st.Players(given.players))
        with suppress(ChangedElsewhere):  # another screen began the same evening just now
            book.save(draft, book.history.with_receipt(receipt))
            return [Saved((Opened(book.store.name, None, len(given.players), rules),))]
        book.read_again()
    return _resume(table, given)


def _resume(table: Table, given: Opening) -> list[Reply]:
    saved, name, now = table.book.saved, table.book.store.name, table.book.saved.evening
    kinds = {st.kind_of(statement) for _, statement in saved.statements()}
    if st.Unreadable in kinds and not kinds & {st.Format, st.Players}:
        raise FileError(f"{name} is not a Sheepshead record, so it was left alone. Name another file.")
    opened = Opened(name, saved.last_number, len(now.seating.present), now.terms.rules, now.is_ended)
    replies: list[Reply] = [Shown((opened, *sheet_of(now).findings))]
    for option in list(options_on_resuming(saved, given, name)):
        if isinstance(option, Notice):
            replies.append(Shown((option,)))
        elif isinstance(reply := table.submit(methodcaller("do", Enter((option,))), None), Refused):
            replies.append(Shown((Notice("not-applied", str(reply.error)),)))
        else:
            replies.append(reply)
    return replies
