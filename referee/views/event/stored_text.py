"""Saying back a line that the desk has stored."""

from typing import assert_never

from referee.club.bills import club_payments, room_bill
from referee.event import statements as es
from referee.event.cards import totals_on
from referee.event.money import money_of
from referee.event.room import CARD_DIFFERS, Room
from referee.event.standings import standings_of
from referee.game.amounts import money, paid_text
from referee.game.settings import brief
from referee.game.words import counted, folded, listed, signed, spaced
from referee.record import statement as st
from referee.views.event import text
from referee.views.event.advice import to_drop, to_seat, to_unseat
from referee.views.event.prize_text import on_offer
from referee.views.sheet_text import figure_text


def stored_text(statement: es.Statement, room: Room) -> str:
    event = room.event
    match statement:
        case es.Card(number, table, how="remove"):
            return f"{event.heading_of(event.table(number, table))}: the card is taken out."
        case es.Card(number, table, _, points):
            totals = totals_on(statement)
            mark = sum(points) and f"It is out by {signed(sum(points))}, and is kept as it is."
            line = event.table(number, table).card_line
            differs = [f.message for _, f, *_ in room.faults if (f.code, f.line) == (CARD_DIFFERS, line)]
            where = event.heading_of(event.table(number, table))
            return spaced(f"{where}: {totals}.", mark, *differs, *_leavers(room, number, table))
        case es.Seat(number, table, names):
            return f"{event.heading_of(event.table(number, table))}: {', '.join(names)}."
        case es.Enrol("drop", name):
            return spaced(f"{name} is out from the next draw on.", to_unseat(room, name))
        case es.Enrol(_, name):
            is_seated = event.has_sat(event.person(name))
            return f"{name} is in the event." if is_seated else f"{name} is in from the next draw on."
        case es.Status("guest", name):
            return spaced(
                f"{name} is a guest, with no fee, rank or prize.", to_seat(room, name) or to_drop(room, name)
            )
        case es.Status("disqualify", name):
            ruling = f"{name} is disqualified: out of later draws, with no rank or prize."
            return spaced(ruling, "The others' scores stay, and so does any fee.", to_unseat(room, name))
        case es.Status(_, name):
            footing = "a guest" if event.person(name) in event.guests else "an entrant"
            is_drawn = event.has_a_draw_to_come and event.person(name) in event.playing
            return f"{name} is {footing} again{', and in the next draw' if is_drawn else ''}."
        case es.TakeOver(old, new):
            debt = money_of(room).has_stake and f"So {new} takes over what {old} owes or is owed for them."
            entry = "the fee, and the seats and points of every round"
            return spaced(f"{new} takes over {old}'s entry: {entry}.", debt)
        case es.Order(names, ""):
            ranks = {one.name: one.rank for one in standings_of(room)}
            return f"The tie is broken: {listed(f'{name} has rank {ranks[name]}' for name in names)}."
        case es.Order(names):
            return f"The tie-break of {listed(names)} is taken back."
        case es.Keep(name, table):
            return f"{name} sits at {f'table {table}' if table else 'any table'} in every later draw."
        case es.Move(name, table, number):
            due = event.hands_at(event.table(number, table))
            plays = f", which plays {due} hands" if due else ""
            return _in_round(room, number, f"{name} sits at table {table}{plays}.")
        case es.ChangePlaces("swap", name, other, number):
            sit = listed(_sits(room, one, number) for one in (name, other))
            return _in_round(room, number, f"{sit}. What is scored stays with the seat.")
        case es.ChangePlaces(_, old, new, number):
            stays = to_unseat(room, old) or to_drop(room, old)
            news = f"{_sits(room, new, number)}, in place of {old}."
            return _in_round(room, number, spaced(news, _with_the_seat(room, old, new), stays))
        case es.Vacate(word, name, number):
            stays = to_unseat(room, name) or to_drop(room, name)
            return _in_round(
                room, number, spaced(f"{name} {'leaves' if word == 'leave' else 'has no seat'}.", stays)
            )
        case es.Lift(name, points, reason, number):
            which = f"{counted(points, 'point')}{f', {reason},' if reason else ''}"
            return _in_round(room, number, f"{name}'s penalty of {which} is lifted.")
        case es.Penalty(name, points, reason, number):
            why = f", {reason}" if reason else ""
            return _in_round(room, number, f"{name} loses {counted(points, 'point')}{why}.")
        case st.Paid(payer, payee, amount):
            return f"{paid_text(payer, payee, amount, money_of(room).currency)}."
        case es.Settle():
            return "The event is ended, and the tables' links are closed."
        case es.Close(number):
            return f"Up to round {number}, each table's link is closed once its result is in."
        case es.Reopen(number, table):
            where = event.heading_of(event.table(number, table))
            return f"{where} is open: its link can enter or change its result."
        case st.Rename(old, new):
            is_in_books = any(folded(old) in map(folded, paid[:2]) for paid in club_payments(room.folder))
            advice = (
                f"The club's payments.txt still has {old}. referee season will ask whether that is {new}."
            )
            return spaced(
                f"{old} is {new}, in every round.", is_in_books and folded(old) != folded(new) and advice
            )
        case es.Prizes():
            return on_offer(event) or "There are no prizes."
        case es.Fee(amount, currency):
            return f"The fee is {money(amount, currency)}. It is not billed, so collect it yourself."
        case st.UseRules() | st.SetRule():
            return f"Playing: {brief(event.terms.rules)}."
        case es.Count() | es.Redraw() | st.Date() | st.Stake():
            return f"{text.title(room)}: {text.about(room)}"
        case _:
            assert_never(statement)


def _leavers(room: Room, number: int, table: int) -> list[str]:
    """Their figures have waited for its card."""
    event = room.event
    gone = [event.names[p] for p in event.table(number, table).seats if not event.table_of(p, number)]
    if not gone or not (account := money_of(room)).has_stake:
        return []
    bill = room_bill(room)
    return [f"{name} {figure_text(name, bill, account.currency)}" for name in gone]


def _in_round(room: Room, number: int, news: str) -> str:
    return f"Round {number}: {news}" if room.event.hands else news


def _sits(room: Room, name: str, number: int) -> str:
    table = room.event.table_of(room.event.person(name), number)
    return f"{name} is at table {table.number}" if table else f"{name} has left"


def _with_the_seat(room: Room, old: str, new: str) -> str:
    """Where points are money, that is a debt."""
    if not money_of(room).has_stake:
        return "What is scored stays with the seat."
    return f"What is scored stays with the seat, so {new} takes over what {old} owes or is owed for it."
