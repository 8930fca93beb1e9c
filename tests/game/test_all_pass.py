import pytest

from referee.game.all_pass import played_out, schwanzer
from referee.game.cards import as_set, cards_in
from referee.game.rules import Rules


@pytest.mark.parametrize(
    ("game", "points", "winners", "singled"),
    [
        ("leaster", [0, 0, 40, 50, 30], [0, 2, 2, 3, 3, 4], ((0,), True)),
        ("moster", [40, 40, 10, 20, 0], [0, 0, 1, 1, 2, 3], ((0, 1), False)),
        ("moster", [0, 110, 0, 0, 0], [1] * 6, ((1,), True)),
        ("moster", [0, 110, 0, 0, 0], [1] * 5 + [2], ((1,), False)),
        ("mittler", [0, 40, 10, 21, 39], [1, 1, 2, 3, 4, 4], ((3,), True)),
        ("mittler", [0, 21, 10, 21, 58], [1, 1, 2, 3, 4, 4], ((), True)),
        ("mittler", [10, 20, 30, 50], [0, 1, 2, 3], ((), True)),
        ("schneidster", [31, 30, 29, 20, 0], [0, 0, 1, 1, 2, 3], ((1,), True)),
        ("schneidster", [31, 25, 25, 20, 0], [0, 0, 1, 1, 2, 3], ((), True)),
        ("schneidster", [31, 35, 44], [0, 1, 2], ((), True)),
    ],
)
def test_who_is_singled_out(game, points, winners, singled):
    assert played_out(Rules(handed=len(points)), game, points, winners)[:2] == singled


@pytest.mark.parametrize(
    ("hands", "loser"),
    [
        (["QD 7C", "JC AC", "7D 8D"], 0),
        (["QC AS", "JC JS", "7D 8D"], 1),
        (["AD 10D", "JD 7C", "AC AS"], 1),
        (["AD 10D KD", "JC 7C 8C", "AC AS AH"], 0),
        (["AD 10D KD", "QD 7C 8C", "AC AS AH"], 1),
        (["AD 10D KD 9D", "QC 7C 8C 9C", "AC AS AH KH"], 0),
        (["QC 7D", "QS 8D", "AC AS"], 0),
        (["AC AS", "AH KH", "7D 7C"], 2),
    ],
)
def test_the_highest_hand_pays_a_schwanzer_and_the_highest_trump_breaks_a_tie(hands, loser):
    held = [as_set(cards_in(hand.replace(" ", ""))) for hand in hands]
    assert schwanzer(Rules(handed=3), held)[:2] == ((loser,), False)
