"""Telling cheaply whether a file has changed.

A memory stick's times step by 2 seconds, and it has no inodes. So a score that is corrected at once can
leave a file's time and size as they were, and for that long the bytes are compared too.
"""

import stat
import time
import zlib
from functools import lru_cache
from pathlib import Path

from referee.game import limits

_STEP_SECONDS = 2.1
_FILES = 20_000  # the largest event has fewer


def mark_of(path: Path) -> object:
    """It differs once the file has been written or replaced. Raises `OSError`."""
    status = path.stat()
    stamp = status.st_mtime_ns, status.st_size, status.st_ino
    if not stat.S_ISREG(status.st_mode) or status.st_size > limits.RECORD_BYTES:
        return stamp
    if time.monotonic() < _first_seen(path, stamp) + _STEP_SECONDS:
        return stamp, _checksum(path)
    return stamp, _last_checksum(path, stamp)


@lru_cache(maxsize=_FILES)
def _first_seen(path: Path, stamp: object) -> float:
    """By our own clock, since a drive's may be hours off."""
    return time.monotonic()


@lru_cache(maxsize=_FILES)
def _last_checksum(path: Path, stamp: object) -> int:
    return _checksum(path)


def _checksum(path: Path) -> int:
    return zlib.crc32(path.read_bytes())
