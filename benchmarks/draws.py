"""The draw: extra meetings over a whole event, and the time that one draw takes."""

import time
from collections import Counter
from collections.abc import Iterator
from itertools import combinations
from pathlib import Path

from referee.event import draw
from referee.event.state import Event, Table

# Players, rounds, and whether one drops out and one comes before each later round.
_FIELDS = [
    (20, 4),
    (20, 6),
    (25, 4),
    (25, 6),
    (30, 6),
    (37, 6),
    (40, 6),
    (64, 6),
    (100, 6),
    (203, 6),
    (400, 6),
]
_FIELDS += [(13, 4), (22, 4), (27, 6), (37, 3)]
_CHANGING = [(25, 6), (37, 6), (400, 6)]


def _drawn(players: int, rounds: int, changes: bool) -> str:
    event = Event(rounds=rounds, names=[str(n) for n in range(players + rounds)], playing=set(range(players)))
    met, larger, slowest = Counter[tuple[int, ...]](), Counter[int](), 0.0
    for number in range(1, rounds + 1):
        draw.pattern.cache_clear()  # as when the desk is started anew for each round
        start = time.perf_counter()
        tables = draw.draw(event, number)
        slowest = max(slowest, time.perf_counter() - start)
        event.tables[number] = {n: Table(number, n, seats) for n, seats in enumerate(tables, 1)}
        met.update(pair for seats in tables for pair in combinations(sorted(seats), 2))
        larger.update(person for seats in tables if len(seats) > len(tables[0]) for person in seats)
        if changes:
            event.playing ^= {number, players + number - 1}
    turns = (
        f"; {min(larger[p] for p in range(players))} to {max(larger.values())} turns at a larger table"
        if larger
        else ""
    )
    return (
        f"draw, {players} x {rounds}{', changing' if changes else ''}: "
        f"{met.total() - len(met)} extra meetings, "
        f"no pair more than {max(met.values())} times{turns}; slowest draw {slowest:.1f} s"
    )


def drawing(folder: Path) -> Iterator[str]:
    yield from (_drawn(*field, changes=False) for field in _FIELDS)
    yield from (_drawn(*field, changes=True) for field in _CHANGING)
