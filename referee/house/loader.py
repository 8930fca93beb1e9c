"""Loading a preset or a rules file, with all that it extends."""

import os
from decimal import Decimal
from pathlib import Path
from typing import NamedTuple

from referee.files import read_text
from referee.game import limits
from referee.game.amounts import read_amount
from referee.game.errors import CannotBe, FileError
from referee.game.rules import KEYS, STANDARD, Rules, Value
from referee.game.settings import changed, conflict, hyphenated, key_named, read_key, read_value
from referee.game.words import did_you_mean, printable, quoted
from referee.house.document import Entry, entries, error_at
from referee.house.presets import preset_named, preset_names, preset_text

ABOUT = ("name", "description", "extends", "stake")


class House(NamedTuple):
    name: str
    description: str
    rules: Rules
    stake: tuple[Decimal, str] | None = None  # with its currency; for a new evening, and no rule of a hand


class _Source(NamedTuple):
    label: str  # as messages name it
    identity: str
    text: str
    folder: Path


def load_house(name: str, folder: Path = Path()) -> House:
    """`name` is a preset, or else a path from `folder`."""
    source = _find(name, folder)
    house = _load(source, ())
    if problem := conflict(house.rules):
        raise FileError(f"{source.label}: {problem}")
    return house


def _find(name: str, folder: Path) -> _Source:
    if preset := preset_named(name):
        return _Source(preset, preset, preset_text(preset), folder)
    path = folder / os.path.expanduser(name)
    if not os.path.lexists(path):
        advice = did_you_mean(name, preset_names()) or " `referee rules` lists the presets."
        if hyphenated(name) in KEYS["all_pass"].choices:
            advice = f" It is a value of the rule all_pass: set all_pass to {name}."
        raise FileError(f"{quoted(name)} is neither a preset nor a rules file that is there.{advice}")
    return _Source(str(path), os.path.realpath(path), read_text(path, limits.RULES_BYTES), path.parent)


def _load(source: _Source, extended_by: tuple[_Source, ...]) -> House:
    given: dict[str, Entry] = {}
    settings: dict[str, Value] = {}
    stake = None
    for entry in entries(source.label, source.text):
        try:
            key = _key_of(entry)
            if key in given:
                raise CannotBe("key-twice", f"{key} is given twice, here and on line {given[key].line}.")
            given[key] = entry
            if key in KEYS:
                settings[key] = read_value(key, entry.value or _empty_value(key))
            elif key == "stake":
                stake = read_amount(entry.value)
        except CannotBe as error:
            raise error_at(source.label, source.text, entry.line, str(error)) from None
    if not given:
        raise FileError(
            f"{source.label}: there are no rules in this file. For the base game, write extends: standard"
        )
    base = _base(source, given["extends"], extended_by) if "extends" in given else House("", "", STANDARD)
    about = {key: printable(" ".join(given[key].value.split())) for key in ABOUT if key in given}
    return House(
        about.get("name") or Path(source.label).stem,
        about.get("description", ""),
        changed(base.rules, settings),
        stake or base.stake,
    )


def _key_of(entry: Entry) -> str:
    key = key_named(entry.key)
    if key not in (*KEYS, *ABOUT) and (advice := did_you_mean(key, ABOUT, 0.75)):
        raise CannotBe("unknown-rule", f"{quoted(entry.key)} is not a house rule.{advice}")
    return key if key in ABOUT else read_key(entry.key)


def _empty_value(key: str) -> str:
    """YAML writes none as nothing, or as an empty list."""
    if KEYS[key].kind in ("limit", "cards"):
        return "none"
    raise CannotBe("bad-value", f"{key} has no value. Give one, or take the line out.")


def _base(source: _Source, entry: Entry, extended_by: tuple[_Source, ...]) -> House:
    chain = (*extended_by, source)
    try:
        parent = _find(entry.value, source.folder)
        if any(parent.identity == link.identity for link in chain):
            circle = " extends ".join(link.label for link in (*chain, parent))
            raise FileError(f"These files extend each other in a circle: {circle}.")
        if len(chain) > limits.EXTENDS:
            raise FileError(f"Too many files extend each other. The limit is {limits.EXTENDS}.")
    except FileError as error:
        raise error_at(source.label, source.text, entry.line, str(error)) from None
    return _load(parent, chain)
