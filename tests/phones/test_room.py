import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from referee.event.reading import read_room
from referee.phones.room import WholeRoom
from referee.views.event.as_json import event_json
from tests.helpers import run
from tests.organising import ELEVEN, ROUND_2
from tests.phones.conftest import Phone


@pytest.fixture
def room(tournament, tmp_path, monkeypatch):
    monkeypatch.setattr("referee.phones.room._BOARD_SECONDS", 0)
    return WholeRoom(tournament.folder, tmp_path, renew=False)


def secret(link):
    return link.path.rpartition("/")[2]


def pages(room):
    """The organiser's, and each table's."""
    _, *tables = room.codes(secret(room.links[1]))
    return [Phone(room.keeper(secret(link))) for link in (room.links[1], *tables)]


def board(room):
    room.look_again()
    return " ".join(re.sub("<[^>]*>", " ", room.board(secret(room.links[0])).html).split())


def test_the_board_goes_by_name_until_there_is_a_score_and_then_by_rank(room):
    assert "Ann table 1 Bo table 1" in board(room)
    pages(room)[2].taps("Gus; Hal; Won")
    assert "1st Gus table 2 +2 2nd Hal table 2 +1" in board(room)


def test_after_a_draw_the_board_keeps_the_ranks_and_shows_a_slow_table_its_next_seats(room, tournament):
    tournament.types("card 1 1 -4 4 0 0 0; seat 2 1 Flo Bo Cy Di Ed; seat 2 2 Ann Gus Hal Ivy Jo Kit")
    assert "11th Ann table 2 -4 1st Bo table 1 +4" in board(room)
    assert "Flo round 1, table 2; then round 2, table 1" in board(room)


def test_half_a_card_outlasts_other_results_and_other_lines(room, tournament):
    tournament.types(ROUND_2)
    room.look_again()
    desk = pages(room)[0]
    desk.taps("Enter a card…; Table 1; =3; =-3")  # the later of the two that are so labelled
    tournament.types("card 1 1 0 0 0 0 0; card 1 2 0 0 0 0 0 0; penalty Kit 1 in 1")
    assert "Round 2, table 1: Ann +3, Bo -3" in desk.taps("=0; =0; =0")


def test_half_a_card_does_not_pass_to_others_when_one_is_unseated(room, tournament):
    desk = pages(room)[0]
    desk.taps("Enter a card…; Table 2; =0; =4; =-4; =0")
    tournament.types("unseat Flo")
    assert "changed meanwhile" in desk.taps("=0")
    assert tournament.totals == {}


def test_a_tap_on_draw_is_stale_once_another_screen_has_drawn(room, tournament):
    tournament.types("rounds 3")
    desk = pages(room)[0]
    tournament.types("draw")
    assert "not entered" in desk.taps("Draw round 2")
    assert len(tournament.answer["rounds"]) == 2


def test_one_who_was_moved_from_a_paper_table_is_asked_for(room, tournament):
    tournament.types("move Kit 1")
    assert "total of Kit" in pages(room)[0].taps("Enter a card…; Table 2; =1; =1; =1; =1; =1")


def test_a_tapped_swap_and_latecomer_ask_for_the_round(room, tournament):
    tournament.types(f"card 1 1 4 -4 0 0 0; {ROUND_2}")
    room.look_again()
    desk = pages(room)[0]
    desk.taps("Correct…; Two were in each other's seats; Ann; Bo; Round 1")
    desk.taps("Players…; A latecomer; =Zed; Round 2; Table 1")
    assert (tournament.totals, tournament.tables(2)[0][-1]) == ({"Bo": 4, "Ann": -4}, "Zed")


def test_the_rules_on_the_poster_have_buttons(room, tournament):
    desk = pages(room)[0]
    desk.taps("Correct…; The number of rounds; =1; Correct…; The prizes; =$50 $20")
    desk.taps("Players…; A guest; =ann; Rulings…; Disqualify; Bo; Yes")
    tournament.types("card 1 1 9 8 5 5 -27; card 1 2 0 0 0 0 0 0")
    room.look_again()
    pages(room)[0].taps("Rulings…; Break a tie; Di")
    assert tournament.prizes == {"Di": "52.50", "Cy": "22.50"}


def test_an_empty_folder_is_started_from_the_page_with_a_long_list(tmp_path):
    (folder := tmp_path / "spring").mkdir()
    room = WholeRoom(folder, tmp_path / "settings", renew=False)
    desk, sheet = pages(room)[0], "".join(f"\n{n}\tPat\tLee {n}" for n in range(200))
    desk.taps("Today; Wisconsin; Tournament; =3; =20; =$25; =30 15; None")
    desk.taps([f"=No\tFirst\tLast{sheet}", "Yes", "Draw round 1"])
    event = read_room(folder).event
    assert (event.names[199], len(event.tables[1]), event.fee.amount) == ("Pat Lee 199", 40, 25)


def test_a_table_hands_in_its_card_once_however_often_the_tap_arrives(room, tournament):
    table = pages(room)[1]
    assert "It would if Bo's +4 were -4" in table.taps("Hand in a paper card…; =3; =4; =1; =0; =0")
    table.taps("Give it again; =3; =-4; =1; =0; =0")
    tap = table.sending("Yes")
    assert "its card is in" in table.desk.tapped(*tap)
    table.desk.tapped(*tap)
    assert (tournament.folder / "event.txt").read_text().count("card 1 1") == 1
    assert "Still out: round 1, table 2." in board(room)


def test_a_link_opens_only_its_own_page(room):
    room_link, first, second = room.codes(secret(room.links[1]))
    assert room.keeper(secret(room_link)) is room.keeper("stranger") is room.board(secret(first)) is None
    assert room.codes(secret(first)) == [room_link, first]
    assert room.codes(secret(room_link)) == [room_link]
    assert room.keeper(secret(second)).table.path.name == "round-1-table-2.sheep"


def test_the_desks_lines_are_not_taken_at_a_table(room, tournament):
    before = (tournament.folder / "event.txt").read_bytes()
    assert "Nothing was entered" in pages(room)[1].taps("=card 1 2 1 -1 0 0 0 0; Nothing")
    assert (tournament.folder / "event.txt").read_bytes() == before


def test_a_result_that_comes_in_does_not_interrupt_the_organiser(room, tournament):
    tournament.types("card 1 2 0 0 0 0 0 0")
    room.look_again()
    desk = pages(room)[0]
    desk.taps("Rulings…; A penalty; Ann")
    tournament.types("card 1 2 1 -1 0 0 0 0")
    assert "Ann loses 4 points" in desk.taps("=4; No reason")


def test_the_organisers_undo_takes_back_only_the_line_that_it_showed(room, tournament):
    tournament.types("card 1 2 0 0 0 0 0 0")
    room.look_again()
    desk = pages(room)[0]
    desk.taps("Undo")
    tournament.types("card 1 2 1 -1 0 0 0 0")
    assert "Flo +1" in desk.taps("Take back")
    assert tournament.totals == {"Flo": 1, "Gus": -1}


def test_a_latecomer_seated_at_the_desk_is_on_the_tables_page(room):
    desk, table, _ = pages(room)
    table.taps("Bo; Di; Won")
    desk.taps("Players…; A latecomer; =Zed; Table 1")
    room.look_again()
    assert "Zed" in Phone(table.desk).text


def hands_in(page, totals):
    return page.taps(["Hand in a paper card…", *(f"={total}" for total in totals.split()), "Yes"])


@pytest.mark.parametrize(
    "closing",
    [
        "card 1 1 1 -1 0 0 0",
        "seat 2 1 Ann Flo Gus Hal Ivy; card 2 1 0 0 0 0 0",
        "draw by standing",
        "rounds 1; settle",
    ],
)
def test_a_link_closes_once_something_rests_on_its_result_until_it_is_reopened(room, tournament, closing):
    table = pages(room)[1]
    hands_in(table, "1 -1 0 0 0")
    table.taps("Hand in a paper card…; =5; =-5; =0; =0; =0")
    tournament.types(f"card 1 2 0 0 0 0 0 0; {closing}")
    assert "only the desk can change it" in table.taps("Yes")
    assert (table.buttons, "Ann +1, Bo -1" in table.text) == ({}, True)
    table.taps("=b d 72")
    assert tournament.totals == {"Ann": 1, "Bo": -1}
    tournament.types("reopen 1 1")
    room.look_again()
    hands_in(Phone(table.desk), "5 -5 0 0 0")
    assert "It was in with Ann +1, Bo -1" in pages(room)[0].text


def test_the_last_table_can_still_undo_its_last_hand(room, tournament):
    table = pages(room)[1]
    tournament.types("card 1 2 0 0 0 0 0 0; draw")
    room.look_again()
    table.taps("Bo; Di; Won; Bo; Di; Won; More…; Settle up; Undo")
    assert tournament.totals["Bo"] == 4
    table.taps("Undo")
    assert (tournament.totals["Bo"], tournament.answer["rounds"][0]["tables"][0]["is_in"]) == (2, False)


def test_the_organiser_marks_the_rooms_list_as_paid(club_night, tmp_path):
    club_night.plays(2, "flo alone won 72")
    club_night.types("move Flo 1")
    club_night.plays(1, "out Ed; ann alone won 72")
    room = WholeRoom(club_night.folder, tmp_path, renew=False)
    assert "All is paid" not in pages(room)[1].taps("More…; Settle up")
    room.look_again()
    desk = pages(room)[0]
    assert "Gus pays" in desk.taps("Money…; Who pays whom")
    desk.taps("Yes")
    assert club_night.balances == {}


def test_play_at_a_linked_table_makes_no_tap_stale(club_night, tmp_path):
    club_night.plays(2, "flo alone won 72")
    club_night.types("move Flo 1")
    _, one, other = pages(room := WholeRoom(club_night.folder, tmp_path, renew=False))
    one.taps("Bo; Cy")
    other.taps("Gus; Hal; Won")
    room.look_again()
    one.taps("Won")
    assert club_night.totals["Bo"] == 2


def test_a_record_is_replayed_once_for_its_page_and_the_room(room, monkeypatch):
    table = pages(room)[1]
    monkeypatch.setattr("referee.event.reading.replay", None)
    table.taps("Bo; Di; Won")
    assert "Bo table 1 +2" in board(room)


def test_a_folder_that_cannot_be_listed_for_a_moment_stops_nothing(room, monkeypatch):
    def fail(folder):
        raise PermissionError(13, "Access is denied")

    with monkeypatch.context() as patch:
        patch.setattr("os.listdir", fail)
        assert "may be out of date" in board(room)
    assert "may be out of date" not in board(room)


def test_the_board_and_the_tables_follow_the_clubs_payments(club_night, tmp_path, monkeypatch):
    monkeypatch.setattr("referee.phones.room._BOARD_SECONDS", 0)
    table = pages(room := WholeRoom(club_night.folder, tmp_path, renew=False))[1].desk
    club_night.plays(1, "bo di 72; settle")
    assert "Ann pays Bo" in board(room)
    run("paid", club_night.folder.parent, "Ann", "Bo", "0.25")
    assert ("Ann pays Bo" in board(room) + Phone(table).text, "Cy pays Bo" in Phone(table).text) == (
        False,
        True,
    )


def test_the_room_follows_a_folder_that_is_renamed_and_then_changed(room, tournament):
    tournament.folder = tournament.folder.rename(tournament.folder.with_name("spring"))
    tournament.types("card 1 2 1 -1 0 0 0 0")
    assert "may be out of date" in board(room)
    Phone(room.keeper(secret(room.links[1]))).taps("Yes")
    room.look_again()
    pages(room)[1].taps("Bo; Di; Won")
    assert (tournament.totals["Flo"], tournament.totals["Bo"]) == (1, 2)


TYPED = ["2", "-2", "0", "0", "Zed", "jo", "$5 $2", "Ann, Yul and Xi", "where is bo", "card 1", 'a "b #c', ""]


@given(st.randoms(use_true_random=True), st.booleans())
def test_any_tapping_by_the_organiser_leaves_a_file_that_reads_the_same(new_record, random, is_a_tournament):
    folder, options = (
        new_record().parent / "event",
        ["--rounds", 2, "--hands", 2, "--fee", 5] * is_a_tournament,
    )
    run("event", folder, "--players", ELEVEN, "--stake", "1", "--seed", "1", *options, typed="draw\n")
    room = WholeRoom(folder, folder.parent, renew=False)
    desk = pages(room)[0]
    for _ in range(60):
        taps = [*sorted(desk.buttons), *(f"={text}" for text in TYPED if 'name="text"' in desk.page)]
        desk.taps([random.choice(taps)])
    assert event_json(read_room(folder)) == event_json(room._desk.room)
    assert read_room(folder).faults == []
