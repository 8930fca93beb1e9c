"""The pack as one set of rules sees it: what is trump, and what beats what."""

from collections.abc import Iterable
from typing import NamedTuple

from referee.game.cards import (
    EVERY_CARD,
    JACK,
    QUEEN,
    SEVEN,
    SUITS,
    UNDER,
    Card,
    Cards,
    as_set,
    card_of,
    printed_suit,
    spoken,
)
from referee.game.errors import CannotBe
from referee.game.words import capital

TRUMP = 4  # a fifth suit, after the four printed ones
SUIT_NAMES = (*SUITS, "trump")


class Deck(NamedTuple):
    cards: Cards
    suit_of: tuple[int, ...]  # by card
    suits: tuple[Cards, ...]  # by suit; the trump suit's own entry is empty
    strength: tuple[int, ...]  # by card; every trump is above every fail card, and none is below 2

    @property
    def fail_suits(self) -> list[int]:
        return [suit for suit in range(TRUMP) if self.suits[suit]]

    def check_has(self, cards: Iterable[Card]) -> None:
        for card in cards:
            if card != UNDER and not self.cards >> card & 1:
                message = f"{capital(spoken(card))} is not in the pack under these rules."
                raise CannotBe("not-in-pack", message)


def make_deck(trump_suit: int, spitz: str, removed: Cards) -> Deck:
    trump = _trump_from_the_top(trump_suit, spitz)
    fail = [card for card in range(32) if card not in trump]
    order = trump + fail
    cards = EVERY_CARD & ~removed
    suit_of = tuple(TRUMP if card in trump else printed_suit(card) for card in range(32))
    suits = tuple(as_set(c for c in range(32) if suit_of[c] == suit) & cards for suit in range(TRUMP + 1))
    # Even numbers leave room for a called ten just above its ace.
    return Deck(cards, suit_of, suits, tuple(2 * (32 - order.index(card)) for card in range(32)))


def _trump_from_the_top(trump_suit: int, spitz: str) -> list[Card]:
    trump = [card_of(rank, suit) for rank in (QUEEN, JACK) for suit in range(4)]
    trump += [card_of(rank, trump_suit) for rank in range(SEVEN) if rank not in (QUEEN, JACK)]
    place = {"first": 0, "second": 1, "never": len(trump)}[spitz]
    trump.insert(place, card_of(SEVEN, trump_suit))
    return trump
