"""An event on paper: who sits where, the standings, and a blank card for each table that is still out."""

from collections.abc import Iterator
from typing import NamedTuple

from referee.evening.account import Bill
from referee.evening.seating import Rotation, Seating, next_deal
from referee.event.room import Room
from referee.event.state import Event, Table
from referee.game.words import present
from referee.views.event import text
from referee.views.event.prize_text import prize_lines
from referee.views.event.standings_text import ruling_lines, standings_table
from referee.views.event.warnings import warnings
from referee.views.html import render
from referee.views.sheet_text import MAY_CHANGE

_ROWS_A_SHEET = 24  # tall enough to write in; a club night's card is one sheet


class Row(NamedTuple):
    number: int
    dealer: str
    sits_out: list[bool]  # by name


class BlankCard(NamedTuple):
    table: Table
    names: list[str]
    rows: list[Row]


def _rows(event: Event, table: Table) -> Iterator[Row]:
    seating, last = Seating().with_players(event.names_at(table)), Rotation()
    for number in range(1, 1 + (event.hands_at(table) or _ROWS_A_SHEET)):
        deal = next_deal(seating, last, min(event.terms.rules.handed, len(seating.names)))
        last = Rotation(deal.dealer)
        yield Row(
            number, seating.names[deal.dealer or 0], [person not in deal.seats for person in seating.present]
        )


def event_page(room: Room, bill: Bill | None = None, style_at: str = "") -> str:
    """A page that is served may have no style in it, and is told where that is."""
    event = room.event
    return render(
        "event.html",
        style_at=style_at,
        rows_a_sheet=_ROWS_A_SHEET,
        title=text.title(room),
        about=text.about(room),
        has_rounds=bool(event.hands),
        out=text.still_out(room),
        notes=present(*warnings(room), room.faults and f"{MAY_CHANGE}."),
        seats=text.seats_table(room),
        standings=standings_table(room) if event.cash or room.has_scores else None,
        rulings=ruling_lines(room),
        prizes=prize_lines(room),
        payments=text.payment_lines(room, bill),
        paid=text.paid_lines(room),
        cards=[BlankCard(r.table, event.names_at(r.table), list(_rows(event, r.table))) for r in room.out],
    )
