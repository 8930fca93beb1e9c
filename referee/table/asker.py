"""The one way to ask. Work that meets a question with no answer stops, and is done again once there is one.

Nothing is saved until the last is answered, so that costs nothing and no screen ever waits inside the table.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import TypeVar

from referee.game.amounts import read_number
from referee.game.cards import Card, read_cards
from referee.game.errors import CannotBe
from referee.game.numbers import in_figures
from referee.game.words import folded
from referee.record.tokens import split
from referee.table.events import Event
from referee.table.questions import Answer, Choice, Pack, Question, Tap, people, yes_or_no

_Value = TypeVar("_Value")
_BY_NAME = re.compile(
    r"(?:and )?(?:the )?\b(ace|ten|king|queen|jack|nine|eight|seven|10|[987]) (?:of )?"
    r"(club|spade|heart|diamond)s?\b"
)
_CHANGED = "That has changed meanwhile, so answer again from here."
_RANKS = {"ten": "10", "nine": "9", "eight": "8", "seven": "7", "10": "10"}


class Unanswered(Exception):
    def __init__(self, question: Question[object], answers: Sequence[Answer]) -> None:
        self.question = question
        self.answers = tuple(answers)  # those before it


class TakenBack(CannotBe):
    def __init__(self, advice: str = "") -> None:
        super().__init__("taken-back", advice)


class Asker:
    def __init__(self, answers: Sequence[Answer] | None, on_phones: bool = False) -> None:
        """With None for `answers`, nobody is there to ask."""
        self.present, self.on_phones = answers is not None, on_phones
        self.heading = ""  # over the questions from here on
        self.likely: Sequence[str] = ()  # names to offer first
        self._answers = list(answers or ())
        self.asked: list[Question[object]] = []  # and answered

    def ask(self, question: Question[_Value]) -> _Value:
        if not self.present:
            raise TakenBack("That needs an answer, and there is no terminal to ask at.")
        question = replace(question, heading=self.heading) if self.heading else question
        question = question.with_first(self.likely) if self.likely else question
        if len(self.asked) == len(self._answers):
            raise Unanswered(question, self._answers)
        answer = self._answers[len(self.asked)]
        if question.pin and isinstance(answer, str):  # a phone carries it on from here
            answer = self._answers[len(self.asked)] = question.pinned(answer)
        self.asked.append(question)
        try:
            if isinstance(answer, Tap):
                return self._tapped(question, answer)
            if question.keys != "list":
                answer = " ".join(answer.split())  # one line, whatever was pasted
            if question.keys == "line" and self.on_phones and question.read:  # the choices have buttons
                return question.read(answer)
            return question.value_of(answer)
        except TakenBack:
            raise
        except CannotBe as error:
            raise self.again(error) from None

    def _tapped(self, question: Question[_Value], tap: Tap) -> _Value:
        for choice in question.choices:
            if choice.key == tap.key:
                return choice.value
        if question.pin and tap.key.startswith(f"{question.pin}="):
            return question.value_of(tap.key.partition("=")[2].strip())
        if question.read and question.pack and question.pack.offers(tap.key):
            return question.read(tap.key)
        raise CannotBe("no-choice", _CHANGED if question.is_pinned else "")

    def again(self, error: CannotBe) -> Unanswered:
        """The last answer would not do."""
        problem = error.plain if self.on_phones else str(error)
        return Unanswered(replace(self.asked[-1], problem=problem), self._answers[: len(self.asked) - 1])

    def take_step(self, question: Question[Callable[[], object]]) -> None:
        """A wrong answer along the way is asked for again, so that those before it are not lost."""
        step = self.ask(question)
        try:
            step()
        except CannotBe as error:
            if isinstance(error, TakenBack) or not self.asked[1:]:
                raise
            raise self.again(error) from None

    def forget(self) -> None:
        """The answers so far have been acted on for good, and are not to be given again."""
        self._answers, self.asked = self._answers[len(self.asked) :], []

    @property
    def last_answer(self) -> Answer:
        return self._answers[len(self.asked) - 1]

    @property
    def has_answers(self) -> bool:
        return bool(self._answers)

    def choose(self, text: str, choices: Sequence[Choice[_Value]], about: Sequence[Event] = ()) -> _Value:
        return self.ask(Question(text, choices, about=about))

    def confirm(self, text: str, unasked: bool, about: Sequence[Event] = ()) -> bool:
        return self.choose(text, yes_or_no(), about) if self.present else unasked

    def name(self, text: str, names: Iterable[str]) -> str:
        return self.choose(text, people(names))

    def number(self, text: str, what: str, least: int, most: int) -> int:
        def read(typed: str) -> int:
            return read_number(" ".join(in_figures(folded(typed).split())), what, least, most)

        return self.ask(Question(text, read=read, keys="number"))

    def cards(
        self,
        question: Question[tuple[Card, ...]],
        pack: Pack,
        most: int,
        check: Callable[[tuple[Card, ...]], object] = bool,
    ) -> tuple[Card, ...]:
        """Typed all at once, or tapped one by one. The question's own choices come before any card."""
        chosen: tuple[Card, ...] = ()

        def read(text: str) -> tuple[Card, ...]:
            cards = chosen + cards_said(text, most)
            if len(set(cards)) < len(cards):
                raise CannotBe("card-twice", "That card is there already.")
            return cards

        while True:
            now = replace(question, choices=[Choice(chosen, "Done")], default=None) if chosen else question
            cards = self.ask(
                replace(now, read=read, pack=pack._replace(chosen=chosen, run=pack.run or question.text))
            )
            if not isinstance(self.last_answer, Tap) or len(cards) in (len(chosen), most):
                break
            chosen = cards
        try:
            check(cards)
        except CannotBe as error:
            raise self.again(error) from None
        return cards

    def card(self, text: str, pack: Pack) -> Card:
        return self.cards(Question(text), pack, 1)[0]


def or_none(text: str, label: str) -> Question[tuple[Card, ...]]:
    """A question about cards that may be answered with none."""
    none: Choice[tuple[Card, ...]] = Choice((), label)
    return Question(text, [none], default=none)


def cards_said(text: str, most: int) -> tuple[Card, ...]:
    spelled = _BY_NAME.sub(lambda named: _RANKS.get(named[1], named[1][0]) + named[2][0], folded(text))
    cards = read_cards(token.text for token in split(spelled) if token.key not in ("and", "the"))
    if not 0 < len(cards) <= most:
        raise CannotBe("wrong-count", "Give one card, like AS." if most == 1 else f"Give up to {most} cards.")
    return cards
