"""One typed line or one run of taps: its commands in order, saved together or not at all."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, assert_never

from referee.evening.settling import Transfer
from referee.evening.sheet import Sheet
from referee.game.errors import CannotBe
from referee.judge.dispute import Answer
from referee.judge.laid_out import ClaimVerdict
from referee.judge.review import hindsight
from referee.record import statement as st
from referee.table import commands as c
from referee.table import events as ev
from referee.table.asker import Asker, TakenBack
from referee.table.book.held import is_due
from referee.table.book.record_book import RecordBook
from referee.table.entry.recording import Recording
from referee.table.entry.settlement import ask_if_all_paid, ask_if_leaver_paid, ask_if_paid, payments_due
from referee.table.face_up import TableView, public_hand, view_of
from referee.table.fix.settled import keep_what_was_paid
from referee.table.in_words import entry_text
from referee.table.rulings.disputes import argue
from referee.table.surroundings import Surroundings


class Exchange:
    def __init__(
        self, book: RecordBook, around: Surroundings, asker: Asker, just_refused: bool = False
    ) -> None:
        self.asker, self._book, self.around, self.just_refused = asker, book, around, just_refused
        self.draft = book.saved  # with the commands so far
        self.events: list[ev.Event] = []
        self.entries: list[str] = []  # what undo would take back
        self.gains: Counter[int] = Counter()
        self.has_finding = False
        self.is_the_desks = False
        self.last_word: Literal["undo", "redo", "settle", "quit"] | None = None

    def face_up(self) -> TableView:
        totals = self._book.totals.copy()
        totals.update(self.gains)
        return view_of(self.draft, totals)

    def sheet(self) -> Sheet:
        return self.around.billed(self.draft)

    def could_do(self, commands: Sequence[c.Command]) -> bool:
        """Whether a pipe would take them, and accuse nobody. Nothing is kept."""
        trial = Exchange(self._book, self.around, Asker(None))
        try:
            for command in commands:
                trial.do(command)
        except CannotBe:
            return False
        return not trial.has_finding

    def do(self, command: c.Command) -> None:
        match command:
            case c.Enter(statements) if st.PaidAll() in statements:
                self._with_paid_all(command)
            case c.Enter():
                self._enter(command)
                self._let_in_what_waited()
            case c.Follow(changes):
                self.is_the_desks = True
                self._keep(self._recording().follow(changes))
            case c.Fix() | c.FixLine():
                self._keep(self._recording().fix(command))
                self._let_in_what_waited()
            case c.PayUp(name):
                self._pay_up(name)
            case c.Argument():
                self.dispute(command)
            case "settle":
                self._settle()
            case "play-on":
                self._keep(self._recording().play_on())
            case "undo" if self.just_refused and not self._is_undo_meant():
                self.events.append(ev.Notice("kept"))
            case "undo" | "redo" | "quit":
                self.last_word = command
            case c.Look(sight, name):
                self.events.append(ev.Seen(sight, self.face_up(), self.sheet(), name))
            case c.Explain(term):
                self.events.append(ev.Explained(term, self.draft.hand_in_view.rules))
            case c.Recall():
                self.events.append(self._recalled(command))
            case c.Help():
                self.events.append(command)
            case _:
                assert_never(command)

    def _recording(self) -> Recording:
        return Recording(self.draft, self.asker, self.around)

    def _keep(self, recording: Recording) -> None:
        """Every change to the record comes through here."""
        keep_what_was_paid(self.draft, recording.draft)
        if not self.is_the_desks:
            self.around.check(self.draft, recording.draft)
        self.draft = recording.draft
        self.events += recording.events
        self.entries += filter(None, [recording.what])
        self.gains.update(recording.gains)
        self.has_finding |= recording.has_finding

    def _enter(self, entry: c.Enter) -> None:
        self._keep(recording := self._recording().enter(entry))
        for event in recording.events:
            if not (isinstance(event, ev.Booked) and isinstance(leave := event.statement, st.Leave)):
                continue
            if not (sheet := self.sheet()).is_provisional:
                self._pay(ask_if_leaver_paid(self.asker, leave.player, sheet.bill, event.currency, event))

    def _let_in_what_waited(self, is_last_chance: bool = False) -> None:
        while self.draft.evening.waiting:
            line, waits = self.draft.evening.waiting[0]
            if not (is_due(waits, self.draft) or (is_last_chance and not self.draft.evening.hand)):
                return
            self.draft = self.draft.copy()
            self.draft.remove(line)
            try:
                self._keep(self._recording().enter(c.Enter((waits.change,), from_now=True)))
            except CannotBe as error:  # the hand that it waited for must not be lost with it
                self.events.append(ev.Notice("not-held", error.plain))

    def _pay(self, payments: Sequence[Transfer], splits_the_pot: bool = False) -> None:
        split: list[st.Statement] = [st.SplitPot()] if splits_the_pot and self.draft.closed.pots else []
        if statements := (*split, *(st.Paid(*payment) for payment in payments)):
            self._enter(c.Enter(statements, is_listed=True))

    def _with_paid_all(self, entry: c.Enter) -> None:
        """What is stored is the payments that it stands for."""
        at = entry.statements.index(st.PaidAll())
        if at or entry.note:
            self.do(replace(entry, statements=entry.statements[:at]))
        self._pay(due := payments_due(self.sheet().bill), splits_the_pot=True)
        self.events += [] if due else [ev.Notice("all-square")]
        if rest := entry.statements[at + 1 :]:
            self.do(c.Enter(rest, from_now=entry.from_now))

    def _pay_up(self, name: str) -> None:
        if (sheet := self.sheet()).is_provisional:
            raise CannotBe("provisional", "What is owed is not certain while the record has a finding.")
        if not (due := payments_due(sheet.bill, name)):
            raise CannotBe("all-square", f"{name} is all square.")
        if not (made := ask_if_paid(self.asker, due, sheet.terms.currency) if self.asker.present else due):
            raise TakenBack
        self._pay(made)

    def _settle(self) -> None:
        self._let_in_what_waited(is_last_chance=True)
        sheet, is_between_hands = self.sheet(), self.draft.only_dealt or not self.draft.evening.hand
        if is_between_hands and not sheet.is_provisional and all(hand.scores for hand in sheet.hands):
            owed = ev.Seen("owed", self.face_up(), sheet)
            made = ask_if_all_paid(self.asker, sheet.bill, sheet.terms.currency, owed)
            self._pay(made, splits_the_pot=bool(made))
        if is_between_hands and sheet.hands and not self.draft.evening.is_ended:
            self._keep(self._recording().end())
        self.events.append(ev.Seen("settlement", self.face_up(), self.sheet()))
        self.last_word = "settle"

    def _is_undo_meant(self) -> bool:
        text = (
            "That last one was not entered, so there is no need to undo it. "
            f"Take back the entry before it: {entry_text(self._book.step_back.what)}?"
        )
        return self.asker.confirm(text, unasked=True)

    def dispute(self, argument: c.Argument) -> ClaimVerdict | None:
        """Returns the verdict on a lay-down, for the steps to go on from."""
        play = public_hand(self.draft.hand_in_view).play
        verdict, evidence = argue(play.rules, argument, self.asker, play)
        if isinstance(verdict, ClaimVerdict):
            return verdict
        if isinstance(verdict, Answer) and evidence:
            self._keep(self._recording().rule_on(verdict, evidence))
            self._let_in_what_waited()
        else:
            self.events.append(ev.Judged(verdict))
        return None

    def _recalled(self, recall: c.Recall) -> ev.Event:
        reckoning, hand = self.draft.reckoning(recall.number), self.draft.hand(recall.number)
        seating = self.draft.evening.seating
        if reckoning.scores is None:
            raise CannotBe("no-score", f"Hand {recall.number} has no score yet.")
        if recall.in_hindsight:
            best = hindsight(hand.play, lambda: None, hand.tally.points if hand.tally else None)
            return ev.Reviewed(reckoning, seating.names, best)
        return ev.Recalled(reckoning, seating.names, seating.person(recall.player) if recall.player else None)
