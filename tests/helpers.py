"""Tests are written in the record's own language."""

import io
import os
import signal
import subprocess
import sys
from collections import Counter
from contextlib import chdir
from decimal import Decimal
from pathlib import Path
from unittest.mock import patch

import pytest

from referee import api
from referee.cli.main import main
from referee.evening.replay import replay, rules_beside

FIVE = "players Ann Bo Cy Di Ed"
SIX = "players Ann Bo Cy Di Ed Flo"
EXAMPLES = Path(__file__).parents[1] / "examples"
REFEREE = [sys.executable, "-m", "referee"]

# Ann leads. Bo picks, buries 10H KH, and calls Ed's ace. Di takes 6 points, and they take the other 114.
HOLDS = (
    "holds Ann 10C KC 9S 9H 7D JD; holds Bo QC QH JS AD 10H KH; holds Cy AC 9C KS AH 8D JH; "
    "holds Di 8C 10S 8H QS KD 7C; holds Ed AS 8S 7H QD JC 10D; blind 9D 7S"
)
TRICKS = [
    "9S 7S KS 10S AS",
    "QD 7D 9D 8D QS",
    "8C 10D KC AD 9C",
    "QC JH KD JC JD",
    "QH AC 7C 7H 9H",
    "JS AH 8H 8S 10C",
]
# Ann takes 11 points in one trick, Bo 11 in two, and Cy 88. The blind is 10H and 7H.
LEASTER = (
    "pass all; trick AC 9C 8C 7C 9H; trick 7S KS 9S 8S 8H; trick QC 9D 8D JH JD; "
    "trick KD QS AD 10D 7D; trick QH QD JC JS KH; trick AS 10S AH 10C KC"
)


def tricks(count=6):
    return "; ".join(["pick Bo", "call AS", *(f"trick {cards}" for cards in TRICKS[:count])])


def lines_of(record):
    """A record is a list of lines, or text with semicolons between its lines."""
    return record if isinstance(record, list) else [line.strip() for line in record.split(";")]


def scored(record):
    return api.score_text("\n".join(lines_of(record)))


def balances_of(payments):
    """In cents: what each gets by these payments."""
    owed = Counter()
    for payment in payments:
        cents = Decimal(payment["amount"]) * 100
        owed.update({payment["from"]: -cents, payment["to"]: cents})
    return {name: cents for name, cents in owed.items() if cents}


def last_hand(record):
    answer = scored(record)
    assert answer["findings"] == []
    return answer["hands"][-1]


def scores(record):
    """The last hand's scores, in table order."""
    return list(last_hand(record)["scores"].values())


def finding(record):
    (only,) = scored(record)["findings"]
    return only


def sheet(record):
    return replay(lines_of(record), rules_beside(Path()), keep_cards=True)


def play(record):
    return sheet(record).hands[-1].hand.play


def run(*arguments, typed="", cwd="."):
    """The command, in this process: starting Python for each would take most of the suite's time."""
    command, streams = list(map(str, arguments)), [io.TextIOWrapper(io.BytesIO(), "utf-8") for _ in range(2)]
    with (
        chdir(cwd),
        patch.multiple(sys, argv=["referee", *command], stdout=streams[0], stderr=streams[1]),
        patch("sys.stdin", io.TextIOWrapper(io.BytesIO(typed.encode()), "utf-8")),
        patch("referee.cli.main.gc"),
        pytest.raises(SystemExit) as ended,
    ):
        main()
    for stream in streams:
        stream.seek(0)
    return subprocess.CompletedProcess(command, ended.value.code, *(stream.read() for stream in streams))


posix = pytest.mark.skipif(os.name == "nt", reason="Windows has no such thing")


def needs_workbooks():
    if os.name == "nt":
        pytest.importorskip("python_calamine", reason="Wine 8 cannot load it", exc_type=ImportError)


def as_from_a_shell():
    """A child would inherit the signals that nohup, or running in the background, has the tests ignore."""
    for number in (signal.SIGHUP, signal.SIGINT):
        signal.signal(number, signal.SIG_DFL)


def limited(name, most):
    """Options for `run_apart` that limit its memory or the size of its files, where that can be done."""
    if sys.platform == "win32" or (name, sys.platform) == ("RLIMIT_AS", "darwin"):
        return {}
    import resource

    return {
        "preexec_fn": lambda: resource.setrlimit(getattr(resource, name), (most, most)),
        "env": os.environ | {"PYTHONDONTWRITEBYTECODE": "1"}
        if name == "RLIMIT_FSIZE"
        else None,  # or it is cut
    }


def run_apart(*arguments, typed="", **options):
    """In a process of its own."""
    done = subprocess.run(
        [*REFEREE, *map(str, arguments)], input=typed, capture_output=True, encoding="utf-8", **options
    )
    assert "Traceback" not in done.stderr
    return done
