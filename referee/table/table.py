"""The live table: commands go in, and they are saved, shown, refused or asked about."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from referee.evening.hand import Hand
from referee.evening.sheet import Sheet
from referee.evening.tricks import card_is_due
from referee.event.folder import event_around
from referee.game.errors import CannotBe, FileError
from referee.record.store import ChangedElsewhere
from referee.table.asker import Asker, Unanswered
from referee.table.book.change import changes_from
from referee.table.book.draft import Draft
from referee.table.book.history import History
from referee.table.book.outside_edits import catch_up
from referee.table.book.record_book import RecordBook
from referee.table.commands import Command
from referee.table.events import Event, Notice, Scored, Stepped
from referee.table.exchange import Exchange
from referee.table.face_up import TableView, view_of
from referee.table.questions import Answer
from referee.table.replies import Ask, Refused, Reply, Saved, Shown
from referee.table.surroundings import Surroundings

if TYPE_CHECKING:
    from referee.event.reading import RoomReader

_HANDS_TOLD = 3  # of those that another screen has entered
MOVED_ON = "The table has moved on at another screen. Check it, and enter this again if it is still wanted."
# What gives the commands: a typed line, or the steps.
Speaker: TypeAlias = Callable[[Exchange], None]


def _surroundings(path: Path, reader: "RoomReader | None") -> Surroundings:
    if not (folder := event_around(path)):
        return Surroundings(path)
    from referee.table.in_event import InEvent  # an evening by itself need not import it

    return InEvent(folder / path.resolve().name, reader)


class Table:
    def __init__(self, path: Path, on_phones: bool = False, reader: "RoomReader | None" = None) -> None:
        """The tables of one event may share its `reader`."""
        self.around, self._on_phones = _surroundings(path, reader), on_phones
        self.book = RecordBook(path, self.around.terms)
        self._state = self.around.state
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
        """Whether the record, or what lies around it, may have changed since this was last asked."""
        with suppress(FileError):  # it is said when the next line is entered
            self.around.look_again()
        was, self._state = self._state, self.around.state
        return self.book.store.is_touched() or was != self._state

    @property
    def is_blank(self) -> bool:
        return not self.book.saved.latest(1)

    def has_taken(self, receipt: str) -> bool:
        return receipt in self.book.history.receipts

    def face_up(self) -> TableView:
        return view_of(self.book.saved, self.book.totals)

    def sheet(self) -> Sheet:
        return self.around.billed(self.book.saved)

    def sheet_with_disputes(self) -> Sheet:
        """With what each ruling was about."""
        return self.sheet().with_disputes(self.book.saved.lines)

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
        if has_changed := self._catch_up(asker, news):
            self.settled = False
            if asker.has_answers:
                raise CannotBe("moved-on", "The record changed while that was being asked. Enter it again.")
        if not speaker:
            return Shown(())
        is_stale = (
            has_changed and asker.present and self._has_moved_on(in_view, Notice("other-screen") in news)
        )
        exchange = Exchange(self.book, self.around, asker, self.just_refused)
        try:
            speaker(exchange)
        except (Unanswered, CannotBe):
            if not is_stale:
                raise
        else:
            if not is_stale or not (exchange.entries or exchange.last_word):
                return self._saved(exchange, receipt)
        raise CannotBe("moved-on", MOVED_ON)

    def _catch_up(self, asker: Asker, news: list[Event]) -> bool:
        """Whether the record had changed."""
        before, path = self.book.saved, self.path
        has_changed = catch_up(self.book, asker, news)
        if self.path != path:
            self.around = _surroundings(self.path, None)
        if has_changed:
            change, names = changes_from(before, self.book.saved), self.book.saved.evening.seating.names
            scored = {hand.number for hand in change.hands_before if hand.scores}
            hands = change.hands[-_HANDS_TOLD:] if Notice("other-screen") in news else []
            news += (
                Scored(hand, names, False) for hand in hands if hand.scores and hand.number not in scored
            )
            news += change.new_findings("record") + change.new_findings("illegal")
        self.around.look_again()
        if self.book.begin_with(self.around.terms):
            news.append(Notice("new-terms"))
        return has_changed

    def rehearse(self, command: Command) -> Draft:
        """The record as a command would leave it. Nothing is saved."""
        exchange = Exchange(self.book, self.around, Asker(None))
        exchange.do(command)
        return exchange.draft

    def _has_moved_on(self, was: Hand, by_another_screen: bool) -> bool:
        now = self.book.saved.hand_in_view
        return len(was.play.turns) != len(now.play.turns) or (by_another_screen and was.number != now.number)

    def _saved(self, exchange: Exchange, receipt: str) -> Saved | Shown:
        book, word = self.book, exchange.last_word
        reply: Saved | Shown = Shown(tuple(exchange.events))
        if word in ("undo", "redo"):
            draft, history, what = book.stepped(word == "undo")
            self.around.check(book.saved, draft)
            self._save(draft, history.with_receipt(receipt))
            reply = Saved((Stepped(word == "undo", what, card_is_due(book.saved.hand_in_view)),))
        elif exchange.is_the_desks:  # undo cannot reach past it, or it would bring back the old seats
            book.save(exchange.draft, History([], [], book.history.receipts))
            reply = Saved(())
        elif exchange.entries or exchange.draft.lines != book.saved.lines:
            what = "; ".join(exchange.entries) or "a change that waited"
            history = book.history.after(book.saved.lines, exchange.draft.lines, what)
            self._save(exchange.draft, history.with_receipt(receipt))
            reply = Saved(reply.events, exchange.has_finding, any(exchange.gains.values()))
        self.just_refused, self.has_quit = False, word == "quit"
        self.settled = word in ("settle", "quit") or (self.settled and isinstance(reply, Shown))
        return reply

    def _save(self, draft: Draft, history: History) -> None:
        self.around.note_the_result()
        self.book.save(draft, history)
        self.around.note_the_result()
