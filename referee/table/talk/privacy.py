"""Which part of a line tells of cards that are not face up. The scorekeeper is playing too."""

import re
from collections.abc import Sequence
from difflib import get_close_matches
from functools import lru_cache

from referee.evening.hand import Hand
from referee.evening.tricks import card_is_due
from referee.game.cards import cards_in
from referee.game.errors import CannotBe
from referee.game.words import folded

_PRIVATE_WORDS = ("holds", "blind", "bury", "partner")
_OTHER_FORMS = ("hold", "held", "holding", "buried", "buries", "burried")
_WORD = re.compile(r"holds|blind|bury|(?<=[cshd♣♠♥♦])under|[^\W\d]+?(?=(?<=[cshd])under|(?![^\W\d]))")
_NEVER_PRIVATE = re.compile(r"\W*(set|rules|help|join|leave|rename|players|trick|plays|shows)\b")
_QUOTING = ("not-a-card", "not-in-pack", "unknown-name", "ambiguous-name", "bad-statement", "sitting-out")
_UNREADABLE = (
    "That looks like a private line, but a word or name in it does not fit. Type it again, starting with "
    "holds, blind, bury, under or partner."
)


def private_from(text: str, takes_cards: bool = False, names: Sequence[str] = ()) -> int | None:
    """Where the private part of a line begins, even of a line that is half typed."""
    # Letter by letter, so that places in the two texts stay the same.
    plain = "".join((folded(letter) or " ")[0] for letter in text)
    if _NEVER_PRIVATE.match(plain):
        return None
    for match in _WORD.finditer(plain):
        if match[0] != "under" and not _is_private_word(match[0]):
            continue
        before = plain[: match.start()].strip()
        is_played = "trick" in before or (takes_cards and before and not before.startswith(("fix", "call")))
        if not (match[0] == "under" and is_played):
            return match.end() if plain[match.end() :].strip() else None
    return None


@lru_cache(maxsize=256)
def _is_private_word(word: str) -> bool:
    """A private word that is mistyped must hide its line all the same."""
    return word in _OTHER_FORMS or bool(get_close_matches(word, _PRIVATE_WORDS, cutoff=0.8))


def masked(
    text: str, takes_cards: bool = False, under_is_due: bool = False, names: Sequence[str] = ()
) -> str:
    """As it is shown while it is typed."""
    start = 0 if under_is_due and cards_in(text.strip()) else private_from(text, takes_cards, names)
    return text if start is None else text[:start] + re.sub(r"\S", "*", text[start:])


def fit_to_show(error: CannotBe, text: str, hand: Hand) -> str:
    """The refusal of a private line must not repeat any of it."""
    is_private = private_from(text, card_is_due(hand), hand.deal.seating.names) is not None
    return _UNREADABLE if is_private and error.code in _QUOTING else str(error)


def public_line(text: str) -> str:
    """As it is shown later, with no hint of the private part's length."""
    start = private_from(text)
    return text.strip() if start is None else f"{text[:start].strip()} (private)"


def is_face_down(text: str) -> bool:
    """Whether a line may name played cards, which are turned over and so stay out of the history."""
    words = re.split(r"[\s,:]+", folded(text))
    return all(map(cards_in, words)) or (words[0] in ("trick", "plays", "fix") and any(map(cards_in, words)))
