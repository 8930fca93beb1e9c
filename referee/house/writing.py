"""Making a rules file, and the JSON Schema that helps an editor with one."""

import textwrap
from decimal import Decimal
from typing import Any

import yaml

from referee.game.amounts import written_amount
from referee.game.cards import SPELLINGS, UNDER
from referee.game.rules import KEYS, STANDARD, Key, Rules, keys_by_subject
from referee.game.settings import differences, sentence, values_of, written
from referee.game.words import capital

_STAKE = "What a point is worth in a new evening."


def rules_file(name: str, rules: Rules, stake: tuple[Decimal, str] | None = None) -> str:
    """Every rule with its choices. Those as in the base game are commented out, ready to change."""
    own = differences(STANDARD, rules)
    lines = [yaml.safe_dump({"name": name}, allow_unicode=True).strip(), "extends: standard"]
    lines += ["", f"# {_STAKE}", f"stake: {written_amount(*stake)}" if stake else "# stake: $0.25"]
    for subject, keys in keys_by_subject().items():
        lines += ["", "", f"# ===== {subject} ====="]
        for key in keys:
            value = getattr(rules, key)
            about = f"{sentence(key, value)} Choices: {values_of(KEYS[key])}."
            lines += ["", *textwrap.wrap(about, 78, initial_indent="# ", subsequent_indent="# ")]
            lines.append(f"{'' if key in own else '# '}{key}: {written(value)}")
    return "\n".join(lines) + "\n"


def schema() -> dict[str, Any]:
    about = {
        "name": {"type": "string", "description": "What the table calls these rules."},
        "description": {"type": "string", "description": "A line about them."},
        "extends": {"type": "string", "description": "A preset, or another file, to start from."},
        "stake": {"type": ["number", "string"], "minimum": 0, "description": _STAKE},
    }
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Sheepshead house rules",
        "description": "Only the plain spellings. The referee also reads others, such as Called Ace.",
        "type": "object",
        "additionalProperties": False,
        "properties": about | {name: _property(key) for name, key in KEYS.items()},
    }


def _property(key: Key) -> dict[str, Any]:
    number = {"type": "integer", "minimum": key.span.start, "maximum": key.span.stop - 1}
    card = {"enum": list(SPELLINGS[:UNDER])}
    shapes: dict[str, dict[str, Any]] = {
        "choice": {"oneOf": [{"const": value, "description": text} for value, text in key.choices.items()]},
        "number": number,
        "limit": {"anyOf": [number, {"enum": ["none", None]}]},
        "card": card,
        "cards": {"anyOf": [{"type": "array", "items": card, "uniqueItems": True}, {"type": "string"}]},
    }
    default = list(key.default) if isinstance(key.default, tuple) else key.default
    return {"description": f"{capital(key.topic)}.", "default": default, **shapes[key.kind]}
