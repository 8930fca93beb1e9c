"""Reading one line of an event, as it is stored or as it is typed."""

import re
from collections.abc import Callable, Collection
from decimal import Decimal
from typing import Literal

from referee.event import statements as es
from referee.game import limits
from referee.game.amounts import read_amount, read_number
from referee.game.errors import CannotBe
from referee.game.words import did_you_mean, folded, printable, quoted
from referee.record.cursor import Cursor
from referee.record.reader import read_tokens
from referee.record.statement import Rename
from referee.record.tokens import Line, Token

USAGE = {
    "draw": "draw, or draw by standing",
    "card": "card 1 3 +4 -2 0 +1 -3",
    "add": "add Gus",
    "drop": "drop Ann",
    "move": "move Gus 3",
    "swap": "swap Ann Bo",
    "replace": "replace Ann Gus",
    "unseat": "unseat Ann",
    "penalty": "penalty Ann 4 reneged",
    "lift": "lift Ann",
    "keep": "keep Ann at 1",
    "seat": "seat 1 3 Ann Bo Cy Di Ed",
    "redraw": "redraw 2",
    "rename": "rename Bo Bob",
    "rounds": "rounds 3",
    "hands": "hands 20",
    "fee": "fee $25",
    "prizes": "prizes 30 15 10",
    "round-prize": "round-prize 5",
    "seed": "seed 7",
}
_LONGEST_NAME = 5  # in words, without quotes
_RANGES = {"rounds": (1, limits.ROUNDS), "hands": (1, limits.HANDS_A_ROUND), "seed": (-(10**18), 10**18)}


class _Words(Cursor):
    def __init__(self, line: Line, usage: str, known: Collection[str], full: Callable[[str], str]) -> None:
        super().__init__(line.text, line.tokens[1:], usage)
        self.known, self.full = known, full

    def typed(self) -> str:
        """A name of several words needs no quotes if it is known."""
        for length in range(min(_LONGEST_NAME, len(self.tokens) - self.at), 1, -1):
            text = " ".join(token.text for token in self.tokens[self.at : self.at + length])
            if folded(text) in self.known:
                self.at += length
                return text
        return checked_name(self.take("a name").text)

    def person(self) -> str:
        return self.full(self.typed())

    def newcomer(self, before: int = 0) -> str:
        """All the words but so many last ones."""
        words = [
            self.take("a name").text,
            *(token.text for token in self.tokens[self.at : len(self.tokens) - before]),
        ]
        self.at += len(words) - 1
        return checked_name(" ".join(words))

    def number(self, what: str, least: int = 1) -> int:
        self.maybe("round", "table")
        return read_number(self.take(what).text, what, least)

    def in_round(self) -> int:
        """Takes it off the end of the line."""
        keys = [token.key for token in self.tokens]
        for ending in (["in"], ["in", "round"]):
            if keys[-len(ending) - 1 : -1] == ending and keys[-1].isdigit():
                self.tokens = self.tokens[: -len(ending) - 1]
                return read_number(keys[-1], "a round", 1)
        return 0


def checked_name(text: str) -> str:
    return Cursor(text, [Token(re.sub('["“”„＂«»「」]', "'", text), "")], "").name()


def read_percents(text: str) -> tuple[Decimal, ...]:
    words = re.split(r"[\s,;/%]+", folded(text).strip(" %"))
    if not all(re.fullmatch(r"[0-9]{1,4}(\.[0-9]{1,4})?", word) for word in words):
        raise CannotBe("bad-number", f"{quoted(text)} is not percents of the fees. Write them like 30 15 10.")
    percents = tuple(map(Decimal, words))
    return percents if any(percents) else ()


def read_count(word: Literal["rounds", "hands", "seed"], text: str) -> es.Count:
    return es.Count(word, read_number(text, f"the {word}", *_RANGES[word]))


def read_statement(line: Line, known: Collection[str], full: Callable[[str], str] = str) -> es.Statement:
    """`known` are the names, folded. `full` gives a name from as much of it as was typed."""
    word = line.keys[0]
    if word in ("date", "rules", "set", "stake"):
        shared = read_tokens(line.text, line.tokens)
        assert isinstance(shared, es.Shared)
        return shared
    if word not in USAGE:
        advice = did_you_mean(word, [*USAGE, "standings", "undo", "help", "quit"])
        raise CannotBe(
            "unknown-word", f"No line of an event starts with {quoted(line.tokens[0].text)}.{advice}"
        )
    words = _Words(line, USAGE[word], known, full)
    statement = _read(word, words)
    words.end()
    return statement


def _read(word: str, words: _Words) -> es.Statement:
    match word:
        case "rounds" | "hands" | "seed":
            return read_count(word, words.take("a number").text)
        case "fee":
            return es.Fee(*read_amount(words.rest("the amount")))
        case "prizes" | "round-prize":
            return es.Prizes(word, read_percents(words.rest("the percents")))
        case "add":
            return es.Enrol(word, words.newcomer())
        case "drop":
            return es.Enrol(word, words.person())
        case "rename":
            name = words.person()
            words.maybe("to")
            return Rename(name, words.newcomer())
        case "keep":
            name = words.person()
            words.maybe("at")
            return es.Keep(name, None if words.maybe("any") else words.number("a table"))
        case "seat":
            number, table, names = words.number("a round"), words.number("a table"), [words.person()]
            while words.more:
                names.append(words.person())
            return es.Seat(number, table, tuple(names))
        case "redraw":
            return es.Redraw(
                words.number("a round"), bool(words.maybe("by") and words.maybe("standing", "standings"))
            )
        case "card":
            return _card(words)
        case "draw":
            raise CannotBe("bad-statement", "A draw is made at the desk, which stores it as seat lines.")
    return _in_a_round(word, words, words.in_round())


def _in_a_round(word: str, words: _Words, number: int) -> es.InRound:
    match word:
        case "move":
            fillers = [token.key for token in words.tokens[1:-1] if token.key in ("to", "table")]
            name = words.newcomer(before=1 + len(fillers))
            words.maybe("to")
            return es.Move(name, words.number("a table"), number)
        case "swap" | "replace":
            name = words.person()
            words.maybe("and", "with")
            return es.ChangePlaces(word, name, words.person() if word == "swap" else words.newcomer(), number)
        case "unseat" | "lift":
            return es.TakeOff(word, words.person(), number)
    name, points = words.person(), abs(words.number("the points", -limits.NUMBER))
    if not points:
        raise CannotBe("bad-number", "A penalty is at least 1 point.")
    if (
        not number
        and words.sees(["in"])
        and words.tokens[words.at + 1 :]
        and words.tokens[words.at + 1].key.isdigit()
    ):
        words.take("in")
        number = words.number("a round")
    return es.Penalty(name, points, printable(words.rest("")) if words.more else "", number)


def _card(words: _Words) -> es.Card:
    number, table = words.number("a round"), words.number("a table")
    if words.maybe("remove"):
        return es.Card(number, table, (), (), "remove")
    names, points = [], []
    while words.more and not words.sees(["anyway"]):
        if not re.fullmatch("[+-]?[0-9]+", words.tokens[words.at].key):
            names.append(words.person())
            words.maybe(":")
        points.append(words.number("the points", -limits.NUMBER))
    if names and len(names) != len(points):
        raise words.wrong("Give a name before every number, or before none.")
    return es.Card(number, table, tuple(names), tuple(points), "anyway" if words.maybe("anyway") else "")
