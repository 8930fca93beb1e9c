"""The statements that take a table's record from one seating at the desk to another."""

from typing import NamedTuple

from referee.event.state import Event, Table
from referee.event.table_record import TableRecord
from referee.game.words import folded
from referee.record import statement as st


class Seated(NamedTuple):
    """A table as the desk had it when its record was last told."""

    event: Event
    seats: list[int]
    gone: set[int]


def changes_since(was: Seated, event: Event, table: Table, kept: TableRecord) -> list[st.Statement]:
    """Before any play, they come to a new `players` line."""
    people, names = kept.people(was.event), list(kept.sheet.names)
    changes: list[st.Statement] = [
        *_renames(was, event, people, names),
        *_swaps(was, event, table, people, names),
    ]
    wanted = event.names_at(table)
    there = {folded(names[column]): column for column in kept.sheet.seating.present}
    for key in sorted(there.keys() - map(folded, wanted)):
        if people[there[key]] in was.seats:  # a stranger is a finding, and stays
            changes.append(st.Leave(names[there[key]]))

    has_left = False  # at the table itself, which stands
    for seat, name in enumerate(event.names[person] for person in table.seats):
        if name not in wanted or folded(name) in there:
            continue
        is_newly_seated = seat in was.gone or seat >= len(was.seats)
        if is_newly_seated or (kept.mark and folded(name) not in map(folded, names)):
            changes.append(st.Join(name))
        else:
            has_left = True
    return [st.Players(tuple(wanted))] if changes and not (kept.has_play or has_left) else changes


def _renames(was: Seated, event: Event, people: list[int | None], names: list[str]) -> list[st.FromDesk]:
    """`people` and `names` are by column, and the names are changed as it goes."""
    renames = []
    for column, person in enumerate(people):
        if person is not None and person < len(event.names):
            old, new = names[column], event.names[person]
            if new != was.event.names[person] or folded(new) != folded(old):
                renames.append(st.FromDesk("rename", old, new))
                names[column] = new
    return renames


def _swaps(
    was: Seated, event: Event, table: Table, people: list[int | None], names: list[str]
) -> list[st.FromDesk]:
    """Each seat's column takes the name of whoever is now known to have sat there."""
    swaps = []
    for before, now in zip(was.seats, table.seats, strict=False):
        if before != now and before in people:
            old, new = names[people.index(before)], event.names[now]
            if folded(old) != folded(new):
                swaps.append(st.FromDesk("swap", old, new))
                names[:] = [{folded(old): new, folded(new): old}.get(folded(name), name) for name in names]
    return swaps
