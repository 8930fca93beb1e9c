"""A line that is typed at the desk."""

import re

from referee.event import statements as es
from referee.event.reader import checked_name, read_statement
from referee.event.state import Event
from referee.game.errors import CannotBe
from referee.game.words import folded, printable
from referee.organiser import cash, remarks
from referee.organiser.entry import Entry
from referee.record import statement as st
from referee.record.tokens import Line
from referee.table.names import full_name, starting_with
from referee.talk.amounts import amount_said


def name_meant(event: Event, typed: str) -> str:
    """The start of a name will do, if it fits only one."""
    if folded(typed) in event.by_name or not (begun := starting_with(typed, event.names)):
        return event.names[event.person(typed)]
    return full_name(typed, begun[:5])


def names_listed(text: str) -> list[str]:
    return [checked_name(name.strip(' "')) for name in re.split("[,;，、]", text) if name.strip(' "')]


def say(text: str, entry: Entry) -> None:
    line = Line.of(text)
    rest = text[line.tokens[0].end : line.tokens[-1].end].strip() if line.tokens else ""
    entry.lines += [printable(line.note)] if line.note and line.keys[:1] not in (["undo"], ["redo"]) else []
    match line.keys:
        case []:
            entry.what += ["a note"] if line.note else []
        case ["undo" | "redo" | "quit" as word]:
            entry.last_word = word
        case ["help" | "?", *_]:
            entry.said.append(remarks.Help())
        case ["standings" | "standing" | "scores" | "prizes"]:
            entry.said.append(remarks.Standings())
        case ["settle"] | ["settle", "up"]:
            cash.settle(entry)
        case ["paid", "all"] | ["all", "paid"]:
            cash.pay_all(entry)
        case ["seats" | "tables"]:
            entry.event.round(entry.before.current)
            entry.said.append(remarks.Seats(entry.before.current))
        case ["seats" | "tables", *_, number] if number.isdecimal():
            entry.event.round(int(number))
            entry.said.append(remarks.Seats(int(number)))
        case ["draw"]:
            entry.draw(by_standing=False)
        case ["draw", "by", "standing" | "standings"]:
            entry.draw(by_standing=True)
        case ["draw", *_]:
            raise CannotBe("bad-statement", "Type draw, or draw by standing.")
        case ["add", _, *_] if not re.fullmatch('"[^"]*"', rest):
            for name in names_listed(rest):
                entry.do(es.Enrol("add", name))
        case ["stake", _, *_]:
            entry.do(st.Stake(*amount_said(rest)))
        case ["rules", *_] if entry.asker.on_phones:
            raise CannotBe("bad-rules", "The rules are changed at the laptop.")
        case _:
            do(read_statement(line, entry.event.by_name, lambda typed: name_meant(entry.event, typed)), entry)


def do(statement: es.Statement, entry: Entry) -> None:
    match statement:
        case st.Paid():
            cash.pay(entry, statement)
        case es.Vacate("leave"):
            cash.leave(entry, statement)
        case _:
            entry.do(statement)
