"""How often a short old sheet is stopped though it is honest, or misread with no word of doubt."""

from collections import Counter
from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path
from random import Random

from referee.club.sheets.doubts import NeedsOption
from referee.club.sheets.options import SheetOptions
from referee.club.sheets.readings import read_old_sheet

_SHEETS = 2_000  # of each kind and length


def _evening(random: Random, players: int, hands: int) -> list[int]:
    scores = [0] * players
    for _ in range(hands):
        seats = random.sample(range(players), min(players, 5))
        worth = random.choice([1, 1, 1, 2, 2, 3, -1, -1, -2, -4])
        shares = [2, 1, -1, -1, -1] if len(seats) == 5 else [len(seats) - 1, *[-1] * (len(seats) - 1)]
        for seat, share in zip(seats, shares, strict=True):
            scores[seat] += share * worth
    return scores


def _outcome(file: Path, rows: list[list[int]]) -> str:
    lines = [["Date", *["Ann", "Bo", "Cy", "Di", "Ed", "Flo"][: len(rows[0])]]]
    lines += [[f"2026-01-{day:02}", *map(str, row)] for day, row in enumerate(rows, 1)]
    file.write_text("\n".join(map(",".join, lines)), encoding="utf-8")
    try:
        (reading,), notes = read_old_sheet(file, SheetOptions())
    except NeedsOption:
        return "stopped"
    return "stopped" if notes else "doubted" if reading.remarks else "silent"


def misreading(folder: Path) -> Iterator[str]:
    random, file = Random(1), folder / "short.csv"
    for length in (3, 4, 6, 12):
        honest, running = Counter[str](), Counter[str]()
        for _ in range(_SHEETS):
            players, hands = random.randint(3, 6), random.choice([3, 10, 30])
            rows = [_evening(random, players, hands) for _ in range(length)]
            honest[_outcome(file, rows)] += 1
            totals = accumulate(rows, lambda so_far, row: list(map(sum, zip(so_far, row, strict=True))))
            running[_outcome(file, list(totals))] += 1
        yield (
            f"{_SHEETS:,} sheets of {length} rows: honest, {honest['stopped']} stopped and "
            f"{honest['doubted']} "
            f"doubted; running totals, {running['stopped']} stopped and {running['silent']} "
            "misread in silence"
        )
