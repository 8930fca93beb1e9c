"""One list of payments for a room, its tables and its season; and cash that stays as it was paid."""

import json
import re
from functools import partial

import pytest

from referee import api
from referee.organiser import lines
from referee.organiser.desk import EventDesk
from referee.table.asker import Asker, Unanswered
from tests.helpers import balances_of, run

TEN = "Ann, Bo, Cy, Di, Ed, Flo, Gus, Hal, Ivy, Jo"


def told(text):
    return re.findall(r"\w+ pays \w+ \$\S+", text)


@pytest.fixture
def night(event):
    desk = event("--stake", "$1", "--date", "2026-01-02", players=f"{TEN}, Kim")
    desk.types("seat 1 1 Ann Bo Cy Di Ed; seat 1 2 Flo Gus Hal Ivy Jo")
    return desk


@pytest.fixture
def moved(night):
    """Ann is -4 at table 1, and then +2 at table 2."""
    night.plays(1, "ann alone lost")
    night.types("move Kim 1; move Ann 2")
    night.plays(2, "out Jo; ann flo 72")
    return night


def answering(desk, line, *answers):
    """The question that follows them, or what is said."""
    try:
        return desk.submit(partial(lines.say, line), Asker(answers))
    except Unanswered as asked:
        return asked.question


def test_a_new_stake_bills_the_difference_from_what_was_paid(night):
    night.plays(1, "bo di 72; paid all")
    night.types("stake $2")
    assert night.balances == {"Bo": 200, "Di": 100, "Ann": -100, "Cy": -100, "Ed": -100}


def test_the_same_sum_that_is_due_again_is_not_doubted(night):
    night.plays(1, "bo di 72; paid all")
    night.types("stake $2; paid all")
    assert (night.balances, night.answer["remarks"]) == ({}, [])


def test_a_new_stake_bills_the_difference_in_a_record_that_was_written_by_hand(night):
    night.record(1).write_text("players Ann Bo Cy Di Ed\nscore Bo Di 72\npaid all\n")
    night.types("stake $2")
    assert night.balances == {"Bo": 200, "Di": 100, "Ann": -100, "Cy": -100, "Ed": -100}


def test_tables_that_exchanged_nobody_settle_apart_in_the_room_and_the_season(night):
    night.types("card 1 1 10 -4 -6 3 -3; card 1 2 8 -4 -6 3 -1")
    payments, first = night.answer["payments"], {"Ann", "Bo", "Cy", "Di", "Ed"}
    assert all((one["from"] in first) == (one["to"] in first) for one in payments)
    assert api.season(night.folder.parent)["payments"] == payments


def test_one_who_was_square_on_moving_links_no_tables(night):
    night.plays(2, "flo gus 72; paid all")
    night.types("move Kim 2; move Flo 1")
    night.plays(2, "gus hal 72")
    night.plays(1, "out Ed; ann bo 72")
    first = {"Ann", "Bo", "Cy", "Di", "Flo"}
    assert all((one["from"] in first) == (one["to"] in first) for one in night.answer["payments"])


def test_one_who_played_at_two_tables_is_told_the_rooms_figure_and_has_left_at_the_desk(moved):
    said = moved.plays(2, "ann leaves")
    assert ("Ann leaves, and owes $2 in the whole room." in said, told(said)) == (True, [])
    assert "Ann" not in moved.tables()[1]
    assert "Ann owes $2." in moved.types("leave Ann")
    assert "Ann is all square." in moved.types("paid Ann Bo 2")


def test_one_who_left_at_a_table_can_be_seated_again_and_that_undone(moved):
    moved.plays(2, "ann leaves")
    moved.types("move Ann 2")
    assert "Ann" in moved.tables()[1]
    moved.types("undo")
    assert ("Ann" in moved.tables()[1], moved.findings) == (False, [])


def test_linked_tables_show_the_rooms_list_and_the_desk_takes_the_payments(moved):
    room = told(moved.types("standings"))
    assert told(moved.plays(1, "settle")) == told(moved.plays(2, "settle")) == room
    assert told(run("score", moved.record(1)).stdout) == room
    assert "Tell the desk" in moved.table_refuses(1, "paid all")
    moved.types("paid all")
    assert "paid all" not in (moved.folder / "event.txt").read_text()
    assert told(moved.plays(1, "settle")) == api.season(moved.folder)["payments"] == []


def test_a_records_own_json_covers_that_record_alone(moved):
    moved.types("paid all")
    assert balances_of(api.score_file(moved.record(1))["payments"])["Ann"] == -400


def test_a_table_by_itself_knows_what_the_desk_was_paid(night):
    night.plays(1, "bo di 72")
    night.types("paid Ann Bo 1")
    night.plays(1, "paid all")
    assert (night.balances, len(night.answer["paid"])) == ({}, 3)


def test_the_desk_names_a_leavers_payee_with_the_question_and_stores_that_payment(moved):
    desk = EventDesk(moved.folder)
    asked = answering(desk, "leave Ann")
    assert asked.text == "Has Ann paid Bo $1 and Ann paid Cy $1?"
    answering(desk, "leave Ann", asked.pinned("yes"))
    assert [(one["from"], one["to"]) for one in moved.answer["paid"]] == [("Ann", "Bo"), ("Ann", "Cy")]


def test_a_yes_does_not_count_for_a_list_that_has_changed_meanwhile(moved):
    desk = EventDesk(moved.folder)
    yes = answering(desk, "settle").pinned("yes")
    moved.plays(1, "bo cy 72")
    assert (answering(desk, "settle", yes).problem, moved.answer["paid"]) == (
        "That has changed meanwhile, so answer again from here.",
        [],
    )


def test_one_from_a_paper_table_has_no_figure_until_its_card_is_in(night):
    assert "no figure until the desk has the card of table 1" in night.types("leave Ann")
    assert "Ann owes $4." in night.types("card 1 1 -4 1 1 1 1")


def test_settle_ends_the_event_only_once_every_result_is_in(night):
    night.types("card 1 1 1 -1 0 0 0")
    assert ("not ended, since 1 result is still out" in night.types("settle"), night.answer["settled"]) == (
        True,
        False,
    )
    night.types("card 1 2 0 0 0 0 0; settle")
    assert (night.answer["settled"], night.answer["paid"]) == (True, [])
    night.types("undo")
    assert not night.answer["settled"]


def test_a_card_that_overrides_a_record_keeps_its_payments(night):
    night.plays(1, "bo di 72; ann paid bo 1")
    assert "enter it again with: anyway" in night.types("card 1 1 -5 5 0 0 0")
    night.types("card 1 1 -5 5 0 0 0 anyway")
    assert (night.findings, night.balances) == ([], {"Ann": -400, "Bo": 400})


def test_a_tables_own_stake_is_shown_and_left_alone(night):
    night.plays(1, "stake $0.10; bo di 72")
    night.plays(2, "flo gus 72")
    assert "Table 1 in round 1 has its own rules or stake: $0.10 a point." in night.types("stake $2")
    assert (night.balances["Bo"], night.balances["Flo"]) == (20, 400)


def test_what_the_club_has_been_paid_is_not_billed_again(moved):
    run("paid", moved.folder.parent, "all")
    run("report", moved.folder)
    run("report", moved.record(1), "-o", moved.folder / "table.html")
    pages = [(moved.folder / name).read_text(encoding="utf-8") for name in ("event.html", "table.html")]
    screens = [moved.types("standings"), moved.plays(1, "settle"), run("score", moved.folder).stdout]
    assert [told(text) for text in (*pages, *screens, run("season", moved.folder).stdout)] == [[]] * 6
    assert "Nobody owes anything" in moved.types("paid all")


def test_a_backup_inside_or_beside_an_event_is_not_billed_and_a_sheet_there_is_named(night):
    night.plays(1, "bo di 72")
    club = night.folder.parent
    for backup in (night.folder / "backup", club / "copy"):
        backup.mkdir()
        for file in [*night.folder.glob("*.sheep"), night.folder / "event.txt"]:
            (backup / file.name).write_bytes(file.read_bytes())
    night.plays(1, "bo di 72")
    (night.folder / "old.csv").write_text("Date,Ann,Bo\n2020-01-03,5,-5\n")
    answer = json.loads(run("season", club, "--json").stdout)
    assert (answer["payments"], answer["evenings"]) == (night.answer["payments"], 1)
    assert set(answer["not_read"]) == {str(night.folder / name) for name in ("old.csv", "backup")}
    assert "old.csv" in run("season", night.folder).stdout


def test_a_payment_from_the_rooms_list_that_is_entered_at_a_table_leaves_the_others(night):
    night.plays(1, "adjust ann +1 bo +1 cy +3 di -4 ed -1")
    night.types("move Ann 2; move Jo 1")
    night.plays(2, "adjust flo -3 gus -1 hal -4 ivy +4 ann +4")
    listed = night.answer["payments"]
    night.plays(1, "paid ed ann 1")
    assert {"from": "Ed", "to": "Ann", "amount": "1"} in listed
    assert night.answer["payments"] == [one for one in listed if one["from"] != "Ed"]


def test_a_table_that_has_given_up_a_player_no_longer_settles_by_itself(night):
    night.plays(1, "bo di 72")
    night.types("move Ann 2")
    assert "Tell the desk" in night.table_refuses(1, "paid all")


@pytest.mark.parametrize("how", ["undo at the table", "a deleted record", "an older file"])
def test_the_organiser_is_told_of_a_payment_that_has_gone_from_the_books(night, how):
    night.plays(1, "bo di 72")
    older = (night.folder / "event.txt").read_bytes()
    night.types("paid Ann Bo 1") if how == "an older file" else night.plays(1, "paid ann bo 1")
    if how == "undo at the table":
        night.plays(1, "undo")
    elif how == "a deleted record":
        night.record(1).unlink()
        night.types("card 1 1 -1 2 -1 1 -1")
    else:
        (night.folder / "event.txt").write_bytes(older)
    assert "No longer in the books: Ann paid Bo $1." in night.types("")
    night.types("paid Ann Bo 1; paid Cy Bo 1; undo")
    assert not any("books" in remark for remark in night.answer["remarks"])


def test_and_of_one_that_is_entered_twice(night):
    night.plays(1, "bo di 72; paid ann bo 1")
    assert "both at a table and at the desk: Ann paid Bo $1." in night.types("paid Ann Bo 1")


def test_a_card_does_not_hide_a_payment_that_cannot_be_read(night):
    night.record(1).write_text("players Ann Bo Cy Di Ed\nscore Bo Di 119\npaid Cyy Bo 1\n")
    night.types("card 1 1 -1 2 -1 1 -1 anyway")
    assert night.findings == ["unknown-name"]


def test_tables_in_two_currencies_are_never_added(event):
    (desk := event()).types("seat 1 1 Ann Bo Cy Di Ed; seat 1 2 Flo Gus Hal Ivy Jo")
    desk.plays(1, "stake $1; bo di 72")
    desk.plays(2, "stake €1; flo gus 72")
    assert (desk.findings, desk.answer["payments"]) == (["two-currencies"], None)


def test_a_table_that_never_began_holds_up_nobodys_figure_and_one_on_paper_everybodys(night):
    night.types("move Flo 1; unseat Gus; unseat Hal; unseat Ivy; unseat Jo")
    night.plays(1, "out Ann; flo bo 72")
    assert "Flo is owed $2." in night.types("leave Flo")
    night.types("undo; move Gus 2; leave Gus")
    assert "no figure" in night.types("leave Flo")


def test_a_figure_still_waits_for_a_card_when_the_club_has_payments(night):
    night.plays(1, "bo di 72")
    night.types("move Ann 2")
    run("paid", night.folder.parent, "Cy", "Bo", "1")
    assert "no figure until" in night.types("leave Ann")


def test_one_who_moved_before_any_hand_ties_neither_table_to_the_room(night):
    night.types("move Kim 1; move Ann 2")
    night.plays(1, "bo di 72; paid all")
    night.plays(2, "out Jo; ann flo 72; paid all")
    assert (night.balances, len(night.answer["paid"])) == ({}, 6)


@pytest.mark.parametrize("first", ["desk", "club"])
@pytest.mark.parametrize("second", ["desk", "club"])
def test_a_payment_that_is_entered_again_is_pointed_out_wherever_it_was(night, first, second):
    def pay(where):
        if where == "desk":
            return night.types("paid Ann Bo 1")
        return run("paid", night.folder.parent, "Ann", "Bo", "1").stdout

    night.plays(1, "ann alone lost")
    assert ["in the books already" in pay(where) for where in (first, second)] == [False, True]


def test_the_season_names_a_lost_payment_until_the_desk_settles(night):
    night.plays(1, "bo di 72; paid ann bo 1; undo")
    assert "lost-payment" in [one["code"] for one in api.season(night.folder)["findings"]]
    night.types("settle")
    assert "lost-payment" in [one["code"] for one in api.season(night.folder)["findings"]]
    assert "stay out of the books: Ann paid Bo $1." in night.types(
        "card 1 1 -1 2 -1 1 -1; card 1 2 0 0 0 0 0; settle"
    )
    assert "lost-payment" not in [one["code"] for one in api.season(night.folder)["findings"]]


def test_the_desk_can_settle_what_the_clubs_payments_leave(moved):
    run("paid", moved.folder.parent, "Ann", "Bo", "1")
    moved.types("paid all")
    assert api.season(moved.folder.parent)["payments"] == []


def test_a_new_name_that_the_clubs_payments_lack_is_pointed_out(moved):
    run("paid", moved.folder.parent, "Ann", "Bo", "1")
    assert "payments.txt still has Ann" in moved.types("rename Ann Annie")


def test_a_season_bills_nobody_while_an_evening_that_paid_older_debts_is_left_out(night):
    club = night.folder.parent
    (club / "old.sheep").write_text("date 2025-12-05\nplayers Ann Bo Cy Di Ed\nscore Bo Di 72\n")
    run("paid", club, "Cy", "Bo", "1")
    night.types("paid all")
    night.record(2).unlink()
    assert (api.season(club)["payments"], run("paid", club, "all").returncode) == (None, 2)


def test_enter_does_not_repeat_a_yes_to_a_list_that_has_changed(moved, start):
    screen = start("event", str(moved.folder), sees="desk>")
    screen.types("settle\r", "Has all of that been paid")
    moved.plays(1, "bo cy 72")
    screen.types("y\r", "changed meanwhile")
    screen.types("\r", "not ended")
    assert moved.answer["paid"] == []


def test_a_list_says_that_it_may_change_while_a_payees_paper_card_is_out(night):
    night.plays(2, "flo gus 72")
    assert "may change" not in run("score", night.record(2)).stdout
    night.types("move Kim 2; move Flo 1")
    assert "may change, since a card is still out" in run("score", night.record(2)).stdout
    night.types("card 1 +5 0 0 0 +5 -10")
    assert "may change" not in run("score", night.record(2)).stdout
