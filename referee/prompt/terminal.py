"""The prompt on a real terminal."""

import shutil
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from referee.files import emit
from referee.game.errors import FileError, RefereeError
from referee.game.words import folded, printable, quoted
from referee.prompt.completions import completions
from referee.prompt.keys import TypingLine
from referee.prompt.memory import Memory, choose_evening
from referee.table.asker import Asker, TakenBack, Unanswered
from referee.table.events import DROPPED, Notice
from referee.table.face_up import TableView
from referee.table.privacy import is_face_down, masked
from referee.table.questions import Answer, Question
from referee.table.replies import Ask, Refused, Reply, Shown
from referee.table.start.opening import is_new, open_evening
from referee.table.start.options import Opening
from referee.table.table import MOVED_ON, Speaker, Table
from referee.talk.steps.home import by_steps
from referee.talk.steps.opening import ask_opening
from referee.talk.typed import Typed, is_a_new_line
from referee.views.layout import wrapped
from referee.views.live.echo import refusal, told
from referee.views.live.panel import panel
from referee.views.live.question_text import question_text

if TYPE_CHECKING:
    from referee.prompt.beside import Phones

_Result = TypeVar("_Result")
_WAYS_OUT = (
    "cancel",
    "never mind",
    "nevermind",
    "nvm",
    "forget it",
    "oops",
    "scratch that",
)  # as good as Ctrl-C


def screen_room() -> int:
    return max(shutil.get_terminal_size().columns, 40)


def fitted(text: str) -> str:
    return wrapped(printable(text), screen_room())


def say(text: str) -> None:
    emit(fitted(text), sys.stdout)


class NewLine(Exception):
    """It was typed at a question, which it drops."""

    def __init__(self, text: str, question: Question[object]) -> None:
        self.text, self.question = text, question


class Questions:
    def __init__(self) -> None:
        self._line = TypingLine(masked)

    def answer(self, question: Question[object], typed: str, way_out: str) -> str | None:
        """None after Ctrl-C. Neither the question nor the answer stays on the screen."""
        text = f"\n{fitted(question_text(question, screen_room(), way_out))}\n> "
        # A yes to a list that has since changed must not be left for Enter to give again.
        was_wrong = bool(question.problem) and masked(typed) == typed and not question.is_pinned
        try:
            typed = self._line.read(
                lambda: text, printable(typed if was_wrong else question.filled_in), was_wrong
            )
        except (KeyboardInterrupt, EOFError):
            return None
        return None if folded(typed).strip(" .!") in _WAYS_OUT else typed

    def through(
        self,
        work: Callable[[Asker], _Result],
        is_a_line: Callable[[str, Question[object]], bool] | None = None,
    ) -> _Result:
        """Work away from the table. Ctrl-C goes back a question, and from the first raises `TakenBack`.

        An answer that `is_a_line` of its own raises `NewLine`.
        """
        answers: Sequence[Answer] = ()
        answer: str | None = ""
        while True:
            try:
                return work(Asker(answers))
            except Unanswered as asked:
                before = asked.answers
                answer = self.answer(asked.question, answer or "", "go back" if before else "leave")
                if answer is None and not before:
                    raise TakenBack from None
                if answer and is_a_line and is_a_line(answer, asked.question):
                    raise NewLine(answer, asked.question) from None
                answers = before[:-1] if answer is None else (*before, asked.question.pinned(answer))


class Terminal:
    def __init__(self, table: Table, questions: Questions, settings_folder: Path) -> None:
        self.folder = settings_folder
        self.phones: Phones | None = None
        self._has_moved = False  # at another screen, while a line was being typed here
        self.table, self.questions = table, questions
        self.view: TableView = table.face_up()
        self._notes: list[str] = []  # they go with the next entry, as they may name cards
        self._line = TypingLine(self._masked, self._completions)

    def _masked(self, text: str) -> str:
        return masked(text, self.view.takes_cards, self.view.due == "under", self.view.deal.seating.names)

    def _completions(self, before: str, start: str) -> list[str]:
        return completions(before, start, self.view.deal.seating.names_present)

    def _above(self) -> str:
        text, label = panel(self.view, screen_room())
        return fitted("\n".join(["", text, *self._notes])) + f"\n{printable(label)}"

    def _has_news(self, typed: str) -> bool:
        if not self.table.is_touched():
            return False
        with suppress(FileError):  # it is said when the next line is entered, as any question is asked then
            if events := self.table.submit(None).events:
                was, self.view = self.view, self.table.face_up()
                self._has_moved |= bool(typed) and (was.number, was.play.turns) != (
                    self.view.number,
                    self.view.play.turns,
                )
                self._notes = [text for text, _ in told(events, screen_room())]
        return True

    def _open_to_phones(self, renew: bool) -> None:
        from referee.prompt.beside import Phones  # slow to import

        phones = self.phones = self.phones or Phones(self.table, self.folder)
        try:
            self.questions.through(lambda asker: phones.open(asker, renew))
        except RefereeError as error:
            self._notes.append(f"{error} The phones were not started.".strip())

    def show(self, reply: Reply) -> None:
        self.view = self.table.face_up()
        for text, is_fleeting in told(reply.events, screen_room()):
            (self._notes.append if is_fleeting else say)(text)
        if isinstance(reply, Refused):
            self._notes.append(refusal(reply.error, self.view))

    def keep_score(self, after_each: Callable[[], None]) -> None:
        waiting = ""
        # Raw throughout, or keys typed while a line is being saved would be echoed unmasked.
        with self._line.session.input.raw_mode():
            while not self.table.has_quit:
                after_each()
                try:
                    waiting = self._enter(
                        self._line.read(self._above, waiting, "\n" not in waiting, self._has_news)
                    )
                except (KeyboardInterrupt, EOFError):
                    return
        after_each()

    def _enter(self, typed: str) -> str:
        """Returns what is left on the line to be edited. Pasted text may be several lines."""
        lines = typed.split("\n")
        while lines and not self.table.has_quit:
            line, self._notes = lines[0], []
            is_private, may_stay = self._masked(line) != line, self._may_stay_in_view(line)
            words, has_moved, self._has_moved = folded(line).split(), self._has_moved, False
            if words in (["phones"], ["phones", "renew"]) and "phones" not in self.view.deal.seating.by_name:
                self._open_to_phones(renew=bool(words[1:]))
            elif has_moved:
                self._notes.append(f"{MOVED_ON} Nothing was entered.")
                return "\n".join(lines[is_private:])
            elif not self._is_taken(Typed(line) if typed.strip() else by_steps):
                if line.strip() and not is_private:
                    self._notes[-1] += " Type afresh, or edit it with the arrows."
                return "\n".join(lines[is_private:])
            if may_stay:
                self._line.history.remember(line)
            lines.pop(0)
        return ""

    def _leave(self, asked: Ask, command: Speaker, new_line: str) -> None:
        """A question that a new line has broken into."""
        if asked.question.is_an_afterthought:
            reply = self.table.submit(command, (*asked.answers, ""))
            if not isinstance(reply, Ask):
                self.show(reply)
                return
        line = command.text if isinstance(command, Typed) else ""
        self.table.just_refused = line not in ("", new_line)  # an undo may be meant for it, so it asks first
        self.show(Shown((Notice("dropped", quoted(line)) if self._may_stay_in_view(line) else DROPPED,)))

    def _may_stay_in_view(self, line: str) -> bool:
        return bool(line.strip()) and self._masked(line) == line and not is_face_down(line)

    def _is_taken(self, command: Speaker) -> bool:
        answer: str | None = ""
        try:
            self.show(reply := self.table.submit(command))
            while isinstance(reply, Ask):
                answer = self.questions.answer(reply.question, answer or "", "cancel")
                if answer is None:
                    reply, self.table.just_refused = Refused((), TakenBack()), command is not by_steps
                elif is_a_new_line(answer, reply.question, self.table):
                    self._leave(reply, command, answer)
                    reply = self.table.submit(command := Typed(answer))
                elif folded(answer) == "back" and reply.answers:
                    reply = self.table.submit(command, reply.answers[:-1])
                else:
                    reply = self.table.submit(command, (*reply.answers, reply.question.pinned(answer)))
                self.show(reply)
        except FileError as error:
            self.table.just_refused = True
            self._notes.append(f"NOT SAVED. {error} Press Enter to try again.")
            return False
        return not isinstance(reply, Refused)


def play_at_terminal(path: Path | None, given: Opening, memory_folder: Path) -> None:
    questions, memory, today = Questions(), Memory(memory_folder), date.today()

    def choose(asker: Asker) -> tuple[Table, Opening]:
        file, opening = (path, given) if path else choose_evening(asker, memory, given, today)
        table = Table(file)
        return table, ask_opening(asker, opening) if is_new(table, given) and not given.players else opening

    try:
        table, opening = questions.through(choose)
    except TakenBack:
        say("No evening was started.")
        return
    terminal = Terminal(table, questions, memory_folder)
    for reply in open_evening(table, opening, today):
        terminal.show(reply)
    terminal.keep_score(lambda: memory.keep(table.path, table.settled))
    if terminal.phones:
        terminal.phones.stop()
    say(f"Everything is saved. To go on with it, type: referee play {table.name}")
