"""A line that is typed at the desk."""

import re
from functools import partial

from referee.event import statements as es
from referee.event.reader import FIRST_WORDS, read_statement
from referee.game import limits
from referee.game.amounts import read_number
from referee.game.errors import CannotBe
from referee.game.words import printable, unaccented
from referee.organiser import cash, remarks
from referee.organiser.card_lines import card_meant, with_its_round
from referee.organiser.doing import add, do
from referee.organiser.entry import Entry
from referee.organiser.home import first_choices
from referee.organiser.names import name_meant
from referee.organiser.offers import offer_what_fits
from referee.organiser.rounds import draw_round
from referee.organiser.sign_up.checking import checked_names
from referee.organiser.sign_up.sources import sign_up_given
from referee.record import statement as st
from referee.record.tokens import Line
from referee.table.questions import Question
from referee.talk.amounts import amount_said


def by_steps(entry: Entry) -> None:
    """For an empty line. A whole line can still be typed at the first question."""
    choices = list(first_choices(entry))
    entry.asker.take_step(Question("What next?", choices, lambda text: partial(say, text, entry), "line"))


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
        case ["standings" | "standing" | "scores", most]:
            places = limits.PLAYERS if most == "all" else read_number(most, "the number of places", 1)
            entry.said.append(remarks.Standings(places))
        case ["settle"] | ["settle", "up"]:
            cash.settle(entry)
        case ["paid", "all"] | ["all", "paid"]:
            cash.pay_all(entry)
        case ["seats" | "tables"]:
            _show_seats(entry, entry.before.current)
        case ["seats" | "tables", *_, number] if number.isdecimal():
            _show_seats(entry, int(number))
        case ["draw"]:
            draw_round(entry, by_standing=False)
        case ["draw", "by", "standing" | "standings"]:
            draw_round(entry, by_standing=True)
        case ["draw", *_]:
            raise CannotBe("bad-statement", "Type draw, or draw by standing.")
        case ["add", _, *_] if not re.fullmatch('"[^"]*"', rest):
            sign_up = sign_up_given(rest.replace("\t", " "), may_be_a_file=not entry.asker.on_phones)
            add(entry, checked_names(entry.asker, sign_up))
        case ["stake", _, *_]:
            do(entry, st.Stake(*amount_said(rest)))
        case ["rules", *_] if entry.asker.on_phones:
            raise CannotBe("bad-rules", "To change the rules here, tap Correct.")
        case _:
            _as_a_statement(line, entry)


def _show_seats(entry: Entry, number: int) -> None:
    entry.event.round(number)
    entry.said.append(remarks.Seats(number))


def _as_a_statement(line: Line, entry: Entry) -> None:
    event = entry.event
    known, full = {*event.by_name, *map(unaccented, event.names)}, partial(name_meant, entry)
    try:
        statement = read_statement(with_its_round(event, line), known, full)
    except CannotBe as error:
        if error.code != "unknown-word":
            raise
        offer_what_fits(entry, line, error)
        return
    if isinstance(statement, es.Card):
        statement = card_meant(entry, statement, line)
    do(entry, statement)


def is_a_new_line(text: str, question: Question[object]) -> bool:
    """Whether what was typed at a question is no answer to it, but a line of the desk's.

    An undo is none, since it may be meant for the last answer and would take back the last entry.
    """
    words = text.casefold().split()
    if not words or words[0] not in FIRST_WORDS or words == ["undo"] or "\n" in text:
        return False
    # Someone may be called Guest 1, but nobody is called card 1 3, or guest Zed.
    may_be_a_name = words[0] == "guest" and not "".join(words[1:])[:1].isalpha()
    return not question.is_answered_by(text, in_any_words=may_be_a_name or not question.is_for_a_name)
