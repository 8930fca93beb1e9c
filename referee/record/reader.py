"""Reading one line of a record."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from referee.game import limits
from referee.game.all_pass import GAMES
from referee.game.cards import ALL_POINTS, UNDER, Card
from referee.game.errors import CannotBe
from referee.game.findings import MISTYPED_OUTSIDE
from referee.game.scoring import LEVELS
from referee.game.words import did_you_mean, quoted
from referee.record.amounts import read_amount, read_date, read_number
from referee.record.cursor import Cursor
from referee.record.statement import BETWEEN_HANDS, HEADINGS, Statement
from referee.record.tokens import split


@lru_cache(maxsize=8192)
def read_line(line: str) -> Statement | None:
    """None for a blank line or a comment. A line that cannot be read has its `fault` set."""
    # Even a line that cannot be split, for an open quote, is known by its first word.
    word = next(iter(line[: limits.LINE_LENGTH].lower().split(None, 1)), "")
    try:
        tokens = split(line)
        if not tokens:
            return None
        word = tokens[0].key
        if word not in FORMS:
            advice = did_you_mean(word, FORMS)
            code = MISTYPED_OUTSIDE if did_you_mean(word, HEADINGS | BETWEEN_HANDS, 0.75) else "unknown-word"
            raise CannotBe(code, f"No statement starts with {quoted(tokens[0].text)}.{advice}")
        words = Cursor(line, tokens, FORMS[word].usage)
        words.maybe(":")
        parts = FORMS[word].read(words)
        if words.more:
            raise words.wrong(f"{quoted(words.take('').text)} does not belong here.")
        return parts._replace(word=word)
    except CannotBe as error:
        return Statement(word if word in FORMS else "", fault=(error.code, str(error)))


def read_strictly(line: str) -> Statement:
    """The line's statement, or `CannotBe`."""
    statement = read_line(line) or Statement("", fault=("bad-statement", "There is nothing on this line."))
    if statement.fault:
        raise CannotBe(*statement.fault)
    return statement


def _nothing(words: Cursor) -> Statement:
    return Statement("")


def _name(words: Cursor) -> Statement:
    return Statement("", (words.name(),))


def _two_names(words: Cursor) -> Statement:
    return Statement("", (words.name(), words.name()))


def _faces(words: Cursor) -> tuple[Card, ...]:
    cards = words.cards()
    if UNDER in cards:
        raise words.wrong("Name the card by its face here, not as under.")
    return cards


def _holds(words: Cursor) -> Statement:
    name = words.name()
    words.maybe(":")
    return Statement("", (name,), _faces(words))


def _shows(words: Cursor) -> Statement:
    name = words.name()
    words.maybe(":")
    return Statement("", (name,), words.cards())


def _under(words: Cursor) -> Statement:
    cards = _faces(words)
    if len(cards) > 1:
        raise words.wrong("The under is one card.")
    return Statement("", cards=cards)


def _call(words: Cursor) -> Statement:
    cards = words.cards()
    if [card == UNDER for card in cards] not in ([False], [False, True], [False, True, False]):
        raise words.wrong("A call is one card.")
    return Statement("", cards=cards)


def _trick(words: Cursor) -> Statement:
    leader = (words.name(),) if words.sees([":"], 1) else ()
    words.maybe(":")
    return Statement("", leader, words.cards())


def _deal(words: Cursor) -> Statement:
    dealer = words.name() if words.more and not words.sees(["out"]) else ""
    return Statement("", (dealer, *(words.names() if words.maybe("out") else ())))


def _join(words: Cursor) -> Statement:
    name = words.name()
    return Statement("", (name, words.name()) if words.maybe("after") else (name,))


def _partner(words: Cursor) -> Statement:
    return Statement("", terms=("alone",)) if words.maybe("alone") else _name(words)


def _choose(words: Cursor) -> Statement:
    if not (choice := words.maybe("leaster", "doubler", "trick")):
        raise words.wrong("The dealer chooses leaster, doubler, or the trick that takes the blind.")
    return Statement("", numbers=_count(words, "a trick's number") if "trick" in choice else (), terms=choice)


def _count(words: Cursor, what: str) -> tuple[int]:
    return (read_number(words.take(what).text, what, least=1),)


def _score(words: Cursor) -> Statement:
    if game := words.maybe(*GAMES):
        if words.maybe("nobody"):
            return Statement("", terms=(*game, "nobody"))
        if game == ("moster",) and words.sees(["every-trick"], 1):
            return Statement("", (words.name(),), terms=game + words.maybe("every-trick"))
        return Statement("", words.names(), terms=game)
    picker = words.name()
    side = (picker,) if words.maybe("alone") else (picker, words.name())
    terms = words.maybe("won", "lost", "against")
    points: tuple[int, ...] = ()
    if terms in ((), ("against",)):
        points = (read_number(words.take("the points, or won or lost").text, "a count", 0, ALL_POINTS),)
    return Statement("", side, numbers=points, terms=terms + words.maybe(*LEVELS))


def _points_each(words: Cursor) -> Statement:
    names: list[str] = []
    numbers = []
    while words.more or not names:
        names.append(words.name())
        words.maybe(":")
        numbers.append(read_number(words.take(f"the points of {names[-1]}").text, "a score", -_SCORE, _SCORE))
    return Statement("", tuple(names), numbers=tuple(numbers))


def _money(words: Cursor, names: tuple[str, ...] = ()) -> Statement:
    amount, sign = read_amount(words.rest("the amount"))
    return Statement("", names, terms=(sign,) if sign else (), amount=amount)


def _set(words: Cursor) -> Statement:
    key = words.take("the rule").text
    words.maybe(":", "=")
    if "=" in key and not words.more:
        return Statement("", terms=tuple(key.split("=", 1)))
    return Statement("", terms=(key, words.rest("the rule's value")))


class Form(NamedTuple):
    usage: str
    read: Callable[[Cursor], Statement]


_SCORE = 100 * limits.NUMBER  # room for the largest multiplier on the largest score
FORMS = {
    "sheepshead": Form("sheepshead 1", lambda w: Statement("", numbers=_count(w, "the format's version"))),
    "date": Form(
        "date 2026-12-25", lambda w: Statement("", terms=(read_date(w.rest("the date")).isoformat(),))
    ),
    "players": Form("players Ann Bo Cy Di Ed", lambda w: Statement("", w.names())),
    "rules": Form("rules wisconsin", lambda w: Statement("", terms=(w.rest("a preset or a file"),))),
    "set": Form("set all_pass doubler", _set),
    "stake": Form("stake 0.25", _money),
    "deal": Form("deal Flo out Ann", _deal),
    "holds": Form("holds Bo QC JD AS 7S 8H 9C", _holds),
    "shows": Form("shows Bo QC 7S", _shows),
    "blind": Form("blind 9D KD", lambda w: Statement("", cards=_faces(w))),
    "bury": Form("bury 10H KH", lambda w: Statement("", cards=_faces(w))),
    "under": Form("under 9D", _under),
    "partner": Form("partner Ed", _partner),
    "pass": Form("pass, or pass all", lambda w: Statement("", terms=w.maybe("all"))),
    "pick": Form("pick Bo", _name),
    "call": Form("call AS, or call AS under", _call),
    "alone": Form("alone", _nothing),
    "choose": Form("choose leaster, choose doubler, or choose trick 3", _choose),
    "crack": Form("crack Cy", _name),
    "recrack": Form("recrack Bo", _name),
    "castrate": Form("castrate Di", _name),
    "blitz": Form("blitz Bo", _name),
    "times": Form("times 2", lambda w: Statement("", numbers=_count(w, "a multiplier"))),
    "trick": Form("trick Ann: 8S 7S KS 10S AS", _trick),
    "plays": Form("plays Cy: KS 10S AS", _trick),
    "claim": Form("claim Bo", _name),
    "concede": Form("concede Bo", _name),
    "misplay": Form("misplay Di", lambda w: Statement("", (w.name(),), terms=w.maybe(*LEVELS))),
    "misdeal": Form("misdeal", _nothing),
    "stand": Form("stand", _nothing),
    "score": Form("score Bo Di 72, score Bo alone won, or score leaster Cy", _score),
    "result": Form("result Ann -1 Bo +2 Cy -1 Di -1 Ed +1", _points_each),
    "double": Form(
        "double 2", lambda w: Statement("", numbers=_count(w, "a number of hands") if w.more else ())
    ),
    "adjust": Form("adjust Ann -1 Bo +1", _points_each),
    "join": Form("join Flo after Cy", _join),
    "leave": Form("leave Flo", _name),
    "rename": Form("rename Bo Bob", _two_names),
    "paid": Form("paid Cy Ann 0.25", lambda w: _money(w, (w.name(), w.name()))),
}
