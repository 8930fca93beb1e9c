"""The room's account. Fees, prizes and penalties are no part of it."""

from collections.abc import Mapping
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from referee.evening.account import Account, Bill, Debts
from referee.evening.settling import Transfer
from referee.event.room import Result, Room
from referee.game.amounts import one_sign
from referee.record import statement as st


class Money(NamedTuple):
    has_stake: bool
    currency: str
    won: Mapping[str, Decimal]
    paid: list[Transfer]  # at the tables, and then at the desk
    account: Account


@lru_cache(maxsize=2)
def money_of(room: Room) -> Money:
    event, sheets = room.event, [result.kept.sheet for result in room.results if result.kept]
    has_stake = event.has_stake or (not event.hands and any(any(sheet.stakes) for sheet in sheets))
    sign = (
        one_sign([event.terms.currency, *(sheet.terms.currency for sheet in sheets)]) or event.terms.currency
    )
    account, won, paid, later = Account(), list[dict[str, Decimal]](), list[Transfer](), list[Transfer]()
    for result in room.results if has_stake else ():
        names, made = names_at(room, result), result.kept.sheet.paid if result.kept else []
        own = [Transfer(names[payer], names[payee], amount) for payer, payee, amount in made]
        early = _paid_before_moving(result) if room.has_exchanged(result) and own else len(own)
        won.append(_won_at(room, result))
        account.add(Debts.of(won[-1], paid=own[:early]))
        paid, later = paid + own, later + own[early:]
    at_the_desk = [Transfer(event.names[payer], event.names[payee], n) for payer, payee, n in event.cash]
    for payment in later + at_the_desk:
        account.pay(payment)
    return Money(has_stake, sign, Debts.of(*won).owed, paid + at_the_desk, account)


def _paid_before_moving(result: Result) -> int:
    """How many payments. One who was square on leaving links no tables, but later ones are the room's."""
    assert result.kept
    left = result.kept.line_of(st.Leave)
    return sum(line < left for line, said in result.kept.said if isinstance(said, st.Paid))


def names_at(room: Room, result: Result) -> dict[str, str]:
    """The event's name for each in the record."""
    pairs = zip(result.kept.sheet.names, result.kept.people(room.event), strict=True) if result.kept else ()
    return {name: name if person is None else room.event.names[person] for name, person in pairs}


def _won_at(room: Room, result: Result) -> dict[str, Decimal]:
    if result.sheet:
        names = names_at(room, result)
        return {names[name]: amount for name, amount in result.sheet.won.items()}
    stake = stake_of_the_card(room, result)
    return {room.event.names[person]: points * stake for person, points in (result.scores or {}).items()}


def stake_of_the_card(room: Room, result: Result) -> Decimal:
    """On a club night, a table may have chosen its own."""
    return (result.kept.sheet if result.kept and not room.event.hands else room.event).terms.stake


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
    in_record = names_at(room, result)
    names = {*in_record.values(), *(room.event.names[person] for person in result.table.seats)}
    bill = money_of(room).account.bill(names)
    is_apart = bill.owed.keys() <= set(in_record.values()) and not room.has_exchanged(result)
    for fault in room.faults:
        is_its_sheets = fault.record == record and fault.sheet  # which says that it is provisional
        if not is_its_sheets and (fault.record in ("", record) or not is_apart):
            return Bill(None, {}, "room", "the desk has a finding to look into")
    is_own = is_apart and bool(result.sheet or result.table.card is None)
    return bill._replace(
        is_payable=is_own,
        owed={name: bill.owed[same] for name, same in in_record.items() if same in bill.owed},
        whose="own" if is_own else "room",
        waiting={name: card for name, card in _waiting(room, result.table.round).items() if name in names},
    )


@lru_cache(maxsize=2)
def _waiting(room: Room, number: int) -> dict[str, str]:
    """A table with no score yet may be on paper."""
    blank = (result.table for result in room.out if result.scores is None and result.table.round <= number)
    return {
        room.event.names[person]: f"the card of {table.name}" for table in blank for person in table.seats
    }
