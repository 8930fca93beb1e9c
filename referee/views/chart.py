"""The geometry of the chart of running totals. Each line has its own dashes, so colour is never needed."""

from collections.abc import Sequence
from decimal import Decimal
from itertools import count, pairwise
from typing import NamedTuple

from referee.game.words import signed
from referee.views.money import plain_number

WIDTH, LEFT, RIGHT, TOP, FOOT = 380, 42, 370, 10, 200
MOST_LINES = 60
_MOST_STEPS, _MOST_MARKS, _ALL_SHOWN = 300, 5, 6
_COLOURS, _YEAR_ROOM = 6, 34
_DASHES = ("none", "7 3", "1.5 3", "9 3 2 3", "4 4", "14 4", "7 2 2 2 2 2")


class Step(NamedTuple):
    name: str
    link: str = ""  # to its hand or evening
    year: int = 0  # where the steps span several


class Spot(NamedTuple):
    """The strip of the chart in which the lines rise or fall by one step. A tap opens that step."""

    left: float
    width: float
    step: Step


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
    spots: list[Spot]
    gaps: list[float]  # where years are missing
    missing: list[int]
    width: int = WIDTH
    left: int = LEFT
    right: int = RIGHT
    foot: int = FOOT


def chart(
    names: Sequence[str],
    totals: Sequence[Sequence[Decimal | int]],
    marks: Sequence[Step],
    unit: str,
    ranked: int = 0,
) -> Chart:
    """`totals` has a row for each step, and in it a figure for each name. `marks` name the steps.

    If the first so many names are `ranked` already, the lines that show at first are chosen from those.
    """
    rows = [[0] * len(names), *totals]
    steps = sorted({round(n * len(totals) / _MOST_STEPS) for n in range(_MOST_STEPS + 1)})
    low, high = min(min(rows[step]) for step in steps), max(1, *(max(rows[step]) for step in steps))

    def x(step: int) -> float:
        return round(LEFT + (RIGHT - LEFT) * step / len(totals), 1)

    def y(value: Decimal | int) -> float:
        return round(TOP + (FOOT - TOP) * float(high - value) / float(high - low), 1)

    order = [*range(len(names))] if ranked else sorted(range(len(names)), key=lambda one: -rows[-1][one])
    order = order[: MOST_LINES // 2] + order[MOST_LINES // 2 :][-MOST_LINES // 2 :]
    shown = [person for person in order if person < ranked] or order
    if len(shown) > _ALL_SHOWN:
        shown = shown[:3] + shown[-2:]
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
        (x(n), marks[n - 1].name) for n in range(run if unit else 1, len(rows), run) if marks[n - 1].name
    ]
    years = {mark.year: x(n) for n, mark in reversed(list(enumerate(marks))) if mark.year}
    missing = sorted(set(range(min(years, default=0), max(years, default=0))) - set(years))
    spots = [
        Spot(x(before), round(x(n) - x(before), 1), marks[n - 1])
        for before, n in pairwise(steps)
        if marks[n - 1].link
    ]
    gaps = [place for year, place in years.items() if year - 1 in missing]
    return Chart(lines, grid, _year_marks(years) or named, unit, spots, gaps, missing)


def _year_marks(years: dict[int, float]) -> list[tuple[float, str]]:
    """Each where it begins, as far as there is room, and always the last."""
    marks: list[tuple[float, str]] = []
    for year, place in sorted(years.items(), reverse=True):
        if not marks or marks[-1][0] - place >= _YEAR_ROOM:
            marks.append((place, str(year)))
    return marks[::-1]


def _round_step(least: float) -> int:
    return next(int(n) for power in count() for n in (10**power, 2 * 10**power, 5 * 10**power) if n >= least)
