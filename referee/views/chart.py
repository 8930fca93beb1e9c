"""The geometry of the chart of running totals. Each line has its own dashes, so colour is never needed."""

from collections.abc import Sequence
from decimal import Decimal
from itertools import count
from typing import NamedTuple

from referee.game.words import signed
from referee.views.money import plain_number

WIDTH, LEFT, RIGHT, TOP, FOOT = 380, 42, 370, 10, 200
MOST_LINES = 60
_MOST_STEPS, _MOST_MARKS, _ALL_SHOWN = 300, 5, 6
_COLOURS = 6
_DASHES = ("none", "7 3", "1.5 3", "9 3 2 3", "4 4", "14 4", "7 2 2 2 2 2")


class Curve(NamedTuple):
    label: str
    points: str
    colour: int
    dash: str
    is_shown: bool  # until the reader chooses others


class Chart(NamedTuple):
    lines: list[Curve]
    grid: list[tuple[float, str]]
    marks: list[tuple[float, str]]
    unit: str
    width: int = WIDTH
    left: int = LEFT
    right: int = RIGHT
    foot: int = FOOT


def chart(
    names: Sequence[str], totals: Sequence[Sequence[Decimal | int]], marks: Sequence[str], unit: str
) -> Chart:
    """`totals` has a row for each step, and in it a figure for each name. `marks` name the steps."""
    rows = [[0] * len(names), *totals]
    steps = sorted({round(n * len(totals) / _MOST_STEPS) for n in range(_MOST_STEPS + 1)})
    low, high = min(min(rows[step]) for step in steps), max(1, *(max(rows[step]) for step in steps))

    def x(step: int) -> float:
        return round(LEFT + (RIGHT - LEFT) * step / len(totals), 1)

    def y(value: Decimal | int) -> float:
        return round(TOP + (FOOT - TOP) * float(high - value) / float(high - low), 1)

    order = sorted(range(len(names)), key=lambda person: -rows[-1][person])
    order = order[: MOST_LINES // 2] + order[MOST_LINES // 2 :][-MOST_LINES // 2 :]
    shown = order if len(order) <= _ALL_SHOWN else order[:3] + order[-2:]
    style = {person: place for place, person in enumerate(dict.fromkeys(shown + order))}
    lines = [
        Curve(
            f"{names[person]} {signed(plain_number(Decimal(rows[-1][person])))}",
            " ".join(f"{x(step):g},{y(rows[step][person]):g}" for step in steps),
            style[person] % _COLOURS,
            _DASHES[style[person] % len(_DASHES)],
            person in shown,
        )
        for person in order
    ]
    rise = _round_step(float(high - low) / 7)
    grid = [(y(level), signed(level)) for level in range(-(int(-low) // rise) * rise, int(high) + 1, rise)]
    run = _round_step(len(totals) / _MOST_MARKS / (2 if unit else 0.8))
    named = [
        (x(step), marks[step - 1]) for step in range(run if unit else 1, len(rows), run) if marks[step - 1]
    ]
    return Chart(lines, grid, named, unit)


def _round_step(least: float) -> int:
    return next(int(n) for power in count() for n in (10**power, 2 * 10**power, 5 * 10**power) if n >= least)
