"""Reading one line of a record."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from referee.game import limits
from referee.game.all_pass import GAMES
from referee.game.amounts import read_amount, read_date, read_number
from referee.game.cards import ALL_POINTS, UNDER, Card
from referee.game.errors import CannotBe
from referee.game.findings import MISTYPED_OUTSIDE
from referee.game.scoring import LEVELS, PLAIN, Told
from referee.game.words import did_you_mean, quoted
from referee.record import statement as st
from referee.record.cursor import Cursor
from referee.record.statement import Kind, Statement, Unreadable
from referee.record.tokens import Token, split


@lru_cache(maxsize=8192)
def read_line(line: str) -> Statement | None:
    """None for a blank line or a comment."""
    # Even a line that cannot be split, for an open quote, is known by its first word.
    word = next(iter(line[: limits.LINE_LENGTH].lower().split(None, 1)), "")
    try:
        if not (tokens := split(line)):
            return None
        word = tokens[0].key
        return read_tokens(line, tokens)
    except CannotBe as error:
        return Unreadable(FORMS[word].kind if word in FORMS else None, error.code, str(error))


def read_tokens(line: str, tokens: Sequence[Token]) -> Statement:
    """The statement in `tokens`, which are the last of `line`; or `CannotBe`."""
    if (word := tokens[0].key) not in FORMS:
        outside = (key for key, form in FORMS.items() if issubclass(form.kind, st.Heading | st.BetweenHands))
        code = MISTYPED_OUTSIDE if did_you_mean(word, outside, 0.75) else "unknown-word"
        raise CannotBe(code, f"No statement starts with {quoted(tokens[0].text)}.{did_you_mean(word, FORMS)}")
    return read_after(word, line, tokens[1:])


def read_after(keyword: str, line: str, tokens: Sequence[Token]) -> Statement:
    """Likewise, for the words that follow a keyword."""
    words = Cursor(line, tokens, FORMS[keyword].usage)
    words.maybe(":")
    statement = FORMS[keyword].read(words)
    words.end()
    return statement


def _faces(words: Cursor) -> tuple[Card, ...]:
    cards = words.cards()
    if UNDER in cards:
        raise words.wrong("Name the card by its face here, not as under.")
    return cards


def _holder(words: Cursor) -> str:
    name = words.name()
    words.maybe(":")
    return name


def _under(words: Cursor) -> st.Under:
    face, *more = _faces(words)
    if more:
        raise words.wrong("The under is one card.")
    return st.Under(face)


def call_of(cards: Sequence[Card]) -> st.Call:
    if [card == UNDER for card in cards] not in ([False], [False, True], [False, True, False]):
        raise CannotBe("bad-statement", f"A call is one card. Write it like: {FORMS['call'].usage}")
    return st.Call(cards[0], UNDER in cards, *cards[2:])


def _first_to_play(words: Cursor) -> str | None:
    name = words.name() if words.sees([":"], 1) else None
    words.maybe(":")
    return name


def _deal(words: Cursor) -> st.Deal:
    dealer = words.name() if words.more and not words.sees(["out"]) else None
    return st.Deal(dealer, words.names() if words.maybe("out") else ())


def _choose(words: Cursor) -> st.ChooseGame | st.ChooseTrick:
    if words.maybe("trick"):
        return st.ChooseTrick(_count(words, "a trick's number"))
    if not (game := words.maybe("leaster", "doubler")):
        raise words.wrong("The dealer chooses leaster, doubler, or the trick that takes the blind.")
    return st.ChooseGame(game)


def _count(words: Cursor, what: str) -> int:
    return read_number(words.take(what).text, what, least=1)


def _score(words: Cursor) -> st.Scoring:
    if game := words.maybe(*GAMES):
        if words.maybe("nobody"):
            return st.AllPassScore(game, ())
        if game == "moster" and words.sees(["every-trick"], 1):
            return st.AllPassScore(game, (words.name(),), bool(words.maybe("every-trick")))
        names = [words.name()]
        while words.more and not (game == "leaster" and words.sees(["second"]) and words.sees([":"], 1)):
            names.append(words.name())
        if not (words.maybe("second") and words.maybe(":")):  # without the colon, it is somebody's name
            return st.AllPassScore(game, tuple(names))
        return st.AllPassScore(game, tuple(names), second=() if words.maybe("nobody") else (words.name(),))
    picker = words.name()
    side = (picker,) if words.maybe("alone") else (picker, words.name())
    if result := words.maybe("won", "lost"):
        return st.Score(side, Told(None, result == "won", LEVELS.get(words.maybe(*LEVELS))))
    against = bool(words.maybe("against"))
    points = read_number(words.take("the points, or won or lost").text, "a count", 0, ALL_POINTS)
    told = Told(ALL_POINTS - points if against else points, None, LEVELS.get(words.maybe(*LEVELS)))
    return st.Score(side, told, against)


def _points_each(words: Cursor) -> tuple[tuple[str, ...], tuple[int, ...]]:
    names: list[str] = []
    numbers = []
    while words.more or not names:
        names.append(_holder(words))
        numbers.append(read_number(words.take(f"the points of {names[-1]}").text, "a score", -_SCORE, _SCORE))
    return tuple(names), tuple(numbers)


def _set(words: Cursor) -> st.SetRule:
    key = words.take("the rule").text
    words.maybe(":", "=")
    if "=" in key and not words.more:
        return st.SetRule(*key.split("=", 1))
    return st.SetRule(key, words.rest("the rule's value"))


def _paid(words: Cursor) -> st.Paid | st.PaidAll:
    if len(words.tokens) == words.at + 1 and words.maybe("all"):
        return st.PaidAll()
    return st.Paid(words.name(), words.name(), *read_amount(words.rest("the amount")))


def _pot(words: Cursor) -> st.SplitPot:
    if not words.maybe("split"):
        raise words.wrong("A pot is won by playing for it, or else split.")
    return st.SplitPot()


def _table(words: Cursor) -> st.AtTable:
    number = _count(words, "a table's number")
    words.maybe("round")
    return st.AtTable(number, _count(words, "a round's number"))


def _waits(words: Cursor) -> st.Waits:
    words.maybe("hand")
    number = _count(words, "a hand's number")
    words.maybe(":")
    rest = words.tokens[words.at :]
    words.rest("the change")
    if rest[0].key == st.Waits.word or not isinstance(change := read_tokens(words.line, rest), st.Waiting):
        raise words.wrong("That cannot wait for the end of a hand.")
    return st.Waits(number, change)


def _from_desk(words: Cursor) -> st.FromDesk:
    if not (word := words.maybe("rename", "swap")):
        raise words.wrong("The desk renames or swaps.")
    return st.FromDesk("swap" if word == "swap" else "rename", words.name(), words.name())


class Form(NamedTuple):
    kind: Kind
    usage: str
    read: Callable[[Cursor], Statement]


def _by_a_player(kind: type[st.Pick | st.Declaration | st.LayDown | st.Leave], name: str) -> Form:
    return Form(kind, f"{kind.word} {name}", lambda words: kind(words.name()))


_SCORE = 100 * limits.NUMBER  # room for the largest multiplier on the largest score
_FORMS = [
    Form(st.Format, "sheepshead 1", lambda w: st.Format(_count(w, "the format's version"))),
    Form(st.Date, "date 2026-12-25", lambda w: st.Date(read_date(w.rest("the date")))),
    Form(st.AtTable, "table 3 round 1", _table),
    Form(st.Players, "players Ann Bo Cy Di Ed", lambda w: st.Players(w.names())),
    Form(st.UseRules, "rules wisconsin", lambda w: st.UseRules(w.rest("a preset or a file"))),
    Form(st.SetRule, "set all_pass doubler", _set),
    Form(st.Stake, "stake 0.25", lambda w: st.Stake(*read_amount(w.rest("the amount")))),
    Form(st.Deal, "deal Flo out Ann", _deal),
    Form(st.Holds, "holds Bo QC JD AS 7S 8H 9C", lambda w: st.Holds(_holder(w), _faces(w))),
    Form(st.Shows, "shows Bo QC 7S", lambda w: st.Shows(_holder(w), w.cards())),
    Form(st.Blind, "blind 9D KD", lambda w: st.Blind(_faces(w))),
    Form(st.Bury, "bury 10H KH", lambda w: st.Bury(_faces(w))),
    Form(st.Under, "under 9D", _under),
    Form(st.Partner, "partner Ed", lambda w: st.Partner(None if w.maybe("alone") else w.name())),
    Form(st.Pass, "pass, or pass all", lambda w: st.Pass(bool(w.maybe("all")))),
    _by_a_player(st.Pick, "Bo"),
    Form(st.Call, "call AS, or call AS under", lambda w: call_of(w.cards())),
    Form(st.Alone, "alone", lambda w: st.Alone()),
    Form(st.ChooseGame, "choose leaster, choose doubler, or choose trick 3", _choose),
    _by_a_player(st.Crack, "Cy"),
    _by_a_player(st.Recrack, "Bo"),
    _by_a_player(st.Castrate, "Di"),
    _by_a_player(st.Blitz, "Bo"),
    Form(st.Times, "times 2", lambda w: st.Times(_count(w, "a multiplier"))),
    Form(st.Trick, "trick Ann: 8S 7S KS 10S AS", lambda w: st.Trick(_first_to_play(w), w.cards())),
    Form(st.Plays, "plays Cy: KS 10S AS", lambda w: st.Plays(_first_to_play(w), w.cards())),
    _by_a_player(st.Claim, "Bo"),
    _by_a_player(st.Concede, "Bo"),
    Form(st.Misplay, "misplay Di", lambda w: st.Misplay(w.name(), LEVELS.get(w.maybe(*LEVELS), PLAIN))),
    Form(st.Misdeal, "misdeal", lambda w: st.Misdeal()),
    Form(st.Stand, "stand", lambda w: st.Stand()),
    Form(st.Score, "score Bo Di 72, score Bo alone won, or score leaster Cy", _score),
    Form(st.Result, "result Ann -1 Bo +2 Cy -1 Di -1 Ed +1", lambda w: st.Result(*_points_each(w))),
    Form(st.Double, "double 2", lambda w: st.Double(_count(w, "a number of hands") if w.more else 1)),
    Form(st.Adjust, "adjust Ann -1 Bo +1", lambda w: st.Adjust(*_points_each(w))),
    Form(st.Join, "join Flo after Cy", lambda w: st.Join(w.name(), w.name() if w.maybe("after") else None)),
    _by_a_player(st.Leave, "Flo"),
    Form(st.Rename, "rename Bo Bob", lambda w: st.Rename(w.name(), w.name())),
    Form(st.Paid, "paid Cy Ann 0.25, or paid all", _paid),
    Form(st.Fine, "fine Bo 4", lambda w: st.Fine(w.name(), _count(w, "a fine in points"))),
    Form(st.SplitPot, "pot split", _pot),
    Form(st.Waits, "after hand 4: leave Ed", _waits),
    Form(st.FromDesk, "desk swap Ann Bo, or desk rename Bo Bob", _from_desk),
    Form(st.End, "end", lambda w: st.End()),
]
FORMS = {form.kind.word: form for form in _FORMS}
