"""Small helpers for names, and for sentences that are read aloud."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches
from functools import lru_cache

# Control codes, line separators, text-direction overrides and undecodable bytes.
CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_LOOKALIKES = str.maketrans("’‘ʼ−–—‑‐‒―ー", "'''--------")
_PLAIN_LETTERS = str.maketrans("łøđı", "lodi")  # whose marks are no accents to Unicode


@lru_cache(maxsize=4096)
def folded(word: str) -> str:
    """The form in which words are compared: any case, width, accent encoding, dash or apostrophe."""
    return " ".join(unicodedata.normalize("NFKC", word).casefold().translate(_LOOKALIKES).split())


@lru_cache(maxsize=4096)
def unaccented(name: str) -> str:
    """As it is typed in haste: jose for José, and obrien for O'Brien."""
    letters = unicodedata.normalize("NFD", folded(name).translate(_PLAIN_LETTERS))
    return re.sub("[\u0300-\u036f'`()]", "", letters)


def printable(text: str) -> str:
    return CONTROLS.sub("?", text)


def quoted(text: str) -> str:
    """A user's word, safe and short enough to show in a message."""
    return f'"{printable(text if len(text) <= 40 else text[:40] + "...")}"'


def listed(words: Iterable[object], last: str = "and") -> str:
    *first, final = [str(word) for word in words] or [""]
    return f"{', '.join(first)} {last} {final}" if first else final


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def hands_text(numbers: Sequence[int]) -> str:
    if len(numbers) > 3 and numbers[-1] - numbers[0] == len(numbers) - 1:
        return f"hands {numbers[0]} to {numbers[-1]}"
    return f"{'hands' if numbers[1:] else 'hand'} {listed(numbers)}"


def present(*parts: object) -> list[str]:
    """The texts among them, so that one can be given as `condition and text`."""
    return [part for part in parts if isinstance(part, str) and part]


def spaced(*parts: object) -> str:
    return " ".join(present(*parts))


def signed(number: object) -> str:
    text = str(number)
    return text if text == "0" or text.startswith("-") else f"+{text}"


def totals_text(totals: Mapping[str, int]) -> str:
    return ", ".join(f"{name} {signed(points)}" for name, points in totals.items())


def capital(sentence: str) -> str:
    return sentence[:1].upper() + sentence[1:]


def is_one_letter_off(one: str, other: str) -> bool:
    """At most one is wrong, missed or too many, or two neighbours are swapped."""
    while one and one[0] == other[:1]:
        one, other = one[1:], other[1:]
    is_swap = one[:2] == other[1::-1] and one[2:] == other[2:]
    return is_swap or one[1:] in (other, other[1:]) or one == other[1:]


def nearest(word: str, choices: Iterable[str], cutoff: float = 0.72) -> list[str]:
    """The choice that is most like it, if any is near."""
    by_key = {folded(choice): choice for choice in choices}
    return [by_key[key] for key in get_close_matches(folded(word), by_key, n=1, cutoff=cutoff)]


def did_you_mean(word: str, choices: Iterable[str], cutoff: float = 0.72) -> str:
    """A sentence that offers the nearest choice, with a space before it; or nothing."""
    return "".join(f" Did you mean {choice}?" for choice in nearest(word, choices, cutoff))
