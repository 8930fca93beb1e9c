"""All that has been said about the cards of one hand. Seat 0 speaks and leads first."""

from typing import NamedTuple

from referee.game.cards import BLACK_QUEENS, Card, Cards, as_set, read_card
from referee.game.contract import Contract
from referee.game.legal import Position
from referee.game.rules import Rules


class Turn(NamedTuple):
    seat: int
    card: Card
    position: Position
    line: int


class Said(NamedTuple):
    """Something that a player said: crack, recrack, castrate, blitz, claim, concede, call or pass."""

    word: str
    seat: int
    line: int


class Known(NamedTuple):
    """What the record says about cards that were not played face up."""

    dealt: tuple[tuple[int, Cards], ...] = ()
    shown: tuple[tuple[int, Cards], ...] = ()  # with the cards played before the showing
    blind: Cards | None = None
    bury: Cards | None = None
    under: Card | None = None
    partners: tuple[int, ...] = ()  # seats said to have a partner's card; the picker's means alone


NOTHING_KNOWN = Known()


class Play(NamedTuple):
    contract: Contract
    names: tuple[str, ...]
    picker: int | None = None
    all_passed: bool = False
    alone: bool = False  # declared
    under: bool = False
    said: tuple[Said, ...] = ()
    turns: tuple[Turn, ...] = ()
    winners: tuple[int, ...] = ()
    lay_down: Said | None = None
    known: Known = NOTHING_KNOWN
    scored_side: tuple[int, ...] = ()  # the picking side, as a `score` line names it
    excused: tuple[tuple[int, int], ...] = ()  # seat, and the line before which its acts stand

    @property
    def rules(self) -> Rules:
        return self.contract.rules

    @property
    def finished(self) -> bool:
        return len(self.winners) == self.rules.tricks

    @property
    def tricks(self) -> list[tuple[Turn, ...]]:
        """The tricks so far, of which the last may be short."""
        handed = self.rules.handed
        return [self.turns[first : first + handed] for first in range(0, len(self.turns), handed)]

    @property
    def on_table(self) -> tuple[Turn, ...]:
        return self.turns[len(self.winners) * self.rules.handed :]

    @property
    def played(self) -> Cards:
        return as_set(turn.card for turn in self.turns)

    @property
    def to_play(self) -> int:
        if self.on_table:
            return (self.turns[-1].seat + 1) % self.rules.handed
        return self.on_lead(len(self.winners))

    @property
    def partner_cards(self) -> Cards:
        """The cards whose holders are on the picking side; none if the sides do not go by a card."""
        if self.rules.partner == "queens":
            return BLACK_QUEENS
        if self.alone or self.picker is None or self.rules.partner == "none":
            return 0
        if self.contract.called is not None:
            return 1 << self.contract.called
        return 1 << read_card(self.rules.partner_card) if self.rules.partner == "jack" else 0

    @property
    def needs_call(self) -> bool:
        return self.rules.partner == "called-ace" and not self.alone and self.contract.called is None

    @property
    def suit_led_before(self) -> bool:
        """Whether the called suit was led in a completed trick."""
        handed = self.rules.handed
        leads = self.turns[: len(self.winners) * handed : handed]
        return any(self.contract.suit_of[lead.card] == self.contract.called_suit for lead in leads)

    def on_lead(self, trick: int) -> int:
        return self.winners[trick - 1] if trick else 0

    def position(self, seat: int) -> Position:
        table = self.on_table
        if table:
            binding = table[0].position.binding
        else:
            binding = not self.suit_led_before and len(self.winners) < self.rules.tricks - 1
        return Position(self.contract, table[0].card if table else None, seat == self.picker, binding)

    def with_card(self, seat: int, card: Card, line: int) -> "Play":
        """The hand after one more card, legal or not. A card withdraws any claim or concession."""
        play = self._replace(turns=(*self.turns, Turn(seat, card, self.position(seat), line)), lay_down=None)
        trick = play.on_table
        if len(trick) < self.rules.handed:
            return play
        best = self.contract.winner([turn.card for turn in trick], self.suit_led_before)
        return play._replace(winners=(*self.winners, trick[best].seat))

    def rewound(self, cards: int) -> "Play":
        """The hand when only so many cards had been played, with all else that is known kept."""
        return self._replace(turns=self.turns[:cards], winners=self.winners[: cards // self.rules.handed])
