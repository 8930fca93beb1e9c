"""The words over a sheet's columns and beside its rows, where they are not names."""

import re
from collections.abc import Collection
from functools import lru_cache

from referee.club.sheets.grids import Cell
from referee.game.words import folded

DATE = {"date", "dates", "datum", "evening", "night", "game date", "date played", "日付"}
HAND = {"hand", "deal", "game", "round", "spiel", "runde"}
ONE_HAND = re.compile(r"(hand|deal|spiel)\b")  # a game or a round may be of many
COUNT = {"#", "no", "nr", "number"}
PLAYER = {"player", "players", "name", "names", "player name", "member", "who", "spieler"}
POINTS = ("points", "score", "pts", "punkte", "net", "result", "winnings", "amount", "money", "total")
TOTALS = re.compile(r"(.* )?(sub-?)?(totals?|summe|gesamt|合計)( .*)?|sums?|overall|ytd|year to date")
STATISTICS = {"check", "average", "avg", "mean", "rank", "best", "worst"}
SUMMARY = {
    *(
        "balance",
        "final",
        "all",
        "net",
        "opening balance",
        "brought forward",
        "carried forward",
        "carried over",
    ),
    *STATISTICS,
}
STARTS = {
    "start",
    "stack",
    "starting stack",
    "starting",
    "buy-in",
    "buy in",
    "opening balance",
    "brought forward",
}
OF_PLAYERS = re.compile(r"\b(winnings|money|net|profit|per|avg|average|median|best|worst|max|min)\b|[%/]")
OWN_SCORES = re.compile(r"\b(tonight|today|(this|per) (evening|night|week|session|game|hand))\b")
KITTIES = {"kitty", "pot", "bonus", "the kitty", "the pot"}
NUMBERED = re.compile(rf"({'|'.join(sorted(HAND))}|rd|r)\.? ?#?[0-9]+")
OF_MONEY = {"stake", "stakes", "rate", "paid", "payment"}
PAYMENTS = re.compile(r"\b(payments?|paid|dues|settlements?)\b")
TALLIES = {"won", "wins", "lost", "losses"}  # beside a column of players; else Won is a name
_REMARKS = {
    *("note", "notes", "comment", "comments", "remarks", "details", "place", "location", "host", "table"),
    *("day", "weekday", "week", "month", "year", "time", "hands", "games", "multiplier"),
    *("dealer", "picker", "partner", "outcome"),
}
_NOT_NAMES = {*DATE, *HAND, *COUNT, *PLAYER, *POINTS, *SUMMARY, *OF_MONEY, *_REMARKS}


@lru_cache(maxsize=4096)
def word_of(cell: Cell) -> str:
    """So that "Hand #" and "Hand no." are both "hand"."""
    return re.sub(r"(?<=\w) ?(#|\b(no|nr|number)\.?)$|[:.?]$", "", folded(str(cell)))


def has_one_of(words: Collection[str], heading: str) -> bool:
    """As "Your name (given and family)" has "name"."""
    return any(word in words for word in re.findall(r"\w+", heading))


def number_in(label: Cell) -> int | None:
    """Of "Session 3" or "3rd night". Beside a word, a year is no such number."""
    numbers = re.findall("[0-9]{1,9}", text := folded(str(label)))
    others = (number for number in numbers if not re.fullmatch("(19|20)[0-9]{2}", number))
    return next(
        map(int, others if re.search(r"[^\W\d]", text) and not NUMBERED.fullmatch(text) else numbers), None
    )


def is_name(cell: Cell) -> bool:
    return word_of(cell) not in _NOT_NAMES and not TOTALS.fullmatch(word_of(cell))


def is_summary(word: str, is_keyed: bool) -> bool:
    """Beside a date or a hand's number, "check" or "a total rout" is only a remark."""
    if is_keyed:
        return word in ("total", "totals", "sum", "subtotal", "grand total")
    return word in SUMMARY or word in STARTS or bool(TOTALS.fullmatch(word))


def name_in(cell: Cell) -> str:
    name = " ".join(str(cell).split())
    return name[1:] if name[:2] in ("'=", "'+", "'-", "'@") else name  # as our own export guards it
