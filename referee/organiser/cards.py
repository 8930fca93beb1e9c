"""What is asked about a paper card before it is taken."""

import re
from collections.abc import Sequence
from dataclasses import replace

from referee.event import statements as es
from referee.event.cards import OUT_OF_BALANCE, hand_in, out_by, with_names
from referee.event.state import Event, Table
from referee.game import limits
from referee.game.amounts import read_number
from referee.game.errors import CannotBe
from referee.game.words import capital, folded, listed, totals_text
from referee.organiser import remarks
from referee.organiser.entry import Entry
from referee.record.tokens import Line, Token
from referee.table.asker import Asker, TakenBack
from referee.table.questions import Choice, Question
from referee.talk.slots import need

_FIGURE = re.compile("[+-]?[0-9]+")


def with_its_round(event: Event, line: Line) -> list[Line]:
    """On a club night, `card 2 ...` is table 2 of the only round. More than one reading may fit."""
    keys = line.keys
    if event.hands or keys[0] not in ("card", "seat", "reopen", "redraw") or keys[1:2] == ["round"]:
        return [line]
    short = line._replace(tokens=[line.tokens[0], Token("1", "1"), *line.tokens[1:]])
    if keys[1:2] != ["1"] or not (keys[0] == "redraw" or "".join(keys[2:3]).isdecimal() or "table" in keys):
        return [short]
    figures = sum(bool(_FIGURE.fullmatch(key)) for key in keys[3:])
    if keys[0] != "card" or not figures or not _FIGURE.fullmatch(keys[3]) or not keys[2].isdecimal():
        return [line]
    misfits = _miscount(event, int(keys[2]), figures), _miscount(event, 1, figures + 1)
    if misfits == (0, 0):
        return [line, short]
    return [line if misfits[0] <= misfits[1] else short]


def _miscount(event: Event, number: int, figures: int) -> int:
    table = event.tables.get(1, {}).get(number)
    return min(abs(len(some) - figures) for some in (table.seats, table.people)) if table else limits.NUMBER


def card_meant(entry: Entry, cards: Sequence[es.Card]) -> es.Card:
    """Of a typed line's readings. A slip in its round or table is asked about."""
    event, card = entry.event, cards[0]
    if cards[1:] and (sum(card.points) or card.how):
        return _choose(entry, cards, "That fits two tables.")
    named = entry.before.at(event.table(card.round, card.table).record)
    if card.how == "remove" or not (named and entry.asker.present):
        return card
    if card.names:
        people = set(map(event.person, card.names))
        theirs = [t for t in event.every_table if set(t.people) <= people <= set(t.seats)]
        if not theirs or named.table in theirs:
            return card
        text = f"Those players did not sit at {named.table.name}, but at {theirs[-1].name}. Is it that card?"
        if not entry.asker.confirm(text, False):
            raise TakenBack
        return replace(card, round=theirs[-1].round, table=theirs[-1].number)
    out = [replace(card, round=one.table.round) for one in entry.before.out if one.table.number == card.table]
    if named.is_in and out:
        return _choose(entry, [*out, card], f"The result of {named.table.name} is in already.")
    return card


def _choose(entry: Entry, cards: Sequence[es.Card], why: str) -> es.Card:
    choices = []
    for card in cards:
        table = entry.event.table(card.round, card.table)
        word = str(card.round if entry.event.hands else card.table)
        whose = f"{table.name}: {listed(entry.event.names_at(table))}"
        choices.append(Choice(card, capital(table.name), whose, word))
    return need(entry.asker, Question("Whose card is this?", choices), "which, like: card table 1 ...", why)


def enter_card(entry: Entry, card: es.Card) -> None:
    room, asker, event = entry.before, entry.asker, entry.event.copy()
    table = event.table(card.round, card.table)
    if not card.points and card.how != "remove":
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


def _balanced(event: Event, card: es.Card, asker: Asker) -> es.Card:
    choices = [Choice(False, "Again", "give the numbers again"), Choice(True, "Anyway", "keep it as it is")]
    while True:
        card = with_names(event, card)
        try:
            hand_in(event, card, 0)
        except CannotBe as error:
            if error.code != OUT_OF_BALANCE or not asker.present:
                raise
            is_kept, table = asker.choose(out_by(card), choices), event.table(card.round, card.table)
            card = replace(card, how="anyway") if is_kept else ask_card(event, table, asker)
        else:
            return card


def ask_card(event: Event, table: Table, asker: Asker) -> es.Card:
    """One who has left the table may have a total too."""
    totals, everyone = {}, f"the totals of {listed(event.names_at(table))}"
    for seat, person in enumerate(table.seats):
        absent: list[Choice[int | None]] = [Choice(None, "Did not play")] if seat in table.gone else []
        text = f"Table {table.number}: what is the total of {event.names[person]}?"
        if (total := need(asker, Question(text, absent, _points, "figures"), everyone)) is not None:
            totals[event.names[person]] = total
    return es.Card(table.round, table.number, tuple(totals), tuple(totals.values()))


def _points(text: str) -> int:
    return read_number(folded(text), "a total", -limits.NUMBER)
