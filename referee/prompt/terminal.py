"""The prompt on a real terminal."""

import os
import shutil
import sys
from collections.abc import Callable, Iterator
from datetime import date
from pathlib import Path

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.history import InMemoryHistory
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout.processors import Processor, Transformation, TransformationInput
from prompt_toolkit.output import create_output
from prompt_toolkit.shortcuts import CompleteStyle

from referee.files import emit
from referee.game.errors import FileError
from referee.game.words import printable
from referee.prompt.completing import completions
from referee.prompt.opening import Opening
from referee.prompt.panel import Panel
from referee.prompt.privacy import is_face_down, masked
from referee.prompt.session import Session
from referee.prompt.starting import Memory, choose_evening, open_evening
from referee.prompt.talk import TakenBack
from referee.views.layout import wrapped

_NO_PANEL = Panel("", "")


class Terminal:
    asks = True

    def __init__(self) -> None:
        # The panel is part of the prompt, so the terminal need not be asked where its cursor is.
        os.environ.setdefault("PROMPT_TOOLKIT_NO_CPR", "1")
        self._panel = _NO_PANEL
        self._notes: list[str] = []
        self._names: list[str] = []
        self._history = _PublicHistory()
        self._lines = self._prompt(history=self._history, completer=_Completer(lambda: self._names))
        self._questions = self._prompt(history=_PublicHistory())

    def _prompt(self, history: InMemoryHistory, completer: Completer | None = None) -> PromptSession[str]:
        return PromptSession(
            history=history,
            completer=completer,
            complete_while_typing=False,
            complete_style=CompleteStyle.MULTI_COLUMN,
            reserve_space_for_menu=4,
            input_processors=[_Mask(self._masked)],
            key_bindings=_bindings(),
            erase_when_done=True,  # or a finished trick would stay in the scrollback
            output=create_output(),  # given, since the fallback for dumb terminals echoes private lines
        )

    def _masked(self, text: str) -> str:
        return masked(text, self._panel.card_is_due, self._panel.under_is_due)

    def say(self, text: str) -> None:
        emit(_fitted(text), sys.stdout)

    def flash(self, text: str) -> None:
        self._notes.append(text)

    refuse = flash

    def ask(self, question: str, filled_in: str = "") -> str:
        self._panel = _NO_PANEL
        try:
            return self._questions.prompt(f"\n{_fitted(question)}\n> ", default=printable(filled_in))
        except (KeyboardInterrupt, EOFError):
            raise TakenBack from None

    def keep_score(self, session: Session, after_each: Callable[[], None]) -> None:
        waiting = ""
        # Raw throughout, or keys typed while a line is being saved would be echoed unmasked.
        with self._lines.input.raw_mode():
            while not session.ended:
                after_each()
                try:
                    typed = self._read(session, waiting)
                except (KeyboardInterrupt, EOFError):
                    return
                waiting = self._enter(session, typed)
        after_each()

    def _read(self, session: Session, waiting: str) -> str:
        self._panel, seating = session.panel(), session.book.saved.evening.seating
        self._names = list(seating.names_present)
        text = "\n".join(["", self._panel.text, *self._notes])
        self._notes = []
        return self._lines.prompt(f"{_fitted(text)}\n{printable(self._panel.label)}", default=waiting)

    def _enter(self, session: Session, typed: str) -> str:
        """Returns what is left on the line to be edited. Pasted text may be several lines."""
        lines = typed.split("\n")
        while lines and not session.ended:
            panel, line = session.panel() if "\n" in typed else self._panel, lines[0]
            is_private = masked(line, panel.card_is_due, panel.under_is_due) != line
            self._notes = []
            try:
                taken = session.enter(line)
            except FileError as error:
                self.refuse(f"NOT SAVED. {error} Press Enter to try again.")
                taken = False
            if not taken:
                if self._notes and not is_private:
                    self._notes[-1] += " Edit the line, or clear it with Ctrl-U."
                return "\n".join(lines[is_private:])
            if line.strip() and not is_private and not is_face_down(line):
                self._history.remember(line)
            lines.pop(0)
        return ""


def play_at_terminal(path: Path | None, given: Opening, memory_folder: Path) -> None:
    terminal, memory, today = Terminal(), Memory(memory_folder), date.today()
    asks_opening = not given.players
    try:
        if path is None:
            path, given = choose_evening(terminal, memory, given, today)
        session = open_evening(path, terminal, given, today, asks_opening)
    except TakenBack:
        terminal.say("No evening was started.")
        return
    terminal.keep_score(session, lambda: memory.keep(session.book.store.path, session.settled))
    terminal.say(f"Everything is saved in {path}. To go on with it, run referee again.")


def _fitted(text: str) -> str:
    return wrapped(printable(text), max(shutil.get_terminal_size().columns, 40))


def _bindings() -> KeyBindings:
    bindings = KeyBindings()

    @bindings.add("c-c")
    def clear_or_leave(event: KeyPressEvent) -> None:
        if event.current_buffer.text:
            event.current_buffer.reset()
        else:
            event.app.exit(exception=KeyboardInterrupt)

    return bindings


class _PublicHistory(InMemoryHistory):
    """Keeps only the lines that it is told to remember."""

    def append_string(self, string: str) -> None:
        pass

    def remember(self, line: str) -> None:
        super().append_string(line)


class _Mask(Processor):
    def __init__(self, mask: Callable[[str], str]) -> None:
        self.mask = mask

    def apply_transformation(self, transformation_input: TransformationInput) -> Transformation:
        line = transformation_input.document.lines[transformation_input.lineno]
        shown = self.mask(line)
        return Transformation(transformation_input.fragments if shown == line else [("", shown)])


class _Completer(Completer):
    def __init__(self, names: Callable[[], list[str]]) -> None:
        self.names = names

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        before, _, start = document.current_line_before_cursor.rpartition(" ")
        for word in completions(before, start, self.names()):
            yield Completion(word, -len(start))
