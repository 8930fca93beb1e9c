"""The rules files that come with the program."""

from functools import cache
from importlib.resources import files

from referee.game.rule_names import gist, words_in
from referee.game.settings import hyphenated

# Besides its own name. Small words such as "rules" may be added to any.
_SPOKEN = {
    "standard": "regular, normal, basic, base game, five handed",
    "wisconsin": "wisconsin style",
    "doubler": "doublers",
    "forced-pick": "dealer must pick, stick the dealer",
    "jack-of-diamonds": "jd, jack partner",
    "four-handed": "four handed cutthroat, four handed alone",
    "four-handed-partners": "four handed called ace",
    "four-handed-queens": "four handed black queens",
}


@cache
def preset_names() -> list[str]:
    names = (entry.name for entry in files("referee.presets").iterdir())
    return sorted(name.removesuffix(".yaml") for name in names if name.endswith(".yaml"))


def preset_named(text: str) -> str | None:
    name = hyphenated(text)
    return name if name in preset_names() else None


@cache
def presets_by_gist() -> dict[tuple[str, ...], str]:
    spoken = [(name, preset) for preset, names in _SPOKEN.items() for name in names.split(", ")]
    return {gist(words_in(name)): preset for name, preset in (*spoken, *((p, p) for p in preset_names()))}


def preset_spoken_of(text: str) -> str | None:
    is_a_path = any(mark in text for mark in "./\\~")
    return None if is_a_path else presets_by_gist().get(gist(words_in(text)))


def preset_text(name: str) -> str:
    return files("referee.presets").joinpath(f"{name}.yaml").read_text(encoding="utf-8")
