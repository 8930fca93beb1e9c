"""One table of an event: the scorekeeper's usual page, which can hand in a paper card too."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from referee.event.cards import out_by, totals_on
from referee.event.room import Room
from referee.event.state import Table
from referee.game.errors import CannotBe, FileError
from referee.game.words import present
from referee.organiser.cards import ask_card
from referee.organiser.desk import EventDesk
from referee.organiser.entry import Entry
from referee.phones.desk import Desk
from referee.phones.keeper import Asked, Done
from referee.table.asker import Asker, TakenBack, Unanswered
from referee.table.questions import Answer, Choice, Question
from referee.table.start.options import Opening
from referee.views.event import text

_CLOSED = "This result is in, and only the desk can change it now. The board has what comes next."


class RoomTable(Desk):
    def __init__(self, event_desk: EventDesk, table: Table, board_link: str) -> None:
        if not (path := event_desk.folder / table.record).is_file():
            raise FileError(f"{path} is missing.")
        self._event_desk, self._place, self._receipt = event_desk, table, ""
        super().__init__(path, Opening(), reader=event_desk.reader)
        self.board_link = board_link
        self.look_again(quietly=True)

    def look_again(self, quietly: bool = False) -> None:
        with self.lock:
            super().look_again(quietly)
            room = self._event_desk.room
            result = room.at(self._place.record)
            remarks = present(result and text.at_the_table(room, result))
            is_closed = self._is_closed(room)
            if (remarks, is_closed) != (self.remarks, self.is_closed):
                self.remarks, self.is_closed = remarks, is_closed
                self._draw()

    def _is_closed(self, room: Room) -> bool:
        result = room.at(self._place.record)
        return bool(result and room.is_closed(result))

    def _submit(self, answers: Sequence[Answer], receipt: str = "") -> Asked | Done:
        if answers:
            self._event_desk.look_again()
        if self._is_closed(self._event_desk.room):
            return Done((), "Nothing was entered.") if answers else Asked(Question(_CLOSED), ())
        self._receipt = receipt
        if isinstance(reply := super()._submit(answers, receipt), Done):
            self._event_desk.look_again()
            self.look_again()
        return reply

    def _other_step(self) -> Choice[Callable[[Asker], None]]:
        return Choice(self._hand_in, "Hand in a paper card…", look="minor")

    def _hand_in(self, asker: Asker) -> None:
        event = self._event_desk.room.event
        table = event.table(self._place.round, self._place.number)
        while problem := out_by(card := ask_card(event, table, asker)):
            asker.choose(
                f"{problem} If it cannot be mended, take it to the desk.", [Choice(True, "Give it again")]
            )
        if not asker.confirm(f"Hand in {totals_on(card)}?", unasked=True):
            raise TakenBack

        def store(entry: Entry) -> None:
            if self._is_closed(entry.before):
                raise CannotBe("closed", _CLOSED)
            entry.is_a_tables = True
            entry.store(replace(card, how="by-table"))

        try:
            self._event_desk.submit(store, Asker(()), self._receipt)
        except Unanswered:
            raise TakenBack("The desk has something to look into first. Take the card there.") from None

    def _has_taken(self, receipt: str) -> bool:
        return super()._has_taken(receipt) or self._event_desk.has_taken(receipt)
