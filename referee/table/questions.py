"""Questions, as values. Work that meets one with no answer stops, and is done again once there is one.

Nothing is saved until the last is answered, so that costs nothing and no screen ever waits inside the table.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Literal, NamedTuple, TypeAlias, TypeVar

from referee.game.cards import Card, read_cards
from referee.game.errors import CannotBe
from referee.game.words import folded, listed
from referee.record.tokens import split

Topic: TypeAlias = Literal[
    "players", "first-dealer", "stake", "handed", "four-handed", "preset", "partner", "all_pass",
    "schneider_picker", "double_on_bump", "cracking", "go-on", "same-players", "same-terms",
    "leave-open", "which-hand", "face-or-played", "cards-down", "coming-back", "seat", "scope", "scope-ahead",
    "allow-crack", "allow-blitz", "doubt-card", "doubt-line", "unscored",
    "correction", "line", "trick", "swapped", "new-leader", "drop-cards",
    "led", "played", "turned-up", "called", "called-if-any", "suit-led", "last-trick", "was-picker",
    "had-others", "declarer", "amount", "redeal", "partner-was", "won-or-lost", "outcome", "which-reading",
    "beatable", "shows", "a-queen", "other-queen", "who-picked", "declared", "offender", "ruling",
    "whole-trick", "picked", "call-made", "buried",
    "second", "paid-all", "network", "took-a-trick", "undo-anyway", "keep-dealer", "put-back",
    "partner-only",
    "gone", "split-first",
]  # fmt: skip
_BY_NAME = re.compile(
    r"(?:and )?(?:the )?\b(ace|ten|king|queen|jack|nine|eight|seven|10|[987]) (?:of )?"
    r"(club|spade|heart|diamond)s?\b"
)
_Read = TypeVar("_Read")


class Question(NamedTuple):
    topic: Topic
    facts: Mapping[str, object] = {}  # what its wording needs
    choices: tuple[str, ...] = ()  # with none, the answer is free
    default: str | None = None  # what an empty answer means, if there may be one
    filled_in: str = ""
    cards: int = 0  # the answer is at most so many cards
    problem: str = ""  # with the answer last given


class Unanswered(Exception):
    def __init__(self, question: Question, answers: Sequence[str]) -> None:
        self.question = question
        self.answers = tuple(answers)  # those before it


class TakenBack(CannotBe):
    def __init__(self, advice: str = "") -> None:
        super().__init__("taken-back", advice)


class Asker:
    def __init__(self, answers: Sequence[str] | None) -> None:
        """With None for `answers`, nobody is there to ask."""
        self.present = answers is not None
        self._answers = list(answers or ())
        self._used = 0

    def ask(self, question: Question, read: Callable[[str], _Read]) -> _Read:
        if not self.present:
            raise TakenBack("That needs an answer, and there is no terminal to ask at.")
        before = self._answers[: self._used]
        if self._used == len(self._answers):
            raise Unanswered(question, before)
        answer, self._used = self._answers[self._used], self._used + 1
        try:
            return read(answer.strip() or question.default or "")
        except TakenBack:
            raise
        except CannotBe as error:
            raise Unanswered(question._replace(problem=str(error)), before) from None

    def forget(self) -> None:
        """The answers so far have been acted on for good, and are not to be given again."""
        self._answers, self._used = self._answers[self._used :], 0

    @property
    def has_answers(self) -> bool:
        return bool(self._answers)

    def choose(
        self, topic: Topic, choices: Sequence[str], default: str | None = None, **facts: object
    ) -> str:
        return self.ask(Question(topic, facts, tuple(choices), default), lambda text: chosen(text, choices))

    def confirm(self, topic: Topic, unasked: bool, default: str | None = None, **facts: object) -> bool:
        return self.choose(topic, ("yes", "no"), default, **facts) == "yes" if self.present else unasked

    def cards(
        self,
        topic: Topic,
        most: int,
        optional: bool = False,
        check: Callable[[tuple[Card, ...]], object] = bool,
        **facts: object,
    ) -> tuple[Card, ...]:
        def read(text: str) -> tuple[Card, ...]:
            cards = cards_said(text, most, optional)
            check(cards)
            return cards

        return self.ask(Question(topic, facts, default="" if optional else None, cards=most), read)


def chosen(text: str, choices: Sequence[str]) -> str:
    """One of `choices`, by its first letters."""
    key = folded(text)
    matches = [c for c in choices if folded(c) == key] or [c for c in choices if folded(c).startswith(key)]
    if not key or len(matches) != 1:
        raise CannotBe("no-choice", f"Answer {listed(choices, 'or')}.")
    return matches[0]


def cards_said(text: str, most: int, optional: bool) -> tuple[Card, ...]:
    cards = read_cards(token.text for token in split(_BY_NAME.sub(_spelled, folded(text))))
    if len(cards) > most or not (cards or optional):
        raise CannotBe("wrong-count", "Give one card, like AS." if most == 1 else f"Give up to {most} cards.")
    return cards


def _spelled(named: re.Match[str]) -> str:
    return (
        {"ten": "10", "nine": "9", "eight": "8", "seven": "7", "10": "10"}.get(named[1]) or named[1][0]
    ) + named[2][0]
