"""The house rules by their spoken names.

A name is known by its gist: its chief words, in any order. One "no" too many makes it the opposite.
"""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import TypeAlias

from referee.game.errors import CannotBe
from referee.game.numbers import NUMBERS, in_figures
from referee.game.rules import KEYS, Key, Value
from referee.game.settings import key_named, read_key, read_value, written
from referee.game.words import folded, listed, quoted

Settings: TypeAlias = tuple[tuple[str, Value], ...]  # what one name sets
_Gist: TypeAlias = tuple[str, ...]


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# These show that the talk is of the rules, and not of one hand.
OF_THE_RULES = _words(
    "switch switching change changing rule rules allow allowed allowing permitted enable disable always more "
    "anymore longer tonight if when whenever"
)
_SMALL = (OF_THE_RULES - {"if", "when", "whenever", "always"}) | _words(
    "the a an of on in at to for by with as is are be am it its there that this we were they their you your "
    "our us s re ll let lets do does will can may play plays playing use using go goes going get gets "
    "take takes taking have make turn turned start back put try house new point points just only so "
    "and he she out x times ok okay please again side team"
)
_ALIKE = """
    no not never dont doesnt cant cannot wont isnt arent without off stop drop quit disable remove nobody
    if when whenever
    all everyone everybody everything
    anyone anybody
    must has gotta
    picker picking
    pass passes passed
    call called calling
    double doubled doubling
    tie tied
    loss lose loses
    schneider schneidered
    over above higher beyond past than
    pay cost costs worth count counts
    cracks cracking knocking
    recracks recracking
    blitzes blitzing
    castrating castration
    defender defense
"""
_SAME = {word: row[0] for row in map(str.split, _ALIKE.strip().splitlines()) for word in row}
# In the singular, each of these happens in one hand.
_PLURALS = {word: f"{word}s" for word in _words("leaster doubler moster mittler schneidster schwanzer")}
_PLURALS |= {"pot": "pots", "redeal": "redeals", "crack": "cracks", "recrack": "recracks", "blitz": "blitzes"}
_PLURALS |= {"under": "unders", "castrate": "castrating"}
IN_GENERAL = frozenset(_PLURALS.values())
_VAGUE = _words("no if all pay picker partner hand")
_NUMBER = "#"


def words_in(text: str) -> list[str]:
    """A number keeps its sign or its currency, with which no name has it."""
    return re.findall(r"(?:(?<![\w-])-|[$€£¥.])?\d+|[^\W\d_]+", re.sub("'|(?<=\\bre)-", "", folded(text)))


@lru_cache(maxsize=1024)
def _chief_word(word: str) -> str:
    """Empty for a word that no name turns on."""
    if word in _SMALL:
        return ""
    return _SAME.get(word) or (word if word in _PLURALS.values() else word.removesuffix("s"))


def gist(words: list[str], is_of_a_rule: bool = True) -> _Gist:
    chief = list(filter(None, map(_chief_word, in_figures(words))))
    if is_of_a_rule or len(set(chief) - {"no"}) > 1:
        chief = [_PLURALS.get(word, word) for word in chief]
    return tuple(sorted(chief))


def _names(text: str) -> list[str]:
    return text.split(", ") if text else []


def _spoken_names(key: Key) -> Iterator[tuple[str, Value]]:
    yield from ((name, value) for value, names in key.said.items() for name in _names(names))
    for own in _names(key.spoken):
        if key.span:
            yield f"{own} 0", _NUMBER
        yield from ((f"{own} {written(value)}", value) for value in key.choices)
        for value, names in key.said.items():
            yield from ((f"{own} {name}", value) for name in _names(names))


@cache
def _by_gist() -> dict[_Gist, list[tuple[str, Value]]]:
    found: dict[_Gist, list[tuple[str, Value]]] = {}
    for rule, key in KEYS.items():
        for name, value in _spoken_names(key):
            meanings = found.setdefault(gist(words_in(name)), [])
            if (rule, value) not in meanings:
                meanings.append((rule, value))
    return found


@cache
def words_of_names() -> frozenset[str]:
    text = " ".join(name for key in KEYS.values() for name in (key.spoken, *key.said.values()))
    values = (written(value) for key in KEYS.values() if key.spoken for value in key.choices)
    return _SMALL.union(_SAME, gist(list(set(words_in(" ".join([text, *values]))) - set(NUMBERS))))


def settings_named(words: list[str], is_of_a_rule: bool = True) -> list[Settings]:
    """All that the words may mean. Unless they are known to be of a rule, "a doubler" names none."""
    said = gist(words, is_of_a_rule)
    if all(word.isdecimal() for word in said):
        return []
    meanings = _by_gist().get(said) or _with_a_number(said) or _opposites(said)
    return list(dict.fromkeys(_settings(rule, value) for rule, value in meanings))


def _settings(rule: str, value: Value) -> Settings:
    return (*KEYS[rule].brings.items(), (rule, value))


def _with_a_number(said: _Gist) -> list[tuple[str, Value]]:
    if len(numbers := [word for word in said if word.isdecimal()]) != 1:
        return []
    number, any_number = int(numbers[0]), tuple(sorted("0" if word in numbers else word for word in said))
    return [(rule, number) for rule, _ in _by_gist().get(any_number, ()) if number in KEYS[rule].span]


def _opposites(said: _Gist) -> list[tuple[str, Value]]:
    if "no" not in said:
        return []
    at = said.index("no")
    denied = _by_gist().get(said[:at] + said[at + 1 :], ())
    return [(rule, other) for rule, value in denied for other in _others(rule, value)]


def _others(rule: str, denied: Value) -> list[Value]:
    others = [value for value in KEYS[rule].choices if value != denied]
    return ["never"] if "never" in others else _plain(others)


def _plain(values: list[Value]) -> list[Value]:
    """A plain value beats its variant: picker-pays, and not picker-pays-flat."""
    return [value for value in values if not any(str(value).startswith(f"{other}-") for other in values)]


def settings_like(words: list[str], least_likeness: float) -> list[Settings]:
    """To offer for words that name none: those whose names or sentences share the most and rarest words."""
    said, near = Counter(gist(words)), dict[Settings, float]()
    for rule, value, name in _descriptions([word for word in said if word.isdecimal()]):
        shared = name & said
        likeness = _weight(shared) ** 2 / _weight(name)
        if (
            likeness < least_likeness
            or (value is None and "no" not in shared)
            or all(word.isdecimal() or word in _VAGUE for word in shared)
        ):
            continue
        denied = _others(rule, value) if said["no"] > shared["no"] else []
        for one in (*denied[:2], value):
            near[_settings(rule, one)] = max(likeness, near.get(_settings(rule, one), 0))
    return sorted(near, key=lambda settings: -near[settings])


def _descriptions(numbers: list[str]) -> Iterator[tuple[str, Value, Counter[str]]]:
    for rule, key in KEYS.items():
        for name, value in (*_spoken_names(key), *((text, value) for value, text in key.choices.items())):
            if value != _NUMBER:
                yield rule, value, Counter(gist(words_in(name)))
        for number in (number for number in numbers if int(number[:9]) in key.span):
            for name in (
                *(f"{own} {number}" for own in _names(key.spoken)),
                key.sentence.format(number),
            ):
                yield rule, int(number), Counter(gist(words_in(name)))


def _weight(words: Counter[str]) -> float:
    return sum(1 / _rules_by_word().get(word, 1) ** 0.5 for word in words.elements())


@cache
def _rules_by_word() -> Counter[str]:
    """In how many rules' names and sentences each word comes."""
    return Counter(word for _, word in {(rule, word) for rule, _, name in _descriptions([]) for word in name})


def rule_named(text: str) -> str:
    """By its key, or by the key's chief words: "double on the bump"."""
    rules = [rule for rule in KEYS if gist(words_in(rule)) == gist(words_in(text))]
    return rules[0] if key_named(text) not in KEYS and len(rules) == 1 else read_key(text)


def settings_for(rule: str, text: str) -> list[Settings]:
    """All that may be meant by giving a rule that value, of which there is at least one."""
    words = words_in(text)
    try:
        return [((rule, read_value(rule, text)),)]
    except CannotBe:
        if found := _by_name(rule, words) or _by_some_words(rule, words):
            return found
        if words and set(words) <= set(NUMBERS):  # "thirty-one"
            return [((rule, read_value(rule, " ".join(in_figures(words)))),)]
        raise


def _by_name(rule: str, words: list[str]) -> list[Settings]:
    choices = KEYS[rule].choices
    if words in (["yes"], ["on"], ["true"], ["allowed"]) and "never" in choices:
        return [((rule, value),) for value in choices if value != "never"]
    named = settings_named(words) or settings_named([*words_in(rule), *words])
    return [settings for settings in named if rule in dict(settings)]


def _by_some_words(rule: str, words: list[str]) -> list[Settings]:
    key, said = KEYS[rule], set(gist(words))
    names = [*_spoken_names(key), *((written(value), value) for value in key.choices)]
    values = [value for name, value in names if said <= set(gist(words_in(name))) and value in key.choices]
    is_telling = said and "no" not in said
    return [((rule, value),) for value in _plain(list(dict.fromkeys(values)))] if is_telling else []


def read_setting(rule: str, text: str) -> Settings:
    """Where nobody can be asked, a name that fits several values is refused."""
    first, *others = settings_for(rule, text)
    if others:
        choices = listed((written(settings[-1][1]) for settings in (first, *others)), "or")
        raise CannotBe("bad-value", f"For {KEYS[rule].topic}, {quoted(text)} could be {choices}. Give one.")
    return first
