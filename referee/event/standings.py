"""An event's standings, prizes and settling up."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from decimal import ROUND_DOWN, Decimal
from itertools import groupby
from typing import NamedTuple

from referee.event.room import Room
from referee.game.words import counted, folded

_CENT = Decimal("0.01")


class Standing(NamedTuple):
    person: int
    name: str
    rank: int
    total: int
    rounds: dict[int, int | None]  # with penalties; None until there is a score, and missing if missed
    penalties: int


class Prize(NamedTuple):
    person: int
    amount: Decimal
    place: int = 0
    round: int = 0


class Purse(NamedTuple):
    fees: Decimal
    prizes: list[Prize]
    left_over: Decimal  # from rounding down, and places that nobody filled

    def won_by(self, person: int) -> Decimal:
        return sum((prize.amount for prize in self.prizes if prize.person == person), 0 * _CENT)


def standings_of(room: Room) -> list[Standing]:
    event, rounds = room.event, defaultdict[int, dict[int, int | None]](dict)
    for table, _, scores, _ in room.results:
        for person in table.people:
            rounds[person].setdefault(table.round, None)
        for person, points in (scores or {}).items():
            rounds[person][table.round] = (rounds[person].get(table.round) or 0) + points
    totals = Counter({person: sum(filter(None, own.values())) for person, own in rounds.items()})
    penalties = Counter[int]()
    for person, number, points, _ in event.penalties:
        penalties[person] += points
        if number in rounds[person]:
            rounds[person][number] = (rounds[person][number] or 0) - points
    totals.subtract(penalties)
    order = sorted(
        {*totals, *event.playing}, key=lambda person: (-totals[person], folded(event.names[person]))
    )
    ranks = {totals[person]: place for place, person in reversed(list(enumerate(order, 1)))}
    return [Standing(p, event.names[p], ranks[totals[p]], totals[p], rounds[p], penalties[p]) for p in order]


def why_no_prizes(room: Room) -> str:
    """Empty if they can be named, or if there are none."""
    event = room.event
    if room.faults:
        return "a finding stands"
    if room.out:
        return f"{counted(len(room.out), 'result')} {'is' if len(room.out) == 1 else 'are'} still out"
    return f"round {len(event.tables) + 1} is still to be drawn" if len(event.tables) < event.rounds else ""


def is_settled(room: Room) -> bool:
    """It was ended at the desk, and nothing has opened it since."""
    return room.event.is_settled and not why_no_prizes(room) and all(map(room.is_closed, room.results))


def has_prizes(room: Room) -> bool:
    return bool(room.event.fee and (room.event.prizes or room.event.round_prize))


def purse_of(room: Room, standings: Sequence[Standing]) -> Purse | None:
    event = room.event
    if not event.fee or not has_prizes(room) or why_no_prizes(room):
        return None
    fees = event.fee.amount * sum(bool(standing.rounds) for standing in standings)
    at_the_end = {
        standing.person: standing.total for standing in standings if event.rounds in standing.rounds
    }
    prizes = [
        Prize(person, amount, place) for person, amount, place in _shared(at_the_end, event.prizes, fees)
    ]
    for number in event.tables if event.round_prize else ():
        scores = {one.person: one.rounds[number] or 0 for one in standings if number in one.rounds}
        prizes += [
            Prize(person, amount, 0, number)
            for person, amount, _ in _shared(scores, [event.round_prize], fees)
        ]
    offered = fees * (sum(event.prizes) + event.round_prize * event.rounds) / 100
    return Purse(fees, prizes, offered.quantize(_CENT, ROUND_DOWN) - sum(prize.amount for prize in prizes))


def _shared(
    scores: Mapping[int, int], percents: Sequence[Decimal], fees: Decimal
) -> Iterator[tuple[int, Decimal, int]]:
    """Tied players split the prizes of the places that they cover."""
    place = 0
    for _, group in groupby(sorted(scores, key=lambda person: -scores[person]), scores.get):
        tied = list(group)
        if share := sum(percents[place : place + len(tied)]):
            each = (fees * share / 100 / len(tied)).quantize(_CENT, ROUND_DOWN)
            yield from ((person, each, place + 1) for person in tied)
        place += len(tied)
