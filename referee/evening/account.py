"""One account of winnings and payments. An evening, an event and a season are all billed from it."""

from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from typing import Literal, NamedTuple

from referee.evening.settling import SEARCHED, Transfer, payments_for
from referee.game.words import folded


class Debts(NamedTuple):
    """Those of people who settle together. Whoever is square has left the group."""

    owed: Mapping[str, Decimal]  # to each
    rest: Sequence[Transfer] = ()  # of the list of a group that was too large to search

    @classmethod
    def of(cls, *amounts: Mapping[str, Decimal], paid: Iterable[Transfer] = ()) -> "Debts":
        sums: dict[str, Decimal] = {}
        for name, amount in (pair for some in amounts for pair in some.items()):
            sums[name] = sums.get(name, 0) + amount
        debts = cls({name: amount for name, amount in sums.items() if amount})
        for payment in paid:
            debts = debts.after(payment)
        return debts

    @property
    def add_up(self) -> bool:
        return not sum(self.owed.values())

    @property
    def payments(self) -> Sequence[Transfer]:
        return self.rest or payments_for(self.owed)

    def after(self, paid: Transfer) -> "Debts":
        """A large group keeps to its list, even once it is small enough for a shorter one to be found."""
        left = Debts.of(self.owed, {paid.payer: paid.amount}, {paid.payee: -paid.amount})
        is_large = self.rest or (len(self.owed) > SEARCHED and self.add_up)
        if is_large and paid in (due := self.payments):
            return left._replace(rest=[payment for payment in due if payment != paid])
        return left


class Bill(NamedTuple):
    """What some people are told to pay."""

    payments: Sequence[Transfer] | None  # None if that cannot be known
    owed: Mapping[str, Decimal]  # to each
    whose: Literal["own", "room", "club"] = "own"  # the books, if more than these people's own count
    doubt: str = ""  # why it cannot be known, to follow "while"
    waiting: Mapping[str, str] = {}  # what anyone's own figure still waits for
    is_payable: bool = True  # these people can settle it by themselves, and record that here
    leaves_out_the_club: bool = False  # which has payments, all from before this evening

    def of(self, name: str) -> list[Transfer]:
        return [payment for payment in self.payments or () if folded(name) in map(folded, payment[:2])]


class Account:
    """People who are linked by a table or a payment, since they were last square, settle as a group."""

    def __init__(self, tables: Iterable[Debts] = ()) -> None:
        self._group_of: dict[str, Debts] = {}
        for debts in tables:
            self.add(debts)

    def add(self, debts: Debts) -> None:
        linked = self.groups(debts.owed)
        self._replace(linked, Debts.of(*(group.owed for group in linked), debts.owed) if linked else debts)

    def pay(self, paid: Transfer) -> None:
        if (group := self._group_of.get(paid.payer)) and paid.payee in group.owed:
            self._replace([group], group.after(paid))
        else:
            self.add(Debts.of(paid=[paid]))

    def _replace(self, old: list[Debts], new: Debts) -> None:
        for name in (name for group in old for name in group.owed):
            del self._group_of[name]
        self._group_of |= dict.fromkeys(new.owed, new)

    def groups(self, names: Iterable[str] | None = None) -> list[Debts]:
        """All, or those that these people are in."""
        found = self._group_of.values() if names is None else map(self._group_of.get, names)
        return list({id(group): group for group in found if group}.values())

    def bill(self, names: Iterable[str] | None = None) -> Bill:
        """For everyone, or for the groups that these people are in. The largest payments come first."""
        groups = self.groups(names)
        owed = {name: amount for group in groups for name, amount in group.owed.items()}
        if not all(group.add_up for group in groups):
            return Bill(None, owed, doubt="the scores do not add up to zero")
        payments = [payment for group in groups for payment in group.payments]
        payments.sort(key=lambda payment: (-payment.amount, folded(payment.payer), folded(payment.payee)))
        return Bill(payments, owed)
