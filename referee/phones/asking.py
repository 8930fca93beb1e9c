"""The table's own questions, as screens."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from referee.game.cards import spelled
from referee.game.rules import STANDARD, Rules
from referee.game.words import capital
from referee.phones.taps import Button, Screen, Taps, Unfinished
from referee.table.commands import Command
from referee.table.questions import Asker, Question, Unanswered
from referee.table.replies import Ask, Reply, Shown
from referee.table.table import Table
from referee.talk.typed import Typed
from referee.views.live.question_text import asked, left_empty, meanings

_Result = TypeVar("_Result")


def answered(taps: Taps, table: Table, command: Command | Typed) -> list[Reply]:
    replies, reply = list[Reply](), table.submit(command)
    while isinstance(reply, Ask):
        replies.append(Shown(reply.events))
        answer = _answer(taps, reply.question, table.face_up().play.rules)
        reply = table.submit(command, (*reply.answers, answer))
    return [*replies, reply]


def through(taps: Taps, work: Callable[[Asker], _Result]) -> _Result:
    answers: Sequence[str] = ()
    while True:
        try:
            return work(Asker(answers))
        except Unanswered as open_question:
            answers = (*open_question.answers, _answer(taps, open_question.question, STANDARD))


def _answer(taps: Taps, question: Question, rules: Rules) -> str:
    details = meanings(question)
    choices = [choice for choice in question.choices if choice != "cancel"]  # each screen has its own
    answers = {Button(capital(c), capital(details.get(c, ""))): c for c in choices}
    if question.default is not None and not {question.default, left_empty(question)} & {*question.choices}:
        answers[Button(capital(left_empty(question)), is_minor=bool(question.choices))] = ""
    screen = Screen(asked(question), list(answers), problem=question.problem)
    try:
        if question.cards:
            tapped = taps.cards(screen._replace(pack=rules, has_under=rules.under), question.cards)
            return answers[tapped] if isinstance(tapped, Button) else spelled(tapped)
        box = screen._replace(box="words", filled_in=question.filled_in)
        typed = taps.next(screen if question.choices else box)
        return answers[typed] if isinstance(typed, Button) else str(typed)
    except Unfinished as unfinished:
        last = taps.used[-1] if taps.used else ""
        if (
            question.problem
            and last[:1] == "="
            and question.topic in ("players", "stake", "amount", "outcome")
        ):
            unfinished.screen = unfinished.screen._replace(filled_in=last[1:])
        raise
