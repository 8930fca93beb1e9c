"""Saving a record so that no acknowledged line is lost, and no half-written one is ever read.

An append that is cut off can turn `12` into a valid `1`. So the whole record goes to a temporary
file, which then takes the record's place. The lock is on a file beside the record, since the record
itself is replaced; under that lock one temporary name is enough, and a crash leaves no litter.
"""

import errno
import os
import shutil
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from referee.files import read_text
from referee.game import limits
from referee.game.errors import FileError
from referee.record.lines import lines_of

_LOCK_SECONDS = 10
_WRITE = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH


class ChangedElsewhere(Exception):
    """The file is no longer what was last read, so nothing was written over it."""


class Store:
    def __init__(self, path: Path) -> None:
        self.name = str(path)
        self.path = Path(os.path.realpath(path))
        self._draft = self.path.with_name(f".{self.path.name}.new")
        self._lock = FileLock(self.path.with_name(f".{self.path.name}.lock"), timeout=_LOCK_SECONDS)
        self._text = ""

    @contextmanager
    def news(self) -> Iterator[list[str] | None]:
        """The record's lines, if they are not those last read or saved here.

        They count as read only if the caller takes them in without an error.
        """
        text = self._on_disk()
        yield None if text == self._text else lines_of(text, self.name)
        self._text = text

    def check_writable(self) -> None:
        try:
            self._check_permissions()
            with self._lock:
                self._write_draft(self._text or "\n")
                self._draft.unlink()
        except OSError as error:
            raise self._not_saved(error) from None

    def save(self, lines: list[str]) -> None:
        text = "\n".join(lines) + "\n"
        try:
            self._check_permissions()
            with self._lock:
                self._write_draft(text)
                # Checked as late as can be, since an editor takes no lock.
                if self._on_disk() != self._text:
                    self._draft.unlink()
                    raise ChangedElsewhere
                os.replace(self._draft, self.path)
                self._sync_folder()
        except OSError as error:
            raise self._not_saved(error) from None
        self._text = text

    def _on_disk(self) -> str:
        # A record that has vanished is saved again from memory.
        return read_text(self.path, limits.RECORD_BYTES) if os.path.exists(self.path) else self._text

    def _check_permissions(self) -> None:
        if not self.path.parent.is_dir():
            raise OSError(errno.ENOENT, "its folder does not exist")
        # Replacing a file asks only the folder's leave, so the file's own is asked here.
        if self.path.exists() and not (os.access(self.path, os.W_OK) and self.path.stat().st_mode & _WRITE):
            raise OSError(errno.EACCES, "it is read-only")

    def _write_draft(self, text: str) -> None:
        try:
            with self._draft.open("w", encoding="utf-8") as draft:
                if self.path.exists():
                    shutil.copymode(self.path, self._draft)
                draft.write(text)
                draft.flush()
                os.fsync(draft.fileno())
        except OSError:
            with suppress(OSError):
                self._draft.unlink()
            raise

    def _sync_folder(self) -> None:
        # Windows and some network drives cannot sync a folder; the record is in place all the same.
        with suppress(OSError):
            folder = os.open(self.path.parent, os.O_RDONLY)
            try:
                os.fsync(folder)
            finally:
                os.close(folder)

    def _not_saved(self, error: OSError) -> FileError:
        cause = "another program is keeping it locked" if isinstance(error, Timeout) else error.strerror
        return FileError(f"{self.name} cannot be written: {cause}. What was saved before is safe.")
