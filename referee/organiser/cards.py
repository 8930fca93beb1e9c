"""What is asked about a paper card before it is taken."""

from dataclasses import replace

from referee.event import statements as es
from referee.event.cards import OUT_OF_BALANCE, hand_in, out_by, totals_on, with_names
from referee.event.state import Event, Table
from referee.game import limits
from referee.game.amounts import read_number
from referee.game.errors import CannotBe
from referee.game.words import folded, listed, signed, spaced, totals_text
from referee.organiser import remarks
from referee.organiser.entry import Entry
from referee.table.asker import Asker, TakenBack
from referee.table.questions import Choice, Question, pin_of, yes_or_no
from referee.talk.slots import need


def enter_card(entry: Entry, card: es.Card) -> None:
    room, asker, event = entry.before, entry.asker, entry.event.copy()
    table = event.table(card.round, card.table)
    if card.how != "remove" and not (card.points and _is_read_rightly(event, card, asker)):
        card = ask_card(event, table, asker)
    card = _balanced(event, card, asker)
    after = replace(room, stored=event)
    was, now = room.at(table.record), after.at(table.record)
    assert was and now
    is_replaced = (was.is_in or was.table.card) and was.by_seat != now.by_seat
    old = event.named(was.scores or {}) if is_replaced else {}
    text = f"The card of {table.name} is in: {totals_text(old)}. Replace it?"
    if old and was.table.card and card.points and not asker.confirm(text, unasked=True):
        raise TakenBack
    unlike = after.card_against_record(now)
    if unlike and asker.confirm(f"{unlike} Count the card, and not the record?", unasked=False):
        card = replace(card, how="anyway")
    entry.store(card)
    entry.said += [remarks.Replaced(old)] if old else []


def _is_read_rightly(event: Event, card: es.Card, asker: Asker) -> bool:
    """Once someone has left a seat, the columns on paper may not be in the desk's order."""
    table = event.table(card.round, card.table)
    if card.names or not table.gone:
        return True
    named = with_names(event, card)
    left_out = listed(event.names[person] for person in table.seats if event.names[person] not in named.names)
    nothing = f", and nothing for {left_out}" if left_out else ""
    text = f"The seats at table {table.number} have changed. Is this right? {totals_on(named)}{nothing}."
    return not asker.present or asker.choose(text, yes_or_no(no="ask for each player's total"))


def _balanced(event: Event, card: es.Card, asker: Asker) -> es.Card:
    choices = [Choice(False, "Again", "give the numbers again"), Choice(True, "Anyway", "keep it as it is")]
    while True:
        card = with_names(event, card)
        try:
            hand_in(event, card, 0)
        except CannotBe as error:
            if error.code != OUT_OF_BALANCE or not asker.present:
                raise
            is_kept = asker.choose(f"{totals_on(card)}.\n{out_by(card)}", choices)
            table = event.table(card.round, card.table)
            card = replace(card, how="anyway") if is_kept else ask_card(event, table, asker)
        else:
            return card


def ask_card(event: Event, table: Table, asker: Asker) -> es.Card:
    """One who has left the table may have a total too. A no-show is asked about only if the rest is out."""
    no_shows = [seat for seat in sorted(table.gone) if _is_a_no_show(event, table, table.seats[seat])]
    totals: dict[str, int] = {}
    for seat in (*(seat for seat in range(len(table.seats)) if seat not in no_shows), *no_shows):
        if seat in no_shows and not sum(totals.values()):
            break
        if (total := _ask_total(event, table, seat, asker)) is not None:
            totals[event.names[table.seats[seat]]] = total
    return es.Card(table.round, table.number, tuple(totals), tuple(totals.values()))


def _is_a_no_show(event: Event, table: Table, person: int) -> bool:
    has_moved = sum(person in other.seats for other in event.round(table.round).values()) > 1
    return not (has_moved or table.has_leavers)


def _ask_total(event: Event, table: Table, seat: int, asker: Asker) -> int | None:
    has_left, was = seat in table.gone, (table.card or {}).get(seat)
    who = event.names[table.seats[seat]] + (", who left it" if has_left else "")
    text = f"{event.heading_of(table)}: what is the total of {who}?"
    pin = pin_of(table.seats[seat])
    absent: list[Choice[int | None]] = [Choice(None, "Did not play", pin=pin)] if has_left else []
    question = Question(
        spaced(text, was is not None and f"It was {signed(was)}."), absent, _points, "figures", pin=pin
    )
    return need(asker, question, f"the totals of {listed(event.names_at(table))}")


def _points(text: str) -> int:
    return read_number(folded(text), "a total", -limits.NUMBER)
