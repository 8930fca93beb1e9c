"""The questions about an event's terms, at its start or to correct one."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial
from typing import Literal

from referee.club.sheets.dates import date_in, readings
from referee.event import statements as es
from referee.event.reader import read_count, read_prizes
from referee.game.errors import CannotBe
from referee.game.numbers import in_figures
from referee.game.words import folded, quoted
from referee.record import statement as st
from referee.table.questions import Choice, Keys, Question
from referee.talk.amounts import amount_said


def _question(
    text: str, read: Callable[[str], es.Statement], keys: Keys, none: es.Statement | None = None
) -> Question[es.Statement]:
    if not none:
        return Question(text, read=read, keys=keys)
    default = Choice(none, "None")
    return Question(text, [default], read, keys, default)


def _count_said(word: Literal["rounds", "hands"], text: str) -> es.Count:
    return read_count(word, " ".join(in_figures(folded(text).removesuffix(word).split())))


ROUNDS = _question("How many rounds?", partial(_count_said, "rounds"), "number")
HANDS = _question("How many hands does each play in a round?", partial(_count_said, "hands"), "number")
FEE = _question("What is the entry fee? Like: $25", lambda text: es.Fee(*amount_said(text)), "words")
PRIZES = _question(
    "What does each place win? Give percents of the fees, like 30 15 10, or sums, like $100 $50.",
    partial(read_prizes, "prizes"),
    "words",
    es.Prizes("prizes"),
)
ROUND_PRIZES = _question(
    "What do the best scores of each round win? Give percents, like 5, or sums, like $10 $5.",
    partial(read_prizes, "round-prize"),
    "words",
    es.Prizes("round-prize"),
)


def date_question(today: date, folder: str = "") -> Question[es.Statement]:
    """A date that the folder is named for comes first."""
    days = {"Today": today, "Tomorrow": today + timedelta(days=1)}
    named = set(readings(date_in(folder)).values())
    if len(named) == 1 and today not in named:
        days = {"The folder's date": named.pop(), **days}
    choices: list[Choice[es.Statement]] = [Choice(st.Date(day), word, str(day)) for word, day in days.items()]
    text = "On what day is it? For another, type it like: 18 Apr"
    return Question(text, choices, partial(_date_said, today), "words", choices[0])


def _date_said(today: date, text: str) -> st.Date:
    """With no year, it is the nearest such day."""
    days = {day for order, day in readings(text).items() if order != "year-first"}
    if not days and any(map(str.isalpha, text)):
        near = [day for year in (-1, 0, 1) for day in readings(f"{text} {today.year + year}").values()]
        days = set(sorted(near, key=lambda day: abs(day - today))[:1])
    if len(days) != 1:
        raise CannotBe("bad-date", f"{quoted(text)} is not one date. Write it like 18 Apr {today.year}.")
    return st.Date(days.pop())
