"""The comment that goes before a ruling on a disputed play, since no card of that play is in the record."""

_START = "# Disputed, played by "


def disputed_note(name: str, verdict: str) -> str:
    return f"{_START}{name}: {verdict}"
