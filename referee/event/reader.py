"""Reading one line of an event, as it is stored or as it is typed."""

import re
from collections.abc import Callable, Collection
from dataclasses import replace
from decimal import Decimal
from typing import Literal, NamedTuple

from referee.event import statements as es
from referee.game import limits
from referee.game.amounts import read_amount, read_number
from referee.game.errors import CannotBe
from referee.game.words import did_you_mean, folded, printable, quoted, unaccented
from referee.record.cursor import Cursor
from referee.record.reader import read_tokens
from referee.record.statement import Paid, Rename
from referee.record.tokens import Line, Token, split

_LONGEST_NAME = 5  # in words, without quotes
_QUOTES = re.compile('["“”„＂«»「」]')
_LIKE_PRIZES = "Write percents of the fees like 30 15 10, or sums like $100 $50."
_RANGES = {"rounds": (1, limits.ROUNDS), "hands": (1, limits.HANDS_A_ROUND), "seed": (-(10**18), 10**18)}


class _Words(Cursor):
    def __init__(self, line: Line, usage: str, known: Collection[str], full: Callable[[str], str]) -> None:
        super().__init__(line.text, line.tokens[1:], usage)
        self.known, self.full = known, full

    def typed(self) -> str:
        """A name of several words needs no quotes if it is known, or begins one that is."""
        for length in range(min(_LONGEST_NAME, len(self.tokens) - self.at), 1, -1):
            text = " ".join(token.text for token in self.tokens[self.at : self.at + length])
            if folded(text) in self.known or unaccented(text) in self.known or self._begins_a_name(text):
                self.at += length
                return text
        return checked_name(self.take("a name").text)

    def _begins_a_name(self, text: str) -> bool:
        """Unless its first word is a whole name, as it always is in a stored line."""
        if folded(self.tokens[self.at].text) in self.known:
            return False
        return any(name.startswith(f"{unaccented(text)} ") for name in self.known)

    def person(self, *fillers: str) -> str:
        """One of the `fillers` may follow."""
        name = self.full(self.typed())
        self.maybe(*fillers)
        return name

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

    def ends_with(self, *words: str) -> bool:
        """Takes them off the end of the line."""
        if is_there := tuple(token.key for token in self.tokens[-len(words) :]) == words:
            self.tokens = self.tokens[: -len(words)]
        return is_there

    def in_round(self) -> int:
        """Takes it off the end of the line."""
        keys = [token.key for token in self.tokens]
        for ending in (["in"], ["in", "round"]):
            if keys[-len(ending) - 1 : -1] == ending and keys[-1].isdigit():
                self.tokens = self.tokens[: -len(ending) - 1]
                return read_number(keys[-1], "a round", 1)
        return 0


def checked_name(text: str) -> str:
    return Cursor(text, [Token(_QUOTES.sub("'", text), "")], "").name()


def checked_reason(text: str) -> str:
    """With nothing in it that would hide the rest of its line."""
    return printable(re.sub("[#＃]", "no. ", _QUOTES.sub("'", text)))


def read_prizes(word: Literal["prizes", "round-prize"], text: str) -> es.Prizes:
    text = text.replace(" and ", " ")
    if re.search("[$€£¥円]", folded(text)):
        return _sums(word, text)
    words = re.split(r"[\s,;/%]+", folded(text).strip(" %"))
    if not all(re.fullmatch(r"[0-9]{1,4}(\.[0-9]{1,4})?", one) for one in words):
        raise CannotBe("bad-number", f"{quoted(text)} cannot be read as prizes. {_LIKE_PRIZES}")
    percents = tuple(map(Decimal, words))
    return es.Prizes(word, percents if any(percents) else ())


def _sums(word: Literal["prizes", "round-prize"], text: str) -> es.Prizes:
    closed_up = re.sub(r"(?<![0-9])([$€£¥]) ", r"\1", folded(text)).replace("/", " ")
    sums = [] if "%" in closed_up else [read_amount(token.text) for token in split(closed_up)]
    if len(signs := {sign for _, sign in sums}) != 1:
        raise CannotBe("bad-amount", f"Give every prize the same sign, or none. {_LIKE_PRIZES}")
    amounts = tuple(amount for amount, _ in sums)
    if re.search(r"[.][0-9]{3}", text):
        raise CannotBe("ambiguous-amount", "A prize has at most two decimals. Write a thousand as 1000.")
    return es.Prizes(word, amounts, *signs) if any(amounts) else es.Prizes(word)


def read_count(word: Literal["rounds", "hands", "seed"], text: str) -> es.Count:
    return es.Count(word, read_number(text, f"the {word}", *_RANGES[word]))


def read_statement(line: Line, known: Collection[str], full: Callable[[str], str] = str) -> es.Statement:
    """`known` are the names, folded. `full` gives a name from as much of it as was typed."""
    word = line.keys[0]
    if word in ("date", "rules", "set", "stake"):
        shared = read_tokens(line.text, line.tokens)
        assert isinstance(shared, es.Shared)
        return shared
    if word == "draw":
        raise CannotBe("bad-statement", "A draw is made at the desk, which stores it as seat lines.")
    if word not in FORMS:
        advice = did_you_mean(word, FIRST_WORDS)
        raise CannotBe(
            "unknown-word", f"No line of an event starts with {quoted(line.tokens[0].text)}.{advice}"
        )
    words = _Words(line, FORMS[word].usage, known, full)
    statement = FORMS[word].read(words)
    words.end()
    return statement


def _keep(words: _Words) -> es.Keep:
    return es.Keep(words.person("at"), None if words.maybe("any") else words.number("a table"))


def _seat(words: _Words) -> es.Seat:
    number, table, names = words.number("a round"), words.number("a table"), [words.person()]
    while words.more:
        names.append(words.person())
    return es.Seat(number, table, tuple(names))


def _redraw(words: _Words) -> es.Redraw:
    number = words.number("a round")
    return es.Redraw(number, bool(words.maybe("by") and words.maybe("standing", "standings")))


def _paid(words: _Words) -> Paid:
    return Paid(words.person("to"), words.person(), *read_amount(words.rest("the amount")))


def _move(words: _Words, number: int) -> es.Move:
    fillers = [token.key for token in words.tokens[1:-1] if token.key in ("to", "table")]
    name = words.newcomer(before=1 + len(fillers))
    words.maybe("to")
    return es.Move(name, words.number("a table"), number)


def _penalty(words: _Words, number: int) -> es.Penalty:
    name, points = words.person(), abs(words.number("the points", -limits.NUMBER))
    if not points:
        raise CannotBe("bad-number", "A penalty is at least 1 point.")
    following = [token.key for token in words.tokens[words.at : words.at + 2]]
    if not number and re.fullmatch("in [0-9]+", " ".join(following)):
        words.take("in")
        number = words.number("a round")
    return es.Penalty(name, points, _reason(words), number)


def _lift(words: _Words, number: int) -> es.Lift:
    name, points = words.person(), abs(words.number("the points", -limits.NUMBER)) if words.more else 0
    return es.Lift(name, points, _reason(words), number)


def _reason(words: _Words) -> str:
    return checked_reason(words.rest("")) if words.more else ""


def _replace(words: _Words) -> es.ChangePlaces | es.TakeOver:
    number = words.in_round()
    takes_over = words.ends_with(es.TAKES_OVER) or words.ends_with("takes", "over")
    if takes_over:
        words.in_round()  # it is of every round
    name, other = words.person("and", "with"), words.newcomer()
    return es.TakeOver(name, other) if takes_over else es.ChangePlaces("replace", name, other, number)


def _order(words: _Words) -> es.Order:
    has_lapsed, is_removed = words.ends_with("lapsed"), words.ends_with("remove")
    names, ordered = [words.person("then")], None
    while words.more:
        ordered = len(names) if words.maybe("over") else ordered  # the last one counts
        names.append(words.person("and" if ordered else "then"))
    if is_removed:
        return es.Order(tuple(names), "remove")
    over = names[ordered:] if ordered else []
    return es.Order(tuple(names[:ordered]), "lapsed" if has_lapsed else "", tuple(over))


def _card(words: _Words) -> es.Card:
    number, table = words.number("a round"), words.number("a table")
    if words.maybe("remove"):
        return es.Card(number, table, (), (), "remove")
    names, points = [], []
    while words.more and not words.sees(["anyway", "by-table"]):
        if not re.fullmatch("[+-]?[0-9]+", words.tokens[words.at].key):
            names.append(words.person(":"))
        points.append(words.number("the points", -limits.NUMBER))
    if names and len(names) != len(points):
        raise words.wrong("Give a name before every number, or before none.")
    card = es.Card(number, table, tuple(names), tuple(points))
    if words.maybe("by-table"):
        return replace(card, how="by-table")
    return replace(card, how="anyway") if words.maybe("anyway") else card


class Form(NamedTuple):
    usage: str
    read: Callable[[_Words], es.Statement]


def _in_a_round(usage: str, read: Callable[[_Words, int], es.InRound]) -> Form:
    return Form(usage, lambda words: read(words, words.in_round()))


FORMS = {
    "card": Form("card 1 3 +4 -2 0 +1 -3", _card),
    "add": Form("add Gus", lambda w: es.Enrol("add", w.newcomer())),
    "drop": Form("drop Ann", lambda w: es.Enrol("drop", w.person())),
    "move": _in_a_round("move Gus 3", _move),
    "swap": _in_a_round(
        "swap Ann Bo", lambda w, n: es.ChangePlaces("swap", w.person("and", "with"), w.person(), n)
    ),
    "replace": Form("replace Ann Gus", _replace),
    "unseat": _in_a_round("unseat Ann", lambda w, n: es.Vacate("unseat", w.person(), n)),
    "leave": _in_a_round("leave Ann", lambda w, n: es.Vacate("leave", w.person(), n)),
    "penalty": _in_a_round("penalty Ann 4 reneged", _penalty),
    "lift": _in_a_round("lift Ann", _lift),
    "guest": Form("guest Gus", lambda w: es.Status("guest", w.newcomer())),
    "disqualify": Form("disqualify Ann", lambda w: es.Status("disqualify", w.person())),
    "reinstate": Form("reinstate Ann", lambda w: es.Status("reinstate", w.person())),
    "order": Form("order Bo Ann", _order),
    "keep": Form("keep Ann at 1", _keep),
    "seat": Form("seat 1 3 Ann Bo Cy Di Ed", _seat),
    "redraw": Form("redraw 2", _redraw),
    "rename": Form("rename Bo Bob", lambda w: Rename(w.person("to"), w.newcomer())),
    "paid": Form("paid Ann Bo 1.50", _paid),
    "settle": Form("settle", lambda w: es.Settle()),
    "close": Form("close 1", lambda w: es.Close(w.number("a round"))),
    "reopen": Form("reopen 1 3", lambda w: es.Reopen(w.number("a round"), w.number("a table"))),
    "rounds": Form("rounds 3", lambda w: read_count("rounds", w.take("a number").text)),
    "hands": Form("hands 20", lambda w: read_count("hands", w.take("a number").text)),
    "seed": Form("seed 7", lambda w: read_count("seed", w.take("a number").text)),
    "fee": Form("fee $25", lambda w: es.Fee(*read_amount(w.rest("the amount")))),
    "prizes": Form("prizes 30 15 10", lambda w: read_prizes("prizes", w.rest("the prizes"))),
    "round-prize": Form("round-prize 5", lambda w: read_prizes("round-prize", w.rest("the prizes"))),
}
FIRST_WORDS = [*FORMS, "draw", "seats", "standings", "undo", "help", "quit"]  # of any line at the desk
