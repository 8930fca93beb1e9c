"""Whole numbers as they are said."""

from collections.abc import Sequence

_ONES = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_LONGEST = 6  # words: one hundred and twenty - one
NUMBERS = {word: number for number, word in enumerate(_ONES.split())}
NUMBERS |= {word: 10 * tens for tens, word in enumerate(_TENS.split(), 2)}


def number_at(words: Sequence[str]) -> tuple[int, int] | None:
    """The number that the words begin with, in figures or in letters, and how many of them it takes."""
    match words:
        case [figures, *_] if figures.isascii() and figures.isdigit() and len(figures) <= 7:
            return int(figures), 1
        case ["hundred", *rest]:
            link = 1 if rest[:1] == ["and"] else 0
            more = number_at(rest[link:])
            return (100 + more[0], 1 + link + more[1]) if more and more[0] < 100 else (100, 1)
        case ["a" | "one", "hundred", *_] if found := number_at(words[1:]):
            return found[0], found[1] + 1
        case ["one", "oh", ones, *_] if _go_together("twenty", ones):
            return 100 + NUMBERS[ones], 3
        case [tens, "-", ones, *_] if _go_together(tens, ones):
            return NUMBERS[tens] + NUMBERS[ones], 3
        case [tens, ones, *_] if _go_together(tens, ones):
            return NUMBERS[tens] + NUMBERS[ones], 2
        case [word, *_] if _go_together(*word.partition("-")[::2]):
            return sum(NUMBERS[part] for part in word.split("-")), 1
        case [word, *_] if word in NUMBERS:
            return NUMBERS[word], 1
    return None


def _go_together(tens: str, ones: str) -> bool:
    return NUMBERS.get(tens, 0) >= 20 and 0 < NUMBERS.get(ones, 0) < 10


def in_figures(words: Sequence[str]) -> list[str]:
    if NUMBERS.keys().isdisjoint(words) and not any("-" in word or word == "hundred" for word in words):
        return list(words)
    found, at = [], 0
    while at < len(words):
        number = number_at(words[at : at + _LONGEST])
        found.append(str(number[0]) if number else words[at])
        at += number[1] if number else 1
    return found
