"""Nobody is billed from a sheet until it is known what its rows are."""

import json
from itertools import accumulate
from random import Random

import openpyxl
import pytest

from referee import api
from referee.game.errors import FileError
from tests.helpers import FIVE, balances_of, lines_of, needs_workbooks, run

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed"]
SHORT = "Date,Ann,Bo,Cy\n2026-01-06,3,-1,-2\n2026-01-13,4,1,-5\n2026-01-20,6,0,-6\n"


def evenings(random, count, players=5):
    rows = [[random.randint(-15, 15) for _ in range(players - 1)] for _ in range(count)]
    return [[*row, -sum(row)] for row in rows]


def so_far(rows):
    return list(accumulate(rows, lambda totals, row: list(map(sum, zip(totals, row, strict=True)))))


def across(rows):
    return [["Date", *NAMES], *([f"2026-01-{day:02}", *row] for day, row in enumerate(rows, 1))]


def with_blanks_for_zero(rows):
    return [[cell or "" for cell in row] for row in across(rows)]


def down(rows):
    sessions = [["Name", *NAMES], *([f"Session {n}", *row] for n, row in enumerate(rows, 1))]
    return list(zip(*sessions, strict=True))


def by_player(rows):
    cells = ([row[0], *pair] for row in across(rows)[1:] for pair in zip(NAMES, row[1:], strict=True))
    return [["Date", "Player", "Points"], *cells]


def by_round(rows):
    return [["Round", *NAMES], *([n, *row] for n, row in enumerate(rows, 1))]


def write(path, **tabs):
    """A CSV file has one."""
    if path.suffix == ".csv":
        path.write_text("\n".join(",".join(map(str, row)) for row in tabs["only"]))
        return
    needs_workbooks()
    book = openpyxl.Workbook()
    for title, rows in tabs.items():
        tab = book.create_sheet(title)
        for row in rows:
            tab.append(row)
    book.save(path)


def bill(path, table, **options):
    """None if nobody is billed."""
    write(path, only=table)
    try:
        payments = api.season(path, stake="0.01", **options)["payments"]
    except FileError as error:
        assert "--rows running" in str(error)
        return None
    return payments and balances_of(payments)


@pytest.mark.parametrize("layout", [across, with_blanks_for_zero, down, by_player, by_round])
@pytest.mark.parametrize("length", [2, 3, 4, 6, 12])
def test_running_totals_are_not_billed_as_scores(tmp_path, layout, length):
    random = Random(length)
    for _ in range(20):
        assert bill(tmp_path / "a.csv", layout(so_far(evenings(random, length)))) is None


@pytest.mark.parametrize("layout", [across, down, by_player, by_round])
def test_a_long_honest_sheet_is_billed_unasked_and_any_once_it_is_said_what_it_is(tmp_path, layout):
    random, path = Random(1), tmp_path / "a.csv"
    for length, options in ((25, {}), (3, {"rows": "evenings"})):
        rows = evenings(random, length)
        right = {name: total for name, total in zip(NAMES, so_far(rows)[-1], strict=True) if total}
        assert bill(path, layout(rows), **options) == right
        assert bill(path, layout(so_far(rows)), rows="running") == right


@pytest.mark.parametrize(
    "text",
    [
        "Date,Ann,Bo,Cy\n2026-01-06,3,-1,-2",
        f"{SHORT}Total,13,0,-13",
        "Hand,Ann,Bo,Cy,Di,Ed\n1,2,1,-1,-1,-1\n2,-1,2,1,-1,-1",
        "Hand,Ann,Bo,Ann total,Bo total\n1,1,-1,1,-1\n2,2,-2,3,-3",
        "Date,Name,Score tonight\n2026-01-06,Ann,3\n2026-01-06,Bo,-3\n2026-01-13,Ann,4\n2026-01-13,Bo,-4",
    ],
)
def test_figures_or_headings_can_rule_running_totals_out_in_a_short_sheet(tmp_path, text):
    (tmp_path / "a.csv").write_text(text)
    answer = api.season(tmp_path, stake="1")
    assert (answer["doubts"], bool(answer["payments"])) == ([], True)


def test_a_row_that_only_repeats_the_last_may_be_a_total_that_stayed_put(tmp_path):
    assert bill(tmp_path / "a.csv", across([[3, -3, 1, -1, 0]] * 2)) is None


def test_totals_that_run_on_from_tab_to_tab_are_not_billed(tmp_path):
    heading, first, second = across(so_far(evenings(Random(3), 2)))
    write(tmp_path / "a.xlsx", one=[heading, first], two=[heading, second])
    assert api.season(tmp_path, stake="1")["payments"] is None


@pytest.fixture
def club(tmp_path):
    (tmp_path / "old.csv").write_text(SHORT)
    record = f"date 2026-02-06; {FIVE}; adjust Di +2 Ed -2"
    (tmp_path / "a.sheep").write_text("\n".join(lines_of(record)))
    return tmp_path


@pytest.mark.parametrize("options", [[], ["--owed"], ["--by", "month"], ["--from", "2026-02"]])
def test_the_standings_come_with_the_doubt_and_nobody_at_all_is_billed(club, options):
    done = run("season", club, "--stake", "1", "--json", *options)
    answer = json.loads(done.stdout)
    assert (done.returncode, [doubt["code"] for doubt in answer["doubts"]]) == (0, ["running-totals"])
    for books in (answer, *(answer["periods"] or ())):
        assert (books["payments"], books["still_owed"], bool(books["players"])) == (None, None, True)
    assert " pays " not in run("season", club, "--stake", "1", *options).stdout


def test_no_other_screen_bills_meanwhile(club):
    (club / "season.yaml").write_text("stake: 1")
    (club / "payments.txt").write_text("2026-02-07 paid Ed Di 1")
    assert run("paid", club, "all").returncode == 2
    assert "Nobody is billed" in run("score", club / "a.sheep").stdout
    run("report", club)
    page = (club / "season.html").read_text(encoding="utf-8")
    assert ("nobody is billed" in page, " pays " in page, "old.csv" in page) == (True, False, False)
    (club / "season.yaml").write_text("stake: 1\nsheets: {old.csv: {rows: running}}")
    assert balances_of(api.season(club)["payments"]) == {"Ann": 600, "Cy": -600, "Di": 100, "Ed": -100}
    assert "Ed pays Di 1" in run("score", club / "a.sheep").stdout


@pytest.mark.parametrize(
    "heading", ["Total points as of today", "Running score after tonight", "Score so far this week"]
)
def test_a_heading_that_names_the_day_may_still_be_of_running_totals(tmp_path, heading):
    _, *rows = by_player(so_far(evenings(Random(1), 2)))
    assert bill(tmp_path / "a.csv", [["Date", "Name", heading], *rows]) is None


def test_no_heading_outweighs_figures_that_are_almost_surely_running_totals(tmp_path):
    _, *rows = by_player(so_far(evenings(Random(1), 20)))
    assert bill(tmp_path / "a.csv", [["Date", "Name", "Score tonight"], *rows]) is None


def test_a_dated_row_that_may_be_totals_holds_the_bill_of_a_long_sheet(tmp_path):
    rows = evenings(Random(1), 25)
    assert bill(tmp_path / "a.csv", across([*rows, so_far(rows)[-1]])) is None
    assert [doubt["code"] for doubt in api.season(tmp_path)["doubts"]] == ["may-be-totals"]


LAST_YEAR = [["Date", "Ann", "Bo"], ["2025-01-06", 12, -12], ["2025-01-13", 2, -2], ["2025-01-20", 4, -4]]


def test_what_is_said_of_every_sheet_is_checked_against_each(tmp_path):
    rows = evenings(Random(1), 20)
    write(tmp_path / "old.csv", only=LAST_YEAR)
    write(tmp_path / "new.csv", only=across(so_far(rows)))
    with pytest.raises(FileError, match="That option holds for every sheet"):
        api.season(tmp_path)
    (tmp_path / "season.yaml").write_text("rows: evenings")
    answer = api.season(tmp_path, stake="1")
    assert [doubt["file"] for doubt in answer["doubts"]] == [str(tmp_path / "new.csv")]
    assert (answer["payments"], run("paid", tmp_path, "all", "--stake", "1").returncode) == (None, 2)
    for said, ann in (("running", so_far(rows)[-1][0]), ("evenings", sum(row[0] for row in so_far(rows)))):
        (tmp_path / "season.yaml").write_text(f"rows: evenings\nsheets: {{new.csv: {{rows: {said}}}}}")
        answer = api.season(tmp_path)
        totals = {player["name"]: player["total"] for player in answer["players"]}
        assert (answer["doubts"], totals["Ann"]) == ([], 18 + ann)


def test_what_is_said_of_one_sheet_is_believed(tmp_path):
    write(tmp_path / "a.csv", only=across(so_far(evenings(Random(1), 20))))
    assert api.season(tmp_path, rows="evenings", stake="1")["payments"]


def test_no_one_answer_fits_tabs_that_are_kept_in_different_ways(tmp_path):
    new = across(so_far(evenings(Random(1), 20)))
    write(tmp_path / "a.xlsx", old=[*LAST_YEAR, ["Total", 18, -18]], new=new)
    findings = api.season(tmp_path, rows="running")["findings"]
    (found,) = (one for one in findings if "do not look like running totals" in one["message"])
    assert found["file"].endswith("[old]")
    (tmp_path / "season.yaml").write_text("sheets: {a.xlsx: {rows: evenings}}")
    answer = api.season(tmp_path, stake="1")
    assert (answer["payments"], "Save this tab" in answer["doubts"][0]["message"]) == (None, True)


def test_other_remarks_do_not_crowd_out_the_doubt(tmp_path):
    rows = [[1, -1, 0, 0, 0], [2, -2, 0, 0, 0]]
    for _ in range(7):
        rows.append(so_far(rows)[-1])
    write(tmp_path / "a.csv", only=across([*rows, *evenings(Random(1), 20)]))
    answer = api.season(tmp_path, stake="1")
    assert answer["doubts"][0]["message"] in answer["sheets"][0]["message"]
