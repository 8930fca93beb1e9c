import pytest

from tests.helpers import FIVE, LEASTER, finding, last_hand, scores

ROWS = [
    ("won no-trick", 3),
    ("120 no-trick", 3),
    ("120 schneider", 2),
    ("91", 2),
    ("won schneider", 2),
    ("90", 1),
    ("against 59", 1),
    ("61", 1),
    ("60", -1),
    ("lost", -1),
    ("30", -1),
    ("29", -2),
    ("0 schneider", -2),
    ("21 no-trick", -3),
    ("lost no trick", -3),
]


@pytest.mark.parametrize(("outcome", "unit"), ROWS)
def test_every_row_of_the_score_table(outcome, unit):
    assert scores(f"{FIVE}; score Ann Bo {outcome}") == [2 * unit, unit, -unit, -unit, -unit]
    assert scores(f"{FIVE}; score Ann alone {outcome}") == [4 * unit, -unit, -unit, -unit, -unit]


@pytest.mark.parametrize(
    "outcome", ["119", "1", "0", "120", "121", "19 no-trick", "23 no-trick", "100 no-trick", "70 schneider"]
)
def test_a_count_that_cannot_be_so_accuses_nobody(outcome):
    found = finding(f"{FIVE}; score Ann Bo {outcome}")
    assert (found["kind"], found["players"]) == ("record", [])


def test_a_bigger_bury_makes_bigger_trickless_counts():
    assert scores("rules four-handed; players A B C D; score A alone 40 no-trick") == [-9, 3, 3, 3]


def test_halves_are_taken_before_the_bump_and_the_multiplier():
    record = f"set partner_share half; set double_on_bump true; {FIVE}; times 3; score Ann Bo 40"
    assert scores(record) == [-12, -6, 6, 6, 6]


def test_the_cap_leaves_out_schneider_and_the_bump():
    record = f"set max_multiplier 3; set double_on_bump true; {FIVE}; times 8; score Ann Bo 20"
    assert scores(record) == [-24, -12, 12, 12, 12]


def test_a_picker_pays_alone_only_for_taking_no_trick():
    rules = f"set no_trick_loss picker-pays-flat; set double_on_bump true; {FIVE}"
    assert scores(f"{rules}; score Ann Bo 20") == [-8, -4, 4, 4, 4]
    assert scores(f"{rules}; score Ann Bo won no-trick") == [6, 3, -3, -3, -3]


def test_black_queens_share_equally_even_with_no_trick():
    table = "rules eight-handed; set no_trick_loss picker-pays; players A B C D E F G H"
    assert scores(f"{table}; score B A lost no-trick") == [-9, -9, 3, 3, 3, 3, 3, 3]


def test_a_leaster_played_out():
    hand = last_hand(f"{FIVE}; {LEASTER}")
    assert list(hand["points"].values()) == [11, 11, 88, 0, 0]
    assert list(hand["scores"].values()) == [3, 3, -2, -2, -2]


def test_no_payment_is_only_for_a_tie():
    assert scores(f"set leaster_tie no-payment; {FIVE}; score leaster Bo") == [-1, 4, -1, -1, -1]


def test_all_pass_games_in_one_line():
    assert scores(f"set all_pass moster; {FIVE}; score moster Ann Bo") == [-3, -3, 2, 2, 2]
    assert scores(f"set all_pass moster; {FIVE}; score moster Ann every-trick") == [4, -1, -1, -1, -1]
    assert scores(f"set all_pass mittler; {FIVE}; score mittler nobody") == [0] * 5
    assert scores(f"set all_pass schneidster; {FIVE}; times 2; score schneidster Bo") == [-2, 8, -2, -2, -2]
    assert scores(f"set all_pass schwanzer; {FIVE}; score schwanzer Bo") == [1, -4, 1, 1, 1]
