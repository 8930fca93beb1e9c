"""The desk's lines about money: a payment, someone going home, and settling up."""

from collections.abc import Sequence
from dataclasses import replace

from referee.club.bills import club_payments, room_bill
from referee.evening.settling import Transfer
from referee.event import statements as es
from referee.event.changes import lost_payments
from referee.event.money import money_of
from referee.event.standings import is_settled, why_not_over
from referee.game.errors import CannotBe
from referee.game.words import folded
from referee.organiser import remarks
from referee.organiser.entry import Entry
from referee.organiser.rounds import round_meant
from referee.record import statement as st
from referee.table.asker import TakenBack
from referee.table.entry.settlement import ask_if_all_paid, ask_if_leaver_paid, payments_due
from referee.table.events import Notice, Owing


def owing(entry: Entry, name: str | None = None) -> Owing:
    """With what has been entered so far."""
    room = entry.room_so_far()
    return Owing(name, room_bill(room), money_of(room).currency)


def pay(entry: Entry, paid: st.Paid) -> None:
    if not money_of(entry.before).has_stake:
        raise CannotBe("no-money", "This event has no stake, so nobody is billed.")
    if not paid.amount:
        raise CannotBe("bad-amount", "A payment is more than 0.")
    room = entry.before
    known = (*money_of(room).paid, *club_payments(room.folder, since=room.event.terms.date))
    if is_repeat := (folded(paid.payer), folded(paid.payee), paid.amount) in [
        (folded(a), folded(b), n) for a, b, n in known
    ]:
        text = "That very payment is in the books already. Was it made a second time?"
        if not entry.asker.confirm(text, unasked=True):
            raise TakenBack
    entry.store(paid)
    entry.said += [remarks.Repeated()] if is_repeat else []
    entry.said.append(remarks.AsAtATable(owing(entry, paid.payer)))


def pay_all(entry: Entry) -> None:
    store_payments(entry, due := payments_due(owing(entry).bill))
    entry.said += [] if due else [remarks.AsAtATable(Notice("all-square"))]


def store_payments(entry: Entry, payments: Sequence[Transfer]) -> None:
    for payment in payments:
        entry.store(st.Paid(*payment))


def leave(entry: Entry, statement: es.Vacate) -> None:
    """One who has left already is told the figure again."""
    event, name, number = entry.event, statement.name, statement.round or round_meant(entry, [statement.name])
    person = event.person(name)
    if event.table_of(person, number) or not any(
        person in table.seats for table in event.round(number).values()
    ):
        entry.store(replace(statement, round=number))
    if money_of(entry.before).has_stake:
        figure = owing(entry, name)
        entry.said.append(remarks.AsAtATable(figure))
        store_payments(entry, ask_if_leaver_paid(entry.asker, name, figure.bill, figure.currency, figure))


def ask_what_was_paid(entry: Entry) -> None:
    owed = owing(entry)
    store_payments(entry, ask_if_all_paid(entry.asker, owed.bill, owed.currency, owed))


def settle(entry: Entry) -> None:
    ask_what_was_paid(entry)
    entry.said = [remarks.Standings()]  # they list the payments
    if why := why_not_over(entry.before):
        entry.said.append(remarks.NotEnded(why))
        return
    entry.last_word = "settle"
    if lost := lost_payments(entry.room_so_far()):
        entry.said.append(remarks.WrittenOff(lost))
    if not is_settled(entry.before):
        entry.store(es.Settle())
