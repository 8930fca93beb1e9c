"""The rules that organisers publish. The tournament has 11 fees of $10, and pays 50%, 30% and 5% a round."""

import pytest

from tests.helpers import run
from tests.organising import ROUND_2

LEVEL = "card 1 2 0 0 0 0 0 0"


@pytest.mark.parametrize("sums", ["$100 $50", "$100, $50", "$ 100 / $ 50", "100$ 50$", "$100.00 $50"])
def test_sums_may_pass_the_fees_and_the_desk_says_by_how_much(tournament, sums):
    said = tournament.types(["rounds 1", "round-prize $10 $5", f"prizes {sums}"])
    assert "$55.00 more than the fees of 11 players" in said
    tournament.types(f"card 1 1 9 4 4 -8 -9; {LEVEL}")
    assert tournament.prizes == {"Ann": "110.00", "Bo": "27.50", "Cy": "27.50"}


def test_sums_need_no_fee(event):
    desk = event("--rounds", "1", "--hands", "5", "--prizes", "$20", players="Ann, Bo, Cy, Di, Ed")
    desk.types("seat 1 1 Ann Bo Cy Di Ed; card 1 1 1 -1 0 0 0")
    assert desk.prizes == {"Ann": "20.00"}


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("prizes $100 50", "the same sign"),
        ("prizes $100 5%", "the same sign"),
        ("prizes $1.000 $500", "two decimals"),
        ("order Bo Cy lapsed", "No tie has been broken"),
        ("prizes €100", "one currency"),
        ("round-prize 6 5", "102%"),
        ("order Ann Bo", "no tie: Ann +5, Bo +3"),
        ("order Ann", "no tie"),
        ("order Bo Bo", "twice"),
        ("order Bo Cy remove", "No tie has been broken"),
        ("reinstate Ann", "neither"),
        ("replace Ann Flo takes-over", "has had a seat"),
    ],
)
def test_what_cannot_be_is_refused(tournament, line, why):
    tournament.types("card 1 1 5 3 3 -5 -6")
    assert why in tournament.refuses(line)


def test_sums_that_a_shell_has_eaten_are_not_taken_for_no_prizes(tmp_path):
    assert "single quotes" in run("event", tmp_path / "a", "--prizes", "00 0", typed="").stderr


def test_a_guest_has_no_fee_rank_or_prize(tournament):
    tournament.types(f"rounds 1; guest Ann; card 1 1 9 4 2 -7 -8; {LEVEL}")
    assert tournament.prizes == {"Bo": "55.00", "Cy": "30.00"}
    assert [tournament.column("rank")[name] for name in ("Ann", "Bo")] == [None, 1]


def test_a_guest_may_be_new(tournament):
    tournament.types("guest Zed Brandt; move Zed Brandt 1")
    assert tournament.column("footing")["Zed Brandt"] == "guest"


def test_the_disqualified_leave_their_fee_and_win_not_even_a_round(tournament):
    tournament.types(f"card 1 1 9 4 2 -7 -8; {LEVEL}; disqualify Ann; draw")
    assert "Ann" not in [name for table in tournament.tables(2) for name in table]
    assert "reinstate Ann" in tournament.refuses("add Ann")
    tournament.types("rounds 1")
    assert (tournament.prizes, tournament.totals["Ed"]) == ({"Bo": "60.50", "Cy": "33.00"}, -8)
    tournament.types("reinstate Ann")
    assert tournament.prizes == {"Ann": "60.50", "Bo": "33.00"}


def test_the_fee_stays_when_the_disqualified_players_seat_is_freed(tournament):
    tournament.types("rounds 1; disqualify Kit; unseat Kit; card 1 1 9 4 2 -7 -8; card 1 2 0 0 0 0 0")
    assert tournament.prizes == {"Ann": "60.50", "Bo": "33.00"}


def test_one_who_has_had_no_seat_has_no_rank_once_there_are_scores(tournament):
    tournament.types("add Zed")
    assert tournament.column("rank")["Zed"] == 1
    tournament.types("card 1 1 2 2 -1 -1 -2")
    assert [tournament.column("rank")[name] for name in ("Zed", "Cy")] == [None, 9]


def test_an_order_decides_the_places_and_lapses_for_good_when_the_totals_part(tournament):
    tournament.types(f"rounds 1; card 1 1 5 5 0 -5 -5; {LEVEL}; order Bo Ann")
    assert tournament.prizes == {"Bo": "57.75", "Ann": "35.75"}  # the round's 5.50 is still shared
    assert "order of Bo and Ann lapsed" in tournament.types("penalty Bo 1")
    tournament.types("lift Bo")
    assert tournament.prizes == {"Ann": "46.75", "Bo": "46.75"}
    tournament.types("undo; undo")
    assert tournament.prizes == {"Bo": "57.75", "Ann": "35.75"}


def test_one_whom_an_order_leaves_out_comes_after_and_is_named(tournament):
    assert "ahead of Ann and Bo" in tournament.types("card 1 1 5 5 5 -7 -8; order Cy")
    assert [tournament.column("rank")[name] for name in ("Cy", "Ann", "Bo")] == [1, 2, 2]


def test_a_lone_winner_is_not_put_ahead_in_a_later_tie_with_others(tournament):
    tournament.types(f"round-prize 0; card 1 1 5 5 5 -7 -8; {LEVEL}; order Cy; {ROUND_2}")
    tournament.types("card 2 2 10 -2 -2 -2 -2 -2")
    assert "order of Cy lapsed" in tournament.types("card 2 1 -2 -3 5 0 0")
    assert tournament.prizes == {"Cy": "44.00", "Flo": "44.00"}  # half each of 50% and 30% of $110


def test_a_lone_winner_stays_ahead_while_one_of_the_beaten_is_level(tournament):
    tournament.types("rename Bo Over; card 1 1 5 5 5 -7 -8; order Cy over Ann; penalty Ann 1")
    assert [tournament.column("rank")[name] for name in ("Cy", "Over", "Ann")] == [1, 2, 3]
    assert "order of Cy lapsed" in tournament.types("penalty Over 1")


@pytest.mark.parametrize("line", ["order Cy Bo", "order Cy over Bo over Ann", "order Cy then Bo then Ann"])
def test_an_order_reads_the_same_however_it_is_joined(tournament, line):
    tournament.types(f"card 1 1 5 5 5 -7 -8; {line}")
    assert [tournament.column("rank")[name] for name in ("Cy", "Bo", "Ann")] == [1, 2, 3]


def test_an_order_decides_the_last_seat_of_a_draw_by_standing(tournament):
    tournament.types("card 1 1 4 3 2 1 -10; card 1 2 0 0 0 0 0 0; order Jo; draw by standing")
    assert sorted(tournament.tables(2)[0]) == ["Ann", "Bo", "Cy", "Di", "Jo"]


def play_round_2_for_ann(desk, *substitution):
    desk.types(f"card 1 1 9 4 2 -7 -8; {LEVEL}; penalty Ann 1; {ROUND_2}")
    said = desk.says(*substitution) if substitution[1:] else desk.types(*substitution)
    desk.types("card 2 1 3 0 0 -1 -2; card 2 2 0 0 0 0 0 0")
    return said


@pytest.mark.parametrize(
    ("substitution", "prizes"),
    [
        (["replace Ann Zed takes-over"], {"Zed": "66.00", "Bo": "33.00"}),
        (["replace Ann Zed", "takes-over"], {"Zed": "66.00", "Bo": "33.00"}),
        (["replace Ann Zed", "anew", "2"], {"Bo": "60.00", "Zed": "42.00", "Ann": "6.00"}),
        (["replace Ann Zed", "guest", "2"], {"Bo": "55.68", "Cy": "33.68", "Ann": "5.50"}),
    ],
)
def test_a_substitute_takes_over_enters_anew_or_is_a_guest(tournament, substitution, prizes):
    play_round_2_for_ann(tournament, *substitution)
    assert tournament.prizes.items() >= prizes.items()


def test_an_entry_is_handed_over_only_once(tournament):
    tournament.types("replace Ann Zed takes-over")
    assert "no entry" in tournament.refuses("replace Ann Yul takes-over")


def test_a_pipe_says_that_a_substitutes_fee_was_counted(tournament):
    assert "a fee is counted for Zed" in play_round_2_for_ann(tournament, "replace Ann Zed")
    assert tournament.prizes == {"Bo": "60.00", "Zed": "42.00", "Ann": "6.00"}


def test_on_a_club_night_a_substitute_takes_over_the_debt_unless_told_otherwise(club_night):
    club_night.plays(1, "bo and di won 72")
    assert "Zed takes over what Ann owes" in club_night.types("replace Ann Zed")
    club_night.says("replace Cy Yul", "keeps", "no")
    assert club_night.balances == {"Zed": -25, "Cy": -25, "Ed": -25, "Bo": 50, "Di": 25}
    assert "Yul" in club_night.tables()[0]


def test_a_fee_is_said_not_to_be_billed(club_night):
    assert "not billed" in club_night.types("fee $5")
    assert "The fee and any prizes are no part of this." in club_night.types("card 1 1 -1 0 0 0; standings")
