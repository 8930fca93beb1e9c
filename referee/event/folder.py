"""What a path is: an event's folder, or a record that may be one of its tables.

Every command asks, so the rest of this package is imported only once there is an event.
"""

import os
import re
from contextlib import suppress
from pathlib import Path

from referee.game.words import folded
from referee.marks import mark_of

FILE, PAYMENTS, SEASON = "event.txt", "payments.txt", "season.yaml"
_RECORD = re.compile(r"round-[0-9]+-table-[0-9]+\.sheep")


def folder_of_event(path: Path) -> Path | None:
    """Given the folder, or the file in it."""
    folder = path.parent if path.name == FILE else path
    with suppress(OSError, ValueError):
        # With a slip in its first line it is still an event, and its tables are not evenings of their own.
        if (folder / FILE).is_file() and any(folder.glob("round-*-table-*.sheep")):
            return folder
        with (folder / FILE).open(encoding="utf-8-sig", errors="replace") as file:
            return folder if "sheepshead event" in folded(file.read(10_000)) else None
    return None


def event_around(record: Path) -> Path | None:
    """The folder of the event that it is a table of."""
    record = Path(os.path.realpath(record)) if os.path.islink(record) else record
    return record.parent if _RECORD.fullmatch(record.name) and (record.parent / FILE).is_file() else None


def holder_of(path: Path) -> Path:
    """The folder that a record or an event is in."""
    return path.parent if path.name not in ("", "..") else path.resolve().parent


def payments_file(path: Path) -> Path | None:
    """The payments in the folder that holds a record or an event, or else in the event's own."""
    return next(filter(os.path.isfile, (holder_of(path) / PAYMENTS, path / PAYMENTS)), None)


def payments_mark(path: Path) -> object:
    """It changes with the club's payments, and with the options under which they are counted."""
    with suppress(OSError):
        if file := payments_file(path):
            return mark_of(file), os.path.exists(options := file.with_name(SEASON)) and mark_of(options)
    return None
