"""The fewest payments that settle everyone's balance."""

from collections.abc import Iterator, Sequence
from decimal import Decimal

from referee.evening.state import Payment

_SEARCHED = 15  # the search doubles with each person


def payments_for(balances: Sequence[Decimal]) -> list[Payment]:
    """A group of n whose balances cancel needs n - 1 payments, so the most groups give the fewest."""
    people = [person for person, balance in enumerate(balances) if balance]
    groups = _most_groups(people, balances) if len(people) <= _SEARCHED else [people]
    payments = [payment for group in groups for payment in _within(group, balances)]
    return sorted(payments, key=lambda payment: (-payment.amount, payment.payer, payment.payee))


def _most_groups(people: list[int], balances: Sequence[Decimal]) -> Iterator[list[int]]:
    sums = [Decimal(0)]
    for person in people:
        sums += [total + balances[person] for total in sums]
    bits = [1 << place for place in range(len(people))]
    most = [0] * len(sums)
    for subset in range(1, len(sums)):
        most[subset] = max(most[subset ^ bit] for bit in bits if subset & bit) + (not sums[subset])

    subset, group = len(sums) - 1, []
    while subset:
        bit = max((bit for bit in bits if subset & bit), key=lambda bit: most[subset ^ bit])
        group.append(people[bit.bit_length() - 1])
        subset ^= bit
        if not sums[subset]:
            yield group
            group = []


def _within(group: list[int], balances: Sequence[Decimal]) -> Iterator[Payment]:
    left = {person: balances[person] for person in sorted(group)}
    while min(left.values()) < 0 < max(left.values()):
        payer, payee = min(left, key=left.__getitem__), max(left, key=left.__getitem__)
        amount = min(-left[payer], left[payee])
        left[payer] += amount
        left[payee] -= amount
        yield Payment(payer, payee, amount)
