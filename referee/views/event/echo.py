"""Saying back what the desk did."""

from collections.abc import Iterable
from typing import assert_never

from referee.club.bills import club_payments, room_bill
from referee.event import statements as es
from referee.event.folder import FILE
from referee.event.money import money_of
from referee.event.reader import FORMS
from referee.event.room import CARD_DIFFERS, Room
from referee.event.standings import is_settled
from referee.game.amounts import money, paid_text
from referee.game.settings import brief
from referee.game.words import counted, folded, listed, present, signed, spaced, totals_text
from referee.organiser import remarks
from referee.organiser.remarks import Said
from referee.record import statement as st
from referee.views.event import text
from referee.views.layout import SCREEN
from referee.views.live.echo import event_text
from referee.views.sheet_text import figure_text, paid_lines
from referee.views.tables import plain_columns

_STILL_IN = "{0} is still in the other rounds. To change that: drop {0}"
_DRAW = ["draw, or draw by standing", "seat the next round"]
_HELP = {
    "card": "round 1, table 3: the totals in seat order. With none, it asks for each",
    "add": "in the next draw",
    "drop": "out of the next draw",
    "move": "seat a latecomer at table 3, or take a player there",
    "swap": "two change places, and what is scored stays with the seat",
    "replace": "Gus takes Ann's seat",
    "unseat": "a no-show",
    "leave": "Ann goes home, and is told what she owes or is owed",
    "paid": "cash between any two; or: paid all",
    "settle": "end the event, and record what has been paid",
    "reopen": "let the link of round 1, table 3 change its result, or start a missing record",
    "penalty": "points off, with any reason",
    "lift": "take a penalty back",
    "keep": "at table 1 in every later draw",
    "seat": "round 1, table 3, seated by hand",
    "redraw": "draw round 2 again",
    "rename": "mend a name",
    "rounds": "and likewise fee and prizes, to change them",
}


def echo(said: Iterable[Said], room: Room, width: int | None = None) -> list[str]:
    return present(
        *(_remark(one, room, width) if isinstance(one, remarks.Remark) else _done(one, room) for one in said)
    )


def what_next(room: Room) -> str:
    event, folder = room.event, room.folder
    if not event.playing:
        return "To add players: add Ann, Bo, Cy"
    if not event.tables:
        return "Type draw to seat the tables."
    if room.out and not event.hands:
        return f"For phones: referee serve {folder} --lan. For who pays whom: standings"
    if room.out:
        return f"To enter a card: card {room.out[0].table.round} {room.out[0].table.number}"
    if len(event.tables) < event.rounds:
        return f"Type draw, or draw by standing, for round {len(event.tables) + 1}."
    if not (is_settled(room) or room.faults):
        return "Type standings to see them, and settle to end the event."
    return f"Type standings. To print them: referee report {folder}"


def _remark(remark: remarks.Remark, room: Room, width: int | None) -> str:
    match remark:
        case remarks.Opened():
            saved = f"Every line is saved at once, in {room.folder / FILE}."
            return "\n".join([f"{text.title(room)}: {text.about(room)}", saved, *text.finding_lines(room)])
        case remarks.AsAtATable(event):
            return event_text(event, width or SCREEN)
        case remarks.Standings():
            return text.standings_text(room, width)
        case remarks.Seats(number) if not width:
            return f"Round {number} is drawn. The board shows who sits where."
        case remarks.Seats(number):
            heading = f"Round {number}, clockwise. The last at each table deals first."
            paper = f"To print the seats and score cards: referee report {room.folder}"
            return "\n".join([heading, *text.seat_lines(room, number), paper])
        case remarks.Help():
            rows = [[FORMS[word].usage, meaning] for word, meaning in _HELP.items()]
            ending = "A line about seats or a penalty may end with: in 2. Also: seats, standings, undo, quit."
            return f"{plain_columns([_DRAW, *rows], '  ', width)}\n{ending}"
        case remarks.Unused(line):
            return f"An option differs from the event, which goes on as recorded. To change it, type: {line}"
        case remarks.Short(table, spare):
            advice = spare and f"To fill it: move {spare} {table.number} in {table.round}"
            return spaced(f"Table {table.number} falls short.", advice or "No table has anyone to spare.")
        case remarks.Replaced(scores):
            return f"It was: {totals_text(scores)}."
        case remarks.Repeated():
            return "The same payment was in the books already. If it was made only once, type undo."
        case remarks.WrittenOff(payments):
            return f"These stay out of the books: {listed(paid_lines(payments, money_of(room).currency))}."
        case remarks.NotEnded(why):
            return f"The event is not ended, since {why}."
        case remarks.NotFollowed(why):
            return f"A table's record has not followed the desk yet. {why}"
        case _:
            assert_never(remark)


def _seats_to_come(name: str, room: Room) -> list[int]:
    person = room.event.person(name)
    return [result.table.round for result in room.out if person in result.table.people and not result.scores]


def _leavers(room: Room, number: int, table: int) -> list[str]:
    """Their figures have waited for its card."""
    event = room.event
    gone = [event.names[p] for p in event.table(number, table).seats if not event.table_of(p, number)]
    if not gone or not (account := money_of(room)).has_stake:
        return []
    bill = room_bill(room)
    return [f"{name} {figure_text(name, bill, account.currency)}" for name in gone]


def _done(statement: es.Statement, room: Room) -> str:
    event = room.event
    match statement:
        case es.Card(number, table, how="remove"):
            return f"Round {number}, table {table}: the card is taken out."
        case es.Card(number, table, _, points):
            totals = text.card_totals(statement)
            mark = sum(points) and f"It is out by {signed(sum(points))}, and is kept as it is."
            line = event.table(number, table).card_line
            differs = [f.message for _, f, *_ in room.faults if (f.code, f.line) == (CARD_DIFFERS, line)]
            return spaced(
                f"Round {number}, table {table}: {totals}.", mark, *differs, *_leavers(room, number, table)
            )
        case es.Seat(number, table, names):
            return f"Round {number}, table {table}: {', '.join(names)}."
        case es.Enrol("drop", name) if seats := _seats_to_come(name, room):
            return (
                f"{name} is out from the next draw on, but still has a seat. To free it: "
                f"unseat {name} in {seats[0]}"
            )
        case es.Enrol(word, name):
            return f"{name} is {'in' if word == 'add' else 'out'} from the next draw on."
        case es.Keep(name, table):
            return f"{name} sits at {f'table {table}' if table else 'any table'} in every later draw."
        case es.Move(name, table, number):
            due = event.hands_at(event.table(number, table))
            return (
                f"Round {number}: {name} sits at table {table}{f', which plays {due} hands' if due else ''}."
            )
        case es.ChangePlaces(word, name, other, number):
            sits = (
                f"{one} at table {seated.number}"
                for one in (name, other)[word == "replace" :]
                if (seated := event.table_of(event.person(one), number))
            )
            instead = f", in place of {name}" if word == "replace" else ""
            stays = word == "replace" and event.person(name) in event.playing and _STILL_IN.format(name)
            return spaced(
                f"Round {number} has {listed(sits)}{instead}. What is scored stays with the seat.", stays
            )
        case es.Vacate(word, name, number):
            stays = number < event.rounds and event.person(name) in event.playing and _STILL_IN.format(name)
            return spaced(f"Round {number}: {name} {'leaves' if word == 'leave' else 'has no seat'}.", stays)
        case es.Lift(name, number):
            return f"Round {number}: {name}'s penalty is lifted."
        case es.Penalty(name, points, reason, number):
            return (
                f"Round {number}: {name} loses {counted(points, 'point')}{f', {reason}' if reason else ''}."
            )
        case st.Paid(payer, payee, amount):
            return f"{paid_text(payer, payee, amount, money_of(room).currency)}."
        case es.Settle():
            return "The event is ended, and the tables' links are closed."
        case es.Close(number):
            return f"Up to round {number}, each table's link is closed once its result is in."
        case es.Reopen(number, table):
            return f"Round {number}, table {table} is open: its link can enter or change its result."
        case st.Rename(old, new):
            is_in_books = any(folded(old) in map(folded, paid[:2]) for paid in club_payments(room.folder))
            advice = (
                f"The club's payments.txt still has {old}. Mend the name there, and in any older evening."
            )
            return spaced(
                f"{old} is {new}, in every round.", is_in_books and folded(old) != folded(new) and advice
            )
        case es.Prizes():
            places = listed(f"{percent:f}%" for percent in event.prizes) or "nothing"
            return f"The places win {places}, and the best of each round {event.round_prize:f}%."
        case es.Fee(amount, currency):
            return f"The fee is {money(amount, currency)}."
        case st.UseRules() | st.SetRule():
            return f"Playing: {brief(event.terms.rules)}."
        case es.Count() | es.Redraw() | st.Date() | st.Stake():
            return f"{text.title(room)}: {text.about(room)}"
        case _:
            assert_never(statement)
