"""What a sheet's figures show by their arithmetic: totals, running totals, and columns of something else."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from decimal import Decimal
from itertools import combinations
from statistics import fmean
from typing import TypeAlias

Scores: TypeAlias = Mapping[str, Decimal]
ZERO, _CENT = Decimal(0), Decimal("0.01")
_ENOUGH = 200  # rows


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


def _spread(rows: Sequence[Scores]) -> float:
    figures = [float(figure) for row in rows for figure in row.values()]
    mean = fmean(figures)
    return sum(abs(figure - mean) for figure in figures)


def _step_ratio(spells: Iterable[Sequence[Scores]]) -> tuple[float, int]:
    """The size of the steps from row to row against that of the rows, and how many figures that rests on.

    Scores have no memory, so for them it is about 1.4. Running totals move little, and it is less than 1.
    """
    pairs = [
        (row, step)
        for rows in spells
        for row, step in list(zip(rows, steps(rows[:_ENOUGH]), strict=False))[1:]
        if any(step.values())
    ][:_ENOUGH]
    rows, moves = [row for row, _ in pairs], [step for _, step in pairs]
    if len(pairs) < 2 or not _spread(rows):
        return 1.0, 0
    return _spread(moves) / _spread(rows), sum(map(len, rows))


def look_running(spells: Sequence[Sequence[Scores]], are_hands: bool) -> bool:
    """Each spell is in order of time."""
    if are_hands and _all_hands(spells):
        return False
    if are_hands and _all_hands(map(steps, spells)):
        return True
    ratio, figures = _step_ratio(spells)
    return figures >= 8 and ratio < (1 if figures >= 20 else 0.85)


def look_like_scores(spells: Sequence[Sequence[Scores]]) -> bool:
    """Rather than like running totals."""
    if _all_hands(spells):
        return not _all_hands(map(steps, spells))
    ratio, figures = _step_ratio(spells)
    return figures >= 30 and ratio > 1.1


def _all_hands(spells: Iterable[Iterable[Scores]]) -> bool:
    return all(_is_a_hand(row) for rows in spells for row in rows)


def _is_a_hand(scores: Scores) -> bool:
    """The defenders pay or get the same: three or more of them, or two at a table of three."""
    return max(Counter(filter(None, scores.values())).values(), default=3) >= (2 if len(scores) == 3 else 3)


def balancing_players(rows: Sequence[Scores]) -> list[str]:
    """If most rows do not add up to zero, but would without some columns: the others."""
    rows = rows[:30]
    fullest = max(rows, key=len)
    names = list({**fullest, **summed(rows)})
    if sum(bool(sum(row.values())) for row in rows) < max(2, len(rows) / 2) or len(names) > 40:
        return []
    runs = [names[first:last] for first, last in combinations(range(len(names) + 1), 2)]
    all_but = [[n for n in names if n not in odd] for size in (1, 2) for odd in combinations(names, size)]
    for some in sorted(runs + all_but, key=len, reverse=True):
        figures = [[row.get(name, 0) for name in some] for row in rows]
        if sum(any(row) and not sum(row) for row in figures) >= 0.8 * len(rows):
            return some
    return []
