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


def flowed(label: str, cells: Sequence[str]) -> str:
    """Cells after a label, going on to more lines without splitting any cell."""
    lines, margin = [label.ljust(8)], " " * max(8, width(label))
    for cell in cells:
        if lines[-1].strip() != label and width(f"{lines[-1]} {cell}") >= SCREEN:
            lines.append(margin)
        lines[-1] += f" {cell}  "
    return "\n".join(line.rstrip() for line in lines)


def wrapped(text: str, most: int = SCREEN) -> str:
    """Long lines broken between words, each keeping its indent."""
    lines = []
    for line in text.split("\n"):
        indent = line[: len(line) - len(line.lstrip())] * 2
        room = max(most - 1 - (width(line) - len(line)), most // 2)
        fits = width(line) <= most
        lines += (
            [line] if fits else textwrap.wrap(line, room, subsequent_indent=indent, break_on_hyphens=False)
        )
    return "\n".join(lines)
