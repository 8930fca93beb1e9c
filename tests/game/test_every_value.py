"""Each value of each house rule changes an outcome, to the one that the rules call for."""

import pytest

from referee.game.rules import KEYS
from referee.game.settings import written
from tests.helpers import FIVE, HOLDS, LEASTER, scored, tricks

ILLEGAL, NO_FINDING = "illegal", "no finding"
THREE_PASSES = "set all_pass doubler; pass all; pass all; pass all; score Ann Bo 61"
JACK_DEALT = "set partner jack; holds Ann JD QC QS 7C 8C 9C; pick Ann; call JH"
TRUMPS = "pick Ann; alone; trick AC 7C 7S 7H 7D"
SEVEN = "pick Ann; alone; trick QS QC 7D 8D 9D"
NO_TRICK = "set double_on_bump true; score Ann Bo lost no-trick"

# The setting, a hand, and then its scores, the winner of its first trick, or whether it is legal.
CASES = [
    ("handed 3", "players A B C; set partner none; score A alone 61", [2, -1, -1]),
    ("handed 4", "players A B C D; set blind 4; score A B 61", [1, 1, -1, -1]),
    ("handed 6", "players A B C D E F; score A B 61", [3, 1, -1, -1, -1, -1]),
    ("handed 7", "players A B C D E F G; set blind 4; score A B 61", [4, 1, -1, -1, -1, -1, -1]),
    ("handed 8", "players A B C D E F G H; set blind 0; score A B 61", [5, 1, -1, -1, -1, -1, -1, -1]),
    ("blind 7", "score Ann Bo 50 no-trick", [-6, -3, 3, 3, 3]),
    ("removed_cards 7C 7S", "set blind 0; score Ann Bo 61", [2, 1, -1, -1, -1]),
    ("trump_suit clubs", "pick Ann; alone; trick AS 7C 7S 7H 7D", "Bo"),
    ("trump_suit spades", TRUMPS, "Cy"),
    ("trump_suit hearts", TRUMPS, "Di"),
    ("spitz first", SEVEN, "Cy"),
    ("spitz second", "pick Ann; alone; trick QS QH 7D 8D 9D", "Cy"),
    ("partner jack", tricks().replace("call AS; ", ""), [1, 2, -1, -1, -1]),
    ("partner none", "pick Ann; call AS", ILLEGAL),
    (
        "partner queens",
        "players A B C D; set handed 4; set blind 0; trick 7D QC 8D QS; claim B",
        [-3, 3, -3, 3],
    ),
    ("partner_card JH", "set partner jack; " + tricks().replace("call AS; ", ""), [-1, 2, 1, -1, -1]),
    ("call_up always", JACK_DEALT, NO_FINDING),
    ("call_up from-blind", "set partner jack; blind JD 7C; pick Ann; call JH", NO_FINDING),
    ("under false", "pick Ann; call AS under", ILLEGAL),
    ("called_ten ten-high", "pick Ann; call 10S; trick AS 10S 9S 8S 7S", "Bo"),
    ("called_ten never", "pick Ann; call 10S", ILLEGAL),
    ("call_own_ace true", "pick Ann; call AS; trick AS", NO_FINDING),
    ("all_pass doubler", "pass all; score Ann Bo 61", [4, 2, -2, -2, -2]),
    ("all_pass redeal", "pass all; score Ann Bo 61", [2, 1, -1, -1, -1]),
    ("all_pass forced-pick", "pass all", ILLEGAL),
    ("all_pass dealers-choice", "pass all; choose doubler; score Ann Bo 61", [4, 2, -2, -2, -2]),
    ("all_pass moster", LEASTER, [1, 1, -4, 1, 1]),
    (
        "all_pass mittler",
        f"set leaster_blind first-trick; set leaster_needs_trick false; {LEASTER}",
        [-1, 4, -1, -1, -1],
    ),
    ("all_pass schneidster", f"set leaster_blind first-trick; {LEASTER}", [4, -1, -1, -1, -1]),
    ("all_pass schwanzer", f"{HOLDS}; pass all", [1, -4, 1, 1, 1]),
    ("leaster_blind first-trick", LEASTER, [-1, 4, -1, -1, -1]),
    ("leaster_blind last-trick", LEASTER, {"Cy": 98}),
    ("leaster_blind named-trick", LEASTER.replace("all;", "all; choose trick 2;"), [4, -1, -1, -1, -1]),
    ("leaster_needs_trick false", LEASTER, [-2, -2, -2, 3, 3]),
    ("leaster_tie no-payment", LEASTER, [0, 0, 0, 0, 0]),
    ("leaster_tie fewest-tricks", LEASTER, [4, -1, -1, -1, -1]),
    ("leaster_payout 2", "double; score leaster Cy", [-4, -4, 16, -4, -4]),
    ("leaster_second true", f"set leaster_blind first-trick; {LEASTER}", [1, 2, -1, -1, -1]),
    ("all_pass pot", "pass all; score Ann Bo 61", [6, 2, -1, -1, -1]),
    ("pots all", "fine Ed 3; fine Ed 6; score Ann Bo 61", [8, 4, -1, -1, -1]),
    ("pot_share half", "fine Ed 5; score Ann Bo 60", [-5, -3, 1, 1, 1]),
    ("pot_ante 2", "set all_pass pot; pass all", [-2, -2, -2, -2, -2]),
    (
        "forced_bump false",
        "set all_pass forced-pick; set double_on_bump true; score Ed Bo 45",
        [1, -1, 1, 1, -2],
    ),
    (
        "last_crack recrack",
        "set cracking any-defender; crack Cy; recrack Ann; castrate Di; score Ann Bo 61",
        ILLEGAL,
    ),
    ("last_crack crack", "set cracking any-defender; crack Cy; recrack Ann; score Ann Bo 61", ILLEGAL),
    ("blitz any-pair", "holds Bo JH JD AS 7S 8C 9H; blitz Bo; score Ann Bo 61", [4, 2, -2, -2, -2]),
    ("penalty_amount 2", "misplay Cy", [2, 2, -8, 2, 2]),
    ("schneider_picker 31", "score Ann Bo 30", [-4, -2, 2, 2, 2]),
    ("schneider_defenders 31", "score Ann Bo 90", [4, 2, -2, -2, -2]),
    ("double_on_bump true", "score Ann Bo 60", [-4, -2, 2, 2, 2]),
    ("no_trick_loss picker-pays", NO_TRICK, [-18, 0, 6, 6, 6]),
    ("no_trick_loss picker-pays-flat", NO_TRICK, [-9, 0, 3, 3, 3]),
    ("every_trick_pays 4", "score Ann Bo won no-trick", [8, 4, -4, -4, -4]),
    ("every_trick_pays 5", "pick Ann; call AS; partner Bo; misplay Cy no-trick", [10, 5, -15, 0, 0]),
    ("no_trick_pays 4", NO_TRICK, [-16, -8, 8, 8, 8]),
    ("no_trick_pays 5", "pick Ann; call AS; partner Bo; misplay Bo no-trick", [0, -15, 5, 5, 5]),
    ("partner_share half", "score Ann Bo 91", [3, 3, -2, -2, -2]),
    ("doublers multiply", THREE_PASSES, [16, 8, -8, -8, -8]),
    ("doublers add", THREE_PASSES, [12, 6, -6, -6, -6]),
    ("doublers single", f"{THREE_PASSES}; score Ann Bo 61", [2, 1, -1, -1, -1]),
    ("tie_doubler true", "score Ann Bo 60; score Ann Bo 61", [4, 2, -2, -2, -2]),
    ("cracking after-picker", "crack Cy; score Ann Bo 61", [4, 2, -2, -2, -2]),
    ("cracking any-defender", "crack Ann; recrack Di; castrate Bo; score Cy Di 61", [-8, -8, 16, 8, -8]),
    ("blitz black-queens", "blitz Ann; score Ann Bo 61", [4, 2, -2, -2, -2]),
    ("blitz queen-pairs", "blitz Ann; blitz Cy; score Ann Bo 61", [8, 4, -4, -4, -4]),
    ("max_multiplier 2", "times 4; score Ann Bo 61", [4, 2, -2, -2, -2]),
    ("penalty offender-pays", f"{tricks(1)}; misplay Cy", [1, 1, -4, 1, 1]),
    ("penalty redeal", f"{tricks(1)}; misplay Cy", [0, 0, 0, 0, 0]),
]


def comes_to(record, expected):
    answer = scored(record if "players" in record else f"{FIVE}; {record}")
    kinds, hand = {finding["kind"] for finding in answer["findings"]}, answer["hands"][-1]
    if expected in (ILLEGAL, NO_FINDING):
        return kinds == {"illegal"} if expected == ILLEGAL else not kinds
    if isinstance(expected, list):
        return not kinds and list((hand["scores"] or {}).values()) == expected
    if isinstance(expected, dict):
        return expected.items() <= hand["points"].items()
    return hand["trick_winners"][0] == expected


@pytest.mark.parametrize(("setting", "hand", "expected"), CASES, ids=[case[0] for case in CASES])
def test_a_value_changes_an_outcome(setting, hand, expected):
    assert comes_to(f"set {setting}; {hand}", expected)
    assert not comes_to(hand, expected)


def test_every_value_has_a_case():
    settings = {case[0] for case in CASES}
    assert {setting.split()[0] for setting in settings} == set(KEYS)
    choices = {f"{name} {written(v)}" for name, key in KEYS.items() for v in key.choices if v != key.default}
    assert choices <= settings
