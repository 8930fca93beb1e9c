"""A tabu search for rounds in which few meet twice. It counts its steps, so a seed gives one answer."""

from collections.abc import Collection, Iterator, Sequence
from itertools import combinations
from random import Random
from typing import TypeAlias

Round: TypeAlias = list[list[int]]  # tables of people, who are numbered from 0
# What one more meeting of a pair costs, by how often they have met. It rises, to spread the repeats.
_MEETING = [0, *range(100, 100_000, 100)]
_MANY = 5 * _MEETING[1]
_TRIED, _OTHERS = 14, 40  # at each step: people in a repeat, and others for each to change places with


class Search:
    def __init__(
        self, size: int, past: Sequence[Round], plan: list[Round], pinned: Collection[int], random: Random
    ) -> None:
        """It changes `plan`, but moves nobody who is `pinned`."""
        self.plan, self.pinned, self.random = plan, pinned, random
        self.met = [[0] * size for _ in range(size)]
        self.turns = [0] * size  # at a larger table
        self.cost = 0
        self.turn = 0  # what one more turn at a larger table costs, for each so far
        for tables in (*past, *plan):
            for table in tables:
                for one, other in combinations(table, 2):
                    self._meet(one, other, 1)
                for person in table if len(table) > min(map(len, tables)) else ():
                    self.turns[person] += 1
        self.floor = Search(size, (), list(past), (), random).cost if past else 0
        self.where = [{person: table for table in tables for person in table} for tables in plan]
        self.free = [person for person in self.where[0] if person not in pinned]

    def _meet(self, one: int, other: int, times: int) -> None:
        before = self.met[one][other]
        self.cost += _MEETING[before] if times > 0 else -_MEETING[before - 1]
        self.met[one][other] = self.met[other][one] = before + times

    def _change(self, number: int, one: int, other: int, leaving: int) -> int:
        """In the cost, were they to change places. `leaving` is what the first one's place costs now."""
        where, mine, theirs = self.where[number], self.met[one], self.met[other]
        change = (self.turn and self.turn * self._unfairness(number, one, other)) - leaving
        for person in where[other]:
            if person != other:
                change += _MEETING[mine[person]] - _MEETING[theirs[person] - 1]
        for person in where[one]:
            if person != one:
                change += _MEETING[theirs[person]]
        return change

    def _unfairness(self, number: int, one: int, other: int) -> int:
        """What it would do to the spread of turns at the larger tables."""
        more = len(self.where[number][other]) - len(self.where[number][one])
        return more * (self.turns[one] - self.turns[other]) + abs(more)

    def _place_costs(self, number: int, one: int) -> int:
        mine = self.met[one]
        return sum([_MEETING[mine[person] - 1] for person in self.where[number][one] if person != one])

    def _swap(self, number: int, one: int, other: int) -> None:
        where = self.where[number]
        here, there = where[one], where[other]
        self.cost += self.turn * self._unfairness(number, one, other)
        for table, old in ((here, one), (there, other)):
            table.remove(old)
            for person in table:
                self._meet(old, person, -1)
        for table, new in ((here, other), (there, one)):
            for person in table:
                self._meet(new, person, 1)
            table.append(new)
        where[one], where[other] = there, here
        self.turns[one] += len(there) - len(here)
        self.turns[other] -= len(there) - len(here)

    def fewer_repeats(self, effort: int) -> int:
        """Leaves the best plan found in `plan`, and returns its cost. `effort` is in swaps weighed."""
        random, places = self.random, [(number, one) for number in range(len(self.plan)) for one in self.free]
        best, best_plan, barred, step = self.cost, _copy(self.plan), dict[tuple[int, int], int](), 0
        while effort > 0 and best > self.floor and places:
            step, moves, tried = step + 1, [], 0
            for number, one in _from_anywhere(places, random):
                effort -= 1
                if not (leaving := self._place_costs(number, one)) and not self.turn:
                    continue
                table = self.where[number][one]
                others = self.free if len(self.free) <= _OTHERS else random.sample(self.free, _OTHERS)
                for other in others:
                    if other not in table:
                        change = self._change(number, one, other, leaving)
                        is_free = barred.get((number, one), 0) < step > barred.get((number, other), 0)
                        if is_free or self.cost + change < best:
                            moves.append((change, random.random(), number, one, other))
                effort, tried = effort - len(others), tried + 1
                if tried == _TRIED:
                    break
            if moves:
                _, _, number, one, other = min(moves)
                self._swap(number, one, other)
                barred[number, one] = barred[number, other] = step + random.randint(1, 4)
            if self.cost < best:
                best, best_plan = self.cost, _copy(self.plan)
        self.plan[:] = best_plan
        return best

    def spread_the_larger_tables(self, effort: int) -> None:
        """By swaps that make no more repeats; or a few more, in a field that must have many anyway."""
        if not self.free[1:] or len(set(map(len, self.plan[0]))) == 1:
            return
        if self.cost - self.floor > _MANY:
            self.turn, self.floor = 2 * _MEETING[1], -effort * _MEETING[1]
            self.fewer_repeats(effort)
            return
        for _ in range(effort // 8):
            number, (one, other) = self.random.randrange(len(self.plan)), self.random.sample(self.free, 2)
            is_apart = self.where[number][one] is not self.where[number][other]
            is_fair = is_apart and self._unfairness(number, one, other) <= 0
            if is_fair and self._change(number, one, other, self._place_costs(number, one)) <= 0:
                self._swap(number, one, other)


def _from_anywhere(places: list[tuple[int, int]], random: Random) -> Iterator[tuple[int, int]]:
    """All of them in a random order, shuffling only as many as are taken."""
    for first in range(len(places)):
        other = first + int(random.random() * (len(places) - first))
        places[first], places[other] = places[other], places[first]
        yield places[first]


def _copy(plan: list[Round]) -> list[Round]:
    return [[table.copy() for table in tables] for tables in plan]
