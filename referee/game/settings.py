"""Reading and writing one rule as people type it, and checking rules against each other."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any

from referee.game.cards import (
    EVERY_CARD,
    JACK,
    SEVEN,
    SPELLINGS,
    SUITS,
    UNDER,
    card_of,
    points_in,
    rank_of,
    read_card,
    read_cards,
)
from referee.game.errors import CannotBe
from referee.game.rules import KEYS, STANDARD, Key, Rules, Value
from referee.game.words import counted, did_you_mean, folded, listed, present, quoted

_YES_OR_NO = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_NOTHING = ("none", "null", "~", "no", "[]")


def hyphenated(text: str) -> str:
    return re.sub(r"[\s_-]+", "-", folded(text).replace("'", ""))


def key_named(text: str) -> str:
    """The key as the definition spells it, whether or not there is such a rule."""
    return hyphenated(text).replace("-", "_")


def read_key(text: str) -> str:
    if (name := key_named(text)) not in KEYS:
        advice = _nearest_key(name) or " `referee rules keys` lists them."
        raise CannotBe("unknown-rule", f"{quoted(text)} is not a house rule.{advice}")
    return name


def _nearest_key(name: str) -> str:
    """A slip of the finger, or some of a key's words."""
    words = set(name.split("_"))
    holding = [key for key in KEYS if words <= set(key.split("_"))]
    return f" Did you mean {listed(holding, 'or')}?" if holding else did_you_mean(name, KEYS)


def read_value(name: str, text: str) -> Value:
    key = KEYS[name]
    if key.kind == "choice":
        return _read_choice(key, text)
    if key.kind == "card":
        return SPELLINGS[read_card(text.strip())]
    if key.kind in ("limit", "cards") and folded(text) in _NOTHING:
        return key.default
    if key.kind == "cards":
        return _read_removed(text)
    if not re.fullmatch("[0-9]{1,9}", folded(text)) or int(folded(text)) not in key.span:
        raise CannotBe("bad-value", f"{quoted(text)} will not do for {key.topic}. Give {values_of(key)}.")
    return int(folded(text))


def _read_choice(key: Key, text: str) -> Value:
    word = hyphenated(text)
    value: Value = _YES_OR_NO.get(word) if isinstance(key.default, bool) else word
    if value in key.choices:
        return value
    if _YES_OR_NO.get(word) is False and "never" in key.choices:
        return "never"
    advice = did_you_mean(word, map(written, key.choices))
    raise CannotBe(
        "bad-value", f"{quoted(text)} is not a choice for {key.topic}.{advice} Give {values_of(key)}."
    )


def _read_removed(text: str) -> tuple[str, ...]:
    cards = read_cards(text.replace(",", " ").split())
    if not cards or UNDER in cards or len(set(cards)) < len(cards):
        raise CannotBe("bad-value", "Name each card that is left out once, like 7C 7S, or say none.")
    return tuple(SPELLINGS[card] for card in sorted(cards))


def written(value: Value) -> str:
    if isinstance(value, tuple | list):
        return " ".join(value) or "none"
    return str(value).lower() if value is None or isinstance(value, bool) else str(value)


def values_of(key: Key) -> str:
    if key.kind == "choice":
        return listed(map(written, key.choices), "or")
    if key.kind in ("card", "cards"):
        return "a card" if key.kind == "card" else "none, or sevens, eights and nines"
    numbers = f"a whole number from {key.span[0]} to {key.span[-1]:,}"
    return f"none, or {numbers}" if key.kind == "limit" else numbers


def sentence(name: str, value: Value) -> str:
    key = KEYS[name]
    return key.choices[value] if key.kind == "choice" else key.sentence.format(written(value))


def brief(rules: Rules) -> str:
    partner = {
        "called-ace": "called ace",
        "jack": f"{rules.partner_card} partner",
        "queens": "black queens",
        "none": "picker alone",
    }
    parts = present(
        rules.handed != STANDARD.handed and f"{rules.handed}-handed",
        partner[rules.partner],
        rules.partner != "queens" and rules.all_pass.replace("-", " "),
        rules.double_on_bump and "bump",
        rules.cracking != "never" and "cracking",
    )
    return ", ".join(parts)


def changed(rules: Rules, settings: Mapping[str, Any]) -> Rules:
    return _shared(replace(rules, **settings)) if settings else rules


@lru_cache(maxsize=256)
def _shared(rules: Rules) -> Rules:
    """Equal rules become one object, so that a season's evenings share one deck."""
    return rules


def playable_with(rules: Rules, settings: Mapping[str, Any]) -> Rules:
    """Like `changed`, but rules that contradict each other are refused."""
    rules = changed(rules, settings)
    if problem := conflict(rules):
        raise CannotBe("rules-conflict", problem)
    return rules


def differences(old: Rules, new: Rules) -> dict[str, Value]:
    """The settings that turn `old` into `new`."""
    return {name: getattr(new, name) for name in KEYS if getattr(new, name) != getattr(old, name)}


@lru_cache(maxsize=256)
def conflict(rules: Rules) -> str | None:
    """Why no hand can be played under these rules, if that is so."""
    pack = rules.deck.cards
    partner_card = read_card(rules.partner_card)
    if points_in(EVERY_CARD & ~pack):
        return "removed_cards may only be sevens, eights and nines, so that the pack still has 120 points."
    if (pack.bit_count() - rules.blind) % rules.handed or rules.tricks < 2:
        return (
            f"The pack does not deal out: {counted(pack.bit_count(), 'card')}, less a blind of "
            f"{rules.blind}, cannot give {rules.handed} players equal hands of two cards or more. "
            "Change handed, blind or removed_cards."
        )
    if rules.handed == 3 and rules.partner != "none":
        return f"handed 3 needs partner none, not {rules.partner}: three play one against two."
    if rules.partner == "queens" and rules.blind:
        return "partner queens needs blind 0, since nobody picks."
    if rules.partner == "queens" and rules.handed % 2:
        return "partner queens needs an even number for handed, so that the two can share equally."
    if rules.partner == "jack" and not pack >> partner_card & 1:
        return f"partner_card is {rules.partner_card}, but removed_cards takes it out of the pack."
    if rules.partner == "jack" and rules.call_up != "never" and rank_of(partner_card) != JACK:
        return f"call_up needs a jack as partner_card, not {rules.partner_card}."
    if rules.spitz != "never" and not pack >> card_of(SEVEN, SUITS.index(rules.trump_suit)) & 1:
        return "spitz needs the trump seven, but removed_cards takes it out of the pack."
    return None
