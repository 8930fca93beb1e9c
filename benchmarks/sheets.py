"""What becomes of old sheets of each length: honest ones, and ones of running totals."""

from collections import Counter
from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path
from random import Random

from referee.club.doubts import NeedsOption
from referee.club.sheets.options import SheetOptions
from referee.club.sheets.readings import read_old_sheet

_SHEETS = 5_000  # of each kind and length
_NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"]


def _evening(random: Random, players: int, hands: int) -> list[int]:
    scores = [0] * players
    for _ in range(hands):
        seats = random.sample(range(players), min(players, 5))
        worth = random.choice([1, 1, 1, 2, 2, 3, -1, -1, -2, -4])
        shares = [2, 1, -1, -1, -1] if len(seats) == 5 else [len(seats) - 1, *[-1] * (len(seats) - 1)]
        for seat, share in zip(seats, shares, strict=True):
            scores[seat] += share * worth
    return scores


def _outcome(file: Path, rows: list[list[int]], are_hands: bool) -> str:
    lines = [["Hand" if are_hands else "Date", *_NAMES[: len(rows[0])]]]
    lines += [[str(n) if are_hands else f"2026-01-{n:02}", *map(str, row)] for n, row in enumerate(rows, 1)]
    file.write_text("\n".join(map(",".join, lines)), encoding="utf-8")
    try:
        _, _, doubts = read_old_sheet(file, SheetOptions())
    except NeedsOption:
        return "stopped"
    return "doubted" if doubts else "billed"


def _outcomes(file: Path, length: int, are_hands: bool) -> tuple[Counter[str], Counter[str]]:
    """Of the honest sheets, and of the same ones kept as running totals."""
    random, honest, running = Random(length), Counter[str](), Counter[str]()
    for _ in range(_SHEETS):
        players, hands = random.randint(3, 6), 1 if are_hands else random.choice([3, 10, 30])
        rows = [_evening(random, players, hands) for _ in range(length)]
        totals = list(accumulate(rows, lambda so_far, row: list(map(sum, zip(so_far, row, strict=True)))))
        honest[_outcome(file, rows, are_hands)] += 1
        if list(map(sum, zip(*totals, strict=True))) != totals[-1]:  # or adding them up would do no harm
            running[_outcome(file, totals, are_hands)] += 1
    return honest, running


def misreading(folder: Path) -> Iterator[str]:
    for are_hands, lengths in ((False, (2, 3, 4, 6, 8, 12, 20)), (True, (2, 4, 12))):
        for length in lengths:
            honest, running = (
                ", ".join(f"{counts[outcome]:,} {outcome}" for outcome in ("billed", "doubted", "stopped"))
                for counts in _outcomes(folder / "short.csv", length, are_hands)
            )
            rows = "hands" if are_hands else "evenings"
            yield f"{length} {rows}: honest, {honest}; running totals, {running}"
