"""`phones` at the prompt: the server, beside the terminal."""

import threading
from pathlib import Path

from referee.game.errors import CannotBe
from referee.phones import USUAL_PORT
from referee.phones.desk import Desk
from referee.phones.links import secrets_for
from referee.phones.serving import Server
from referee.table.questions import Asker, TakenBack
from referee.table.start.options import Opening
from referee.table.table import Table


class Phones:
    def __init__(self, table: Table, folder: Path) -> None:
        self.table, self.folder = table, folder
        self._running: tuple[Server, threading.Thread] | None = None

    def links(self, asker: Asker, renew: bool) -> str:
        record = self.table.book.store.path
        if self._running:
            server = self._running[0]
            server.site.secrets = secrets_for(record, self.folder, renew)
            return server.links
        if (where := asker.choose("network", ("yes", "here", "no"))) == "no":
            raise TakenBack
        desk, secrets = (
            Desk(record, Opening(), lambda: self.table.settled),
            secrets_for(record, self.folder, renew),
        )
        try:
            server = Server(desk, secrets, USUAL_PORT, where == "yes")
        except CannotBe:  # no port was asked for, so any will do
            server = Server(desk, secrets, 0, where == "yes")
        self._running = server, server.run_beside()
        return server.links

    def stop(self) -> None:
        if self._running:
            self._running[0].should_exit = True
            self._running[1].join(3)
