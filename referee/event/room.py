"""An event with its tables' records: each table's result, and what is wrong anywhere."""

import os
import zlib
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

from referee.evening.replay import replay, rules_beside
from referee.evening.sheet import Sheet
from referee.event.fold import event_of
from referee.event.state import Event, Table
from referee.files import mark_of
from referee.game.amounts import written_amount
from referee.game.errors import FileError
from referee.game.findings import Finding
from referee.game.rules import STANDARD, Rules
from referee.game.settings import differences, written
from referee.game.words import folded, listed, signed
from referee.record.desk_note import Seats, noted_seats
from referee.record.lines import read_lines

FILE = "event.txt"


class Kept(NamedTuple):
    """A table's record."""

    sheet: Sheet
    seats: Seats | None  # as the desk last wrote them there

    @property
    def has_play(self) -> bool:
        return bool(self.sheet.entries)


class Result(NamedTuple):
    table: Table
    kept: Kept | None
    scores: dict[int, int] | None  # by person
    hands: int  # that are in the record
    is_in: bool

    @property
    def has_play(self) -> bool:
        return bool(self.kept and self.kept.has_play)

    @property
    def out_by(self) -> int:
        return sum((self.scores or {}).values())


class Fault(NamedTuple):
    file: str
    finding: Finding
    sheet: Sheet | None = None  # if it is a record's own


def folder_of_event(path: Path) -> Path | None:
    """Given the folder, or the file in it."""
    folder = path.parent if path.name == FILE else path
    with suppress(OSError, ValueError), (folder / FILE).open(encoding="utf-8-sig", errors="replace") as file:
        top = folded(file.read(10_000))
        # With a slip in its first line it is still an event, and its tables are not evenings of their own.
        if "sheepshead event" in top or any(folder.glob("round-*-table-*.sheep")):
            return folder
    return None


def seats_of(event: Event, table: Table) -> Seats:
    names = tuple(event.names[person] for person in table.seats)
    stake = written_amount(event.terms.stake, event.terms.currency) if event.has_stake else "0"
    return Seats(names, tuple(names[seat] for seat in sorted(table.gone)), stake, _digest(event.terms.rules))


@cache
def _digest(rules: Rules) -> str:
    """Of what differs from the base game, so that a rule in a later release does not change it."""
    lines = sorted(f"{key} {written(value)}" for key, value in differences(STANDARD, rules).items())
    return f"{zlib.crc32(' '.join(lines).encode()):08x}"


class Records:
    """Those in a folder, each read again only when it has changed."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.load = folder, rules_beside(folder)
        self._read: dict[str, tuple[object, Kept | FileError]] = {}

    def now(self) -> dict[str, Kept | FileError]:
        fresh = {}
        for entry in os.scandir(self.folder) if self.folder.is_dir() else ():
            if entry.name.endswith(".sheep") and not entry.name.startswith("."):
                with suppress(FileNotFoundError):
                    mark, was = mark_of(entry.stat()), self._read.get(entry.name)
                    fresh[entry.name] = (
                        was if was and was[0] == mark else (mark, self._kept(Path(entry.path)))
                    )
        self._read = fresh
        return {name: kept for name, (_, kept) in fresh.items()}

    def _kept(self, path: Path) -> Kept | FileError:
        try:
            lines = read_lines(path)
            return Kept(replay(lines, self.load), noted_seats(lines))
        except FileError as error:
            return error


@dataclass(frozen=True)
class Room:
    folder: Path
    event: Event
    records: dict[str, Kept | FileError]

    @cached_property
    def results(self) -> list[Result]:
        return list(map(self._result, self.event.every_table))

    def of_round(self, number: int) -> list[Result]:
        return [result for result in self.results if result.table.round == number]

    def at(self, table: Table) -> Result:
        return next(result for result in self.results if result.table.record == table.record)

    @property
    def current(self) -> int:
        """The first round with a result still out, or else the latest."""
        return self.out[0].table.round if self.out else self.event.drawn

    @cached_property
    def out(self) -> list[Result]:
        return [result for result in self.results if not result.is_in]

    @cached_property
    def strays(self) -> dict[str, Kept]:
        """The records that are no table's."""
        seated = {table.record for table in self.event.every_table}
        return {
            name: kept for name, kept in self.records.items() if name not in seated and isinstance(kept, Kept)
        }

    def _result(self, table: Table) -> Result:
        kept = found if isinstance(found := self.records.get(table.record), Kept) else None
        # A hand that is dealt again is not one of the round's.
        hands = (
            sum(bool(h.scores and (h.ante or h.kind not in ("misdeal", "passed"))) for h in kept.sheet.hands)
            if kept
            else 0
        )
        if table.card is not None:
            scores = {table.seats[seat]: n for seat, n in table.card.items()}
            return Result(table, kept, scores, hands, scores.keys() >= set(table.people))
        due = self.event.hands_at(table)
        is_in = not table.people or bool(kept and (kept.sheet.is_ended or (due and hands >= due)))
        return Result(table, kept, self._recorded(table, kept), hands, is_in)

    def _recorded(self, table: Table, kept: Kept | None) -> dict[int, int] | None:
        if not kept or not kept.has_play:
            return None
        totals = dict(zip(map(folded, kept.sheet.names), kept.sheet.totals, strict=True))
        played = {
            folded(kept.sheet.names[person])
            for hand in kept.sheet.hands
            for person in hand.deal.seating.present
        }
        named = ((person, folded(self.event.names[person])) for person in table.seats)
        return {
            p: totals.get(key, 0) for p, key in named if p in table.people or key in played or totals.get(key)
        }

    @cached_property
    def faults(self) -> list[Fault]:
        faults = [Fault(str(self.folder / FILE), finding) for finding in self.event.findings]
        for result in self.results:
            file, kept = str(self.folder / result.table.record), result.kept
            if kept and kept.has_play:
                faults += [Fault(file, finding, kept.sheet) for finding in kept.sheet.findings]
                faults += self._against_the_desk(result, kept, file)
        for name, found in sorted(self.records.items()):
            if isinstance(found, FileError):
                faults.append(_fault(str(self.folder / name), "unreadable", str(found)))
            elif name in self.strays and found.has_play:
                faults.append(
                    _fault(
                        str(self.folder / name),
                        "no-such-table",
                        "This is no table's record, and is not counted.",
                    )
                )
        return faults

    def _against_the_desk(self, result: Result, kept: Kept, file: str) -> list[Fault]:
        event, table, sheet = self.event, result.table, kept.sheet
        seats, where = seats_of(event, table), f"table {table.number} in round {table.round}"
        if kept.seats and kept.seats.rules != seats.rules:
            return [
                _fault(file, "other-rules", f"The rules in {FILE} have been changed since this table began.")
            ]
        if kept.seats not in (None, seats):
            return [
                _fault(
                    file,
                    "out-of-step",
                    "The desk's last change has not reached this record. Run referee event.",
                )
            ]
        seated = set(map(folded, seats.names))
        if strangers := [
            name for name in sheet.names if folded(name) not in seated and _took_part(sheet, name)
        ]:
            advice = (
                f"If that is right, type at the desk: move {strangers[0]} {table.number} in {table.round}"
            )
            return [
                _fault(file, "stranger", f"The desk does not have {listed(strangers)} at {where}. {advice}")
            ]
        recorded, card = self._recorded(table, kept) or {}, result.scores or {}
        unlike = [
            f"{event.names[p]} has {signed(card.get(p, 0))} on the card and {signed(recorded.get(p, 0))} "
            "in the record"
            for p in table.seats
            if card.get(p, 0) != recorded.get(p, 0)
        ]
        if not unlike:
            return []
        message = f"The card and the record of {where} disagree: {listed(unlike[:2])}."
        return [_fault(str(self.folder / FILE), "card-differs", message, table.card_line)]


def _took_part(sheet: Sheet, name: str) -> bool:
    person = sheet.seating.person(name)
    return person in sheet.seating.present or bool(sheet.totals[person] or sheet.balances[person])


def _fault(file: str, code: str, message: str, line: int = 1) -> Fault:
    return Fault(file, Finding("record", code, message, line))


def read_room(folder: Path) -> Room:
    records, lines = Records(folder), read_lines(folder / FILE)
    try:
        return Room(folder, event_of(lines, records.load), records.now())
    except FileError as error:
        raise FileError(f"{folder / FILE}: {error}") from None
