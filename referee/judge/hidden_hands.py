"""Whether a claim holds with the other hands hidden.

The others are dealt their cards only as they play them: each may play any card for which some deal is
left. A claim that wins against that wins in every deal. It is searched once for each way that the sides
can lie. Wherever it takes a short cut, the short cut favours the others, so `None` is never wrong.
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from referee.game.cards import Card, Cards, each
from referee.game.contract import Contract
from referee.game.deck import TRUMP
from referee.game.legal import Position, play_demands
from referee.judge.deals import can_be_filled
from referee.judge.open_hand import playable

_NAMED_DISCARDS = 8  # with more cards than this in the other hands, a discard is just "some fail card"
_THROWN = -1  # the place of such cards


class Unseen(NamedTuple):
    """Where the unplayed cards may be: the seats, the under's face, the bury, and unnamed discards."""

    may: tuple[Cards, ...]
    room: tuple[int, ...]
    wanted: frozenset[tuple[int, Cards]]  # seats that have one of some cards


class Trick(NamedTuple):
    seat: int  # to play
    called_suit_led: bool  # in an earlier trick
    lying: int = 0
    suit: int | None = None
    top: int = 0
    winner: int = 0


class Beat(NamedTuple):
    """How the other side takes a trick."""

    card: Card | None  # None: with one that lies on the table already
    seat: int
    suit_led: int
    guards: int = 0  # cards of its suit that its holder plays first


class OutOfSteps(Exception):
    pass


class HiddenHands:
    def __init__(self, contract: Contract, claimer: int, picker: int | None, strict: bool) -> None:
        """Unless `strict`, the others are not held to the bound cards, as after a bad call."""
        self.contract, self.claimer, self.picker, self.strict = contract, claimer, picker, strict
        self.handed, self.steps = contract.rules.handed, 0
        self.others = [seat for seat in range(self.handed) if seat != claimer]
        self.bound = contract.called_bound | contract.picker_bound
        self.order = [[c for c in contract.strongest_first if cards >> c & 1] for cards in contract.suits]
        self.runs, self.fills = cache(self._runs), cache(lambda unseen: can_be_filled(*unseen))
        self.team: frozenset[int] = frozenset()
        self.known: dict[tuple[Unseen, Trick], Beat | None] = {}
        self.plan: dict[tuple[Unseen, Trick], Card] = {}

    def beat(self, team: frozenset[int], unseen: Unseen, trick: Trick) -> Beat | None:
        self.team, self.known = team, {}
        return self._search(unseen, trick)

    def stacked(self, team: frozenset[int], unseen: Unseen, threat: Beat) -> Unseen:
        """One deal that has the threat in it if it can, and the best of the rest against the claimer."""
        suit = self.contract.suit_of[threat.card or 0]
        opponents = [seat for seat in self.others if seat not in team]
        places = [*opponents, *range(self.handed, len(unseen.may)), *(team - {self.claimer})]
        hands, left = [0] * len(unseen.may), unseen
        hands[self.claimer] = unseen.may[self.claimer]
        wishes = [(card, [threat.seat]) for card in self.order[suit]]
        wishes += [(card, places) for card in self.contract.strongest_first]
        for card, candidates in wishes:
            for place in (place for place in candidates if left.may[place] >> card & 1):
                if self.fills(after := _without(left, place, card)):
                    hands[place], left = hands[place] | 1 << card, after
                    break
        return unseen._replace(may=tuple(hands))

    def threat(self, unseen: Unseen, called_suit_led: bool, seats: list[int]) -> Beat | None:
        return next(self.threats(unseen, called_suit_led, seats), None)

    def threats(self, unseen: Unseen, called_suit_led: bool, seats: list[int]) -> Iterator[Beat]:
        """What one of `seats` might hold against trump led from the top, and then each suit."""
        own, contract = unseen.may[self.claimer], self.contract
        strength = contract.strength if called_suit_led else contract.first_lead_strength
        trump, fail = (own & contract.suits[TRUMP]).bit_count(), own & ~contract.suits[TRUMP]
        for suit in reversed(range(TRUMP + 1)):
            mine = [card for card in self.order[suit] if own >> card & 1]
            if suit == contract.called_suit and not called_suit_led:
                if self.goes_to_the_partner(unseen):
                    continue
                mine.sort(key=lambda card: not self.bound >> card & 1)  # a bound card is led first
            for seat in seats:
                theirs = [c for c in self.order[suit] if unseen.may[seat] >> c & 1]
                best = max(theirs, key=strength.__getitem__, default=0)
                for guards, card in enumerate(mine[: len(theirs)]):
                    if strength[best] > contract.strength[card]:
                        yield Beat(best, seat, suit, guards)
                        break
                if suit == TRUMP and fail and len(theirs) > trump:
                    yield Beat(theirs[0], seat, contract.suit_of[next(each(fail))], trump)

    def goes_to_the_partner(self, unseen: Unseen) -> bool:
        """Whether the picker's one card of the called suit, kept for last, must meet the called ace."""
        contract, own = self.contract, unseen.may[self.claimer]
        if contract.called_suit is None or self.claimer != self.picker or not self.strict:
            return False
        of_suit, called = own & contract.suits[contract.called_suit], contract.called_bound
        is_elsewhere = any(unseen.may[seat] & called for seat in self.others)
        return (
            of_suit.bit_count() == 1
            and is_elsewhere
            and contract.called == self.order[contract.called_suit][0]
        )

    def _search(self, unseen: Unseen, trick: Trick) -> Beat | None:
        if (key := (unseen, trick)) in self.known:
            return self.known[key]
        if (steps := self.steps) <= 0:
            raise OutOfSteps
        self.steps = steps - 1
        if not trick.lying and self._is_sure(unseen, trick):
            beat = None
        elif trick.seat == self.claimer:
            beat = self._claimer_plays(unseen, trick)
        else:
            beat = self._another_plays(unseen, trick)
        self.known[key] = beat
        return beat

    def _is_sure(self, unseen: Unseen, trick: Trick) -> bool:
        own = unseen.may[self.claimer]
        if trick.seat == self.claimer or not own:
            return not self.threat(unseen, trick.called_suit_led, self.others)
        out = 0
        for seat in self.others:
            out |= unseen.may[seat]
        top = [card for card in self.order[TRUMP] if (own | out) >> card & 1][: own.bit_count()]
        return own == sum(1 << card for card in top)

    def _claimer_plays(self, unseen: Unseen, trick: Trick) -> Beat | None:
        seat, own, first = self.claimer, unseen.may[self.claimer], None
        binding = not trick.called_suit_led and own.bit_count() > 1
        cards = playable(self.contract, own, trick.suit, seat == self.picker, binding)
        for suit in reversed(range(TRUMP + 1)):
            for high, _ in self._runs_in(unseen, suit):
                if cards >> high & 1:
                    if not (beat := self._after(_without(unseen, seat, high), trick, high)):
                        self.plan[unseen, trick] = high
                        return None
                    first = first or beat
        return first

    def _another_plays(self, unseen: Unseen, trick: Trick) -> Beat | None:
        seat, is_friend = trick.seat, trick.seat in self.team
        moves = sorted(self._moves(unseen, trick), key=lambda move: self._urge(trick, move[1], is_friend))
        for after, card in moves:
            if self.fills(after) and (beat := self._after(after, trick, card)):
                if beat.card is None or card is None or beat.card == card or beat.seat != seat:
                    return beat
                return beat._replace(
                    guards=beat.guards + (self.contract.suit_of[card] == self.contract.suit_of[beat.card])
                )
        return None

    def _urge(self, trick: Trick, card: Card | None, is_friend: bool) -> int:
        """Likeliest first: an opponent takes the trick or keeps the most, and a friend is no help."""
        power = 0 if card is None else self._power(trick, card)
        if power > trick.top:
            return power if is_friend else -power
        return (not power) if is_friend else power

    def _moves(self, unseen: Unseen, trick: Trick) -> Iterator[tuple[Unseen, Card | None]]:
        contract, seat, hand = self.contract, trick.seat, unseen.may[trick.seat]
        binding = self.strict and not trick.called_suit_led and unseen.room[seat] > 1
        led = None if trick.suit is None else self.order[trick.suit][0]
        position = Position(contract, led, seat == self.picker, binding)
        is_free = trick.suit is None or unseen.room[seat] == 1  # even a card that had to be kept may fall
        named = is_free or sum(unseen.room[other] for other in self.others) <= _NAMED_DISCARDS
        for suit in range(TRUMP + 1):
            for high, low in self._runs_in(unseen, suit) if named or suit in (trick.suit, TRUMP) else ():
                demands = play_demands(position, low) if hand >> low & 1 else None
                if demands is None or not all(asked.ways for asked in demands):
                    continue
                after = _without(unseen, seat, low)  # whichever of a run is played, a like run is left
                for asked in demands:
                    after = _narrowed(after, seat, asked.ways[0].lacks, asked.ways[0].has_one)
                yield after, low
                if high != low and self._power(trick, high) > trick.top:
                    yield after, high
        if not named and trick.suit is not None:
            barred = contract.suits[trick.suit] | contract.suits[TRUMP] | self.bound * binding
            if thrown := hand & ~barred:
                may, room = list(unseen.may), list(unseen.room)
                may[_THROWN], room[_THROWN], room[seat] = (
                    may[_THROWN] | thrown,
                    room[_THROWN] + 1,
                    room[seat] - 1,
                )
                after = Unseen(tuple(may), tuple(room), unseen.wanted)
                yield _narrowed(after, seat, contract.suits[trick.suit], 0), None

    def _power(self, trick: Trick, card: Card) -> int:
        contract = self.contract
        if trick.suit is not None and contract.suit_of[card] not in (trick.suit, TRUMP):
            return 0
        return (contract.strength if trick.called_suit_led else contract.first_lead_strength)[card]

    def _after(self, unseen: Unseen, trick: Trick, card: Card | None) -> Beat | None:
        seat, suit_led, lying, suit, top, winner = trick
        suit = self.contract.suit_of[card or 0] if suit is None else suit
        if takes := card is not None and (power := self._power(trick, card)) > top:
            top, winner = power, seat
        later = ((seat + step) % self.handed for step in range(1, self.handed - lying))
        if winner not in self.team and self.team.isdisjoint(later):
            beat: Beat | None = Beat(None, winner, suit)
        elif lying + 1 == self.handed:
            beat = self._search(unseen, Trick(winner, suit_led or suit == self.contract.called_suit))
        else:
            beat = self._search(
                unseen, Trick((seat + 1) % self.handed, suit_led, lying + 1, suit, top, winner)
            )
        return (
            beat._replace(card=card) if beat and takes and beat.card is None and beat.seat == seat else beat
        )

    def _runs_in(self, unseen: Unseen, suit: int) -> list[tuple[Card, Card]]:
        cards = self.contract.suits[suit]
        wanted = (want for _, want in unseen.wanted if want & cards not in (0, cards))
        return self.runs(suit, frozenset(may & cards for may in (*unseen.may, *wanted)))

    def _runs(self, suit: int, places: frozenset[Cards]) -> list[tuple[Card, Card]]:
        """The highest and lowest of each run of cards that nothing tells apart."""
        runs: list[tuple[Card, Card]] = []
        above = None
        for card in self.order[suit]:
            if any(kind := [place >> card & 1 for place in places]):
                is_bound = self.bound >> card & 1
                if kind == above and not is_bound:
                    runs[-1] = runs[-1][0], card
                else:
                    runs.append((card, card))
                above = None if is_bound else kind
        return runs


def _without(unseen: Unseen, seat: int, card: Card) -> Unseen:
    room = (*unseen.room[:seat], unseen.room[seat] - 1, *unseen.room[seat + 1 :])
    may = tuple(cards & ~(1 << card) if left else 0 for cards, left in zip(unseen.may, room, strict=True))
    wanted = unseen.wanted and frozenset(w for w in unseen.wanted if w[0] != seat or not w[1] >> card & 1)
    return Unseen(may, room, wanted)


def _narrowed(unseen: Unseen, seat: int, lacks: Cards, has_one: Cards) -> Unseen:
    may = (*unseen.may[:seat], unseen.may[seat] & ~lacks, *unseen.may[seat + 1 :])
    return Unseen(may, unseen.room, unseen.wanted | {(seat, has_one)} if has_one else unseen.wanted)
