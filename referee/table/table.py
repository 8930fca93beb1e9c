"""The live table: a command goes in, and it is saved, shown, refused or asked about."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import assert_never

from referee.evening.hand import Hand
from referee.evening.sheet import Sheet
from referee.evening.tricks import card_is_due
from referee.game.errors import CannotBe
from referee.judge.dispute import Answer
from referee.record.store import ChangedElsewhere
from referee.table import commands as c
from referee.table.book.book import Book
from referee.table.book.outside_edits import catch_up
from referee.table.entry.recording import Recording
from referee.table.entry.settlement import settle
from referee.table.face_up import TableView, public_sheet, view_of
from referee.table.privacy import fit_to_show
from referee.table.questions import Asker, Unanswered
from referee.table.replies import (
    Accused,
    Ask,
    Event,
    Judged,
    Notice,
    Refused,
    Reply,
    Saved,
    Seen,
    Shown,
    Stepped,
)
from referee.table.rulings.charges import accused
from referee.table.rulings.disputes import argue
from referee.talk.typed import Typed, command_in

MOVED_ON = "The table has moved on at another screen. Check it, and enter this again if it is still wanted."


class Table:
    def __init__(self, path: Path, reads_files: bool = True) -> None:
        self.book = Book(path, reads_files)
        self.settled = False  # nothing has been entered since `settle` or `quit`
        self.ended = False
        self.just_refused = False  # so an undo may be meant for a line that was never entered

    def face_up(self) -> TableView:
        return view_of(self.book.saved, self.book.totals)

    def sheet(self) -> Sheet:
        return public_sheet(self.book.saved)

    def charges(self) -> list[Accused]:
        """Those that wait for a ruling in the hand in view."""
        saved = self.book.saved
        findings = saved.reckoning(saved.last_number).findings if saved.evening.hand else ()
        return [accused(saved, finding) for finding in findings if finding.kind == "illegal"]

    def submit(self, given: c.Command | Typed, answers: Sequence[str] | None = ()) -> Reply:
        """With None for `answers` it asks nothing. Raises `FileError` if the record cannot be saved.

        An empty line only takes in what was done elsewhere.
        """
        news: list[Event] = []
        while True:
            asker, in_view = Asker(answers), self.book.saved.hand_in_view
            try:
                has_changed = catch_up(self.book, asker, news)
                self.settled &= not has_changed
                if has_changed and asker.has_answers:
                    raise CannotBe(
                        "moved-on", "The record changed while that was being asked. Enter it again."
                    )
                command = command_in(given, self.book.saved, asker) if isinstance(given, Typed) else given
                if command is None:
                    return Shown(tuple(news))
                if has_changed and asker.present and not isinstance(command, c.Look | c.Help):
                    self._check_still_meant(in_view, Notice("other-screen") in news)
                reply = self._do(command, asker)
            except ChangedElsewhere:
                continue
            except Unanswered as open_question:
                return Ask(tuple(news), open_question.question, open_question.answers)
            except CannotBe as error:
                self.just_refused = True
                text = given.text if isinstance(given, Typed) else ""
                return Refused(tuple(news), error.code, fit_to_show(error, text, in_view))
            self.just_refused = False
            return replace(reply, events=(*news, *reply.events))

    def _check_still_meant(self, was: Hand, by_another_screen: bool) -> None:
        now = self.book.saved.hand_in_view
        if len(was.play.turns) != len(now.play.turns) or (by_another_screen and was.number != now.number):
            raise CannotBe("moved-on", MOVED_ON)

    def _step(self, back: bool, asker: Asker) -> Saved | Shown:
        if (
            back
            and self.just_refused
            and not asker.confirm("undo-anyway", True, what=self.book.step_back.what)
        ):
            return Shown((Notice("kept"),))
        what = self.book.step(back)
        return Saved((Stepped(back, what, card_is_due(self.book.saved.hand_in_view)),))

    def _do(self, command: c.Command, asker: Asker) -> Saved | Shown:
        reply: Saved | Shown
        match command:
            case c.Enter():
                reply = Recording(self.book, asker).enter(command)
            case c.Fix() | c.FixLine():
                reply = Recording(self.book, asker).fix(command)
            case "undo" | "redo":
                reply = self._step(command == "undo", asker)
            case "settle":
                reply = settle(self.book, asker)
            case c.Argument():
                verdict, evidence = argue(self.book.saved.hand_in_view.rules, command, asker)
                reply = Shown((Judged(verdict),))
                if isinstance(verdict, Answer) and evidence:
                    reply = Recording(self.book, asker).rule_on(verdict, evidence)
            case "quit":
                reply, self.ended = Shown(()), True
            case c.Look(sight):
                reply = Shown((Seen(sight, self.face_up(), self.sheet()),))
            case c.Help():
                reply = Shown((command,))
            case _:
                assert_never(command)
        self.settled = command in ("settle", "quit") or (self.settled and isinstance(reply, Shown))
        return reply
