from datetime import date, datetime
from decimal import Decimal

import openpyxl
import pytest

from referee.club.old_sheets import SheetOptions, read_old_sheet
from referee.game.errors import FileError

CLEAN = "Date,Ann,Bo,Cy\n2026-01-02,3,-3,\n2026-01-25,-1.5,,1.5\n"
NIGHTS = [(date(2026, 1, 2), {"Ann": 3, "Bo": -3}), (date(2026, 1, 25), {"Ann": -1.5, "Cy": 1.5})]


@pytest.fixture
def read(tmp_path):
    def read(text, **options):
        (tmp_path / "a.csv").write_bytes(text.encode())
        nights, _ = read_old_sheet(tmp_path / "a.csv", SheetOptions(**options))
        return [(night.day, night.scores) for night in nights]

    return read


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace("\n", "\r\n\r\n"),
        "Our club, at Ann's,,,\nAs of,2026-02-01\n,,,\n" + CLEAN,
        CLEAN + ",,,\nTotal,1.5,-3,1.5\nKept by Ann\n",
        CLEAN + ",1.5,-3,1.5\n",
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
        ("2026-01-25", "Jan 25", "is not a date"),
        ("2026-01-25", "", "is not a date"),
        (",3,", ',"1,250",', "--decimal point or --decimal comma"),
        (",3,", ",NaN,", r"a\.csv:2: under Ann, .* is not a score"),
        (",3,", ",99999999,", "limit"),
        (",3,", ',"3,', r"a\.csv:2: .* quotation mark"),
        ("Cy", "ann", "heads two columns"),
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


def workbook(path, *rows):
    book = openpyxl.Workbook()
    book.active.append(["Minutes of the last meeting"])
    tab = book.create_sheet("2026")
    for row in [["Our club"], [], ["Date", "Ann", "Bo", "Cy"], *rows]:
        tab.append(row)
    book.save(path)
    return read_old_sheet(path, SheetOptions(stake=Decimal("0.1")))[0]


def test_a_workbook(tmp_path):
    rows = [[datetime(2026, 1, 2), 3, -3], ["2026-01-25", -1.5, None, "1.5"], ["Total", "=SUM(B4:B5)"]]
    nights = workbook(tmp_path / "a.xlsx", *rows)
    assert [(night.day, night.scores) for night in nights] == NIGHTS
    assert nights[0].winnings["Ann"] == Decimal("0.3")


def test_a_formula_that_was_never_worked_out_is_not_taken_for_absence(tmp_path):
    with pytest.raises(FileError, match=r"\[2026\]:4: under Bo"):
        workbook(tmp_path / "a.xlsx", [datetime(2026, 1, 2), 3, "=-B4"])
