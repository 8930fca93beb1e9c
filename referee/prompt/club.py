"""Asking about a club's files, and offering to keep the answers."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from referee.club.doubts import Doubt, Setting, UnclearSheet
from referee.club.kept_answers import keep
from referee.club.options import Options
from referee.club.season import Season
from referee.game.errors import FileError
from referee.table.asker import TakenBack
from referee.table.questions import Choice, Question, yes_or_no

_Value = TypeVar("_Value")


def read_with_questions(read: Callable[[Options], Season], options: Options) -> Season:
    """An answer may settle other doubts or raise new ones, so the files are read again after each."""
    answers: list[Setting] = []
    asked: set[str] = set()
    try:
        while True:
            season, doubts = _attempt(read, options._replace(given=[*options.given, *answers]))
            answer = _first_answer(
                [doubt for doubt in doubts if doubt.question and doubt.question not in asked], asked
            )
            if not answer:
                break
            answers.append(answer)
    finally:
        if answers and options.file:
            _offer_to_keep(options.file, answers)
    if isinstance(season, UnclearSheet):
        raise season
    return season


def _attempt(
    read: Callable[[Options], Season], options: Options
) -> tuple[Season | UnclearSheet, list[Doubt]]:
    try:
        season = read(options)
    except UnclearSheet as error:
        return error, [error.doubt]
    return season, [*season.open_questions, *season.doubts]


def _first_answer(doubts: Sequence[Doubt], asked: set[str]) -> Setting | None:
    """None if each is put off, or Ctrl-C leaves them all."""
    later: Choice[Setting | None] = Choice(None, "Not now", word="later")
    with suppress(TakenBack):
        for doubt in doubts:
            asked.add(doubt.question)
            ways = [Choice(way.setting, way.word, way.meaning) for way in doubt.ways]
            if setting := _ask(Question(doubt.question, [*ways, later], doubt.read, default=later)):
                return doubt.answered(setting)
    return None


def _offer_to_keep(file: Path, answers: Sequence[Setting]) -> None:
    from referee.prompt.terminal import say

    yes, no = yes_or_no()
    text = f"Keep what you have answered in {file}, so as not to be asked that again?"
    try:
        if _ask(Question(text, [yes, no], default=yes)):
            keep(file, answers)
            say(f"Kept in {file}.\n")
    except TakenBack:
        return
    except FileError as error:
        say(f"{error}\n")


def _ask(question: Question[_Value]) -> _Value:
    from referee.prompt.terminal import Questions  # slow to import, and most seasons have no doubt

    return Questions().through(lambda asker: asker.ask(question))
