from pathlib import Path

from hypothesis import given

from referee.evening.replay import rules_beside
from referee.evening.what_if import what_if
from referee.game.rules import STANDARD
from tests.generate import any_deal, any_rules, dice
from tests.helpers import FIVE, LEASTER, SIX, lines_of, sheet, tricks


def under(record, rules=None, **settings):
    return what_if(lines_of(record), rules_beside(Path()), sheet(record), rules, settings)


def test_it_overrides_the_rules_throughout_and_checks_no_result():
    record = f"{FIVE}; score Ann Bo 30; result Ann -2 Bo -1 Cy 1 Di 1 Ed 1; set double_on_bump true; score Ann Bo 30"
    assert (under(record, schneider_picker=31).totals[0], under(record, STANDARD).totals[0]) == (-12, -4)
    assert under(record, schneider_picker=31).findings == []


def test_a_hand_that_only_the_records_rules_forbid_is_scored():
    assert under(f"{FIVE}; crack Cy; score Ann Bo 70", cracking="any-defender").totals[0] == 4
    assert under(f"rules gone.yaml; {FIVE}; score Ann Bo 70", STANDARD).findings == []


def test_dealers_and_sitters_stay_where_they_were():
    other = under(f"set all_pass doubler; {SIX}; pass all; score Ann Bo 70", STANDARD)
    assert ([finding.hand for finding in other.findings], other.totals) == ([1], [2, 1, -1, -1, -1, 0])


def test_a_hand_that_could_not_have_gone_that_way_is_named_and_accuses_nobody():
    for record, settings in [(tricks(), {"spitz": "first"}), (LEASTER, {"all_pass": "doubler"})]:
        other = under(f"{FIVE}; {record}; deal; score Ann Bo 70", **settings)
        assert [(f.kind, f.hand, f.players) for f in other.findings] == [("record", 1, ())]
        assert other.totals == [2, 1, -1, -1, -1]


@given(dice)
def test_under_its_own_rules_nothing_changes_and_under_others_no_card_moves(random):
    rules = any_rules(random)
    record = any_deal(random, rules).record()
    real, other = sheet(record), under(record, any_rules(random, handed=rules.handed))
    assert under(record, rules).totals == real.totals
    cards = [[turn[:2] for turn in book.hands[0].hand.play.turns] for book in (real, other)]
    assert len(other.hands) == 1
    assert cards[0][: len(cards[1])] == cards[1]
