"""The games played when nobody picks, in which everyone is alone."""

from collections.abc import Sequence
from typing import NamedTuple

from referee.game.cards import JACK, QUEEN, Cards, each, rank_of
from referee.game.deck import TRUMP
from referee.game.rules import Rules
from referee.game.scoring import each_pays_each

PLAYED_OUT = ("leaster", "moster", "mittler", "schneidster")
GAMES = (*PLAYED_OUT, "schwanzer")
_SCHNEIDSTER_MARK = 30


class Singled(NamedTuple):
    """The seats that a game singles out, if any, and whether they win or pay."""

    seats: tuple[int, ...]
    win: bool = True
    second: int | None = None  # in a leaster, where that place is paid


def blind_trick(rules: Rules, named: int | None) -> int | None:
    """The trick, counted from 1, that takes the blind."""
    return {"first-trick": 1, "last-trick": rules.tricks, "named-trick": named}.get(rules.leaster_blind)


def played_out(rules: Rules, game: str, points: Sequence[int], winners: Sequence[int]) -> Singled:
    seats = range(rules.handed)
    if game == "leaster":
        return _leaster(rules, points, winners)
    if game == "moster":
        if len(set(winners)) == 1:
            return Singled((winners[0],))
        return Singled(tuple(seat for seat in seats if points[seat] == max(points)), win=False)
    if game == "mittler":
        mark = sorted(points)[rules.handed // 2] if rules.handed % 2 else None
    else:
        mark = max((total for total in points if total <= _SCHNEIDSTER_MARK), default=None)
    at_mark = tuple(seat for seat in seats if points[seat] == mark)
    return Singled(at_mark if len(at_mark) == 1 else ())


def _leaster(rules: Rules, points: Sequence[int], winners: Sequence[int]) -> Singled:
    seats = [seat for seat in range(rules.handed) if seat in winners or not rules.leaster_needs_trick]
    by_tricks = rules.leaster_tie == "fewest-tricks"
    standing = {seat: (points[seat], winners.count(seat) if by_tricks else 0) for seat in seats}
    best = min(standing.values())
    order = sorted(seats, key=points.__getitem__)[:3]
    has_second = rules.pays_second and len({points[seat] for seat in order}) == len(order) > 1
    return Singled(
        tuple(seat for seat in seats if standing[seat] == best), True, order[1] if has_second else None
    )


def schwanzer(rules: Rules, hands: Sequence[Cards]) -> Singled:
    def height(seat: int) -> tuple[int, int]:
        trump = list(each(hands[seat] & rules.deck.suits[TRUMP]))
        count = sum({QUEEN: 3, JACK: 2}.get(rank_of(card), 1) for card in trump)
        return count, max((rules.deck.strength[card] for card in trump), default=0)

    return Singled((max(range(rules.handed), key=height),), win=False)


def all_pass_scores(rules: Rules, game: str, singled: Singled, multiplier: int) -> tuple[int, ...]:
    multiplier *= rules.leaster_payout if game == "leaster" else 1
    if singled.second is not None:
        shares = {singled.seats[0]: 2, singled.second: 1}
        return tuple(multiplier * shares.get(seat, -1) for seat in range(rules.handed))
    unpaid_tie = game == "leaster" and len(singled.seats) > 1 and rules.leaster_tie == "no-payment"
    seats = () if unpaid_tie else singled.seats
    return each_pays_each(rules.handed, seats, multiplier if singled.win else -multiplier)
