import pytest

from tests.helpers import HOLDS, tricks

OPENING = "a -; ac 9c 7c 8h kc; qc 7d 8d 9d jd; 8c qd 7h"


def test_the_typing_is_doubted_before_anyone_is_named(table):
    table.types(OPENING)
    table.refuses("tc", "no")
    assert "Ann AC   Bo 9C   Cy 7C   Di 8H   Ed KC" in table.heard[0]
    assert "Did Di play the ten of clubs?" in table.heard[0]
    assert "follow" not in "".join(table.heard)


def test_the_earlier_play_can_be_corrected_on_the_spot(table):
    table.types("a -; ac 9c 7c 8h kc; qc 7d 8d 9d jd; 7s 8s qd; 9s ks; 7h")
    assert "follow" not in table.types("tc", "fix", "ac 9c 7c 8c kc")
    assert table.stored[3::3] == ["trick Ann: AC 9C 7C 8C KC", "trick Cy: 7H 10C"]


def test_two_cards_that_were_swapped_are_put_right_together(table):
    table.types("a -; ac 9c 7c 8h kc; qc 7d 8d 9d jd; 7s 8s qd; 9s ks; 7h")
    assert "Was that one the eight of hearts?" in table.types("tc", "fix", "ac 9c 7c tc kc", "yes")
    assert table.stored[3::3] == ["trick Ann: AC 9C 7C 10C KC", "trick Cy: 7H 8H"]


def test_the_card_asked_about_is_the_suspects_own(table):
    table.types("a -; bury 8c 9c; ac 7d 7c 8h kc; qc 8d 9d 10d kd")
    table.refuses("7s 8s tc 9s", "no")
    assert "Did Di play the ten of clubs?" in table.heard[0]


def test_a_false_claim_can_be_turned_into_a_concession(table):
    table.types(f"{HOLDS}; {tricks(5)}; bury 10h kh")
    assert "withdraws the claim" in table.types("claim c", "yes", "yes")
    table.types("concede c", "yes")
    assert table.totals == [-2, 4, -2, -2, 2]


def test_a_confirmed_renege_is_offered_rulings_with_their_cost(table):
    table.types(OPENING)
    screen = table.types("tc", "yes")
    assert "As entered: Di did not follow suit in trick 1" in screen
    assert "the hand ends: Di -4, Ann +4" in screen
    table.types("misplay di")
    assert table.totals == [4, 0, 0, -4, 0]


def test_play_goes_on_after_stand_in_the_middle_of_a_trick(table):
    table.types(OPENING)
    table.types("tc", "yes")
    assert "Bo took trick 3" in table.types("stand; 7s")
    assert table.stored[-2:] == ["stand", "plays Ed: 7S"]


def test_the_offer_does_not_tell_the_sides_while_the_partner_is_hidden(new_table):
    def offer(partner):
        table = new_table()
        table.types(f"a as; partner {partner}; {OPENING[5:]}")
        return table.types("tc", "yes")

    assert offer("d") == offer("c")


@pytest.mark.parametrize(
    ("answers", "says"),
    [
        (["ac", "ah", "kc"], "was illegal: the lead counts as clubs, and the player held the king of clubs"),
        (["ac", "ah", "qc", "as"], "was legal, going by these cards"),
        (["xx", "7d", "7h", "jh"], "the lead counts as trump, and the player held the jack of hearts"),
        (["8s", "7s", "as", "as", "no"], "must fall on the first lead"),
        (["8s", "7s", "as", "as", "yes"], "was legal"),
        (["8h", "as", "", "as", "no", "no"], "may not be thrown"),
        (["8h", "as", "", "as", "no", "yes"], "was legal"),
        (["8h", "7s", "qc", "as", "no", "yes", "no"], "must keep a card of the called suit"),
        (["8h", "7s", "qc", "as", "no", "yes", "yes"], "was legal"),
        (["", "7s", "as", "as", "no"], "only with that card"),
    ],
)
def test_a_dispute_in_an_untyped_hand_asks_only_what_matters(table, answers, says):
    assert says in table.types("dispute", *answers)
    assert table.stored == []
