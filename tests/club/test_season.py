import json

import pytest

from tests.helpers import FIVE, SIX, lines_of, run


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
        "evenings": 2,
        "total": 10,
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
    assert [note["code"] for note in answer["findings"]] == [
        "has-findings",
        "given-twice",
        "row-not-zero",
        "unreadable",
    ]
    assert (answer["evenings"], answer["ANN"]["total"], answer["payments"]) == (3, 13, None)
