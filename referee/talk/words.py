"""A line's words, and every way in which each could be taken."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from enum import Flag, auto
from typing import NamedTuple

from referee.game.amounts import read_amount
from referee.game.cards import card_of, cards_in
from referee.game.errors import CannotBe
from referee.game.words import folded
from referee.record.tokens import Line
from referee.table.names import starting_with
from referee.talk import vocabulary as v
from referee.talk.patterns import known_words
from referee.talk.vocabulary import Amount, Values

# What is glued together in writing: bo+di, 72-48, x2, di's, and a sentence's last mark.
_GLUED = re.compile(
    r"([+&/×*]|(?<=\w)-(?=\w)|['’](?:s|re|ve)\b|^[xX](?=\d)|(?<=\d)[xX]$)|[()]|[.!?。！？…]+$"
)
_LOOSELY_GLUED = re.compile(r"(?<=\d)(?=(?:pts?|points?|cents?)$)|\.{2,}|['’](?=(?:ll|d|m)$)", re.IGNORECASE)
_RUN_TOGETHER = {"its": "it 's", "thats": "that 's", "hes": "he 's", "shes": "she 's", "theyre": "they 're"}
_STOPS = ".!?。！？…"
_JAPANESE = re.compile("[\u3040-\u30ff\u4e00-\u9fff]")
_SLIP, _WORD_AS_NAME = 3, 6  # what each costs a loose reading


class Mark(Flag):
    """What a word tells of when, or of who is speaking."""

    NONE = 0
    PAST = auto()
    AHEAD = auto()
    BACK = auto()  # to the hand just ended
    SURE = auto()  # that something entered was wrong
    WE = auto()


_MARKS = {
    **dict.fromkeys(("was", "were", "dealt", "sat", "had", "wasn't", "wasnt", "didn't", "didnt"), Mark.PAST),
    "actually": Mark.SURE,
    **dict.fromkeys(("deals", "dealing", "sits", "sitting", "is", "'s", "will", "next", "now"), Mark.AHEAD),
    **dict.fromkeys(("too", "also", "either", "add"), Mark.BACK),
    "we": Mark.WE,
}


class Word(NamedTuple):
    text: str
    key: str  # empty if it was quoted, which makes it a name
    after_comma: bool = False


class Sense(NamedTuple):
    kind: str
    values: Values | None = None
    length: int = 1  # in words
    cost: int = 0  # a word of the talk beats the start of a name


def words_of(line: Line, names: Sequence[str], is_loose: bool) -> list[Word]:
    words, end = [], 0
    for token in line.tokens:
        has_comma = bool(re.search("[,;，、]", line.text[end : token.start])) or token.key == ":"
        if token.key == ":":
            continue
        has_comma |= end > 0 and line.text[end - 1] in _STOPS
        end = token.end
        pieces = _unglued(token.text, names, is_loose) if token.key else [token.text]
        words += [Word(p, token.key and folded(p), has_comma and not n) for n, p in enumerate(pieces)]
    return words


def _unglued(text: str, names: Sequence[str], is_loose: bool) -> list[str]:
    known = known_words(is_loose)
    if is_loose and not starting_with(text, names) and folded(text) in _RUN_TOGETHER:
        return _RUN_TOGETHER[folded(text)].split()
    for whole in (text, text.rstrip(_STOPS)):
        if folded(whole) in known or (whole and starting_with(whole, names)):
            return [whole]
    if is_loose and _JAPANESE.search(text):  # which is written with no spaces
        longest_first = sorted([*map(folded, names), *filter(_JAPANESE.search, known)], key=len, reverse=True)
        return re.findall("|".join([*map(re.escape, longest_first), r"\d+|[a-z]+|\w"]), folded(text))
    pieces = [piece for piece in _GLUED.split(text.translate(str.maketrans("ー–—−", "----"))) if piece]
    if not is_loose:
        return pieces
    pieces = [part for piece in pieces for part in _LOOSELY_GLUED.split(piece) if part]
    return [part for piece in pieces for part in _without_its_s(piece, names)]


def _without_its_s(piece: str, names: Sequence[str]) -> list[str]:
    is_whose = piece[-1] in "s'’" and folded(piece[:-1]) in map(folded, names)
    return [piece[:-1], "'s"] if is_whose and not starting_with(piece, names) else [piece]


def mark_of(words: Sequence[Word], at: int) -> Mark:
    key, following = words[at].key, words[at + 1].key if words[at + 1 :] else ""
    if key == "that" and following in ("one", "hand", "out", ""):
        return Mark.BACK
    if key == "there" and following == "was":
        return Mark.BACK | Mark.PAST
    if key == "had" and (following.endswith("ed") or following in ("dealt", "sat", "gone")):
        return Mark.BACK | Mark.PAST
    return _MARKS.get(key, Mark.NONE)


def _stems(key: str) -> list[str]:
    """The known words that it may be a form of."""
    root = re.sub("(ing|ed|es|s)$", "", key)
    stems = {root, f"{root}e", root[:-1] if root[-1:] == root[-2:-1] else root} if root[2:] else set()
    return sorted((stems - {key}) & known_words(True))


def is_hedge(key: str) -> bool:
    return not v.HEDGES.isdisjoint([key] if key in known_words(True) else _stems(key))


def is_unknown(word: Word, names: Sequence[str]) -> bool:
    if is_hedge(word.key):
        return False
    is_spelled = bool(re.fullmatch(r"[^\W\d]+('[a-z]+)?", word.key)) and not cards_in(word.key)
    in_a_name = any(word.key in folded(name).split() for name in names)
    return (
        is_spelled
        and word.key not in known_words(True)
        and not (in_a_name or starting_with(word.text, names))
    )


def senses(words: Sequence[Word], at: int, names: Sequence[str], is_loose: bool) -> Iterator[Sense]:
    text, key, _ = words[at]
    is_known = key in known_words(is_loose)
    for length in range(1, min(3, len(words) - at) + 1):
        typed = " ".join(word.text for word in words[at : at + length])
        is_whole = folded(typed) in map(folded, names)
        if is_whole or (length == 1 and starting_with(typed, names)):
            cost = 0 if is_whole or not is_known else _WORD_AS_NAME if is_loose else 1
            yield Sense("NAME", Values(names=(typed,)), length, cost)
    is_new = not is_known or (is_loose and text.istitle() and key not in known_words(False))
    if not key or folded(text) in map(folded, names) or (is_new and key[0].isalpha() and key[1:]):
        yield Sense("NEW", Values(new=(text,)), cost=is_known)
    if key:
        yield from _as_a_word(key, words, at, is_loose)
    for stem in _stems(key) if is_loose else ():
        yield from (Sense(kind, cost=1) for kind in sorted({stem, *v.LOOSE_CLASSES.get(stem, ())}))
    if is_loose and is_unknown(words[at], names):
        for name in names:
            if len(name) > 2 and _is_one_slip(key, folded(name)):
                yield Sense("NAME", Values(names=(name,)), cost=_SLIP)
        for meant in known_words(True):
            if _is_one_slip(key, meant):
                yield from (sense._replace(cost=_SLIP) for sense in _as_a_word(meant, words, at, is_loose))


def _as_a_word(key: str, words: Sequence[Word], at: int, is_loose: bool) -> Iterator[Sense]:
    classes, values = (v.LOOSE_CLASSES, v.LOOSE_VALUES) if is_loose else (v.PLAIN_CLASSES, v.PLAIN_VALUES)
    keys = [key, *(word.key for word in words[at + 1 : at + 3])]
    yield from (Sense(kind) for kind in sorted({key, *classes.get(key, ())}))
    if key == "one" and at and words[at - 1].key in ("this", "that", "last"):  # the hand, not a number
        return
    yield from (Sense(kind, own[key]) for kind, own in values.items() if key in own)
    if key == "trick":
        yield Sense("one-trick")
    if "be" in classes.get(key, ()) and keys[1:] and keys[1].endswith("ing"):
        yield from (Sense(kind, length=2) for kind in classes.get(keys[1], ()))
    yield from _cards(keys)
    yield from _numbers(keys)
    # In loose talk, a small number in letters is seldom card points: "swap those two".
    if key in v.NUMBERS and not (is_loose and v.NUMBERS[key] < 20):
        yield Sense("COUNT", values["NUMBER"][key])
    yield from (sense._replace(kind="COUNT") for sense in _numbers(keys) if sense.kind == "NUMBER")
    if is_loose and at and words[at - 1].key in values["UNIT"]:
        yield from (
            Sense("CENTS", Values(cents=s.values.numbers), s.length) for s in _numbers(keys) if s.values
        )


def _cards(keys: list[str]) -> Iterator[Sense]:
    if cards := cards_in(keys[0].replace(",", "")):
        yield Sense("CARDS", Values(cards=cards))
    length = 3 if keys[1:2] == ["of"] else 2
    pair = (keys[0], keys[length - 1]) if len(keys) >= length else ("", "")
    for rank, suit in (pair, pair[::-1]) if length == 2 else (pair,):
        if rank in v.RANK_WORDS and suit in v.SUIT_WORDS:
            yield Sense("CARD", Values(cards=(card_of(v.RANK_WORDS[rank], v.SUIT_WORDS[suit]),)), length)


def _numbers(keys: list[str]) -> Iterator[Sense]:
    if re.fullmatch("[0-9]{1,7}", keys[0]):
        yield Sense("NUMBER", Values(numbers=(int(keys[0]),)))
    elif any(map(str.isdigit, keys[0])):
        with suppress(CannotBe):
            yield Sense("MONEY", Values(money=(Amount(*read_amount(keys[0])),)))
    tens, ones = v.NUMBERS.get(keys[0], 0), v.NUMBERS.get(next((k for k in keys[1:] if k != "-"), ""), 0)
    if tens >= 20 and 0 < ones < 10:
        yield Sense("NUMBER", Values(numbers=(tens + ones,)), 2 + (keys[1] == "-"))


def _is_one_slip(typed: str, meant: str) -> bool:
    """Two letters swapped; or, past the first letter of a longer word, one wrong, missed or too many."""
    if abs(len(typed) - len(meant)) > 1 or len(typed) < 3:
        return False
    same = next((n for n, pair in enumerate(zip(typed, meant, strict=False)) if pair[0] != pair[1]), None)
    same = min(len(typed), len(meant)) if same is None else same
    one, other = typed[same:], meant[same:]
    if one[:2] == other[1::-1] and one[2:] == other[2:]:
        return True
    return same > 0 and len(meant) > 3 and (one[1:] in (other, other[1:]) or one == other[1:])
