"""Whether a sheet's figures are running totals, and each row's own scores if they are."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from math import inf, log
from statistics import fmean
from typing import NamedTuple, TypeAlias

from referee.club.figures import ENOUGH_ROWS, ZERO, Scores

# Rows in order of time, through which running totals would surely carry on.
Spell: TypeAlias = Sequence[Scores]
# The log odds of running totals past which a sheet is taken one way. docs/sheets.md has how often.
RULED_OUT, ALMOST_SURE = -8, 6
_ABSENCE = 0.6  # what it takes off the odds: a total seldom comes back to exactly zero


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
    return mean if count > 1 and 3 * count >= 2 * len(rows) and not 100 * mean % 1 else ZERO


def odds_of_running(spells: Sequence[Spell], are_single_hands: bool) -> float:
    """The log of how much likelier the figures are if what chance decided is the step from row to row."""
    stack = stack_in([row for rows in spells for row in rows][:ENOUGH_ROWS])
    read = [both for rows in spells if rows[1:] for both in _both_ways(rows[:ENOUGH_ROWS], stack)]
    rows, moves = [one.row for one in read], [one.step for one in read]
    if are_single_hands and all(map(_is_a_hand, rows)):
        return 0 if all(map(_is_a_hand, moves)) else -inf
    if are_single_hands and all(map(_is_a_hand, moves)):
        return inf
    of_rows, of_moves = _spread(rows), _spread(moves)
    if not (of_rows and of_moves):
        return 0
    free = sum(len(row) - 1 for row in rows)  # in each, the last figure follows from the others
    return free / 2 * log(of_rows / of_moves) - _ABSENCE * sum(one.absent for one in read)


class _BothWays(NamedTuple):
    row: Scores
    step: Scores
    absent: int  # of those who had points in the row before


def _both_ways(rows: Spell, stack: Decimal) -> Iterator[_BothWays]:
    """A player who has 0 both ways tells nothing, and is left out."""
    last = dict.fromkeys(rows[0], stack)
    for row in rows:
        # In a row that adds up to zero, a blank may be a total that has come back to zero.
        totals = row if sum(row.values()) else {**dict.fromkeys(last, ZERO), **row}
        step = {name: total - last.get(name, 0) for name, total in totals.items() if total or last.get(name)}
        if step:
            yield _BothWays({name: totals[name] for name in step}, step, len(step.keys() - row.keys()))
        last |= totals


def _spread(rows: Sequence[Scores]) -> float:
    figures = [float(figure) for row in rows for figure in row.values()]
    mean = fmean(figures or [0])
    return sum((figure - mean) ** 2 for figure in figures)


def _is_a_hand(scores: Scores) -> bool:
    """The defenders pay or get the same: three or more of them, or two at a table of three."""
    return max(Counter(filter(None, scores.values())).values(), default=3) >= (2 if len(scores) == 3 else 3)
