"""Best play with all cards open: alpha-beta with a window of one point, and a table of bounds."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeAlias, TypeVar

from referee.game.cards import ALL_POINTS, UNDER, Card, Cards, as_set, each
from referee.game.deck import TRUMP
from referee.judge.open_hand import OpenHand, playable

_NO_CARD = UNDER + 1
_STRIDE = 8  # points
_Key = TypeVar("_Key")
_Value = TypeVar("_Value")
_Move: TypeAlias = tuple[Cards, int, int]  # a card's bit, its power in the trick, and its points
# A follower's seat and side, the cards worth trying, the best later card (negative if it is a friend's),
# and the next follower.
_Follower: TypeAlias = "tuple[int, bool, Cards, int, _Follower | None]"


class _Kept(dict[_Key, _Value], Generic[_Key, _Value]):
    """A cache that is read with no call, since the search does little else."""

    def __init__(self, make: Callable[[_Key], _Value]) -> None:
        self.make = make

    def __missing__(self, key: _Key) -> _Value:
        value = self[key] = self.make(key)
        return value


class Solver:
    """Solves positions of one deal, and keeps what it learns from each for the next.

    Values are the points that the picking side takes from the table and the hands.
    """

    def __init__(self, deal: OpenHand, worth: Sequence[int]) -> None:
        self.contract = contract = deal.contract
        self.hands, self.picker, self.worth = deal.hands, deal.picker, worth
        self.handed = handed = len(deal.hands)
        self.picking = [seat in deal.side for seat in range(handed)]
        self.ours = sum(deal.hands[seat] for seat in deal.side)
        self.last_first = [
            [(leader - back) % handed for back in range(1, handed)] for leader in range(handed)
        ]
        self.suits = [cards for cards in contract.suits if cards]
        self.bound = contract.called_bound | contract.picker_bound
        # What each card counts for in a trick, by whether the called suit was led before and the suit led.
        self.power = [
            [
                [rank if contract.suit_of[card] in (suit, TRUMP) else 0 for card, rank in enumerate(strength)]
                for suit in range(TRUMP + 1)
            ]
            for strength in (contract.first_lead_strength, contract.strength)
        ]
        self.bounds: dict[int, tuple[int, int]] = {}
        self.numbers: dict[tuple[object, ...], int] = {}
        self.shapes, self.worth_trying, self.sure = (
            _Kept(self._shape),
            _Kept(self._distinct),
            _Kept(self._sure),
        )
        self.cards_in = _Kept[Cards, list[Card]](lambda cards: list(each(cards)))
        self.best = [[_Kept(self._most_power(power)) for power in by_suit] for by_suit in self.power]
        self.orders = [[_Kept(self._likely_first(power)) for power in by_suit] for by_suit in self.power]
        self.failures = [0] * _NO_CARD  # of each card as a lead, less the times that it has served
        holders = {card: seat for seat, hand in enumerate(deal.hands) for card in each(hand)}
        self.ranked = [  # with all that tells one card's play from another's
            (1 << card, (holders[card], worth[card], self.bound & 1 << card))
            for card in contract.strongest_first
            if card in holders
        ]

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
            # First whether it is better at all; if so, close in on its value in longer strides.
            stride, limit = 1, ALL_POINTS + 1 if self.picking[seat] else -1
            while value != limit:
                stride = min(stride, (abs(limit - value) + 1) // 2)
                goal = value + stride if self.picking[seat] else value - stride + 1
                bound = self._after(stage, live, (*stage.table, card), goal)
                if (bound >= goal) == self.picking[seat]:
                    value, best, stride = bound, card, _STRIDE
                else:
                    limit = value if stride == 1 else bound
        return value, best

    def _after(self, stage: OpenHand, live: Cards, table: tuple[Card, ...], goal: int) -> int:
        suit, led = self.contract.suit_of[table[0]], stage.suit_led
        best = self.contract.winner(table, led)
        on_table, winner = sum(self.worth[card] for card in table), (stage.leader + best) % self.handed
        points, left = sum(self.worth[card] for card in each(live)), live & ~as_set(table)
        after = led or suit == self.contract.called_suit
        seats = self.last_first[stage.leader][: self.handed - len(table)]
        if follower := self._followers(seats, live, self._choices(live), suit, led):
            trick = (self.orders[led][suit], points, after, goal)
            return self._follow(trick, follower, left, on_table, self.power[led][suit][table[best]], winner)
        gain = on_table * self.picking[winner]
        return gain + self._lead(left, points - on_table, winner, after, goal - gain)

    def _lead(self, live: Cards, points: int, leader: int, led: bool, goal: int) -> int:
        """A bound on the value: a lower one if it reaches `goal`, else an upper one."""
        if goal <= 0 or goal > points:
            return 0 if goal <= 0 else points
        shapes, (one, two, three, four) = self.shapes, self.suits
        key = (
            shapes[live & one]
            + shapes[live & two]
            + shapes[live & three]
            + shapes[live & four]
            + 2 * leader
            + led
        )
        if known := self.bounds.get(key):
            low, high = known
        else:
            low, theirs = self.sure[live & four]
            high = points - theirs
        if low >= goal or high < goal:
            return low if low >= goal else high

        if live.bit_count() == self.handed:
            return points * self._takes_last_trick(live, leader, led)

        picking, suit_of = self.picking[leader], self.contract.suit_of
        worth, failures = self.worth, self.failures
        hand, choices = self.hands[leader] & live, self._choices(live)
        if not led and hand & (hand - 1) and self.bound:
            hand = playable(self.contract, hand, None, leader == self.picker, True)
        best, seats = -1 if picking else ALL_POINTS + 1, self.last_first[leader]
        followers: list[_Follower | None] = [None] * (TRUMP + 1)
        for card in sorted(self.cards_in[hand & choices], key=failures.__getitem__):
            suit = suit_of[card]
            if not (follower := followers[suit]):
                follower = followers[suit] = self._followers(seats, live, choices, suit, led)
                assert follower
            trick = (self.orders[led][suit], points, led or suit == self.contract.called_suit, goal)
            power = self.power[led][suit][card]
            value = self._follow(trick, follower, live ^ 1 << card, worth[card], power, leader)
            if value > best if picking else value < best:
                best = value
                if (best >= goal) == picking:
                    failures[card] -= 1
                    break
            failures[card] += 1
        self.bounds[key] = (best, high) if best >= goal else (low, best)
        return best

    def _follow(
        self,
        trick: tuple[dict[tuple[Cards, int, int, bool], list[_Move]], int, bool, int],
        follower: _Follower,
        left: Cards,
        on_table: int,
        top: int,
        winner: int,
    ) -> int:
        orders, points, led, goal = trick
        seat, picking, cards, threat, later = follower
        sides, best = self.picking, -1 if picking else ALL_POINTS + 1
        moves = orders[position := (cards, top, threat, sides[winner] == picking)]
        for move in moves:
            bit, power, worth = move
            worth += on_table
            if later:
                if power > top:
                    value = self._follow(trick, later, left ^ bit, worth, power, seat)
                else:
                    value = self._follow(trick, later, left ^ bit, worth, top, winner)
            elif sides[taker := seat if power > top else winner]:
                value = worth
                if worth < goal:
                    value += self._lead(left ^ bit, points - worth, taker, led, goal - worth)
            elif (value := points - worth) >= goal:
                value = self._lead(left ^ bit, value, taker, led, goal)
            if value > best if picking else value < best:
                if (value >= goal) == picking:
                    if move is not moves[0]:  # what served here is tried first in the like position
                        orders[position] = [move, *(other for other in moves if other is not move)]
                    return value
                best = value
        return best

    def _takes_last_trick(self, live: Cards, leader: int, led: bool) -> bool:
        best = self.best[led][self.contract.suit_of[(self.hands[leader] & live).bit_length() - 1]]
        return best[live & self.ours] > best[live & ~self.ours]

    def _choices(self, live: Cards) -> Cards:
        kept, (one, two, three, four) = self.worth_trying, self.suits
        return kept[live & one] | kept[live & two] | kept[live & three] | kept[live & four]

    def _followers(
        self, last_first: list[int], live: Cards, choices: Cards, suit: int, led: bool
    ) -> "_Follower | None":
        of_suit, best, tops = self.contract.suits[suit], self.best[led][suit], [0, 0]
        follower: _Follower | None = None
        for seat in last_first:
            hand, side = self.hands[seat] & live, self.picking[seat]
            if not led and self.bound and hand & (hand - 1):
                cards = playable(self.contract, hand, suit, seat == self.picker, True) & choices
            else:
                cards = (hand & of_suit or hand) & choices
            ours, theirs = tops[side], tops[not side]
            follower = (seat, side, cards, theirs if theirs >= ours else -ours, follower)
            if best[cards] > ours:
                tops[side] = best[cards]
        return follower

    def _shape(self, cards: Cards) -> int:
        """A number for what is left of a suit, by holders and points, so like endings are solved once."""
        shape = tuple([kind for bit, kind in self.ranked if cards & bit])
        suit = next((place for place, suit in enumerate(self.suits) if suit & cards), 0)
        return self.numbers.setdefault(shape, len(self.numbers) + 1) << 4 + 16 * suit if cards else 0

    def _distinct(self, cards: Cards) -> Cards:
        """Less each card that plays just like the one above it."""
        kept, above = 0, None
        for bit, kind in self.ranked:
            if cards & bit:
                kept, above = kept if kind == above else kept | bit, kind
        return kept

    def _sure(self, trump: Cards) -> tuple[int, int]:
        """The points in trump that each side must get: those above all of the other side's."""
        cards = [card for card in self.contract.strongest_first if trump >> card & 1]
        ours = [self.ours >> card & 1 for card in cards]
        top = next((place for place, side in enumerate(ours) if side != ours[0]), len(ours))
        points = sum(self.worth[card] for card in cards[:top])
        return (points, 0) if top and ours[0] else (0, points)

    def _most_power(self, power: list[int]) -> Callable[[Cards], int]:
        return lambda cards: max(map(power.__getitem__, self.cards_in[cards]), default=0)

    def _likely_first(self, power: list[int]) -> Callable[[tuple[Cards, int, int, bool]], list[_Move]]:
        def ordered(position: tuple[Cards, int, int, bool]) -> list[_Move]:
            """Points on a trick that the side takes; else the cheapest sure winner; else the least loss."""
            cards, top, threat, friend_leads = position
            moves = [(1 << card, power[card], self.worth[card]) for card in self.cards_in[cards]]
            if -threat > top or (friend_leads and top > threat):
                return sorted(moves, key=lambda move: move[1] - 16 * move[2])
            needed = max(top, threat)
            return sorted(moves, key=lambda m: m[1] - 16 * m[2] - 999 if m[1] > needed else m[1] + 16 * m[2])

        return ordered
