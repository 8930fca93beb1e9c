"""What a sheet's figures show by their arithmetic: totals, running totals, and columns of something else."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from decimal import Decimal
from itertools import combinations, groupby
from math import inf, log
from statistics import fmean
from typing import TypeAlias

Scores: TypeAlias = Mapping[str, Decimal]
ZERO, _CENT = Decimal(0), Decimal("0.01")
_ENOUGH, _COLUMNS = 200, 40  # rows to look at, and columns to try together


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


def steps(rows: Iterable[Scores], start: Scores | None = None) -> Iterator[dict[str, Decimal]]:
    """From running totals. A blank leaves a total where it was."""
    last = dict(start or {})
    for row in rows:
        yield {name: total - last.get(name, 0) for name, total in row.items()}
        last |= row


def stack_in(rows: Sequence[Scores]) -> Decimal:
    """What running totals start from. Hands only move points about, so the mean stays where it was."""
    last, means = dict[str, Decimal](), Counter[Decimal]()
    for row in filter(None, rows):
        last |= row
        means[sum(last.values(), ZERO) / len(last)] += 1
    mean, count = max(means.items(), key=lambda pair: pair[1], default=(ZERO, 0))
    return mean if count > 1 and 3 * count >= 2 * len(rows) and not mean % _CENT else ZERO


def _spread(rows: Sequence[Scores]) -> float:
    figures = [float(figure) for row in rows for figure in row.values()]
    mean = fmean(figures)
    return sum((figure - mean) ** 2 for figure in figures)


def _odds(spells: Sequence[Sequence[Scores]]) -> float:
    """The log of how much likelier the figures are if the steps between rows are what chance decided."""
    stack = stack_in([row for rows in spells for row in rows][:_ENOUGH])
    pairs = [
        (row, step)
        for rows in spells
        if rows[1:]
        for row, step in zip(rows, steps(rows[:_ENOUGH], dict.fromkeys(rows[0], stack)), strict=False)
        if any(step.values())
    ][:_ENOUGH]
    rows, moves = [row for row, _ in pairs], [step for _, step in pairs]
    if len(pairs) < 2 or not (_spread(rows) and _spread(moves)):
        return -inf
    return sum(len(row) - 1 for row in rows) / 2 * log(_spread(rows) / _spread(moves))


def odds_of_running(spells: Sequence[Sequence[Scores]], are_hands: bool) -> float:
    """Each spell is in order of time."""
    if are_hands and _all_hands(spells):
        return -inf
    return inf if are_hands and _all_hands(map(steps, spells)) else _odds(spells)


def look_like_scores(spells: Sequence[Sequence[Scores]]) -> bool:
    """Rather than like running totals."""
    return not _all_hands(map(steps, spells)) if _all_hands(spells) else -inf < _odds(spells) < -6


def _all_hands(spells: Iterable[Iterable[Scores]]) -> bool:
    return all(_is_a_hand(row) for rows in spells for row in rows)


def _is_a_hand(scores: Scores) -> bool:
    """The defenders pay or get the same: three or more of them, or two at a table of three."""
    return max(Counter(filter(None, scores.values())).values(), default=3) >= (2 if len(scores) == 3 else 3)


def balancing_players(rows: Sequence[Scores]) -> list[str]:
    """If most rows do not add up to zero, but would without some columns: the others."""
    widest = max(rows, key=len)
    names, rows = list({**widest, **summed(rows)}), rows[:: len(rows) // _ENOUGH + 1]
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
