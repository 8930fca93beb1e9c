"""The 32 cards, their points and their spellings.

A card is a number, and a set of cards is a number with one bit for each.
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import TypeAlias

from referee.game.errors import CannotBe
from referee.game.words import folded, listed, quoted

Card: TypeAlias = int
Cards: TypeAlias = int

SUITS = ("clubs", "spades", "hearts", "diamonds")
RANKS = ("A", "10", "K", "Q", "J", "9", "8", "7")
_RANK_NAMES = ("ace", "ten", "king", "queen", "jack", "nine", "eight", "seven")
ACE, TEN, KING, QUEEN, JACK, NINE, EIGHT, SEVEN = range(8)
CLUBS, SPADES, HEARTS, DIAMONDS = range(4)

UNDER: Card = 32  # the picker's face-down card, whatever its face
EVERY_CARD: Cards = (1 << 32) - 1
ALL_POINTS = 120
POINTS = (11, 10, 4, 3, 2, 0, 0, 0) * 4 + (0,)
SPELLINGS = (*(rank + suit for suit in "CSHD" for rank in RANKS), "under")

_SIGNS = str.maketrans("♣♠♥♦♧♤♡♢", "cshdcshd", "\ufe0e\ufe0f")
_RANK = "10|[akqjt987]"
_SIGN = "[♣♠♥♦♧♤♡♢][\ufe0e\ufe0f]?"
_CARD = re.compile(f"under|({_RANK})([cshd]|{_SIGN})|({_SIGN})({_RANK})")
_RUN = re.compile(f"(?:{_CARD.pattern})+")


def card_of(rank: int, suit: int) -> Card:
    return suit * 8 + rank


def rank_of(card: Card) -> int:
    return card % 8


def printed_suit(card: Card) -> int:
    return card // 8


def as_set(cards: Iterable[Card]) -> Cards:
    bits = 0
    for card in cards:
        bits |= 1 << card
    return bits


def each(cards: Cards) -> Iterator[Card]:
    while cards:
        lowest = cards & -cards
        yield lowest.bit_length() - 1
        cards ^= lowest


def points_in(cards: Cards) -> int:
    return sum(POINTS[card] for card in each(cards))


BLACK_QUEENS = as_set([card_of(QUEEN, CLUBS), card_of(QUEEN, SPADES)])
BLACK_JACKS = as_set([card_of(JACK, CLUBS), card_of(JACK, SPADES)])
RED_JACKS = as_set([card_of(JACK, HEARTS), card_of(JACK, DIAMONDS)])
RED_QUEENS = as_set([card_of(QUEEN, HEARTS), card_of(QUEEN, DIAMONDS)])


def spelled(cards: Iterable[Card]) -> str:
    return " ".join(SPELLINGS[card] for card in cards)


def card_sign(card: Card) -> str:
    """Like Q♣. The selector asks for the sign as text; a phone would otherwise draw it as an emoji."""
    return "under" if card == UNDER else f"{RANKS[rank_of(card)]}{'♣♠♥♦'[printed_suit(card)]}\ufe0e"


def spoken(card: Card) -> str:
    if card == UNDER:
        return "the under"
    return f"the {_RANK_NAMES[rank_of(card)]} of {SUITS[printed_suit(card)]}"


def all_spoken(cards: Cards, last: str = "and") -> str:
    return listed(map(spoken, each(cards)), last)


@lru_cache(maxsize=4096)
def cards_in(word: str) -> tuple[Card, ...]:
    """The cards in a word such as `QC`, `♣Q` or `acad8c`; none if any of it is something else."""
    text = folded(word)
    return tuple(map(_matched_card, _CARD.finditer(text))) if _RUN.fullmatch(text) else ()


def _matched_card(match: re.Match[str]) -> Card:
    if match[0] == "under":
        return UNDER
    rank = (match[1] or match[4]).replace("t", "10").upper()
    suit = (match[2] or match[3]).translate(_SIGNS)
    return card_of(RANKS.index(rank), "cshd".index(suit))


def read_cards(words: Iterable[str]) -> tuple[Card, ...]:
    cards: tuple[Card, ...] = ()
    for word in words:
        if not (found := cards_in(word)):
            raise not_a_card(word)
        cards += found
    return cards


def read_card(word: str) -> Card:
    """One card with a face."""
    cards = cards_in(word)
    if len(cards) != 1 or cards[0] == UNDER:
        raise not_a_card(word)
    return cards[0]


def not_a_card(word: str, whose: str = "") -> CannotBe:
    advice = "A card is A, 10, K, Q, J, 9, 8 or 7 and then C, S, H or D, like QC or 10S."
    if ten := re.fullmatch("(?:1|0|1o|io|l0)([cshd])", folded(word)):
        advice = f"For {spoken(cards_in('t' + ten[1])[0])}, type t{ten[1]} or 10{ten[1]}."
    owner = f" ({whose}'s card)" if whose else ""
    return CannotBe("not-a-card", f"{quoted(word)}{owner} is not a card. {advice}")
