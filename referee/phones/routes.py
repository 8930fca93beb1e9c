"""What a phone can ask for, and who is let in."""

import asyncio
import json
from contextlib import suppress
from hmac import compare_digest
from urllib.parse import parse_qsl

from starlette.applications import Starlette
from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, PlainTextResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from referee.game import limits
from referee.phones import rendering
from referee.phones.desk import Desk
from referee.phones.links import Secrets, is_own_name

_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
    "img-src data:; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
_WAIT_SECONDS = 10  # for news, or for a body; a phone that hears nothing for longer knows that it is cut off
_NO_SUCH_LINK = "This link is not in use. Scan the code on the laptop again."


class Site:
    def __init__(self, desk: Desk, secrets: Secrets, port: int, lan: bool) -> None:
        self.desk, self.secrets, self.port, self.lan = desk, secrets, port, lan
        self._news, self._told, self._is_over = asyncio.Condition(), desk.state, False
        routes = [
            Route("/phone.css", lambda request: Response(rendering.style(), media_type="text/css")),
            Route("/phone.js", lambda request: Response(rendering.script(), media_type="text/javascript")),
            Route("/board/{secret}", self._board),
            Route("/keep/{secret}", self._keeper, methods=["GET", "POST"]),
        ]
        self.app = Starlette(routes=routes, middleware=[Middleware(_Guard, site=self)])
        self.app.router.redirect_slashes = False

    async def look_again(self, is_over: bool = False) -> None:
        """Wake every phone that waits, if the table has changed."""
        self.desk.look_again()
        if self.desk.state != self._told or is_over:
            self._told, self._is_over = self.desk.state, is_over
            async with self._news:
                self._news.notify_all()

    async def _is_news(self, request: Request, which: str) -> bool:
        """With `seen` in the query, it waits for a state other than that one."""
        self._let_in(request, which)
        await self.look_again(self._is_over)
        seen = request.query_params.get("seen")
        with suppress(TimeoutError):
            async with asyncio.timeout(_WAIT_SECONDS), self._news:
                await self._news.wait_for(lambda: self.desk.state != seen or self._is_over)
        self._let_in(request, which)  # the links may have been renewed meanwhile
        return self.desk.state != seen

    def _let_in(self, request: Request, which: str) -> None:
        if not compare_digest(request.path_params["secret"].encode(), getattr(self.secrets, which).encode()):
            raise HTTPException(404, _NO_SUCH_LINK)

    async def _board(self, request: Request) -> Response:
        return HTMLResponse(self.desk.board) if await self._is_news(request, "board") else Response(None, 204)

    async def _keeper(self, request: Request) -> Response:
        if request.method != "POST":
            is_news = await self._is_news(request, "keeper")
            return HTMLResponse(self.desk.keeper(self.secrets.board)) if is_news else Response(None, 204)
        self._let_in(request, "keeper")
        form = await _form(request)
        try:
            taps = [*json.loads(form.get("taps", "[]")), form.get("tap") or f"={form['text']}"]
        except (ValueError, TypeError, KeyError, RecursionError):
            raise HTTPException(400) from None
        if len(taps) > limits.TAPS or not all(isinstance(tap, str) for tap in taps):
            raise HTTPException(400)
        page = self.desk.tapped(self.secrets.board, form.get("state", ""), taps, form.get("once", ""))
        await self.look_again(self._is_over)
        return HTMLResponse(page)


async def _form(request: Request) -> dict[str, str]:
    body = b""
    try:
        async with asyncio.timeout(_WAIT_SECONDS):
            async for part in request.stream():
                if len(body := body + part) > limits.REQUEST_BYTES:
                    raise HTTPException(
                        413, f"That is too long. The limit is {limits.REQUEST_BYTES:,} bytes."
                    )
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
