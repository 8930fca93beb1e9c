"""A club's files, asked about on a terminal."""

from unittest.mock import patch

import openpyxl
import pytest
import yaml

from referee import api
from referee.cli.club_options import read_season
from referee.club.doubts import NeedsOption
from referee.club.options import Options
from tests.helpers import balances_of, run

SHORT = "Date,Ann,Bob Kuehn,Cy\n06/01/2026,3,-1,-2\n07/01/2026,4,1,-5\n08/01/2026,6,0,-6\n"


def test_each_doubt_is_asked_once_and_the_answers_are_kept(start, tmp_path):
    (club := tmp_path / "club").mkdir()
    (club / "old.csv").write_text(SHORT)
    (club / "a.sheep").write_text(
        'date 2026-02-06\nplayers Ann "Bob Keuhn" Cy Di Ed\nadjust Ann +1 "Bob Keuhn" -1'
    )
    (club / "payments.txt").write_text("2026-02-07 paid Cyrus Ann 2")
    (club / "season.yaml").write_text("stake: 1  # a point\n")
    screen = start("season", "club", sees="It is 6 January 2026")
    screen.types("day\r", "a payment by or to Cyrus")
    screen.types("cy\r", "Ann ends on +13")
    screen.sees("Ann ends on +6")
    screen.types("perhaps\r", "Answer evenings, running or later")
    screen.types("\x15running\r", "One person, called Bob Kuehn")
    screen.types("1\r", "Keep what you have answered in club/season.yaml")
    screen.types("\r", "Cy pays Ann 4")
    text = (club / "season.yaml").read_text()
    assert text.startswith("stake: 1  # a point\n")
    assert yaml.safe_load(text)["sheets"] == {"old.csv": {"dates": "day-first", "rows": "running"}}
    assert balances_of(api.season(club)["payments"]) == {"Ann": 500, "Bob Kuehn": -100, "Cy": -400}
    start("season", "club", sees="Cy pays Ann 4")


def test_a_question_can_be_put_off_and_an_answer_need_not_be_kept(start, tmp_path):
    (tmp_path / "old.csv").write_text(SHORT)
    options = "old.csv", "--stake", "1", "--dates", "day-first"
    start("season", *options, sees="What are they?").types("\r", "Nobody is billed until")
    screen = start("season", *options, sees="What are they?")
    screen.types("e\r", "Keep what you have")
    screen.types("no\r", "Cy pays Ann 13")
    assert not (tmp_path / "season.yaml").exists()
    assert "Nobody is billed until" in run("season", *options, cwd=tmp_path).stdout


@pytest.mark.parametrize(
    ("text", "asks", "answer", "kept"),
    [
        ('Date,Ann,Bo\n2026-01-02,"1,250","-1,250"', "It is 1250", "point", {"decimal": "point"}),
        (
            "Date,Ann,Bo,Beers\n2026-01-02,1,-1,9\n2026-01-09,2,-2,7\nTotal,3,-3,16",
            '"Beers"',
            "yes",
            {"players": ["Ann", "Bo"]},
        ),
        ("Date,Ann,Bo,Cy\n2026-01-02,1,-1,0", "They did not play", "absent", {"zeros": "absent"}),
        ("Date,Ann,Bo\n" + "2026-01-02,1,-1\n" * 3, "many rows have one date", "hands", {"rows": "hands"}),
    ],
)
def test_what_would_stop_a_pipe_is_asked(start, tmp_path, text, asks, answer, kept):
    (tmp_path / "a.csv").write_text(text)
    screen = start("season", ".", "--rank", "average", sees=asks)
    screen.types(f"{answer}\r", "Keep what you have")
    screen.types("\r", "Ranked by average")
    assert yaml.safe_load((tmp_path / "season.yaml").read_text()) == {"sheets": {"a.csv": kept}}


def test_several_tabs_can_be_chosen(start, tmp_path):
    book = openpyxl.Workbook()
    for name, day, score in (
        ("Spring", "2026-03-06", 4),
        ("In money", "2026-03-06", 1),
        ("Fall", "2026-10-02", 2),
    ):
        tab = book.create_sheet(name)
        tab.append(["Date", "Ann", "Bo"])
        tab.append([day, score, -score])
    book.save(tmp_path / "a.xlsx")
    screen = start("season", ".", "--stake", "1", "--rows", "evenings", sees="In money")
    screen.types("1, 7\r", "Give the number of each tab")
    screen.types("\x151, fall\r", "Keep what you have")
    screen.types("\r", "Bo pays Ann 6")


def test_the_progress_bar_has_ended_before_a_question_is_asked(tmp_path):
    (tmp_path / "a.csv").write_text("Date,Ann,Bo\n" + "2026-01-02,3,-3\n2026-01-02,-5,5\n" * 3)
    with patch("referee.cli.common.progress") as bar:
        bar.return_value.__exit__.return_value = False
        with pytest.raises(NeedsOption) as asked:  # it keeps the reader's frames alive, as a question does
            read_season([tmp_path], Options(), may_ask=False)
        assert (bool(asked.value.doubt.question), bar.return_value.__exit__.called) == (True, True)
