"""What may be played, and why not. `judge/open_hand.py` has a fast form, which tests hold to this one."""

from functools import lru_cache
from typing import NamedTuple

from referee.game.cards import Card, Cards, as_set, each
from referee.game.contract import Contract
from referee.game.demands import Demand, Holding, demand


class Position(NamedTuple):
    """All that is public and bears on the next card."""

    contract: Contract
    led: Card | None  # None for the lead itself
    is_picker: bool
    binding: bool  # the called suit was led in no earlier trick, and this trick is not the last


@lru_cache(maxsize=16384)
def play_demands(position: Position, card: Card) -> tuple[Demand, ...]:
    """What playing `card` demands of the cards that stay in the player's hand."""
    contract, led, is_picker, binding = position
    suit = contract.suit_of[card]
    suit_led = suit if led is None else contract.suit_of[led]
    demands = []
    if suit != suit_led:
        demands.append(demand("must-follow-suit", Holding(lacks=contract.suits[suit_led])))
    if not binding or suit != contract.called_suit:
        return tuple(demands)

    bound = contract.called_bound | (contract.picker_bound if is_picker else 0)
    is_bound = bound >> card & 1
    if suit == suit_led and not is_bound:
        rule = "bound-card-led-around" if led is None else "bound-card-withheld"
        demands.append(demand(rule, Holding(lacks=bound)))
    elif suit != suit_led and is_bound:
        demands.append(demand("bound-card-thrown"))
    elif suit != suit_led and is_picker and not contract.picker_bound:
        demands.append(demand("last-of-called-suit-thrown", Holding(has_one=contract.suits[suit])))
    return tuple(demands)


def objection(position: Position, hand: Cards, card: Card) -> Demand | None:
    """The rule that forbids playing `card` from `hand`, if one does."""
    kept = hand & ~(1 << card)
    return next((asked for asked in play_demands(position, card) if not asked.met_by(kept)), None)


def legal_cards(position: Position, hand: Cards) -> Cards:
    return as_set(card for card in each(hand) if objection(position, hand, card) is None)
