from typing import Literal, get_args, get_origin, get_type_hints

import pytest

from referee.game.errors import CannotBe
from referee.game.rules import KEYS, Rules
from referee.game.settings import conflict, read_key, read_value
from tests.helpers import finding


@pytest.mark.parametrize(
    ("key", "text", "value"),
    [
        ("Double-On Bump", "Yes", True),
        ("under", "OFF", False),
        ("under", "on", True),
        ("partner", "Called Ace", "called-ace"),
        ("all-pass", "Dealer’s_choice", "dealers-choice"),
        ("cracking", "no", "never"),
        ("partner_card", " j♣ ", "JC"),
        ("removed_cards", "7s, 7c", ("7C", "7S")),
        ("removed_cards", "None", ()),
        ("max_multiplier", "none", None),
        ("max_multiplier", "010", 10),
        ("schneider_picker", "３１", 31),
    ],
)
def test_values_as_people_type_them(key, text, value):
    assert read_value(read_key(key), text) == value


@pytest.mark.parametrize(
    ("key", "text", "says"),
    [
        ("all_pas", "leaster", "Did you mean all_pass?"),
        ("zzz", "1", "lists them"),
        ("all_pass", "dubler", "Did you mean doubler?"),
        ("all_pass", "no", "not a choice for when everyone passes"),
        ("cracking", "yes", "never, after-picker or any-defender"),
        ("handed", "9", "from 3 to 8"),
        ("blind", "13", "from 0 to 12"),
        ("schneider_picker", "62", "from 0 to 61"),
        ("schneider_defenders", "61", "from 0 to 60"),
        ("handed", "none", "from 3 to 8"),
        ("blind", "2.0", "a whole number"),
        ("max_multiplier", "0", "none, or a whole number from 1 to 1,000,000"),
        ("removed_cards", "7C 7C", "once"),
        ("removed_cards", "under", "once"),
        ("removed_cards", " ", "once"),
    ],
)
def test_a_wrong_setting_is_refused_with_the_right_one(key, text, says):
    with pytest.raises(CannotBe) as error:
        read_value(read_key(key), text)
    assert says in str(error.value)


@pytest.mark.parametrize(
    ("settings", "says"),
    [
        ({"handed": 4}, "32 cards, less a blind of 2, cannot give 4 players"),
        (
            {"handed": 8, "blind": 12, "removed_cards": tuple(r + s for r in "987" for s in "CSHD")},
            "two cards",
        ),
        ({"blind": 0, "removed_cards": ("AC", "7S")}, "120 points"),
        ({"handed": 3}, "needs partner none"),
        ({"partner": "queens", "handed": 6}, "needs blind 0"),
        ({"partner": "queens", "blind": 0, "removed_cards": ("7C", "7S")}, "even number"),
        (
            {"partner": "jack", "partner_card": "7C", "blind": 1, "removed_cards": ("7C",)},
            "partner_card is 7C",
        ),
        ({"partner": "jack", "partner_card": "QD", "call_up": "always"}, "call_up needs a jack"),
        ({"spitz": "first", "blind": 1, "removed_cards": ("7D",)}, "spitz needs"),
    ],
)
def test_rules_that_contradict_each_other_are_named(settings, says):
    assert says in conflict(Rules(**settings))


@pytest.mark.parametrize(
    "settings",
    [
        {"partner": "jack", "partner_card": "QD"},
        {"partner_card": "7C", "call_up": "always", "spitz": "first", "blind": 1, "removed_cards": ("7C",)},
        {"blind": 1, "removed_cards": ("7D",)},
        {"handed": 8, "blind": 12, "removed_cards": ("7C", "7S", "7H", "7D")},
    ],
)
def test_a_rule_that_cannot_come_into_play_contradicts_nothing(settings):
    assert conflict(Rules(**settings)) is None


def test_a_rules_type_lists_exactly_its_choices():
    named = {
        name: get_args(kind) for name, kind in get_type_hints(Rules).items() if get_origin(kind) is Literal
    }
    assert named == {
        name: tuple(k.choices) for name, k in KEYS.items() if k.choices and k.default not in (True, False)
    }


@pytest.mark.parametrize(
    ("typed", "offered"),
    [("pto", None), ("money", None), ("spits", "spitz"), ("bump", "double_on_bump"), ("al_pass", "all_pass")],
)
def test_a_rule_is_suggested_only_when_it_is_close(typed, offered):
    message = finding(f"set {typed} 1")["message"]
    assert ("Did you mean" not in message) if offered is None else (offered in message)
