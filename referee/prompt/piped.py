"""The prompt's lines from a pipe or a file. Nothing is asked."""

import sys
from datetime import date
from pathlib import Path
from typing import TextIO

from referee.files import emit
from referee.game import limits
from referee.game.errors import FileError
from referee.prompt.opening import Opening
from referee.prompt.session import Session
from referee.prompt.starting import open_evening
from referee.prompt.talk import TakenBack


class Pipe:
    asks = False

    def __init__(self) -> None:
        self.line = 0

    def say(self, text: str) -> None:
        emit(text, sys.stdout)

    flash = say

    def refuse(self, text: str) -> None:
        emit(f"line {self.line}: {text}" if self.line else text, sys.stderr)

    def ask(self, question: str, filled_in: str = "") -> str:
        raise TakenBack("That needs an answer, and there is no terminal to ask at.")

    def keep_score(self, session: Session, source: TextIO) -> None:
        while not session.ended and (text := self._next_line(source)):
            session.enter(text.rstrip("\n"))

    def _next_line(self, source: TextIO) -> str:
        self.line += 1
        text = source.readline(limits.LINE_LENGTH + 2)
        if any("\udc80" <= letter <= "\udcff" for letter in text):
            raise FileError(f"line {self.line}: this is not UTF-8 text. Save it as UTF-8.")
        if len(text.rstrip("\n")) > limits.LINE_LENGTH:
            raise FileError(
                f"line {self.line}: it is too long. The limit is {limits.LINE_LENGTH:,} characters."
            )
        return text


def play_from_pipe(path: Path | None, given: Opening) -> bool:
    """Whether any line was refused, or recorded with a finding."""
    pipe, today = Pipe(), date.today()
    session = open_evening(path or Path(f"{today}.sheep"), pipe, given, today, asks_opening=False)
    # Undecodable bytes are let through to be found by line, so that the lines before them are still saved.
    with open(0, encoding="utf-8-sig", errors="surrogateescape", closefd=False) as source:
        pipe.keep_score(session, source)
    return session.troubled
