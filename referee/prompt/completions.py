"""What Tab offers. It never offers a card, and nothing at all in a private line."""

from collections.abc import Sequence

from referee.game.rules import KEYS
from referee.game.settings import written
from referee.game.words import folded
from referee.house.presets import preset_names
from referee.record.statement import KEYWORDS
from referee.record.writer import written_name
from referee.table.privacy import private_from
from referee.talk.short_forms import OWN_WORDS
from referee.views.live.help_text import TOPICS

_WRITTEN_FOR_YOU = {"sheepshead", "result", "plays"}


def completions(before: str, start: str, names: Sequence[str]) -> list[str]:
    if private_from(f"{before} {start}?") is not None:
        return []
    people = [written_name(name) for name in names]
    match folded(before).split():
        case []:
            words = [*people, *OWN_WORDS, "phones", "leaster", "out", *sorted(KEYWORDS - _WRITTEN_FOR_YOU)]
        case ["set"]:
            words = list(KEYS)
        case ["set", key]:
            words = [written(value) for value in KEYS[key].choices] if key in KEYS else []
        case ["rules"]:
            words = preset_names()
        case ["help"]:
            words = list(TOPICS)
        case _:
            words = [*people, "alone", "won", "lost", "against", "schneider", "no-trick"]
    return [word for word in words if folded(word).strip('"').startswith(folded(start).strip('"'))]
