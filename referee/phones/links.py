"""The secrets in the links, and the links as text and as QR codes."""

import hashlib
import io
import json
import secrets
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import segno

from referee.files import cannot, emit, write_whole
from referee.phones.addresses import LOOPBACK, own_addresses

_KEPT_SECONDS = 24 * 60 * 60
_BORDER = 4  # as the standard asks
# segno draws the light parts. Left to the terminal's own colours, the code is inverted on a light one.
_WHITE_ON_BLACK = "color(231) on color(16)"


class Secrets(NamedTuple):
    board: str
    keeper: str


class Link(NamedTuple):
    title: str
    path: str


def secrets_for(record: Path, folder: Path, renew: bool = False) -> Secrets:
    """Those last used for this record, for a day. They are kept apart from it, since records get shared."""
    file, kept = _file_for(record, folder), Secrets(secrets.token_urlsafe(16), secrets.token_urlsafe(16))
    with suppress(OSError, ValueError, TypeError):
        if not renew and time.time() - file.stat().st_mtime < _KEPT_SECONDS:
            kept = Secrets(*json.loads(file.read_text(encoding="utf-8")))
    keep_secrets(record, folder, kept)
    return kept


def keep_secrets(record: Path, folder: Path, kept: Secrets) -> None:
    file = _file_for(record, folder)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        file.parent.mkdir(mode=0o700, exist_ok=True)
        write_whole(file, json.dumps(kept))
    except OSError as error:
        raise cannot("written", file, error) from None


def keep_the_next(record: Path, folder: Path, following: Path) -> None:
    """The phones have gone on to another evening, and must stay with it through a restart."""
    file = _file_for(record, folder).with_suffix(".next")
    try:
        _file_for(following, folder).with_suffix(".next").unlink(
            missing_ok=True
        )  # an earlier record's of that name
        write_whole(file, json.dumps(str(following)))
    except OSError as error:
        raise cannot("written", file, error) from None


def gone_on_to(record: Path, folder: Path) -> Path:
    """The evening that this one's phones are at now, for as long as their links last."""
    with suppress(OSError, ValueError, TypeError):
        following = Path(
            json.loads(_file_for(record, folder).with_suffix(".next").read_text(encoding="utf-8"))
        )
        if following.is_file() and time.time() - _file_for(following, folder).stat().st_mtime < _KEPT_SECONDS:
            return gone_on_to(following, folder)
    return record


def _file_for(record: Path, folder: Path) -> Path:
    return folder / "links" / f"{hashlib.sha256(bytes(record)).hexdigest()[:24]}.json"


def roots(port: int, lan: bool) -> list[str]:
    return [f"http://{address}:{port}" for address in (own_addresses() if lan else []) or [LOOPBACK]]


def print_links(links: Sequence[Link], port: int, lan: bool) -> None:
    from rich.console import Console  # slow to import

    root, *others = roots(port, lan)
    console = Console(no_color=False, highlight=False, soft_wrap=True)
    for link in links:
        emit(f"{link.title}:\n{root}{link.path}", sys.stdout)
        code = io.StringIO()
        _code(root + link.path).terminal(code, compact=True, border=_BORDER)
        console.print(code.getvalue().rstrip("\n"), style=_WHITE_ON_BLACK, markup=False)
    if not lan:
        advice = "These open on this computer only."
    elif LOOPBACK in root:
        advice = (
            "This computer is on no network by which a phone can reach it. "
            "Join the Wi-Fi, or another phone's hotspot, and start again."
        )
    else:
        advice = "A phone must be on the same Wi-Fi. Each page can show the codes too."
    if others:
        advice += f"\nIf it cannot connect, try {' or '.join(others)} in place of {root}."
    emit(advice, sys.stdout)


def code_as_svg(link: str) -> str:
    return _code(link).svg_inline(dark="#000", light="#fff", border=_BORDER, omitsize=True, title="QR code")


def _code(link: str) -> segno.QRCode:
    return segno.make(link, error="l", boost_error=False)
