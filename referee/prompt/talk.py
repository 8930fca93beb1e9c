"""How the table is spoken to, whether through a terminal or a pipe."""

from collections.abc import Sequence
from typing import Protocol

from referee.game.errors import CannotBe
from referee.game.words import folded, listed


class Talk(Protocol):
    asks: bool  # whether anyone is there to answer

    def say(self, text: str) -> None:
        """Text that stays on the screen."""

    def flash(self, text: str) -> None:
        """Text that goes with the next entry, as it names cards that will be turned over."""

    def refuse(self, text: str) -> None: ...

    def ask(self, question: str, filled_in: str = "") -> str:
        """The answer as typed. Neither stays on the screen. Raises `TakenBack` on Ctrl-C."""


class TakenBack(CannotBe):
    def __init__(self, advice: str = "") -> None:
        super().__init__("taken-back", advice)


def choose(talk: Talk, question: str, choices: Sequence[str], default: str | None = None) -> str:
    """One of `choices`, by its first letters. Enter gives the default, if there is one."""
    hint = ""
    while True:
        shown = " / ".join(choices) + (f"; Enter for {default}" if default else "")
        answer = folded(talk.ask(f"{hint}{question} ({shown})"))
        matches = [c for c in choices if folded(c) == answer] or [
            c for c in choices if folded(c).startswith(answer)
        ]
        if not answer and default:
            return default
        if answer and len(matches) == 1:
            return matches[0]
        hint = f"Type {listed(choices, 'or')}, or press Ctrl-C to go back.\n"


def confirm(talk: Talk, question: str, unasked: bool, default: str | None = None) -> bool:
    return choose(talk, question, ("yes", "no"), default) == "yes" if talk.asks else unasked
