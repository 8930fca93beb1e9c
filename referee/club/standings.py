"""A season's standings. A figure that the sources cannot give is None, never zero."""

from collections import Counter
from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import NamedTuple

from referee.club.figures import ZERO, summed
from referee.club.night import ROLES, Night, Roles, Transfer
from referee.evening.settling import payments_for
from referee.evening.state import Payment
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
    payments: list[Transfer] | None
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
    return Standings(players, len(nights), _payments(players, nights), sign)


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


def _payments(players: list[Standing], nights: Sequence[Night]) -> list[Transfer] | None:
    if any(night.balances is None for night in nights):
        return None
    balances = summed(
        [{player.name: ZERO for player in players}, *(night.balances or {} for night in nights)]
    )
    return transfers_for(balances, [transfer for night in nights for transfer in night.paid])


def transfers_for(balances: Mapping[str, Decimal], made: Sequence[Transfer]) -> list[Transfer] | None:
    """None unless the balances cancel. They are what is left after the transfers `made`."""
    if sum(balances.values()):
        return None
    names, person = list(balances), {name: place for place, name in enumerate(balances)}
    earlier = [Payment(person[payer], person[payee], amount) for payer, payee, amount in made]
    payments = payments_for(list(balances.values()), earlier)
    return [Transfer(names[payer], names[payee], amount) for payer, payee, amount in payments]
