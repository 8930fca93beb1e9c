"""A season's standings. A figure that the sources cannot give is None, never zero."""

from collections import Counter
from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from referee.club.night import ROLES, Night, Roles
from referee.club.ranking import Ranking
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
    counting: Sequence[Night]  # the evenings that count for the rank
    counted: Fraction  # the figure that ranks
    rank: int | None = None  # those who tie share one, and too few evenings give none

    @property
    def average(self) -> Fraction | None:
        return Fraction(self.total) / self.evenings if self.evenings else None


class Standings(NamedTuple):
    players: list[Standing]  # the leader first
    evenings: int
    payments: Sequence[Transfer] | None
    currency: str
    ranking: Ranking

    @property
    def ranked(self) -> int:
        """How many of the players have a rank."""
        return sum(bool(player.rank) for player in self.players)

    def best_evenings(self, name: str) -> set[int]:
        """The ids of those that count for a player's rank. Empty if the ranking takes every evening."""
        own = (player for player in self.players if player.name == name and self.ranking.best)
        return {id(night) for player in own for night in player.counting}


def standings_of(nights: Sequence[Night], ranking: Ranking) -> Standings:
    by_name: dict[str, list[Night]] = {}
    roles = Roles(Counter(), Counter(), Counter(), Counter())
    for night in nights:
        for name in night.scores:
            by_name.setdefault(name, []).append(night)
        if night.roles:
            roles.add(night.roles)
    players = _ranked([_standing(name, own, roles, ranking) for name, own in by_name.items()], ranking)
    if (sign := one_sign(night.currency for night in nights)) is None:  # money in two currencies has no sum
        return Standings([player._replace(money=None) for player in players], len(nights), None, "", ranking)
    return Standings(players, len(nights), _payments(nights), sign, ranking)


def _ranked(players: list[Standing], ranking: Ranking) -> list[Standing]:
    ranked, others, ranks = list[Standing](), list[Standing](), dict[Fraction, int]()
    for player in sorted(players, key=lambda player: (-player.counted, player.name)):
        if (player.evenings or 0) < ranking.min_evenings:
            others.append(player)
        else:
            ranked.append(player._replace(rank=ranks.setdefault(player.counted, len(ranked) + 1)))
    return ranked + others


def _standing(name: str, nights: list[Night], roles: Roles, ranking: Ranking) -> Standing:
    counting = ranking.counting(name, nights)
    scores = [night.scores[name] for night in nights]
    # Where 0 may mean absent, a best or worst of 0 may be no evening at all.
    sure = [score for night, score in zip(nights, scores, strict=True) if night.knows_absence or score]
    money = [night.winnings[name] for night in nights if night.winnings is not None]
    partners = [
        (other, points) for (one, other), points in roles.together.items() if one == name and points > 0
    ]
    is_recorded = [bool(night.roles) and name not in night.on_paper for night in nights]
    by_role = {role: (roles.won[name, role], roles.played[name, role]) for role in ROLES}
    return Standing(
        name,
        total=sum(scores, Decimal(0)),
        money=sum(money, Decimal(0)) if len(money) == len(nights) else None,
        evenings=len(nights) if all(night.knows_absence for night in nights) else None,
        hands=roles.hands[name] if all(is_recorded) else None,
        best=max(scores) if max(scores) in sure else None,
        worst=min(scores) if min(scores) in sure else None,
        roles=by_role if roles.hands[name] or any(is_recorded) else None,
        best_partner=max(partners, key=lambda pair: pair[1], default=None),
        counting=counting,
        counted=ranking.figure([night.scores[name] for night in counting]),
    )


def _payments(nights: Sequence[Night]) -> Sequence[Transfer] | None:
    if any(night.winnings is None for night in nights):
        return None
    return Account(debts for night in nights for debts in night.debts).bill().payments
