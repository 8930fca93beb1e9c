"""Beginning an evening, or going on with one."""

from contextlib import suppress
from datetime import date

from referee.evening.sheet import sheet_of
from referee.game.errors import FileError
from referee.record import statement as st
from referee.record.store import ChangedElsewhere
from referee.table.book.change import change_between
from referee.table.commands import Enter
from referee.table.entry.terms import rules_lines
from referee.table.replies import Notice, Opened, Refused, Reply, Saved, Shown
from referee.table.start.later_options import options_on_resuming
from referee.table.start.options import Opening
from referee.table.table import Table


def is_new(table: Table, given: Opening) -> bool:
    """Raises if the evening could not be kept, before anyone types a line for it."""
    if new := not any(table.book.saved.statements()):
        given.new_rules()
    table.book.store.check_writable()
    return new


def open_evening(table: Table, given: Opening, today: date) -> list[Reply]:
    book = table.book
    if is_new(table, given):
        draft, rules = book.saved.copy(), given.new_rules()
        draft.add(st.Format(st.VERSION), st.Date(today), *rules_lines(rules))
        draft.add(
            *filter(
                None, [given.stake or given.house_stake, st.Players(given.players) if given.players else None]
            )
        )
        with suppress(ChangedElsewhere):  # another screen began the same evening just now
            book.save(draft, change_between(book.saved, draft), None)
            return [Saved((Opened(book.store.name, None, len(given.players), rules),))]
        book.read_again()
    return _resume(table, given)


def _resume(table: Table, given: Opening) -> list[Reply]:
    saved, name, now = table.book.saved, table.book.store.name, table.book.saved.evening
    kinds = {st.kind_of(statement) for _, statement in saved.statements()}
    if st.Unreadable in kinds and not kinds & {st.Format, st.Players}:
        raise FileError(f"{name} is not a Sheepshead record, so it was left alone. Name another file.")
    opened = Opened(name, saved.last_number, len(now.seating.present), now.terms.rules)
    replies: list[Reply] = [Shown((opened, *sheet_of(now).findings))]
    for option in list(options_on_resuming(saved, given, name)):
        reply = Shown((option,)) if isinstance(option, Notice) else table.submit(Enter((option,)), None)
        replies.append(
            Shown((Notice("not-applied", reply.message),)) if isinstance(reply, Refused) else reply
        )
    return replies
