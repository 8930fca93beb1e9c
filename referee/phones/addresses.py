"""The addresses at which a phone can find this computer."""

import re
import socket
from ipaddress import IPv4Address, IPv4Network

import ifaddr

LOOPBACK = "127.0.0.1"
# Linux and macOS name an adapter by its device, and Windows by its driver.
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vbox|u?tun|tap|wg|zt|bridge|ipsec|ppp)"
    r"|virtual|vpn|tunnel|wireguard|wintun|tailscale|zerotier|nordlynx|anyconnect|pangp|fortinet|hamachi|bluetooth"
)
_WIRELESS = re.compile(r"^wl|wi-?fi|wireless|wlan|802\.11")
_HOTSPOT = IPv4Network("172.20.10.0/28")  # an iPhone's
_TRANSLATED = IPv4Network("192.0.0.0/29")  # on an IPv6-only network; it never leaves the computer (RFC 7335)


def own_addresses() -> list[str]:
    """From the interfaces, with the likeliest to be the phones' network first."""
    found = [
        (adapter.nice_name.lower(), IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    usable = [(name, ip) for name, ip in found if _can_be_reached(ip)]
    return [str(ip) for _, ip in sorted(usable, key=lambda pair: _doubts(*pair))]


def _can_be_reached(ip: IPv4Address) -> bool:
    return not (ip.is_loopback or ip.is_link_local or ip.is_unspecified or ip in _TRANSLATED)


def _doubts(name: str, ip: IPv4Address) -> tuple[object, ...]:
    is_virtual, is_wireless = bool(_VIRTUAL.search(name)), bool(_WIRELESS.search(name))
    return is_virtual, not is_connected(str(ip)), ip not in _HOTSPOT, not is_wireless, not ip.is_private, ip


def is_connected(address: str) -> bool:
    """Windows lists the last address of an adapter that is unplugged, but will not bind to it."""
    try:
        with socket.socket(type=socket.SOCK_DGRAM) as trial:
            trial.bind((address, 0))
    except OSError:
        return False
    return True


def is_own_name(host: str, lan: bool) -> bool:
    if host in (LOOPBACK, "localhost"):
        return True
    name = socket.gethostname().lower()
    return lan and (host in (name, f"{name.partition('.')[0]}.local") or host in own_addresses())
