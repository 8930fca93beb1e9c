"""One person under several spellings."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal

from referee.club.night import Night, Roles
from referee.evening.account import Debts
from referee.evening.settling import Transfer
from referee.game.words import folded, printable


class People:
    """Names match in any case, and are shown as first given."""

    def __init__(self, same: Iterable[Sequence[str]] = ()) -> None:
        """Each pair of `same` is one person, shown by the second name."""
        self._shown: dict[str, str] = {}
        for pair in same:
            old, new = (printable(name.strip()) for name in pair)
            other, shown = self.shown(old), new if folded(old) == folded(new) else self.shown(new)
            self._shown = {key: shown if name == other else name for key, name in self._shown.items()}

    def shown(self, name: str) -> str:
        return self._shown.setdefault(folded(name), name)

    def known(self, name: str) -> str:
        """As it is shown, but without making this its first spelling."""
        return self._shown.get(folded(name), name)

    def merged(self, night: Night) -> Night:
        if all(self.shown(name) == name for name in night.winnings or night.scores):
            return night
        return night._replace(
            scores=self._summed(night.scores),
            winnings=night.winnings and self._summed(night.winnings),
            groups=night.groups and list(map(self._debts, night.groups)),
            roles=night.roles and self._roles(night.roles),
            hands=[hand._replace(names=list(map(self.shown, hand.names))) for hand in night.hands],
            paid=list(map(self.between, night.paid)),
            on_paper=frozenset(map(self.shown, night.on_paper)),
            penalties=self._summed(night.penalties),
        )

    def between(self, transfer: Transfer) -> Transfer:
        return Transfer(self.shown(transfer.payer), self.shown(transfer.payee), transfer.amount)

    def _debts(self, debts: Debts) -> Debts:
        return Debts.of(self._summed(debts.owed))

    def _summed(self, figures: Mapping[str, Decimal]) -> dict[str, Decimal]:
        sums: dict[str, Decimal] = {}
        for name, figure in figures.items():
            sums[self.shown(name)] = sums.get(self.shown(name), 0) + figure
        return sums

    def _roles(self, roles: Roles) -> Roles:
        merged = Roles(Counter(map(self.shown, roles.hands.elements())), Counter(), Counter(), Counter())
        for (name, role), count in roles.played.items():
            merged.played[self.shown(name), role] += count
            merged.won[self.shown(name), role] += roles.won[name, role]
        for (name, partner), points in roles.together.items():
            merged.together[self.shown(name), self.shown(partner)] += points
        return merged
