"""The quick check of a hand whose every card is on the record, and in which nothing is wrong.

With all the cards played, no inference is needed: a player who failed to follow a suit must not play
it later, and the bound cards must fall together. Anything else is left to the judge, by answering None.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from referee.game.calls import call_demands
from referee.game.cards import POINTS, SPELLINGS, UNDER, Card, Cards, each
from referee.game.contract import Contract
from referee.game.deck import TRUMP

# For a card's spelling: its bit, its power in the trick, its points, and the suit it shows a void in.
_Followers: TypeAlias = dict[str, tuple[Cards, int, int, Cards]]


class Played(NamedTuple):
    winners: tuple[int, ...]
    points: list[int]  # by seat, without the under and the bury
    hands: list[Cards]
    showdown: Cards  # the trick in which the bound cards must fall
    under_taker: int | None


def _spellings(card: Card) -> set[str]:
    usual = SPELLINGS[card]
    forms = {usual, usual.replace("10", "T")}
    forms |= {form[:-1] + "♣♠♥♦"["CSHD".index(form[-1])] for form in forms if card != UNDER}
    return forms | {form.lower() for form in forms}


@lru_cache(maxsize=128)
def _tables(contract: Contract) -> dict[str, tuple[bool, _Followers]]:
    """By the card led: whether it opens the called suit, and what each card then counts for."""
    cards = [(card, word) for card in each(sum(contract.suits)) for word in _spellings(card)]
    by_suit = [
        {
            word: (
                1 << card,
                contract.strength[card] if contract.suit_of[card] in (led, TRUMP) else 0,
                POINTS[card],
                0 if contract.suit_of[card] == led else contract.suits[led],
            )
            for card, word in cards
        }
        for led in range(TRUMP + 1)
    ]
    return {w: (contract.suit_of[c] == contract.called_suit, by_suit[contract.suit_of[c]]) for c, w in cards}


@lru_cache(maxsize=8)
def _clockwise(handed: int) -> list[list[int]]:
    return [[(leader + place) % handed for place in range(handed)] for leader in range(handed)]


def play_out(contract: Contract, lines: Sequence[str], leads: Sequence[str]) -> Played | None:
    """`lines` are a hand's `trick` lines, and `leads` how each seat is named as their leader."""
    tables, handed = _tables(contract), len(leads)
    clockwise = _clockwise(handed)
    hands, void, points = [0] * handed, [0] * handed, [0] * handed
    winners, leader, showdown, fallen, under_taker = [], 0, 0, 0, None
    try:
        for line in lines:
            words = line.partition("#")[0].split()
            if words[0] != "trick" or len(words) - (words[1] == leads[leader]) != handed + 1:
                return None
            opens_called_suit, followers = tables[words[-handed]]
            best = taken = trick = 0
            for seat, word in zip(clockwise[leader], words[-handed:]):  # noqa: B905  (lengths are checked above)
                bit, power, worth, shows_void = followers[word]
                if bit & void[seat]:
                    return None
                if shows_void:
                    void[seat] |= shows_void
                if power > best:
                    best, leader = power, seat
                hands[seat] |= bit
                trick |= bit
                taken += worth
            points[leader] += taken
            winners.append(leader)
            fallen |= trick
            if opens_called_suit and not showdown:
                showdown = trick
            if trick >> UNDER:
                under_taker = leader
    except (KeyError, IndexError):
        return None
    if fallen.bit_count() != handed * len(lines):
        return None
    return Played(tuple(winners), points, hands, showdown or trick, under_taker)


def keeps_call(contract: Contract, played: Played, picker: int, face: Cards, bury: Cards) -> bool:
    """Whether the call was allowed, and the bound cards fell when they had to."""
    called, own = contract.called, played.hands[picker]
    if called is None:
        return True
    for asked in call_demands(contract.rules, called, contract.picker_bound == 1 << UNDER):
        if not asked.met_by(own & ~(1 << UNDER) | face, bury):
            return False
    if contract.called_suit is None:
        return False
    pickers = contract.picker_bound or contract.suits[contract.called_suit]
    return bool(played.showdown & contract.called_bound and played.showdown & own & pickers)
