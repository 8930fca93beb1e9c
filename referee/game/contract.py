"""What a call does to the play of a hand: the called suit, the bound cards, and who takes a trick."""

from collections.abc import Sequence
from functools import lru_cache

from referee.game.cards import ACE, TEN, UNDER, Card, Cards, card_of, rank_of
from referee.game.deck import TRUMP
from referee.game.rules import Rules


class Contract:
    """Made by `contract_for`, so that equal contracts are one object and cheap to look up by."""

    def __init__(self, rules: Rules, called: Card | None, under: bool) -> None:
        deck = rules.deck
        self.rules = rules
        self.called = called
        home = TRUMP if called is None else deck.suit_of[called]
        binds = rules.partner == "called-ace" and home != TRUMP
        self.called_suit = home if binds else None
        self.suit_of = (*deck.suit_of, home)
        self.suits = tuple(
            cards | 1 << UNDER if under and suit == home else cards for suit, cards in enumerate(deck.suits)
        )
        self.strength = self.first_lead_strength = (*deck.strength, 1)
        self.strongest_first = sorted(range(UNDER + 1), key=self.strength.__getitem__, reverse=True)

        self.called_bound: Cards = 0
        self.picker_bound: Cards = 0  # empty after an ordinary call, which binds the suit's last card
        if called is None or not binds:
            return
        self.called_bound = 1 << called
        if under:
            self.picker_bound = 1 << UNDER
        elif rank_of(called) == TEN:
            ace = card_of(ACE, home)
            self.picker_bound = 1 << ace
            if rules.called_ten == "ten-high":
                raised = list(self.strength)
                raised[called] = raised[ace] + 1
                self.first_lead_strength = tuple(raised)

    def winner(self, trick: Sequence[Card], suit_led_before: bool) -> int:
        """Which card takes the trick, counting from the lead."""
        strength = self.strength if suit_led_before else self.first_lead_strength
        counts = (self.suit_of[trick[0]], TRUMP)
        return trick.index(max((c for c in trick if self.suit_of[c] in counts), key=strength.__getitem__))


@lru_cache(maxsize=1024)
def contract_for(rules: Rules, called: Card | None = None, under: bool = False) -> Contract:
    return Contract(rules, called, under)
