"""The comment that goes before the end of a disputed hand, since no card of the dispute is in the record."""

from collections.abc import Sequence

DISPUTED, LAID_DOWN = "# Disputed, played by ", "# Disputed, laid down by "
A_LAY_DOWN = "a lay-down by "
_AS_SAID = {DISPUTED: "a card played by ", LAID_DOWN: A_LAY_DOWN}


def disputed_note(name: str, verdict: str, how: str = DISPUTED) -> str:
    return f"{how}{name}: {verdict}"


def disputes_in(lines: Sequence[str]) -> dict[int, str]:
    """By the line of the ruling or the score that follows each."""
    return {
        n: said + text.removeprefix(how).replace(": ", ". ", 1)
        for n, text in enumerate(lines, 2)
        for how, said in _AS_SAID.items()
        if text.startswith(how)
    }
