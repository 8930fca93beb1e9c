"""What `serve` has for an event: the room's board, the organiser's page, and a page for each table."""

import base64
import hmac
import threading
import time
from pathlib import Path

from referee.event.room import Room
from referee.event.state import Table
from referee.game.errors import FileError
from referee.organiser.desk import EventDesk
from referee.phones import rendering
from referee.phones.keeper import Keeper
from referee.phones.links import Link, secrets_for
from referee.phones.organiser import Organiser
from referee.phones.rendering import Board
from referee.phones.room_table import RoomTable
from referee.table.asker import Asker
from referee.views.event import text
from referee.views.event.board import board_of

_BOARD_SECONDS = 1  # between drawings, since each is sent to every phone in the room


class WholeRoom:
    def __init__(self, folder: Path, settings: Path, renew: bool) -> None:
        self._desk, self._secrets = EventDesk(folder), secrets_for(folder.resolve(), settings, renew)
        self.links = [
            Link("The room's board, for everyone", f"/board/{self._secrets.board}"),
            Link(
                "The organiser's page. Whoever has this link can change anything",
                f"/keep/{self._secrets.keeper}",
            ),
        ]
        self._desk.submit(lambda entry: None, Asker(None))  # any record that is behind catches up
        self._organiser = Organiser(self._desk, self.links[0].path)
        self._seated: dict[str, Table] = {}  # by secret
        self._open: dict[str, RoomTable] = {}  # those whose links have been used
        self._lock, self._drawn_at = threading.Lock(), -float(_BOARD_SECONDS)
        self._seen: Room | None = None
        self._drawn: tuple[Room, bool] | None = None
        self.look_again()

    def _secret_of(self, table: Table) -> str:
        """From the organiser's, so that none need be kept, and no table's tells another's."""
        digest = hmac.digest(self._secrets.keeper.encode(), table.record.encode(), "sha256")
        return base64.urlsafe_b64encode(digest[:15]).decode()

    def look_again(self) -> None:
        with self._lock:
            self._organiser.look_again()
            if (room := self._desk.room) is not self._seen:
                if self._seen and room.folder != self._seen.folder:
                    self._open.clear()
                if not self._seen or room.stored is not self._seen.stored:
                    self._seated = {self._secret_of(table): table for table in room.event.every_table}
                    for secret in set(self._open) - set(
                        self._seated
                    ):  # in place, since a visit takes no lock
                        del self._open[secret]
                self._seen = room
                for page in list(self._open.values()):
                    page.look_again()
            is_due = time.monotonic() > self._drawn_at + _BOARD_SECONDS
            if is_due and not (
                self._drawn and self._drawn[0] is room and self._drawn[1] == self._is_troubled
            ):
                self._draw(room)

    @property
    def _is_troubled(self) -> bool:
        return self._organiser.is_troubled

    def _draw(self, room: Room) -> None:
        main = rendering.render("room.html", board=board_of(room), is_troubled=self._is_troubled)
        state = rendering.digest(main)
        self._board = Board(state, rendering.page(text.title(room), state, main))
        self._drawn, self._drawn_at = (room, self._is_troubled), time.monotonic()

    def board(self, secret: str) -> Board | None:
        return self._board if hmac.compare_digest(secret.encode(), self._secrets.board.encode()) else None

    def keeper(self, secret: str) -> Keeper | None:
        if hmac.compare_digest(secret.encode(), self._secrets.keeper.encode()):
            return self._organiser
        if (table := self._seated.get(secret)) and secret not in self._open:
            try:
                self._open[secret] = RoomTable(self._desk, table, self.links[0].path)
            except FileError:  # the organiser's page says what is wrong with its record
                return None
        return self._open.get(secret) if table else None

    def codes(self, secret: str) -> list[Link]:
        if (keeper := self.keeper(secret)) is not self._organiser:
            own = [self._link(table)] if keeper and (table := self._seated.get(secret)) else []
            return [self.links[0], *own] if keeper or self.board(secret) else []
        room = self._desk.room
        tables = [result.table for result in room.out or room.of_round(room.event.drawn)]
        return [self.links[0], *map(self._link, tables)]

    def _link(self, table: Table) -> Link:
        names = ", ".join(self._desk.room.event.names_at(table))
        return Link(f"{self._desk.room.event.heading_of(table)}: {names}", f"/keep/{self._secret_of(table)}")
