"""The live table, without a terminal: a typed line goes in, is saved, and is answered."""

from pathlib import Path

from referee.evening.reckoning import Reckoning
from referee.evening.sheet import Sheet, sheet_of
from referee.evening.tricks import card_is_due
from referee.game.errors import CannotBe
from referee.game.findings import Finding
from referee.prompt.arguing import argue
from referee.prompt.book import Book
from referee.prompt.change import change_between
from referee.prompt.entering import hand_in_view, only_dealt
from referee.prompt.entry import Entry
from referee.prompt.helping import help_on
from referee.prompt.panel import Panel, panel
from referee.prompt.privacy import private_from
from referee.prompt.talk import Talk
from referee.record.store import ChangedElsewhere
from referee.record.tokens import split
from referee.views import sheet_text
from referee.views.layout import SCREEN
from referee.views.rules_text import card_sentences
from referee.views.tables import aligned

_QUOTING = ("not-a-card", "not-in-pack", "unknown-name", "ambiguous-name", "bad-statement", "sitting-out")
_UNREADABLE_PRIVATE = (
    "That looks like a private line, but a word or name in it does not fit. Type it again, starting with "
    "holds, blind, bury, under or partner."
)


class Session:
    def __init__(self, path: Path, talk: Talk) -> None:
        self.book = Book(path)
        self.talk = talk
        self.troubled = False  # a line was refused, or recorded with a finding
        self.settled = False  # nothing has been entered since `settle` or `quit`
        self.ended = False

    def panel(self) -> Panel:
        saved = self.book.saved
        return panel(saved.evening, hand_in_view(saved), self.book.totals)

    def enter(self, text: str) -> bool:
        """Whether the line was taken. Raises `FileError` if it could not be saved."""
        while True:
            try:
                self._catch_up()
                self._do(text)
            except ChangedElsewhere:
                continue
            except CannotBe as error:
                self.talk.refuse(f"{self._fit_to_show(error, text)} Nothing was entered.".strip())
                self.troubled = True
                return False
            return True

    def _catch_up(self) -> None:
        before = self.book.saved
        if not self.book.refresh():
            return
        self.talk.say(f"{self.book.store.name} was changed elsewhere, and has been read again.")
        change = change_between(before, self.book.saved)
        self.report(change.new_findings("record") + change.new_findings("illegal"))
        was, now = (len(hand_in_view(draft).play.turns) for draft in (before, self.book.saved))
        if self.talk.asks and was and was != now:
            raise CannotBe("moved-on", "The trick has moved on. Check whose card it is, and enter it again.")

    def report(self, findings: list[Finding]) -> None:
        for finding in findings:
            self.talk.say(f"Line {finding.line}: {sheet_text.finding_text(finding)}")

    def _fit_to_show(self, error: CannotBe, text: str) -> str:
        """The refusal of a private line must not repeat any of it."""
        is_private = private_from(text, card_is_due(hand_in_view(self.book.saved))) is not None
        if is_private and error.code in _QUOTING:
            return _UNREADABLE_PRIVATE
        return str(error)

    def _do(self, text: str) -> None:
        tokens = split(text)
        word, rest = (tokens[0].key, text[tokens[0].end :]) if tokens else ("", "")
        bare = {
            "undo": lambda: self._step("Took back", self.book.undo()),
            "redo": lambda: self._step("Put back", self.book.redo()),
            "sheet": lambda: self.talk.say(aligned(sheet_text.score_table(self._sheet()), SCREEN)),
            "settle": self._settle,
            "dispute": self._dispute,
            "rules": lambda: self.talk.say("\n".join(card_sentences(self.book.saved.evening.terms.rules))),
            "quit": self._quit,
        }
        if word in ("help", "?"):
            self.talk.say(help_on(rest.strip().lower()))
        elif word in bare and len(tokens) == 1:
            bare[word]()
        elif word in bare and word != "rules":
            raise CannotBe("bad-statement", f"Type {word} by itself.")
        elif text.strip():
            self._record(text)

    def _record(self, text: str) -> None:
        self.troubled |= Entry(self.book, self.talk).record(text)
        self.settled = False

    def _step(self, done: str, what: str) -> None:
        self.settled = False
        if card_is_due(hand_in_view(self.book.saved)):
            self.talk.flash(f"{done}: {what}")
        else:
            self.talk.say(f"{done}: {what}")

    def _sheet(self) -> Sheet:
        evening = self.book.saved.evening
        sheet = sheet_of(evening._replace(hand=None) if only_dealt(self.book.saved) else evening)
        # The sides of a hand in play may have been worked out, and must not be shown.
        if sheet.entries and isinstance(last := sheet.entries[-1], Reckoning) and last.scores is None:
            sheet.entries[-1] = last._replace(side=None, picker=last.hand.play.picker if last.hand else None)
        return sheet

    def _dispute(self) -> None:
        if not self.talk.asks:
            raise CannotBe("needs-terminal", "dispute asks questions. From a script, use referee dispute.")
        _, verdict = argue(hand_in_view(self.book.saved).rules, self.talk)
        self.talk.say(f"{verdict} Nothing was recorded.")

    def _settle(self) -> None:
        for hand in self._sheet().hands if self.talk.asks else ():
            problem = ""
            while (now := self.book.saved.reckoning(hand.number)).scores is None:
                why = now.findings[0].message if now.findings else "It is not finished."
                answer = self.talk.ask(
                    f"{problem}Hand {now.number} has no score. {why}\n"
                    "Type its score, a ruling (misplay NAME, misdeal, stand), or Enter to leave it out:"
                )
                if not answer.strip():
                    break
                try:
                    self._record(f"fix {now.number} {answer}")
                except CannotBe as error:
                    problem = f"{self._fit_to_show(error, answer)}\n"
        self.talk.say(sheet_text.settlement(self._sheet()))
        self.settled = True

    def _quit(self) -> None:
        self.settled = self.ended = True
