"""A record's file as a list of lines."""

from pathlib import Path

from referee.files import read_text
from referee.game import limits
from referee.game.errors import FileError


def read_lines(path: Path) -> list[str]:
    return lines_of(read_text(path, limits.RECORD_BYTES), str(path))


def lines_of(text: str, source: str) -> list[str]:
    # Only a newline ends a line, as in an editor: str.splitlines would also end a comment at U+2028.
    lines = text.removesuffix("\n").split("\n", limits.RECORD_LINES) if text else []
    if len(lines) > limits.RECORD_LINES:
        raise FileError(f"{source}: the record is too long. The limit is {limits.RECORD_LINES:,} lines.")
    return lines
