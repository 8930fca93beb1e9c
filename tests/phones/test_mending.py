"""Any slip is mended by taps. At a table of six Flo deals first, and sits out."""

import pytest

from referee import api
from tests.helpers import FIVE, SIX, TRICKS, tricks

CRACKING = f"set cracking any-defender; {SIX}"
RENEGE = "a -; ac 9c 7c 8h kc; qc 7d 8d 9d jd; 8c qd 7h"


def cards(some):
    return "; ".join(" ".join(some).split())


@pytest.mark.parametrize(
    ("typed", "taps", "right"),
    [
        ("b d 72", "Correct…; Picker; Cy", "c d 72"),
        ("b d 72", "Correct…; Picker; Di", "d b 72"),
        ("b d 72", "Correct…; Partner; Alone", "b - 72"),
        ("b d 72 crack c", "Correct…; Result; Lost double", "b d ls crack c"),
        ("b d 72", "Correct…; Cracked…; Ed", "b d 72 crack e"),
        ("b d 72 crack c recrack b", "Correct…; Crack; Ed", "b d 72 crack e recrack b"),
        ("b d 72 crack c recrack b", "Correct…; Crack; Nobody", "b d 72"),
        ("b d 72", "Correct…; Sat out; Ed", "out e; b d 72"),
        ("b d 72", "Correct…; It was doubled", "b d 72 times 2"),
        ("leaster c", "Correct…; Leaster; Di", "leaster d"),
        ("b d 72; c e 72", "Correct…; Another hand…; 1; Result; Count…; =45", "b d 45; c e 72"),
        ("b d 72; c e 72", "More…; Correct a hand; 1; Take it out; Move the dealers", "c e 72"),
        ("b d 72; c e 72", "More…; Correct a hand; 1; Take it out; Keep the dealers", "deal a; c e 72"),
        ("b ac; 9s 7s", f"Correct…; Call; A♠; KS; 10S; AS; {cards(TRICKS[1:])}", tricks()),
        ("c as; 9s", f"Correct…; Picker; Bo; 7S; KS; 10S; AS; {cards(TRICKS[1:])}", tricks()),
        ("b as; 9s 8s", f"Correct…; 8S; 7S; KS; 10S; AS; {cards(TRICKS[1:])}", tricks()),
        (
            "b as; 9s ks",
            f"Correct…; KS; A card was missed before it; 7S; 10S; AS; {cards(TRICKS[1:])}",
            tricks(),
        ),
        (
            "b as; 9s 8s ks 10s as; qd",
            f"Correct…; Trick 1…; 8S; 7S; 7D; 9D; 8D; QS; {cards(TRICKS[2:])}",
            tricks(),
        ),
        (
            f"b as; 9s 8s ks 10s as; {'; '.join(TRICKS[1:5])}; js ah 8h",
            "8S; The earlier one was wrong; 7S; 10C",
            tricks(),
        ),
    ],
)
def test_a_mended_slip_equals_the_evening_entered_right(new_phone, typed, taps, right):
    phone, expected = new_phone(f"{CRACKING}; {typed}"), new_phone(f"{CRACKING}; {right}")
    phone.taps(taps)
    assert api.score_file(phone.path) == api.score_file(expected.path)


def test_a_wrong_call_is_offered_as_the_slip_before_anyone_is_accused(phone):
    text = phone.taps(f"Bo; Follow the cards; A♣; {cards(TRICKS[:2])}; 8C; 10D; KC; AD")
    assert "it was entered as the ace of clubs" in text
    assert "As entered" not in phone.taps("Yes, but the call is wrong; A♠")
    phone.taps(f"9C; {cards(TRICKS[3:])}")
    assert phone.totals == [-2, 4, -2, -2, 2, 0]


def test_a_correction_has_its_own_heading_and_every_hand_is_offered(new_phone):
    phone = new_phone([FIVE, *["b d 72"] * 9])
    phone.taps("More…; Correct a hand")
    assert {"1", "9"} <= set(phone.buttons)
    text = phone.taps("2")
    assert ("Correcting hand 2" in text, "Hand 10" in text, "Partner Di" in text) == (True, False, True)


def test_a_trick_that_lies_face_down_is_not_shown_unasked(new_phone):
    phone = new_phone(f"{FIVE}; {tricks(1)}; qd")
    phone.taps("Correct…")
    assert ("QD" in phone.buttons, "KS" in phone.buttons) == (True, False)


def test_after_a_lay_down_the_partner_and_the_bury_have_buttons(new_phone):
    phone = new_phone(f"{FIVE}; b as; 7d qc 8d 9d kd")
    phone.taps("Lay-down…; Bo; Gives up the rest; Yes; Cy; The bury…; 10H; KH")
    assert phone.totals == [2, -4, -2, 2, 2]  # 7 in a trick, and 14 in the bury


def test_a_beaten_claim_can_be_played_on_and_each_ruling_says_who_pays(new_phone):
    phone = new_phone(f"{FIVE}; {tricks(5)}; bury 10h kh")
    text = phone.taps("Lay-down…; Cy; Claims the rest; AH; Show; 10C; JS; 8H; 8S; Yes")
    assert "Misplay by Cy the hand ends: Cy -3, Ed +1, Bo +2" in text
    assert (
        "Let it stand it counts as played: Ann -2, Cy -2, Di -2, Ed +2, Bo +4" in text
    )  # 91 without that trick
    phone.taps(f"Play on; {cards(TRICKS[5:])}")
    assert phone.totals == [-2, 4, -2, -2, 2]


def test_a_wrong_tap_is_asked_for_again_and_loses_nothing(new_phone):
    phone = new_phone(CRACKING)
    phone.taps("Bo; Di; Cracked…")
    assert [name for name in ("Ann", "Bo", "Cy", "Di", "Ed") if name in phone.buttons] == ["Ann", "Cy", "Ed"]
    assert "How many points" in phone.taps("Cy; Count…; =119")
    phone.taps("=72")
    assert phone.totals == [-2, 4, -2, 2, -2, 0]
    assert "given twice" in phone.taps("More…; A dispute; A card played; AC; AC")
    assert "was illegal" in phone.taps("AH; KC; Done")


def test_only_results_that_the_cards_allow_are_offered(new_phone):
    phone = new_phone(f"{FIVE}; {tricks(2)}")
    phone.taps("Result…")
    assert [label in phone.buttons for label in ("Won", "Took every trick", "Took no trick")] == [
        True,
        False,
        False,
    ]


def test_people_are_renamed_and_reseated(phone):
    phone.taps("More…; Rename someone; Cy; =Mary Jo; More…; New seats; Di; Bo; Flo; Ed; From hand 1")
    assert phone.desk.view.deal.seating.names_present == ("Ann", "Di", "Bo", "Flo", "Ed", "Mary Jo")


def test_two_long_names_can_be_told_apart(new_phone):
    phone = new_phone('players "Christopher Adams" "Christopher Baker" Cy Di Ed')
    assert ("…Adams" in phone.text, "…Baker" in phone.text) == (True, True)


def test_a_penalty_that_rested_on_a_wrong_card_is_asked_about(new_phone):
    phone = new_phone(
        f"{FIVE}; misdeal; deal a; b -; ac 9c 7c 8h kc; qc 7d 8d 9d jd; 8c qd 7h 10c; misplay e"
    )
    assert "no ground for Ed's penalty" in phone.taps("Correct…; 10C; 9H")
    phone.taps("Yes")
    assert (phone.totals, "Ann plays" in phone.text) == ([0] * 5, True)


def test_an_earlier_hand_that_loses_its_penalty_is_asked_for_its_score(new_phone):
    phone = new_phone(f"{FIVE}; a -; ac 9c 7c 8h kc; qc 7d 8d 9d jd; 8c qd 7h 10c; misplay d; b d 72")
    assert "Hand 1 has no score" in phone.taps("Correct…; Another hand…; 1; 10C; 9H; Yes")
    phone.taps("Give its score…; Ann; Alone; Won")
    assert phone.totals == [3, 1, -2, 0, -2]
