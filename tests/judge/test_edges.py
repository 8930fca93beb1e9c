"""Corners of the judge that random hands seldom reach."""

import pytest

from referee import api
from referee.game.cards import each, spelled
from referee.game.rules import KEYS
from referee.game.settings import sentence, values_of, written
from referee.judge.deals import Deals, under_points
from referee.judge.dispute import Dispute
from referee.judge.review import hindsight
from referee.judge.sides import side_face_up
from referee.judge.verdict import ruled_on
from tests.helpers import FIVE, HOLDS, finding, last_hand, play, scored, sheet, tricks

QUEENS = "rules four-handed-queens; players Ann Bo Cy Di"
# Bo and Cy each throw a heart on clubs, and nothing shows yet that either had one.
THROWN = f"{FIVE}; pick Ann; alone; trick AC 7H 8H 8C 9C"


def test_where_each_card_can_lie_follows_from_the_room_there_is():
    places = Deals(
        play(f"{FIVE}; {tricks(5)}; bury 10H KH; shows Ann 10C; shows Bo JS; shows Cy AH")
    ).places()
    assert [spelled(each(cards)) for cards in places] == ["10C", "JS", "AH", "8S 8H", "8S 8H", "", "10H KH"]
    places = Deals(play(f"{FIVE}; {tricks(5)}; bury 10H KH")).places()
    assert [cards.bit_count() for cards in places] == [5, 5, 5, 5, 5, 0, 2]
    eight = "holds Bo QC QH JS AD 10H KH; blind 9D 7S"
    assert Deals(play(f"{FIVE}; {eight}; {tricks(5)}")).places()[1].bit_count() == 3


def test_the_unders_worth_is_known_only_if_every_face_it_may_have_is_worth_the_same():
    hand = f"{FIVE}; holds Ann QC QS QH QD JC JS; blind JH JD; pick Ann"
    assert under_points(play(f"{hand}; bury JC JS; call AS under")) is None
    assert under_points(play(f"{hand}; bury JC JS; call AS under; trick JH 7D 8D 9D KD; trick JD")) == 3
    assert under_points(play(f"{hand}; alone")) == 0


def test_nobody_elses_card_can_be_the_unders_face():
    assert finding(f"{FIVE}; pick Ann; call AS under AS; stand; partner Bo")["code"] == "cards-disagree"


def test_a_bound_card_is_bound_on_the_last_trick_but_one():
    assert api.dispute("AS QC", "AS", trick="7H", called="AS")["verdict"] == "illegal"
    record = "pick Ann; call AS; trick QC 7D 8D 9D KD; trick QS JD JH JS JC; trick AC 7C 8C 9C KC; trick AH 7H 8H KH 10H"
    assert finding(f"{FIVE}; {record}; trick QH AS")["code"] == "bound-card-thrown"


def test_a_card_that_could_not_be_called_binds_nothing_once_let_stand():
    assert scored(f"{FIVE}; pick Ann; call AD; stand; trick 7D 8D AD")["findings"] == []
    assert scored(f"set partner jack; {FIVE}; pick Ann; call AS; stand; trick 7H AS")["findings"] == []


def test_only_the_under_is_bound_for_a_picker_who_has_one():
    record = f"{FIVE}; pick Bo; call AS under; shows Bo 7S QC QS QH QD; stand; trick 8S 7S"
    assert finding(record)["code"] == "bound-card-withheld"


def test_plays_goes_on_from_the_last_card():
    assert scored(f"{FIVE}; pick Ann; alone; trick AC 7C 8C; plays Di: 9C")["findings"] == []


def test_a_picker_who_is_alone_has_no_partner_card():
    assert (
        last_hand(f"set partner jack; {FIVE}; pick Ann; alone; trick QC JD; score Ann alone 70")["partner"]
        is None
    )


def test_a_score_of_alone_says_where_the_card_is_only_once_a_card_could_tell():
    jack = f"set partner jack; {FIVE}; holds Bo JD QC QS 7C 8C 9C"
    assert last_hand(f"{jack}; score Ann alone 70")["partner"] is None
    assert finding(f"{jack}; pick Ann; trick QH; score Ann alone 70")["kind"] == "record"
    assert finding(f"{FIVE}; pick Ann; call AS; score Ann alone 70")["kind"] == "record"
    assert finding(f"{QUEENS}; holds Bo QC 7C 8C 9C KC 7S 8S 9S; score Ann alone 70")["kind"] == "record"


def test_the_jack_from_the_blind_is_about_the_pickers_own_hand():
    record = (
        f"set partner jack; set call_up from-blind; {FIVE}; holds Ann QC QS QH 7C 8C 9C; pick Ann; call JH"
    )
    assert scored(record)["findings"] == []


def test_the_side_is_face_up_only_with_every_partner_card():
    assert side_face_up(play(f"{QUEENS}; trick QC 7D")) is None
    assert side_face_up(play(f"{QUEENS}; trick QC 7D QS")) == (0, 2)
    assert side_face_up(play(f"{FIVE}; pick Ann; alone")) is None


def test_a_crack_before_the_call_waits_for_it():
    assert scored(f"set cracking any-defender; {FIVE}; pick Ann; crack Bo; call AS; trick 7S AS")["findings"][
        0
    ]["players"] == ["Bo"]


@pytest.mark.parametrize(
    ("record", "says"),
    [
        (
            "bury 7C 8C; alone; trick 9C KC 7H 8H 9H; shows Ann QC QS QH QD JC; shows Bo JS JH JD AD 10D; "
            "shows Cy KD 9D 8D 7D AS; shows Di 10S KS 9S 8S 7S",
            "still holding the ace of clubs",
        ),
        (
            "bury 7C 8C; alone; trick 9C KC AC 10C 9H; trick QC 7S 7D 8D 9D; trick QS KD",
            "still holding the king of diamonds",
        ),
    ],
)
def test_the_evidence_is_a_card_that_the_player_surely_held(record, says):
    assert says in finding(f"{FIVE}; pick Ann; {record}")["message"]


def test_a_renege_is_proved_by_counting_before_the_card_falls():
    record = (
        f"{FIVE}; blind 7S 8S; pass all; trick AC 7H 7C 8C 9C; trick QC QS QH QD JC; trick JS JH JD AD 10D"
    )
    shown = "shows Ann KD 9D 8D; shows Cy 7D AS 10S; shows Di KS 9S AH"
    assert scored(f"{record}; {shown}")["findings"] == []
    found = finding(f"{record}; {shown}; trick KD 10H 7D AH KH; trick 9D 9H AS KS 8H")
    assert (found["players"], found["card"], found["proved_at"]) == (["Bo"], "7H", 25)


def test_a_certain_fault_is_told_beside_a_doubt_about_the_rest():
    record = f"{FIVE}; blind 7S 8S; pass all; holds Ann AC QC QS QH QD JC; crack Ann; trick AC 7H 8H 9H KH"
    found = finding(record)
    assert (found["players"], found["code"]) == (["Ann", "Bo", "Cy", "Di", "Ed"], "no-cracking")
    assert found["message"].startswith("Ann cracked.")
    assert found["message"].endswith("they do not show who broke a rule. Check trick 1.")


def test_a_false_claim_is_proved_at_its_own_line_and_not_at_a_withdrawn_one():
    record = f"{FIVE}; {HOLDS}; {tricks(4)}; bury 10H KH; claim Cy; trick QH AC 7C 7H 9H; claim Cy"
    assert (finding(record)["line"], finding(record)["proved_at"]) == (17, 25)


def test_what_each_ruling_settled():
    hand = sheet(f"{THROWN}; trick AS 7C; stand; plays 10C; misplay Cy").hands[0].hand
    assert [found.players for found in ruled_on(hand.history, ended_by_ruling=True)] == [(1,), (2,)]
    assert [found.players for found in ruled_on(hand.history, ended_by_ruling=False)] == [(1,)]


def test_a_turning_point_is_a_play_that_crosses_a_line_of_the_score_table():
    best, better, turning = hindsight(
        play(f"{FIVE}; {tricks(3)}; trick JS JH KD JC JD; trick 7H 9H QH AH 8H; trick QC AC 7C 8S 10C")
    )
    rows = [(points > 29) + (points > 60) + (points > 90) for points in best]
    assert turning == [turn for turn in range(30) if rows[turn] != rows[turn + 1]]
    assert set(turning) < set(better)


def test_a_dispute_is_by_default_not_the_pickers_and_before_the_suit_was_led():
    assert Dispute((), 0)[-2:] == (False, False)


def test_rules_in_words():
    assert (written(None), written("JD")) == ("none", "JD")
    assert (values_of(KEYS["partner_card"]), sentence("partner_card", "JC")) == (
        "a card",
        "The partner card is JC.",
    )


@pytest.mark.parametrize(
    ("held", "called"), [("7C", "AS"), ("7S", "AH"), ("7H", "AC"), ("7C", "AH"), ("7S", "AC")]
)
def test_any_one_fail_suit_without_its_ace_forbids_an_under(held, called):
    record = f"{FIVE}; pick Ann; call {called} under; shows Ann {held} QC QS QH QD; blind JC JS; bury JC JS; under JH"
    assert finding(record)["code"] == "under-not-allowed"


def test_two_who_could_each_have_done_it_share_one_finding():
    shown = "shows Ann KC 7C QH QD JC; shows Di JS JH JD AD 10D; shows Ed KD 9D 8D 7D AS"
    found = finding(f"{FIVE}; pick Ann; bury 7S 8S; alone; trick AC 7H 8H 8C 9C; {shown}")
    assert (found["players"], found["trick"], found["message"][-14:]) == (
        ["Bo", "Cy"],
        None,
        "Check trick 1.",
    )


def test_a_picker_who_shows_no_card_of_the_called_suit():
    shown = "shows Ann QC QS QH QD JC JS"
    assert finding(f"{FIVE}; pick Ann; call AS; {shown}")["code"] == "no-card-of-called-suit"


def test_a_lay_down_before_any_card_fixes_the_count():
    assert finding(f"{FIVE}; pick Ann; alone; claim Ann; score Ann alone 70")["code"] == "impossible-count"
    assert finding(f"{FIVE}; pick Ann; alone; concede Ann; score Ann alone 30")["code"] == "impossible-count"


def test_a_count_of_nothing_may_be_called_schneider_even_where_there_is_none():
    assert last_hand(f"set schneider_picker 0; {FIVE}; score Ann alone 0 schneider")["scores"]["Ann"] == -4
