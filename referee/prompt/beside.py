"""`phones` at the prompt: the server, beside the terminal."""

import threading
from pathlib import Path

from referee.game.errors import CannotBe
from referee.phones import USUAL_PORT
from referee.phones.evening import OneEvening
from referee.phones.serving import Server
from referee.table.asker import Asker, TakenBack
from referee.table.questions import Choice
from referee.table.start.options import Opening
from referee.table.table import Table

_NETWORK = "Open the evening to phones on this network? It is unencrypted, so use a home network."
_WHO_MAY_CONNECT: list[Choice[bool | None]] = [
    Choice(True, "Yes", "phones with the link can connect"),
    Choice(False, "Here", "only this computer can"),
    Choice(None, "No", "never mind"),
]


class Phones:
    def __init__(self, table: Table, folder: Path) -> None:
        self.table, self.folder = table, folder
        self._running: tuple[Server, OneEvening, threading.Thread] | None = None

    def open(self, asker: Asker, renew: bool) -> None:
        if self._running:
            self._running[1].renew(renew)
        elif (lan := asker.choose(_NETWORK, _WHO_MAY_CONNECT)) is None:
            raise TakenBack
        else:
            evening = OneEvening(self.table.path, Opening(), self.folder, renew)
            try:
                server = Server(evening, USUAL_PORT, lan)
            except CannotBe:  # no port was asked for, so any will do
                server = Server(evening, 0, lan)
            self._running = server, evening, server.run_beside()
        self._running[0].print_links()

    def stop(self) -> None:
        if self._running:
            self._running[0].should_exit = True
            self._running[2].join(3)
