"""One question at a time. A page carries the taps so far, and each new one replays them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Literal, NamedTuple, TypeVar

from referee.game.cards import SPELLINGS, UNDER, Card, each
from referee.game.errors import CannotBe
from referee.game.rules import Rules
from referee.game.words import printable

BACK, HOME = "back", "home"
_Value = TypeVar("_Value")


class Button(NamedTuple):
    label: str
    detail: str = ""
    is_minor: bool = False
    is_name: bool = False

    @property
    def key(self) -> str:
        """So that a player called Nobody is not the button of that name."""
        return ("@" if self.is_name else "!") + self.label


class Screen(NamedTuple):
    question: str
    buttons: Sequence[Button] = ()
    pack: Rules | None = None
    has_under: bool = False
    chosen: Sequence[Card] = ()
    box: Literal["", "line", "words", "number"] = ""
    filled_in: str = ""
    problem: str = ""


class Unfinished(Exception):
    def __init__(self, screen: Screen) -> None:
        self.screen = screen


def minor(*labels: str) -> list[Button]:
    return [Button(label, is_minor=True) for label in labels]


def people(names: Iterable[str]) -> list[Button]:
    return [Button(name, is_name=True) for name in names]


class Taps:
    def __init__(self, given: Sequence[str]) -> None:
        """A tap is a button's key, a card, or `=` and what was typed."""
        self._left = [] if HOME in given else list(given[:-2] if BACK in given else given)
        self.used: list[str] = []

    def next(self, screen: Screen) -> Button | Card | str:
        """What was tapped or typed on that screen. Only what it offers counts."""
        tap = self._left.pop(0) if self._left else ""
        cards = [*each(screen.pack.deck.cards), *[UNDER] * screen.has_under] if screen.pack else []
        offered: dict[str, Button | Card | str] = {button.key: button for button in screen.buttons}
        offered |= {SPELLINGS[card]: card for card in cards}
        if screen.box and tap[:1] == "=" and tap[1:].strip():
            offered[tap] = printable(" ".join(tap[1:].split()))  # one line, whatever was pasted
        if tap not in offered:
            raise Unfinished(screen)
        self.used.append(tap)
        return offered[tap]

    def again(self, screen: Screen, problem: str) -> Unfinished:
        """The last tap would not do."""
        tap = self.used.pop()
        return Unfinished(screen._replace(problem=problem, filled_in=tap[1:] * (tap[0] == "=")))

    def button(self, question: str, buttons: Sequence[Button]) -> Button:
        tapped = self.next(Screen(question, buttons))
        assert isinstance(tapped, Button)
        return tapped

    def choose(self, question: str, choices: Mapping[Button, _Value]) -> _Value:
        return choices[self.button(question, list(choices))]

    def name(self, question: str, names: Iterable[str]) -> str:
        return self.button(question, people(names)).label

    def typed(self, screen: Screen, read: Callable[[str], _Value]) -> _Value:
        """A button on the screen stands for typing its label."""
        tapped = self.next(screen)
        try:
            return read(tapped.label if isinstance(tapped, Button) else str(tapped))
        except CannotBe as error:
            raise self.again(screen, str(error)) from None

    def cards(self, screen: Screen, most: int) -> Button | tuple[Card, ...]:
        """Up to `most`; or one of the screen's buttons, before any card."""
        chosen: tuple[Card, ...] = ()
        while len(chosen) < most:
            now = screen._replace(chosen=chosen, buttons=[Button("Done")], problem="") if chosen else screen
            tapped = self.next(now)
            if isinstance(tapped, Button):
                return chosen or tapped
            if tapped in chosen:
                raise self.again(now, "That card is there already.")
            chosen += (int(tapped),)
        return chosen
