"""Whether a claim holds: can the claimer win that side every trick, whatever the others play?"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from referee.game.cards import Card, Cards, as_set, spoken
from referee.game.deck import TRUMP
from referee.game.play import Play
from referee.game.words import listed
from referee.judge.open_hand import OpenHand, distinct, open_hand, playable


class PlayedTrick(NamedTuple):
    cards: tuple[tuple[int, Card], ...]  # seat and card, less those that were on the table already
    winner: int


class _Stage(NamedTuple):
    left: Cards  # in all the hands together
    leader: int
    table: tuple[Card, ...]
    suit_led: bool


def refutation(play: Play) -> tuple[PlayedTrick, ...]:
    """A line of play that beats the hand's claim. Empty if there is none, or the cards are not known."""
    if play.lay_down is None or play.lay_down.word != "claim" or not (hand := open_hand(play)):
        return ()
    return line_that_beats(hand, play.lay_down.seat)


@lru_cache(maxsize=64)
def line_that_beats(hand: OpenHand, claimer: int) -> tuple[PlayedTrick, ...]:
    claim = _Claim(hand, claimer)
    stage = _Stage(sum(hand.hands), hand.leader, hand.table, hand.suit_led)
    return () if claim.holds(stage) else tuple(claim.line_that_beats_it(stage))


def line_text(line: Sequence[PlayedTrick], names: Sequence[str]) -> str:
    return "; then ".join(
        listed(f"{names[seat]} plays {spoken(card)}" for seat, card in trick.cards)
        + f", and {names[trick.winner]} takes it"
        for trick in line
    )


class _Claim:
    def __init__(self, hand: OpenHand, claimer: int) -> None:
        self.hand = hand
        self.claimer = claimer
        self.handed = len(hand.hands)
        self.team = {seat for seat in range(self.handed) if (seat in hand.side) == (claimer in hand.side)}
        self.team_cards = sum(hand.hands[seat] for seat in self.team)
        self.known: dict[_Stage, bool] = {}

    def holds(self, stage: _Stage) -> bool:
        if stage.table:
            return self._search(stage)
        if stage not in self.known:
            self.known[stage] = not stage.left or self._has_top_trump(stage) or self._search(stage)
        return self.known[stage]

    def line_that_beats_it(self, stage: _Stage) -> Iterator[PlayedTrick]:
        cards: list[tuple[int, Card]] = []
        while True:
            card = next(card for card in self._choices(stage) if not self._holds_after(stage, card))
            cards.append((self._seat(stage), card))
            stage = self._after(stage, card)
            if not stage.table:
                yield PlayedTrick(tuple(cards), stage.leader)
                cards = []
                if stage.leader not in self.team:
                    return

    def _has_top_trump(self, stage: _Stage) -> bool:
        """The usual claim needs no search: each of the claimer's cards is a trump above all the others."""
        contract, own = self.hand.contract, self.hand.hands[self.claimer] & stage.left
        trump = [
            card for card in contract.strongest_first if (stage.left & contract.suits[TRUMP]) >> card & 1
        ]
        return own == as_set(trump[: own.bit_count()])

    def _search(self, stage: _Stage) -> bool:
        outcomes = (self._holds_after(stage, card) for card in self._choices(stage))
        return any(outcomes) if self._seat(stage) == self.claimer else all(outcomes)

    def _holds_after(self, stage: _Stage, card: Card) -> bool:
        after = self._after(stage, card)
        return (bool(after.table) or after.leader in self.team) and self.holds(after)

    def _seat(self, stage: _Stage) -> int:
        return (stage.leader + len(stage.table)) % self.handed

    def _choices(self, stage: _Stage) -> list[Card]:
        contract, seat = self.hand.contract, self._seat(stage)
        own = self.hand.hands[seat] & stage.left
        suit = contract.suit_of[stage.table[0]] if stage.table else None
        cards = playable(
            contract, own, suit, seat == self.hand.picker, not stage.suit_led and own.bit_count() > 1
        )
        # It is all one which opponent takes a trick, so their cards differ only against the team's.
        rivals = stage.left if seat in self.team else stage.left & self.team_cards
        return distinct(contract, cards, rivals | as_set(stage.table))

    def _after(self, stage: _Stage, card: Card) -> _Stage:
        contract, left, table = self.hand.contract, stage.left ^ 1 << card, (*stage.table, card)
        if len(table) < self.handed:
            return _Stage(left, stage.leader, table, stage.suit_led)
        winner = (stage.leader + contract.winner(table, stage.suit_led)) % self.handed
        return _Stage(left, winner, (), stage.suit_led or contract.suit_of[table[0]] == contract.called_suit)
