"""Saving a record so that no acknowledged line is lost, and no half-written one is ever read.

An append that is cut off can turn `12` into a valid `1`. So the whole record is written anew. The lock is
on a file beside the record, since the record itself is replaced.
"""

import errno
import os
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path

from filelock import BaseFileLock, FileLock, SoftFileLock, Timeout

from referee.files import check_writable, read_text, write_whole
from referee.game import limits
from referee.game.errors import FileError
from referee.marks import mark_of
from referee.record.lines import lines_of

_LOCK_SECONDS = 10
_NO_LOCKS = (errno.ENOTSUP, errno.EOPNOTSUPP, errno.ENOLCK)
_ANYONE = 0o666  # the lock guards no secret, and whoever may write the record must be able to take it


class ChangedElsewhere(Exception):
    """The file is no longer what was last read, so nothing was written over it."""


def _same_as(status: os.stat_result | None, folder: Path) -> Path | None:
    return next(
        (path for path in folder.iterdir() if status and os.path.samestat(path.lstat(), status)), None
    )


class Store:
    def __init__(self, path: Path, name: str | None = None) -> None:
        self.name = name or str(path)
        self.path = Path(os.path.realpath(path))
        self._lock_file = self.path.with_name(f".{self.path.name}.lock")
        self._lock: BaseFileLock = FileLock(self._lock_file, timeout=_LOCK_SECONDS, mode=_ANYONE)
        self._text = ""
        self._mark: object = None
        self._status: os.stat_result | None = None
        self._folder_status: os.stat_result | None = None

    @property
    def is_gone(self) -> bool:
        return bool(self._text) and not os.path.exists(self.path)

    def is_touched(self) -> bool:
        """Whether the file may have changed since this was last asked, which is cheap to ask."""
        mark = None
        with suppress(OSError):
            mark = mark_of(self.path)
        was, self._mark = self._mark, mark
        return mark != was

    def renamed_to(self) -> "Store | None":
        """The very file that was last read or saved, if it or its folder has only a new name."""
        with suppress(OSError, FileError):
            if not self.path.parent.is_dir():
                folder = _same_as(self._folder_status, self.path.parent.parent)
                return (
                    Store(folder / self.path.name) if folder and (folder / self.path.name).exists() else None
                )
            path = _same_as(self._status, self.path.parent)
            if path and read_text(path, limits.RECORD_BYTES) == self._text:
                return Store(path, path.name)
        return None

    @contextmanager
    def news(self) -> Iterator[list[str] | None]:
        """The record's lines, if they are not those last read or saved here.

        They count as read only if the caller takes them in without an error.
        """
        if (text := self._on_disk()) != self._text:
            with suppress(FileError), self._locked():  # so that another screen has finished its save
                text = self._on_disk()
        yield None if text == self._text else lines_of(text, self.name)
        self._seen(text)

    def check_writable(self) -> None:
        def stop() -> None:
            raise ChangedElsewhere

        with suppress(ChangedElsewhere), self._locked():
            write_whole(self.path, self._text or "\n", stop)

    def save(self, lines: list[str], then: Callable[[], None] = lambda: None) -> None:
        """`then` is done before anyone else can save."""
        text = "\n".join(lines) + "\n"
        with self._locked():
            write_whole(self.path, text, self._check_unchanged)
            then()
        self._seen(text)

    def _check_unchanged(self) -> None:
        """As late as can be, since an editor takes no lock."""
        if self._on_disk() != self._text:
            raise ChangedElsewhere

    def _on_disk(self) -> str:
        return read_text(self.path, limits.RECORD_BYTES) if os.path.exists(self.path) else ""

    def _seen(self, text: str) -> None:
        self._text = text
        with suppress(OSError):
            self._status, self._folder_status = self.path.stat(), self.path.parent.stat()

    def _taken(self) -> AbstractContextManager[object]:
        try:
            return self._lock.acquire()
        except OSError as error:
            if error.errno not in _NO_LOCKS:
                raise
        # Some network shares have no locks. There a file's being there is the lock.
        self._lock = SoftFileLock(f"{self._lock_file}ed", timeout=_LOCK_SECONDS, mode=_ANYONE)
        return self._lock.acquire()

    @contextmanager
    def _locked(self) -> Iterator[None]:
        try:
            check_writable(self.path)
            # Another user may have left it with no leave for this one. On Windows it is never left.
            if (
                os.name != "nt"
                and self._lock_file.exists()
                and not os.access(self._lock_file, os.R_OK | os.W_OK)
            ):
                self._lock_file.unlink(missing_ok=True)
            with self._taken():
                yield
        except OSError as error:
            cause = "another program is keeping it locked" if isinstance(error, Timeout) else error.strerror
            if isinstance(error, Timeout) and isinstance(self._lock, SoftFileLock):
                cause = f"{cause}. If no other referee has it open, delete {Path(self._lock.lock_file).name}"
            elif error.filename and Path(error.filename) == self._lock_file:
                cause = f"its lock file, {self._lock_file.name}, cannot be made or opened ({cause})"
            raise FileError(
                f"{self.name} cannot be written: {cause}. What was saved before is safe."
            ) from None
