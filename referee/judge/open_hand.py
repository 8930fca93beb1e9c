"""A hand with every card's holder known, in the form that the searches need."""

from typing import NamedTuple

from referee.game.cards import UNDER, Card, Cards
from referee.game.contract import Contract
from referee.game.play import Play
from referee.judge.deals import Deals


class OpenHand(NamedTuple):
    contract: Contract
    hands: tuple[Cards, ...]  # what each seat has left
    picker: int | None
    side: frozenset[int]  # the picking side
    leader: int
    table: tuple[Card, ...]
    suit_led: bool  # the called suit, in an earlier trick


def open_hand(play: Play) -> OpenHand | None:
    """The hand as it stands, if the facts alone tell who holds every unplayed card."""
    deals = Deals(play)
    handed = play.rules.handed
    hands = deals.places()[:handed]
    if any(cards.bit_count() != room for cards, room in zip(hands, deals.room, strict=False)):
        return None
    side = {seat for seat in range(handed) if (hands[seat] | deals.certain[seat]) & play.partner_cards}
    if play.picker is not None:
        side.add(play.picker)
        hands[play.picker] |= deals.certain[play.picker] & ~play.played & 1 << UNDER
    table = play.on_table
    leader = table[0].seat if table else play.to_play
    cards = tuple(turn.card for turn in table)
    return OpenHand(
        play.contract, tuple(hands), play.picker, frozenset(side), leader, cards, play.suit_led_before
    )


def playable(contract: Contract, hand: Cards, suit_led: int | None, is_picker: bool, binding: bool) -> Cards:
    """`legal_cards` for a whole hand at once. The tests hold the two to the same answers."""
    follows = 0 if suit_led is None else hand & contract.suits[suit_led]
    if not binding or contract.called_suit is None:
        return follows or hand
    of_suit = hand & contract.suits[contract.called_suit]
    bound = hand & (contract.called_bound | contract.picker_bound if is_picker else contract.called_bound)
    if is_picker and not contract.picker_bound and of_suit.bit_count() == 1:
        bound = of_suit
    if suit_led is None:
        return hand & ~of_suit | bound if bound else hand
    if suit_led == contract.called_suit:
        return bound or follows or hand
    # Only a call that was let stand can leave a hand with nothing but bound cards.
    return follows or hand & ~bound or hand


def distinct(contract: Contract, cards: Cards, rivals: Cards) -> list[Card]:
    """`cards`, strongest first, less any that takes tricks just like the one above it.

    Two do if they are of one suit, neither is bound, and none of `rivals` ranks between them.
    """
    bound = contract.called_bound | contract.picker_bound
    kept = []
    above = None
    for card in contract.strongest_first:
        if cards >> card & 1:
            kind = None if bound >> card & 1 else contract.suit_of[card]
            if kind is None or kind != above:
                kept.append(card)
            above = kind
        elif rivals >> card & 1:
            above = None
    return kept
