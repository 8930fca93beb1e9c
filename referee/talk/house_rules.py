"""House rules in table talk: where a line names one."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

from referee.game.numbers import NUMBERS
from referee.game.rule_names import IN_GENERAL, OF_THE_RULES, gist, settings_named, words_in, words_of_names
from referee.game.words import folded
from referee.house.presets import presets_by_gist
from referee.talk.patterns import known_words
from referee.talk.vocabulary import Values
from referee.talk.words import Sense, Word, is_one_slip, stems

_LONGEST = 16  # words in a name, with the small ones
_BARE = 4  # the cost of a name that nothing marks as a rule's, such as "jack of diamonds"
_COMMA = 2
_PROPOSING = {"lets", "we", "must", "can", "may", "needs", *IN_GENERAL}
_OF_ONE_HAND = {("cracks",), ("recracks",), ("blitzes",), ("castrating",), ("redeals",)}  # by themselves
_SHORTENED = {"dbl": "double", "def": "defenders", "defs": "defenders", "pkr": "picker", "teh": "the"}


def rule_senses(words: Sequence[Word], at: int, names: Sequence[str]) -> Iterator[Sense]:
    """For each run of words from there that names a rule or a preset."""
    if len(words) == 1:  # such as "doublers", which may be a round of them
        return
    said: list[str] = []
    for length, word in enumerate(words[at : at + _LONGEST], 1):
        more = [_spelled_right(part) for part in words_in(word.key)]
        if not word.key or word.key in map(folded, names) or not all(more):
            return
        said += more
        if said[-2:] == ["we", "may"]:  # which only wonders
            return
        commas = sum(word.after_comma for word in words[at + 1 : at + length])  # it may be two names
        if sense := _sense_of(said):
            yield sense._replace(length=length, cost=sense.cost + _COMMA * commas)


def _sense_of(said: list[str]) -> Sense | None:
    chief, is_of_a_rule = gist(said), not OF_THE_RULES.isdisjoint(said)
    if not chief or (chief in _OF_ONE_HAND and not is_of_a_rule and {"lets", "we"}.isdisjoint(said)):
        return None
    is_a_payout = "pay" in chief and all(len(word) == 1 for word in chief if word.isdecimal())  # and no count
    is_proposed = is_of_a_rule or is_a_payout or not _PROPOSING.isdisjoint([*said, *gist(said, False)])
    if settings := settings_named(said, is_of_a_rule):
        return Sense("RULE", Values(rules=(tuple(settings),)), cost=0 if is_proposed else _BARE)
    preset = presets_by_gist().get(gist(said, is_of_a_rule))
    return Sense("PRESET", Values(presets=(preset,))) if preset and is_proposed else None


def rule_words(text: str) -> list[str]:
    return [_spelled_right(word) or word for word in words_in(text)]


@cache
def _words() -> frozenset[str]:
    return words_of_names().union(*presets_by_gist())


@lru_cache(maxsize=1024)
def _spelled_right(typed: str) -> str:
    """Empty if no name can have the word."""
    if typed.isdecimal() or typed in NUMBERS or set(gist([typed])) <= _words():
        return typed
    if typed in known_words():
        return _SHORTENED.get(typed, "")
    near = [*stems(typed), *(word for word in sorted(_words()) if is_one_slip(typed, word))]
    return next((word for word in near if set(gist([word])) <= _words()), "")
