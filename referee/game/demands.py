"""The form in which every rule is stated: what an act demands of the cards of whoever did it.

With the cards in view, a demand is met or not. With them hidden, it narrows the deals that are possible.
"""

from typing import NamedTuple

from referee.game.cards import Cards


class Holding(NamedTuple):
    has: Cards = 0  # all of these in hand
    has_one: Cards = 0  # at least one of these in hand
    lacks: Cards = 0  # none of these in hand
    had: Cards = 0  # all of these in hand or bury
    never_had: Cards = 0  # none of these in hand or bury

    def fits(self, hand: Cards, bury: Cards = 0) -> bool:
        return not (
            self.has & ~hand
            or (self.has_one and not self.has_one & hand)
            or self.lacks & hand
            or self.had & ~(hand | bury)
            or self.never_had & (hand | bury)
        )


class Demand(NamedTuple):
    rule: str  # the finding's code, if it is not met
    ways: tuple[Holding, ...] = ()  # any one will do; with none, the act is never allowed

    def met_by(self, hand: Cards, bury: Cards = 0) -> bool:
        return any(way.fits(hand, bury) for way in self.ways)


def demand(rule: str, *ways: Holding) -> Demand:
    return Demand(rule, ways)
