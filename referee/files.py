"""Reading and writing a user's files and streams, with a short reason when it cannot be done."""

import os
import stat
from pathlib import Path
from typing import TextIO

from referee.game.errors import FileError
from referee.game.words import printable


def check_file(path: Path, most_bytes: int) -> None:
    try:
        status = path.stat()
    except FileNotFoundError:
        raise FileError(f"{path}: there is no such file.") from None
    except (OSError, ValueError) as error:
        raise cannot("read", path, error) from None
    if stat.S_ISDIR(status.st_mode):
        raise FileError(f"{path}: this is a folder. Name a file in it.")
    if not stat.S_ISREG(status.st_mode):
        raise FileError(f"{path}: this is not an ordinary file.")
    if status.st_size > most_bytes:
        raise FileError(f"{path}: the file is too large. The limit is {most_bytes:,} bytes.")


def read_text(path: Path, most_bytes: int) -> str:
    check_file(path, most_bytes)
    not_text = f"{path}: this is not UTF-8 text. Open it in the program that made it, and save it as UTF-8."
    try:
        text = path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise FileError(not_text) from None
    except OSError as error:
        raise cannot("read", path, error) from None
    if "\0" in text:
        raise FileError(not_text)
    return text


def write_text(path: Path, text: str) -> None:
    try:
        path.write_text(text, encoding="utf-8")
    except OSError as error:
        raise cannot("written", path, error) from None


def cannot(done: str, path: Path, error: Exception) -> FileError:
    return FileError(f"{path}: the file cannot be {done}: {getattr(error, 'strerror', None) or error}.")


def emit(text: str, stream: TextIO) -> None:
    """Print a line, with no control character in it."""
    try:
        print(printable(text), file=stream, flush=True)
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())  # or Python complains again at exit
        raise FileError(f"The output stopped short: {error.strerror}.") from None
