"""What the desk offers when nothing has been typed."""

from collections.abc import Callable, Iterator, Sequence
from datetime import date
from functools import partial
from typing import TypeAlias

from referee.event import statements as es
from referee.event.money import money_of
from referee.event.room import Result
from referee.event.standings import is_settled, why_not_over
from referee.event.state import Table
from referee.event.tie_breaks import names_in
from referee.game.errors import CannotBe
from referee.game.words import listed
from referee.organiser import cash, remarks, terms
from referee.organiser.actions import ACTIONS, Menu
from referee.organiser.asking import Asking
from referee.organiser.doing import add, change_the_rules, do
from referee.organiser.entry import Entry
from referee.organiser.rounds import draw_round
from referee.organiser.sign_up.checking import ask_for_names
from referee.table.entry.details import in_cents_if_meant
from referee.table.entry.terms import rules_lines
from referee.table.questions import Choice, Question, numbered, pin_of
from referee.talk.steps.opening import ask_rules, ask_stake

_Choices: TypeAlias = Iterator[Choice[Callable[[], object]]]


def first_choices(entry: Entry) -> _Choices:
    event, room = entry.event, entry.before

    def menu(choices: Callable[[Entry], _Choices]) -> Callable[[], object]:
        return lambda: entry.asker.choose("What is it?", list(choices(entry)))()

    if room.out:
        yield Choice(partial(_card, entry, room.out), "Enter a card…", word="card")
    if not event.playing:
        yield Choice(partial(_add, entry), "Add the players…", word="add")
    elif event.has_a_draw_to_come:
        label = f"Draw round {len(event.tables) + 1}" if event.hands else "Draw the tables"
        yield Choice(partial(draw_round, entry, False), label, word="draw")
        if event.tables and not room.out:
            yield Choice(partial(draw_round, entry, True), "Draw by standing", "the best together", "best")
    if not (why_not_over(room) or is_settled(room)):
        yield Choice(partial(cash.settle, entry), "Settle up", "end the event", word="settle")
    if money_of(room).has_stake and event.tables:
        yield Choice(menu(_money), "Money…", word="money")
    yield Choice(menu(_players), "Players…", "late, absent, a guest", "players")
    if event.tables:
        yield Choice(menu(_rulings), "Rulings…", "a penalty, a tie-break", "rulings")
    yield Choice(menu(_corrections), "Correct…", word="correct")
    yield Choice(partial(entry.said.append, remarks.Standings()), "Standings", look="minor")
    if event.tables:
        yield Choice(partial(entry.said.append, remarks.Seats(room.current)), "Seats", look="minor")
    yield Choice(partial(_undo, entry), "Undo", look="minor")


def _about_people(entry: Entry, menu: Menu) -> _Choices:
    for action in ACTIONS:
        if action.menu == menu and (action.takes_a_stranger or action.whom(entry.before)):
            yield Choice(partial(action.take, Asking(entry)), action.label, word=action.word)


def _players(entry: Entry) -> _Choices:
    yield from _about_people(entry, "players")
    yield Choice(partial(_add, entry), "Add to the next draw", word="add")


def _rulings(entry: Entry) -> _Choices:
    event = entry.event
    yield from _about_people(entry, "rulings")
    orders = [es.Order(names_in(event, one), "remove") for one in event.tie_breaks]
    if choices := numbered(orders, lambda order: listed(order.names)):
        which = Question[es.Statement]("Which tie-break?", choices)
        yield Choice(partial(_asked, entry, which), "Take back a tie-break", word="tie")


def _money(entry: Entry) -> _Choices:
    if (bill := cash.owing(entry).bill).payments and bill.is_payable:
        yield Choice(partial(cash.ask_what_was_paid, entry), "Who pays whom", "and whether they have", "list")
    yield from _about_people(entry, "money")


def _corrections(entry: Entry) -> _Choices:
    event, room = entry.event, entry.before
    if are_in := [one for one in room.results if one.is_in]:
        yield Choice(partial(_card, entry, are_in), "A card that is in", word="card")
    if with_cards := [one for one in room.results if one.table.card is not None]:
        yield Choice(partial(_remove_card, entry, with_cards), "Take a card out", word="remove")
    yield from _about_people(entry, "correct")
    if event.tables and not any(one.scores for one in room.of_round(event.drawn)):
        yield Choice(
            partial(do, entry, es.Redraw(event.drawn)), f"Draw round {event.drawn} again", word="redraw"
        )
    if shut := [one for one in room.results if room.is_closed(one) or one.table.record not in room.records]:
        yield Choice(partial(_reopen, entry, shut), "Reopen a table's link", word="reopen")
    for word, label, question in (
        ("rounds", "The number of rounds", terms.ROUNDS),
        ("hands", "The hands in a round", terms.HANDS),
        ("fee", "The fee", terms.FEE),
        ("prizes", "The prizes", terms.PRIZES),
        ("best", "The prizes of each round", terms.ROUND_PRIZES),
        ("date", "The date", terms.date_question(date.today())),
    ):
        yield Choice(partial(_asked, entry, question), label, word=word)
    yield Choice(partial(_stake, entry), "The stake", word="stake")
    yield Choice(partial(_rules, entry), "The rules", word="rules")


def _asked(entry: Entry, question: Question[es.Statement]) -> None:
    do(entry, entry.asker.ask(question))


def _add(entry: Entry) -> None:
    add(entry, ask_for_names(entry.asker, "Who is to be added?"))


def _stake(entry: Entry) -> None:
    do(entry, in_cents_if_meant(ask_stake(entry.asker), entry.asker))


def _rules(entry: Entry) -> None:
    change_the_rules(entry, rules_lines(ask_rules(entry.asker)), "the change of rules")


def _card(entry: Entry, results: Sequence[Result]) -> None:
    table = _which_table(entry, results)
    do(entry, es.Card(table.round, table.number, (), ()))


def _remove_card(entry: Entry, results: Sequence[Result]) -> None:
    table = _which_table(entry, results)
    do(entry, es.Card(table.round, table.number, (), (), "remove"))


def _reopen(entry: Entry, results: Sequence[Result]) -> None:
    table = _which_table(entry, results)
    do(entry, es.Reopen(table.round, table.number))


def _which_table(entry: Entry, results: Sequence[Result]) -> Table:
    """One question whatever the rounds, so that a card that is half tapped in outlasts any other result."""
    event, tables = entry.event, [result.table for result in results]

    def by_its_number(text: str) -> Table:
        if len(found := [table for table in tables if text == str(table.number)]) != 1:
            raise CannotBe("no-choice", "Answer with one of the list: the round, and then the table.")
        return found[0]

    choices = [
        Choice(
            table,
            f"Table {table.number}",
            listed(event.names_at(table)),
            f"{table.round} {table.number}" if event.hands else str(table.number),
            row=f"Round {table.round}" if event.hands else "",
            pin=pin_of((table.seats, table.people)),
        )
        for table in tables
    ]
    text = "Which round and table?" if event.hands else "Which table?"
    return entry.asker.ask(Question(text, choices, by_its_number if event.hands else None))


def _undo(entry: Entry) -> None:
    """A table may have just handed in a card, so the tap names the very line that it takes back."""
    if entry.asker.on_phones and (what := entry.last_entered):
        entry.asker.choose("Take this back?", [Choice(True, "Take back", what, f"undo {len(entry.lines)}")])
    entry.last_word = "undo"
