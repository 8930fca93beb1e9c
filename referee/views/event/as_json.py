"""An event as JSON. Keys may be added, but none may change or go."""

from referee.event.money import bill_of, money_of
from referee.event.prizes import purse_of
from referee.event.room import Result, Room
from referee.event.standings import is_settled, standings_of
from referee.views.as_json import Json, finding_json, payments_json
from referee.views.event.warnings import warnings


def event_json(room: Room) -> Json:
    event, standings, payments = room.event, standings_of(room), bill_of(room).payments
    purse = purse_of(room)
    return {
        "date": event.terms.date,
        "rounds": [
            {"number": number, "tables": [_table(room, result) for result in room.of_round(number)]}
            for number in sorted(event.tables)
        ],
        "standings": [
            {
                "name": one.name,
                "rank": one.rank,
                "total": one.total,
                "prize": purse and f"{purse.won_by(one.person):.2f}",
                "footing": one.footing,
                "penalties": one.penalties,
                "missed": [number for number in sorted(event.tables) if number not in one.rounds],
            }
            for one in standings
        ],
        "left_over": purse and f"{purse.left_over:.2f}",
        "payments": None if payments is None else payments_json(payments),
        "paid": payments_json(money_of(room).paid),
        "settled": is_settled(room),
        "remarks": warnings(room),
        "findings": faults_json(room),
    }


def faults_json(room: Room) -> list[Json]:
    return [finding_json(finding, sheet, file) for file, finding, _, sheet in room.faults]


def _table(room: Room, result: Result) -> Json:
    event, table = room.event, result.table
    return {
        "number": table.number,
        "players": event.names_at(table),
        "hands": event.hands_at(table),
        "record": table.record,
        "scores": result.scores and event.named(result.scores),
        "is_in": result.is_in,
        "is_closed": room.is_closed(result),
        "out_by": result.out_by,
    }
