"""Seating a round. A draw plans for the rounds to come, since a greedy one paints itself into a corner."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from random import Random

from referee.event.search import Round, Search
from referee.event.state import Event
from referee.game import limits
from referee.game.errors import CannotBe
from referee.game.words import counted

_EFFORT = 250_000  # for one search; a draw makes at most four
_PLANNED = 12  # rounds at a time


def table_sizes(players: int, handed: int) -> list[int]:
    """As many tables as they can fill, with the larger last."""
    if players < handed:
        raise CannotBe("too-few-players", f"A table takes {handed} players, and there are {players} to draw.")
    tables = players // handed
    size, larger = divmod(players, tables)
    if size + bool(larger) > limits.AT_THE_TABLE:
        raise CannotBe("limit", f"{players} are too many for one table, and too few for two of {handed}.")
    return [size] * (tables - larger) + [size + 1] * larger


def draw(event: Event, number: int, merits: Mapping[int, tuple[int, int]] | None = None) -> Round:
    """Given their `merits`, it seats the best together."""
    random, people = Random(f"{event.seed} {number} {event.redraws}"), sorted(event.playing)
    sizes = table_sizes(len(people), event.terms.rules.handed)
    kept = {person: table - 1 for person, table in event.kept.items() if person in event.playing}
    _check_can_be_kept(event, kept, sizes)
    random.shuffle(people)
    past = [[table.people for _, table in sorted(own.items())] for _, own in sorted(event.tables.items())]
    if merits is not None:
        people.sort(key=merits.__getitem__, reverse=True)
    tables = _dealt_out(people, sizes, kept)
    if merits is None and past and sizes[1:]:
        to_come = min(event.rounds - len(past), _PLANNED)
        tables = _planned(len(event.names), past, to_come, people, sizes, kept, random)
    return [random.sample(table, len(table)) for table in tables]


def _check_can_be_kept(event: Event, kept: Mapping[int, int], sizes: Sequence[int]) -> None:
    for person, table in kept.items():
        if table >= len(sizes) or list(kept.values()).count(table) > sizes[table]:
            why = (
                f"there are only {counted(len(sizes), 'table')}"
                if table >= len(sizes)
                else "it has too few seats"
            )
            name = event.names[person]
            raise CannotBe(
                "kept",
                f"{name} is kept at table {table + 1}, but {why}.",
                f"To lift that: keep {name} at any",
            )


def _dealt_out(people: Sequence[int], sizes: Sequence[int], kept: Mapping[int, int]) -> Round:
    tables: Round = [[person for person in kept if kept[person] == place] for place in range(len(sizes))]
    others = (person for person in people if person not in kept)
    return [
        table + [next(others) for _ in range(size - len(table))]
        for table, size in zip(tables, sizes, strict=True)
    ]


def _planned(
    size: int,
    past: list[Round],
    to_come: int,
    people: list[int],
    sizes: list[int],
    kept: Mapping[int, int],
    random: Random,
) -> Round:
    """The pattern for the first round's field if it still fits; or else a search from it, and from chance."""
    first = [person for table in past[0] for person in table]
    slots = pattern(tuple(map(len, past[0])), len(past) + to_come)
    named = [[[first[slot] for slot in table] for table in tables] for tables in slots]
    fits = all(_same(one, other) for one, other in zip(past, named, strict=False))
    plan = [_fitted(tables, people, sizes, kept) for tables in named[len(past) :]]
    if fits and _same(plan[0], named[len(past)]):
        return plan[0]
    by_chance = [_dealt_out(random.sample(people, len(people)), sizes, kept) for _ in range(to_come)]
    return _best_of([plan, by_chance], size, past, kept, random, _EFFORT // 2)[0]


def _same(one: Round, other: Round) -> bool:
    return sorted(map(sorted, one)) == sorted(map(sorted, other))


def _fitted(tables: Round, people: Sequence[int], sizes: Sequence[int], kept: Mapping[int, int]) -> Round:
    """As near as can be, for another field: newcomers take the seats of those who have gone."""
    playing, spare = set(people), sorted(set(people).difference(*tables))
    tables = [[p if p in playing else spare.pop() if spare else -1 for p in table] for table in tables]
    tables = sorted(([person for person in table if person >= 0] for table in tables), key=len)
    fitted = _dealt_out([*(person for table in tables for person in table), *spare], sizes, {})
    if len(tables) == len(sizes):
        spare += [person for table, size in zip(tables, sizes, strict=True) for person in table[size:]]
        fitted = [
            table[:size] + [spare.pop() for _ in range(size - len(table))]
            for table, size in zip(tables, sizes, strict=True)
        ]
    settled: set[int] = set()
    for person, place in kept.items():
        now = next(n for n, table in enumerate(fitted) if person in table)
        if len(fitted[now]) == len(fitted[place]) and not settled & {*fitted[now], *fitted[place]}:
            fitted[now], fitted[place] = (
                fitted[place],
                fitted[now],
            )  # the whole table moves, and no meeting changes
        elif now != place:
            other = next(p for p in fitted[place] if p not in settled)
            fitted[now][fitted[now].index(person)], fitted[place][fitted[place].index(other)] = other, person
        settled.add(person)
    return fitted


@lru_cache(maxsize=8)
def pattern(sizes: tuple[int, ...], rounds: int) -> list[Round]:
    """Rounds for seats rather than people, the first in order. It is the same at every draw of an event."""
    players, count, random = sum(sizes), len(sizes), Random(0)
    seats = list(range(players))
    by_chance = [_dealt_out(random.sample(seats, players), sizes, {}) for _ in range(rounds)]
    # With a prime number of tables, nobody meets twice in as many rounds; a square field has one round more.
    by_rule = [
        sorted(
            ([p for p in seats if (p + r * (p // count)) % count == table] for table in range(count)), key=len
        )
        for r in range(rounds)
    ]
    if players == count * count and rounds > count:
        by_rule[count] = _dealt_out(seats, sizes, {})
    starts = [by_rule, by_chance] if list(map(len, by_rule[0])) == list(sizes) else [by_chance]
    # The rule has the same few at a larger table every time.
    plan = _best_of(starts[::-1] if len(set(sizes)) > 1 else starts, players, [], {}, random, _EFFORT)
    slot = {seat: place for place, seat in enumerate(seat for table in plan[0] for seat in table)}
    return [[[slot[seat] for seat in table] for table in tables] for tables in plan]


def _best_of(
    starts: list[list[Round]],
    size: int,
    past: list[Round],
    kept: Mapping[int, int],
    random: Random,
    effort: int,
) -> list[Round]:
    found = []
    for plan in starts:
        search = Search(size, past, plan, kept, random)
        found.append((search.fewer_repeats(effort), plan))
        if found[-1][0] == search.floor:
            break
    best = min(found, key=lambda pair: pair[0])[1]
    Search(size, past, best, kept, random).spread_the_larger_tables(effort)
    return best
