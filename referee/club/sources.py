"""The files that a season is read from."""

import os
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

from referee.club.sheets.grids import WORKBOOKS
from referee.event.folder import FILE, PAYMENTS, SEASON, folder_of_event, holder_of
from referee.game.errors import FileError

Kind: TypeAlias = Literal[
    "record", "event", "sheet", "payments", "options", "unreadable", "in-event", "other"
]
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
    if name == SEASON:
        return Source(path, "options", is_named)
    return Source(
        path, "record" if is_named or name.endswith((".sheep", ".sheep.txt")) else "other", is_named
    )


def is_same(one: Path, other: Path) -> bool:
    return os.path.realpath(one) == os.path.realpath(other)


def sources_in(paths: Iterable[Path]) -> list[Source]:
    sources = []
    for path in paths:
        if not os.path.isdir(path) or path.suffix.lower() in _CANNOT_READ:
            sources.append(source_of(path))
            continue
        found = list(_in_folder(path, set()))
        if all(source.kind in ("other", "options") for source in found):
            raise FileError(f"{path}: there are no .sheep, .csv or .xlsx files in this folder.")
        sources += (
            source._replace(is_named=True) if source.path == path and source.kind == "event" else source
            for source in found
        )
    events = {Path(os.path.realpath(source.path)): source for source in sources if source.kind == "event"}
    others = (source for source in sources if source.kind != "event")
    counted = filter(None, (_beside_events(source, events.keys()) for source in (*events.values(), *others)))
    # Records first, so that of an evening given twice it is the fuller account that counts.
    return sorted(counted, key=lambda source: source.kind != "record")


def _beside_events(source: Source, events: Collection[Path]) -> Source | None:
    """An event reads its own records. Its folder may hold sign-up sheets, exports and backups too."""
    holder = Path(os.path.realpath(holder_of(source.path))) if events else Path()
    if holder in events and source.path.suffix == ".sheep":
        return None
    is_inside = any(folder in events for folder in (holder, *holder.parents))
    is_wanted = source.is_named or (source.kind in ("payments", "options") and holder in events)
    return (
        source._replace(kind="in-event") if is_inside and not is_wanted and source.kind != "other" else source
    )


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
