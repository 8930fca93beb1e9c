"""The live table: commands go in, and they are saved, shown, refused or asked about."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TypeAlias

from referee.evening.hand import Hand
from referee.evening.sheet import Sheet
from referee.evening.tricks import card_is_due
from referee.game.errors import CannotBe
from referee.record.desk_note import noted_seats
from referee.record.store import ChangedElsewhere
from referee.table.asker import Asker, Unanswered
from referee.table.book.book import Book
from referee.table.book.outside_edits import catch_up
from referee.table.exchange import Exchange
from referee.table.face_up import TableView, public_sheet, view_of
from referee.table.questions import Answer
from referee.table.replies import Ask, Booked, Event, Notice, Refused, Reply, Saved, Seen, Shown, Stepped

MOVED_ON = "The table has moved on at another screen. Check it, and enter this again if it is still wanted."
# What gives the commands: a typed line, or the steps.
Speaker: TypeAlias = Callable[[Exchange], None]


def _tells_a_debt(event: Event) -> bool:
    is_asked_for = isinstance(event, Seen) and event.what in ("settlement", "owed") and event.sheet.payments
    return bool(is_asked_for or (isinstance(event, Booked) and event.payments))


class Table:
    def __init__(self, path: Path, on_phones: bool = False) -> None:
        self.book, self._on_phones = Book(path), on_phones
        self.settled = False  # nothing has been entered since `settle` or `quit`
        self.has_quit = False
        self.just_refused = False  # so an undo may be meant for a line that was never entered

    @property
    def path(self) -> Path:
        return self.book.store.path

    @property
    def name(self) -> str:
        return self.book.store.name

    def is_touched(self) -> bool:
        """Whether the record may have changed since this was last asked."""
        return self.book.store.is_touched()

    @property
    def is_blank(self) -> bool:
        return not self.book.saved.latest(1)

    def has_taken(self, receipt: str) -> bool:
        return receipt in self.book.history.receipts

    def face_up(self) -> TableView:
        return view_of(self.book.saved, self.book.totals)

    def sheet(self) -> Sheet:
        return public_sheet(self.book.saved)

    def submit(
        self, speaker: Speaker | None, answers: Sequence[Answer] | None = (), receipt: str = ""
    ) -> Reply:
        """With None for `answers` it asks nothing. Raises `FileError` if the record cannot be saved.

        With no `speaker`, it only takes in what was done elsewhere. A `receipt` is kept with what is saved.
        """
        news: list[Event] = []
        while True:
            asker = Asker(answers, self._on_phones)
            try:
                reply = self._answer(speaker, asker, news, receipt)
            except ChangedElsewhere:
                continue
            except Unanswered as open_question:
                return Ask(tuple(news), open_question.question, open_question.answers)
            except CannotBe as error:
                self.just_refused = True
                return Refused(tuple(news), error)
            return replace(reply, events=(*news, *reply.events))

    def _answer(
        self, speaker: Speaker | None, asker: Asker, news: list[Event], receipt: str
    ) -> Saved | Shown:
        in_view = self.book.saved.hand_in_view
        if has_changed := catch_up(self.book, asker, news):
            self.settled = False
            if asker.has_answers:
                raise CannotBe("moved-on", "The record changed while that was being asked. Enter it again.")
        if not speaker:
            return Shown(())
        is_stale = (
            has_changed and asker.present and self._has_moved_on(in_view, Notice("other-screen") in news)
        )
        exchange = Exchange(self.book, asker, self.just_refused)
        try:
            speaker(exchange)
        except (Unanswered, CannotBe):
            if not is_stale:
                raise
        else:
            if not is_stale or not (exchange.entries or exchange.last_word):
                return self._saved(exchange, receipt)
        raise CannotBe("moved-on", MOVED_ON)

    def _has_moved_on(self, was: Hand, by_another_screen: bool) -> bool:
        now = self.book.saved.hand_in_view
        return len(was.play.turns) != len(now.play.turns) or (by_another_screen and was.number != now.number)

    def _saved(self, exchange: Exchange, receipt: str) -> Saved | Shown:
        book, word = self.book, exchange.last_word
        if any(map(_tells_a_debt, exchange.events)) and noted_seats(book.saved.lines) and not self._on_phones:
            exchange.events.append(Notice("room-settles"))
        reply: Saved | Shown = Shown(tuple(exchange.events))
        if word in ("undo", "redo"):
            what = book.step(word == "undo", receipt)
            reply = Saved((Stepped(word == "undo", what, card_is_due(book.saved.hand_in_view)),))
        elif exchange.entries or exchange.draft.lines != book.saved.lines:
            book.save(exchange.draft, exchange.gains, "; ".join(exchange.entries), receipt)
            reply = Saved(reply.events, exchange.has_finding, any(exchange.gains.values()))
        self.just_refused, self.has_quit = False, word == "quit"
        self.settled = word in ("settle", "quit") or (self.settled and isinstance(reply, Shown))
        return reply
