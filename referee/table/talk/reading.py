"""From a typed line to a command."""

from functools import cached_property
from typing import get_args

from referee.game.cards import UNDER
from referee.game.errors import CannotBe
from referee.record import statement as st
from referee.record.tokens import Line
from referee.table import commands as c
from referee.table.draft import Draft
from referee.table.questions import Asker
from referee.table.talk.fixes import fix_in
from referee.table.talk.names import starting_with, with_full_names
from referee.table.talk.short_forms import only_cards, statements_in

_BY_ITSELF: dict[str, c.Command] = {word: word for word in get_args(c.Action)} | {"sheet": c.Look("sheet")}


class Typed:
    """A line is split into words once, however many questions it then raises."""

    def __init__(self, text: str) -> None:
        self.text = text

    @cached_property
    def line(self) -> Line:
        return Line.of(self.text)


def command_in(typed: Typed, draft: Draft, asker: Asker) -> c.Command | None:
    line = typed.line
    if not line.tokens:
        return c.Enter((), line.note) if line.note else None
    word, *rest = line.keys
    if word in ("help", "?"):
        return c.Help(" ".join(rest))
    if word in ("fix", "drop"):
        return fix_in(line.after(word == "fix"), draft, asker)
    if word == "rules" and not rest:
        return c.Look("rules")
    if word in _BY_ITSELF:
        if rest:
            raise CannotBe("bad-statement", f"Type {word} by itself.")
        return _BY_ITSELF[word]
    seating = draft.evening.seating
    return c.Enter(tuple(with_full_names(s, seating, seating) for s in _statements(line, draft)), line.note)


def _statements(line: Line, draft: Draft) -> list[st.Statement]:
    last, cards = draft.just_closed, only_cards(line.tokens)
    is_name = starting_with(line.tokens[0].text, draft.evening.seating.names)
    if last and last.takes(st.Plays) and cards and not is_name and cards[0] != UNDER:
        return [st.Plays(None, cards)]  # play goes on, and the lay-down is withdrawn
    return statements_in(line, draft.hand_in_view)
