"""Gathering a season from records, old sheets and the club's payments."""

import os
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import assert_never

from referee.club.copies import Evenings
from referee.club.doubts import Doubt, NeedsOption, UnclearSheet
from referee.club.lookalikes import joined_at_one_table, lookalikes, stranger
from referee.club.night import Night, Note, Place, night_of, night_of_event
from referee.club.old_sheets import OldSheets
from referee.club.options import Options
from referee.club.payments import ClubPayment, read_payments
from referee.club.people import People
from referee.club.periods import Span
from referee.club.ranking import Ranking
from referee.club.sources import Source, is_same
from referee.event.any_record import read_sheet
from referee.event.changes import lost_payments
from referee.event.folder import PAYMENTS, SEASON, holder_of
from referee.event.reading import read_room
from referee.game.amounts import paid_text
from referee.game.errors import CannotBe, FileError
from referee.game.findings import Finding
from referee.game.words import counted, did_you_mean, listed, quoted, unaccented
from referee.record import statement as st


@dataclass
class Season:
    options: Options
    people: People
    span: Span
    ranking: Ranking
    sheets: OldSheets
    open_questions: list[Doubt] = field(default_factory=list)  # behind some of the findings
    passed_over: list[Path] = field(default_factory=list)
    in_events: list[Path] = field(default_factory=list)  # passed over for being in an event's folder
    payments: list[ClubPayment] = field(default_factory=list)
    carries_over: bool = False  # what was owed before the span counts too
    knows_payments: bool = True
    every_night: list[Night] = field(default_factory=list)  # in the span or not
    unread_books: list[Path] = field(default_factory=list)  # payments beside the files that were named
    live: Night | None = None  # it counts in place of its file
    _notes: list[Note] = field(default_factory=list)
    _still_playing: list[Doubt] = field(default_factory=list)
    _files: list[list[Night]] = field(default_factory=list)
    _has_left_out_cash: bool = False
    _options_files: list[Path] = field(default_factory=list)
    _payment_files: set[str] = field(default_factory=set)

    @classmethod
    def under(cls, options: Options) -> "Season":
        """Still to be read."""
        has_accounts = options.word("owed") in ("true", "yes")
        return cls(
            options,
            People(options.same),
            options.span,
            options.ranking,
            OldSheets(options),
            carries_over=has_accounts,
        )

    @property
    def doubts(self) -> list[Doubt]:
        """They are no findings."""
        return [*self.sheets.doubts, *self.slight_doubts]

    @cached_property
    def slight_doubts(self) -> list[Doubt]:
        """Of names, and of tables that never settled. They hold no bill."""
        joined = joined_at_one_table(chain(*self._files), self.people) if self.options.same else []
        return (
            lookalikes(self.every_night, self.people, self.options.different) + joined + self._still_playing
        )

    @property
    def holds_the_bill(self) -> bool:
        """Nobody at all is billed while it is not known what an old sheet's rows are."""
        return bool(self.sheets.doubts)

    @property
    def nights(self) -> list[Night]:
        return [night for night in self.every_night if self.span.has(night.day)]

    @property
    def notes(self) -> list[Note]:
        first = date.min if self.carries_over else self.span.first
        return [note for note in self._notes if not note.day or first <= note.day <= self.span.last]

    @property
    def uncounted(self) -> list[Place]:
        return [note.place for note in self.notes if note.code in ("has-findings", "unreadable")]

    @cached_property
    def _names(self) -> set[str]:
        return {name for night in self.every_night for name in night.winnings or night.scores}

    def person(self, typed: str) -> str:
        names = self._names
        if (name := self.people.shown(typed)) not in names:
            message = f"{quoted(typed)} played in no evening that is counted here."
            for place in self.uncounted[:1]:
                message += f" {place} is not counted, and referee season says why."
            raise CannotBe("unknown-name", message + did_you_mean(typed, names))
        return name

    def person_typed(self, typed: str) -> str:
        """A first name or a surname will do, if it is one player's and no evening is left out."""
        fitting = [name for name in self._names if f" {unaccented(typed)} " in f" {unaccented(name)} "]
        if self.people.known(typed) in self._names or self.uncounted or not fitting:
            return self.person(typed)
        if len(fitting) > 1:
            raise CannotBe(
                "ambiguous-name",
                f"{quoted(typed)} could be {listed(sorted(fitting), 'or')}. Give the whole name, in quotes.",
            )
        return fitting[0]

    def read(self, sources: Iterable[Source]) -> "Season":
        named = set()
        for source in sources:
            if source.is_named:
                named.add(holder_of(source.path))
            try:
                self._read(source)
            except FileError as error:
                if source.is_named or isinstance(error, NeedsOption):
                    raise
                if isinstance(error, UnclearSheet):
                    self.open_questions.append(error.doubt)
                self.knows_payments &= source.kind != "payments"
                self._notes.append(Note("unreadable", Place(str(source.path)), f"It is not counted. {error}"))
        self._count()
        self._check_dates()
        self.sheets.check_tabs_are_there()
        self.sheets.check_rows_fit_each()
        if self.ranking.needs_attendance:
            self.sheets.check_attendance_is_known(self.nights)
        self._check_payments()
        self._check_what_lies_beside(sorted(named))
        return self

    def _read(self, source: Source) -> None:
        match source.kind:
            case "record" | "event" if self.live and is_same(source.path, Path(self.live.place.file)):
                self._files.append([self.live])
            case "record":
                self._read_record(source.path)
            case "event":
                self._read_event(source.path)
            case "sheet":
                self._read_old_sheet(source)
            case "payments":
                self._read_payments(source.path)
            case "options":
                self._options_files.append(source.path)
            case "unreadable":
                raise FileError(f"{source.path}: {source.problem}")
            case "in-event":
                self.in_events.append(source.path)
            case "other":  # rules files and pages are ours, and hold no scores
                if source.path.suffix not in (".yaml", ".html"):
                    self.passed_over.append(source.path)
            case _:
                assert_never(source.kind)

    def _count(self) -> None:
        evenings = Evenings()
        for night in (night for nights in self._files for night in nights if self.span.has(night.day)):
            self.people.merged(night)  # a name is shown as the chosen evenings first have it
        for nights in self._files:
            evenings.add(list(map(self.people.merged, nights)))
        self.every_night, self._notes = evenings.nights, self._notes + evenings.notes

    def _read_old_sheet(self, source: Source) -> None:
        nights, notes = self.sheets.read(source)
        self._files.append(nights)
        self._notes += notes

    def _read_payments(self, path: Path) -> None:
        self.carries_over = True
        if (real := os.path.realpath(path)) in self._payment_files:
            return
        self._payment_files.add(real)
        known, own = Counter((payment.day, payment.paid) for payment in self.payments), read_payments(path)
        for payment in own:
            known[payment.day, payment.paid] -= 1
            if known[payment.day, payment.paid] < 0:
                self.payments.append(payment)
            else:
                message = f"This payment is in another {PAYMENTS} too, and is counted once."
                self._notes.append(Note("given-twice", payment.place, message, payment.day))

    def _read_record(self, path: Path) -> None:
        sheet = read_sheet(path)
        night = night_of(sheet, Place(str(path)))
        if findings := sheet.findings:
            self._leave_out(night, str(path), findings)
        elif sheet.entries:
            self._files.append([night])

    def _read_event(self, folder: Path) -> None:
        room = read_room(folder)
        night = night_of_event(room)
        if room.faults:
            self._has_left_out_cash |= bool(room.seen.cash)
            self._leave_out(night, room.faults[0].file, [fault.finding for fault in room.faults])
        elif night.paid or room.has_scores:
            self._files.append([night])
            if lost := listed(paid_text(*paid, night.currency) for paid in lost_payments(room)):
                message = f"No longer in its books: {lost}. At its desk, enter that again or type settle."
                self._notes.append(Note("lost-payment", night.place, message, night.day))
            if out := [result for result in room.out if room.event.hands or not result.scores]:
                message = f"This event is counted as it stands, with {counted(len(out), 'result')} still out."
                self._notes.append(Note("results-out", night.place, message, night.day))
            elif room.out and self.span.has(night.day):
                message = "A table has not typed settle, so this night is counted as far as it got."
                self._still_playing.append(Doubt("still-playing", f"{folder}: {message}", "", ()))

    def _leave_out(self, night: Night, file: str, findings: list[Finding]) -> None:
        self._has_left_out_cash |= bool(night.paid)
        message = (
            f"This evening is not counted, as it has {counted(len(findings), 'finding')}. "
            f"The first: {findings[0].message}"
        )
        self._notes.append(Note("has-findings", Place(file, findings[0].line), message, night.day))

    def _check_what_lies_beside(self, folders: list[Path]) -> None:
        """These folders hold files that were named."""
        for path in filter(os.path.exists, (folder / PAYMENTS for folder in folders)):
            if os.path.realpath(path) not in self._payment_files:
                message = "These payments are not counted. To count them, name this file too, or its folder."
                self._notes.append(Note("left-out", Place(str(path)), message))
                self.unread_books.append(path)
        for path in dict.fromkeys([*self._options_files, *(folder / SEASON for folder in folders)]):
            if os.path.exists(path) and not (self.options.file and is_same(path, self.options.file)):
                message = "These options are not used. To use them, name this file's folder first."
                self._notes.append(Note("left-out", Place(str(path)), message))

    def _check_dates(self) -> None:
        for night in self.every_night if self.span != Span() else ():
            if not night.day:
                message = "This evening has no date, and is not counted."
                self._notes.append(Note("no-date", night.place, message))

    def _check_payments(self) -> None:
        known, strangers = [], dict[str, Doubt]()
        for payment in self.payments:
            try:
                known.append(payment._replace(paid=st.with_names(payment.paid, self.person)))
            except CannotBe as error:
                names = map(self.people.shown, st.names_in(payment.paid))
                name = next(name for name in names if name not in self._names)
                if name not in strangers:
                    strangers[name] = stranger(
                        name, payment.place, self.every_night, self.people, self._names
                    )
                self._notes.append(Note(error.code, payment.place, f"{error} {strangers[name].message}"))
                self.knows_payments = False
        if not self.open_questions:  # or one who seems a stranger may be in a sheet that is not counted yet
            self.open_questions += strangers.values()
        self.payments = known
        # Where the club keeps payments, those of an evening may have been for its older debts.
        self.knows_payments &= not (known and self._has_left_out_cash)
