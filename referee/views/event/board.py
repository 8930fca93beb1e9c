"""The room's board, on which each finds where to sit, a total and a rank."""

from collections import defaultdict
from typing import NamedTuple

from referee.event.prizes import purse_of
from referee.event.room import Room
from referee.event.standings import Standing, is_settled, standings_of
from referee.event.state import Table
from referee.game.words import spaced, unaccented
from referee.views.event import text
from referee.views.event.prize_text import in_money, winner_lines
from referee.views.event.standings_text import shown_name

_SEATS_SHOWN = 2  # this one and the next, however many rounds are drawn
_LEADERS = 10
_TABLES_NAMED = 6  # more that are still out are only counted


class Row(NamedTuple):
    rank: str
    name: str
    seats: list[str]
    prize: str
    total: int | None  # None until anyone has a score


class RoomBoard(NamedTuple):
    heading: str
    out: str
    is_by_name: bool
    rows: list[Row]
    leaders: list[Row]  # while the others go by name
    notes: list[str]
    prizes: list[str]
    payments: list[str]


def board_of(room: Room) -> RoomBoard:
    event, to_play = room.event, defaultdict[int, list[Table]](list)
    for result in room.out:
        for person in result.table.people:
            to_play[person].append(result.table)
    begun = [result.table.round for result in room.results if result.scores]
    now = max([room.current, *begun, *(tables[0].round for tables in to_play.values())])

    def seats(person: int) -> list[str]:
        tables = to_play[person]
        near = [table for table in tables if table.round >= now - 1][:_SEATS_SHOWN] or tables[-1:]
        is_plain = [table.round for table in near] == [now]
        return [spaced(not is_plain and f"round {table.round},", f"table {table.number}") for table in near]

    def row(one: Standing) -> Row:
        if not begun:
            return Row("", shown_name(one), seats(one.person), "", None)
        prize = in_money(event, won) if purse and (won := purse.won_by(one.person)) else ""
        return Row(
            _ordinal(one.rank) if one.rank else "", shown_name(one), seats(one.person), prize, one.total
        )

    purse = purse_of(room)
    rows = list(map(row, standings_of(room)))
    is_by_name = now not in begun  # people are looking for their seats
    return RoomBoard(
        f"Round {now} of {event.rounds}" if event.hands and now else text.title(room),
        _still_out(room),
        is_by_name,
        sorted(rows, key=lambda row: unaccented(row.name)) if is_by_name else rows,
        rows[:_LEADERS] if is_by_name and begun else [],
        ["The desk has something to look into, so these figures may change."] if room.faults else [],
        winner_lines(room, purse) if purse else [],
        text.payment_lines(room) if begun else [],
    )


def _ordinal(rank: int) -> str:
    """So that nobody takes it for a table."""
    ending = "th" if rank % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(rank % 10, "th")
    return f"{rank}{ending}"


def _still_out(room: Room) -> str:
    if is_settled(room):
        return "The event is over."
    if len(room.out) <= _TABLES_NAMED:
        return text.still_out(room, with_hands=False)
    return (
        f"{len(room.out)} results are still out."
        if room.event.hands
        else f"{len(room.out)} tables are playing."
    )
