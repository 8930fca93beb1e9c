"""From a typed line to what the table does."""

import re
from dataclasses import replace
from functools import cached_property
from typing import get_args

from referee.game.cards import UNDER
from referee.game.errors import CannotBe
from referee.record import statement as st
from referee.record.tokens import Line
from referee.table import commands as c
from referee.table.asker import Asker
from referee.table.book.draft import Draft
from referee.table.entry.places import is_for_the_last
from referee.table.exchange import Exchange
from referee.table.names import starting_with
from referee.table.privacy import fit_to_show
from referee.table.questions import Question
from referee.table.table import Table
from referee.talk.fixes import fix_in
from referee.talk.inquiries import term_in
from referee.talk.readings import Commands, Unread, heard
from referee.talk.scene import Scene
from referee.talk.short_forms import only_cards
from referee.talk.steps.rulings import dispute
from referee.talk.steps.settling import settle_up
from referee.talk.steps.unread import ask_what_was_meant

_BY_ITSELF: dict[str, c.Command] = {word: word for word in get_args(c.Action) if word != "play-on"} | {
    "sheet": c.Look("sheet"),
    "dispute": c.Argument(),
}
_NUMBER_SIGN = re.compile(
    r"\b(hand|fix|change|on|in)\s*#(?=[0-9]{1,3}\b)", re.IGNORECASE
)  # which begins no note
_HELP_TOPICS = ("table", "cards", "fix", "rules")


class Typed:
    """A line is split into words once, however many questions it then raises."""

    def __init__(self, text: str) -> None:
        self.text = text

    @cached_property
    def line(self) -> Line:
        return Line.of(
            _NUMBER_SIGN.sub(
                lambda sign: "hand " if sign[1].lower() == "hand" else f"{sign[1]} hand ", self.text
            )
        )

    def __call__(self, exchange: Exchange) -> None:
        in_view = exchange.draft.hand_in_view
        try:
            self._say(exchange)
        except CannotBe as error:
            raise fit_to_show(error, self.text, in_view) from None

    def _say(self, exchange: Exchange) -> None:
        try:
            commands = _heard(self.line, exchange.draft, exchange.asker, exchange.just_refused)
        except Unread as unread:
            commands = ask_what_was_meant(unread, exchange)
        note = self.line.note
        for command in commands:
            if command == "settle":
                settle_up(exchange)
            elif argument := _argument_in(command, exchange):
                dispute(exchange, argument)
            elif isinstance(command, c.Enter):
                exchange.do(replace(command, note=note))
                note = ""
            else:
                exchange.do(command)


def _argument_in(command: c.Command, exchange: Exchange) -> c.Argument | None:
    """A claim is one too, if cards have been played that nobody entered."""
    hand, asker = exchange.draft.hand_in_view, exchange.asker
    match command:
        case c.Argument():
            return command
        case c.Enter([*shown, st.Claim(name)]) if asker.present and not (hand.play.turns or hand.is_over):
            if not all(isinstance(said, st.Shows) for said in shown):
                return None
            last = exchange.draft.just_closed  # if it ended in a lay-down, another may take its place
            if last and last.takes(st.Claim) and is_for_the_last(asker, "this lay-down", last.number):
                return None
            cards = tuple(card for said in shown if isinstance(said, st.Shows) for card in said.cards)
            is_late = hand.play.picker is None or 0 < len(cards) < hand.rules.tricks
            if is_late or (not cards and asker.confirm("Has any card of this hand been played?", False)):
                return c.Argument("lay-down", cards, name)
    return None


def is_a_new_line(text: str, question: Question[object], table: Table) -> bool:
    """Whether what was typed at a question is no answer to it, but a whole line of its own.

    A correction in words never is, since it may be meant for the entry that is being asked about.
    """
    try:
        line = Line.of(text)
        is_own_word = len(line.keys) == 1 and line.keys[0] in (*_BY_ITSELF, "help", "fix")
        may_be_no_name = question.is_for_a_name and len(line.keys) > 1
        if question.is_answered_by(text, in_any_words=not (is_own_word or may_be_no_name)):
            return False
        commands = () if is_own_word else _heard(line, table.book.saved, Asker(None))
    except CannotBe:
        return False
    return is_own_word or (bool(commands) and (line.keys[0] == "fix" or all(map(_stands_alone, commands))))


def _stands_alone(command: c.Command) -> bool:
    if isinstance(command, c.Enter):
        whole = st.Scoring | st.Ruling | st.LayDown | st.BetweenHands | st.Terms
        return any(isinstance(said, whole) or said == st.Pass(everyone=True) for said in command.statements)
    return not isinstance(command, c.Fix | c.FixLine) and command != "undo"


def _heard(line: Line, draft: Draft, asker: Asker, just_refused: bool = False) -> Commands:
    if not line.tokens:
        numbered = re.match(r"#([0-9]{1,3})\b", line.note)
        if numbered and asker.confirm(
            f"Is that a correction of hand {numbered[1]}, and no note?", unasked=False
        ):
            return fix_in(Line.of(line.note[1:]), draft, asker)
        return (c.Enter(()),) if line.note else ()
    word, *rest = line.keys
    is_name = starting_with(line.tokens[0].text, draft.evening.seating.names)
    if word in ("help", "?"):
        term = None if " ".join(rest) in _HELP_TOPICS else term_in(" ".join(rest))
        return (c.Explain(term) if term else c.Help(" ".join(rest)),)
    if word == "fix":
        return fix_in(line.after(1), draft, asker)
    if word == "drop" and not _drops_something_else(line, draft):
        return fix_in(line, draft, asker)
    if not rest and (word == "rules" or (word == "pot" and not is_name)):
        return (c.Look("rules" if word == "rules" else "pot"),)
    if word in _BY_ITSELF and not rest:
        return (_BY_ITSELF[word],)
    last, cards = draft.just_closed, only_cards(line.tokens)
    if last and last.takes(st.Plays) and cards and not is_name and cards[0] != UNDER:
        return (c.Enter((st.Plays(None, cards),)),)  # play goes on, and the lay-down is withdrawn
    try:
        return heard(
            line, Scene.at(draft, just_refused)._replace(goes_on=word == "and" and not is_name), asker
        )
    except Unread as unread:
        if word in _BY_ITSELF:
            raise Unread(CannotBe("bad-statement", f"Type {word} by itself."), line, unread.scene) from None
        raise


def _drops_something_else(line: Line, draft: Draft) -> bool:
    """Such as a player or a crack: `drop` itself is only for a hand with cards."""
    return bool(line.keys[1:]) and not (draft.last_number and draft.hand(draft.last_number).trick_lines)
