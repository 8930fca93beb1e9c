"""Loading a preset or a rules file, with all that it extends."""

import os
from decimal import Decimal
from pathlib import Path
from typing import NamedTuple

from referee.files import read_text
from referee.game import limits
from referee.game.amounts import read_amount
from referee.game.errors import CannotBe, FileError
from referee.game.rule_names import read_setting, rule_named
from referee.game.rules import KEYS, STANDARD, Rules, Value
from referee.game.settings import changed, conflict, hyphenated, key_named, written
from referee.game.words import did_you_mean, present, printable, quoted
from referee.house.document import Entry, entries, error_at
from referee.house.presets import preset_named, preset_names, preset_spoken_of, preset_text

ABOUT = ("name", "description", "extends", "stake")
_MOST_ERRORS = 50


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
    path = folder / os.path.expanduser(name)
    if preset := preset_named(name) or (not os.path.lexists(path) and preset_spoken_of(name)):
        return _Source(preset, preset, preset_text(preset), folder)
    if not os.path.lexists(path):
        advice = did_you_mean(name, preset_names()) or " `referee rules` lists the presets."
        if hyphenated(name) in KEYS["all_pass"].choices:
            advice = f" It is a value of the rule all_pass: set all_pass to {name}."
        raise FileError(f"{quoted(name)} is neither a preset nor a rules file that is there.{advice}")
    return _Source(str(path), os.path.realpath(path), read_text(path, limits.RULES_BYTES), path.parent)


def _load(source: _Source, extended_by: tuple[_Source, ...]) -> House:
    given: dict[str, Entry] = {}
    settings: dict[str, Value] = {}
    stake, errors = None, []
    for entry in entries(source.label, source.text):
        try:
            key = _key_of(entry)
            if key in given:
                raise CannotBe("key-twice", f"{key} is given twice, here and on line {given[key].line}.")
            given[key] = entry
            if key in KEYS:
                named = dict(read_setting(key, entry.value or _empty_value(key)))
                _check_agrees(named, settings)
                settings |= named
            elif key == "stake":
                stake = read_amount(entry.value)
        except CannotBe as error:
            errors.append(error_at(source.label, source.text, entry.line, str(error)))
    try:
        base = _base(source, given["extends"], extended_by) if "extends" in given else House("", "", STANDARD)
    except FileError as error:
        errors.append(error)
    if errors:
        raise _all_of(errors)
    if not given:
        raise FileError(
            f"{source.label}: there are no rules in this file. For the base game, write extends: standard"
        )
    about = {key: printable(" ".join(given[key].value.split())) for key in ABOUT if key in given}
    return House(
        about.get("name") or Path(source.label).stem,
        about.get("description", ""),
        changed(base.rules, settings),
        stake or base.stake,
    )


def _all_of(errors: list[FileError]) -> FileError:
    more = len(errors) > _MOST_ERRORS and f"And {len(errors) - _MOST_ERRORS} more."
    return FileError("\n".join(present(*map(str, errors[:_MOST_ERRORS]), more)))


def _check_agrees(named: dict[str, Value], settings: dict[str, Value]) -> None:
    """One name may set two rules, as `partner: jack of clubs` does."""
    for key, value in named.items():
        if settings.get(key, value) != value:
            message = (
                f"This makes {key} {written(value)}, and an earlier line made it {written(settings[key])}."
            )
            raise CannotBe("key-twice", message)


def _key_of(entry: Entry) -> str:
    key = key_named(entry.key)
    if key not in (*KEYS, *ABOUT) and (advice := did_you_mean(key, ABOUT, 0.75)):
        raise CannotBe("unknown-rule", f"{quoted(entry.key)} is not a house rule.{advice}")
    return key if key in ABOUT else rule_named(entry.key)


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
