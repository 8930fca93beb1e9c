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
SUMMARY = STATISTICS | {
    *("balance", "final", "all", "net"),
    *("opening balance", "brought forward", "carried forward", "carried over"),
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
OF_PLAYERS = re.compile(
    r"\b(winnings|money|dollars|cents|owe[sd]|net|profit|per|avg|average|median|best|worst|min)\b|[%/$€£¥]"
    r"|(?<!\bat )\bmax\b(?!['’]s)"  # Max may be the host
)
_ONE_EVENING = re.compile(r"\b(tonight|today|(this|per) (evening|night|week|session|game|hand))\b")
_SO_FAR = re.compile(
    r"total|running|cumul|overall|season|balance|standing|\b(so far|as of|after|to|thr\w+|incl\w*)\b"
)
OF_OUR_STANDINGS = {"Player", "Points", "Best partner", "Rank"}  # as we export them
KITTIES = {"kitty", "pot", "bonus", "the kitty", "the pot"}
NUMBERED = re.compile(rf"({'|'.join(sorted(HAND))}|rd|r)\.? ?#?[0-9]+")
_NUMBER = re.compile(r"([0-9]{1,9})(?:st|nd|rd|th)?")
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


def is_of_one_evening(heading: str) -> bool:
    """As "Score tonight" is, and "Total after tonight" is not."""
    return bool(_ONE_EVENING.search(heading)) and not _SO_FAR.search(heading)


def number_in(label: Cell) -> int | None:
    """Of "Session 3" or "3rd night"."""
    number = _NUMBER.search(folded(str(label)))
    return int(number[1]) if number else None


def stem_of(label: Cell) -> str:
    return _NUMBER.sub("#", folded(str(label)))


def continues(numbered: Collection[Cell], label: Cell) -> bool:
    """As "Week 3 (1/9)" does after Week 1 and Week 2, and "Week 2 ($)" does not."""
    numbers = {number_in(one) for one in numbered if stem_of(label).startswith(f"{stem_of(one)} ")}
    own = number_in(label) or 0
    return own not in numbers and not numbers.isdisjoint((own - 1, own + 1))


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
