"""Saying back what the desk did."""

from collections.abc import Iterable
from typing import assert_never

from referee.club.bills import club_payments, room_bill
from referee.event import statements as es
from referee.event.cards import totals_on
from referee.event.folder import FILE
from referee.event.money import money_of
from referee.event.prizes import purse_of
from referee.event.room import CARD_DIFFERS, Room
from referee.event.standings import is_settled, standings_of
from referee.game.amounts import money, paid_text
from referee.game.settings import brief
from referee.game.words import counted, folded, listed, present, signed, spaced, totals_text
from referee.organiser import remarks
from referee.organiser.remarks import Said
from referee.record import statement as st
from referee.views.event import text
from referee.views.event.help_text import help_text
from referee.views.event.prize_text import on_offer
from referee.views.event.standings_text import standings_for_a_screen, standings_text
from referee.views.layout import SCREEN
from referee.views.live.echo import event_text
from referee.views.sheet_text import figure_text, paid_lines


def echo(said: Iterable[Said], room: Room, width: int | None = None, height: int | None = None) -> list[str]:
    """A phone has no `width`, and a pipe no `height`."""
    return present(
        *(
            _remark(one, room, width, height) if isinstance(one, remarks.Remark) else _done(one, room)
            for one in said
        )
    )


def what_next(room: Room) -> str:
    event, folder = room.event, room.folder
    if not event.playing:
        return "To add players: add Ann, Bo, Cy"
    if not event.tables:
        return "Type draw to seat the tables."
    if room.out and not event.hands:
        return f"To enter a card: card {room.out[0].table.number}. For phones: referee serve {folder} --lan"
    if room.out:
        return f"To enter a card: card {room.out[0].table.round} {room.out[0].table.number}"
    if event.has_a_draw_to_come:
        return f"Type draw, or draw by standing, for round {len(event.tables) + 1}."
    if not (is_settled(room) or room.faults):
        places = (
            [prize.place for prize in purse.prizes if not prize.round] if (purse := purse_of(room)) else []
        )
        tie = (
            len(set(places)) < len(places)
            and "Players are tied for a prize, and share it unless you type order."
        )
        return spaced(tie, "Type standings to see them, and settle to end the event.")
    return f"Type standings. To print them: referee report {folder}"


def _remark(remark: remarks.Remark, room: Room, width: int | None, height: int | None) -> str:
    match remark:
        case remarks.Opened():
            saved = f"Every line is saved at once, in {room.folder / FILE}."
            about = spaced(f"{text.title(room)}: {text.about(room)}", on_offer(room.event))
            return "\n".join([about, saved, *text.finding_lines(room)])
        case remarks.AsAtATable(event):
            return event_text(event, width or SCREEN)
        case remarks.Standings(None) if width and height:
            return standings_for_a_screen(room, width, height)
        case remarks.Standings(most):
            return standings_text(room, width, most)
        case remarks.Seats(number, is_new=True) if not width:
            return f"Round {number} is drawn. The board shows who sits where, and so does Seats."
        case remarks.Seats(number) if not width:
            return "\n".join([f"Round {number}, clockwise.", *text.seat_lines(room, number)])
        case remarks.Seats(number):
            heading = f"Round {number}, clockwise. The last at each table deals first."
            paper = f"To print the seats and score cards: referee report {room.folder}"
            return "\n".join([heading, *text.seat_lines(room, number), paper])
        case remarks.Help():
            return help_text(width)
        case remarks.Unused(line):
            return f"An option differs from the event, which goes on as recorded. To change it, type: {line}"
        case remarks.Short(table, spare):
            advice = f"A guest can fill it, or type: move {spare} {table.number} in {table.round}"
            return f"Table {table.number} falls short. {advice if spare else 'A guest can fill it.'}"
        case remarks.FewerHands(table):
            return f"Table {table.number} now plays {room.event.hands_at(table)} hands."
        case remarks.Replaced(scores):
            return f"It was: {totals_text(scores)}. Undo would bring that back."
        case remarks.FeeCounted(old, new, is_asked):
            advice = f"If not, type undo, and then replace {old} {new} takes-over; or type guest {new}."
            return spaced(f"{new} is an entrant, so a fee is counted for {new}.", not is_asked and advice)
        case remarks.InAlready(names):
            return f"In the event already, and not added again: {listed(names)}."
        case remarks.Answered(answer):
            return answer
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


def _still_in(room: Room, name: str) -> str:
    event = room.event
    is_expected = event.tables and event.has_a_draw_to_come and event.person(name) in event.playing
    return f"{name} is in the next draw. To change that, type: drop {name}" if is_expected else ""


def _to_free_a_seat(name: str, room: Room) -> str:
    seats = _seats_to_come(name, room)
    return (
        f"{name} still has a seat in round {seats[0]}. To free it: unseat {name} in {seats[0]}"
        if seats
        else ""
    )


def _done(statement: es.Statement, room: Room) -> str:
    event = room.event
    match statement:
        case es.Card(number, table, how="remove"):
            return f"{text.table_name(room, event.table(number, table))}: the card is taken out."
        case es.Card(number, table, _, points):
            totals = totals_on(statement)
            mark = sum(points) and f"It is out by {signed(sum(points))}, and is kept as it is."
            line = event.table(number, table).card_line
            differs = [f.message for _, f, *_ in room.faults if (f.code, f.line) == (CARD_DIFFERS, line)]
            where = text.table_name(room, event.table(number, table))
            return spaced(f"{where}: {totals}.", mark, *differs, *_leavers(room, number, table))
        case es.Seat(number, table, names):
            return f"{text.table_name(room, event.table(number, table))}: {', '.join(names)}."
        case es.Enrol("drop", name):
            return spaced(f"{name} is out from the next draw on.", _to_free_a_seat(name, room))
        case es.Enrol(_, name):
            is_seated = event.has_sat(event.person(name))
            return f"{name} is in the event." if is_seated else f"{name} is in from the next draw on."
        case es.Status("guest", name):
            return spaced(f"{name} is a guest, with no fee, rank or prize.", _still_in(room, name))
        case es.Status("disqualify", name):
            ruling = f"{name} is disqualified: out of later draws, with no rank or prize."
            return spaced(
                ruling, "The others' scores stay, and so does any fee.", _to_free_a_seat(name, room)
            )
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
            stays = _to_free_a_seat(old, room) or _still_in(room, old)
            news = f"{_sits(room, new, number)}, in place of {old}."
            return _in_round(room, number, spaced(news, _with_the_seat(room, old, new), stays))
        case es.Vacate(word, name, number):
            stays = _to_free_a_seat(name, room) or _still_in(room, name)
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
            return on_offer(event) or "There are no prizes."
        case es.Fee(amount, currency):
            return f"The fee is {money(amount, currency)}. It is not billed, so collect it yourself."
        case st.UseRules() | st.SetRule():
            return f"Playing: {brief(event.terms.rules)}."
        case es.Count() | es.Redraw() | st.Date() | st.Stake():
            return f"{text.title(room)}: {text.about(room)}"
        case _:
            assert_never(statement)
