"""What an event begins with, from options or from answers."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from decimal import Decimal
from pathlib import Path
from typing import NamedTuple

from referee.event import statements as es
from referee.event.folder import FILE, folder_of_event
from referee.event.reading import RoomReader
from referee.event.state import Event
from referee.game.amounts import money
from referee.game.errors import CannotBe, FileError
from referee.game.settings import brief
from referee.game.words import counted, folded, present
from referee.organiser import remarks, terms
from referee.organiser.doing import do
from referee.organiser.entry import Entry
from referee.organiser.sign_up.checking import ask_for_names, checked_names
from referee.organiser.sign_up.readings import Reading, Signed
from referee.organiser.sign_up.sources import SignUp, sign_up_typed
from referee.record import statement as st
from referee.record.lines import read_lines
from referee.table.asker import Asker
from referee.table.entry.details import in_cents_if_meant
from referee.table.entry.terms import rules_lines
from referee.table.questions import Choice, Question, yes_or_no
from referee.table.start.options import Opening
from referee.talk.steps.opening import ask_rules, ask_stake


class LastEvent(NamedTuple):
    folder: str
    event: Event


class EventOpening(NamedTuple):
    sign_ups: Sequence[SignUp] = ()
    table: Opening = Opening()  # rules, stake and date
    terms: Sequence[es.Count | es.Fee | es.Prizes] = ()  # with the rounds before any prize
    last: LastEvent | None = None  # found once, so that the questions stay the same while they are answered


def open_event(given: EventOpening, today: date, entry: Entry) -> None:
    if entry.lines:
        _resume(given, entry)
        return
    entry.lines.append(es.FIRST_LINE)
    asker, table = entry.asker, given.table
    is_asked = asker.present and not given.sign_ups
    last = given.last if is_asked else None
    day = (
        asker.ask(terms.date_question(today, entry.before.folder.name))
        if is_asked and not table.day
        else st.Date(table.day or today)
    )
    if last and not table.has_rules:
        table = _like_last_time(asker, table, last)
    if is_asked and not table.has_rules:
        table = table._replace(rules=ask_rules(asker))
    for statement in (day, *rules_lines(table.new_rules()), *given.terms, table.stake or table.house_stake):
        if statement:
            entry.store(statement, is_said=False)
    if not any(statement.word == "seed" for statement in given.terms):
        entry.store(es.Count("seed", secrets.randbelow(10**6)), is_said=False)
    if is_asked:
        _ask_terms(entry)
    entry.lines.append("")
    names = [name for sign_up in given.sign_ups for name in checked_names(asker, sign_up)]
    for name in _ask_who_plays(asker, last) if is_asked else names:
        entry.store(es.Enrol("add", name), is_said=False)
    entry.said.append(remarks.Opened())


def last_beside(folder: Path) -> LastEvent | None:
    """The event with the latest date, of those in the same place. None is needed once this one has begun."""
    if (folder / FILE).exists():
        return None
    dated = []
    for file in folder.resolve().parent.glob(f"*/{FILE}"):
        with suppress(FileError):
            if folder_of_event(file):
                dated.append(
                    ([line for line in read_lines(file) if line.startswith("date ")][-1:], file.parent)
                )
    with suppress(FileError):
        if dated:
            _, latest = max(dated)
            return LastEvent(latest.name, RoomReader(latest).event())
    return None


def _like_last_time(asker: Asker, given: Opening, last: LastEvent) -> Opening:
    then, choices = last.event.terms, yes_or_no()
    stake = st.Stake(then.stake, then.currency) if last.event.has_stake and not given.stake else None
    played = ", ".join(present(brief(then.rules), stake and f"{money(stake.amount, stake.currency)} a point"))
    if asker.ask(
        Question(f"Last time, at {last.folder}: {played}. The same again?", choices, default=choices[0])
    ):
        return given._replace(rules=then.rules, stake=given.stake or stake)
    return given


def _ask_who_plays(asker: Asker, last: LastEvent | None) -> list[str]:
    others = [Choice(sign_up_typed(""), "Nobody yet", word="later", look="minor")]
    if last:
        event, left_out = last.event, {*last.event.guests, *last.event.disqualified}
        came = {*event.playing, *(person for table in event.every_table for person in table.people)}
        if roster := [Signed(event.names[person]) for person in sorted(came - left_out)]:
            whose = f"the {counted(len(roster), 'player')} of {last.folder}, to check and change"
            others.insert(0, Choice(SignUp([Reading(roster)], last.folder), "As last time", whose, "same"))
    return ask_for_names(asker, "Who is playing?", others)


def _store_answer(entry: Entry, question: Question[es.Statement | None]) -> None:
    if statement := entry.asker.ask(question):
        try:
            entry.store(statement, is_said=False)
        except CannotBe as error:
            raise entry.asker.again(error) from None


def _ask_terms(entry: Entry) -> None:
    event, asker = entry.event, entry.asker
    kinds = [
        Choice(True, "Tournament", "rounds of so many hands, and perhaps prizes"),
        Choice(False, "Club night", "several tables, and one settling up at the end"),
    ]
    if not event.hands and not asker.choose("What is it?", kinds):
        if not event.has_stake and (stake := ask_stake(asker, st.Stake(Decimal(1)))) != st.Stake(Decimal(1)):
            entry.store(in_cents_if_meant(stake, asker), is_said=False)
        return
    if not event.hands:
        _store_answer(entry, terms.ROUNDS)
        _store_answer(entry, terms.HANDS)
    if not event.fee:
        none: Choice[es.Statement | None] = Choice(None, "None")
        _store_answer(entry, Question(terms.FEE.text, [none], terms.FEE.read, terms.FEE.keys, none))
    if not event.prizes.amounts:
        _store_answer(entry, terms.PRIZES)
    if not event.round_prizes.amounts:
        _store_answer(entry, terms.ROUND_PRIZES)


def _resume(given: EventOpening, entry: Entry) -> None:
    """The same command can be run again: an option counts only for what the event has not said yet."""
    table, event = given.table, entry.event
    if not folder_of_event(entry.before.folder):
        raise FileError(f"{entry.before.folder} has an event.txt that is no event, so it was left alone.")
    entry.said.append(remarks.Opened())
    stated, lines = {line.partition(" ")[0] for line in entry.lines}, set(entry.lines)
    day = [st.Date(table.day)] if table.day else []
    options = sorted(given.terms, key=lambda statement: statement.word != "hands")  # which rounds need
    for statement in (*options, *day, *filter(None, [table.stake])):
        if statement.word not in stated:
            do(entry, statement)
        elif es.written(statement) not in lines:
            entry.said.append(remarks.Unused(es.written(statement)))
    if table.has_rules and table.new_rules() != event.terms.rules:
        entry.said.append(remarks.Unused("rules, or set"))
    once_added = {
        folded(line.removeprefix("add ").strip('"')) for line in entry.lines if line.startswith("add ")
    }

    def is_new(name: str) -> bool:
        return folded(name) not in event.by_name and folded(name) not in once_added

    for sign_up in given.sign_ups:
        if any(is_new(one.name) for one in sign_up.readings[0].people):
            for name in filter(is_new, checked_names(entry.asker, sign_up)):
                entry.store(es.Enrol("add", name))
