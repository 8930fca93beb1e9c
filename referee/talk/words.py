"""A line's words, and every way in which each could be taken."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from enum import Flag, auto
from functools import lru_cache
from typing import NamedTuple

from referee.game.amounts import read_amount
from referee.game.cards import card_of, cards_in
from referee.game.errors import CannotBe
from referee.game.numbers import NUMBERS, number_at
from referee.game.rule_names import words_of_names
from referee.game.words import folded, is_one_letter_off
from referee.record.tokens import Line
from referee.table.names import starting_with
from referee.talk import vocabulary as v
from referee.talk.patterns import known_words
from referee.talk.vocabulary import Amount, Values

# What is glued together in writing: bo+di, 72-48, x2, di's, 72pts, and a sentence's last mark.
_GLUED = re.compile(
    r"""([+&/×*] | (?<=\w)-(?=\w) | ['’](?:s|re|ve)\b | ^x(?=\d) | (?<=\d)x$)  # these are kept
    | [()] | [.!?。！？…]+$ | \.{2,} | ['’](?=(?:ll|d|m)$) | (?<=\d)(?=(?:pts?|points?|cents?)\W*$)""",
    re.VERBOSE | re.IGNORECASE,
)
_RUN_TOGETHER = {"its": "it 's", "thats": "that 's", "hes": "he 's", "shes": "she 's", "theyre": "they 're"}
_STOPS = ".!?。！？…"
_JAPANESE = re.compile("[\u3040-\u30ff\u4e00-\u9fff]")
_OTHER_FORM, _SLIP, _WORD_AS_NAME = 1, 3, 3  # what each costs a reading


class Mark(Flag):
    """What a word tells of when, of who is speaking, or of how a thing is known."""

    NONE = 0
    PAST = auto()
    AHEAD = auto()
    BACK = auto()  # to the hand just ended
    SURE = auto()  # that something entered was wrong
    PERHAPS = auto()  # the same, unless it is only emphasis
    WE = auto()
    PLAY = auto()  # of a card


_MARKS = {
    **dict.fromkeys(("was", "were", "dealt", "sat", "had", "wasn't", "wasnt", "didn't", "didnt"), Mark.PAST),
    **dict.fromkeys(("actually", "should"), Mark.SURE),
    **dict.fromkeys(("deals", "dealing", "sits", "sitting", "is", "'s", "will", "next", "now"), Mark.AHEAD),
    **dict.fromkeys(("too", "also", "either", "add"), Mark.BACK),
    **{word: Mark.PLAY for word, classes in v.CLASSES.items() if "play" in classes},
    "we": Mark.WE,
}
_SECOND_THOUGHTS = (("instead", ""), ("after", "all"))


class Word(NamedTuple):
    text: str
    key: str  # empty if it was quoted, which makes it a name
    after_comma: bool = False


class Sense(NamedTuple):
    kind: str
    values: Values | None = None
    length: int = 1  # in words
    cost: int = 0  # a word of the talk beats the start of a name


def words_of(line: Line, names: Sequence[str]) -> list[Word]:
    words, end = [], 0
    for token in line.tokens:
        has_comma = bool(re.search("[,;，、]", line.text[end : token.start])) or token.key == ":"
        if token.key == ":":
            continue
        has_comma |= end > 0 and line.text[end - 1] in _STOPS
        end = token.end
        pieces = _unglued(token.text, names) if token.key else [token.text]
        words += [Word(p, token.key and folded(p), has_comma and not n) for n, p in enumerate(pieces)]
    return words


def _unglued(text: str, names: Sequence[str]) -> list[str]:
    known = known_words()
    if folded(text) in _RUN_TOGETHER and not starting_with(text, names):
        return _RUN_TOGETHER[folded(text)].split()
    for whole in (text, text.rstrip(_STOPS)):
        if folded(whole) in known or (whole and starting_with(whole, names)):
            return [whole]
    if _JAPANESE.search(text):  # which is written with no spaces
        longest_first = sorted([*map(folded, names), *filter(_JAPANESE.search, known)], key=len, reverse=True)
        return re.findall("|".join([*map(re.escape, longest_first), r"\d+|[a-z]+|\w"]), folded(text))
    pieces = filter(None, _GLUED.split(text.translate(str.maketrans("ー–—−", "----"))))
    return [part for piece in pieces for part in _without_its_s(piece, names)]


def _without_its_s(piece: str, names: Sequence[str]) -> list[str]:
    is_whose = piece[-1] in "s'’" and folded(piece[:-1]) in map(folded, names)
    is_whose |= piece[-1] in "'’" and folded(piece[:-1]) in known_words()
    return [piece[:-1], "'s"] if is_whose and not starting_with(piece, names) else [piece]


def mark_of(words: Sequence[Word], at: int) -> Mark:
    key, following = words[at].key, words[at + 1].key if words[at + 1 :] else ""
    if key == "that" and following in ("one", "hand", "out", ""):
        return Mark.BACK
    if key == "there" and following == "was":
        return Mark.BACK | Mark.PAST
    if key == "had" and (following.endswith("ed") or following in ("dealt", "sat", "gone")):
        return Mark.BACK | Mark.PAST
    if (key in ("was", "were") and following == "really") or (key, following) in _SECOND_THOUGHTS:
        return Mark.PERHAPS | Mark.PAST
    return _MARKS.get(key, Mark.NONE)


@lru_cache(maxsize=1024)
def stems(key: str) -> list[str]:
    """The known words that it may be a form of."""
    root = re.sub("(ing|in'?|ed|es|s)$", "", key)
    undoubled = root[:-1] if root[-1:] == root[-2:-1] else root
    return (
        sorted(({root, f"{root}e", undoubled} - {key}) & known_words())
        if len(root) > 2 and root != key
        else []
    )


def is_hedge(key: str) -> bool:
    return not v.HEDGES.isdisjoint([key] if key in known_words() else stems(key))


def is_unknown(word: Word, names: Sequence[str]) -> bool:
    if word.key in known_words() or is_hedge(word.key):
        return False
    is_spelled = bool(re.fullmatch(r"[^\W\d]+('[a-z]+)?", word.key)) and not cards_in(word.key)
    in_a_name = any(word.key in folded(name).split() for name in names)
    return is_spelled and not in_a_name and not starting_with(word.text, names)


def senses(words: Sequence[Word], at: int, names: Sequence[str]) -> Iterator[Sense]:
    yield from _as_a_name(words, at, names)
    key = words[at].key
    if not key:
        return
    yield from _as_a_word(key, words, at)
    for stem in stems(key):
        yield from (Sense(kind, cost=_OTHER_FORM) for kind in sorted({stem, *v.CLASSES.get(stem, ())}))
    if is_unknown(words[at], names):
        for name in names:
            if len(name) > 2 and is_one_slip(key, folded(name)):
                yield Sense("NAME", Values(names=(name,)), cost=_SLIP)
        for meant in words_near(key):
            yield from (sense._replace(cost=_SLIP) for sense in _as_a_word(meant, words, at))


def _as_a_name(words: Sequence[Word], at: int, names: Sequence[str]) -> Iterator[Sense]:
    text, key, _ = words[at]
    is_known, exact = key in known_words(), set(map(folded, names))
    for length in range(1, min(3, len(words) - at) + 1):
        typed = " ".join(word.text for word in words[at : at + length])
        if folded(typed) in exact:
            yield Sense("NAME", Values(names=(typed,)), length)
        elif length == 1 and starting_with(typed, names):
            yield Sense("NAME", Values(names=(typed,)), cost=_WORD_AS_NAME if is_known else 0)
    if not key or folded(text) in exact:
        yield Sense("NEW", Values(new=(text,)))
    elif key[0].isalpha() and len(key) > 1 and (not is_known or (text.istitle() and key in v.ALSO_NAMES)):
        yield Sense("NEW", Values(new=(text,)), cost=_OTHER_FORM if is_known else 0)


def _as_a_word(key: str, words: Sequence[Word], at: int) -> Iterator[Sense]:
    keys, before = [key, *(word.key for word in words[at + 1 : at + 6])], words[at - 1].key if at else ""
    classes = v.CLASSES.get(key, set())
    yield from (Sense(kind) for kind in sorted({key, *classes}))
    yield from (Sense(kind, own[key]) for kind, own in v.VALUES.items() if key in own)
    if key == "trick":
        yield Sense("one-trick")
    if "be" in classes and keys[1:] and keys[1].endswith("ing"):
        yield from (Sense(kind, length=2) for kind in v.CLASSES.get(keys[1], ()))
    yield from _cards(keys)
    if not (key == "one" and before in ("this", "that", "last")):  # which is a hand, and no number
        yield from _numbers(keys, is_after_a_unit=before in v.VALUES["UNIT"])


def _cards(keys: list[str]) -> Iterator[Sense]:
    if cards := cards_in(keys[0].replace(",", "")):
        yield Sense("CARDS", Values(cards=cards))
    match keys:
        case [rank, "of", suit, *_]:
            pairs, length = [(rank, suit)], 3
        case [one, other, *_]:
            pairs, length = [(one, other), (other, one)], 2
        case _:
            return
    for rank, suit in pairs:
        if rank in v.RANK_WORDS and suit in v.SUIT_WORDS:
            yield Sense("CARD", Values(cards=(card_of(v.RANK_WORDS[rank], v.SUIT_WORDS[suit]),)), length)


def _numbers(keys: list[str], is_after_a_unit: bool) -> Iterator[Sense]:
    if keys[0] in NUMBERS and keys[1:2] == ["too"]:  # it may be forty-two
        return
    if found := number_at(keys):
        number, length = found
        yield Sense("NUMBER", Values(numbers=(number,)), length)
        is_usual = number >= 20 or keys[0].isdigit()  # in letters, a small one is seldom card points
        yield Sense("COUNT", Values(numbers=(number,)), length, 0 if is_usual else _SLIP)
        if is_after_a_unit:
            yield Sense("CENTS", Values(cents=(number,)), length)
    elif any(map(str.isdigit, keys[0])):
        with suppress(CannotBe):
            yield Sense("MONEY", Values(money=(Amount(*read_amount(keys[0])),)))


@lru_cache(maxsize=1024)
def words_near(typed: str) -> list[str]:
    """A rule's word is no slip, and no short word is mended into one that makes a correction."""
    near = (word for word in known_words() if is_one_slip(typed, word) and typed not in words_of_names())
    return sorted(word for word in near if len(typed) > 4 or "sorry" not in v.CLASSES.get(word, ()))


def is_one_slip(typed: str, meant: str) -> bool:
    """Two letters swapped; or, past the first letter of a longer word, one wrong, missed or too many."""
    if abs(len(typed) - len(meant)) > 1 or len(typed) < 3:
        return False
    is_long_enough = typed[0] == meant[:1] and len(meant) > 3
    is_a_swap = sorted(typed) == sorted(meant)
    return (is_long_enough or is_a_swap) and is_one_letter_off(typed, meant)
