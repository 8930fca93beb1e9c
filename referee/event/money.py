"""The room's account. Fees, prizes and penalties are no part of it."""

from collections import defaultdict
from collections.abc import Iterator
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from referee.evening.account import Account, Bill, Debts
from referee.evening.settling import Transfer
from referee.event.fit import where
from referee.event.room import Result, Room
from referee.game.amounts import one_sign


class Money(NamedTuple):
    has_stake: bool
    currency: str
    won: dict[str, Decimal]
    paid: list[Transfer]  # at the tables, and then at the desk
    account: Account


@lru_cache(maxsize=2)
def money_of(room: Room) -> Money:
    event, sheets = room.event, [result.kept.sheet for result in room.results if result.kept]
    has_stake = event.has_stake or (not event.hands and any(any(sheet.stakes) for sheet in sheets))
    sign = one_sign([event.terms.currency, *(sheet.terms.currency for sheet in sheets)])
    money = Money(
        has_stake, event.terms.currency if sign is None else sign, defaultdict(Decimal), [], Account()
    )
    for result in room.results if has_stake else ():
        won, paid = _won_at(room, result), list(_paid_at(room, result))
        for name, amount in won.items():
            money.won[name] += amount
        money.paid.extend(paid)
        money.account.add(Debts.of(won, paid=paid))
    for payer, payee, amount in event.cash:
        money.paid.append(Transfer(event.names[payer], event.names[payee], amount))
        money.account.pay(money.paid[-1])
    return money


def _names(room: Room, result: Result) -> dict[str, str]:
    """The event's name for each in the record."""
    pairs = zip(result.kept.sheet.names, result.kept.people(room.event), strict=True) if result.kept else ()
    return {name: name if person is None else room.event.names[person] for name, person in pairs}


def _won_at(room: Room, result: Result) -> dict[str, Decimal]:
    if result.sheet:
        names = _names(room, result)
        return {names[name]: amount for name, amount in result.sheet.won.items()}
    stake = (result.kept.sheet if result.kept and not room.event.hands else room.event).terms.stake
    return {room.event.names[person]: points * stake for person, points in (result.scores or {}).items()}


def _paid_at(room: Room, result: Result) -> Iterator[Transfer]:
    for payer, payee, amount in result.kept.sheet.paid if result.kept else ():
        names = _names(room, result)
        yield Transfer(names[payer], names[payee], amount)


def bill_of(room: Room) -> Bill:
    """For the whole room as it stands."""
    money = money_of(room)
    if not money.has_stake:
        return Bill(None, {}, "room", "there is no stake")
    if room.faults:
        return Bill(None, {}, "room", "a finding stands")
    if any(result.out_by for result in room.results):
        return Bill(None, {}, "room", "a card does not add up")
    return money.account.bill()._replace(waiting=_waiting(room, room.current))


def bill_at(room: Room, record: str) -> Bill:
    """A table's part of the room's. If nothing links it to another, what is wrong elsewhere is no matter."""
    if not money_of(room).has_stake:
        return Bill([], {})
    if not (result := room.at(record)):
        return Bill(None, {}, "room", "the desk has no such table")
    table, money, in_record = result.table, money_of(room), _names(room, result)
    names = {*in_record.values(), *(room.event.names[person] for person in table.seats)}
    bill = money.account.bill(names)
    others = {person for other in room.results if other is not result for person in other.table.seats}
    is_apart = others.isdisjoint(table.seats) and bill.is_within(names)
    doubts = [f for f in room.faults if not (f.record == record and f.sheet)]
    if any(not is_apart or fault.record in ("", record) for fault in doubts):
        return Bill(None, {}, "room", "the desk has a finding to look into")
    is_own = bill.is_within(in_record) and (is_apart or not _has_played_elsewhere(room, result))
    return bill._replace(
        owed={name: bill.owed[same] for name, same in in_record.items() if same in bill.owed},
        whose="own" if is_own and not table.is_overridden else "room",
        waiting=_waiting(room, table.round),
    )


def _has_played_elsewhere(room: Room, result: Result) -> bool:
    others = (other for other in room.results if other is not result)
    return any((other.scores or {}).keys() & result.table.seats for other in others)


def _waiting(room: Room, number: int) -> dict[str, str]:
    """A table with no score yet may be on paper."""
    blank = (r.table for r in room.results if r.scores is None and r.table.round <= number)
    return {
        room.event.names[person]: f"the card of {where(table)}" for table in blank for person in table.seats
    }
