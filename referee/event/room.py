"""An event with its tables' records: each table's result, and what is wrong anywhere."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from referee.evening.sheet import Sheet
from referee.event import statements as es
from referee.event.fit import fit_of, start_afresh
from referee.event.folder import FILE
from referee.event.seats import vacate
from referee.event.seen import Figures, Seen
from referee.event.state import Event, Table
from referee.event.table_record import TableRecord
from referee.game.amounts import one_sign
from referee.game.errors import FileError
from referee.game.findings import Finding
from referee.game.words import listed, signed
from referee.record import statement as st
from referee.record.reader import read_line

CARD_DIFFERS, MISSING = "card-differs", "no-record"


class Result(NamedTuple):
    table: Table
    kept: TableRecord | None
    scores: dict[int, int] | None  # by person
    is_in: bool

    @property
    def has_play(self) -> bool:
        return bool(self.kept and self.kept.has_play)

    @property
    def sheet(self) -> Sheet | None:
        """Its record's, if that has scores and they count."""
        return (
            self.kept.sheet if self.kept and self.kept.has_scores and not self.table.is_overridden else None
        )

    @property
    def hands(self) -> int:
        return self.kept.hands if self.kept else 0

    @property
    def players(self) -> set[int]:
        """Not one who left before its first hand, once it has a score by which to tell."""
        return set(self.table.seats) if self.scores is None else {*self.table.people, *self.scores}

    @property
    def out_by(self) -> int:
        return sum((self.scores or {}).values())

    @property
    def by_seat(self) -> Figures:
        return {self.table.seats.index(person): n for person, n in (self.scores or {}).items() if n}


class Fault(NamedTuple):
    file: str
    finding: Finding
    record: str = ""  # of the table that it is about
    sheet: Sheet | None = None  # if it is that record's own


def recorded(event: Event, table: Table, kept: TableRecord) -> dict[int, int]:
    totals = kept.totals(event)
    return {
        person: totals.get(person, 0) for person in table.seats if person in totals or person in table.people
    }


def _may_be_cash(line: str) -> bool:
    said = read_line(line)
    return bool(said and st.kind_of(said) in (st.Paid, st.PaidAll, st.Unreadable))


def hands_due(event: Event, table: Table) -> int | None:
    """A table that has fallen short waits for someone, and is not done any sooner."""
    return event.hands and max(event.hands, event.hands_at(table) or 0)


@dataclass(frozen=True, eq=False)
class Room:
    folder: Path
    stored: Event
    records: Mapping[str, TableRecord | FileError]
    seen: Seen
    club_mark: object = None  # it differs once the club's payments have changed

    def kept_at(self, table: Table) -> TableRecord | None:
        """Its own record."""
        found = self.records.get(table.record)
        return found if isinstance(found, TableRecord) and not found.is_anothers(table) else None

    @cached_property
    def misfits(self) -> dict[str, list[Finding]]:
        found = ((table, self.records.get(table.record)) for table in self.stored.every_table)
        return {
            table.record: fit_of(self.stored, table, kept).misfits
            for table, kept in found
            if isinstance(kept, TableRecord)
        }

    @cached_property
    def unwritten_leaves(self) -> list[es.Vacate]:
        """Those who have left at their tables, which the event's file does not say yet."""
        event = self.stored
        return [
            es.Vacate("leave", event.names[person], table.round)
            for table in event.every_table
            if (kept := self.kept_at(table)) and kept.sheet.seating.away and not self.misfits[table.record]
            for column, person in enumerate(kept.people(event))
            if column in kept.sheet.seating.away and person is not None and person in table.people
        ]

    @cached_property
    def event(self) -> Event:
        event = self.stored.copy() if self.unwritten_leaves else self.stored
        for leave in self.unwritten_leaves:
            vacate(event, event.person(leave.name), leave.round, is_no_show=False)
        return event

    @cached_property
    def results(self) -> list[Result]:
        return list(map(self._result, self.event.every_table))

    def of_round(self, number: int) -> list[Result]:
        return [result for result in self.results if result.table.round == number]

    def at(self, record: str) -> Result | None:
        return self._by_record.get(record)

    @cached_property
    def _by_record(self) -> dict[str, Result]:
        return {result.table.record: result for result in self.results}

    def has_exchanged(self, result: Result) -> bool:
        """Whether anyone has a part both at this table and at another."""
        return any(self._tables_each[person] > 1 for person in result.players)

    @cached_property
    def _tables_each(self) -> Counter[int]:
        return Counter(person for result in self.results for person in result.players)

    @cached_property
    def has_scores(self) -> bool:
        return any(result.scores for result in self.results)

    @property
    def current(self) -> int:
        """The first round with a result still out, or else the latest."""
        return self.out[0].table.round if self.out else self.event.drawn

    @cached_property
    def out(self) -> list[Result]:
        return [result for result in self.results if not result.is_in]

    def _result(self, table: Table) -> Result:
        kept, due = self.kept_at(table), hands_due(self.event, table)
        if table.card is not None:
            scores = {table.seats[seat]: n for seat, n in table.card.items()}
            return Result(table, kept, scores, scores.keys() >= set(table.people))
        has_begun = kept and (kept.has_scores or kept.sheet.hands)
        # Once everyone has gone, only a table on paper has something still to hand in.
        is_empty = not table.people and (has_begun or not table.has_leavers)
        is_in = bool(is_empty or (kept and (kept.sheet.is_ended or (due and kept.hands >= due))))
        return Result(table, kept, recorded(self.event, table, kept) if kept and has_begun else None, is_in)

    def is_closed(self, result: Result) -> bool:
        """A table's link closes once its result is in and something rests on that."""
        table = result.table
        if not result.is_in or table.is_reopened:
            return False
        later = (other.scores or {} for other in self.results if other.table.round > table.round)
        has_desks_card = table.card is not None and table.card_how != "by-table"
        return table.is_closed or has_desks_card or any(scores.keys() & table.seats for scores in later)

    @cached_property
    def faults(self) -> list[Fault]:
        faults = [Fault(str(self.folder / FILE), finding) for finding in self.event.findings]
        faults += (fault for result in self.results for fault in self._faults_of(result))
        faults += self._of_two_currencies()
        for name, found in sorted(self.records.items()):
            if isinstance(found, FileError):
                faults.append(self._fault(name, "unreadable", str(found)))
            elif not self.at(name) and found.has_play:
                faults.append(
                    self._fault(
                        name,
                        "no-such-table",
                        "This is no table's record. Give it its table's name, or move it away.",
                    )
                )
        return faults

    def _faults_of(self, result: Result) -> Iterator[Fault]:
        table, name = result.table, result.table.record
        found, file = self.records.get(name), str(self.folder / name)
        if found is None and table.card is None:
            message = f"The record of {table.name} is missing. Put it back, or enter its card."
            yield self._fault(name, MISSING, f"{message} {start_afresh(table)}")
        if not isinstance(found, TableRecord) or (table.card and not found.has_play):
            return
        for finding in found.sheet.findings if result.kept else ():
            # A card stands in for the hands, but not for a payment that cannot be read.
            if not table.is_overridden or _may_be_cash(found.lines[finding.line - 1]):
                yield Fault(file, finding, name, found.sheet)
        if table.is_overridden:
            return
        yield from (Fault(file, finding, name) for finding in self.misfits[name])
        if not self.misfits[name] and (unlike := self.card_against_record(result)):
            advice = "If the card is right, enter it again with: anyway. "
            advice += f"If the record is: card {table.round} {table.number} remove"
            finding = Finding("record", CARD_DIFFERS, f"{unlike} {advice}", table.card_line)
            yield Fault(str(self.folder / FILE), finding, name)

    def _of_two_currencies(self) -> Iterator[Fault]:
        sign = self.event.terms.currency
        for table, kept, *_ in self.results:
            if (both := one_sign([sign, kept.sheet.terms.currency if kept else ""])) is None:
                message = f"The room's money is in {sign}. Give this table's stake in that too."
                yield self._fault(table.record, "two-currencies", message)
            sign = both or sign

    def card_against_record(self, result: Result) -> str:
        """Empty if they agree."""
        if result.table.card is None or not result.kept or not result.sheet:
            return ""
        table, card = result.table, result.scores or {}
        record = recorded(self.event, table, result.kept)
        unlike = [
            f"{self.event.names[person]} {signed(card.get(person, 0))} or {signed(record.get(person, 0))}"
            for person in table.seats
            if card.get(person, 0) != record.get(person, 0)
        ]
        return f"The card and the record of {table.name} disagree: {listed(unlike)}." if unlike else ""

    def _fault(self, record: str, code: str, message: str) -> Fault:
        return Fault(str(self.folder / record), Finding("record", code, message, 1), record)
