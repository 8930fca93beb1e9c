"""Slips at the desk, where a terminal asks and a pipe is told."""

from functools import partial

import pytest

from referee.game.errors import CannotBe
from referee.organiser import lines
from referee.organiser.desk import EventDesk
from referee.table.asker import Asker, Unanswered
from referee.table.questions import Question
from tests.organising import ROUND_2

ROUND_1 = "card 1 1 4 -4 0 0 0; card 1 2 0 0 0 0 0 0"


def test_a_card_for_a_round_that_is_in_is_offered_for_the_one_that_is_out(tournament):
    tournament.types(f"{ROUND_1}; {ROUND_2}")
    assert "table 1 in round 1 is in already" in tournament.says("card 1 1 1 -1 0 0 0")
    assert "Replace it?" in tournament.says("card 1 1 1 -1 0 0 0", "1")
    tournament.says("card 1 1 1 -1 0 0 0", "2")
    assert tournament.totals == {"Ann": 5, "Bo": -5}
    assert "It was: Ann +4, Bo -4" in tournament.types("card 1 1 0 0 0 0 0")


def test_a_card_with_names_is_offered_for_the_table_that_they_sat_at(tournament):
    tournament.says("card 1 2 Ann 1 Bo -1 Cy 0 Di 0 Ed 0", "yes")
    assert tournament.totals == {"Ann": 1, "Bo": -1}


@pytest.mark.parametrize(
    ("line", "totals"),
    [
        ("card 1 2 -2 0 0 0", {"Ann": 2, "Bo": -2}),
        ("card 1 1 2 -2 0 0 0", {"Ann": 2, "Bo": -2}),
        ("card 2 1 -1 0 0 0 0", {"Flo": 1, "Gus": -1}),
        ("card 1 2 1 -1 0 0 0 0", {"Flo": 1, "Gus": -1}),
        ("card table 1 1 -1 0 0 0", {"Ann": 1, "Bo": -1}),
        ("card 1 Ann 1 Bo -1 Cy 0 Di 0 Ed 0", {"Ann": 1, "Bo": -1}),
        ("card 1 +1 -1 0 0 0; card 1 remove", {}),
    ],
)
def test_a_club_nights_card_needs_no_round(club_night, line, totals):
    club_night.types(line)
    assert club_night.totals == totals


def test_a_club_nights_card_that_fits_two_tables_is_not_guessed_at(club_night):
    club_night.types("move Kit 1")
    assert "fits two tables" in club_night.refuses("card 1 2 -2 0 0 0 0")
    club_night.says("card 1 2 -2 0 0 0 0", "1")
    club_night.types("card 1 2 -2 0 0 0 1 anyway")
    assert club_night.totals == {"Ann": 2, "Bo": -2, "Flo": -2, "Jo": 1}


def test_bare_numbers_are_read_back_once_the_seats_have_changed(tournament):
    tournament.types("unseat Ann; move Kit 1")
    assert "Bo +4, Cy -4, Di 0, Ed 0, Kit 0, and nothing for Ann" in tournament.says("card 1 1 4 -4 0 0 0")
    tournament.says("card 1 1 4 -4 0 0 0", "no", "-4", "0", "0", "0", "4")
    assert tournament.totals == {"Kit": 4, "Bo": -4}


def test_a_no_show_is_asked_for_a_total_only_if_the_card_is_out(tournament):
    assert "Table 2 now plays 2 hands" in tournament.types("unseat Gus")
    assert "Gus, who left it" in tournament.says("card 1 2", "1", "0", "0", "0", "0")
    tournament.says("card 1 2", "1", "-1", "0", "0", "0")
    assert tournament.totals == {"Flo": 1, "Hal": -1}


@pytest.mark.parametrize(("answer", "seated"), [("yes", "Zeke Brandt"), ("no", "zeke")])
def test_yes_to_did_you_mean_is_that_person(tournament, answer, seated):
    tournament.types("add Zeke Brandt")
    assert "Did you mean Zeke Brandt?" in tournament.says("move zeke 1")
    tournament.says("move zeke 1", answer)
    assert (tournament.tables()[0][-1], "zeke" in tournament.column("rank")) == (seated, answer == "no")


@pytest.mark.parametrize("typed", ["jose", "JOSE O'BRIEN", "obrien", "jose obrien", "josé"])
def test_a_name_needs_no_accent_or_apostrophe(tournament, typed):
    tournament.types(["rename Ann José O’Brien", f"penalty {typed} 4"])
    assert tournament.totals == {"José O’Brien": -4}


def test_a_first_name_that_is_anothers_surname_is_not_guessed_at(tournament):
    tournament.types("rename Ann Otto Koch; rename Bo Wayne Otto")
    assert "could be Otto Koch or Wayne Otto" in tournament.refuses("penalty Otto 3")
    tournament.says("penalty Otto 3", "wayne")
    assert tournament.totals == {"Wayne Otto": -3}


@pytest.mark.parametrize(
    "typed", [["Bob Roy Cudahy"], ["cudahy"], ["Bob Roy", "cudahy"], ["Bob Roy (Cudahy)"]]
)
def test_a_name_needs_no_brackets(tournament, typed):
    tournament.types("rename Ann Bob Roy (Kiel); rename Bo Bob Roy (Cudahy)")
    tournament.says(f"penalty {typed[0]} 4", *typed[1:])
    assert tournament.totals == {"Bob Roy (Cudahy)": -4}


def test_the_first_words_of_a_long_name_are_not_part_of_its_new_one(tournament):
    tournament.types("rename Ann Don Wendt (deaf); rename Don Wendt Don Wendt")
    assert tournament.tables()[0][0] == "Don Wendt"


def test_two_who_differ_only_by_an_accent_stay_two(tournament):
    tournament.types("rename Ann José; rename Bo Jose; penalty jose 1; penalty josé 2")
    assert tournament.totals == {"Jose": -1, "José": -2}


@pytest.mark.parametrize("line", ["swap Ann Flo", "penalty Ann 4"])
def test_a_correction_asks_for_its_round_once_the_next_is_drawn(tournament, line):
    tournament.types(f"{ROUND_1}; {ROUND_2}")
    assert "In which round?" in tournament.says(line)
    assert "Round 1:" in tournament.says(line, "1")


def test_a_latecomer_is_asked_for_a_round_only_while_two_are_open(tournament):
    tournament.types(f"card 1 1 0 0 0 0 0; {ROUND_2}")
    assert "In which round?" in tournament.says("move Zed 1")
    tournament.types("card 1 2 0 0 0 0 0 0")
    assert "Round 2: Zed" in tournament.says("move Zed 1")


def test_either_of_two_penalties_can_be_lifted(tournament):
    tournament.types("penalty Gus 4 reneged; penalty Gus 2 late; penalty Gus 4 talked")
    assert "4 points, reneged, is lifted" in tournament.says("lift gus", "1")
    assert "2 points, late, is lifted" in tournament.types("lift gus 2")
    assert "Penalty: Gus -4 in round 1, talked." in tournament.types("standings")


def test_a_reason_cannot_hide_the_rest_of_its_line(tournament):
    tournament.types(ROUND_2)
    tournament.says("Gus", "penalty", "4", 'said "pick #1', "1")
    assert "in round 1, said 'pick no. 1." in tournament.types("standings")


@pytest.mark.parametrize(
    ("line", "answers", "table"),
    [
        ("Zeke joins", ["late", "", "1"], ["Ann", "Bo", "Cy", "Di", "Ed", "Zeke"]),
        ("Ann didn't show up", ["unseat", "Kit", "yes"], ["Bo", "Cy", "Di", "Ed", "Kit"]),
        ("bo's in flo's seat", ["swap", "bo"], ["Ann", "Flo", "Cy", "Di", "Ed"]),
        ("Flo is playing for Cy", ["swap", "cy"], ["Ann", "Bo", "Flo", "Di", "Ed"]),
        ("Zeke is playing for Cy", ["replace", "", "takes-over"], ["Ann", "Bo", "Zeke", "Di", "Ed"]),
    ],
)
def test_an_unknown_line_offers_the_actions_that_fit_its_names(tournament, line, answers, table):
    tournament.says(line, *answers)
    assert tournament.tables()[0] == table


def test_who_won_a_tie_break_is_asked_and_not_taken_from_the_order_of_the_words(tournament):
    tournament.types("card 1 1 5 5 0 -5 -5")
    assert "Who has won the tie-break?" in tournament.says("Ann lost the cut to Bo", "order")
    assert "Bo has rank 1" in tournament.says("Ann lost the cut to Bo", "order", "bo")


@pytest.mark.parametrize(
    ("line", "answers"),
    [
        ("Lucy Nowak is playing for Ann Nowak", ["replace", "", "", "anew"]),
        ("Lucy Nowak joins", ["late", "lucy", "1"]),
    ],
)
def test_a_newcomer_may_have_a_players_surname(tournament, line, answers):
    tournament.types("rename Ann Ann Nowak")
    tournament.says(line, *answers)
    assert "Lucy Nowak" in tournament.tables()[0]


@pytest.mark.parametrize(
    ("line", "answers", "newcomer"),
    [
        ("Ann Meyer joins", ["late", "Ann Meyer", "1"], "Ann Meyer"),
        ("Ann Meyer is a guest", ["guest", "Ann Meyer", "1"], "Ann Meyer"),
        ("lucy nowak joins", ["late", "Lucy Nowak", "1"], "Lucy Nowak"),
        ("Zeke came late", ["late", "zeke", "1"], "Zeke"),
    ],
)
def test_part_of_a_players_name_is_not_taken_for_that_player_unasked(tournament, line, answers, newcomer):
    tournament.types("rename Ann Ann Nowak; rename Bo Cameron Lee")
    tournament.says(line, *answers)
    assert tournament.tables()[0] == ["Ann Nowak", "Cameron Lee", "Cy", "Di", "Ed", newcomer]
    assert tournament.column("footing")["Ann Nowak"] == "entrant"


@pytest.mark.parametrize("answer", ["", "yes", "ann"])
def test_the_one_likely_name_can_be_agreed_to(tournament, answer):
    tournament.types("rename Ann Ann Nowak")
    tournament.says("Nowak is a guest", "guest", answer)
    assert [name for name, one in tournament.column("footing").items() if one == "guest"] == ["Ann Nowak"]


def test_a_line_that_names_two_can_still_be_about_one(tournament):
    tournament.says("Flo and Gus didn't show up", "unseat", "gus", "no")
    assert tournament.tables()[1] == ["Flo", "Hal", "Ivy", "Jo", "Kit"]


def test_a_pipes_advice_does_not_guess_who_won(tournament):
    tournament.types("card 1 1 5 5 0 -5 -5")
    assert "order WINNER LOSER" in tournament.refuses("Ann lost the cut to Bo")


def test_a_total_is_asked_again_if_its_player_has_meanwhile_lost_the_seat(tournament):
    with pytest.raises(Unanswered) as asked:
        EventDesk(tournament.folder).submit(partial(lines.say, "card 1 2"), Asker(["0", "4", "-4"]))
    tournament.types("unseat Gus")
    said = tournament.says("card 1 2", *asked.value.answers, "0", "0")
    assert ("changed meanwhile" in said, "total of Hal" in said, tournament.totals) == (True, True, {})


@pytest.mark.parametrize(("typed", "is_a_line"), [("guest Zed", True), ("Guest 1", False), ("Zed", False)])
def test_a_line_is_not_taken_for_a_newcomers_name(typed, is_a_line):
    assert lines.is_a_new_line(typed, Question("Who?", read=str, is_for_a_name=True)) == is_a_line


def test_a_card_is_asked_about_while_that_table_is_out_in_an_earlier_round(tournament):
    tournament.types(ROUND_2)
    assert "Round 1, table 1: Ann +1" in tournament.says("card 2 1 1 -1 0 0 0", "1")


def test_an_unknown_line_says_where_someone_sits(tournament):
    tournament.types("card 1 1 4 -4 0 0 0")
    assert tournament.says("where is flo", "") == "Flo is at table 2 in round 1, and has 0 and rank 2."
    assert "unseat Flo" in tournament.refuses("where is flo")
    with pytest.raises(CannotBe, match="Did you mean standings"):
        tournament.says("standngs 10")


def test_standings_can_be_cut_to_so_many(tournament):
    said = tournament.types("card 1 1 4 3 -7 0 0; standings 2")
    assert ("Bo " in said.partition("Rank")[2], "Kit" in said, "And 9 more" in said) == (True, False, True)


def test_the_leaders_stay_on_a_small_screen_and_a_new_line_drops_a_question(start, tmp_path):
    names = ", ".join(f"Player {number:02}" for number in range(40))
    screen = start("event", "a", "--players", names, "--rounds", "1", "--hands", "5", sees="Type draw")
    screen.types("draw\r", "Still out")
    screen.types("card 1 1\r", "what is the total")
    screen.types("penalty Player 00 4\r", "Player 00 loses 4 points")
    assert '"card 1 1" was not entered' in screen.text
    screen.types("standings\r", "For everyone, type")
    screen.types("x", "desk> x")
    assert "1  Player 01" in "\n".join(screen.screen.display)


def test_a_refused_line_stays_to_be_edited_though_it_broke_into_a_question(start):
    screen = start("event", "a", "--players", "Ann, Bo, Cy, Di, Ed", sees="Type draw")
    screen.types("draw\r", "Still playing")
    screen.types("card 1\r", "what is the total")
    screen.types("disqualify Zed\r", "desk> disqualify Zed")
