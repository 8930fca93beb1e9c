import pytest

from referee.game.demands import Holding, demand

A, B, C = 1, 2, 4


@pytest.mark.parametrize(
    ("holding", "fits", "does_not"),
    [
        (Holding(has=A | B), [(A | B | C, 0)], [(A, B), (C, 0)]),
        (Holding(has_one=A | B), [(B | C, 0)], [(C, A)]),
        (Holding(lacks=A), [(B, A)], [(A | B, 0)]),
        (Holding(had=A | B), [(A, B), (A | B, 0)], [(A, C), (B,)]),
        (Holding(never_had=A), [(B, C), (B,)], [(A, B), (B, A)]),
    ],
)
def test_a_demand_on_a_hand_and_a_bury(holding, fits, does_not):
    asked = demand("rule", holding)
    assert all(asked.met_by(*cards) and holding.fits(*cards) for cards in fits)
    assert not any(asked.met_by(*cards) or holding.fits(*cards) for cards in does_not)
