"""Saying back what the desk did."""

from collections.abc import Iterable
from typing import assert_never

from referee.event.folder import FILE
from referee.event.money import money_of
from referee.event.room import Room
from referee.game.words import listed, present, spaced, totals_text
from referee.organiser import remarks
from referee.organiser.remarks import Said
from referee.views.event import text
from referee.views.event.help_text import help_text
from referee.views.event.prize_text import on_offer
from referee.views.event.standings_text import standings_for_a_screen, standings_text
from referee.views.event.stored_text import stored_text
from referee.views.layout import SCREEN
from referee.views.live.echo import event_text
from referee.views.sheet_text import paid_lines


def echo(said: Iterable[Said], room: Room, width: int | None = None, height: int | None = None) -> list[str]:
    """A phone has no `width`, and a pipe no `height`."""
    return present(
        *(
            _remark(one, room, width, height) if isinstance(one, remarks.Remark) else stored_text(one, room)
            for one in said
        )
    )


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
