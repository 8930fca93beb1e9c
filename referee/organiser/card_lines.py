"""Which table a typed card is for: a club night's needs no round, and a slip in the round is asked about."""

import re
from dataclasses import replace

from referee.event import statements as es
from referee.event.state import Event
from referee.game import limits
from referee.game.errors import CannotBe
from referee.game.words import capital, listed
from referee.organiser.entry import Entry
from referee.record.tokens import Line, Token
from referee.table.asker import TakenBack
from referee.table.questions import Choice

_OF_A_ROUND = re.compile(r"(card|seat|reopen|redraw)\b")
_WITH_ITS_ROUND = re.compile(r"\w+ round .*|\w+ 1 (table|[1-9][0-9]*)|redraw [0-9].*")
_ROUND_OR_TABLE = re.compile(r"card 1 [1-9][0-9]*")


def with_its_round(event: Event, line: Line) -> Line:
    """A club night has one round, which a line can leave out."""
    if event.hands or not _OF_A_ROUND.match(_start(line)) or _WITH_ITS_ROUND.fullmatch(_start(line)):
        return line
    return line._replace(tokens=[line.tokens[0], Token("1", "1"), *line.tokens[1:]])


def card_meant(entry: Entry, card: es.Card, line: Line) -> es.Card:
    if not entry.event.hands and _ROUND_OR_TABLE.fullmatch(_start(line)):
        card = _with_or_without_a_round(entry, card)
    return _of_the_right_table(entry, card)


def _start(line: Line) -> str:
    return " ".join(line.keys[:3])


def _with_or_without_a_round(entry: Entry, card: es.Card) -> es.Card:
    """`card 1 2 -2 0 0 0` may begin with the round and table 2, or with table 1 and a total of 2."""
    if card.names or not card.points:
        return card
    of_table_1 = replace(card, table=1, points=(card.table, *card.points))
    misfit, other_misfit = _miscount(entry.event, card), _miscount(entry.event, of_table_1)
    if other_misfit < misfit:
        return of_table_1
    fits_both = not other_misfit and card.table != 1
    adds_up = not sum(card.points)
    if adds_up or not fits_both:
        return card
    if entry.asker.present:
        return _choose(entry, "That fits two tables.", {card.table: card, 1: of_table_1})
    if card.how:  # a piped card with anyway keeps its documented meaning
        return card
    advice = f"Say which, by beginning with: card table {card.table}, or card table 1"
    raise CannotBe("incomplete", "That fits two tables.", advice)


def _miscount(event: Event, card: es.Card) -> int:
    if not (table := event.round(1).get(card.table)):
        return limits.NUMBER
    return min(abs(len(some) - len(card.points)) for some in (table.seats, table.people))


def _of_the_right_table(entry: Entry, card: es.Card) -> es.Card:
    event = entry.event
    named = entry.before.at(event.table(card.round, card.table).record)
    if card.how == "remove" or not (named and entry.asker.present):
        return card
    if card.names:
        people = set(map(event.person, card.names))
        theirs = [table for table in event.every_table if set(table.people) <= people <= set(table.seats)]
        if not theirs or named.table in theirs:
            return card
        text = f"Those players did not sit at {named.table.name}, but at {theirs[-1].name}. Is it that card?"
        if not entry.asker.confirm(text, False):
            raise TakenBack
        return replace(card, round=theirs[-1].round, table=theirs[-1].number)
    out = [one.table for one in entry.before.out if one.table.number == card.table]
    if not out or out[0].round == card.round:
        return card
    why = (
        f"The result of {named.table.name} is in already."
        if named.is_in
        else f"{capital(out[0].name)} is still out too."
    )
    rounds = [*(table.round for table in out), card.round]
    return _choose(entry, why, {number: replace(card, round=number) for number in rounds})


def _choose(entry: Entry, why: str, cards: dict[int, es.Card]) -> es.Card:
    """By the number that is typed for each."""
    choices = []
    for number, card in cards.items():
        table = entry.event.table(card.round, card.table)
        whose = f"{table.name}: {listed(entry.event.names_at(table))}"
        choices.append(Choice(card, capital(table.name), whose, str(number)))
    return entry.asker.choose(f"{why} Whose card is this?", choices)
