"""A count must agree with the cards, and is missing where it depends on cards not recorded."""

import pytest
from hypothesis import assume, given

from tests.generate import NAMES, deals, dice
from tests.helpers import FIVE, HOLDS, finding, last_hand, scored, tricks

# Ann picks, and Bo takes the under with the called ace, or Cy does with a trump. QH, 10D and 9H are unseen.
UNDER = "pick Ann; call AS under; trick QC 7D 8D 9D KD; trick QS JD JH JS JC; trick AC 7C 8C 9C KC; trick AH 7H 8H KH 10H"
TO_PARTNER = f"{UNDER}; trick under AS 7S 8S 9S; trick QD 10C KS 10S AD"
TO_DEFENDER = f"{UNDER}; trick under AS QD 8S 9S; trick 10C KS 10S AD 7S"


@given(deals(picked=True), dice)
def test_the_true_count_ends_a_hand_at_any_card(deal, random):
    side = sorted(deal.side, key=lambda seat: seat != deal.game.picker)
    points, taken = sum(deal.points[seat] for seat in side), {seat in side for seat in deal.winners}
    level = "no-trick" if len(taken) == 1 else "schneider" * (points in (0, 120))
    names = [*(NAMES[seat] for seat in side), "alone"][:2]
    cards = random.randint(1, len(deal.cards))
    record = [*deal.record(cards, shown=random.random() < 0.5), f"score {' '.join(names)} {points} {level}"]
    assert last_hand(record)["scores"] == last_hand(deal.record())["scores"]


@given(deals(picked=True), dice)
def test_a_concession_with_every_card_known_counts_the_tricks_so_far(deal, random):
    assume(deal.game.picker is not None)
    cards = random.randrange(len(deal.cards))
    deal.cards, whole = deal.cards[: cards - cards % deal.game.rules.handed], deal.record(cards, shown=True)
    hand = last_hand([*whole, f"concede {NAMES[deal.game.picker]}"])
    assert hand["picker_points"] == sum(deal.points[seat] for seat in deal.side)


@pytest.mark.parametrize(
    ("count", "outcome", "fits"),
    [
        (6, "114", True),
        (6, "won schneider", True),
        (6, "won", False),
        (6, "113", False),
        (2, "24", False),
        (2, "25", True),
        (2, "26", False),
        (2, "114", True),
        (2, "116", False),
        (2, "lost no-trick", False),
        (1, "won no-trick", True),
    ],
)
def test_a_score_must_agree_with_the_cards_so_far(count, outcome, fits):
    findings = scored(f"{FIVE}; {tricks(count)}; score Bo Ed {outcome}")["findings"]
    assert [found["code"] for found in findings] == ([] if fits else ["impossible-count"])


@pytest.mark.parametrize(
    ("record", "says"),
    [
        (f"{tricks()}; score Bo Ed 70", "the cards, which give the picking side 114: won double."),
        (f"{tricks(2)}; score Bo Ed 24", "does not agree with the cards entered for this hand."),
        ("score Bo Ed 119", "No cards add up to 119 points"),
        ("score Bo Ed 50 no-trick", "only the bury, so not 50."),
        ("score Bo Ed 50 schneider", "50 points for the picking side is not schneider"),
        ("score Bo Ed 0", "Add schneider if they did, or no-trick if they did not."),
    ],
)
def test_a_count_is_refused_with_its_reason(record, says):
    assert says in finding(f"{FIVE}; {record}")["message"]


@pytest.mark.parametrize("ending", ["Bo Cy 80", "Bo alone 80", "Ed Bo 80"])
def test_a_score_must_name_the_side_that_the_cards_show(ending):
    assert finding(f"{FIVE}; {tricks(1)}; score {ending}")["kind"] == "record"


def test_a_score_that_names_an_impossible_partner_accuses_nobody():
    assert finding(f"{FIVE}; pick Bo; call AS; trick 9S; score Bo Ann 80")["kind"] == "record"


def test_the_under_is_needed_only_when_the_defenders_took_it():
    hand = last_hand(f"{FIVE}; {TO_PARTNER}")
    assert (hand["picker_points"], hand["points"]) == (120, None)
    assert "the under's face" in finding(f"{FIVE}; {TO_DEFENDER}; deal")["message"]
    by_face, by_count = (
        last_hand(f"{FIVE}; {TO_DEFENDER}; {line}") for line in ("under 10D", "score Ann Bo 96")
    )
    assert by_face["points"] == by_count["points"] == {"Ann": 96, "Bo": 0, "Cy": 24, "Di": 0, "Ed": 0}


def test_a_concession_needs_the_bury_unless_no_trick_was_taken():
    assert "the bury" in finding(f"{FIVE}; {tricks(2)}; concede Ed; deal")["message"]
    assert last_hand(f"{FIVE}; {tricks(2)}; concede Ed; bury 10H KH")["picker_points"] == 39
    trickless = last_hand(f"{FIVE}; pick Bo; alone; trick QC 7D 8D 9D KD; concede Bo")
    assert (trickless["picker_points"], trickless["scores"]["Bo"]) == (None, -12)


def test_the_bury_is_known_once_every_other_card_is():
    assert last_hand(f"{FIVE}; {HOLDS}; {tricks(2)}; shows Bo QC QH JS AD; concede Bo")["picker_points"] == 39
