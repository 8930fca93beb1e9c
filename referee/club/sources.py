"""The files that a season is read from."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

from referee.club.sheets.grids import WORKBOOKS
from referee.event.room import FILE, folder_of_event
from referee.game.errors import FileError

PAYMENTS = "payments.txt"
Kind: TypeAlias = Literal["record", "event", "sheet", "payments", "unreadable", "other"]
_CANNOT_READ = {
    ".numbers": "a Numbers file cannot be read. In Numbers, choose File, Export To, Excel.",
    ".gsheet": "this is only a link to a Google sheet. Download the sheet as xlsx or CSV.",
    ".icloud": "this file is in iCloud, and not on this computer. Download it.",
}


class Source(NamedTuple):
    path: Path
    kind: Kind
    is_named: bool = False  # rather than found in a folder
    problem: str = ""


def source_of(path: Path, is_named: bool = True) -> Source:
    name, ending = path.name.lower(), path.suffix.lower()
    if ending in _CANNOT_READ:
        return Source(path, "unreadable", is_named, _CANNOT_READ[ending])
    if ending in (".csv", ".tsv", *WORKBOOKS):
        return Source(path, "sheet", is_named)
    if name == FILE and (folder := folder_of_event(path)):
        return Source(folder, "event", is_named)
    if name == PAYMENTS:
        return Source(path, "payments", is_named)
    return Source(
        path, "record" if is_named or name.endswith((".sheep", ".sheep.txt")) else "other", is_named
    )


def sources_in(paths: Iterable[Path]) -> list[Source]:
    sources = []
    for path in paths:
        if not os.path.isdir(path) or path.suffix.lower() in _CANNOT_READ:
            sources.append(source_of(path))
            continue
        sources += (found := list(_in_folder(path, set())))
        if all(source.kind == "other" for source in found):
            raise FileError(f"{path}: there are no .sheep, .csv or .xlsx files in this folder.")
    events = {os.path.realpath(source.path): source for source in sources if source.kind == "event"}
    # An event's folder may hold a sign-up sheet and exports too, besides its tables' records.
    sources = [
        *events.values(),
        *(
            source
            for source in sources
            if source.kind != "event"
            and (source.kind == "payments" or os.path.realpath(source.path.parent) not in events)
        ),
    ]
    # Records first, so that of an evening given twice it is the fuller account that counts.
    return sorted(sources, key=lambda source: source.kind != "record")


def _in_folder(folder: Path, seen: set[str]) -> Iterator[Source]:
    if (real := os.path.realpath(folder)) in seen:
        return
    seen.add(real)
    try:
        paths = sorted(folder.iterdir())
    except OSError as error:
        yield Source(folder, "unreadable", problem=f"the folder cannot be read: {error.strerror}.")
        return
    for path in paths:
        source = source_of(path, is_named=False)
        if path.name.startswith((".", "~$")) and path.suffix != ".icloud":
            continue
        if os.path.isdir(path) and source.kind != "unreadable":
            yield from _in_folder(path, seen)
        elif not os.path.exists(path):
            yield Source(path, "unreadable", problem="this link leads nowhere, or cannot be followed.")
        else:
            yield source
