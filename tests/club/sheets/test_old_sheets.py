from datetime import date, datetime
from itertools import accumulate
from random import Random
from zipfile import ZipFile

import openpyxl
import pytest

from referee import api
from referee.club.sheets.options import SheetOptions
from referee.club.sheets.readings import read_old_sheet
from referee.game.errors import FileError
from tests.helpers import EXAMPLES, needs_workbooks, run

CLEAN = "Date,Ann,Bo,Cy\n2026-01-02,3,-3,\n2026-01-25,-1.5,,1.5\n"
NIGHTS = [(date(2026, 1, 2), {"Ann": 3, "Bo": -3}), (date(2026, 1, 25), {"Ann": -1.5, "Cy": 1.5})]


@pytest.fixture
def read(tmp_path):
    def read(text, **options):
        (tmp_path / "a.csv").write_bytes(text.encode())
        (reading,), notes = read_old_sheet(tmp_path / "a.csv", SheetOptions(**options))
        assert notes == []
        return [(night.day, night.scores) for night in reading.nights]

    return read


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace("\n", "\r\n\r\n"),
        "Our club, at Ann's,,,\nAs of,2026-02-01\n,,,\n" + CLEAN,
        CLEAN + ",,,\nTotal,1.5,-3,1.5\nKept by Ann\n",
        CLEAN + ",1.5,-3,1.5\n",
        CLEAN + "Total,1.5,-3,1.5\nTotal money,$0.38,-$0.75,$0.38\nTotal nights,2,1,1\nAverage,1,-3,2",
        CLEAN.replace("Cy\n", "Cy\nTotal,1.5,-3,1.5\nJanuary 2 total,3,-3,\n").replace(
            "-3,\n2026-01-25", "-3,\nSubtotal,3,-3,\n2026-01-25"
        ),
        "sep=;\n" + CLEAN.replace(",", ";").replace(".", ","),
        CLEAN.replace(",", "\t"),
        CLEAN.replace("Cy\n", "Cy\n-,points,points,points\n").replace("-3", "-3E+00"),
        "Ann,Bo,Cy,Date\n3,-3,,2026-01-02\n-1.5,,1.5,2026-01-25\n",
        CLEAN.replace(",-", ",−").replace(",3", ", +3.0 "),
        CLEAN.replace("-3", "(3)").replace("1.5\n", '"1,5"\n'),
        CLEAN.replace("Date", "").replace("-3,", "-3"),
        "#,Date,Ann,Bo,Cy,Total,Notes\n1,2026-1-2,3,-3,,0,snow\n2,2026/1/25,-1.5,,1.5,0,\n3,2026-02-01,,,,,nobody came",
        CLEAN.replace("2026-01-02", "02/01/2026").replace("2026-01-25", "25/01/2026"),
        CLEAN.replace("2026-01-02", "1/2/26").replace("2026-01-25", "1/25/26"),
        CLEAN.replace("2026-01-02", "02/01/26").replace("2026-01-25", "25/01/26"),
        CLEAN.replace("2026-01-02", "02-Jan-2026").replace("2026-01-25", "25-Jan-26"),
        CLEAN.replace("2026-01-02", "46024").replace("2026-01-25", "46047.8"),
        "Date,Ann,Bo,Cy\n2026-01-02,$3.00,($3.00),-\n2026-01-25,$-1.5,n/a,$ 1.50",
        "Date,Ann,Bo,Cy\n2026-01-02,3.0000000000000004,-2.9999999999999996, $ - \n2026-01-25,-$1.50,N/A,1.5",
        CLEAN.replace("\n", "," * 900 + "\n") + ",,,\n" * 30_000,
        CLEAN.replace("Date", "2026"),
        CLEAN.replace("\n2026-01-25,-1.5,,", "\nDate,Ann,Di,Cy\n2026-01-25,-1.5,,"),
        CLEAN.replace("\n2026-01-25,-1.5,,1.5", "\n\nLater on\nCy,Date,Ann\n1.5,2026-01-25,-1.5"),
        "Our club\nPlayer,2026-01-02,2026-01-25,Total\nAnn,3,-1.5,1.5\nBo,-3,,-3\nCy,,1.5,1.5\nTotal,0,0,0",
        ";2.1.2026;25.1.2026\nAnn;3;-1,5\nBo;-3;\nCy;;1,5",
        "Name,46024,46047\nAnn,3,-1.5\nBo,-3,\nCy,,1.5",
        "Player,Date,Points,Total\nAnn,2026-01-02,3,3\nAnn,2026-01-25,-1.5,1.5\nBo,2026-01-02,-3,-3\nCy,2026-01-25,1.5,1.5",
        "Date,Name,Won\n2026-01-02,Ann,3\n,Bo,-3\n2026-01-25,Ann,-1.5\n,Cy,1.5\nTotal,,0",
        "Date,Hand #,Ann,Bo,Cy,Details\n2026-01-02,1,1,-1,,a\n,2,1,-1,,a\n,3,1,-1,,\n,,3,-3,,\n2026-01-25,1,-1.5,,1.5,check",
        CLEAN + "2026-12-31,1.5,-3,1.5,Total\n",
        CLEAN.replace("2026-01-02", "2 Jan 2026").replace("2026-01-25", '"Sunday, January 25, 2026"'),
        CLEAN.replace("2026-01-02", "2026年1月2日").replace("2026-01-25", "2026-01-25 19:30:00"),
    ],
)
def test_a_sheet_as_people_keep_it_gives_the_same_evenings(read, text):
    assert read(text) == NIGHTS


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        ("2026-01-25", "03/04/2026", r"a\.csv:3: .* --dates day-first or --dates month-first"),
        ("2026-01-25", "2026-25-01", r"a\.csv:3: .* is not a date"),
        ("2026-01-02", "2026-01-32", r"a\.csv:2: .* is not a date"),
        ("2026-01-25", "Jan 25", "is not a date with a year"),
        ("2026-01-02,3,-3,\n2026", "26-01-02,3,-3,\n26", "--dates day-first or --dates year-first"),
        (",3,-3", ",$3,-€3", "have no sum"),
        ("2026-01-25", "", "have no date"),
        (CLEAN, "Date,Ann,Bo,Date,Cy,Di\n2026-01-02,1,-1,2026-02-06,2,-2", "side by side"),
        (CLEAN, "Date,Player,Won,Lost\n2026-01-02,Ann,3,1\n2026-01-02,Bo,1,3", "no evenings were found"),
        (",3,", ',"1,250",', "--decimal point or --decimal comma"),
        (",3,", ",NaN,", r"a\.csv:2: under Ann, .* is not a score"),
        (",3,", ",99999999,", "limit"),
        (",3,", ',"3,', r"a\.csv:2: .* quotation mark"),
        ("Cy", "ann", "is there twice"),
        ("Cy", "C\x1by", "cannot be a name"),
        (",1.5\n", ",1,5\n", "no name above it"),
        ("Date,Ann,Bo,Cy\n", "", "no evenings were found"),
    ],
)
def test_what_is_wrong_or_ambiguous_names_its_place_and_cause(read, old, new, says):
    with pytest.raises(FileError, match=says):
        read(CLEAN.replace(old, new))


def test_options_settle_what_is_ambiguous(read):
    text = 'Date,Ann,Bo\n03/04/2026,"1,250","-1,250"\n'
    assert read(text, dates="day-first", decimal_mark="comma") == [
        (date(2026, 4, 3), {"Ann": 1.25, "Bo": -1.25})
    ]
    assert read(text, dates="month-first", decimal_mark="point") == [
        (date(2026, 3, 4), {"Ann": 1250, "Bo": -1250})
    ]


def test_a_year_of_two_digits_is_in_the_past(read):
    assert read("Date,Ann,Bo\n1/25/70,1,-1\n25-Jan-71,1,-1")[1][0] == date(1971, 1, 25)


@pytest.fixture
def season(tmp_path):
    """Totals, the number of evenings and the findings' codes, for a CSV file or for a workbook's tabs."""

    def season(content, name="a", change=lambda book: None, **options):
        path = tmp_path / f"{name}.{'csv' if isinstance(content, str) else 'xlsx'}"
        if isinstance(content, str):
            path.write_text(content, encoding="utf-8")
        else:
            needs_workbooks()
            book = openpyxl.Workbook()
            book.active.append(["Minutes of the last meeting"])
            for title, rows in content.items():
                tab = book.create_sheet(title)
                for row in rows:
                    tab.append(row)
            change(book)
            book.save(path)
        answer = season.answer = api.season(path, **options)
        totals = {player["name"]: player["total"] for player in answer["players"]}
        return totals, answer["evenings"], [found["code"] for found in answer["findings"]]

    return season


NAMES = ["Ann", "Bo", "Cy"]
TAB = [["Our club"], [], ["Date", *NAMES], [datetime(2026, 1, 2), 3, -3], ["2026-01-25", -1.5, None, "1.5"]]
TOTALS = {"Ann": 1.5, "Bo": -3, "Cy": 1.5}
HANDS = [["Hand", *NAMES], [1, 2, -1, -1], [2, 2, -1, -1], [3, 4, -2, -2]]
OTHER_HANDS = [HANDS[0], [1, 1, 1, -2], [2, 1, -2, 1], [3, 6, -3, -3]]  # with the same totals
IN_MONEY = [HANDS[0], *([n, *(score / 4 for score in scores)] for n, *scores in HANDS[1:])]


def test_a_workbook_with_uncalculated_totals_and_far_formats(season):
    def change(book):
        book["2026"]["XFD90000"].number_format = "0.00"

    assert season(
        {"2026": [*TAB, ["Total", "=SUM(B4:B5)"]]}, change=change, stake="0.1", rows="evenings"
    ) == (TOTALS, 2, [])
    assert season.answer["players"][0]["money"] == "0.15"
    assert [sheet["read"] for sheet in season.answer["sheets"]] == ["evenings", "no-scores"]


def test_a_formula_that_was_never_worked_out_does_not_pass_in_silence(season):
    assert season({"2026": [TAB[2], [datetime(2026, 1, 2), 3, "=-B2"]]})[2] == ["row-not-zero"]


def test_a_hidden_tab_counts_only_when_named(season):
    def hide(book):
        book["old"].sheet_state = "hidden"

    tabs = {"now": TAB, "old": [TAB[2], ["2020-01-01", 9, -9]]}
    assert season(tabs, change=hide) == (TOTALS, 2, [])
    assert "hidden" in season.answer["sheets"][-1]["message"] + season.answer["sheets"][-2]["message"]
    assert season(tabs, change=hide, tabs=["OLD"]) == ({"Ann": 9, "Bo": -9}, 1, [])


def test_a_merged_date_belongs_to_each_of_its_rows(season):
    rows = [TAB[2], [datetime(2026, 1, 2), 1, -1], [datetime(2026, 1, 9), 2, -2], [None, 3, -3]]
    assert season({"a": rows}, change=lambda book: book["a"].merge_cells("A3:A4")) == (
        {"Ann": 6, "Bo": -6},
        3,
        [],
    )


@pytest.mark.parametrize(
    ("other", "options", "says"),
    [
        (TAB, {}, 'same evenings.* --tab "one"'),
        ([["", *NAMES], ["Jan 9", 1, -1]], {}, r"\[two\]:2: .* with a year"),
        (TAB, {"tabs": ["one", "tow"]}, "tow"),
    ],
)
def test_tabs_that_are_in_doubt_stop_the_season(season, other, options, says):
    with pytest.raises(FileError, match=says):
        season({"one": TAB, "two": other}, **options)


def test_scores_that_cannot_be_placed_are_named(season):
    assert season({"one": TAB, "two": [["When", *NAMES], ["spring", 1, -1]]}) == (TOTALS, 2, ["left-out"])
    assert season(CLEAN.replace("\n2026-01-25", "\n,,,Gus\n2026-01-25"))[2] == ["left-out"]


def test_hands_take_their_date_from_the_tab_or_the_file(season):
    answer = season({"Jan 9, 2026": HANDS, "Friday": HANDS}, name="scores_2026-01-16", rows="hands")
    assert answer == ({"Ann": 16, "Bo": -8, "Cy": -8}, 2, [])
    assert [s["message"].split(", ")[-1] for s in season.answer["sheets"][:2]] == [
        "9 Jan 2026.",
        "16 Jan 2026.",
    ]
    assert season({"a": [*HANDS, *OTHER_HANDS[1:]]}) == ({"Ann": 16, "Bo": -8, "Cy": -8}, 2, [])


@pytest.mark.parametrize(("cell", "shown"), [("#REF!", "#REF!"), ("=1+1", "#NOT CALCULATED")])
def test_a_workbooks_error_cells_are_reported(season, cell, shown):
    with pytest.raises(FileError, match=f'under Ann, "{shown}" is not a score'):
        season({"a": [["Date", "Ann", "Bo"], [date(2026, 1, 2), 1, -1], [date(2026, 1, 9), cell, cell]]})


@pytest.mark.parametrize("row", ["2026-01-09,#REF!,#REF!", "#REF!,#REF!,#REF!", "2026-01-09,1,#DIV/0!"])
def test_a_row_that_has_lost_its_figures_is_refused(season, row):
    with pytest.raises(FileError, match=r"a\.csv:3: under .* is not a score"):
        season(f"Date,Ann,Bo\n2026-01-02,1,-1\n{row}")


def test_a_row_of_failed_lookups_is_reported(season):
    assert season("Date,Ann,Bo,Cy\n2026-01-02,1,-1,#N/A\n2026-01-09,#N/A,#N/A,#N/A")[1:] == (1, ["left-out"])


def test_an_error_in_an_ods_is_reported(tmp_path):
    needs_workbooks()
    text = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'.format
    error = '<table:table-cell office:value-type="string" office:string-value="" calcext:value-type="error"><text:p>#REF!</text:p></table:table-cell>'
    rows = [
        map(text, ["Date", "Ann", "Bo"]),
        map(text, ["2026-01-02", 1, -1]),
        [text("2026-01-09"), error, error],
    ]
    table = "".join(f"<table:table-row>{''.join(row)}</table:table-row>" for row in rows)
    with ZipFile(tmp_path / "a.ods", "w") as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        book.writestr(
            "content.xml",
            f'<office:spreadsheet><table:table table:name="A">{table}</table:table></office:spreadsheet>',
        )
    with pytest.raises(FileError, match=r'a\.ods:3: under Ann, "#REF!" is not a score'):
        api.season(tmp_path / "a.ods")


def test_a_dated_row_that_equals_the_sum_counts_with_a_doubt_unless_it_is_marked(season):
    assert season(CLEAN + "2026-12-31,1.5,-3,1.5")[1:] == (3, [])
    assert "Row 4 equals the sum" in season.answer["sheets"][0]["message"]
    season(CLEAN + "2026-12-31,1.5,-3,1.5", rows="evenings")
    assert "Row 4 equals the sum" in season.answer["sheets"][0]["message"]
    assert season(CLEAN + "2026-12-31,1.5,-3,1.5,Total") == (TOTALS, 2, [])


def test_a_short_sheet_that_could_be_running_is_read_as_scores_with_a_doubt(season):
    text = "Date,Ann,Bo,Cy\n2026-01-06,3,-1,-2\n2026-01-13,4,1,-5\n2026-01-20,6,0,-6\n"
    assert season(text) == ({"Ann": 13, "Bo": 0, "Cy": -13}, 3, [])
    said = season.answer["sheets"][0]["message"]
    assert "Ann ends on +6: give --rows running" in said
    assert "Ann ends on +13: give --rows evenings" in said


@pytest.mark.parametrize("start", ["", "Start,50,50,50\n", "0,50,50,50\n"])
def test_running_totals_leave_out_the_stack_that_they_start_from(season, start):
    text = f"Hand,Ann,Bo,Cy\n{start}1,52,49,49\n2,51,,50\n3,49,53,48\n"
    assert season(text, rows="running") == ({"Ann": -1, "Bo": 3, "Cy": -2}, 1, [])


@pytest.mark.parametrize(
    "text",
    [
        "Name,Played,2026-01-02,Mean,2026-01-09\nAnn,2,3,2,1\nBo,2,-3,-2,-1\n",
        "Player,Game 1,Game 2,Total\nAnn,3,1,4\nBo,-3,-1,-4\n",
    ],
)
def test_names_down_the_side_with_summaries_or_a_column_a_round(season, text):
    assert season(text)[::2] == ({"Ann": 4, "Bo": -4}, [])


SESSIONS = "Ann,3,1,4\nBo,-3,5,2\nCy,0,-6,-6\n"


@pytest.mark.parametrize(
    "text",
    [
        f"Name,Session 1,Session 2,Overall\n{SESSIONS}",
        f",Week 1,Week 2,Standing\n{SESSIONS}",
        f"Who,1st night,2nd night,Season 2026\n{SESSIONS}",
        f"Player,S1 points,S2 points,Final score\n{SESSIONS}",
        f"Name,Night 1,Night 2,Nights 1-2\n{SESSIONS}",
        f"Name,Week 1 total,Week 2 total,Overall\n{SESSIONS}",
        "Name,Nights in 2026,Week 1,Week 2,Total\nAnn,2,3,1,4\nBo,2,-3,5,2\nCy,2,0,-6,-6",
        f"Name,1,2,All\n{SESSIONS}",
        "Our league\n\nName,Standing,Session 2,Session 1\nAnn,4,1,3\nBo,2,5,-3\nCy,-6,-6,0\n",
        "#,Name,Town,Night 1,Night 2,Night 3,Overall\n1,Ann,Ely,3,1,,4\n2,Bo,Bath,-3,5,,2\n3,Cy,York,0,-6,,-6\n,Total,,0,0,,0",
    ],
)
def test_names_down_the_side_are_read_under_any_headings(season, text):
    assert season(text, stake="1") == ({"Ann": 4, "Bo": 2, "Cy": -6}, 2, [])
    assert len(season.answer["payments"]) == 2


@pytest.mark.parametrize(
    "text",
    [
        f",Spring,Fall,Combined\n{SESSIONS}",
        "Name,Jan,Feb,Overall,Dollars\nAnn,3,1,4,1\nBo,-3,5,2,0.5\nCy,0,-6,-6,-1.5",
    ],
)
def test_sessions_with_no_numbers_are_read_and_billed_once_they_are_said_to_be_evenings(season, text):
    for rows, is_billed in ((None, False), ("evenings", True)):
        assert season(text, stake="1", rows=rows) == ({"Ann": 4, "Bo": 2, "Cy": -6}, 2, [])
        assert bool(season.answer["payments"]) == is_billed


def test_subtotals_with_numbers_of_their_own_are_left_out(season):
    text = "Name,W1,W2,1st half,W3,W4,2nd half\nAnn,3,1,4,-7,2,-5\nBo,-3,-1,-4,7,-2,5"
    assert season(text) == ({"Bo": 1, "Ann": -1}, 4, [])


def test_a_file_that_sums_up_another_is_named(season, tmp_path):
    season("Date,Ann,Bo\n2026-01-02,3,-3\n2026-02-06,1,-1\n2026-07-03,-9,9", name="books")
    season("Name,Half 1,Half 2,Year\nAnn,4,-9,-5\nBo,-4,9,5", name="summary")
    assert "same totals as" in api.season(tmp_path)["findings"][-1]["message"]


def test_a_form_is_dated_by_the_night_that_it_asks_for(season):
    text = (
        "Timestamp,Night played,Name,Score\n9/14/2026 22:10,9/14/2026,Ann,3\n9/15/2026 8:00,9/14/2026,Bo,-3"
    )
    assert season(text) == ({"Ann": 3, "Bo": -3}, 1, [])


def test_the_sheets_line_has_the_stake_and_points_out_many_zeros(season):
    season(
        "Date,Ann,Bo,Cy,Di\n" + "".join(f"2026-01-0{n},{n},-{n},0,\n" for n in range(1, 5)),
        rows="evenings",
        stake="$25",
    )
    said = season.answer["sheets"][0]["message"]
    assert ("at $25 a point" in said, "--zeros absent" in said) == (True, True)


def test_one_who_is_in_two_rows_of_one_date_is_pointed_out(season):
    text = "Date,Table,Ann,Bo,Cy\n2026-01-02,1,3,-3,\n2026-01-02,2,1,,-1"
    assert season(text, rows="evenings")[1] == 2
    assert "Ann has two evenings on one date" in season.answer["sheets"][0]["message"]
    assert season(text, rows="hands") == ({"Ann": 4, "Cy": -1, "Bo": -3}, 1, [])


def test_a_dated_row_that_was_carried_over_is_pointed_out(season):
    season("Date,Ann,Bo,Notes\n2025-12-31,30,-30,carried over from 2025\n2026-01-02,1,-1,")
    assert "Row 2 is counted as an evening" in season.answer["sheets"][0]["message"]


def test_a_tab_for_the_year_is_not_counted_with_a_tab_for_each_night(season):
    def tab(score):
        return [["Name", "Score"], ["Ann", score], ["Bo", -score]]

    tabs = {"Jan 9 2026": tab(3), "Jan 16 2026": tab(-1), "Year": tab(2)}
    assert season(tabs, rows="evenings") == ({"Ann": 2, "Bo": -2}, 2, [])


def test_sessions_of_running_totals_are_taken_apart_in_their_order(season):
    text = "Name,Session 2,Session 1,Overall\nAnn,4,3,4\nBo,2,-3,2\nCy,-6,0,-6\n"
    assert season(text, rows="running", zeros="played") == ({"Ann": 4, "Bo": 2, "Cy": -6}, 2, [])
    assert [player["best"] for player in season.answer["players"]] == [3, 5, 0]


@pytest.mark.parametrize(
    ("text", "says"),
    [
        (
            f"Name,Session 1,Session 2,Standing\n{SESSIONS.replace('1,4', '1,5')}",
            '"Standing" is not headed like',
        ),
        (
            "Name,Week 1,Week 2,Overall,Points at 25c\nAnn,3,5,8,2\nBo,-3,-5,-8,-2",
            '"Points at 25c" is not headed like',
        ),
        ("Name,Week 1,Week 2,2025\nAnn,3,5,1\nBo,-3,-5,-1", '"2025" is not headed like'),
        ("Name,Session 1,Session 2,Overall\nAnn,3,4,4\nBo,-3,-4,-4", "look like running totals"),
        ("Name,Points,Last year\nAnn,3,1\nBo,-3,-1", "no evenings were found"),
        (
            "Date,First name,Last name,Score\n2026-01-02,Ann,Ay,3\n2026-01-02,Ann,Bee,-3",
            "no evenings were found",
        ),
        ("Date,Score tonight\n2026-01-02,3\n2026-01-09,-3", "no evenings were found"),
    ],
)
def test_columns_that_may_be_no_scores_are_not_added_up(season, text, says):
    with pytest.raises(FileError, match=says):
        season(text)


@pytest.mark.parametrize("heading", ["Week 3 at Max's", "Week 3 (1/9)", "Week 3 best ball", "Final at Max's"])
def test_a_word_in_its_heading_drops_no_session(season, heading):
    with pytest.raises(FileError, match="is not headed like"):
        season(f"Name,Week 1,Week 2,{heading}\nAnn,3,5,-1\nBo,-3,-5,1")
    text = f"Name,Week 1,Week 2,{heading},Overall\nAnn,3,5,-1,7\nBo,-3,-5,1,-7"
    assert season(text, rows="evenings") == ({"Ann": 7, "Bo": -7}, 3, [])


@pytest.mark.parametrize(
    "headings",
    ["Week 1,Week 2,Week 2 ($)", "Week 1,Week 2,Best week", "1,2,Max", "1,2,2025 avg", "1,2,3c money"],
)
def test_money_and_statistics_are_no_sessions_though_they_add_up_to_zero(season, headings):
    text = f"Name,{headings},Total\nAnn,3,5,10,8\nBo,-3,-5,-10,-8"
    assert season(text) == ({"Ann": 8, "Bo": -8}, 2, [])


def test_a_total_is_believed_before_rows_that_are_said_to_be_evenings(season):
    with pytest.raises(FileError, match="is not headed like"):
        season("Name,Jan,Feb,Extra,Overall\nAnn,3,5,2,8\nBo,-3,-5,-2,-8", rows="evenings")


def test_days_of_the_month_do_not_number_the_sessions(season):
    text = "Name,27th at Ann's,17th at Bo's,10th at Cy's,Overall\nAnn,5,8,12,12\nBo,-5,-8,-12,-12"
    assert season(text, rows="running") == ({"Ann": 12, "Bo": -12}, 3, [])


def test_a_tab_that_sums_up_the_others_is_not_counted_with_them(season):
    summary = [["Name", "Spring", "Fall", "Total"], ["Ann", 4, 1, 5], ["Bo", -4, -1, -5]]
    dated = [["Date", "Ann", "Bo"], ["2026-03-06", 4, -4], ["2026-10-02", 1, -1]]
    spring = [["Name", "Week 1", "Week 2"], ["Ann", 7, -3], ["Bo", -7, 3]]
    fall = [["Name", "Week 1", "Week 2"], ["Ann", -8, 9], ["Bo", 8, -9]]
    assert season({"books": dated, "spring": spring}) == ({"Ann": 5, "Bo": -5}, 2, ["left-out"])
    for rows in (None, "evenings"):
        assert season({"books": dated, "summary": summary}, rows=rows) == ({"Ann": 5, "Bo": -5}, 2, [])
        assert "--tab" in season.answer["sheets"][1]["message"] + season.answer["sheets"][2]["message"]
        for other in (summary, [["Name", "Total 2026"], ["Ann", 5], ["Bo", -5]]):
            assert season({"spring": spring, "fall": fall, "all": other}, rows=rows) == (
                {"Ann": 5, "Bo": -5},
                4,
                [],
            )
    with pytest.raises(FileError, match="same evenings"):
        season({"spring": spring, "summary": [["Name", "Half 1", "Half 2"], ["Ann", 4, 1], ["Bo", -4, -1]]})


@pytest.mark.parametrize("heading", ["Total 2026", "Points 2026", "2026"])
def test_one_column_of_standings_is_no_evening(season, heading):
    with pytest.raises(FileError, match="no evenings were found"):
        season(f"Name,{heading}\nAnn,5\nBo,-5")


@pytest.mark.parametrize("heading", ["Money at 25c", "2025", "Top 3 finishes"])
def test_a_number_in_another_heading_does_not_hide_the_points(season, heading):
    assert season(f"Name,Points,{heading}\nAnn,8,2\nBo,-8,-2", rows="evenings")[:2] == (
        {"Ann": 8, "Bo": -8},
        1,
    )


@pytest.mark.parametrize(("heading", "rows"), [("Standing", "evenings"), ("Week 3 (final)", "running")])
def test_no_option_makes_a_session_of_a_column_that_is_headed_unlike_the_others(season, heading, rows):
    with pytest.raises(FileError, match="is not headed like"):
        season(f"Name,{heading},Week 2,Week 1\nAnn,12,8,5\nBo,-12,-8,-5", rows=rows)


def test_a_tab_that_is_named_for_one_workbook_must_be_in_that_one(season, tmp_path):
    season({"Spring": TAB, "Autumn": HANDS}, name="a")
    season({"Fall": OTHER_HANDS}, name="b")
    (tmp_path / "season.yaml").write_text("sheets: {a.xlsx: {tab: [Spring, Fall]}}")
    with pytest.raises(FileError, match=r'a\.xlsx has no tab called "Fall"'):
        api.season(tmp_path)


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("Date,Ann,Bo,Best partner\n2026-01-02,3,-3,Bo", {}),
        ("Hand,Player who picked,Ann,Bo,Card points\n1,Ann,3,-3,72", {"players": "Ann Bo"}),
        ("Date,Name,Ann,Bo,Total\n2026-01-02,Ann,3,-3,0", {}),
        ("Date,Player,Score,Fine,Refund\n2026-01-02,Ann,3,1,-1\n2026-01-02,Bo,-3,0,0", {}),
    ],
)
def test_one_heading_does_not_decide_the_layout(season, text, options):
    assert season(text, **options) == ({"Ann": 3, "Bo": -3}, 1, [])


def test_a_top_score_is_not_taken_for_each_players_points(season):
    with pytest.raises(FileError, match='--players "Ann Bo"'):
        season("Date,Top player,Ann,Bo,Top score\n2026-01-02,Ann,3,-3,3\n2026-01-09,Bo,-1,1,1")


def test_with_no_dates_a_column_of_points_is_one_evening_if_you_say_so(season):
    text = "Name,Hands,Points,Last year\nAnn,4,3,1\nBo,5,-3,-1"
    assert season(text, rows="evenings") == ({"Ann": 3, "Bo": -3}, 1, [])


@pytest.mark.parametrize(
    ("heading", "row"),
    [
        ("Timestamp,Name (in full),Score tonight (+ or -),E-mail", "{},{},{},"),
        ("Timestamp,Email Address,Who are you?,How did you do?", "{},x@example.org,{},{}"),
        ("When,Your name,Table,Your points,Hands played", "{},{},1,{},20"),
    ],
)
def test_a_forms_answers_are_a_row_for_each_player(season, heading, row):
    rows = [
        ("9/14/2026 20:41", "Ann", 3),
        ("9/14/2026 20:52", "Bo", -3),
        ("9/21/2026 21:03", "Ann", -1),
        ("9/21/2026 21:04", "Cy", 1),
    ]
    text = "\n".join([heading, *(row.format(*cells) for cells in rows)])
    assert season(text) == season(text, rows="evenings") == ({"Ann": 2, "Cy": 1, "Bo": -3}, 2, [])


def test_a_column_with_the_hosts_name_does_not_make_each_row_a_players(season):
    text = "Date,Name of host,Ann,Bo,Total\n2026-01-02,Ann,3,-3,0\n2026-01-09,Bo,1,-1,0"
    assert season(text, rows="evenings") == ({"Ann": 4, "Bo": -4}, 2, [])


def test_our_own_export_of_standings_is_no_evening(season):
    text = run("season", EXAMPLES / "friday.sheep", "--format", "csv").stdout
    assert season(text, rows="evenings") == ({}, 0, [])


def test_a_kitty_is_paid_and_not_ranked_unless_it_is_named(season):
    text = "Date,Ann,Bo,Kitty,Bonus\n2026-01-02,3,-5,2,7\n2026-01-09,-2,1,1,\n"
    assert season(text, stake="1", rows="evenings") == ({"Ann": 1, "Bo": -4}, 2, [])
    assert {"from": "Bo", "to": "Kitty", "amount": "3"} in season.answer["payments"]
    assert season(text, players="Ann Bo Kitty")[0] == {"Kitty": 3, "Ann": 1, "Bo": -4}


def test_the_suggested_players_leave_out_only_the_odd_column(season):
    names = [f"P{n}" for n in range(60)]
    rows = [[f"{2000 + n}-01-13", 5, *[""] * n, 1, -1] for n in range(59)]
    with pytest.raises(FileError, match=f'--players "{" ".join(names)}"'):
        season("\n".join(",".join(map(str, row)) for row in [["Date", "Beers", *names], *rows]))


def test_two_tabs_of_one_date_with_other_rows_are_two_sittings(season):
    def tab(*rows):
        return [["Date", "Hand", "Ann", "Bo", "Cy"], *([date(2026, 1, 2), *row] for row in rows)]

    tabs = {"noon": tab([1, 2, -1, -1], [2, -1, 2, -1]), "night": tab([1, -2, -2, 4], [2, 1, 1, -2])}
    assert season(tabs) == ({"Ann": 0, "Bo": 0, "Cy": 0}, 2, [])


def test_rows_that_share_a_date_are_asked_about(season):
    text = "Date,Ann,Bo\n" + "2026-01-02,1,-1\n" * 3
    with pytest.raises(FileError, match="--rows hands"):
        season(text)
    assert season(text, rows="hands") == ({"Ann": 3, "Bo": -3}, 1, [])


def test_a_column_of_something_else_is_asked_about(season):
    text = "Date,Ann,Mary Jo,Beers\n2026-01-02,1,-1,9\n2026-01-09,-5,5,7"
    with pytest.raises(FileError, match=r'--players "Ann \\"Mary Jo\\""'):
        season(text)
    assert season(text, players='ann "mary jo"') == ({"Mary Jo": 4, "Ann": -4}, 2, [])


def test_money_is_not_multiplied_by_the_stake(season):
    season("Date,Ann,Bo\n2026-01-02,$3,-$3", stake="0.25")
    assert season.answer["payments"] == [{"from": "Bo", "to": "Ann", "amount": "3"}]


def test_only_an_evening_with_a_sign_is_money(season):
    assert season(CLEAN + "Total,$1.50,-$3,$1.50", stake="2")[2] == []
    assert season.answer["players"][-1]["money"] == "-6"
    assert season(CLEAN.replace("3,-3", "$3,-$3"), stake="2", rows="evenings")[2] == ["mixed-units"]
    assert [player["money"] for player in season.answer["players"]] == ["0.00", "3.00", "-3"]
    season(CLEAN.replace("3,-3", "$3,-$3"), rows="evenings")
    assert (season.answer["payments"], "partly in money" in season.answer["sheets"][0]["message"]) == (
        None,
        True,
    )


def test_a_column_of_stakes_is_named_when_there_is_a_bill(season):
    text = "Date,Ann,Bo,Stake\n2026-01-02,3,-3,0.10\n2026-01-09,1,-1,0.25"
    assert (season(text)[2], season(text, stake="0.25")[2]) == ([], ["left-out"])


@pytest.mark.parametrize(
    "text",
    [
        CLEAN + "Total,3,-3,",
        CLEAN + "Total,1.5,-3,15",
        CLEAN + "2026-02-01,4,,-4,Total",
        CLEAN.replace("Cy\n", "Cy\nBalance,9,-4,-5\n"),
        CLEAN.replace("Cy\n", "Cy\nBrought forward,9,-4,-5\n"),
        "Player,Balance,2026-01-02,2026-01-25\nAnn,9,3,-1.5\nBo,-4,-3,\nCy,-5,,1.5",
    ],
)
def test_totals_that_are_not_the_sum_are_named(season, text):
    assert season(text) == (TOTALS, 2, ["totals-row"])


@pytest.mark.parametrize("other", [HANDS, HANDS[:3], IN_MONEY])
def test_undated_tabs_that_go_alike_stop_the_season(season, other):
    with pytest.raises(FileError, match="same evenings"):
        season({"one": HANDS, "two": other})
    assert season({"one": HANDS, "two": OTHER_HANDS})[1:] == (2, [])


@pytest.mark.parametrize(
    "rows",
    [
        [*HANDS, *HANDS[1:]],
        [*HANDS, *HANDS[2:]],
        [*HANDS, [], *IN_MONEY],
        [TAB[2], ["2026-01-02", 8, -2, -6], [], TAB[2], ["2026-01-02", 2, -0.5, -1.5]],
        [["Date", "Player", "Points"], *[["2026-01-02", "Ann", 3], ["2026-01-02", "Bo", -3]] * 2],
    ],
)
def test_rows_that_repeat_within_a_tab_are_named(season, rows):
    assert season({"a": rows})[2] == ["may-be-twice"]


def test_a_tab_of_payments_is_no_evening(season):
    assert season({"2026": TAB, "Payments": [TAB[2], ["2026-02-01", -3, 3]]}) == (TOTALS, 2, [])


FIVE = ["Ann", "Bo", "Cy", "Di", "Ed"]


def hands(random, count):
    return [
        [n * unit for n in random.sample([2, 1, -1, -1, -1], 5)]
        for unit in random.choices([1, -1, 2, -2], k=count)
    ]


def so_far(rows):
    return list(accumulate(rows, lambda totals, row: list(map(sum, zip(totals, row, strict=True)))))


def as_csv(keys, rows):
    return "\n".join(",".join(map(str, [*key, *row])) for key, row in zip(keys, [FIVE, *rows], strict=True))


@pytest.mark.parametrize("seed", range(8))
def test_running_totals_are_never_added_up(season, seed):
    random = Random(seed)
    evenings = [hands(random, 12) for _ in range(9)]
    nights, every = [so_far(own)[-1] for own in evenings], [hand for own in evenings for hand in own]
    days = [f"2026-01-{day:02}" for day in range(1, 10)]
    by_day, by_hand = (
        [["Date"], *zip(days)],
        [["Date", "Hand"], *((d, n) for d in days for n in range(1, 13))],
    )
    right = dict(zip(FIVE, so_far(nights)[-1], strict=True)), 9
    assert season(as_csv(by_day, nights))[:2] == season(as_csv(by_hand, every))[:2] == right
    for text in (
        as_csv(by_day, so_far(nights)),
        as_csv([["Date"], *zip(days[::-1])], so_far(nights)[::-1]),
        as_csv(by_hand, so_far(every)),
        as_csv(by_hand, [row for own in evenings for row in so_far(own)]),
    ):
        with pytest.raises(FileError, match="--rows running"):
            season(text)
        assert season(text, rows="running") == (*right, [])
    for count in (4, len(every)):
        assert "not-running" in season(as_csv(by_hand[: count + 1], every[:count]), rows="running")[2]


def test_a_total_that_is_the_last_row_again_gives_running_totals_away(season):
    with pytest.raises(FileError, match="--rows running"):
        season(CLEAN + "Total,-1.5,,1.5")


@pytest.mark.parametrize("record", ["examples/friday.sheep", "tests/compatibility/pots.sheep"])
def test_our_own_export_reads_back(season, record):
    path = EXAMPLES.parent / record
    assert season(run("score", path, "--format", "csv").stdout) == (api.score_file(path)["totals"], 1, [])


def test_a_csv_in_another_encoding_names_what_to_choose_in_excel(tmp_path):
    (tmp_path / "a.csv").write_bytes(CLEAN.replace("Cy", "Zoë").encode("cp1252"))
    done = run("season", tmp_path / "a.csv")
    assert (done.returncode, "CSV UTF-8" in done.stderr) == (2, True)


def test_cents_with_no_sign_are_not_multiplied_in_silence(season):
    cents = CLEAN.replace("1.5", "1.20")
    assert [season(cents, stake=stake)[2] for stake in ("0.10", "1", None)] == [["mixed-units"], [], []]


@pytest.mark.parametrize(
    ("row", "codes"),
    [
        ("payment,2,-1,-1", ["payment"]),
        ("Bo paid Ann,-3,3,", ["payment"]),
        ("all paid,2,-1,-1", []),
        ("snow,-3,3,", []),
    ],
)
def test_a_row_that_may_be_a_payment_is_named(season, row, codes):
    assert season(f"Date,What,Ann,Bo,Cy\n2026-01-02,cards,4,-3,-1\n2026-01-25,{row}\n")[2] == codes


def test_a_row_of_who_has_paid_is_named(season, tmp_path):
    assert season(CLEAN + "Paid?,yes,no,yes\n", stake="2") == (TOTALS, 2, ["left-out"])
    assert 'Left out: "Paid?"' in run("season", tmp_path / "a.csv").stdout
