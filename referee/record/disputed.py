"""The comment that goes before a ruling on a disputed play, since no card of that play is in the record."""

from collections.abc import Sequence

DISPUTED = "# Disputed, played by "


def disputed_note(name: str, verdict: str) -> str:
    return f"{DISPUTED}{name}: {verdict}"


def disputes_in(lines: Sequence[str]) -> dict[int, str]:
    """By the line of the ruling that follows each."""
    return {
        n: f"a card played by {text.removeprefix(DISPUTED).replace(': ', '. ', 1)}"
        for n, text in enumerate(lines, 2)
        if text.startswith(DISPUTED)
    }
