import csv
import io
import json
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from referee import api
from tests.helpers import balances_of, lines_of, run

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed"]
# Di played once, and won the most.
SHEET = """Date,Ann,Bo,Cy,Di
2026-01-02,9,-4,-5,
2026-01-09,-6,8,-2,
2026-01-16,2,3,-15,10
2026-01-23,,1,-1,
"""


@pytest.fixture
def club(tmp_path):
    (tmp_path / "a.csv").write_text(SHEET)
    (tmp_path / "season.yaml").write_text("rows: evenings\nstake: 1")
    return tmp_path


@pytest.mark.parametrize(
    ("options", "standings"),
    [
        ("", [("Di", 1, 10), ("Bo", 2, 8), ("Ann", 3, 5), ("Cy", 4, -23)]),
        ("--rank average", [("Di", 1, 10), ("Bo", 2, 2), ("Ann", 3, 1.67), ("Cy", 4, -5.75)]),
        ("--best 2", [("Ann", 1, 11), ("Bo", 1, 11), ("Di", 3, 10), ("Cy", 4, -3)]),
        ("--min-evenings 3", [("Bo", 1, 8), ("Ann", 2, 5), ("Cy", 3, -23), ("Di", None, 10)]),
        (
            "--rank average --best 3 --min-evenings 4",
            [("Bo", 1, 4), ("Cy", 2, -2.67), ("Di", None, 10), ("Ann", None, 1.67)],
        ),
    ],
)
def test_each_way_to_rank(club, options, standings):
    players = json.loads(run("season", club, "--json", *options.split()).stdout)["players"]
    assert [(one["name"], one["rank"], one["counted"]) for one in players] == standings
    assert {one["name"]: one["average"] for one in players} == {"Ann": 1.67, "Bo": 2, "Cy": -5.75, "Di": 10}


@st.composite
def tables(draw):
    there = draw(st.lists(st.sampled_from(NAMES), min_size=2, unique=True))
    scores = [draw(st.integers(-4, 4)) for _ in there[1:]]
    return dict(zip(there, [*scores, -sum(scores)], strict=True))


@given(
    st.lists(tables(), min_size=1, max_size=9),
    st.sampled_from(["total", "average"]),
    st.none() | st.integers(1, 5),
    st.none() | st.integers(1, 5),
)
def test_any_ranking_agrees_with_its_definition_and_moves_no_money(new_record, nights, rank, best, least):
    rows = [
        [f"2026-01-{n:02}", *(night.get(name, "") for name in NAMES)] for n, night in enumerate(nights, 1)
    ]
    (path := new_record().with_name("a.csv")).write_text(
        "\n".join(",".join(map(str, row)) for row in [["Date", *NAMES], *rows])
    )
    options = {"rows": "evenings", "zeros": "played", "stake": "0.01"}
    answer = api.season(path, rank=rank, best=best, min_evenings=least, **options)
    own = {name: scores for name in NAMES if (scores := [night[name] for night in nights if name in night])}
    kept = {name: sorted(scores, reverse=True)[:best] for name, scores in own.items()}
    figure = {name: Fraction(sum(some), len(some) if rank == "average" else 1) for name, some in kept.items()}
    qualified = [name for name in own if len(own[name]) >= (least or 0)]
    assert {player["name"] for player in answer["players"]} == set(own)
    for player in answer["players"]:
        name = player["name"]
        place = 1 + sum(figure[other] > figure[name] for other in qualified)
        assert player["rank"] == (place if name in qualified else None)
        assert (player["total"], player["evenings"]) == (sum(own[name]), len(own[name]))
        assert player["counted"] == pytest.approx(float(figure[name]), abs=0.00501)
        assert [one["points"] for one in player["best_evenings"] or ()] == (kept[name] if best else [])
    ranks = [player["rank"] or 99 for player in answer["players"]]
    assert ranks == sorted(ranks)
    assert balances_of(answer["payments"]) == {name: sum(some) for name, some in own.items() if sum(some)}


def test_averages_that_round_alike_do_not_tie(tmp_path):
    """Ann has 1 in 40 evenings, and Bo 1 in 39."""
    rows = [f"{1980 + n}-01-13,{int(n == 1)},{int(n == 1) if n else ''},{-2 * (n == 1)}" for n in range(40)]
    (tmp_path / "a.csv").write_text("\n".join(["Date,Ann,Bo,Cy", *rows]))
    players = api.season(tmp_path, rank="average", rows="evenings")["players"]
    assert [(one["name"], one["rank"], one["counted"]) for one in players[:2]] == [
        ("Bo", 1, 0.03),
        ("Ann", 2, 0.03),
    ]


def test_tables_exports_and_accounts_say_how_they_rank_and_which_evenings_count(club):
    text = run("season", club, "--best", "2", "--min-evenings", "2").stdout
    assert "Ranked by the total of each player's 2 best evenings. It takes 2 evenings to have a rank." in text
    assert "Ann: +9 (2 Jan), +2 (16 Jan)" in text
    assert ["-", "Di", "+10", "+10", "+10.00"] in [line.split()[:5] for line in text.splitlines()]
    ann = next(csv.DictReader(io.StringIO(run("season", club, "--best", "2", "--format", "csv").stdout)))
    assert (ann["Average"], ann["Counted"], ann["Evenings that count"]) == (
        "1.67",
        "11",
        "2 Jan 2026; 16 Jan 2026",
    )
    assert "2 best evenings" in ann["Ranking"]
    why = run("season", club, "--best", "2", "--why", "Ann").stdout.splitlines()[2:5]
    assert ["(counts)" in line for line in why] == [True, False, True]


@pytest.mark.parametrize("option", ["--rank=average", "--best=2", "--min-evenings=2"])
def test_a_ranking_that_needs_attendance_stops_where_zero_may_mean_absent(club, option):
    (club / "a.csv").write_text(SHEET.replace(",\n", ",0\n").replace(",,", ",0,"))
    done = run("season", club, option)
    assert (done.returncode, "a.csv" in done.stderr, "--zeros" in done.stderr) == (2, True, True)
    assert run("season", club, "--rank", "total").returncode == 0
    for zeros, evenings in (("absent", 1), ("played", 4)):
        players = json.loads(run("season", club, option, "--zeros", zeros, "--json").stdout)["players"]
        assert {one["name"]: one["evenings"] for one in players}["Di"] == evenings


@pytest.mark.parametrize(
    ("option", "says"),
    [
        ("--best=0", "best evenings"),
        ("--best=two", "best evenings"),
        ("--min-evenings=-1", "least number"),
        ("--rank=median", "--rank"),
    ],
)
def test_a_ranking_that_cannot_be_is_a_wrong_call(club, option, says):
    done = run("season", club, option)
    assert (done.returncode, says in done.stderr) == (2, True)


@pytest.mark.parametrize(
    "first",
    [
        "players Ann Bo Cy Di Ed Flo; leave Flo; score Ann Bo 72",
        "players Ann Bo Cy Di Ed; score Ann Bo 72; join Flo",
    ],
)
def test_one_who_was_there_for_no_hand_has_no_evening(tmp_path, first):
    second = "date 2026-01-09; players Flo Bo Cy Di Ed; score Flo Bo 72"
    for name, record in (("a", f"date 2026-01-02; {first}"), ("b", second)):
        (tmp_path / f"{name}.sheep").write_text("\n".join(lines_of(record)))
    players = api.season(tmp_path, rank="average", min_evenings=2)["players"]
    flo = next(one for one in players if one["name"] == "Flo")
    assert (flo["rank"], flo["evenings"], flo["average"]) == (None, 1, 2)
    assert "2 Jan" not in run("season", tmp_path, "--why", "Flo").stdout
    (tmp_path / "b.sheep").unlink()
    for command in ("season", "report"):
        assert run(command, tmp_path, *["--owed"] * (command == "season")).returncode == 0
