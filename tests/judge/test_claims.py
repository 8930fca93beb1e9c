"""Claims with the other hands hidden, against trying every deal."""

from random import Random

import pytest
from hypothesis import given

from referee.views.hand_text import events
from tests.generate import NAMES, POINTLESS, any_deal, any_rules, bound_ending, dice
from tests.helpers import FIVE, HOLDS, scored, sheet, tricks
from tests.oracle.claims import always_holds
from tests.oracle.search import claim_holds


def claimed(deal, played, claimer):
    left = [card for card in deal.hands[claimer] if card not in deal.cards[:played]]
    return [*deal.record(played), f"shows {NAMES[claimer]} {' '.join(left)}", f"claim {NAMES[claimer]}"]


def verdicts(deal, played):
    """Ours and the oracle's, for each player who has cards."""
    for claimer, hand in enumerate(deal.hands):
        if not set(hand) <= set(deal.cards[:played]):
            answer = scored(claimed(deal, played, claimer))
            assert answer["hands"][0]["claim"] == "false" or answer["findings"] == []
            yield (
                answer["hands"][0]["claim"] == "good",
                claim_holds(deal, played, claimer) and always_holds(deal, played, claimer),
            )


def ending(random):
    deal = any_deal(random, any_rules(random, blind=random.choice([0, 2])), picked=True)
    return deal, len(deal.cards) - random.randint(1, 6)


@given(dice)
def test_good_is_never_wrong(random):
    assert all(always for good, always in verdicts(*ending(random)) if good)


@given(dice)
def test_good_is_never_wrong_while_cards_are_bound_and_discards_go_unnamed(random):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("referee.judge.hidden_hands._NAMED_DISCARDS", 0)
        removed = tuple(random.sample(POINTLESS, 2))
        rules = any_rules(random, handed=4, blind=2, removed_cards=removed, partner="called-ace")
        deal = any_deal(random, rules, picked=True, last_suit=True)
        assert all(always for good, always in verdicts(deal, len(deal.cards) - random.randint(4, 7)) if good)


def test_nearly_every_claim_that_always_wins_is_called_good():
    found = [good for seed in range(150) for good, always in verdicts(*ending(Random(seed))) if always]
    assert len(found) > 100
    assert sum(found) >= 0.99 * len(found)


# Each turns on a bound card, a discard or a card that a player must have, as few random claims do.
@pytest.mark.parametrize(
    ("seed", "claimer"),
    [(279, 1), (372, 3), (742, 0), (836, 2), (923, 3), (1048, 0), (1138, 3), (2404, 2), (2587, 3), (3078, 0), (4712, 2)],
)  # fmt: skip
def test_a_close_claim_is_good_exactly_when_it_always_wins(seed, claimer):
    deal, played = bound_ending(Random(seed))
    is_good = scored(claimed(deal, played, claimer))["hands"][0]["claim"] == "good"
    assert is_good == always_holds(deal, played, claimer)


TRUMP_GONE = f"{FIVE}; pick Ann; call AS; trick QC QS QH QD JC; trick JS JH JD AD 10D; trick KD 9D 8D 7D 7H"


@pytest.mark.parametrize(
    ("record", "verdict", "says"),
    [
        (
            f"{FIVE}; pick Bo; alone; shows Bo QC QS QH QD JC JS; claim Bo",
            "good",
            "cannot take another trick",
        ),
        (
            f"{FIVE}; pick Ann; alone; shows Ann QC QS QH QD JC JH; claim Ann",
            "beatable",
            "jack of spades and five more trump",
        ),
        (
            f"{FIVE}; pick Ann; alone; trick QD JH JD AD 10D; trick QH KD 9D 8D 7D; shows Ann QC QS AC AH; claim Ann",
            "good",
            "at most two trump are out, and the queen of clubs and the queen of spades draw them",
        ),
        (
            f"{FIVE}; pick Ann; alone; trick QD JH JD AD 10D; trick QH KD 9D 8D 7D; shows Ann QC JS AC AH; claim Ann",
            "beatable",
            "with the queen of spades and another trump could take a trick",
        ),
        (f"{TRUMP_GONE}; shows Ann AC AH 7S; claim Ann", "good", "Lead the seven of spades last"),
        (f"{TRUMP_GONE}; shows Ann AC 8S 7S; claim Ann", "beatable", "anyone on the other side"),
        (f"{TRUMP_GONE}; trick AC 7C; shows Ann AH 7S; claim Ann", "good", "cannot take another trick"),
        (
            f"{TRUMP_GONE.replace('AS', 'AS under', 1)}; shows Ann AC AH under; claim Ann",
            "good",
            "Lead the under last",
        ),
        (f"{FIVE}; {tricks(5)}; claim Bo", None, "not checked"),
        (f"{FIVE}; {tricks(5)}; shows Bo JS; concede Bo", None, "gave up"),
        (f"{FIVE}; {HOLDS}; {tricks(5)}; bury 10H KH; claim Cy", "false", "beatable"),
        (f"{FIVE}; {HOLDS}; {tricks(5)}; bury 10H KH; claim Cy; stand", "beatable", "beatable"),
    ],
)
def test_verdicts_and_their_reasons(record, verdict, says):
    assert scored(record)["hands"][0]["claim"] == verdict
    assert says in " ".join(events(sheet(record).hands[0].hand))
