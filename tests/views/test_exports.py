import csv
import io
import os

import pytest

from tests.helpers import EXAMPLES, run

RECORD = "date 2026-01-02\nplayers =1+1 a|b <i>x 007 -5\nstake 0.50\nscore =1+1 a|b 70\n"


@pytest.fixture
def record(tmp_path):
    (tmp_path / "a.sheep").write_text(RECORD)
    return tmp_path / "a.sheep"


def test_in_csv_a_name_is_no_formula_and_a_score_is_a_number(record):
    header, row = csv.reader(io.StringIO(run("score", record, "--format", "csv").stdout))
    assert header[4:9] == ["'=1+1", "a|b", "<i>x", "007", "'-5"]
    assert row[:9] == ["1", "'=1+1", "a|b", "70", "2", "1", "-1", "-1", "-1"]
    rows = list(csv.reader(io.StringIO(run("season", record, "--format", "csv").stdout)))
    assert (rows[1][:3], rows[2][rows[0].index("Best partner")], rows[3][:3]) == (
        ["'=1+1", "2", "1.00"],
        "'=1+1",
        ["'-5", "-1", "-0.50"],
    )


@pytest.mark.parametrize("command", ["score", "season"])
def test_in_markdown_a_name_is_no_markup(record, command):
    text = run(command, record, "--format", "markdown").stdout
    assert ("a\\|b" in text, "&lt;i&gt;x" in text, "<i>" in text) == (True, True, False)
    assert len({line.replace("\\|", "").count("|") for line in text.splitlines()}) == 1


def test_in_a_table_names_and_amounts_are_not_rewritten(record):
    text = run("season", record).stdout
    assert "\n007 " in text
    assert "-0.50" in text


def test_the_sheet_names_the_offender_and_not_the_picker_for_a_misplay():
    assert " misplay by Bo\n" in run("score", EXAMPLES / "changing-rules.sheep").stdout


def test_control_characters_never_reach_the_terminal(tmp_path):
    (path := tmp_path / ("a.sheep" if os.name == "nt" else "a\x1b.sheep")).write_text(
        "players A\x1b[2J B\u202e C D E\npick \x07\n\x9bx\nrules \x1b", encoding="utf-8"
    )
    for command in ("score", "check", "review", "season"):
        done = run(command, path)
        assert (done.stdout + done.stderr).replace("\n", "").isprintable()


def test_an_export_is_not_passed_off_as_a_workbook(record, tmp_path):
    done = run("season", record, "-o", tmp_path / "a.xlsx")
    assert (done.returncode, "a.csv" in done.stderr, (tmp_path / "a.xlsx").exists()) == (2, True, False)
