"""One table of an event: the scorekeeper's usual page, which can hand in a paper card too."""

from collections.abc import Callable, Sequence

from referee.event.cards import out_by
from referee.event.state import Table
from referee.game.errors import FileError
from referee.organiser.desk import EventDesk
from referee.organiser.entry import ask_card
from referee.phones.desk import Desk
from referee.phones.keeper import Asked, Done
from referee.table.asker import Asker, TakenBack
from referee.table.questions import Answer, Choice
from referee.table.start.options import Opening
from referee.views.event import text


class RoomTable(Desk):
    def __init__(self, event_desk: EventDesk, table: Table, board_link: str) -> None:
        if not (path := event_desk.folder / table.record).is_file():
            raise FileError(f"{path} is missing.")
        self._event_desk, self._place, self._receipt = event_desk, (table.round, table.number), ""
        super().__init__(path, Opening())
        self.board_link = board_link
        self.look_again(quietly=True)

    def look_again(self, quietly: bool = False) -> None:
        with self.lock:
            super().look_again(quietly)
            room, (number, table) = self._event_desk.room, self._place
            seated = room.event.tables.get(number, {}).get(table)
            if seated and (remarks := text.at_the_table(room, seated)) != self.remarks:
                self.remarks = remarks
                self._draw()

    def _submit(self, answers: Sequence[Answer], receipt: str = "") -> Asked | Done:
        self._receipt = receipt
        if isinstance(reply := super()._submit(answers, receipt), Done):
            self._event_desk.look_again()
            self.look_again()
        return reply

    def _other_step(self) -> Choice[Callable[[Asker], None]]:
        return Choice(self._hand_in, "Hand in a paper card…", look="minor")

    def _hand_in(self, asker: Asker) -> None:
        event = self._event_desk.room.event
        card = ask_card(event, event.table(*self._place), asker)
        while problem := out_by(card):
            asker.choose(
                f"{problem} If it cannot be mended, take it to the desk.", [Choice(True, "Give it again")]
            )
            card = ask_card(event, event.table(*self._place), asker)
        if not asker.confirm(f"Hand in {text.card_totals(card)}?", unasked=True):
            raise TakenBack
        self._event_desk.submit(lambda entry: entry.do(card), Asker(None), self._receipt)

    def _has_taken(self, receipt: str) -> bool:
        return super()._has_taken(receipt) or receipt in self._event_desk.history.receipts
