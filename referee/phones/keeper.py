"""A page that asks one question at a time. It carries the answers so far, and each new one replays them."""

import threading
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from referee.game import limits
from referee.game.errors import CannotBe, FileError, RefereeError
from referee.game.words import printable
from referee.phones import rendering
from referee.table.questions import Answer, Question, Tap

BACK, HOME, STAY = "back", "home", "stay"
_TYPED, _PRIVATE = "=", "=(private)"
_STALE = "The table moved on before that tap, so it was not entered. Check it, and go on from here."
_UNSURE = (
    "The referee was started again, and the table has moved on. Check whether that tap is in, and go on."
)


class Asked(NamedTuple):
    question: Question[object]
    answers: Sequence[Answer]  # those that it has taken
    about: Sequence[str] = ()


class Done(NamedTuple):
    said: Sequence[str]
    refusal: str = ""


class Keeper(ABC):
    """An entry names the state that it was made on, and counts once."""

    title = "Keeping score"
    most_bytes = limits.REQUEST_BYTES

    def __init__(self) -> None:
        self.lock = threading.RLock()  # taps are answered in threads, so that a save holds up no other page
        self.state = ""
        self._news: Sequence[str] = ()  # of what was done to the file from outside
        self.trouble = ""
        self._states: deque[str] = deque(maxlen=1_000)  # that pages have been given since the start
        self._private: dict[int, str] = {}  # lines that wait on a question, which no page may carry

    @abstractmethod
    def look_again(self) -> None:
        """Take in what was done elsewhere."""

    @abstractmethod
    def _submit(self, answers: Sequence[Answer], receipt: str = "") -> Asked | Done: ...

    @abstractmethod
    def _has_taken(self, receipt: str) -> bool: ...

    @abstractmethod
    def _top(self, asked: Asked, said: Sequence[str]) -> str:
        """What stands above the question."""

    def _is_private(self, text: str) -> bool:
        return False

    def _as_typed(self, text: str) -> str:
        return printable(" ".join(text.split()))  # one line, whatever was pasted

    def to_print(self) -> str | None:
        return None

    def page(self, said: Sequence[str] = (), problem: str = "", typed: str = "") -> str:
        with self.lock:
            try:
                asked = self._submit(())
            except RefereeError as error:
                asked, problem = Asked(Question("The file needs mending on the laptop."), ()), str(error)
            if isinstance(asked, Done):
                problem, asked = asked.refusal, Asked(Question("The file has been read again."), ())
            asked = asked._replace(question=replace(asked.question, filled_in=typed))
            return self._drawn(asked, said or self._news, problem or self.trouble)

    def tapped(self, state: str, taps: list[str], once: str) -> str:
        """A tap is a choice's key, a card, or `=` and what was typed. `once` is the same when sent again."""
        with self.lock:
            self.look_again()
            receipt = once and rendering.digest((once, state, taps))
            if receipt and self._has_taken(receipt):
                return self.page(["That is saved."])
            if state.partition("_")[0] != self.state.partition("_")[0]:  # what follows is only news
                stale = "" if taps[-1] in (STAY, BACK, HOME) else _STALE if state in self._states else _UNSURE
                return self.page(problem=stale, typed=self._to_edit(taps[0]))
            kept = {HOME: 0, BACK: -2, STAY: -1}.get(taps[-1], len(taps))
            return self._answered(
                [self._answer(place, tap) for place, tap in enumerate(taps[:kept])], receipt
            )

    def _answered(self, answers: list[Answer], receipt: str) -> str:
        typed = self._to_edit(_TYPED + answers[-1]) if answers and isinstance(answers[-1], str) else ""
        try:
            reply = self._submit(answers, receipt) if answers else Done(())
        except FileError as error:  # the same question again, to try once more
            problem = f"NOT SAVED. {error}"
            if not answers[1:] or isinstance(reply := self._submit(answers[:-1]), Done):
                return self.page(problem=problem, typed=typed)
            reply = reply._replace(question=replace(reply.question, problem=problem))
        except CannotBe as error:
            return self.page(problem=error.plain)
        if isinstance(reply, Done):
            self._news = ()
            return self.page(reply.said, reply.refusal, typed if reply.refusal and not answers[1:] else "")
        if reply.question.problem:
            reply = reply._replace(question=replace(reply.question, filled_in=typed))
        return self._drawn(reply, (), reply.question.problem)

    def _answer(self, place: int, tap: str) -> Answer:
        if tap == _PRIVATE:
            return self._private.get(place, "")
        return self._as_typed(tap[1:]) if tap.startswith(_TYPED) else Tap(tap)

    def _to_edit(self, tap: str) -> str:
        return tap[1:] if tap.startswith(_TYPED) and tap != _PRIVATE and not self._is_private(tap[1:]) else ""

    def _drawn(self, asked: Asked, said: Sequence[str], problem: str) -> str:
        taps = []
        for place, answer in enumerate(asked.answers):
            if isinstance(answer, str) and self._is_private(answer):
                self._private[place] = answer
                taps.append(_PRIVATE)
            else:
                taps.append(answer.key if isinstance(answer, Tap) else _TYPED + answer)
        if self.state not in self._states:
            self._states.append(self.state)
        main = rendering.keeper(self._top(asked, said), asked.question, asked.about, taps, problem)
        return rendering.page(self.title, self.state, main)
