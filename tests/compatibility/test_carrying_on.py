"""What an earlier release stored can be played on."""

import shutil
from pathlib import Path

import pytest

from referee import api
from referee.table.book.history import history_of
from tests.helpers import balances_of, run
from tests.organising import Organiser

HERE = Path(__file__).parent
AS_STORED = {"Flo": -50, "Ivy": -50, "Jo": -50, "Gus": 50, "Hal": 100, "Bo": 50, "Kit": 25} | dict.fromkeys(
    ["Cy", "Dinah", "Ed"], -25
)


@pytest.fixture
def night(tmp_path):
    """Opened at the desk, which brings its records up to date."""
    return Organiser(shutil.copytree(HERE / "club-night-1", tmp_path / "night"))


def test_opening_it_changes_no_figure_and_leaves_no_copy_of_the_desks_facts(night):
    assert (night.balances, night.answer["remarks"]) == (AS_STORED, [])
    assert night.record(2).read_text().splitlines()[:3] == [
        "sheepshead 1",
        "table 2 round 1",
        "players Hal Gus Flo Ivy Jo",
    ]


def test_a_new_stake_reaches_every_table_and_changes_no_cash(night):
    paid = night.answer["paid"]
    night.types("stake $1")
    assert night.answer["paid"] == paid
    # Cy lost 6 points, and had paid for the first 5 of them at a quarter.
    assert (night.balances["Cy"], night.balances["Hal"]) == (-600 + 125, 400)


def test_a_stake_that_a_table_chose_stays_its_own(tmp_path):
    record = shutil.copytree(HERE / "club-night-1", tmp_path / "night") / "round-1-table-2.sheep"
    record.write_text(record.read_text().replace("stake $0.25", "stake $0.10"))
    (night := Organiser(record.parent)).types("stake $1")
    assert night.balances["Hal"] == 40


def test_a_swap_that_had_not_reached_the_records_does(tmp_path):
    folder = shutil.copytree(HERE / "club-night-1", tmp_path / "night")
    with (folder / "event.txt").open("a") as file:
        file.write("swap Gus Kit in 1\n")
    assert [Organiser(folder).totals[name] for name in ("Gus", "Kit")] == [3, 2]


def test_a_copy_of_another_tables_record_is_left_as_it_is(tmp_path):
    folder = shutil.copytree(HERE / "club-night-1", tmp_path / "night")
    copy = shutil.copy(folder / "round-1-table-2.sheep", folder / "round-1-table-1.sheep")
    before = copy.read_bytes()
    assert (Organiser(folder).findings, copy.read_bytes()) == (["stranger"], before)


def test_a_change_that_was_waiting_is_made(night, tmp_path):
    night.plays(2, "hal flo 72")
    assert "Ivy" not in night.tables()[1]
    record = shutil.copy(HERE / "waiting.sheep", tmp_path)
    assert "Flo leaves" in run("play", record, typed="cy di 72").stdout


def test_a_correction_before_paid_all_bills_the_difference(tmp_path):
    record = shutil.copy(HERE / "waiting.sheep", tmp_path)
    before = balances_of(api.score_file(record)["payments"])
    run("play", record, typed="fix 1 bo cy 72")
    assert balances_of(api.score_file(record)["payments"]) == before | {
        "Cy": before["Cy"] + 50,
        "Di": before["Di"] - 50,
    }


def test_undo_takes_back_an_end_that_was_no_step(table):
    lines = table.types("b d 72") and table.path.read_text().splitlines()
    table.path.write_text("\n".join([*lines, "end", ""]))
    table.table.book.history.keep(table.path, [*lines, "end"])
    assert history_of(table.path, [*lines, "end"])
    run("play", table.path, typed="undo")
    assert table.path.read_text().splitlines() == lines
