"""What a sheet's figures show by their arithmetic: totals, and columns of something else."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from itertools import combinations, groupby
from typing import TypeAlias

Scores: TypeAlias = Mapping[str, Decimal]
ZERO, _CENT = Decimal(0), Decimal("0.01")
ENOUGH_ROWS, _COLUMNS = 200, 40  # rows to look at, and columns to try together


def add(sums: dict[str, Decimal], scores: Scores) -> dict[str, Decimal]:
    for name, score in scores.items():
        sums[name] = sums.get(name, ZERO) + score
    return sums


def summed(rows: Iterable[Scores]) -> dict[str, Decimal]:
    sums: dict[str, Decimal] = {}
    for scores in rows:
        add(sums, scores)
    return sums


def nonzero(scores: Scores) -> frozenset[tuple[str, Decimal]]:
    """A key under which a blank and a zero are alike."""
    return frozenset(pair for pair in scores.items() if pair[1])


def are_same(one: Scores, other: Scores) -> bool:
    """With a blank for a zero."""
    return all(a.get(name, 0) == score for a, b in ((one, other), (other, one)) for name, score in b.items())


def are_in_proportion(one: Mapping[str, Decimal | int], other: Mapping[str, Decimal | int]) -> bool:
    """As points are to their money, to the cent."""
    sizes = [sum(Decimal(score).copy_abs() for score in scores.values()) for scores in (one, other)]
    return all(sizes) and all(
        Decimal(one.get(name, 0) * sizes[1] - other.get(name, 0) * sizes[0]).copy_abs() <= _CENT * max(sizes)
        for name in {*one, *other}
    )


def balancing_players(rows: Sequence[Scores]) -> list[str]:
    """If most rows do not add up to zero, but would without some columns: the others."""
    widest = max(rows, key=len)
    names, rows = list({**widest, **summed(rows)}), rows[:: len(rows) // ENOUGH_ROWS + 1]
    sums = [sum(row.values()) for row in rows]
    if sum(map(bool, sums)) < max(2, len(rows) / 2):
        return []

    def balanced_without(odd: Sequence[str]) -> int:
        return sum(
            total == sum(row.get(name, 0) for name in odd)
            and any(row[name] for name in row if name not in odd)
            for row, total in zip(rows, sums, strict=True)
        )

    # The fewest columns first, or players whose scores cancel out would go too.
    fullest = [name for name, _ in Counter(name for row in rows for name in row).most_common(_COLUMNS)]
    kept = combinations(range(len(names) + 1), 2) if len(names) <= _COLUMNS else ()
    at_the_ends = sorted((names[:first] + names[last:] for first, last in kept), key=len)
    kinds: list[Iterable[Sequence[str]]] = [[[name] for name in names], combinations(fullest, 2)]
    for choices in (*kinds, *(list(group) for _, group in groupby(at_the_ends, len))):
        odd = max(choices, key=balanced_without, default=())
        if balanced_without(odd) >= 0.8 * len(rows):
            return [name for name in names if name not in odd]
    return []
