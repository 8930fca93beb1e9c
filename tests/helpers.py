"""Tests are written in the record's own language."""

import subprocess
import sys
from pathlib import Path

from referee import api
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


def run(*arguments, typed="", **options):
    done = subprocess.run(
        [*REFEREE, *map(str, arguments)], input=typed, capture_output=True, text=True, **options
    )
    assert "Traceback" not in done.stderr
    return done
