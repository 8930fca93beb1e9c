"""Older records, which kept a waiting change and the desk's seats in notes. Those are read only here."""

from referee.game import limits
from referee.game.amounts import written_amount
from referee.record import statement as st
from referee.record.reader import read_line
from referee.table.book.draft import Draft
from referee.table.book.history import History, Step

_WAITS, _DESK = "# after hand ", "# desk "
_SEATS, _TERMS = "# desk seats:", "# desk terms:"
LOOK_ALIKES = (_WAITS, _DESK)


def with_waits(lines: list[str]) -> list[str]:
    """A change that waited was a comment, among the last lines."""
    first = max(len(lines) - limits.HAND_LINES, 0)
    waited = (
        line[2:] if line.startswith(_WAITS) and isinstance(read_line(line[2:]), st.Waits) else line
        for line in lines[first:]
    )
    return [*lines[:first], *waited]


def with_end_as_a_step(history: History, saved: Draft) -> History:
    """Settling up was no step of its own, so undo would pass over it."""
    last = len(saved.lines)
    if history.undo and history.undo[-1].end == last - 1 and saved.statement(last) == st.End():
        return history._replace(undo=[*history.undo, Step(last - 1, last, [], st.End.word)])
    return history


def noted_seats(lines: list[str]) -> list[str]:
    """The names, as the desk last wrote them."""
    return _noted(lines, _SEATS)


def _noted(lines: list[str], start: str) -> list[str]:
    return next((line.split('"')[1::2] for line in lines if line.startswith(start)), [])


def drop_the_desks_copies(draft: Draft) -> None:
    """Its notes go, and so do the date, rules and stake that it copied, which the event now supplies."""
    if not (noted := _noted(draft.lines, _TERMS)):
        return
    heading, events = draft.heading_ends, draft.after(0).terms
    own = draft.after(heading).terms
    is_copy: dict[object, bool] = {
        st.Date: own.date == events.date,
        st.UseRules: own.rules == events.rules,
        st.SetRule: own.rules == events.rules,
    }
    for line in range(len(draft.lines), 0, -1):
        said = draft.statement(line) if line <= heading else None
        is_its_stake = isinstance(said, st.Stake) and written_amount(said.amount, said.currency) == noted[0]
        if is_its_stake or is_copy.get(type(said)):
            draft.remove(line)
        elif draft.lines[line - 1].startswith((_SEATS, _TERMS, "# desk gone:")):
            draft.replace_text(line)
