"""Every way in which each word of a line could be taken."""

import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from referee.game.amounts import read_amount
from referee.game.cards import cards_in
from referee.game.errors import CannotBe
from referee.game.words import folded
from referee.record.tokens import Line
from referee.table.names import starting_with
from referee.talk.vocabulary import CLASSES, VALUES

# What is glued together in writing: bo+di, 72-48, x2, di's, and a sentence's last mark.
_GLUED = re.compile(
    r"([+&/×*]|(?<=\w)-(?=\w)|['’](?:s|re|ve)\b|^[xX](?=\d)|(?<=\d)[xX]$)|[()]|[.!?。！？…]+$"
)
_SIDES = {"AFTER": ("after", "behind", "left"), "BEFORE": ("before", "right")}


class Word(NamedTuple):
    text: str
    key: str  # empty if it was quoted, which makes it a name
    after_comma: bool = False


class Sense(NamedTuple):
    kind: str
    value: object = None
    length: int = 1  # in words
    cost: int = 0  # a word of the talk beats the start of a name


def words_of(line: Line, names: Sequence[str], known: Collection[str]) -> list[Word]:
    words, end = [], 0
    for token in line.tokens:
        comma = bool(re.search("[,;，、]", line.text[end : token.start])) or token.key == ":"
        if token.key != ":":
            end = token.end
            pieces = _unglued(token.text, names, known) if token.key else [token.text]
            words += [Word(p, token.key and folded(p), comma and not n) for n, p in enumerate(pieces)]
    return words


def _unglued(text: str, names: Sequence[str], known: Collection[str]) -> list[str]:
    for whole in (text, text.rstrip(".!?。！？…")):
        if folded(whole) in known or (whole and starting_with(whole, names)):
            return [whole]
    return [piece for piece in _GLUED.split(text.translate(str.maketrans("ー–—−", "----"))) if piece]


def senses(words: Sequence[Word], at: int, names: Sequence[str], known: Collection[str]) -> Iterator[Sense]:
    text, key, _ = words[at]
    is_known = key in known
    for length in range(1, min(3, len(words) - at) + 1):
        typed = " ".join(word.text for word in words[at : at + length])
        if starting_with(typed, names) and (length == 1 or folded(typed) in map(folded, names)):
            is_whole = folded(typed) in map(folded, names)
            yield Sense("NAME", typed, length, int(is_known and not is_whole))
    if not key or folded(text) in map(folded, names) or (not is_known and key[0].isalpha() and key[1:]):
        yield Sense("NEW", text)
    if not key:
        return
    yield from (Sense(kind) for kind in {key, *CLASSES.get(key, ())})
    if key == "one" and at and words[at - 1].key in ("this", "that"):  # the hand, not a number
        return
    yield from (Sense(kind, values[key]) for kind, values in VALUES.items() if key in values)
    yield from (Sense(side, side) for side, sayings in _SIDES.items() if key in sayings)
    if key == "trick":
        yield Sense("one-trick")
    if "be" in CLASSES.get(key, ()) and words[at + 1 :] and words[at + 1].key.endswith("ing"):
        yield from (Sense(kind, length=2) for kind in CLASSES.get(words[at + 1].key, ()))
    if cards := cards_in(key.replace(",", "")):
        yield Sense("CARDS", cards)
    yield from _numbers([word.key for word in words[at : at + 3]])


def _numbers(keys: list[str]) -> Iterator[Sense]:
    if re.fullmatch("[0-9]{1,7}", keys[0]):
        yield Sense("NUMBER", int(keys[0]))
    else:
        with suppress(CannotBe):
            yield Sense("MONEY", read_amount(keys[0]))
    tens, ones = (
        VALUES["NUMBER"].get(key) for key in (keys[0], "".join([k for k in keys[1:] if k != "-"][:1]))
    )
    if isinstance(tens, int) and isinstance(ones, int) and tens >= 20 and 0 < ones < 10:
        yield Sense("NUMBER", tens + ones, 2 + (keys[1] == "-"))
