"""The figures that each result has been in with, so that the organiser can be shown any change.

They are kept in a hidden file, by the desk and by a table that is about to change one. No score rests on it.
"""

import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import TypeAlias

from referee.files import read_text, write_whole
from referee.game import limits
from referee.game.errors import FileError

Figures: TypeAlias = dict[int, int]  # points by seat
Seen: TypeAlias = dict[str, list[Figures]]  # by record
_FILE = ".results.json"


def read_seen(folder: Path) -> Seen:
    with suppress(FileError, ValueError, TypeError, AttributeError):
        stored = json.loads(read_text(folder / _FILE, limits.RECORD_BYTES))
        return {
            name: [{int(seat): int(n) for seat, n in one.items()} for one in own]
            for name, own in stored.items()
        }
    return {}


def keep_seen(folder: Path, results: Mapping[str, Figures | None]) -> None:
    """None forgets a table's, once the organiser has changed it."""
    seen = read_seen(folder)
    for name, figures in results.items():
        if figures is None:
            seen.pop(name, None)
        elif figures not in seen.setdefault(name, []):
            seen[name].append(figures)
    with suppress(OSError):
        write_whole(folder / _FILE, json.dumps(seen), durable=False)
