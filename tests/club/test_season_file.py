import json

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from referee import api
from referee.club.doubts import Setting
from referee.club.kept_answers import keep
from referee.club.season_file import options_for
from tests.helpers import FIVE, balances_of, lines_of, run

OPTIONS = """# Our league
rank: average
min-evenings: 2
stake: $0.25
same: {Bob Keuhn: Bo}
sheets:
  old-books.csv: {rows: evenings, dates: day-first}
"""


@pytest.fixture
def club(tmp_path):
    (tmp_path / "old-books.csv").write_text("Date,Ann,Bob Keuhn,Flo\n02/01/2026,4,-12,8\n09/01/2026,4,-4,\n")
    (tmp_path / "a.sheep").write_text("\n".join(lines_of(f"date 2026-02-06; {FIVE}; adjust Bo +1 Ann -1")))
    (tmp_path / "season.yaml").write_text(OPTIONS)
    return tmp_path


def ranks(*arguments):
    players = json.loads(run("season", *arguments, "--json").stdout)["players"]
    return {one["name"]: (one["rank"], one["counted"]) for one in players if one["total"]}


def test_no_option_needs_typing(club):
    assert ranks(club) == {"Ann": (1, 2.33), "Bo": (2, -5), "Flo": (None, 8)}
    assert ranks(*club.glob("*.*")) == ranks(club / "a.sheep", club / "old-books.csv") == ranks(club)
    assert balances_of(api.season(club)["payments"]) == {"Ann": 100, "Bo": -300, "Flo": 200}
    assert "Bo pays Ann $1.00" in run("paid", club, "Bob Keuhn", "Flo", "2", "--on", "2026-02-07").stdout
    assert run("report", club).returncode == 0
    assert "Ranked by average" in (club / "season.html").read_text(encoding="utf-8")
    assert "Bo pays Ann" in run("score", club / "a.sheep").stdout


def test_the_command_line_wins(club):
    assert ranks(club, "--rank", "total", "--min-evenings", "0") == {
        "Flo": (1, 8),
        "Ann": (2, 7),
        "Bo": (6, -15),
    }
    assert ranks(club, "--dates", "month-first", "--in", "2026-09") == {"Ann": (None, 4), "Bo": (None, -4)}
    assert set(ranks(club, "--same", "bob keuhn=Rob")) == {"Ann", "Bo", "Flo", "Rob"}


def test_how_the_file_shows_the_standings_can_be_set_aside(club):
    plain = run("season", club).stdout
    (club / "season.yaml").write_text(f"{OPTIONS}by: month\nowed: yes\nformat: markdown")
    assert "| 2026-01 |" in run("season", club).stdout
    assert run("season", club, "--by", "all", "--no-owed", "--format", "table").stdout == plain
    run("season", club, "-o", club / "out.csv")
    assert (club / "out.csv").read_text().startswith("Period,Player,")


def test_names_are_not_spelled_as_options_are(club):
    (club / "season.yaml").write_text(OPTIONS.replace("Bo}", "Bo, Mary Jo: Ann, Mary-Jo: Ann}"))
    assert ranks(club)["Ann"] == (1, 2.33)


def test_dates_in_the_file_choose_the_standings_and_nothing_else(club):
    (club / "season.yaml").write_text(f"{OPTIONS}to: 2026-01\noutput: league.html")
    assert ranks(club)["Ann"] == (1, 4)
    assert "only the evenings to 2026-01" in run("season", club).stdout
    assert ranks(club, "--in", "2026-02")["Ann"] == (None, -1)
    run("report", club / "a.sheep", "-o", club / "a.html")
    assert "Score sheet" in (club / "a.html").read_text(encoding="utf-8")
    assert run("report", club).stdout.endswith("league.html.\n")
    run("paid", club, "all")
    assert api.season(club)["accounts"] is not None
    assert json.loads(run("season", club, "--in", "2026", "--json").stdout)["players"][0]["evenings"] == 3
    assert "Bo Ann 1.00" in (club / "payments.txt").read_text()


def test_each_sheet_has_its_own_options(club):
    (club / "2025").mkdir()
    (club / "2025" / "old.csv").write_text("Date,Cy,Di\n2025-01-03,1,-1\n2025-01-10,3,-3")
    (club / "season.yaml").write_text(f"{OPTIONS}  2025/old.csv:\n    rows: running\n    stake: 2")
    money = {one["name"]: one["money"] for one in api.season(club)["players"]}
    assert (money["Cy"], money["Flo"]) == ("6", "2.00")


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("rnak: total", "Did you mean rank?"),
        ("rank: avrage", "Did you mean average?"),
        ("best: five", "not a whole number"),
        ("best:", "has no value"),
        ("best: [1, 2]", "one value"),
        ("min_evenings: 1", "given twice, here and on line 1"),
        ("stake: 1,000", "could be 1 or 1000"),
        ("in: December", "not a year, month or day"),
        ("same: Bob=Bo", "Write it like same: {"),
        ("different: [Jan, Jon]", "Write it like different: [["),
        ("sheets: {old-boks.csv: {rows: hands}}", "Did you mean old-books.csv?"),
        ("sheets: {old-books.csv: {rank: total}}", "for the whole season"),
        ("why: Ann", "on the command line"),
        ("rank: *alias", "aliases"),
        ("rank: [[[[[[total]]]]]]", "nested too deeply"),
        ("rank: total: average", "This is not YAML"),
        ("output: a.sheep", "the page"),
    ],
)
@pytest.mark.parametrize("command", ["season .", "paid . Bo Ann 1", "report ."])
def test_a_slip_stops_the_command_and_names_its_line(club, command, line, says):
    (club / "season.yaml").write_text(f"min-evenings: 2\n{line}\n")
    before, done = sorted(club.iterdir()), run(*command.split(), cwd=club)
    assert (done.returncode, "season.yaml, line 2" in done.stderr, says in done.stderr) == (2, True, True)
    assert sorted(club.iterdir()) == before


def test_a_file_as_people_save_it_reads_like_a_clean_one(club):
    clean = ranks(club)
    text = OPTIONS.replace("rank: average", "Rank:\t“Average”  # since 2026").replace("min-e", "--min_e")
    (club / "season.yaml").write_bytes(f"\ufeff---\n{text}\n\n".replace("\n", "\r\n").encode())
    assert ranks(club) == clean


def test_options_that_are_not_used_are_reported(club):
    (club / "more").mkdir()
    (club / "more" / "season.yaml").write_text("stake: 5")
    (finding,) = api.season(club)["findings"]
    assert (finding["code"], "more" in finding["file"]) == ("left-out", True)


LAYOUTS = [
    "",
    "# only a note",
    OPTIONS,
    "{rank: average, sheets: {}}",
    "---\nsame:   # who is who\ndifferent:\nsheets:\n  old-books.csv:\n# the end",
    "different:\n- [Jan, Jon]  # twins\nsheets:\n    old-books.csv:\n        tab:\n          - A  # first\nsame:\n   Bob: Bo\n",
    "  different: [[Jan, Jon],]\n  same: {\n    Bob: Bo,  # old\n  }",
]
names = st.text("aB é:#,'\"[]{}-&*!|>%@`?=1", min_size=1, max_size=6).filter(
    lambda name: name == name.strip()
)


@given(
    st.sampled_from(LAYOUTS), st.lists(names | st.sampled_from(["no", "null", "007"]), min_size=4, max_size=4)
)
def test_answers_are_added_to_any_file_and_all_else_stays(new_record, layout, names):
    file = new_record().with_name("season.yaml")
    for name in ("old-books.csv", "old_books.csv"):
        file.with_name(name).touch()
    file.write_text(layout, encoding="utf-8")
    before = options_for([file.parent]).kept
    answers = [
        Setting("same", (names[0], names[1])),
        Setting("different", (names[2], names[3])),
        Setting("zeros", ("played",), file.with_name("old-books.csv")),
        Setting("players", (names[0], names[2]), file.with_name("old_books.csv")),
        Setting("rows", ("running",), file.with_name("old_books.csv")),
    ]
    keep(file, answers)
    text = file.read_text(encoding="utf-8")
    assert set(options_for([file.parent]).kept) == {*before, *answers}
    assert yaml.safe_load(text)["same"][names[0]] == names[1]
    assert [line for line in layout.split("\n") if "#" in line and line not in text] == []
