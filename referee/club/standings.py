"""A season's standings. A figure that the sources cannot give is None, never zero."""

from collections import Counter
from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from referee.club.night import ROLES, Night, Roles
from referee.evening.account import Account
from referee.evening.settling import Transfer
from referee.game.amounts import one_sign


class Standing(NamedTuple):
    name: str
    total: Decimal
    money: Decimal | None
    evenings: int | None
    hands: int | None
    best: Decimal | None
    worst: Decimal | None
    roles: dict[str, tuple[int, int]] | None  # hands won and played, in recorded evenings
    best_partner: tuple[str, int] | None  # with whom the most points were won, and how many
    rank: int = 0  # those who tie share one


class Standings(NamedTuple):
    players: list[Standing]  # the leader first
    evenings: int
    payments: Sequence[Transfer] | None
    currency: str


def standings_of(nights: Sequence[Night]) -> Standings:
    by_name: dict[str, list[Night]] = {}
    roles = Roles(Counter(), Counter(), Counter(), Counter())
    for night in nights:
        for name in night.scores:
            by_name.setdefault(name, []).append(night)
        if night.roles:
            roles.add(night.roles)
    players = sorted(
        (_standing(name, own, roles) for name, own in by_name.items()), key=lambda s: (-s.total, s.name)
    )
    totals = [player.total for player in players]
    players = [player._replace(rank=totals.index(player.total) + 1) for player in players]
    if (sign := one_sign(night.currency for night in nights)) is None:  # money in two currencies has no sum
        return Standings([player._replace(money=None) for player in players], len(nights), None, "")
    return Standings(players, len(nights), _payments(nights), sign)


def _standing(name: str, nights: list[Night], roles: Roles) -> Standing:
    scores = [night.scores[name] for night in nights]
    # Where 0 may mean absent, a best or worst of 0 may be no evening at all.
    sure = [score for night, score in zip(nights, scores, strict=True) if night.knows_absence or score]
    money = [night.winnings[name] for night in nights if night.winnings is not None]
    partners = [
        (other, points) for (one, other), points in roles.together.items() if one == name and points > 0
    ]
    by_role = {role: (roles.won[name, role], roles.played[name, role]) for role in ROLES}
    return Standing(
        name,
        total=sum(scores, Decimal(0)),
        money=sum(money, Decimal(0)) if len(money) == len(nights) else None,
        evenings=len(nights) if all(night.knows_absence for night in nights) else None,
        hands=roles.hands[name] if all(night.roles for night in nights) else None,
        best=max(scores) if max(scores) in sure else None,
        worst=min(scores) if min(scores) in sure else None,
        roles=by_role if any(night.roles for night in nights) else None,
        best_partner=max(partners, key=lambda pair: pair[1], default=None),
    )


def _payments(nights: Sequence[Night]) -> Sequence[Transfer] | None:
    if any(night.winnings is None for night in nights):
        return None
    return Account(debts for night in nights for debts in night.debts).bill().payments
