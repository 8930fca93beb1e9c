"""The rules files that come with the program."""

from functools import cache
from importlib.resources import files

from referee.game.settings import hyphenated


@cache
def preset_names() -> list[str]:
    names = (entry.name for entry in files("referee.presets").iterdir())
    return sorted(name.removesuffix(".yaml") for name in names if name.endswith(".yaml"))


def preset_named(text: str) -> str | None:
    name = hyphenated(text)
    return name if name in preset_names() else None


def preset_text(name: str) -> str:
    return files("referee.presets").joinpath(f"{name}.yaml").read_text(encoding="utf-8")
