"""The room's board: one list, in which each finds a table, a total and a rank."""

from typing import NamedTuple

from referee.event.room import Room
from referee.event.standings import standings_of
from referee.game.words import folded, spaced
from referee.views.event import text


class Row(NamedTuple):
    rank: int
    name: str
    table: str
    total: int


class RoomBoard(NamedTuple):
    heading: str
    out: str
    is_by_name: bool
    rows: list[Row]
    notes: list[str]
    money: list[str]


def board_of(room: Room) -> RoomBoard:
    event, where = room.event, dict[int, str]()
    now = max([room.current, *(result.table.round for result in room.results if result.scores)])
    for table in (result.table for result in reversed(room.out)):
        seat = spaced(table.round != now and f"round {table.round},", f"table {table.number}")
        where |= {person: seat for person in table.people if table.round >= now or person not in where}
    rows = [Row(one.rank, one.name, where.get(one.person, ""), one.total) for one in standings_of(room)]
    # People are looking for their seats until the round has a score.
    is_by_name = not any(result.scores for result in room.of_round(now))
    return RoomBoard(
        f"Round {now} of {event.rounds}" if event.hands and now else text.title(room),
        text.still_out(room, with_hands=False),
        is_by_name,
        sorted(rows, key=lambda row: folded(row.name)) if is_by_name else rows,
        ["The desk has something to look into, so these figures may change."] if room.faults else [],
        [
            *([] if room.out else text.prize_lines(room)),
            *(text.payment_lines(room) if not is_by_name else []),
        ],
    )
