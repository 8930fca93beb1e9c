"""A full room against a real `serve` on loopback: every table entering hands, and many boards open."""

import os
import re
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from pathlib import Path
from random import Random
from statistics import quantiles
from urllib.parse import urlencode, urlsplit

_TABLES, _BOARDS, _HANDS = 40, 200, 6
_PAUSE = 2  # seconds between a table's taps, at most: far brisker than cards are played


def _fetch(link: str, form: dict[str, str] | None = None) -> str:
    parts = urlsplit(link)
    connection = HTTPConnection(parts.netloc)
    connection.request("POST" if form else "GET", f"{parts.path}?{parts.query}", urlencode(form or {}))
    page = connection.getresponse().read().decode()
    connection.close()
    return page


def _state(page: str) -> str:
    return str(re.findall(r'data-state="(\w+)"', page)[0])


class _Hall:
    def __init__(self) -> None:
        self.taps: list[float] = []
        self.hands: list[tuple[str, int, float]] = []  # the picker, the total that it made, and when
        self.is_over = threading.Event()

    def play(self, link: str) -> None:
        """The same player wins every hand, so that a board shows how many it has seen."""
        random, page = Random(link), _fetch(link)
        picker, partner = re.findall('value="(@.*?)"', page)[:2]
        for hand in range(1, _HANDS + 1):
            for tap in (picker, partner, "!Won"):
                time.sleep(random.uniform(0, _PAUSE))
                taps = re.findall('data-taps="(.*?)"', page)[0].replace("&#34;", '"')
                start = time.perf_counter()
                page = _fetch(link, {"state": _state(page), "taps": taps, "tap": tap, "once": str(start)})
                self.taps.append(time.perf_counter() - start)
            self.hands.append((picker[1:], 2 * hand, start))

    def watch(self, link: str) -> list[tuple[float, str]]:
        pages = [(time.perf_counter(), _fetch(link))]
        while not self.is_over.is_set():
            if page := _fetch(f"{link}?seen={_state(pages[-1][1])}"):
                pages.append((time.perf_counter(), page))
        return pages

    def delays(self, pages: list[tuple[float, str]]) -> Iterator[float]:
        shown = [(at, dict(re.findall(r'data-name="(\w+)".*?<b>\+(\d+)', page))) for at, page in pages]
        for picker, total, start in self.hands:
            yield next(at for at, totals in shown if int(totals.get(picker, 0)) >= total) - start


def full_room(folder: Path) -> Iterator[str]:
    referee, event = [sys.executable, "-m", "referee"], str(folder / "room")
    names = ", ".join(f"P{number}" for number in range(5 * _TABLES))
    options = ["--players", names, "--rounds", "3", "--hands", "20"]
    subprocess.run([*referee, "event", event, *options], input=b"draw\n", check=True, capture_output=True)
    hall, environment = _Hall(), os.environ | {"XDG_CONFIG_HOME": str(folder), "PYTHONUTF8": "1"}
    command = [*referee, "serve", event, "--port", "0"]
    with (
        subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8", env=environment) as server,
        ThreadPoolExecutor(_TABLES + _BOARDS) as phones,
    ):
        try:
            links = (line.strip() for line in server.stdout or () if line.startswith("http"))
            board, organiser = next(links), next(links)
            tables = re.findall('href="(http[^"]*/keep/.*?)"', _fetch(f"{organiser}/codes"))
            boards = [phones.submit(hall.watch, board) for _ in range(_BOARDS)]
            list(phones.map(hall.play, tables))
            time.sleep(3)  # for the boards to catch up
            hall.is_over.set()
            delays = [delay for pages in boards for delay in hall.delays(pages.result())]
        finally:
            hall.is_over.set()
            server.terminate()
    taps = quantiles(hall.taps, n=100)
    yield (
        f"{len(tables)} tables and {_BOARDS} boards, {len(hall.taps)} taps: median {1000 * taps[49]:.0f} ms, "
        f"95th percentile {1000 * taps[94]:.0f} ms; a hand is on every board within {max(delays):.1f} s"
    )
