"""The rules of play once more, plainly and slowly. Cards are text here, and no referee code is used."""

from dataclasses import dataclass
from functools import cache, cached_property

WORTH = {"A": 11, "10": 10, "K": 4, "Q": 3, "J": 2, "9": 0, "8": 0, "7": 0}
JACKS = ["JC", "JS", "JH", "JD"]


def pack(rules):
    return [rank + suit for suit in "CSHD" for rank in WORTH if rank + suit not in rules.removed_cards]


def points(cards):
    return sum(WORTH[card[:-1]] for card in cards)


def trump(rules):
    suit = rules.trump_suit[0].upper()
    order = ["QC", "QS", "QH", "QD", *JACKS, *(rank + suit for rank in ("A", "10", "K", "9", "8"))]
    order.insert({"first": 0, "second": 1, "never": 13}[rules.spitz], "7" + suit)
    return order


def fail_suits(rules):
    return [suit for suit in "CSHD" if suit != rules.trump_suit[0].upper()]


@dataclass(frozen=True)
class Game:
    rules: object
    picker: int | None = None
    called: str | None = None
    under: bool = False
    alone: bool = False

    @cached_property
    def trump(self):
        return trump(self.rules)

    @cached_property
    def suit(self):
        """Call it with a card."""
        fail = {rank + suit: suit for suit in "CSHD" for rank in WORTH}
        return (fail | dict.fromkeys(self.trump, "trump") | {"under": self.called_suit}).__getitem__

    @cached_property
    def called_suit(self):
        return self.called[-1] if self.called and self.rules.partner == "called-ace" else None

    @property
    def partner_cards(self):
        if self.rules.partner == "queens":
            return ["QC", "QS"]
        if self.alone or self.picker is None or self.rules.partner == "none":
            return []
        return [self.called or self.rules.partner_card]

    def bound(self, seat, hand):
        bound = [card for card in hand if card == self.called]
        of_suit = [card for card in hand if self.suit(card) == self.called_suit]
        if seat != self.picker:
            return bound
        if self.under:
            return bound + [card for card in hand if card == "under"]
        if self.called.startswith("10"):
            return bound + [card for card in hand if card == "A" + self.called_suit]
        return of_suit if len(of_suit) == 1 else bound

    def legal(self, seat, hand, table, suit_led):
        following = [card for card in hand if table and self.suit(card) == self.suit(table[0])]
        if not self.called_suit or suit_led or len(hand) == 1:
            return following or list(hand)
        bound = self.bound(seat, hand)
        if not table:
            return [
                card for card in hand if card in bound or not bound or self.suit(card) != self.called_suit
            ]
        if self.suit(table[0]) == self.called_suit:
            return bound or following or list(hand)
        return following or [card for card in hand if card not in bound]

    def winner(self, table, suit_led):
        """The place in the trick of the card that takes it."""
        led = self.suit(table[0])
        order = [rank + led for rank in ("A", "10", "K", "9", "8", "7")]
        if led == self.called_suit:
            order.append("under")
            if self.called == "10" + led and self.rules.called_ten == "ten-high" and not suit_led:
                order[:2] = order[1::-1]
        return next(table.index(card) for card in self.trump + order if card in table)

    def call_is_allowed(self, kept, bury):
        """`kept` has the under's face in it."""
        rules, called, eight = self.rules, self.called, [*kept, *bury]
        if called is None:
            return True
        if rules.partner == "jack":
            higher = [jack for jack in JACKS[: JACKS.index(rules.partner_card)] if jack not in eight]
            return rules.call_up != "never" and rules.partner_card in eight and higher[-1:] == [called]
        suits = fail_suits(rules)
        if called in eight:
            return rules.call_own_ace and called in kept and called[0] == "A" and not self.under
        if called.startswith("10"):
            has_aces = all("A" + suit in eight for suit in suits)
            return rules.called_ten != "never" and has_aces and "A" + called[-1] in kept and not self.under
        if self.under:
            ordinary = [card for card in eight if self.suit(card) in suits and "A" + card[-1] not in eight]
            return rules.under and not ordinary
        return any(self.suit(card) == called[-1] for card in kept)

    def turns(self, cards):
        """For each card: its seat, the cards before it in the trick, and whether the suit was led earlier."""
        handed, leader, suit_led = self.rules.handed, 0, False
        for first in range(0, len(cards), handed):
            table = cards[first : first + handed]
            for place in range(len(table)):
                yield (leader + place) % handed, table[:place], suit_led
            if len(table) == handed:
                leader = (leader + self.winner(table, suit_led)) % handed
                suit_led = suit_led or self.suit(table[0]) == self.called_suit

    @cached_property
    def _turns(self):
        return cache(lambda cards: list(self.turns(list(cards))))

    def misplays(self, seat, hand, cards):
        """The places among `cards` at which one who began with `hand` broke a rule."""
        hand, found = list(hand), []
        for index, (player, table, suit_led) in enumerate(self._turns(tuple(cards))):
            if player == seat:
                if cards[index] not in self.legal(seat, hand, table, suit_led):
                    found.append(index)
                hand.remove(cards[index])
        return found
