"""Which hand a line belongs to, and lines that cannot be so."""

import pytest

from tests.helpers import FIVE, HOLDS, LEASTER, SIX, finding, last_hand, scored, scores, tricks


@pytest.mark.parametrize(
    ("record", "code"),
    [
        ("pick Zed", "unknown-name"),
        ("pass; pick Ann", "passed-already"),
        ("pick Ann; pick Bo", "picked-already"),
        ("pass all; pass", "passed-already"),
        ("call AS", "no-picker"),
        ("pick Ann; call AS; alone", "called-already"),
        ("pick Ann; trick AS", "too-early"),
        ("trick AS", "too-early"),
        (f"{tricks(1)}; trick QD 7D 9S", "card-twice"),
        (f"{tricks(1)}; trick QD 7D; trick 8C", "short-trick"),
        (f"{tricks(1)}; trick QD 7D 9D 8D QS QC", "long-trick"),
        (f"{tricks(1)}; plays QD", "out-of-order"),
        (f"{tricks(1)}; trick QD 6D", "not-a-card"),
        (f"{tricks(1)}; trik QD", "unknown-word"),
        (f"{tricks(1)}; times 2", "too-late"),
        (f"{tricks(1)}; crack Cy", "too-late"),
        (f"{tricks(1)}; join Gus", "mid-hand"),
        (f"{tricks(1)}; shows Ann 7D", "wrong-count"),
        (f"{tricks(1)}; trick under", "no-under"),
        (f"{tricks(1)}; under 9D", "no-under"),
        (f"{tricks(1)}; bury AS 7H", "cards-disagree"),
        (f"{tricks(1)}; partner Cy", "cards-disagree"),
        (f"{HOLDS}; pick Bo; call AS; trick QC", "cards-disagree"),
        (f"{HOLDS}; holds Bo QC QH JS AD 10H 7H", "told-twice"),
        ("blind 7S 8S; holds Bo 7S QC QH JS AD 10H", "card-twice"),
        ("pick Ann; alone; partner Bo", "no-partner"),
        ("pick Ann; alone; score Ann Bo 70", "no-partner"),
        (f"{tricks(3)}; concede Bo; score Bo Ed lost; bury AH 10H", "impossible-count"),
        ("score Bo Di 0 no-trick; bury AC AH", "impossible-count"),
        ("score Bo Di 72; partner Cy", "other-partner"),
        (f"set all_pass schwanzer; score schwanzer Ann; {HOLDS.rpartition(';')[0]}", "impossible-count"),
        ("score Ann Ann 70", "name-twice"),
        ("pass all; claim Ann", "no-picker"),
        (f"{LEASTER}; score leaster Ann", "impossible-count"),
        ("set all_pass doubler; score leaster Ann", "other-game"),
        ("set cracking any-defender; recrack Ann", "out-of-order"),
        ("set handed 4; score Ann Bo 70", "rules-conflict"),
        ("score Ann Bo 70; misdeal", "which-hand"),
        ("times 1000; times 1001; score Ann Bo 70", "limit"),
        ("deal Ann out Bo", "too-many-out"),
    ],
)
def test_a_line_that_cannot_be_so_accuses_nobody_and_reading_goes_on(record, code):
    answer = scored(f"{FIVE}; {record}; rules standard; deal; score Bo Cy 61")
    (found,) = answer["findings"]
    assert (found["kind"], found["code"], found["hand"], found["players"]) == ("record", code, 1, [])
    assert found["line"] == record.count(";") + 2
    assert [hand["scores"] and hand["scores"]["Bo"] for hand in answer["hands"]] == [None, 2]
    assert answer["payments"] is None


def test_nothing_after_a_faulty_line_accuses_but_what_was_proved_stays():
    opening = f"{FIVE}; pick Ann; alone; trick AC 7H 7C 8C 9C"
    assert [f["kind"] for f in scored(f"{opening}; bury 6C; trick AS KC")["findings"]] == ["record"]
    assert [f["kind"] for f in scored(f"{opening}; trick AS KC; bury 6C")["findings"]] == [
        "illegal",
        "record",
    ]


def test_hands_without_deal_lines_keep_their_numbers_after_a_fault():
    broken = tricks().replace("QD 7D", "QD 6D")
    hands = scored(
        f"{FIVE}; score Ann Zed 70; {broken}; score Bo Ed 114; pick Zed; trick AS; score Ann Bo 70; pass all"
    )
    assert [hand["dealer"] for hand in hands["hands"]] == ["Ed", "Ann", "Bo", "Cy"]


def test_one_score_after_the_last_card_belongs_to_that_hand():
    assert len(scored(f"{FIVE}; {tricks()}; score Bo Ed 114")["hands"]) == 1
    assert len(scored(f"{FIVE}; {tricks()}; score Bo Ed 114; score Bo Ed 114")["hands"]) == 2
    assert len(scored(f"{FIVE}; {tricks()}; double; score Bo Ed 114")["hands"]) == 2


def test_a_last_hand_in_play_is_no_finding_but_an_abandoned_one_is():
    assert last_hand(f"{FIVE}; {tricks(3)}")["scores"] is None
    assert finding(f"{FIVE}; {tricks(3)}; deal")["code"] == "hand-unfinished"


def test_a_result_that_differs_is_a_finding_but_the_computed_score_is_paid():
    answer = scored(f"{FIVE}; score Ann Bo 70; result Ann +4 Bo -4")
    assert [found["code"] for found in answer["findings"]] == ["result-differs"]
    assert (answer["totals"]["Ann"], len(answer["payments"])) == (2, 3)


def test_a_misdeal_throws_a_hand_in_whatever_its_findings():
    assert scores(f"{FIVE}; pick Zed; misdeal") == [0] * 5
    assert finding(f"{FIVE}; pick Zed; misplay Ann")["code"] == "unknown-name"
    assert last_hand(f"{FIVE}; deal; score Ann Bo 70; misdeal")["kind"] == "misdeal"


def test_a_misdeal_hides_no_mistyped_stake_and_no_missing_player():
    assert finding(f"{FIVE}; pick Bo; stkae 2; misdeal")["line"] == 3
    assert finding("players Ann Bo; misdeal; result Ann 0 Bo 0")["code"] == "too-few-players"


def test_one_trick_written_as_two_is_one_faulty_hand():
    broken = tricks().replace("QD 7D", "QD 7D; trick")
    assert [
        hand["scores"] is None for hand in scored(f"{FIVE}; {broken}; deal; score Ann Bo 70")["hands"]
    ] == [True, False]


def test_a_later_lay_down_takes_the_place_of_an_earlier():
    assert scores(f"{FIVE}; pick Bo; alone; claim Bo; concede Bo") == [3, -12, 3, 3, 3]


def test_nobody_is_accused_under_rules_that_were_not_all_read():
    findings = scored(f"{FIVE}; set craking any-defender; crack Cy; score Bo Di 72")["findings"]
    assert [(found["kind"], found["players"]) for found in findings] == [("record", [])] * 2


def test_a_finding_uses_the_names_as_they_are_at_the_end():
    found = finding(f"{FIVE}; crack Cy; score Bo Di 72; rename Cy Cyrus; rename Di Cy")
    assert (found["players"], found["message"][:14]) == (["Cyrus"], "Cyrus cracked.")


def test_a_forfeit_is_the_other_sides_whole_win_at_the_hands_stakes():
    rules = f"{SIX}; set double_on_bump true; set cracking any-defender; double"
    assert scores(f"{rules}; pick Bo; call AS; crack Cy; partner Ed; misplay Ed") == [8, 0, 8, 8, -24, 0]
    assert scores(f"{rules}; pick Bo; call AS; crack Cy; partner Ed; misplay Di no-trick") == [
        0,
        24,
        0,
        -36,
        12,
        0,
    ]
    assert scores(f"{rules}; pick Bo; call AS; crack Cy; misplay Di") == [2, 2, 2, -8, 2, 0]


def test_a_crack_that_is_never_allowed_does_not_raise_its_own_penalty():
    assert scores(f"{FIVE}; pick Ann; alone; crack Bo; misplay Bo") == [4, -4, 0, 0, 0]
    assert scores(f"{FIVE}; deal; crack Bo; score Ann alone 61; stand") == [8, -2, -2, -2, -2]


@pytest.mark.parametrize("shown", ["QC QS JD AD AC", "QC QS JD AD AC under", "QC QS JD AD AC 9D"])
def test_a_picker_may_show_the_under_in_any_way(shown):
    assert scored(f"{FIVE}; pick Ann; call AS under; shows Ann {shown}; trick QC")["findings"] == []
    assert (
        finding(f"{FIVE}; pick Ann; call AS under; shows Ann {shown}; trick QH")["code"] == "cards-disagree"
    )
