"""The organiser's page: the desk's own questions, on a phone."""

from collections.abc import Sequence
from datetime import date
from functools import partial
from pathlib import Path

from referee.event.room import Room
from referee.game import limits
from referee.game.errors import CannotBe, FileError
from referee.game.words import printable, spaced
from referee.organiser.desk import EventDesk
from referee.organiser.lines import by_steps
from referee.organiser.opening import EventOpening, last_beside, open_event
from referee.organiser.remarks import Standings
from referee.phones import rendering
from referee.phones.keeper import Asked, Done, Keeper
from referee.table.asker import Asker, Unanswered
from referee.table.questions import Answer
from referee.views.event import text
from referee.views.event.echo import echo
from referee.views.event.page import event_page
from referee.views.event.prize_text import prize_lines
from referee.views.event.standings_text import ruling_lines, standings_table
from referee.views.event.warnings import warnings
from referee.views.live.phone_text import remarks


class Organiser(Keeper):
    title = "The desk"
    most_bytes = limits.ORGANISERS_REQUEST_BYTES

    def __init__(self, desk: EventDesk, board_link: str) -> None:
        super().__init__()
        self._desk, self._board_link = desk, board_link
        self._opening = EventOpening(last=last_beside(desk.folder))
        self._seen: tuple[Room, bool] | None = None
        self._standings: Standings | None = None  # that were just asked for

    def look_again(self) -> None:
        with self.lock:
            try:
                self._desk.look_again()
                self.trouble = ""
            except FileError as error:
                self.trouble = str(error)
            if (seen := (self._desk.room, self.is_troubled)) != self._seen:
                self._seen, self.state = seen, self._state_of(self._desk.room)

    def _state_of(self, room: Room) -> str:
        """Only a draw makes a tap stale. A tap whose meaning a result could change has a pin."""
        lines = self._desk.lines
        draws = bool(lines), self._desk.draws
        news = lines, [result.is_in for result in room.results], len(room.faults), warnings(room)
        return f"{rendering.digest((draws, self.is_troubled))}_{rendering.digest(news)}"

    @property
    def is_troubled(self) -> bool:
        return bool(self.trouble) or self._desk.has_question

    def to_print(self) -> str:
        return event_page(self._desk.room, style_at="/report.css")

    def _submit(self, answers: Sequence[Answer], receipt: str = "") -> Asked | Done:
        speaker = by_steps if self._desk.lines else partial(open_event, self._opening, date.today())
        try:
            said = self._desk.submit(speaker, Asker(answers, on_phones=True), receipt)
        except Unanswered as asked:
            return Asked(asked.question, asked.answers, remarks(asked.question.about))
        except CannotBe as error:
            return Done((), spaced(str(error), "Nothing was entered."))
        self.look_again()
        self._standings = next((one for one in said if isinstance(one, Standings)), None)
        return Done(echo([one for one in said if one is not self._standings], self._desk.room))

    def _has_taken(self, receipt: str) -> bool:
        return self._desk.has_taken(receipt)

    def _as_typed(self, text: str) -> str:
        return printable(text.replace("\r\n", "\n"))  # a list keeps its lines

    def _top(self, asked: Asked, said: Sequence[str]) -> str:
        room, standings, self._standings = self._desk.room, self._standings, None
        has_begun = bool(self._desk.lines)
        faults = (
            spaced(f"{Path(file).name}, line {one.line}:", one.message) for file, one, *_ in room.faults
        )
        money = (ruling_lines, prize_lines, text.payment_lines, text.paid_lines) if standings else ()
        return rendering.render(
            "desk_top.html",
            title=text.title(room) if has_begun else "A new event",
            out=text.still_out(room, with_hands=False) if has_begun else "",
            board=self._board_link,
            is_home=has_begun and not asked.answers,
            has_tables=bool(room.results),
            said=said,
            notes=[*warnings(room), *faults],
            standings=standings and standings_table(room, standings.most),
            money=[line for lines in money for line in lines(room)],
        )
