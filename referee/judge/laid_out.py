"""A lay-down in a hand that nobody followed, judged from the cards that are left."""

from collections.abc import Sequence
from typing import NamedTuple

from referee.game.calls import possible_calls
from referee.game.cards import POINTS, UNDER, Card, as_set
from referee.game.contract import contract_for
from referee.game.rules import Rules
from referee.game.words import counted
from referee.judge.lay_down import PlayedTrick, line_text, line_that_beats
from referee.judge.open_hand import OpenHand


class ClaimVerdict(NamedTuple):
    claimer: str
    holds: bool
    side: tuple[str, ...]  # the picking side, if it had to be asked for
    points: int  # in the cards that are left, but for the under
    message: str


class LaidOut(NamedTuple):
    """Every card that is still to be played, by seat."""

    rules: Rules
    names: Sequence[str]
    claimer: int
    leader: int
    table: tuple[Card, ...]
    hands: Sequence[tuple[Card, ...]]

    def cards_of(self, seat: int) -> tuple[Card, ...]:
        """With the one on the table."""
        place = (seat - self.leader) % len(self.names)
        return (*self.hands[seat], *self.table[place : place + 1])

    def calls(self, side: Sequence[int] = ()) -> list[Card | None]:
        """Those that would still bind a card. A called card that has fallen binds none, which is None."""
        seats, rules = range(len(self.names)), self.rules
        has_under = any(UNDER in self.cards_of(seat) for seat in seats)
        holders = side[1:] or (side if rules.call_own_ace else ()) if side else seats
        held = {card for seat in holders for card in self.cards_of(seat)}
        callable_ = (card for card, under in possible_calls(rules) if under == has_under and card in held)
        calls: list[Card | None] = [*callable_] if rules.partner == "called-ace" else []
        return calls if has_under else [*calls, None]

    def beaten_by(self, side: Sequence[int], picker: int, called: Card | None) -> tuple[PlayedTrick, ...]:
        has_under = any(UNDER in self.cards_of(seat) for seat in range(len(self.names)))
        contract, hands = contract_for(self.rules, called, has_under), tuple(map(as_set, self.hands))
        hand = OpenHand(contract, hands, picker, frozenset(side), self.leader, self.table, suit_led=False)
        return line_that_beats(hand, self.claimer)

    def holds_whatever_the_sides(self) -> bool:
        """It does if the claimer can take every trick alone, whoever picked and whatever was called."""
        cases = [(picker, called) for picker in range(len(self.names)) for called in self.calls()]
        return bool(cases) and not any(self.beaten_by([self.claimer], *case) for case in cases)

    def verdict(self, line: Sequence[PlayedTrick], side: Sequence[int] = ()) -> ClaimVerdict:
        name, seats = self.names[self.claimer], range(len(self.names))
        cards = [card for seat in seats for card in self.cards_of(seat)]
        points = sum(POINTS[card] for card in cards if card != UNDER)
        message = (
            f"The claim holds: {name}'s side can take every trick that is left, whatever the others play. "
            f"Those cards are worth {counted(points, 'point')}{', and the under' if UNDER in cards else ''}."
        )
        if line:
            example = line_text(line, self.names)
            message = (
                f"The claim does not hold: no way of playing is sure for {name}. For example, {example}."
            )
            has_help = len(side) > 1 or self.claimer not in side
            message += " A claim may not count on anyone's help." if has_help else ""
        return ClaimVerdict(name, not line, tuple(self.names[seat] for seat in side), points, message)
