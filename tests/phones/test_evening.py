"""From which hand a change counts, and an evening's beginning and end."""

from datetime import date

import pytest

from referee import api
from referee.phones.desk import Desk
from referee.phones.evening import OneEvening
from referee.table.start.options import Opening
from tests.helpers import FIVE, SIX, run
from tests.phones.conftest import begun, found


@pytest.mark.parametrize(
    ("change", "line"),
    [
        ("Someone joins; =Gus; {}; Ann", "join Gus after Ann"),
        ("Someone leaves; Ed; {}", "leave Ed"),
        ("The stake; 50 cents; {}", "stake 0.50"),
        ("House rules; Wisconsin; {}", "rules wisconsin"),
    ],
)
@pytest.mark.parametrize("hand", [2, 3])
def test_a_change_counts_from_the_hand_that_is_chosen(new_phone, change, line, hand):
    phone = new_phone(f"{SIX}; b d 72")
    phone.taps(f"More…; {change.format(f'From hand {hand}')}")
    phone.taps("No") if "Has Ed paid" in phone.text else None
    phone = new_phone(desk=Desk(phone.path, Opening()))  # what is held outlasts a restart
    assert ("From hand 3:" in phone.text) == (hand == 3)
    phone.taps("Cy; Di; Lost; Cy; Di; Lost")
    lines = ["c d l", "c d l"]
    lines.insert(hand - 2, line)
    assert api.score_file(phone.path) == api.score_file(new_phone([SIX, "b d 72", *lines]).path)


def test_a_fine_waits_for_a_followed_hand_and_undo_holds_it_again(new_phone):
    phone = new_phone(f"{FIVE}; b as; 9s")
    assert "From hand 2: Cy is fined 5" in phone.taps("More…; A fine; Cy; =5")
    assert "POT 5" in phone.taps("Result…; Ed; Won")
    assert phone.totals == [-1 + 1, 2 + 1, -1 - 5 + 1, -1 + 1, 1 + 1]
    assert "From hand 2: Cy is fined 5" in phone.taps("Undo")


def test_a_leavers_payee_is_named_only_with_the_question_and_yes_stores_that_payment(new_phone):
    phone = new_phone(f"{SIX}; stake $0.25; b - 72")
    assert "Has Ed paid Bo $0.25?" in phone.taps("More…; Someone leaves; Ed; From hand 2")
    assert "paid" not in phone.taps("No; Ann; Alone; Won double; Ann; Alone; Won double")
    assert "Ed <small>(left)" in phone.desk.board.html
    assert "Has Ed paid Ann $0.25?" in phone.taps("Ed settles up…")
    assert "Ed paid Ann $0.25" in phone.taps("Yes")
    assert "Ed" not in [payment["from"] for payment in api.score_file(phone.path)["payments"]]


def test_a_bare_stake_is_asked_about_and_shown(new_phone):
    phone = new_phone("")
    assert "Is that 25 cents?" in phone.taps("=Ann Bo Cy Di Ed; Ed; Standard; No; =25")
    assert "$0.25 a point" in phone.taps("25 cents")


def test_a_settled_evening_looks_ended_after_a_restart_until_a_hand_is_piped_in(new_phone):
    phone = new_phone(f"{FIVE}; stake $0.25; b - 72")
    phone.taps("More…; Settle up; Yes")
    phone = new_phone(desk=Desk(phone.path, Opening()))
    for page in (phone.page, phone.desk.board.html):
        assert page.index("Ended") < page.index("Ann paid Bo $0.25") < page.index("<b>+4")
    assert "Bo" not in phone.buttons
    run("play", phone.path, typed="b d 72\n")
    assert api.score_file(phone.path)["ended"] is False


def test_the_next_evening_is_started_with_last_times_people_rules_and_stake(new_phone):
    old = new_phone(f"rules wisconsin; {FIVE}; stake $0.25; b d 72; settle").path
    before, moved = old.read_bytes(), []
    phone = new_phone(desk=Desk(old, Opening(), moved=lambda old, new: moved.append(new)))
    assert "Last time: Ann, Bo, Cy, Di and Ed" in phone.taps("Start the next evening")
    phone.taps("Yes; Yes; Ed; Bo; Di; Lost")
    assert (old.read_bytes(), moved) == (before, [old.with_name(f"{date.today()}.sheep")])
    assert api.score_file(moved[0])["payments"][0]["amount"] == "0.50"
    assert phone.totals == [2, -4, 2, -2, 2]


def test_an_old_evening_that_was_never_settled_says_so(new_phone):
    path = new_phone(f"{FIVE}; date 2020-01-03; b d 72").path
    phone = new_phone(desk=Desk(path, Opening(), moved=print))
    assert ("earlier evening" in phone.text, "Start the next evening" in phone.buttons) == (True, True)


@pytest.mark.parametrize("tap", ["Won", "=# Ed spilled the beer"])
def test_a_retry_after_a_restart_counts_once_and_is_not_denied(phone, tap):
    phone.taps("Bo; Di" if tap == "Won" else [])
    phone.desk.tapped(*(sent := phone.sending(tap)))
    saved = phone.path.read_bytes()
    assert "That is saved" in Desk(phone.path, Opening()).tapped(*sent)
    assert phone.path.read_bytes() == saved


def test_with_no_receipt_to_go_by_it_does_not_say_that_a_tap_was_not_entered(phone):
    phone.taps("Bo; Di")
    phone.desk.tapped(*(sent := phone.sending("Won")))
    phone.path.with_name(".a.sheep.undo").unlink()
    assert "not entered" not in Desk(phone.path, Opening()).tapped(*sent)
    assert phone.totals[1] == 2


@pytest.mark.parametrize("players", [FIVE, f"{FIVE} Flo"])
def test_a_newcomer_sits_on_the_left_of_one_who_leaves_with_the_same_hand(new_phone, players):
    phone = new_phone(f"{players}; fine a 6; pass all; leaster c")
    phone.taps("More…; Someone leaves; Ed; From hand 3; More…; Someone joins; =Gus; From hand 3; Ed")
    assert "Split" not in phone.taps("Nobody; Cy")
    assert list(phone.desk.view.deal.seating.names_present)[3:5] == ["Di", "Gus"]


def test_leaving_out_an_abandoned_hand_ends_the_evening(new_phone):
    phone = new_phone(f"{FIVE}; b d 72; c as; 9s 7s")
    assert "The evening is over" in phone.taps("More…; Settle up; Leave it out; No")
    assert phone.totals == [-1, 2, -1, 1, -1]


def test_an_ended_evenings_totals_count_its_pot_as_its_payments_do(new_phone):
    phone = new_phone(f"{FIVE}; b d 72; fine a 5; settle")
    for page in (phone.page, phone.desk.board.html):
        assert sorted(map(int, found("<b>(.*?)</b>", page))) == [-5, 0, 0, 2, 3]


def test_the_board_has_a_rulings_figures_and_a_lay_down(new_phone):
    board = new_phone(
        f"{FIVE}; misplay c; b -; qd jh jd ad td; qh kd 9d 8d 7d; bo claims qc qs ac ah"
    ).desk.board.html
    assert "Cy -4" in board
    assert "Bo laid down and claimed the rest" in board


def test_the_phones_stay_with_the_next_evening_through_a_restart(new_phone, start, tmp_path):
    old = begun(tmp_path / "friday.sheep", f"{FIVE}; b d 72; settle")
    evening = OneEvening(old, Opening(), tmp_path / "sheepshead-referee", moved=lambda new: None)
    new_phone(desk=evening.desk).taps("Start the next evening; Yes; Yes; Ed; Bo; Di; Won; Cy; Di; Won")
    screen = start(
        "serve", "friday.sheep", "--port", "0", sees="Ctrl-C stops it", XDG_CONFIG_HOME=str(tmp_path)
    )
    assert f"{date.today()}.sheep: 2 hands" in screen.text


def test_a_whole_line_typed_at_a_question_is_taken(new_phone):
    phone = new_phone(f"{FIVE}; b d 72")
    assert "the question is dropped" in phone.taps("More…; Someone joins; =undo")
    assert phone.totals == [0] * 5


def test_a_line_with_no_reading_is_offered_on_a_phone_too(phone):
    assert "Do you mean this?" in phone.taps("=bo and di won 72 hooray")
    phone.taps("Yes")
    assert phone.totals == [-1, 2, -1, 1, -1, 0]
