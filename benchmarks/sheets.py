"""What becomes of old sheets of each length: honest ones, and ones of running totals."""

from collections import Counter
from collections.abc import Iterator
from functools import reduce
from itertools import accumulate
from pathlib import Path
from random import Random
from typing import TypeAlias

from referee.club.doubts import NeedsOption
from referee.club.sheets.options import SheetOptions
from referee.club.sheets.readings import read_old_sheet

_SHEETS = 5_000  # of each kind and length
_NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ida", "Jo", "Kit", "Lou"]
_LENGTHS = {"evenings": (2, 3, 4, 6, 8, 12, 20), "evenings of a club": (3, 6, 12), "hands": (2, 4, 12)}
_Row: TypeAlias = dict[str, int]


def _evening(random: Random, names: list[str], hands: int) -> _Row:
    scores = dict.fromkeys(names, 0)
    for _ in range(hands):
        seats = random.sample(names, min(len(names), 5))
        worth = random.choice([1, 1, 1, 2, 2, 3, -1, -1, -2, -4])
        shares = [2, 1, -1, -1, -1] if len(seats) == 5 else [len(seats) - 1, *[-1] * (len(seats) - 1)]
        for seat, share in zip(seats, shares, strict=True):
            scores[seat] += share * worth
    return scores


def _honest_rows(random: Random, kind: str, length: int) -> list[_Row]:
    hands = 1 if kind == "hands" else random.choice([3, 10, 30])
    if kind == "evenings of a club":
        club = _NAMES[: random.randint(7, 12)]
        return [_evening(random, random.sample(club, random.randint(5, 6)), hands) for _ in range(length)]
    table = _NAMES[: random.randint(3, 6)]
    return [_evening(random, table, hands) for _ in range(length)]


def _plus(one: _Row, other: _Row) -> _Row:
    return {name: one.get(name, 0) + other.get(name, 0) for name in {*one, *other}}


def _without_zeros(row: _Row) -> _Row:
    return {name: score for name, score in row.items() if score}


def _outcome(file: Path, rows: list[_Row], kind: str) -> str:
    names = sorted({name for row in rows for name in row})
    lines = [["Hand" if kind == "hands" else "Date", *names]]
    for number, row in enumerate(rows, 1):
        key = str(number) if kind == "hands" else f"2026-01-{number:02}"
        lines.append([key, *(str(row.get(name, "")) for name in names)])
    file.write_text("\n".join(map(",".join, lines)), encoding="utf-8")
    try:
        (reading,), _ = read_old_sheet(file, SheetOptions())
    except NeedsOption:
        return "stopped"
    return "asked" if reading.doubts else "billed"


def _outcomes(file: Path, kind: str, length: int) -> tuple[Counter[str], Counter[str]]:
    """Of the honest sheets, and of the same ones kept as running totals."""
    random, honest, running = Random(length), Counter[str](), Counter[str]()
    for _ in range(_SHEETS):
        rows = _honest_rows(random, kind, length)
        honest[_outcome(file, rows, kind)] += 1
        totals = list(accumulate(rows, _plus))
        if kind == "evenings of a club":
            totals = list(map(_without_zeros, totals))
        if _without_zeros(reduce(_plus, totals)) != _without_zeros(totals[-1]):  # or adding up does no harm
            running[_outcome(file, totals, kind)] += 1
    return honest, running


def misreading(folder: Path) -> Iterator[str]:
    for kind, lengths in _LENGTHS.items():
        for length in lengths:
            honest, running = (
                ", ".join(f"{counts[outcome]:,} {outcome}" for outcome in ("billed", "asked", "stopped"))
                for counts in _outcomes(folder / "short.csv", kind, length)
            )
            yield f"{length} {kind}: honest, {honest}; running totals, {running}"
