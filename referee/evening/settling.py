"""The fewest payments that settle everyone's balance."""

from collections.abc import Iterator, Sequence
from decimal import Decimal

from referee.evening.state import Payment

_SEARCHED = 15  # the search doubles with each person


def payments_for(balances: Sequence[Decimal], made: Sequence[Payment] = ()) -> list[Payment]:
    """`balances` are what is left after the payments `made`. If the last of those were made from the list
    that was suggested before them, the rest of that list stands.
    """
    for before, paid in reversed(list(_earlier(balances, made))):
        suggested = {(payer, payee): amount for payer, payee, amount in _fewest(before)}
        if all(amount <= suggested.get(pair, 0) for pair, amount in paid.items()):
            left = [Payment(*pair, amount - paid.get(pair, 0)) for pair, amount in suggested.items()]
            left = [payment for payment in left if payment.amount]
            is_in_part = any(payment[:2] in paid for payment in left)
            if not is_in_part or sum(map(bool, before)) > _SEARCHED or len(left) <= len(_fewest(balances)):
                return left
    return _fewest(balances)


def _earlier(
    balances: Sequence[Decimal], made: Sequence[Payment]
) -> Iterator[tuple[list[Decimal], dict[tuple[int, int], Decimal]]]:
    """Going back while a list could have had them: the balances then, and what has been paid since."""
    before, paid = list(balances), dict[tuple[int, int], Decimal]()
    for payer, payee, amount in reversed(made):
        if before[payer] > 0 or before[payee] < 0 or len(paid) >= len(before):
            return
        before[payer] -= amount
        before[payee] += amount
        paid[payer, payee] = paid.get((payer, payee), 0) + amount
        yield before.copy(), paid.copy()


def _fewest(balances: Sequence[Decimal]) -> list[Payment]:
    """A group of n whose balances cancel needs n - 1 payments, so the most groups give the fewest."""
    people = [person for person, balance in enumerate(balances) if balance]
    groups = _most_groups(people, balances) if len(people) <= _SEARCHED else [people]
    payments = [payment for group in groups for payment in _within(group, balances)]
    return sorted(payments, key=lambda payment: (-payment.amount, payment.payer, payment.payee))


def _most_groups(people: list[int], balances: Sequence[Decimal]) -> Iterator[list[int]]:
    sums = [Decimal(0)]
    for person in people:
        sums += [total + balances[person] for total in sums]
    if people and sums.count(Decimal(0)) == 2:  # nobody, and everybody
        yield people
        return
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
