"""Running the server, in the foreground or beside the terminal."""

import errno
import socket
import threading

import uvicorn

from referee.game import limits
from referee.game.errors import CannotBe
from referee.phones.desk import Desk
from referee.phones.links import LOOPBACK, Secrets, links_text
from referee.phones.routes import Site


class Server(uvicorn.Server):
    def __init__(self, desk: Desk, secrets: Secrets, port: int, lan: bool) -> None:
        """The port is taken at once, so that the links work as soon as they are shown."""
        try:
            self.socket = socket.create_server(("" if lan else LOOPBACK, port))
        except OSError as error:
            cause = (
                "it is in use, perhaps by another referee"
                if error.errno == errno.EADDRINUSE
                else error.strerror
            )
            raise CannotBe(
                "port", f"Port {port} cannot be opened: {cause}. Try another, like --port {port + 1}."
            ) from None
        self.site = Site(desk, secrets, self.socket.getsockname()[1], lan)
        super().__init__(
            uvicorn.Config(
                self.site.app,
                log_level="critical",  # a log would have the secrets in it
                log_config=None,
                access_log=False,
                server_header=False,
                proxy_headers=False,
                ws="none",
                limit_concurrency=limits.CONNECTIONS,
                timeout_graceful_shutdown=1,
            )
        )

    @property
    def links(self) -> str:
        return links_text(self.site.secrets, self.site.port, self.site.lan)

    async def on_tick(self, counter: int) -> bool:
        is_over = await super().on_tick(counter)
        await self.site.look_again(is_over)
        return is_over

    def run_here(self) -> None:
        self.run([self.socket])

    def run_beside(self) -> threading.Thread:
        thread = threading.Thread(target=self.run_here, daemon=True)
        thread.start()
        return thread
