"""Gathering a season's evenings from records, folders and old sheets, each counted once."""

import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import NamedTuple

from referee.club.night import Night, Note, Place, night_of
from referee.club.old_sheets import SheetOptions, read_old_sheet
from referee.club.people import People
from referee.evening.replay import read_sheet
from referee.evening.sheet import Sheet
from referee.game.errors import FileError
from referee.game.words import counted

SHEET_ENDINGS = (".csv", ".tsv", ".xlsx", ".xlsm")


class Source(NamedTuple):
    path: Path
    is_named: bool  # rather than found in a folder


def sources_in(paths: Iterable[Path]) -> list[Source]:
    sources = []
    for path in paths:
        if not os.path.isdir(path):
            sources.append(Source(path, True))
        elif found := [Source(file, False) for file in _files_in(path)]:
            sources += found
        else:
            raise FileError(f"{path}: there are no .sheep, .csv or .xlsx files in this folder.")
    # Records first, so that of an evening given twice it is the fuller account that counts.
    return sorted(sources, key=lambda source: is_old_sheet(source.path))


def _files_in(folder: Path) -> Iterator[Path]:
    for path in sorted(folder.rglob("*")):
        is_hidden = any(part.startswith((".", "~$")) for part in path.relative_to(folder).parts)
        if path.suffix.lower() in (".sheep", *SHEET_ENDINGS) and not is_hidden and not path.is_dir():
            yield path


def is_old_sheet(path: Path) -> bool:
    return path.suffix.lower() in SHEET_ENDINGS


class Span(NamedTuple):
    first: date = date.min
    last: date = date.max


@dataclass
class Season:
    people: People = field(default_factory=People)
    options: SheetOptions = field(default_factory=SheetOptions)
    span: Span = field(default_factory=Span)
    keep_cards: bool = False
    nights: list[Night] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    sheets: dict[Place, Sheet] = field(default_factory=dict)  # with `keep_cards`
    _seen: dict[object, list[Night]] = field(default_factory=dict)

    def read(self, source: Source) -> None:
        try:
            if is_old_sheet(source.path):
                self._read_old_sheet(source.path)
            else:
                self._read_record(source.path)
        except FileError as error:
            if source.is_named:
                raise
            self.notes.append(Note("unreadable", Place(str(source.path)), f"It is not counted. {error}"))

    def _read_old_sheet(self, path: Path) -> None:
        nights, notes = read_old_sheet(path, self.options)
        places = {night.place for night in nights if self._in_span(night) and self._count(night)}
        self.notes += [note for note in notes if note.place in places]

    def _read_record(self, path: Path) -> None:
        sheet = read_sheet(path, self.keep_cards)
        night = night_of(sheet, Place(str(path)))
        if not (sheet.entries and self._in_span(night)):
            return
        if findings := sheet.findings:
            message = (
                f"This evening is not counted, as it has {counted(len(findings), 'finding')}. "
                f"The first: {findings[0].message}"
            )
            self.notes.append(Note("has-findings", Place(str(path), findings[0].line), message))
        elif self._count(night) and self.keep_cards:
            self.sheets[night.place] = sheet

    def _in_span(self, night: Night) -> bool:
        if night.day is None and self.span != Span():
            self.notes.append(
                Note("no-date", night.place, "This evening has no date line, and is not counted.")
            )
            return False
        return night.day is None or self.span.first <= night.day <= self.span.last

    def _count(self, night: Night) -> bool:
        night = self.people.merged(night)
        scored = frozenset(pair for pair in night.scores.items() if pair[1])
        alike = self._seen.setdefault((night.day, scored), [])
        for other in alike:
            if set(other.scores) == set(night.scores) or not (other.knows_absence and night.knows_absence):
                message = f"This is the same evening as {other.place}, and is counted once."
                self.notes.append(Note("given-twice", night.place, message))
                return False
        alike.append(night)
        self.nights.append(night)
        return True


def by_period(nights: Sequence[Night], period: str) -> dict[str, list[Night]]:
    """`period` is month or year. The keys are like 2026-12 or 2026, in order."""
    periods: dict[str, list[Night]] = {}
    for night in nights:
        key = night.day.isoformat()[: 7 if period == "month" else 4] if night.day else "no date"
        periods.setdefault(key, []).append(night)
    return dict(sorted(periods.items()))
