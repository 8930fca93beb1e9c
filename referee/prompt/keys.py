"""The line that is typed: its mask, history, completion and keys."""

import asyncio
import os
from collections.abc import Callable, Iterable, Iterator

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.filters import Condition
from prompt_toolkit.history import InMemoryHistory
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout.processors import Processor, Transformation, TransformationInput
from prompt_toolkit.output import create_output
from prompt_toolkit.shortcuts import CompleteStyle

_WATCH_SECONDS = 0.15


class TypingLine(Completer, Processor):
    def __init__(
        self, mask: Callable[[str], str], complete: Callable[[str, str], Iterable[str]] | None = None
    ) -> None:
        """With nothing to `complete`, it is for answers to questions."""
        # The panel is part of the prompt, so the terminal need not be asked where its cursor is.
        os.environ.setdefault("PROMPT_TOOLKIT_NO_CPR", "1")
        self._mask, self._complete = mask, complete or (lambda before, start: ())
        self._is_for_answers = not complete
        self._is_stale = False  # a refused line, which nobody has begun to edit
        self.history = _PublicHistory()
        self.session: PromptSession[str] = PromptSession(
            history=self.history,
            completer=self,
            complete_while_typing=False,
            complete_style=CompleteStyle.MULTI_COLUMN,
            reserve_space_for_menu=4,
            input_processors=[self],
            key_bindings=self._bindings(),
            erase_when_done=True,  # or a finished trick would stay in the scrollback
            output=create_output(),  # given, since the fallback for dumb terminals echoes private lines
        )
        self.session.default_buffer.on_cursor_position_changed += self._edited

    def read(
        self,
        above: Callable[[], str],
        left: str = "",
        is_stale: bool = False,
        has_news: Callable[[str], bool] | None = None,
    ) -> str:
        """`has_news` is asked now and then, with what is typed so far, whether to draw `above` again."""

        async def watch() -> None:
            while has_news:
                await asyncio.sleep(_WATCH_SECONDS)
                if has_news("" if self._is_stale else self.session.default_buffer.text):
                    self.session.app.invalidate()

        def begin() -> None:
            self._is_stale = is_stale and bool(left)
            self.session.app.create_background_task(watch())

        return self.session.prompt(above, default=left, pre_run=begin)

    def _edited(self, _: object) -> None:
        self._is_stale = False

    def _bindings(self) -> KeyBindings:
        bindings = KeyBindings()

        @bindings.add("c-c")
        def clear_or_leave(event: KeyPressEvent) -> None:
            if event.current_buffer.text and not (self._is_stale and self._is_for_answers):
                event.current_buffer.reset()
            else:
                event.app.exit(exception=KeyboardInterrupt)

        is_stale = Condition(lambda: self._is_stale)

        @bindings.add(Keys.Any, filter=is_stale)
        @bindings.add(Keys.BracketedPaste, filter=is_stale)
        def type_afresh(event: KeyPressEvent) -> None:
            if event.data != " ":  # a space goes on with the old line
                event.current_buffer.text = ""
            event.current_buffer.insert_text(event.data.replace("\r\n", "\n").replace("\r", "\n"))

        @bindings.add("right", filter=is_stale)
        @bindings.add("end", filter=is_stale)
        def edit_at_the_end(event: KeyPressEvent) -> None:
            self._is_stale = False

        return bindings

    def apply_transformation(self, transformation_input: TransformationInput) -> Transformation:
        line = transformation_input.document.lines[transformation_input.lineno]
        return Transformation([("reverse" if self._is_stale else "", self._mask(line))])

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        before, _, start = document.current_line_before_cursor.rpartition(" ")
        return (Completion(word, -len(start)) for word in self._complete(before, start))


class _PublicHistory(InMemoryHistory):
    """Keeps only the lines that it is told to remember."""

    def append_string(self, string: str) -> None:
        pass

    def remember(self, line: str) -> None:
        super().append_string(line)
