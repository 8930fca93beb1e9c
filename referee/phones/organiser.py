"""The organiser's page: the desk's own questions, on a phone."""

from collections.abc import Sequence
from pathlib import Path

from referee.event.room import Room
from referee.game.errors import CannotBe, FileError
from referee.game.words import spaced
from referee.organiser.desk import EventDesk
from referee.organiser.remarks import Standings
from referee.organiser.steps import by_steps
from referee.phones import rendering
from referee.phones.keeper import Asked, Done, Keeper
from referee.table.asker import Asker, Unanswered
from referee.table.questions import Answer
from referee.views.event import text
from referee.views.event.echo import echo
from referee.views.event.warnings import warnings
from referee.views.live.phone_text import remarks


class Organiser(Keeper):
    title = "The desk"

    def __init__(self, desk: EventDesk, board_link: str) -> None:
        super().__init__()
        self._desk, self._board_link = desk, board_link
        self._seen: tuple[Room, bool] | None = None
        self._shows_standings = False

    def look_again(self) -> None:
        try:
            self._desk.look_again()
            self.trouble = ""
        except FileError as error:
            self.trouble = str(error)
        room, lines = self._desk.room, self._desk.book.saved.lines
        if (room, self.is_troubled) != self._seen:
            # Tables hand in results all the time, and that must not throw the organiser out of a question.
            seats = [line for line in lines if not line.startswith("card ")]
            rounds = {(result.table.round, result.is_in) for result in room.results}
            news = (
                len(lines),
                [result.is_in for result in room.results],
                len(room.faults),
                warnings(room),
            )
            self._seen = room, self.is_troubled
            self.state = (
                f"{rendering.digest((seats, sorted(rounds), self.is_troubled))}_{rendering.digest(news)}"
            )

    @property
    def is_troubled(self) -> bool:
        return bool(self.trouble) or self._desk.has_question

    def _submit(self, answers: Sequence[Answer], receipt: str = "") -> Asked | Done:
        try:
            said = self._desk.submit(by_steps, Asker(answers, on_phones=True), receipt)
        except Unanswered as asked:
            return Asked(asked.question, asked.answers, remarks(asked.question.about))
        except CannotBe as error:
            return Done((), spaced(str(error), "Nothing was entered."))
        self.look_again()
        self._shows_standings = Standings() in said
        return Done(echo([one for one in said if one != Standings()], self._desk.room))

    def _has_taken(self, receipt: str) -> bool:
        return receipt in self._desk.book.history.receipts

    def _top(self, asked: Asked, said: Sequence[str]) -> str:
        room, is_shown, self._shows_standings = self._desk.room, self._shows_standings, False
        return rendering.render(
            "desk_top.html",
            title=text.title(room),
            out=text.still_out(room, with_hands=False),
            board=self._board_link,
            is_home=not asked.answers,
            said=said,
            notes=[
                *warnings(room),
                *(spaced(f"{Path(f).name}, line {one.line}:", one.message) for f, one, *_ in room.faults),
            ],
            standings=text.standings_table(room) if is_shown else None,
            money=[
                *text.penalty_lines(room),
                *text.prize_lines(room),
                *text.payment_lines(room),
                *text.paid_lines(room),
            ]
            if is_shown
            else [],
        )
