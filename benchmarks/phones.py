"""A tap, from the scorekeeper's phone to every board, against a real `serve` on loopback."""

import os
import re
import subprocess
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from pathlib import Path
from statistics import median
from urllib.parse import urlencode, urlsplit

from benchmarks.records import played_evening

_BOARDS, _TAPS = 12, 60


def _state(link: str, query: str = "", form: dict[str, str] | None = None) -> tuple[str, float]:
    """The state that the page shows, and when all of it had come."""
    parts = urlsplit(link)
    connection = HTTPConnection(parts.netloc)
    connection.request("POST" if form else "GET", parts.path + query, urlencode(form or {}))
    page, now = connection.getresponse().read().decode(), time.perf_counter()
    connection.close()
    return re.findall(r'data-state="(\w+)"', page)[0], now


def tapping(folder: Path) -> Iterator[str]:
    (record := folder / "phones.sheep").write_text("\n".join(played_evening(199)) + "\n", encoding="utf-8")
    command = [sys.executable, "-m", "referee", "serve", str(record), "--port", "0"]
    environment = os.environ | {"XDG_CONFIG_HOME": str(folder), "PYTHONUTF8": "1"}
    with (
        subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8", env=environment) as server,
        ThreadPoolExecutor(_BOARDS) as phones,
    ):
        try:
            links = (line.strip() for line in server.stdout or () if line.startswith("http"))
            board, keeper = next(links), next(links)
            state, times = _state(keeper)[0], []
            for tap in range(_TAPS):
                waiting = [phones.submit(_state, board, f"?seen={state}") for _ in range(_BOARDS)]
                time.sleep(0.1)  # until all of them wait
                taps = {"tap": "!Undo"} if tap % 2 else {"taps": '["@Bo", "@Di"]', "tap": "!Won"}
                start = time.perf_counter()
                state = _state(keeper, form=taps | {"state": state, "once": str(tap)})[0]
                times.append(1000 * (max(phone.result()[1] for phone in waiting) - start))
        finally:
            server.terminate()
    cost = f"median {median(times):.0f} ms, worst {max(times):.0f} ms"
    yield f"a tap reaching {_BOARDS} boards, hand 200: {cost}"
