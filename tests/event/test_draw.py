from collections import Counter
from itertools import chain, combinations

import pytest

from referee.event.draw import table_sizes


def field(size):
    return ", ".join(f"P{number}" for number in range(size))


def extra_meetings(desk):
    tables = [table["players"] for one in desk.answer["rounds"] for table in one["tables"]]
    met = Counter(pair for names in tables for pair in combinations(sorted(names), 2))
    return met.total() - len(met)


@pytest.mark.parametrize(
    ("players", "handed", "sizes"),
    [(37, 5, [5, 5, 5, 5, 5, 6, 6]), (13, 5, [6, 7]), (9, 5, [9]), (10, 3, [3, 3, 4])],
)
def test_there_are_as_many_tables_as_can_be_filled(players, handed, sizes):
    assert table_sizes(players, handed) == sizes


@pytest.mark.parametrize(("players", "rounds", "most"), [(20, 4, 24), (25, 6, 0), (30, 6, 12), (37, 6, 0)])
def test_few_meet_twice(event, players, rounds, most):
    desk = event("--rounds", str(rounds), "--hands", "20", players=field(players))
    desk.types(["draw"] * rounds)
    assert extra_meetings(desk) <= most
    assert sorted(chain(*desk.tables(rounds))) == sorted(field(players).split(", "))


def test_the_same_seed_and_lines_give_the_same_draws(event):
    desks = [event("--rounds", "2", "--hands", "5", players=field(50)) for _ in range(2)]
    for desk in desks:
        desk.types("draw; add Zed; draw")
    assert desks[0].answer == desks[1].answer


def test_a_changed_field_leaves_past_rounds_alone_and_keeps_a_player_at_one_table(event):
    desk = event("--rounds", "3", "--hands", "20", players=field(37))
    desk.types("keep P3 at 2; draw")
    first = desk.tables()
    desk.types("add Zed; drop P9; draw; draw")
    assert desk.tables() == first
    for number in (2, 3):
        seated = list(chain(*desk.tables(number)))
        assert ("Zed" in seated, "P9" in seated, "P3" in desk.tables(number)[1]) == (True, False, True)
    assert extra_meetings(desk) == 0


def test_each_plays_as_many_hands_at_a_larger_table(event):
    desk = event("--rounds", "1", "--hands", "20")
    desk.types("draw")
    assert [table["hands"] for table in desk.answer["rounds"][0]["tables"]] == [20, 24]


def test_a_draw_by_standing_waits_for_the_cards_and_seats_the_best_together(tournament):
    tournament.types("card 1 1 9 8 7 -12 -12")
    assert "table 2" in tournament.refuses("draw by standing")
    tournament.types("card 1 2 6 5 -2 -3 -3 -3; draw by standing")
    assert sorted(tournament.tables(2)[0]) == ["Ann", "Bo", "Cy", "Flo", "Gus"]


def test_a_round_is_drawn_again_only_until_it_has_a_score(tournament):
    tournament.types("add Zed; redraw 1")
    assert "Zed" in list(chain(*tournament.tables()))
    tournament.plays(1, f"leaster {tournament.tables()[0][0]}")
    assert "has a score" in tournament.refuses("redraw 1")


def test_what_cannot_be_drawn_is_refused(event, tournament):
    assert "takes 5 players" in event(players="Ann, Bo, Cy").refuses("draw")
    tournament.types("draw")
    assert "no round 3" in tournament.refuses("draw")
