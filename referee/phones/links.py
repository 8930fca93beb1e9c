"""The two secrets in the links, and the addresses at which a phone can find this computer."""

import hashlib
import io
import json
import secrets
import socket
import time
from contextlib import suppress
from ipaddress import IPv4Address
from pathlib import Path
from typing import NamedTuple

import ifaddr
import segno

from referee.files import cannot, write_whole

LOOPBACK = "127.0.0.1"
_KEPT_SECONDS = 24 * 60 * 60
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "tailscale", "wg", "bridge")


class Secrets(NamedTuple):
    board: str
    keeper: str


def secrets_for(record: Path, folder: Path, renew: bool = False) -> Secrets:
    """Those last used for this record, for a day. They are kept apart from it, since records get shared."""
    file = folder / "links" / f"{hashlib.sha256(bytes(record)).hexdigest()[:24]}.json"
    kept = Secrets(secrets.token_urlsafe(16), secrets.token_urlsafe(16))
    with suppress(OSError, ValueError, TypeError):
        if not renew and time.time() - file.stat().st_mtime < _KEPT_SECONDS:
            kept = Secrets(*json.loads(file.read_text(encoding="utf-8")))
    try:
        folder.mkdir(parents=True, exist_ok=True)
        file.parent.mkdir(mode=0o700, exist_ok=True)
        write_whole(file, json.dumps(kept))
    except OSError as error:
        raise cannot("written", file, error) from None
    return kept


def own_addresses() -> list[str]:
    """From the interfaces, with the likeliest to be the home network first."""
    found = [
        (adapter.nice_name.lower(), IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    ranked = sorted(
        (name.startswith(_VIRTUAL) or "virtual" in name, not ip.is_private, ip.packed[0] != 192, str(ip))
        for name, ip in found
        if not (ip.is_loopback or ip.is_link_local)
    )
    return [address for *_, address in ranked]


def is_own_name(host: str, lan: bool) -> bool:
    if host in (LOOPBACK, "localhost"):
        return True
    name = socket.gethostname().lower()
    return lan and host in (name, f"{name.partition('.')[0]}.local", *own_addresses())


def links_text(kept: Secrets, port: int, lan: bool) -> str:
    address, *others = (own_addresses() if lan else []) or [LOOPBACK]
    lines = [
        "The board, for everyone:",
        _with_code(f"http://{address}:{port}/board/{kept.board}"),
        "The scorekeeper's page. Whoever has this link can change the score:",
        _with_code(f"http://{address}:{port}/keep/{kept.keeper}"),
    ]
    if not lan:
        lines.append("These open on this computer only.")
    elif address == LOOPBACK:
        lines.append(
            "This computer is on no network, so no phone can reach it. Join the Wi-Fi and start again."
        )
    else:
        lines.append("A phone must be on the same Wi-Fi.")
        lines += [f"If it cannot connect, try {' or '.join(others)} in place of {address}."] * bool(others)
    return "\n".join(lines)


def _with_code(link: str) -> str:
    code = io.StringIO()
    segno.make(link, error="l", boost_error=False).terminal(code, compact=True, border=2)
    return f"{link}\n{code.getvalue()}"
