"""Keeping the tables' records in step with the desk.

Each notes the seats that the desk last gave it. So the work can be taken up again after a crash, and whatever
changes the event, an undo or an editor too, reaches the records in the same way.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import date
from decimal import Decimal
from functools import partial

from referee.evening.replay import rules_beside
from referee.evening.sheet import findings_in
from referee.event.room import Room, seats_of
from referee.event.state import Event, Table
from referee.game.errors import CannotBe, FileError
from referee.game.words import folded
from referee.record import statement as st
from referee.record.desk_note import Seats, is_desk_note, noted_seats
from referee.record.lines import read_lines
from referee.record.store import ChangedElsewhere, Store
from referee.record.writer import write_line
from referee.table.book.draft import Draft
from referee.table.book.history import History
from referee.table.entry.deal_lines import before_the_deal
from referee.table.entry.terms import rules_lines


def check_can_follow(room: Room, before: Event) -> None:
    for table in before.every_table:
        if table.record in room.strays and room.strays[table.record].has_play:
            raise CannotBe("has-scores", f"Table {table.number} has played hands in round {table.round}.")
    for table in _behind(room):
        if room.at(table).has_play:
            _in_step(read_lines(room.folder / table.record), room, table)


def bring_in_step(room: Room) -> list[str]:
    """Returns what could not be done. The next line at the desk tries again."""
    troubles = []
    for table in _behind(room):
        try:
            _save(room, table)
        except (CannotBe, FileError) as error:
            troubles.append(str(error))
    for name, kept in room.strays.items():
        if kept.seats and not kept.has_play:
            with suppress(OSError):  # one that is left has nothing in it
                (room.folder / name).unlink()
    return troubles[:3]


def _behind(room: Room) -> Iterator[Table]:
    for result in room.results:
        kept, table = result.kept, result.table
        if not kept:
            is_behind = table.record not in room.records
        elif kept.has_play:  # its rules stay as they were played
            seats = seats_of(room.event, table)
            is_behind = bool(kept.seats and kept.seats._replace(rules=seats.rules) != seats)
        else:
            is_behind = kept.seats != seats_of(room.event, table)
        if is_behind:
            yield table


def _stake(event: Event) -> st.Stake:
    return st.Stake(event.terms.stake, event.terms.currency) if event.has_stake else st.Stake(Decimal(0))


def _terms(event: Event) -> list[st.Statement]:
    day = [st.Date(date.fromisoformat(event.terms.date))] if event.terms.date else []
    return [*day, *rules_lines(event.terms.rules), _stake(event)]


def _save(room: Room, table: Table) -> None:
    store = Store(room.folder / table.record)
    while True:
        with store.news() as old:
            lines = _in_step(old or [], room, table)
        with suppress(ChangedElsewhere):  # the table has just entered a hand
            # With no way back, since an undo at the table would bring back the old names.
            return store.save(lines, then=partial(History([], []).keep, store.path, lines))


def _in_step(lines: list[str], room: Room, table: Table) -> list[str]:
    event, seats, was = room.event, seats_of(room.event, table), noted_seats(lines)
    draft = Draft(rules_beside(room.folder), [line for line in lines if not is_desk_note(line)])
    if not draft.closed.entries():
        heading = [
            st.Format(st.VERSION),
            *_terms(event),
            *([st.Players(seats.present)] if seats.present else []),
        ]
        notes = [line for line in draft.lines if line.startswith("#")]
        return [*map(write_line, heading), *seats.lines, *notes]
    if not was:  # it is not the desk's own
        return lines
    if was.stake != seats.stake:  # any later change that the table made stays
        for line, statement in list(draft.statements()):
            if isinstance(statement, st.Stake) and line <= draft.heading_ends:
                draft.retire(line)
        draft.insert(draft.heading_ends + 1, _stake(event))
    _check_no_cash_moves(draft, was, seats, event, table)
    _reseat(draft, was, seats, table)
    draft.insert(draft.heading_ends + 1, *seats._replace(rules=was.rules).lines)
    return draft.lines


def _check_no_cash_moves(draft: Draft, was: Seats, seats: Seats, event: Event, table: Table) -> None:
    """Points stay with a seat, but a payment was made by a person."""
    pairs = zip(map(folded, was.names), map(folded, seats.names), strict=False)
    others = {old for old, new in pairs if old != new and old in event.by_name}
    for line, paid in draft.statements() if others else ():
        if isinstance(paid, st.PaidAll) or (
            isinstance(paid, st.Paid) and others & set(map(folded, st.names_in(paid)))
        ):
            advice = f"Take it out there with fix line {line} remove, and enter it again afterwards."
            raise CannotBe("paid", f"That would change who made a payment at table {table.number}.", advice)


def _reseat(draft: Draft, was: Seats, seats: Seats, table: Table) -> None:
    """A seat's column takes the name of whoever is now known to have sat there. Then people come and go."""
    faults, new = len(_faults(draft)), dict(zip(map(folded, was.names), seats.names, strict=False))
    for line, statement in list(draft.statements()):
        renamed = st.with_names(statement, lambda name: new.get(folded(name), name))
        if isinstance(statement, st.Join) and isinstance(renamed, st.Join):
            renamed = replace(renamed, name=new.get(folded(statement.name), statement.name))
        if renamed != statement:
            draft.rewrite(line, renamed)
    here = set(map(folded, draft.evening.seating.names_present))
    before = [new.get(folded(name), name) for name in was.present]
    changes: list[st.Statement] = [
        *(st.Leave(name) for name in before if name not in seats.present and folded(name) in here),
        *(st.Join(name, None) for name in seats.present if name not in before and folded(name) not in here),
    ]
    if hand := changes and draft.only_dealt:
        before_the_deal(draft, hand, changes)
    elif changes and draft.evening.hand and not draft.evening.hand.is_over:
        raise CannotBe(
            "mid-hand", f"Table {table.number} is in the middle of a hand. Try again once it is over."
        )
    else:
        draft.add(*changes)
    if len(now := _faults(draft)) > faults:
        raise CannotBe("out-of-step", f"The record of table {table.number} cannot take that. {now[-1]}")


def _faults(draft: Draft) -> list[str]:
    return [finding.message for finding in findings_in(draft.closed.entries())]
