"""Fitting text to a narrow screen."""

import textwrap
from collections.abc import Sequence

SCREEN = 80


def width(text: str) -> int:
    """In screen columns, of which a Japanese letter takes two."""
    if text.isascii():
        return len(text)
    from wcwidth import wcswidth  # slow to import

    return max(int(wcswidth(text)), 0)


def shortened(text: str, most: int) -> str:
    return next(text[:length] for length in range(len(text), -1, -1) if width(text[:length]) <= most)


def told_apart(names: Sequence[str], most: int) -> dict[str, str]:
    """Long names cut short, each keeping the part in which it differs from the most like it."""

    def short(name: str) -> str:
        alike = max(
            n for n in range(len(name) + 1) if not n or sum(o.startswith(name[:n]) for o in names) > 1
        )
        if width(name) <= most:
            return name
        if alike < len(shortened(name, most - 1)):
            return f"{shortened(name, most - 1)}…"
        own = shortened(name[max(name.rfind(" ", 0, alike + 1) + 1, alike - 1) :], most // 2)
        return f"{shortened(name, most - 1 - width(own))}…{own}"

    shorts = {name: short(name) for name in names}
    return shorts if len(set(shorts.values())) == len(shorts) else {name: name for name in names}


def flowed(label: str, cells: Sequence[str], room: int = SCREEN, gap: int = 3) -> str:
    """Cells after a label, going on to more lines without splitting any cell that fits on one."""
    margin = " " * max(9, width(label) + 1)
    lines = [label + margin[width(label) :]]
    for place, cell in enumerate(cells):
        if place and width(lines[-1] + cell) >= room:
            lines.append(margin)
        lines[-1] += cell + " " * gap
    return "\n".join(line.rstrip() for line in lines)


def wrapped(text: str, most: int = SCREEN) -> str:
    """Long lines broken between words, each keeping its indent."""
    lines = []
    for line in text.split("\n"):
        indent = " " * min(2 * (len(line) - len(line.lstrip())), 11)
        room = max(most - 1 - (width(line) - len(line)), most // 2)
        fits = width(line) <= most
        lines += (
            [line] if fits else textwrap.wrap(line, room, subsequent_indent=indent, break_on_hyphens=False)
        )
    return "\n".join(lines)
