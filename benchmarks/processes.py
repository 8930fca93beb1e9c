"""Whole commands, timed from outside."""

import os
import subprocess
import sys
import time
from collections.abc import Iterable, Iterator
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks.records import day_of, one_line_evening, played_evening, wide_sheet

_REFEREE = (sys.executable, "-m", "referee")
_EMPTY = "import typer, yaml, tabulate\napp = typer.Typer()\napp.command()(lambda: None)\napp()\n"


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def _run(command: list[str]) -> Cost:
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"This did not end well: {' '.join(command)}")
    return Cost(time.perf_counter() - start, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3))


def _medians(runs: int, *commands: list[str]) -> list[Cost]:
    """The commands take turns, so that a busy spell of the machine falls on all alike."""
    rounds = [[_run(command) for command in commands] for _ in range(runs)]
    return [Cost(*map(median, zip(*costs, strict=True))) for costs in zip(*rounds, strict=True)]


def _written(path: Path, lines: Iterable[str]) -> str:
    with path.open("w", encoding="utf-8") as file:
        file.writelines(f"{line}\n" for line in lines)
    return str(path)


def start_up(folder: Path) -> Iterator[str]:
    record = _written(folder / "40.sheep", played_evening(40))
    empty, score = _medians(21, [sys.executable, "-c", _EMPTY], [*_REFEREE, "score", record])
    ratio = score.seconds / empty.seconds
    yield f"score, 40 hands: {score.seconds:.3f} s, {ratio:.2f} times an empty one's {empty.seconds:.3f} s"


def pace(folder: Path) -> Iterator[str]:
    sizes = (10_000, 100_000)
    records = [_written(folder / f"{hands}.sheep", played_evening(hands)) for hands in sizes]
    small, large = _medians(5, *([*_REFEREE, "check", record] for record in records))
    for hands, (seconds, megabytes) in zip(sizes, (small, large), strict=True):
        yield f"check, {hands:,} hands: {seconds:.2f} s, {hands / seconds:,.0f} a second, {megabytes:.0f} MB"
    time_grows, memory_grows = large.seconds / small.seconds, large.megabytes / small.megabytes
    yield f"ten times the hands: {time_grows:.1f} times the time, {memory_grows:.1f} times the memory"


def season(folder: Path) -> Iterator[str]:
    (books := folder / "season").mkdir()
    for week in range(520):
        _written(books / f"{week}.sheep", one_line_evening(week))
    (cost,) = _medians(5, [*_REFEREE, "season", str(books)])
    yield f"season, 520 evenings of 40 hands: {cost.seconds:.2f} s, {cost.megabytes:.0f} MB"


def growth(folder: Path) -> Iterator[str]:
    ways = ["--by month", "--rank average", "--best 10", "--rank average --best 1000 --min-evenings 5"]
    commands: dict[str, list[list[str]]] = {way: [] for way in (*ways, "all paid weekly")}
    for weeks in (1, 150, 1_500):
        (books := folder / f"weeks-{weeks}").mkdir()
        for week in range(weeks):
            _written(books / f"{week}.sheep", one_line_evening(week))
        (paid := folder / f"paid-{weeks}").mkdir()
        payments = _written(paid / "payments.txt", [f"{day_of(w)} paid all" for w in range(weeks)])
        for way, own in commands.items():
            own.append([*_REFEREE, "season", str(books), *(way.split() if way in ways else [payments])])
    for way, own in commands.items():
        # The ratio rests on a small difference, which one busy spell would swamp in a median.
        rounds = [[_run(command).seconds for command in own] for _ in range(15)]
        start, few, many = map(min, zip(*rounds, strict=True))
        ratio = (many - start) / (few - start)
        yield f"season, {way}, from 150 to 1,500 evenings: {ratio:.1f} times the time"


def page(folder: Path) -> Iterator[str]:
    (books := folder / "cards").mkdir()
    for week in range(520):
        _written(books / f"{week}.sheep", [f"date {day_of(week)}", *played_evening(40, seed=week)])
    (cost,) = _medians(3, [*_REFEREE, "report", str(books), "-o", str(file := folder / "season.html")])
    size = f"a page of {file.stat().st_size / 1e6:.1f} MB"
    yield f"report, 520 evenings card by card: {cost.seconds:.1f} s, {cost.megabytes:.0f} MB, {size}"


def sheet(folder: Path) -> Iterator[str]:
    for rows in (1_850, 18_500):
        (cost,) = _medians(3, [*_REFEREE, "season", _written(folder / "wide.csv", wide_sheet(rows))])
        yield f"season, a CSV of {rows:,} rows by 499 columns: {cost.seconds:.1f} s, {cost.megabytes:.0f} MB"
