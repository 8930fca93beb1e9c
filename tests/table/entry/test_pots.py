"""Pots, second places and settling in cash, at the table."""

import pytest

from referee import api
from tests.helpers import run


@pytest.fixture
def pot(six):
    six.types("rules pot")
    return six


def test_the_screen_shows_the_pots_and_who_took_or_matched_one(pot):
    assert "Everyone puts in 1, for a new pot of 6" in pot.types("all passed")
    assert pot.stored[-1] == "result Ann -1 Bo -1 Cy -1 Di -1 Ed -1 Flo -1"
    assert "POT 6, then 4" in pot.types("bo fined 4")
    assert "They matched the pot of 6: Cy 4 and Di 2" in pot.types("cy and di lost")
    assert "POT 6, then 4 and 6." in pot.types("what's in the pot")
    assert "Ed took the pot of 6" in pot.types("ed won alone")
    assert "10 in the pot is counted as if it were split now" in pot.types("who owes what")
    assert "The pot is split: Ann +2, Bo +2, Cy +2, Di +2, Ed +1 and Flo +1" in pot.types("split the pot")
    assert "no pot" in pot.refuses("pot split")
    assert pot.totals == [0, -2, -6, -3, 11, 0]


def test_a_new_stake_splits_the_pot(pot):
    said = pot.types("pass all; stake 2", "this")
    assert "the pot of 6 is split first" in said
    assert "The pot is split" in said


def test_a_correction_and_its_undo_carry_through_to_later_pots(pot):
    pot.types("pass all; b c 70; e f 70")
    before = pot.totals
    assert "Also changed: hand 3" in pot.types("fix 2 b c 40")
    pot.types("pot split")
    assert pot.totals == [-1, -6, -4, 0, 7, 4]
    pot.types("undo; undo")
    assert pot.totals == before


@pytest.mark.parametrize("names", ["Pot Fine Bo Di Ed", "Potter Finegan Bo Di Ed"])
def test_with_such_names_seated_a_line_keeps_its_old_meaning(new_table, names):
    table = new_table(names)
    table.asks = False
    table.types("pot fine 72; fine bo 4; bo fined 4; split the pot")
    assert table.totals == [2 + 2 + 1, 1 - 4 + 1, -1 - 2 - 4 + 1, -1 + 2 + 1, -1 + 2]


@pytest.mark.parametrize(
    ("line", "answers", "second"),
    [
        ("leaster c", ["d"], "Di"),
        ("leaster c", ["tie"], "nobody"),
        ("leaster c second d", [], "Di"),
        ("cy won the leaster, di was second", [], "Di"),
        ("cy won the leaster, tie for second", [], "nobody"),
    ],
)
def test_second_place_is_said_or_asked_for(table, line, answers, second):
    table.types(["set leaster_second yes", line], *answers)
    assert table.stored[-2] == f"score leaster Cy second: {second}"


def test_settle_asks_whether_it_has_been_paid(table):
    assert "pays Bo" in table.types("b d 72; settle", "")
    assert table.stored[-1] == "end"
    assert "Ed paid Di 1\n\nNobody owes anything." in table.types("settle", "yes")
    assert [line.partition("  #")[0] for line in table.stored[-3:]] == [
        "paid Ann Bo 1",
        "paid Cy Bo 1",
        "paid Ed Di 1",
    ]
    assert "Nobody owes" in table.types("settle")
    assert "What was paid stands" in table.types("fix 1 b d 40")
    assert table.refuses("everyone paid bo 5", "nothing")


def test_a_rules_files_stake_is_a_new_evenings_only(tmp_path):
    (tmp_path / "base.yaml").write_text("stake: $0.10\n")
    (tmp_path / "house.yaml").write_text("extends: base.yaml\nall_pass: pot\n")

    def stakes(name, *options):
        run("play", name, "--players", "A B C D E", *options, typed="a b 70\n", cwd=tmp_path)
        return [hand["stake"] for hand in api.score_file(tmp_path / name)["hands"]]

    assert stakes("a.sheep", "--rules", "house.yaml") == ["0.10"]
    assert stakes("b.sheep", "--rules", "house.yaml", "--stake", "2") == ["2"]
    assert stakes("b.sheep", "--rules", "house.yaml") == ["2", "2"]
    (tmp_path / "base.yaml").write_text("stake: lots\n")
    assert "base.yaml, line 1" in run("rules", "check", "house.yaml", cwd=tmp_path).stderr


def test_a_table_that_breaks_up_is_asked_about_the_pot(pot):
    assert "Bo leaves, and owes 1. The pot of 6 stays with the table." in pot.types(
        "pass all; bo leaves", "no"
    )
    assert "too few to play" in pot.types("cy leaves", "yes")
    assert pot.totals == [1, -1, 0, 0, 0, 0]


def test_the_last_to_leave_does_not_hand_the_pot_back_to_those_who_paid_up(pot):
    pot.asks = False
    pot.types("pass all; bo and cy and di and ed and flo leave")
    assert "Ann leaves, and is owed 5." in pot.types("ann leaves")
    assert pot.totals == [5, -1, -1, -1, -1, -1]


@pytest.mark.parametrize("line", ["fix remove fine", "fix di fined 1"])
def test_a_correction_of_a_fine_is_told_its_line(pot, line):
    pot.types("b d 72; di fined 4; c e 72")
    number = pot.path.read_text().splitlines().index("fine Di 4") + 1
    assert f"fix line {number} remove" in pot.refuses(line)
