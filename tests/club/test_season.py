import json
from pathlib import Path

import pytest

from referee import api
from tests.helpers import FIVE, SIX, lines_of, needs_workbooks, run


@pytest.fixture
def season(tmp_path):
    def season(files, *options):
        for name, text in files.items():
            (tmp_path / name).write_text("\n".join(lines_of(text)), encoding="utf-8")
        done = run("season", tmp_path, "--json", *options)
        answer = json.loads(done.stdout)
        assert done.returncode == bool(answer["findings"])
        return answer | {player["name"]: player for player in answer["players"]}

    return season


JANUARY = (
    f"date 2026-01-09; stake 0.25; {SIX}; score Ann Bo 91; score Bo Cy 40; score leaster Ann; paid Cy Ann 1"
)
FEBRUARY = f"date 2026-02-06; {FIVE.upper().replace('PLAYERS', 'players')}; score Ann Cy 61; deal; misdeal"


def test_every_figure_of_one_player(season):
    assert season({"a.sheep": JANUARY, "b.sheep": FEBRUARY})["Ann"] == {
        "name": "Ann",
        "rank": 1,
        "evenings": 2,
        "total": 10,
        "average": 5,
        "counted": 10,
        "best_evenings": None,
        "money": "4.00",
        "hands": 3,
        "best": 8,
        "worst": 2,
        "picker": {"won": 2, "played": 2},
        "partner": {"won": 0, "played": 0},
        "defender": {"won": 0, "played": 0},
        "leaster": {"won": 1, "played": 1},
        "best_partner": "Bo",
    }


def test_months_are_settled_one_by_one_less_what_was_paid(season):
    answer = season({"a.sheep": JANUARY, "b.sheep": FEBRUARY}, "--by", "month")
    assert [period["period"] for period in answer["periods"]] == ["2026-01", "2026-02"]
    assert [p["to"] for p in answer["periods"][0]["payments"] if p["from"] == "Cy"] == []
    assert season({}, "--in", "2026-02")["ANN"]["total"] == 2
    assert season({}, "--from", "2026", "--to", "2026-01-09")["Ann"]["total"] == 8


def test_what_an_old_sheet_cannot_give_is_blank(season):
    ann = season({"a.csv": "Date,Ann,Bo,Cy; 2026-01-01,3,-3,; 2026-01-02,0,2,-2"})["Ann"]
    assert (ann["evenings"], ann["best"], ann["worst"]) == (2, 3, 0)
    assert [ann[key] for key in ("money", "hands", "picker", "best_partner")] == [None] * 4


@pytest.mark.parametrize(
    "sheet",
    [
        "Date,Ann,Bo,Cy; 2026-01-01,3,-3,0; 2026-01-02,0,2,-2",
        f"Date,Ann,{','.join('BCDEFGHIJKLMNOPQ')}; 2026-01-01,3,-3,{',0' * 14}; 2026-01-02,0,2,-2{',0' * 14}",
    ],
)
def test_where_zero_stands_for_absent_evenings_played_is_unknown(season, sheet):
    ann = season({"a.csv": sheet})["Ann"]
    assert (ann["total"], ann["evenings"], ann["best"], ann["worst"]) == (3, None, 3, None)


def test_two_spellings_are_one_person(season):
    files = {"a.sheep": JANUARY, "b.csv": "Date,Annie,Nan,Bo; 2026-03-01,3,,-3; 2026-03-02,,1,-1"}
    answer = season(files, "--same", "Nan=annie", "--same", "Ann=Annie")
    assert [(p["total"], p["evenings"]) for p in answer["players"] if p["name"].lower() == "annie"] == [
        (12, 3)
    ]


def test_what_is_reported_and_what_is_counted(season):
    answer = season(
        {
            "a.sheep": FEBRUARY,
            "again.csv": "Date,Ann,Bo,Cy,Di,Ed,Flo; 2026-02-06,2,-1,1,-1,-1,; 2026-02-06,1,-1,,,,; 2026-02-07,10,-9,,,,",
            "faulty.sheep": f"{JANUARY}; score Ann Bo 119",
            "shopping.csv": "eggs,milk",
        }
    )
    assert sorted(codes(answer)) == ["given-twice", "has-findings", "row-not-zero", "unreadable"]
    assert (answer["evenings"], answer["ANN"]["total"], answer["payments"]) == (3, 13, None)


def codes(answer):
    return [note["code"] for note in answer["findings"]]


def test_ties_share_a_rank(season):
    assert [player["rank"] for player in season({"a.sheep": FEBRUARY})["players"]] == [1, 2, 3, 3, 3]


THREE = f"{FIVE}; score Ann Bo 91; score Bo Cy 40; score Di Ed 70"


@pytest.mark.parametrize(
    ("name", "copy"),
    [
        ("a copy.sheep", f"date 2026-01-09; {FIVE}; score Ann Bo 91"),
        ("z.sheep", f"{FIVE}; score Ann Bo 91; score Bo Cy 40; deal; pick Di"),
        ("a copy.sheep", f"date 2026-01-09; {THREE.replace('40', '80')}"),
        ("a copy.sheep", f"date 2026-01-09; {THREE.replace('Ed', 'Eddie')}"),
        ("books.csv", "Date,Ann,Bo,Cy,Di,Ed; 2026-01-09,8,-2,-5,,-1"),
        ("export.csv", "Hand,Ann,Bo,Cy,Di,Ed; 1,4,2,-2,-2,-2; 2,1,-2,-1,1,1; 3,-1,-1,-1,2,1"),
    ],
)
def test_another_copy_of_an_evening_counts_once(season, name, copy):
    # 4 2 -2 -2 -2; 1 -2 -1 1 1; -1 -1 -1 2 1; and then 4 -1 -1 -1 -1
    answer = season({"b.sheep": f"date 2026-01-09; {THREE}; score leaster Ann", name: copy})
    assert (answer["evenings"], answer["Ann"]["total"], codes(answer)) == (1, 8, ["given-twice"])


def test_a_copy_from_before_a_fine_gives_way(season):
    record = f"date 2026-01-09; {THREE}"
    assert season({"a copy.sheep": record, "a.sheep": f"{record}; adjust Ann +5 Bo -5"})["Ann"]["total"] == 9


def test_undated_evenings_that_came_out_alike_are_two(season):
    files = {"a.sheep": f"{FIVE}; score Ann Bo 70", "b.sheep": f"{FIVE}; score Ann Bo 80"}
    files["c.sheep"] = f"{FIVE}; score Ann Bo 95; score Ann Bo 40"
    assert (season(files)["Ann"]["total"], codes(season({}))) == (6, [])


def test_a_row_that_may_be_a_records_evening_is_named(season):
    answer = season(
        {
            "a.sheep": f"date 2026-01-09; {FIVE}; score Ann Bo 70",
            "b.csv": "Date,Ann,Bo,Cy,Di,Ed; 2026-01-09,4,2,-2,-2,-2",
        }
    )
    assert (answer["evenings"], codes(answer)) == (2, ["may-be-twice"])


def test_nothing_in_a_folder_is_passed_over_in_silence(season, tmp_path, tmp_path_factory):
    needs_workbooks()
    (elsewhere := tmp_path_factory.mktemp("elsewhere")).joinpath("b.sheep").write_text(
        "\n".join(lines_of(JANUARY))
    )
    try:
        (tmp_path / "linked").symlink_to(elsewhere)
        (tmp_path / "loop").symlink_to(tmp_path)
        (tmp_path / "broken").symlink_to("nowhere")
    except OSError:
        pytest.skip("links cannot be made here")
    answer = season(
        {
            "a.sheep.txt": FEBRUARY,
            "._a.sheep": "x",
            "c.numbers": "x",
            "d.xls": "x",
            "e.ods": "x",
            "f.pdf": "x",
        }
    )
    assert answer["evenings"] == 2
    assert [Path(note["file"]).name for note in answer["findings"]] == [
        "broken",
        "c.numbers",
        "d.xls",
        "e.ods",
    ]
    assert [Path(file).name for file in answer["not_read"]] == ["f.pdf"]


def test_a_paper_card_at_one_table_hides_no_hands_of_another(club_night):
    club_night.plays(1, "score Ann Bo 70; settle")
    club_night.types("card 2 3 -3 0 0 1 -1")
    players = {one["name"]: one for one in api.season(club_night.folder)["players"]}
    assert (players["Ann"]["hands"], players["Ann"]["picker"]) == (1, {"won": 1, "played": 1})
    assert (players["Flo"]["hands"], players["Flo"]["picker"]) == (None, None)


@pytest.mark.parametrize(("typed", "amount"), [("mary jo", "3"), ("Braun", "3"), ("Ann", "-3")])
def test_a_first_name_or_a_surname_will_do(tmp_path, typed, amount):
    (tmp_path / "a.csv").write_text("Date,Mary Jo Braun,Mary Ann Berg\n2026-01-02,3,-3")
    answer = json.loads(run("season", tmp_path, "--stake", "1", "--why", typed, "--json").stdout)
    assert [item["amount"] for item in answer["why"]] == [amount]
    assert "could be Mary Ann Berg or Mary Jo Braun" in run("season", tmp_path, "--why", "Mary").stderr


def test_a_club_nights_table_that_never_settled_is_pointed_out(tmp_path):
    night = tmp_path / "night"
    run("event", night, "--players", "Ann, Bo, Cy, Di, Ed", typed="seat 1 1 Ann Bo Cy Di Ed")
    for line, is_said in (("b d 72", True), ("settle", False)):
        run("play", night / "round-1-table-1.sheep", typed=line)
        done = run("season", tmp_path)
        assert (done.returncode, "has not typed settle" in done.stdout) == (0, is_said)
        assert [doubt["code"] for doubt in api.season(tmp_path)["doubts"]] == ["still-playing"] * is_said


def test_a_form_that_was_sent_in_twice_is_found_by_its_line(tmp_path):
    rows = "Date,Name,Score\n2026-01-02,Ann,3\n2026-01-02,Bo,-3\n2026-01-02,Bo,-3"
    (tmp_path / "a.csv").write_text(rows)
    findings = api.season(tmp_path, stake="1")["findings"]
    assert ("may-be-twice", 4) in [(found["code"], found["line"]) for found in findings]
    assert "do not add up to zero." in run("season", tmp_path, "--stake", "1").stdout


def test_a_sheet_that_gives_no_averages_says_why(tmp_path):
    (tmp_path / "a.csv").write_text("Date,Ann,Bo,Cy\n2026-01-02,3,-3,0")
    assert "For averages, give --zeros" in run("season", tmp_path).stdout
    assert "For averages" not in run("season", tmp_path, "--zeros", "played").stdout


def test_same_chooses_a_names_capitals(tmp_path):
    (tmp_path / "a.csv").write_text("Date,wally,Bo\n2026-01-02,3,-3")
    (tmp_path / "season.yaml").write_text("same: {wally: Wally}")
    assert [player["name"] for player in api.season(tmp_path)["players"]] == ["Wally", "Bo"]


def test_settling_up_to_a_past_day_accuses_nobody_of_overpaying(tmp_path):
    (tmp_path / "a.csv").write_text("Date,Ann,Bo\n2026-01-02,3,-3\n2026-01-09,-5,5")
    (tmp_path / "season.yaml").write_text("rows: evenings\nstake: 1")
    said = run("paid", tmp_path, "all", "--on", "2026-01-03").stdout
    assert ("Bo paid Ann 3" in said, "before it" in said) == (True, False)
    assert "Ann owed 5 before it." in run("paid", tmp_path, "Ann", "Bo", "6").stdout
