"""One typed line or one run of taps: its commands in order, saved together or not at all."""

from collections import Counter
from typing import Literal, assert_never

from referee.evening.sheet import Sheet
from referee.game.errors import CannotBe
from referee.judge.dispute import Answer
from referee.judge.review import hindsight
from referee.table import commands as c
from referee.table import replies as r
from referee.table.asker import Asker
from referee.table.book.book import Book
from referee.table.book.held import held_in
from referee.table.entry.recording import Recording
from referee.table.entry.settlement import paid_up, reopen, settle
from referee.table.face_up import TableView, public_sheet, view_of
from referee.table.rulings.disputes import argue


class Exchange:
    def __init__(self, book: Book, asker: Asker, just_refused: bool = False) -> None:
        self.asker, self._book, self.just_refused = asker, book, just_refused
        self.draft = book.saved  # with the commands so far
        self.events: list[r.Event] = []
        self.entries: list[str] = []  # what undo would take back
        self.gains: Counter[int] = Counter()
        self.has_finding = False
        self.last_word: Literal["undo", "redo", "settle", "quit"] | None = None

    def face_up(self) -> TableView:
        totals = self._book.totals.copy()
        totals.update(self.gains)
        return view_of(self.draft, totals)

    def sheet(self) -> Sheet:
        return public_sheet(self.draft)

    def do(self, command: c.Command) -> None:
        match command:
            case c.Enter():
                self._keep(self._recording().enter(command))
                self._let_in_what_waited()
            case c.Fix() | c.FixLine():
                self._keep(self._recording().fix(command))
                self._let_in_what_waited()
            case c.PayUp(name):
                self._keep(self._recording().enter(c.Enter(paid_up(self.sheet(), name))))
            case c.Argument():
                self._dispute(command)
            case "settle":
                self._let_in_what_waited(is_last_chance=True)
                self._keep(settle(self._recording(), self.face_up()))
                self.last_word = command
            case "reopen":
                self._keep(reopen(self._recording()))
            case "undo" if self.just_refused and not self._is_undo_meant():
                self.events.append(r.Notice("kept"))
            case "undo" | "redo" | "quit":
                self.last_word = command
            case c.Look(sight, name):
                self.events.append(r.Seen(sight, self.face_up(), self.sheet(), name))
            case c.Explain(term):
                self.events.append(r.Explained(term, self.draft.hand_in_view.rules))
            case c.Recall():
                self.events.append(self._recalled(command))
            case c.Help():
                self.events.append(command)
            case _:
                assert_never(command)

    def _recording(self) -> Recording:
        return Recording(self.draft, self.asker, self._book.store.path.parent)

    def _keep(self, recording: Recording) -> None:
        self.draft = recording.draft
        self.events += recording.events
        self.entries += filter(None, [recording.what])
        self.gains.update(recording.gains)
        self.has_finding |= recording.has_finding

    def _let_in_what_waited(self, is_last_chance: bool = False) -> None:
        for _ in held_in(self.draft):
            held = held_in(self.draft)[0]
            if not (held.is_due(self.draft) or (is_last_chance and not self.draft.evening.hand)):
                return
            self.draft = self.draft.copy()
            self.draft.replace_text(held.line)
            try:
                self._keep(self._recording().enter(c.Enter((held.statement,), from_now=True)))
            except CannotBe as error:  # the hand that it waited for must not be lost with it
                self.events.append(r.Notice("not-held", error.plain))

    def _is_undo_meant(self) -> bool:
        what = "" if self.asker.on_phones else f" ({self._book.step_back.what})"
        text = (
            "That last one was not entered, so there is no need to undo it. "
            f"Take back the entry before it{what}?"
        )
        return self.asker.confirm(text, unasked=True)

    def _dispute(self, argument: c.Argument) -> None:
        verdict, evidence = argue(self.draft.hand_in_view.rules, argument, self.asker)
        if isinstance(verdict, Answer) and evidence:
            self._keep(self._recording().rule_on(verdict, evidence))
            self._let_in_what_waited()
        else:
            self.events.append(r.Judged(verdict))

    def _recalled(self, recall: c.Recall) -> r.Event:
        reckoning, hand = self.draft.reckoning(recall.number), self.draft.hand(recall.number)
        seating = self.draft.evening.seating
        if reckoning.scores is None:
            raise CannotBe("no-score", f"Hand {recall.number} has no score yet.")
        if recall.in_hindsight:
            best = hindsight(hand.play, lambda: None, hand.tally.points if hand.tally else None)
            return r.Reviewed(reckoning, seating.names, best)
        return r.Recalled(reckoning, seating.names, seating.person(recall.player) if recall.player else None)
