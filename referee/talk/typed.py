"""From a typed line to a command."""

from functools import cached_property
from typing import get_args

from referee.game.cards import UNDER
from referee.game.errors import CannotBe
from referee.record import statement as st
from referee.record.tokens import Line
from referee.table import commands as c
from referee.table.book.draft import Draft
from referee.table.names import starting_with
from referee.table.questions import Asker
from referee.talk.fixes import fix_in
from referee.talk.readings import Hearing, Request
from referee.talk.short_forms import only_cards

_BY_ITSELF: dict[str, c.Command] = {word: word for word in get_args(c.Action)} | {
    "sheet": c.Look("sheet"),
    "dispute": c.Argument(),
}
_REQUESTS = _BY_ITSELF | {sight: c.Look(sight) for sight in get_args(c.Sight)}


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
    if word in _BY_ITSELF and not rest:
        return _BY_ITSELF[word]
    if line.keys == ["pot"] and not starting_with(word, draft.evening.seating.names):
        return c.Look("pot")
    last, cards = draft.just_closed, only_cards(line.tokens)
    is_name = starting_with(line.tokens[0].text, draft.evening.seating.names)
    if last and last.takes(st.Plays) and cards and not is_name and cards[0] != UNDER:
        return c.Enter((st.Plays(None, cards),), line.note)  # play goes on, and the lay-down is withdrawn
    try:
        heard = Hearing(line, draft.hand_in_view, draft.evening.seating, asker).heard()
    except CannotBe:
        if word in _BY_ITSELF:
            raise CannotBe("bad-statement", f"Type {word} by itself.") from None
        raise
    if not isinstance(heard, Request):
        return c.Enter(tuple(heard), line.note)
    if heard.label in ("which-takes", "may-call"):
        return c.Argument("trick" if heard.label == "which-takes" else "call", heard.cards)
    return _REQUESTS[heard.label]
