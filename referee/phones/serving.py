"""Running the server, in the foreground or beside the terminal."""

import asyncio
import errno
import gc
import socket
import sys
import threading
import time
from typing import Any

import uvicorn
from uvicorn.protocols.http.h11_impl import H11Protocol

from referee.game import limits
from referee.game.errors import CannotBe
from referee.phones.addresses import LOOPBACK
from referee.phones.links import print_links
from referee.phones.routes import Served, Site

_SPARE_FILES = 100  # for records and their locks
_PAUSE_SECONDS = 0.05  # after a failure to accept, which may last


def _room_for_connections() -> int:
    """Each is an open file, and a Mac allows 256 of those unless it is asked for more."""
    if sys.platform == "win32":
        return limits.CONNECTIONS
    import resource

    wanted, (allowed, most) = limits.CONNECTIONS + _SPARE_FILES, resource.getrlimit(resource.RLIMIT_NOFILE)
    if 0 <= allowed < wanted:
        resource.setrlimit(
            resource.RLIMIT_NOFILE, (allowed := wanted if most < 0 else min(wanted, most), most)
        )
    return limits.CONNECTIONS if allowed < 0 else min(allowed, wanted) - _SPARE_FILES


class _Connection(H11Protocol):
    """Near the limit, a new connection takes the place of the oldest that is asking for nothing."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.since = time.monotonic()
        if len(self.connections) > 0.9 * (self.limit_concurrency or 0):
            others = (
                other for other in self.connections if isinstance(other, _Connection) and other is not self
            )
            idle = [other for other in others if other.cycle is None or other.cycle.response_complete]
            if oldest := min(idle, key=lambda other: other.since, default=None):
                self.connections.discard(oldest)
                oldest.transport.abort()


def _unless_a_phone_dropped(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """On Windows, asyncio prints a traceback for each."""
    error = context.get("exception")
    if not (isinstance(error, ConnectionError) or getattr(error, "winerror", None)):
        loop.default_exception_handler(context)


class Server(uvicorn.Server):
    def __init__(self, served: Served, port: int, lan: bool) -> None:
        """The port is taken at once, so that the links work as soon as they are shown."""
        try:
            self.socket = socket.create_server(("" if lan else LOOPBACK, port), backlog=limits.CONNECTIONS)
        except OSError as error:
            cause = (
                "it is in use, perhaps by another referee"
                if error.errno == errno.EADDRINUSE
                else error.strerror
            )
            raise CannotBe(
                "port", f"Port {port} cannot be opened: {cause}. Try another, like --port {port + 1}."
            ) from None
        self.site = Site(served, self.socket.getsockname()[1], lan)
        super().__init__(
            uvicorn.Config(
                self.site.app,
                log_level="critical",  # a log would have the secrets in it
                log_config=None,
                access_log=False,
                server_header=False,
                proxy_headers=False,
                ws="none",
                limit_concurrency=_room_for_connections(),
                timeout_graceful_shutdown=1,
            )
        )

    def print_links(self) -> None:
        print_links(self.site.served.links, self.site.port, self.site.lan)

    async def main_loop(self) -> None:
        # A long pass of the collector holds up a tap, so it passes often, and over new objects alone.
        gc.freeze()
        gc.set_threshold(2_000)
        asyncio.get_running_loop().set_exception_handler(_unless_a_phone_dropped)
        accepting = asyncio.create_task(self._accept())
        try:
            await super().main_loop()
        finally:
            accepting.cancel()

    async def _accept(self) -> None:
        """On Windows, asyncio's own loop stops listening at the first error (CPython issue 93821)."""
        loop = asyncio.get_running_loop()
        self.socket.setblocking(False)
        while True:
            try:
                phone, _ = await loop.sock_accept(self.socket)
                await loop.connect_accepted_socket(self._connection, phone)
            except OSError:
                await asyncio.sleep(_PAUSE_SECONDS)

    def _connection(self) -> _Connection:
        return _Connection(self.config, self.server_state, self.lifespan.state)

    async def on_tick(self, counter: int) -> bool:
        is_over = await super().on_tick(counter)
        await self.site.look_again(is_over)
        return is_over

    def run_here(self) -> None:
        with self.socket:
            self.run(sockets=[])  # uvicorn listens on none, as `_accept` does that

    def run_beside(self) -> threading.Thread:
        thread = threading.Thread(target=self.run_here, daemon=True)
        thread.start()
        return thread
