"""Reading and writing a user's files and streams, with a short reason when it cannot be done."""

import errno
import os
import re
import shutil
import stat
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TextIO

from referee.game.errors import FileError
from referee.game.words import printable

_WRITE = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH
_PAUSES = (0.01, 0.03, 0.1, 0.3, 0.6)  # seconds
_ENOUGH_TO_TELL = 10_000
_RECORD = re.compile(r"(?![ \t\n]*<)(?:.*\n)*?[ \t]*(sheepshead \d|players[ \t:])", re.IGNORECASE)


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


def read_text(path: Path, most_bytes: int, save_as: str = "UTF-8") -> str:
    check_file(path, most_bytes)
    not_text = (
        f"{path}: this is not UTF-8 text. Open it in the program that made it, and save it as {save_as}."
    )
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
    """A page or a rules file. It goes through a link, but never over a record."""
    real = Path(os.path.realpath(path))
    try:
        if path.exists() and not path.is_file():  # such as the screen, or a pipe
            path.write_text(text, encoding="utf-8")
        elif real.is_file() and _is_record(real):
            raise FileError(f"{path} is an evening's record, or leads to one, so it was left alone.")
        else:
            write_whole(real, text)
    except OSError as error:
        raise cannot("written", path, error) from None


def _is_record(path: Path) -> bool:
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        return path.suffix.lower() == ".sheep" or bool(_RECORD.match(file.read(_ENOUGH_TO_TELL)))


def write_whole(
    path: Path,
    text: str,
    ready: Callable[[], None] = lambda: None,
    like: Path | None = None,
    durable: bool = True,
) -> None:
    """Whole or not at all: it goes to a draft, which then takes the file's place unless `ready` raises.

    The draft has one name, so a crash leaves no litter. It takes its mode from `like`, or the file.
    """
    check_writable(path)
    draft, like = path.with_name(f".{path.name}.new"), like or path
    try:
        draft.unlink(missing_ok=True)  # it may be another user's
        with draft.open("x", encoding="utf-8") as file:
            if like.exists():
                _share_as(like, draft)
            file.write(text)
            file.flush()
            if durable:
                _sync(file.fileno())
        ready()
        _replace(draft, path)
    finally:
        with suppress(OSError):
            draft.unlink()
    if durable:
        _sync_folder(path.parent)


def check_writable(path: Path) -> None:
    if not path.parent.is_dir():
        raise OSError(errno.ENOENT, "its folder does not exist")
    # Replacing a file asks only the folder's leave, so the file's own is asked here.
    if path.exists() and not (os.access(path, os.W_OK) and path.stat().st_mode & _WRITE):
        raise OSError(errno.EACCES, "it is read-only")


def _share_as(like: Path, draft: Path) -> None:
    with suppress(OSError):  # a memory stick or a network drive may have neither modes nor groups
        shutil.copymode(like, draft)
        if sys.platform != "win32":
            os.chown(draft, -1, like.stat().st_gid)


def _sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":  # where fsync stops at the drive's cache
        import fcntl

        with suppress(OSError):  # a network drive may not have it
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def _replace(draft: Path, path: Path) -> None:
    """On Windows it fails for as long as a virus scanner or a sync client has either file open."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            os.replace(draft, path)
            return
        time.sleep(pause)
    os.replace(draft, path)


def _sync_folder(folder: Path) -> None:
    # Windows and some network drives cannot sync a folder; the file is in place all the same.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _sync(descriptor)
        finally:
            os.close(descriptor)


def cannot(done: str, path: Path, error: Exception) -> FileError:
    return FileError(f"{path}: the file cannot be {done}: {getattr(error, 'strerror', None) or error}.")


def emit(text: str, stream: TextIO) -> None:
    """Print a line, with no control character in it."""
    try:
        print(printable(text), file=stream, flush=True)
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())  # or Python complains again at exit
        raise FileError(f"The output stopped short: {error.strerror}.") from None
