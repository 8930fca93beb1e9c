"""Questions, as values. A screen only draws one and returns its answer."""

import re
import zlib
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Generic, Literal, NamedTuple, TypeAlias, TypeVar

from referee.game.cards import SPELLINGS, UNDER, Card, each
from referee.game.errors import CannotBe
from referee.game.rules import Rules
from referee.game.words import capital, folded, listed
from referee.table.events import Event
from referee.table.names import full_name, starting_with

_Value = TypeVar("_Value", covariant=True)
_Other = TypeVar("_Other")
# What a phone offers for typing. A line is anything that the prompt takes, and figures may be negative.
# Names narrow down the buttons, and a list may have many lines.
Keys: TypeAlias = Literal["", "line", "words", "names", "list", "number", "amount", "figures"]
_SMALL_WORDS = {"it", "was", "is", "the", "a", "one", "we", "do", "did", "that", "please"}
_YES_OR_NO = dict.fromkeys(("yep", "yeah", "yup", "ok", "sure"), "yes") | dict.fromkeys(("nope", "nah"), "no")


class Tap(NamedTuple):
    key: str  # a choice's, or a card's spelling


Answer: TypeAlias = Tap | str


@dataclass(frozen=True)
class Choice(Generic[_Value]):
    value: _Value
    label: str
    detail: str = ""
    word: str = ""  # what is typed for it, if not the label
    look: Literal["plain", "name", "minor", "card"] = "plain"
    row: str = ""  # a heading that it shares with its neighbours
    leads_to_typing: bool = False
    pin: str = ""  # of what it stands for, if that may change before it is answered

    def standing_for(self, value: _Other) -> "Choice[_Other]":
        return Choice(
            value, self.label, self.detail, self.word, self.look, self.row, self.leads_to_typing, self.pin
        )

    @property
    def typed(self) -> str:
        return self.word or (self.label if self.look == "name" else folded(self.label.removesuffix("…")))

    @property
    def key(self) -> str:
        """So that a player called Nobody is not the choice of that name."""
        return f"@{self.label}" if self.look == "name" else f"!{capital(self.word or self.label)}{self.pin}"


class Pack(NamedTuple):
    """The cards to tap. They are the same at every trick, so that they count none for the scorekeeper."""

    rules: Rules
    has_under: bool = False
    chosen: tuple[Card, ...] = ()
    run: str = ""  # the same for as long as the next card may be tapped before this one is answered

    def offers(self, key: str) -> bool:
        is_under = self.has_under and key == SPELLINGS[UNDER]
        return is_under or any(SPELLINGS[card] == key for card in each(self.rules.deck.cards))


@dataclass(frozen=True)
class Question(Generic[_Value]):
    text: str
    choices: Sequence[Choice[_Value]] = ()
    read: Callable[[str], _Value] | None = None  # a card, or a typed answer that is none of the choices
    keys: Keys = ""
    default: Choice[_Value] | None = None  # what an empty answer means
    pack: Pack | None = None
    about: Sequence[Event] = ()  # to show above it
    hint: str = ""  # for one who types
    filled_in: str = ""
    heading: str = ""  # unless it is about the hand in view
    problem: str = ""  # with the answer last given
    is_an_afterthought: bool = False  # to something that is as good as done, so a new line takes the default
    is_for_a_name: bool = False  # any words would do, so no choice is cut short, and a line is a line
    pin: str = ""  # of whom it is about, if another may come to stand in its place

    @property
    def is_pinned(self) -> bool:
        return bool(self.pin) or any(choice.pin for choice in self.choices)

    def pinned(self, text: str) -> Answer:
        """A typed answer, as a tap if the question or its choice has a pin."""
        if self.pin:
            return Tap(f"{self.pin}={text}")
        with suppress(CannotBe):
            for choice in self.choices:
                if choice.pin and choice.value is self.value_of(text):
                    return Tap(choice.key)
        return text

    def with_first(self, names: Sequence[str]) -> "Question[_Value]":
        def place(choice: Choice[_Value]) -> int:
            return (
                names.index(choice.label) if choice.look == "name" and choice.label in names else len(names)
            )

        return replace(self, choices=sorted(self.choices, key=place))

    def is_answered_by(self, text: str, in_any_words: bool) -> bool:
        """Unless `in_any_words`, only by one of the choices."""
        try:
            (self if in_any_words else replace(self, read=None)).value_of(text)
        except CannotBe:
            return False
        return True

    def _chief_word(self, text: str) -> str:
        """Of "it was hank" or "hank deals", where all else is small or in the question; or all of it."""
        known = _SMALL_WORDS | set(re.findall(r"\w+", folded(self.text)))
        words, typed = re.findall(r"[\w'-]+", folded(text)), {folded(choice.typed) for choice in self.choices}
        chief = [word for word in words if word in typed or word not in known]
        is_a_choice = len(chief) == 1 and _YES_OR_NO.get(chief[0], chief[0]) in typed
        return chief[0] if is_a_choice and self.keys != "line" and folded(text) not in typed else folded(text)

    def value_of(self, text: str) -> _Value:
        """A choice by its first letters, with names first; or else what `read` makes of it."""
        key = self._chief_word(text)
        if any(choice.label in ("Yes", "No") and choice.look != "name" for choice in self.choices):
            key = _YES_OR_NO.get(key, key)
        agrees = _YES_OR_NO.get(key, key) == "yes" and [choice.look for choice in self.choices] == ["name"]
        if self.default and (agrees or not key):
            return self.default.value
        names = {choice.label: choice for choice in self.choices if choice.look == "name"}
        words = [*names.values(), *self.choices]
        spellings = {key, key.replace(" ", "-"), f"the {key}"}
        if exact := [choice for choice in words if spellings & {folded(choice.typed), folded(choice.label)}]:
            return exact[0].value
        if key[:1].isalpha() and starting_with(key, list(names)):
            return names[full_name(key, list(names))].value
        begun = [choice for choice in self.choices if folded(choice.typed).startswith(key)]
        if key[:1].isalpha() and len(begun) == 1 and not self.is_for_a_name:
            return begun[0].value
        if self.read and key:
            return self.read(text.strip())
        if self.choices:
            raise CannotBe("no-choice", f"Answer {listed((c.typed for c in self.choices), 'or')}.")
        raise CannotBe("no-choice", "That needs an answer.")


def pin_of(facts: object) -> str:
    return f"-{zlib.crc32(repr(facts).encode(errors='replace')):x}"


def people(names: Iterable[str]) -> list[Choice[str]]:
    return [Choice(name, name, look="name") for name in names]


def numbered(values: Iterable[_Other], in_words: Callable[[_Other], str]) -> list[Choice[_Other]]:
    """For choices that have no word of their own to be typed by."""
    return [Choice(value, capital(in_words(value)), word=str(n)) for n, value in enumerate(values, 1)]


def yes_or_no(yes: str = "", no: str = "") -> list[Choice[bool]]:
    """With what each will mean."""
    return [Choice(True, "Yes", yes), Choice(False, "No", no)]
