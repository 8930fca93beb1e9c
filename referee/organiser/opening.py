"""What an event begins with, from options or from answers."""

import secrets
from collections.abc import Callable, Sequence
from datetime import date
from decimal import Decimal
from pathlib import Path
from typing import NamedTuple

from referee.event import statements as es
from referee.event.folder import folder_of_event
from referee.event.reader import read_count, read_percents
from referee.game.errors import CannotBe, FileError
from referee.game.words import folded
from referee.organiser import remarks
from referee.organiser.entry import Entry
from referee.organiser.lines import names_listed
from referee.organiser.sign_up import names_in
from referee.record import statement as st
from referee.table.entry.details import in_cents_if_meant
from referee.table.entry.terms import rules_lines
from referee.table.questions import Choice, Question
from referee.table.start.options import Opening
from referee.talk.amounts import amount_said
from referee.talk.steps.opening import ask_rules, ask_stake


class EventOpening(NamedTuple):
    names: Sequence[str] = ()
    table: Opening = Opening()  # rules, stake and date
    terms: Sequence[es.Count | es.Fee | es.Prizes] = ()  # with the rounds before any prize


def open_event(given: EventOpening, today: date, entry: Entry) -> None:
    if entry.lines:
        _resume(given, entry)
        return
    entry.lines.append(es.FIRST_LINE)
    asker, table = entry.asker, given.table
    is_asked = asker.present and not given.names
    if is_asked and not table.has_rules:
        table = table._replace(rules=ask_rules(asker))
    start: list[es.Statement] = [st.Date(table.day or today), *rules_lines(table.new_rules())]
    for statement in (*start, *given.terms, *filter(None, [table.stake or table.house_stake])):
        entry.store(statement, is_said=False)
    if not any(statement.word == "seed" for statement in given.terms):
        entry.store(es.Count("seed", secrets.randbelow(10**6)), is_said=False)
    if is_asked:
        _ask_terms(entry)
    entry.lines.append("")
    for name in given.names:
        entry.store(es.Enrol("add", name), is_said=False)
    if is_asked:
        text = "Who is playing? Give the names with commas between, or the name of a sign-up file."
        _store_answer(
            entry, text, lambda text: [es.Enrol("add", name) for name in _names(text)], "add them later"
        )
    entry.said.append(remarks.Opened())


def _names(text: str) -> list[str]:
    path = Path(text.strip("\"' ")).expanduser()
    try:
        return names_in(path) if "," not in text and path.suffix else names_listed(text)
    except FileError as error:
        raise CannotBe("bad-file", str(error)) from None


def _store_answer(
    entry: Entry, text: str, read: Callable[[str], Sequence[es.Statement]], none: str = ""
) -> None:
    default = Choice[Sequence[es.Statement]]((), none) if none else None
    statements = entry.asker.ask(Question(text, read=read, default=default))
    try:
        for statement in statements:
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
        _store_answer(entry, "How many rounds?", lambda text: [read_count("rounds", text)])
        _store_answer(
            entry, "How many hands does each play in a round?", lambda text: [read_count("hands", text)]
        )
    if not event.fee:
        _store_answer(entry, "What is the entry fee?", lambda text: [es.Fee(*amount_said(text))], "none")
    if event.fee and not event.prizes:
        text = "What percent of the fees does each place win? Like: 30 15 10"
        _store_answer(entry, text, lambda text: [es.Prizes("prizes", read_percents(text))], "none")
        text = "And what percent does the best score of each round win?"
        _store_answer(entry, text, lambda text: [es.Prizes("round-prize", read_percents(text))], "none")


def _resume(given: EventOpening, entry: Entry) -> None:
    """The same command can be run again: an option counts only for what the event has not said yet."""
    table, event = given.table, entry.event
    if not folder_of_event(entry.before.folder):
        raise FileError(f"{entry.before.folder} has an event.txt that is no event, so it was left alone.")
    entry.said.append(remarks.Opened())
    stated, lines = {line.partition(" ")[0] for line in entry.lines}, set(entry.lines)
    day = [st.Date(table.day)] if table.day else []
    terms = sorted(given.terms, key=lambda statement: statement.word != "hands")  # which rounds need
    for statement in (*terms, *day, *filter(None, [table.stake])):
        if statement.word not in stated:
            entry.do(statement)
        elif es.written(statement) not in lines:
            entry.said.append(remarks.Unused(es.written(statement)))
    if table.has_rules and table.new_rules() != event.terms.rules:
        entry.said.append(remarks.Unused("rules, or set"))
    once_added = {
        folded(line.removeprefix("add ").strip('"')) for line in entry.lines if line.startswith("add ")
    }
    for name in given.names:
        if folded(name) not in event.by_name and folded(name) not in once_added:
            entry.do(es.Enrol("add", name))
