"""The geometry of the chart of running totals. Each line is named at its end, so colour is never needed."""

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from referee.game.words import signed

WIDTH, LEFT, RIGHT, TOP, BOTTOM = 380, 38, 272, 12, 26
_LABEL_HEIGHT, _LABEL_LETTERS = 15, 10
_COLOURS = ("#0b5cad", "#b34700", "#00704a", "#8f2d8f", "#222222", "#7a6400")
_DASHES = ("none", "7 3", "1.5 3", "9 3 2 3", "4 4", "14 4", "7 2 2 2 2 2")


class Line(NamedTuple):
    label: str
    points: str
    end: float
    label_at: float
    colour: str
    dash: str


class Chart(NamedTuple):
    height: float
    lines: list[Line]
    grid: list[tuple[float, str]]
    first: str
    last: str
    width: int = WIDTH
    left: int = LEFT
    right: int = RIGHT


def chart(names: Sequence[str], totals: Sequence[Sequence[float]], first: str, last: str) -> Chart:
    """`totals` has a row for each step, and in it a figure for each name."""
    rows = [[0.0] * len(names), *totals]
    low, high = min(map(min, rows)), max(1, *map(max, rows))
    plot = max(200, _LABEL_HEIGHT * len(names))

    def y(value: float) -> float:
        return round(TOP + plot * (high - value) / (high - low), 1)

    xs = [round(LEFT + (RIGHT - LEFT) * step / (len(rows) - 1), 1) for step in range(len(rows))]
    order = sorted(range(len(names)), key=lambda person: -rows[-1][person])
    label_at = _spread([y(rows[-1][person]) for person in order], TOP + plot)
    lines = [
        Line(
            f"{_shortened(names[person])} {signed(f'{rows[-1][person]:.10g}')}",
            " ".join(f"{x},{y(row[person])}" for x, row in zip(xs, rows, strict=True)),
            y(rows[-1][person]),
            at,
            _COLOURS[person % len(_COLOURS)],
            _DASHES[person % len(_DASHES)],
        )
        for person, at in zip(order, label_at, strict=True)
    ]
    step = next(
        n for power in count() for n in (10**power, 2 * 10**power, 5 * 10**power) if n * 7 > high - low
    )
    marks = range(-(int(-low) // step) * step, int(high) + 1, step)
    return Chart(TOP + plot + BOTTOM, lines, [(y(mark), signed(mark)) for mark in marks], first, last)


def _shortened(name: str) -> str:
    return name if len(name) <= _LABEL_LETTERS else name[: _LABEL_LETTERS - 1] + "…"


def _spread(wanted: list[float], lowest: float) -> list[float]:
    """Push labels apart, downwards and then back up from the bottom edge."""
    places = wanted.copy()
    for index in range(1, len(places)):
        places[index] = max(places[index], places[index - 1] + _LABEL_HEIGHT)
    return [round(min(at, lowest - _LABEL_HEIGHT * (len(places) - 1 - n)), 1) for n, at in enumerate(places)]
