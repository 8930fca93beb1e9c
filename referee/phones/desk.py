"""A table as the phones share it: the scorekeeper's page, and its board."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date
from functools import partial
from pathlib import Path

from referee.evening.sheet import Sheet
from referee.event.reading import RoomReader
from referee.game.errors import FileError
from referee.phones import rendering
from referee.phones.keeper import Asked, Done, Keeper
from referee.table.asker import Asker, Unanswered
from referee.table.events import DROPPED
from referee.table.privacy import masked
from referee.table.questions import Answer, Choice, Tap
from referee.table.replies import Ask, Refused, Reply, Shown
from referee.table.start.opening import is_new, is_recent, new_record, open_evening
from referee.table.start.options import Opening
from referee.table.table import Speaker, Table
from referee.talk.steps.home import by_steps
from referee.talk.steps.opening import ask_opening, like_last_time
from referee.talk.typed import is_a_new_line
from referee.views.live.echo import refusal
from referee.views.live.phone_text import remarks


class Desk(Keeper):
    def __init__(
        self,
        path: Path,
        given: Opening,
        last: Sheet | None = None,
        moved: Callable[[Path, Path], None] | None = None,
        reader: RoomReader | None = None,
    ) -> None:
        """`last` is the evening before. With `moved`, it can start the next one, and names both records."""
        super().__init__()
        self.table, self._given, self._last, self._moved = Table(path, True, reader), given, last, moved
        self.board_link = ""
        self.remarks: list[str] = []  # that stay on top of the page
        self.is_closed = False  # to every entry
        self._has_question = False  # about what was done to the record from outside
        self._next: Opening | None = None
        self._draw()

    def look_again(self, quietly: bool = False) -> None:
        with self.lock:
            if not (self.table.is_touched() or self.trouble):
                return
            try:
                reply = self.table.submit(None)
                is_news = reply.events or self.table.sheet().bill != self.sheet.bill
                if isinstance(reply, Shown) and not (is_news or self._has_question or self.trouble):
                    return  # it was this desk's own save, or another table's
                self._has_question, self.trouble = isinstance(reply, Ask), ""
                if reply.events and not quietly:
                    self._news = remarks(reply.events, of_other_screens=False)
            except FileError as error:
                self.trouble = str(error)
            self._draw()

    def _draw(self) -> None:
        self.view, self.sheet = self.table.face_up(), self.table.sheet_with_disputes()
        is_troubled = self._has_question or bool(self.trouble)
        board = own = rendering.board(self.view, self.sheet, is_troubled)
        if self.sheet.bill.whose != "own":  # play elsewhere changes it, and must not make a tap stale
            own = rendering.board(self.view, replace(self.sheet, wider_bill=None), is_troubled)
        play = self.view.play
        cards = [turn[:2] for turn in play.turns], play.known.shown, [excused[0] for excused in play.excused]
        unshown = (
            self.view.passes,
            self.view.due,
            self._news,
            self.view.deal.seating.ring,
            self.remarks,
            self.is_closed,
        )
        self.state = f"{rendering.digest((own, cards, unshown))}_{rendering.digest(board)}"
        self.board = rendering.Board(self.state, rendering.page("The board", self.state, board))

    def _submit(self, answers: Sequence[Answer], receipt: str = "") -> Asked | Done:
        if self.table.is_blank and not self._has_question and is_new(self.table, self._given):
            try:
                return self._begin(self._ask_opening(Asker(answers, True), self._given, self._last), receipt)
            except Unanswered as unanswered:
                return Asked(unanswered.question, unanswered.answers)
        steps = partial(by_steps, other=self._other_step())
        reply = (
            self.table.submit(None, answers) if self._has_question else self._through(steps, answers, receipt)
        )
        if isinstance(reply, Ask):
            dropped = [event for event in reply.events if event == DROPPED]
            return Asked(reply.question, reply.answers, remarks([*dropped, *reply.question.about]))
        if self._next and self._moved:
            old = self.table.path
            self.table = Table(new_record(old.parent, date.today()), on_phones=True)
            self._moved(old, self.table.path)
            return self._begin(self._next, receipt)
        self._has_question &= isinstance(reply, Refused)
        return self._done([reply], is_typed=bool(answers) and not isinstance(answers[0], Tap))

    def _through(self, steps: Speaker, answers: Sequence[Answer], receipt: str) -> Reply:
        """A whole new line, typed at a question, takes the place of the answers so far."""
        if len(answers) > 1 and isinstance(typed := answers[-1], str):
            if not isinstance(before := self.table.submit(steps, answers[:-1], receipt), Ask):
                return before
            if is_a_new_line(typed, before.question, self.table):
                self.table.just_refused = isinstance(answers[0], str)  # an undo may be meant for that line
                reply = self.table.submit(steps, [typed], receipt)
                return replace(reply, events=(DROPPED, *reply.events))
        return self.table.submit(steps, answers, receipt)

    def _other_step(self) -> Choice[Callable[[Asker], None]] | None:
        is_over = self.view.is_ended or not is_recent(self.sheet, self._given.day or date.today())
        return (
            Choice(self._ask_next, "Start the next evening", row="A new evening")
            if self._moved and is_over
            else None
        )

    def _ask_opening(self, asker: Asker, given: Opening, last: Sheet | None) -> Opening:
        return ask_opening(asker, like_last_time(asker, given, last) if last else given)

    def _ask_next(self, asker: Asker) -> None:
        asker.heading = "A new evening"
        self._next = self._ask_opening(asker, Opening(), self.sheet)

    def _begin(self, opening: Opening, receipt: str) -> Done:
        self._next, self._given = None, Opening(day=opening.day)
        return self._done(open_evening(self.table, opening, date.today(), receipt))

    def _done(self, replies: list[Reply], is_typed: bool = False) -> Done:
        self._news = ()
        self._draw()
        said = remarks(event for reply in replies for event in reply.events)
        return Done(
            said, refusal(last.error, self.view, is_typed) if isinstance(last := replies[-1], Refused) else ""
        )

    def _has_taken(self, receipt: str) -> bool:
        return self.table.has_taken(receipt)

    def _is_private(self, text: str) -> bool:
        return masked(text, self.view.takes_cards, self.view.due == "under", self.sheet.names) != text

    def _top(self, asked: Asked, said: Sequence[str]) -> str:
        is_old = bool(self.sheet.hands) and not is_recent(self.sheet, self._given.day or date.today())
        return rendering.table_top(
            self.view,
            self.sheet,
            asked.question,
            not asked.answers,
            said,
            is_old,
            self.board_link,
            self.remarks,
        )
