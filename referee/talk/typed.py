"""From a typed line to what the table does."""

from dataclasses import replace
from functools import cached_property
from typing import get_args

from referee.game.cards import UNDER
from referee.game.errors import CannotBe
from referee.game.words import listed, quoted
from referee.record import statement as st
from referee.record.tokens import Line
from referee.table import commands as c
from referee.table.asker import TakenBack
from referee.table.exchange import Exchange
from referee.table.names import starting_with
from referee.table.privacy import fit_to_show
from referee.table.replies import Notice
from referee.talk.fixes import fix_in
from referee.talk.inquiries import term_in
from referee.talk.readings import Heard, heard
from referee.talk.scene import Scene
from referee.talk.short_forms import only_cards
from referee.talk.steps.settling import settle_up

_BY_ITSELF: dict[str, c.Command] = {word: word for word in get_args(c.Action) if word != "play-on"} | {
    "sheet": c.Look("sheet"),
    "dispute": c.Argument(),
}
_HELP_TOPICS = ("table", "cards", "fix", "rules")


class Typed:
    """A line is split into words once, however many questions it then raises."""

    def __init__(self, text: str) -> None:
        self.text = text

    @cached_property
    def line(self) -> Line:
        return Line.of(self.text)

    def __call__(self, exchange: Exchange) -> None:
        in_view = exchange.draft.hand_in_view
        try:
            self._say(exchange)
        except CannotBe as error:
            raise fit_to_show(error, self.text, in_view) from None

    def _say(self, exchange: Exchange) -> None:
        commands, passed_over = _heard(self.line, exchange)
        note = self.line.note
        for command in commands:
            if command == "settle":
                settle_up(exchange)
            elif isinstance(command, c.Enter):
                exchange.do(replace(command, note=note))
                note = ""
            else:
                exchange.do(command)
        if passed_over and (exchange.entries or exchange.last_word):
            text = f"I passed over {listed(map(quoted, passed_over))}. Is that right all the same?"
            if not exchange.asker.confirm(text, False, [Notice("not-saved-yet"), *exchange.events]):
                raise TakenBack


def _heard(line: Line, exchange: Exchange) -> Heard:
    draft, asker = exchange.draft, exchange.asker
    if not line.tokens:
        return Heard((c.Enter(()),) if line.note else ())
    word, *rest = line.keys
    is_name = starting_with(line.tokens[0].text, draft.evening.seating.names)
    if word in ("help", "?"):
        term = None if " ".join(rest) in _HELP_TOPICS else term_in(" ".join(rest))
        return Heard((c.Explain(term) if term else c.Help(" ".join(rest)),))
    if word == "fix" or (word == "drop" and not _drops_something_else(line, exchange)):
        return fix_in(line.after(word == "fix"), draft, asker)
    if not rest and (word == "rules" or (word == "pot" and not is_name)):
        return Heard((c.Look("rules" if word == "rules" else "pot"),))
    if word in _BY_ITSELF and not rest:
        return Heard((_BY_ITSELF[word],))
    last, cards = draft.just_closed, only_cards(line.tokens)
    if last and last.takes(st.Plays) and cards and not is_name and cards[0] != UNDER:
        return Heard((c.Enter((st.Plays(None, cards),)),))  # play goes on, and the lay-down is withdrawn
    try:
        scene = Scene.at(draft, exchange.just_refused)._replace(goes_on=word == "and" and not is_name)
        return heard(line, scene, asker)
    except CannotBe as error:
        if word in _BY_ITSELF and not isinstance(error, TakenBack):
            raise CannotBe("bad-statement", f"Type {word} by itself.") from None
        raise


def _drops_something_else(line: Line, exchange: Exchange) -> bool:
    """Such as a player or a crack: `drop` itself is only for a hand with cards."""
    draft = exchange.draft
    return bool(line.keys[1:]) and not (draft.last_number and draft.hand(draft.last_number).trick_lines)
