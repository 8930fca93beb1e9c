"""What a phone can ask for, and who is let in."""

import asyncio
import json
from contextlib import suppress
from functools import partial
from typing import Protocol, TypeVar
from urllib.parse import parse_qsl

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, PlainTextResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from referee.game import limits
from referee.phones import rendering
from referee.phones.addresses import LOOPBACK, is_own_name
from referee.phones.keeper import Keeper
from referee.phones.links import Link, roots
from referee.phones.rendering import Board

_Found = TypeVar("_Found")
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
    "img-src data:; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
_WAIT_SECONDS = 10  # for news, or for a body; a phone that hears nothing for longer knows that it is cut off
_NO_SUCH_LINK = "This link is not in use. Scan the code on the laptop again."


class Served(Protocol):
    """One evening, or a room of tables."""

    links: list[Link]  # to print: the board's, and then that of whoever keeps the score

    def look_again(self) -> None: ...

    def board(self, secret: str) -> Board | None: ...

    def keeper(self, secret: str) -> Keeper | None: ...

    def codes(self, secret: str) -> list[Link]:
        """The links that the holder of that one may pass on."""


class Site:
    def __init__(self, served: Served, port: int, lan: bool) -> None:
        self.served, self.port, self.lan = served, port, lan
        self._is_over = False
        self._waiting: dict[tuple[str, str, str], asyncio.Event] = {}  # by page, secret and the state seen
        routes = [
            *(Route(f"/{name}", partial(_asset, name)) for name in rendering.ASSETS),
            Route("/board/{secret}", self._board),
            Route("/keep/{secret}", self._keeper, methods=["GET", "POST"]),
            Route("/board/{secret}/codes", self._codes),
            Route("/keep/{secret}/codes", self._codes),
            Route("/keep/{secret}/print", self._to_print),
        ]
        self.app = Starlette(routes=routes, middleware=[Middleware(_Guard, site=self)])
        self.app.router.redirect_slashes = False

    async def look_again(self, is_over: bool = False) -> None:
        self._is_over = is_over
        await run_in_threadpool(self.served.look_again)
        self._wake()

    def _state(self, which: str, secret: str) -> str | None:
        page = self.served.board(secret) if which == "board" else self.served.keeper(secret)
        return page.state if page else None

    def _wake(self) -> None:
        """Every phone that waits on a page that has changed."""
        for which, secret, seen in list(self._waiting):
            if self._is_over or self._state(which, secret) != seen:
                self._waiting.pop((which, secret, seen)).set()

    async def _is_news(self, request: Request, which: str) -> bool:
        """With `seen` in the query, it waits for a state other than that one."""
        secret, seen = request.path_params["secret"], request.query_params.get("seen")
        _let_in(self._state(which, secret))
        if seen is None:
            await self.look_again(self._is_over)
        elif self._state(which, secret) == seen and not self._is_over:
            with suppress(TimeoutError):
                async with asyncio.timeout(_WAIT_SECONDS):
                    await self._waiting.setdefault((which, secret, seen), asyncio.Event()).wait()
        return _let_in(self._state(which, secret)) != seen  # the links may have been renewed meanwhile

    async def _board(self, request: Request) -> Response:
        if not await self._is_news(request, "board"):
            return Response(None, 204)
        return HTMLResponse(_let_in(self.served.board(request.path_params["secret"])).html)

    def _codes(self, request: Request) -> Response:
        links = _let_in(self.served.codes(request.path_params["secret"]) or None)
        is_here = request.url.hostname in (LOOPBACK, "localhost")
        return HTMLResponse(
            rendering.codes(
                links, roots(self.port, self.lan)[0] if is_here else f"http://{request.url.netloc}"
            )
        )

    def _to_print(self, request: Request) -> Response:
        return HTMLResponse(_let_in(_let_in(self.served.keeper(request.path_params["secret"])).to_print()))

    async def _keeper(self, request: Request) -> Response:
        keeper = _let_in(self.served.keeper(request.path_params["secret"]))
        if request.method != "POST":
            is_news = await self._is_news(request, "keeper")
            return HTMLResponse(await run_in_threadpool(keeper.page)) if is_news else Response(None, 204)
        form = await _form(request, keeper.most_bytes)
        try:
            taps = [*json.loads(form.get("taps", "[]")), form.get("tap") or f"={form['text']}"]
        except (ValueError, TypeError, KeyError, RecursionError):
            raise HTTPException(400) from None
        if len(taps) > limits.TAPS or not all(isinstance(tap, str) for tap in taps):
            raise HTTPException(400)
        page = await run_in_threadpool(keeper.tapped, form.get("state", ""), taps, form.get("once", ""))
        self._wake()
        return HTMLResponse(page)


def _asset(name: str, request: Request) -> Response:
    return Response(
        rendering.asset(name), media_type="text/css" if name.endswith(".css") else "text/javascript"
    )


def _let_in(found: _Found | None) -> _Found:
    if found is None:
        raise HTTPException(404, _NO_SUCH_LINK)
    return found


async def _form(request: Request, most_bytes: int) -> dict[str, str]:
    body = b""
    try:
        async with asyncio.timeout(_WAIT_SECONDS):
            async for part in request.stream():
                if len(body := body + part) > most_bytes:
                    raise HTTPException(413, f"That is too long. The limit is {most_bytes:,} bytes.")
    except (TimeoutError, ClientDisconnect):
        raise HTTPException(408) from None
    return dict(parse_qsl(body.decode(errors="replace"), keep_blank_values=True))


class _Guard:
    """Keeps out a page from elsewhere, even under a name that has been pointed at this computer."""

    def __init__(self, app: ASGIApp, site: Site) -> None:
        self.app, self.site = app, site

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        is_welcome = scope["type"] != "http" or self._is_ours(Headers(scope=scope))
        app = self.app if is_welcome else PlainTextResponse("This is not the referee's address.", 403)
        await app(scope, receive, with_headers)

    def _is_ours(self, headers: Headers) -> bool:
        host = headers.get("host", "").lower()
        name, _, port = host.partition(":")
        is_here = (port or "80") == str(self.site.port) and is_own_name(name, self.site.lan)
        return is_here and headers.get("origin", f"http://{host}") == f"http://{host}"
