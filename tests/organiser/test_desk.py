"""Seats, cards, penalties and prizes. Expected figures are worked from the fees and the cards."""

import csv
import json

import pytest

from tests.helpers import run
from tests.organising import ROUND_2, SEATED


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("card 1 1 4 -2 0 1 3", "adds up to +6, not to zero. It would if Ed's +3 were -3."),
        ("card 1 1 Ann 1 Bo -1 Cy 0 Di 0", "lacks Ed"),
        ("card 1 1 Ann 1 Bo -1 Cy 0 Di 0 Ed 0 Flo 0", "Flo did not sit at table 1"),
        ("card 1 1 1 -1", "5 players"),
        ("card 1 9 1 -1 0 0 0", "no table 9"),
        ("add ann", "already"),
        ("move Kitt 1", "Did you mean Kit?"),
        ("prizes 60 31", "101%"),
        ("undo it", "No line of an event"),
    ],
)
def test_a_refusal_says_why_and_changes_nothing(tournament, line, why):
    assert why in tournament.refuses(line)


def test_a_card_entered_again_replaces_the_first_and_undo_brings_that_back(tournament):
    assert "Still out: round 1, table 2." in tournament.types("card 1 1 4 -4 0 0 0")
    tournament.types("card 1 1 ed +2 di -2 cy 0 bo 0 ann 0")
    assert tournament.totals == {"Ed": 2, "Di": -2}
    tournament.types("undo")
    assert tournament.totals == {"Ann": 4, "Bo": -4}


def test_a_card_kept_anyway_is_no_finding_but_withholds_payments(club_night):
    club_night.types("card 1 1 4 -3 0 0 0 anyway")
    assert (club_night.totals, club_night.answer["payments"]) == ({"Ann": 4, "Bo": -3}, None)


def test_a_card_and_a_record_that_disagree_are_a_finding(tournament):
    tournament.plays(1, "bo and di won 72")
    tournament.types("card 1 1 -1 2 -1 1 -1")
    assert tournament.answer["findings"] == []
    assert "disagree" in tournament.types("card 1 1 -1 1 -1 2 -1")
    assert run("check", tournament.folder).returncode == 1


def test_tied_players_split_the_prizes_of_their_places(tournament):
    tournament.types(f"card 1 1 5 5 5 -7 -8; card 1 2 0 0 0 0 0 0; {ROUND_2}; card 2 1 0 0 0 1 -1")
    assert set(tournament.column("prize").values()) == {None}
    tournament.types("card 2 2 0 0 0 0 0 0")
    # Of $110: three share 80% and a round's 5%, as 29.33 and 1.83; Di has the other round's.
    won = {name: prize for name, prize in tournament.column("prize").items() if prize != "0.00"}
    assert won == {"Ann": "31.16", "Bo": "31.16", "Cy": "31.16", "Di": "5.50"}
    assert tournament.answer["left_over"] == "0.02"
    assert [tournament.column("rank")[name] for name in ("Ann", "Cy", "Flo", "Di")] == [1, 1, 4, 10]


def test_one_who_missed_the_last_round_is_ranked_but_passed_over(tournament):
    tournament.types("card 1 1 9 4 0 -6 -7; card 1 2 0 0 0 0 0 0; drop Ann")
    tournament.types("seat 2 1 Kit Bo Cy Di Ed; seat 2 2 Flo Gus Hal Ivy Jo")
    tournament.types("card 2 1 2 0 0 -1 -1; card 2 2 0 0 0 0 0")
    prizes = tournament.column("prize")
    assert (tournament.column("rank")["Ann"], prizes["Ann"], prizes["Bo"], prizes["Kit"]) == (
        1,
        "5.50",
        "55.00",
        "38.50",
    )
    rows = list(csv.reader(run("score", tournament.folder, "--format", "csv").stdout.splitlines()))
    assert rows[1][:5] == ["1", "Ann", "9", "missed", "9"]


def test_an_event_cut_short_names_its_prizes(tournament):
    tournament.types("card 1 1 2 1 0 -1 -2; card 1 2 0 0 0 0 0 0; draw; rounds 1")
    assert tournament.column("prize")["Ann"] == "60.50"
    assert not list(tournament.folder.glob("round-2-*"))


def test_a_penalty_counts_in_the_total_and_not_at_the_table(tournament):
    assert "Round 1" in tournament.types("card 1 1 4 -4 0 0 0; penalty ann 3 reneged")
    assert tournament.totals == {"Ann": 1, "Bo": -4}
    assert tournament.answer["rounds"][0]["tables"][0]["scores"]["Ann"] == 4
    tournament.types("lift ann")
    assert tournament.totals == {"Ann": 4, "Bo": -4}


def test_a_line_must_name_its_round_once_a_later_one_has_scores(tournament):
    tournament.types(f"{ROUND_2}; card 2 1 1 -1 0 0 0")
    assert "in 1" in tournament.refuses("penalty ann 3")
    assert "Round 2" in tournament.types("penalty ann 3 in 2")


def test_what_is_scored_stays_with_the_seat_on_paper_and_in_a_record(tournament):
    tournament.plays(1, "bo and di won 72")
    tournament.types("card 1 2 3 -3 0 0 0 0; swap Bo Flo; replace Di Zed; rename Ann Annie")
    assert tournament.totals == {"Flo": 2, "Zed": 1, "Annie": -1, "Cy": -1, "Ed": -1, "Bo": 3, "Gus": -3}
    tournament.types("undo; undo; undo")
    assert tournament.totals == {"Bo": 2, "Di": 1, "Ann": -1, "Cy": -1, "Ed": -1, "Flo": 3, "Gus": -3}


def test_a_no_show_moves_nobody_else_and_a_short_table_is_offered_someone(tournament):
    assert "move Kit 1" in tournament.types("unseat Ann")
    assert tournament.tables() == [["Bo", "Cy", "Di", "Ed"], ["Flo", "Gus", "Hal", "Ivy", "Jo", "Kit"]]


def test_a_result_is_in_with_its_hands_or_when_it_is_ended(tournament):
    tournament.plays(1, "b d 72; misdeal; b d 72")
    tournament.plays(2, "flo and gus won 72")
    assert "Still out: round 1, table 2 (1 hand)." in tournament.types("standings")
    tournament.plays(2, "settle")
    assert "Every result is in." in tournament.types("standings")


def test_one_who_changes_tables_is_billed_once_for_the_whole_room(club_night):
    club_night.plays(2, "flo alone won 72")
    club_night.types("move Flo 1")
    club_night.plays(1, "out Ed; ann alone won 72")
    assert club_night.totals == {"Ann": 4, "Flo": 3} | dict.fromkeys(
        ["Bo", "Cy", "Di", "Gus", "Hal", "Ivy", "Jo"], -1
    )
    assert sum(float(one["amount"]) for one in club_night.answer["payments"] if one["to"] == "Flo") == 0.75
    assert "settles with the room" in club_night.plays(1, "settle")


def test_nobody_is_moved_in_the_middle_of_a_hand(club_night):
    club_night.plays(2, "pick Flo")
    assert "middle of a hand" in club_night.refuses("move Kit 1")


def test_a_draw_that_has_been_played_cannot_be_undone(event):
    desk = event()
    desk.types("draw")
    desk.plays(1, f"leaster {desk.tables()[0][0]}")
    assert "has played" in desk.refuses("undo")


def test_a_season_counts_an_event_as_one_evening_and_bills_no_fee_or_penalty(club_night):
    club_night.plays(1, "bo and di won 72")
    club_night.types("card 1 2 1 -1 0 0 0 0; penalty Bo 5")
    (club_night.folder / "sign-up.csv").write_text("Name\nAnn\n")
    done = run("season", club_night.folder.parent, "--json")
    bo = next(one for one in json.loads(done.stdout)["players"] if one["name"] == "Bo")
    assert (done.returncode, bo["total"], bo["evenings"], bo["money"]) == (0, -3, 1, "0.50")


def test_every_table_has_the_events_rules(event):
    desk = event(
        "--rules", "three-handed", "--rounds", "1", "--hands", "48", players="Ann, Bo, Cy, Di, Ed, Flo"
    )
    desk.types("seat 1 1 Ann Bo Cy; seat 1 2 Di Ed Flo")
    desk.plays(1, "ann won 72")
    assert desk.totals == {"Ann": 2, "Bo": -1, "Cy": -1}
    assert "rules stay" in desk.refuses("rules standard")


def test_names_stay_text_in_the_page_and_the_export(event):
    desk = event(players="<b>Ann, =Bo, Cy, Di, Ed")
    desk.types("draw; card 1 1 1 -1 0 0 0")
    assert run("report", desk.folder).returncode == 0
    assert "&lt;b&gt;Ann" in (desk.folder / "event.html").read_text(encoding="utf-8")
    assert ",'=Bo," in run("score", desk.folder, "--format", "csv").stdout


def test_a_blank_card_has_each_dealer_in_turn(event):
    desk = event("--rounds", "1", "--hands", "5")
    desk.types(f"{SEATED}; card 1 1 0 0 0 0 0")
    run("report", desk.folder)
    page = (desk.folder / "event.html").read_text(encoding="utf-8")
    (card,) = page.split('<section class="score-card">')[1:]
    dealers = [cell.partition("<")[0] for cell in card.split('<td class="text">')[1:]]
    assert (dealers, card.count(">out<")) == (["Kit", "Flo", "Gus", "Hal", "Ivy", "Jo"], 6)


def test_one_who_has_moved_can_be_swapped(club_night):
    club_night.plays(1, "bo and di won 72")
    club_night.plays(2, "gus and hal won 72")
    club_night.types("move Gus 1; swap Gus Bo; swap Gus Flo")
    assert [club_night.totals[name] for name in ("Bo", "Flo", "Gus")] == [2, 2, -1]


def test_a_swap_does_not_change_who_paid_cash(club_night):
    club_night.plays(1, "bo and di won 72; ann paid bo 0.25")
    club_night.types("swap Ann Gus; replace Bo Zed; rename Ann Annie")
    assert club_night.answer["paid"] == [{"from": "Annie", "to": "Bo", "amount": "0.25"}]
    assert club_night.balances == {
        "Annie": 25,
        "Bo": -25,
        "Zed": 50,
        "Di": 25,
        "Gus": -25,
        "Cy": -25,
        "Ed": -25,
    }
