"""The prompt's lines from a pipe or a file. Nothing is asked."""

import io
import sys
from collections.abc import Iterator
from datetime import date
from itertools import count
from pathlib import Path

from referee.files import emit
from referee.game import limits
from referee.game.errors import FileError
from referee.table.replies import Refused, Reply, Saved
from referee.table.start.opening import open_evening
from referee.table.start.options import Opening
from referee.table.table import Table
from referee.talk.typed import Typed
from referee.views.layout import SCREEN
from referee.views.live.echo import refusal, told
from referee.views.live.panel import tonight


def play_from_pipe(path: Path | None, given: Opening) -> bool:
    """Whether any line was refused, or recorded with a finding."""
    today = date.today()
    table = Table(path or Path(f"{given.day or today}.sheep"))
    troubled = any([_print(table, reply, "") for reply in open_evening(table, given, today)])  # noqa: C419
    for number, text in piped_lines():
        troubled |= _print(table, table.submit(Typed(text), None), f"line {number}: ")
        if table.has_quit:
            break
    return troubled


def _print(table: Table, reply: Reply, place: str) -> bool:
    for text, _ in told(reply.events, SCREEN):
        emit(text, sys.stdout)
    if isinstance(reply, Refused):
        emit(place + refusal(reply.error, table.face_up()), sys.stderr)
    elif isinstance(reply, Saved) and reply.moved_points:
        emit(tonight(table.face_up(), SCREEN), sys.stdout)
    return isinstance(reply, Refused) or (isinstance(reply, Saved) and reply.has_finding)


def piped_lines() -> Iterator[tuple[int, str]]:
    if isinstance(source := sys.stdin, io.TextIOWrapper):
        # Undecodable bytes are let through, so that the lines before them are still saved.
        source.reconfigure(encoding="utf-8-sig", errors="surrogateescape", newline=None)
        for number in count(1):
            if not (text := source.readline(limits.LINE_LENGTH + 2)):
                return
            if any("\udc80" <= letter <= "\udcff" for letter in text):
                raise FileError(f"line {number}: this is not UTF-8 text. Save it as UTF-8.")
            if len(text := text.rstrip("\n")) > limits.LINE_LENGTH:
                limit = f"{limits.LINE_LENGTH:,} characters"
                raise FileError(f"line {number}: it is too long. The limit is {limit}.")
            yield number, text
