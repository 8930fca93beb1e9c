"""The fewest payments that settle a group's balances.

Of several shortest lists it is the first in the order of the alphabet. That depends on nothing but the
balances, so every screen has the same list, and what is left of it after a payment is still the first.
"""

from collections.abc import Mapping
from decimal import Decimal
from functools import cache
from typing import NamedTuple, TypeAlias

from referee.game.words import folded

SEARCHED = 15  # the search doubles with each person
# Payer and payee by their places in the alphabet. The amount is negative, so that a larger one sorts first.
_List: TypeAlias = list[tuple[int, int, Decimal]]


class Transfer(NamedTuple):
    payer: str
    payee: str
    amount: Decimal


def payments_for(owed: Mapping[str, Decimal]) -> list[Transfer]:
    """`owed` is what each is to get, and adds up to zero."""
    names = sorted(owed, key=folded)
    balances = {person: owed[name] for person, name in enumerate(names)}
    payments = _shortest(balances) if len(names) <= SEARCHED else _equals_first(balances)
    return [Transfer(names[payer], names[payee], -amount) for payer, payee, amount in payments]


def _shortest(balances: dict[int, Decimal]) -> _List:
    """A set of n whose balances cancel needs n - 1 payments, so the most sets give the fewest."""
    sums = [Decimal(0)]
    for balance in balances.values():
        sums += [total + balance for total in sums]
    sets: dict[int, _List] = {}  # as bits: those that cancel, and have no smaller one in them
    for people, total in enumerate(sums):
        if people and not total and not any(some & people == some for some in sets):
            sets[people] = _in_turn({person: n for person, n in balances.items() if people >> person & 1})

    @cache
    def best(people: int) -> _List:
        lowest_member = people & -people
        own = (some for some in sets if some & lowest_member and some & people == some)
        lists = (sorted(sets[some] + best(people ^ some)) for some in own)
        return min(lists, key=lambda payments: (len(payments), payments), default=[])

    return best(len(sums) - 1)


def _equals_first(balances: dict[int, Decimal]) -> _List:
    unmatched: dict[Decimal, list[int]] = {}
    payments = []
    for person, balance in balances.items():
        if others := unmatched.get(-balance):
            payments += _in_turn({person: balance, others.pop(): -balance})
        else:
            unmatched.setdefault(balance, []).append(person)
    return payments + _in_turn({person: n for n, people in unmatched.items() for person in people})


def _in_turn(balances: dict[int, Decimal]) -> _List:
    """The first who owes pays the first who is owed as much as can be, and so on."""
    payees = sorted((person for person, balance in balances.items() if balance > 0), reverse=True)
    left, payments = dict(balances), []
    for payer in sorted(balances):
        while left[payer] < 0:
            amount = min(-left[payer], left[payee := payees[-1]])
            payments.append((payer, payee, -amount))
            left[payer] += amount
            left[payee] -= amount
            if not left[payee]:
                payees.pop()
    return payments
