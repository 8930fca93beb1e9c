"""The fees, and who wins what of them."""

from collections.abc import Iterator, Mapping, Sequence
from decimal import ROUND_DOWN, Decimal
from itertools import groupby
from typing import NamedTuple

from referee.event.room import Room
from referee.event.standings import standings_of, why_not_over
from referee.event.state import Event
from referee.event.statements import Prizes

_CENT = Decimal("0.01")


class Fund(NamedTuple):
    entrants: set[int]  # whose fees are counted
    fees: Decimal
    places: list[Decimal]
    each_round: list[Decimal]
    offered: Decimal

    @property
    def spare(self) -> Decimal:
        """Below zero if the prizes pass the fees."""
        return self.fees - self.offered


class Prize(NamedTuple):
    person: int
    amount: Decimal
    place: int
    round: int  # 0 for the whole event


class Purse(NamedTuple):
    prizes: list[Prize]
    left_over: Decimal  # from rounding down, and places that nobody filled

    def won_by(self, person: int) -> Decimal:
        return sum((prize.amount for prize in self.prizes if prize.person == person), 0 * _CENT)


def has_prizes(event: Event) -> bool:
    return any(one.amounts and (one.currency or event.fee) for one in (event.prizes, event.round_prizes))


def fund_of(room: Room) -> Fund:
    """While there is a round to be drawn, those who will be in it are counted too."""
    event = room.event
    paying = {one.person for one in standings_of(room) if one.rounds} | event.forfeited
    if event.has_a_draw_to_come:
        paying |= event.playing
    entrants = paying - event.guests
    fees = len(entrants) * (event.fee.amount if event.fee else Decimal(0))
    places, each_round = _in_money(event.prizes, fees), _in_money(event.round_prizes, fees)
    offered = sum(places + each_round * event.rounds, Decimal(0))
    return Fund(entrants, fees, places, each_round, offered.quantize(_CENT, ROUND_DOWN))


def _in_money(prizes: Prizes, fees: Decimal) -> list[Decimal]:
    return [amount if prizes.currency else fees * amount / 100 for amount in prizes.amounts]


def purse_of(room: Room) -> Purse | None:
    """None until the prizes can be named."""
    event = room.event
    if not has_prizes(event) or why_not_over(room):
        return None
    fund, ranked = fund_of(room), [one for one in standings_of(room) if one.rank]
    at_the_end = {one.person: one.merit for one in ranked if event.rounds in one.rounds}
    prizes = list(_shared(at_the_end, fund.places, 0))
    for number in sorted(event.tables):
        scores = {one.person: (one.rounds[number] or 0,) for one in ranked if number in one.rounds}
        prizes += _shared(scores, fund.each_round, number)
    return Purse(prizes, fund.offered - sum(prize.amount for prize in prizes))


def _shared(
    merits: Mapping[int, tuple[int, ...]], amounts: Sequence[Decimal], number: int
) -> Iterator[Prize]:
    """Tied players split the prizes of the places that they cover."""
    place = 0
    for _, group in groupby(sorted(merits, key=merits.__getitem__, reverse=True), merits.get):
        tied = list(group)
        if share := sum(amounts[place : place + len(tied)], Decimal(0)):
            each = (share / len(tied)).quantize(_CENT, ROUND_DOWN)
            yield from (Prize(person, each, place + 1, number) for person in tied)
        place += len(tied)
