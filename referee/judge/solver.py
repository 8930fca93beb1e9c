"""Best play with all cards open: alpha-beta with a window of one point, and a table of bounds."""

from collections.abc import Sequence

from referee.game.cards import ALL_POINTS, UNDER, Card, Cards, as_set, each
from referee.game.deck import TRUMP
from referee.judge.open_hand import OpenHand, distinct, playable

_NO_CARD = UNDER + 1


class Solver:
    """Solves positions of one deal, and keeps what it learns from each for the next.

    Values are the points that the picking side takes from the table and the hands.
    """

    def __init__(self, deal: OpenHand, worth: Sequence[int]) -> None:
        self.contract = contract = deal.contract
        self.hands = deal.hands
        self.picker = deal.picker
        self.handed = len(deal.hands)
        self.picking = [seat in deal.side for seat in range(self.handed)]
        self.worth = worth
        # What each card counts for in a trick, by whether the called suit was led before and the suit led.
        self.power = [
            [
                [rank if contract.suit_of[card] in (suit, TRUMP) else 0 for card, rank in enumerate(strength)]
                for suit in range(TRUMP + 1)
            ]
            for strength in (contract.first_lead_strength, contract.strength)
        ]
        self.bounds: dict[tuple[int, ...], tuple[int, int, int]] = {}  # and which lead to try first
        self.shapes = _Shapes(deal, worth)
        self.suits = [cards for cards in contract.suits if cards]
        self.choices: dict[tuple[int, Cards, int | None, bool], list[Card]] = {}

    def value(self, stage: OpenHand) -> int:
        return self.improve(stage, _NO_CARD, 0)[0] if any(stage.hands) else 0

    def improve(self, stage: OpenHand, played: Card, value: int) -> tuple[int, Card]:
        """The value of `stage` and a best card, given the `value` that follows from the card `played`."""
        seat = (stage.leader + len(stage.table)) % self.handed
        suit = self.contract.suit_of[stage.table[0]] if stage.table else None
        live = sum(stage.hands) | as_set(stage.table)
        binding = not stage.suit_led and stage.hands[seat].bit_count() > 1
        legal = playable(self.contract, stage.hands[seat], suit, seat == self.picker, binding)
        best = played
        if not legal >> played & 1:  # a misplay that was let stand is no choice of best play
            value = -1 if self.picking[seat] else ALL_POINTS + 1
        for card in each(legal & ~(1 << played)):
            while True:
                goal = value + 1 if self.picking[seat] else value
                bound = self._after(stage, live, (*stage.table, card), goal)
                if (bound >= goal) != self.picking[seat]:
                    break
                value, best = bound, card
        return value, best

    def _after(self, stage: OpenHand, live: Cards, table: tuple[Card, ...], goal: int) -> int:
        suit = self.contract.suit_of[table[0]]
        best = self.contract.winner(table, stage.suit_led)
        on_table = sum(self.worth[card] for card in table)
        trick = _Trick(self, live, sum(self.worth[card] for card in each(live)), suit, stage.suit_led, goal)
        seats = [(stage.leader + place) % self.handed for place in range(len(table), self.handed)]
        winner = (stage.leader + best) % self.handed
        return trick.follow(seats, 0, live & ~as_set(table), on_table, trick.power[table[best]], winner)

    def lead(self, live: Cards, points: int, leader: int, suit_led: bool, goal: int) -> int:
        """A bound on the value: a lower one if it reaches `goal`, else an upper one."""
        if goal <= 0 or not points:
            return 0
        shapes, (one, two, three, four) = self.shapes, self.suits
        key = (
            shapes[live & one],
            shapes[live & two],
            shapes[live & three],
            shapes[live & four],
            leader,
            suit_led,
        )
        low, high, hint = self.bounds.get(key) or (0, points, 0)
        if low >= goal or high < goal:
            return low if low >= goal else high
        picking = self.picking[leader]
        cards = self.cards_for(leader, live, None, suit_led)
        seats = [(leader + place) % self.handed for place in range(1, self.handed)]
        best = -1 if picking else ALL_POINTS + 1
        for card in [cards[hint], *cards[:hint], *cards[hint + 1 :]]:
            trick = _Trick(self, live, points, self.contract.suit_of[card], suit_led, goal)
            value = trick.follow(seats, 0, live ^ 1 << card, self.worth[card], trick.power[card], leader)
            if value > best if picking else value < best:
                best = value
                if (best >= goal) == picking:
                    hint = cards.index(card)
                    break
        self.bounds[key] = (best, high, hint) if best >= goal else (low, best, hint)
        return best

    def cards_for(self, seat: int, live: Cards, suit: int | None, suit_led: bool) -> list[Card]:
        hand = self.hands[seat] & live
        follows = suit is not None and hand & self.contract.suits[suit]
        # With a card of the suit led, nothing outside that suit bears on the choice but the trick's number.
        binding = not suit_led and hand & (hand - 1) != 0
        key = (
            seat,
            live & self.contract.suits[suit] if suit is not None and follows else live,
            suit,
            binding,
        )
        cards = self.choices.get(key)
        if cards is None:
            legal = playable(self.contract, hand, suit, seat == self.picker, binding)
            cards = self.choices[key] = distinct(self.contract, legal, live, self.worth)
        return cards


class _Shapes(dict[Cards, int]):
    """A number for what is left of a suit, by holders and points, so like endings are solved once."""

    def __init__(self, deal: OpenHand, worth: Sequence[int]) -> None:
        self.contract = deal.contract
        bound = deal.contract.called_bound | deal.contract.picker_bound
        self.kinds = {
            card: (seat, worth[card], bound & 1 << card)
            for seat, hand in enumerate(deal.hands)
            for card in each(hand)
        }
        self.numbers: dict[tuple[object, ...], int] = {}

    def __missing__(self, cards: Cards) -> int:
        shape = tuple(self.kinds[card] for card in self.contract.strongest_first if cards >> card & 1)
        self[cards] = self.numbers.setdefault(shape, len(self.numbers))
        return self[cards]


class _Trick:
    """The search within one trick whose lead has been chosen."""

    __slots__ = ("goal", "live", "options", "points", "power", "solver", "suit", "suit_led")

    def __init__(
        self, solver: Solver, live: Cards, points: int, suit: int, suit_led: bool, goal: int
    ) -> None:
        self.solver = solver
        self.live = live
        self.points = points
        self.suit = suit
        self.suit_led = suit_led
        self.goal = goal
        self.power = solver.power[suit_led][suit]
        self.options: list[tuple[list[Card], int]] = []

    def follow(self, seats: list[int], turn: int, left: Cards, on_table: int, top: int, winner: int) -> int:
        solver = self.solver
        if turn == len(seats):
            gain = on_table if solver.picking[winner] else 0
            suit_led = self.suit_led or self.suit == solver.contract.called_suit
            return gain + solver.lead(left, self.points - on_table, winner, suit_led, self.goal - gain)
        if not turn:
            self._look_ahead(seats)
        seat, power, worth, goal = seats[turn], self.power, solver.worth, self.goal
        picking = solver.picking[seat]
        cards, threat = self.options[turn]
        if len(cards) > 1:
            cards = _likely_first(cards, power, worth, top, threat, solver.picking[winner] == picking)
        best = -1 if picking else ALL_POINTS + 1
        for card in cards:
            if power[card] > top:
                value = self.follow(
                    seats, turn + 1, left ^ 1 << card, on_table + worth[card], power[card], seat
                )
            else:
                value = self.follow(seats, turn + 1, left ^ 1 << card, on_table + worth[card], top, winner)
            if value > best if picking else value < best:
                best = value
                if (best >= goal) == picking:
                    break
        return best

    def _look_ahead(self, seats: list[int]) -> None:
        """Each seat's cards, and its threat: the best later card, made negative if it is a friend's."""
        solver = self.solver
        tops = [0, 0]
        for seat in reversed(seats):
            cards = solver.cards_for(seat, self.live, self.suit, self.suit_led)
            side = solver.picking[seat]
            self.options.insert(0, (cards, tops[not side] if tops[not side] >= tops[side] else -tops[side]))
            tops[side] = max(tops[side], *map(self.power.__getitem__, cards))


def _likely_first(
    cards: list[Card], power: list[int], worth: Sequence[int], top: int, threat: int, friend_leads: bool
) -> list[Card]:
    """Points on a trick that the side will take; else the cheapest sure winner; else the least loss."""
    if -threat > top or (friend_leads and top > threat):
        return sorted(cards, key=lambda card: power[card] - 16 * worth[card])
    needed = max(top, threat)
    return sorted(
        cards, key=lambda c: power[c] - 16 * worth[c] - 999 if power[c] > needed else power[c] + 16 * worth[c]
    )
