"""The desk's lines about money: a payment, someone going home, and settling up."""

from collections.abc import Sequence
from dataclasses import replace

from referee.club.bills import room_bill
from referee.evening.settling import Transfer
from referee.event import statements as es
from referee.event.money import money_of
from referee.event.standings import why_no_prizes
from referee.game.errors import CannotBe
from referee.organiser import remarks
from referee.organiser.entry import Entry
from referee.record import statement as st
from referee.table.entry.settlement import ask_if_paid
from referee.table.replies import Notice, Owing


def owing(entry: Entry, name: str | None = None) -> Owing:
    """With what has been entered so far."""
    room = entry.before if entry.lines == entry.first_lines else entry.plan().rehearsed()
    return Owing(name, room_bill(room), money_of(room).currency)


def pay(entry: Entry, paid: st.Paid) -> None:
    if not money_of(entry.before).has_stake:
        raise CannotBe("no-money", "This event has no stake, so nobody is billed.")
    if not paid.amount:
        raise CannotBe("bad-amount", "A payment is more than 0.")
    entry.store(paid)
    entry.said.append(remarks.AsAtATable(owing(entry, paid.payer)))


def pay_all(entry: Entry) -> None:
    bill = owing(entry).bill
    if bill.payments is None:
        raise CannotBe("no-money", f"Nobody is billed while {bill.doubt}.")
    if not bill.is_within(entry.event.names):
        raise CannotBe(
            "not-here", "The club's other evenings are part of what is owed.", "Record it with: referee paid"
        )
    store_payments(entry, bill.payments)
    entry.said += [] if bill.payments else [remarks.AsAtATable(Notice("all-square"))]


def store_payments(entry: Entry, payments: Sequence[Transfer]) -> None:
    for payment in payments:
        entry.store(st.Paid(*payment))


def leave(entry: Entry, statement: es.Vacate) -> None:
    """One who has left already is told the figure again."""
    event, name, number = entry.event, statement.name, statement.round or entry.round_meant()
    person = event.person(name)
    if event.table_of(person, number) or not any(
        person in table.seats for table in event.round(number).values()
    ):
        entry.do(replace(statement, round=number))
    if money_of(entry.before).has_stake:
        figure = owing(entry, name)
        entry.said.append(remarks.AsAtATable(figure))
        if figure.bill.is_within(event.names) and name not in figure.bill.waiting:
            store_payments(entry, ask_if_paid(entry.asker, figure.bill.of(name), figure.currency, [figure]))


def ask_what_was_paid(entry: Entry) -> None:
    owed = owing(entry)
    if owed.bill.is_within(entry.event.names):
        text = "Has all of that been paid, in cash or otherwise?"
        store_payments(entry, ask_if_paid(entry.asker, owed.bill.payments or (), owed.currency, [owed], text))


def settle(entry: Entry) -> None:
    ask_what_was_paid(entry)
    entry.said = [remarks.Standings()]  # they list the payments
    if why := why_no_prizes(entry.before):
        entry.said.append(remarks.NotEnded(why))
    elif not all(map(entry.before.is_closed, entry.before.results)) or not entry.event.is_settled:
        entry.store(es.Settle())
