"""The organiser's desk, on a terminal or from a pipe."""

import shutil
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date
from functools import partial

from referee.files import emit
from referee.game.errors import CannotBe, FileError, RefereeError
from referee.game.words import counted, present, quoted, unaccented
from referee.organiser import lines
from referee.organiser.desk import EventDesk
from referee.organiser.entry import Entry
from referee.organiser.opening import EventOpening, last_beside, open_event
from referee.organiser.remarks import Said
from referee.prompt.piped import piped_lines
from referee.table.asker import Asker, TakenBack
from referee.table.events import DROPPED
from referee.views.event.advice import what_next
from referee.views.event.echo import echo
from referee.views.event.text import still_out
from referee.views.event.warnings import warnings
from referee.views.layout import SCREEN
from referee.views.live.echo import not_entered

_PROMPT_LINES = 7  # at most, under what was last said


class _Warnings:
    """Each is put before the organiser once. After that it is in the standings."""

    def __init__(self, desk: EventDesk) -> None:
        self._desk, self._told = desk, set[str]()

    @property
    def new(self) -> list[str]:
        return [line for line in warnings(self._desk.room) if line not in self._told]

    def after(self, said: list[str]) -> list[str]:
        new = self.new
        self._told.update(new)
        return [*said, *(line for line in new if not any(line in text for text in said))]


def event_from_pipe(desk: EventDesk, given: EventOpening) -> bool:
    """Whether any line was refused."""
    new_warnings = _Warnings(desk)

    def enter(speaker: Callable[[Entry], None]) -> None:
        if said := new_warnings.after(echo(desk.submit(speaker, Asker(None)), desk.room, SCREEN)):
            emit("\n".join([*said, *present(desk.room.results and still_out(desk.room))]), sys.stdout)

    enter(partial(open_event, given, date.today()))
    is_refused = False
    for number, text in piped_lines():
        try:
            enter(partial(lines.say, text))
        except CannotBe as error:
            is_refused = True
            emit(f"line {number}: {not_entered(str(error))}", sys.stderr)
        if desk.has_quit:
            break
    return is_refused


def event_at_terminal(desk: EventDesk, given: EventOpening) -> None:
    from referee.prompt import terminal  # slow to import
    from referee.prompt.keys import TypingLine

    questions, new_warnings, note, left = terminal.Questions(), _Warnings(desk), "", ""

    def show(said: Sequence[Said]) -> None:
        height = shutil.get_terminal_size().lines - _PROMPT_LINES
        terminal.say("\n".join(new_warnings.after(echo(said, desk.room, terminal.screen_room(), height))))

    def enter_first(waiting: list[str]) -> None:
        """A new line that breaks into its questions takes its place."""
        speaker = partial(lines.say, waiting[0]) if "".join(waiting).strip() else lines.by_steps
        try:
            show(questions.through(partial(desk.submit, speaker), lines.is_a_new_line))
        except terminal.NewLine as new:
            begun = quoted(waiting[0]) if waiting[0].strip() else DROPPED.about
            terminal.say(f"{begun} was not entered, since this had no answer: {new.question.text}")
            waiting[0] = new.text
            enter_first(waiting)

    def above() -> str:
        room = desk.room
        faults = room.faults and f"{counted(len(room.faults), 'finding')}: standings shows what is wrong."
        advice = f"{what_next(room)}\nPress Enter to be asked, or type help."
        return (
            terminal.fitted(
                "\n".join(["", *new_warnings.new, *present(still_out(room), faults, advice, note)])
            )
            + "\ndesk> "
        )

    def has_news(typed: str) -> bool:
        was = desk.room
        with suppress(FileError):  # it is said when the next line is entered
            desk.look_again()
        return desk.room is not was

    def complete(before: str, start: str) -> list[str]:
        return [
            name
            for name in desk.room.event.names
            if before and unaccented(name).startswith(unaccented(start))
        ]

    try:
        opening = partial(open_event, given._replace(last=last_beside(desk.folder)), date.today())
        show(questions.through(partial(desk.submit, opening)))
    except TakenBack:
        terminal.say("No event was started.")
        return
    line = TypingLine(str, complete)
    with suppress(KeyboardInterrupt, EOFError):
        while not desk.has_quit:
            waiting = line.read(above, left, "\n" not in left, has_news).split("\n")
            try:
                while waiting:
                    enter_first(waiting)
                    line.history.remember(waiting.pop(0))
                    waiting = [text for text in waiting if text.strip()]
                note = ""
            except RefereeError as error:
                note = not_entered(str(error)) if isinstance(error, CannotBe) else f"NOT SAVED. {error}"
            left = "\n".join(waiting)
    terminal.say(f"Everything is saved. To go on: referee event {desk.folder}")
