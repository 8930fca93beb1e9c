"""Starting an event, and losing nothing of it."""

import errno
import os
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from types import SimpleNamespace

import pytest

from referee.game.errors import FileError
from referee.organiser import lines
from referee.organiser.desk import EventDesk
from referee.table.asker import Asker
from tests.helpers import run


@pytest.mark.parametrize(
    ("options", "why"),
    [
        (["--players", "Pat, Bo, pat"], "add an initial"),
        (["--rounds", "3"], "both --rounds and --hands"),
        (["--rounds", "3", "--hands", "20", "--prizes", "50 36", "--round-prize", "5"], "101%"),
        (["--players", ", ".join(f"P{n}" for n in range(1001))], "at most 1,000"),
    ],
)
def test_a_bad_start_makes_no_folder(tmp_path, options, why):
    done = run("event", tmp_path / "a", *options, typed="")
    assert (done.returncode, why in done.stderr, (tmp_path / "a").exists()) == (2, True, False)


def test_the_same_command_can_be_run_again(event):
    desk = event("--rounds", "2", "--hands", "5")
    desk.types("rename Ann Annie; drop Bo; rounds 3")
    before = (desk.folder / "event.txt").read_bytes()
    assert (
        run(
            "event", desk.folder, "--players", "Ann, Bo", "--rounds", "2", "--hands", "5", typed=""
        ).returncode
        == 0
    )
    assert (desk.folder / "event.txt").read_bytes() == before


def test_a_mistyped_line_is_a_finding_with_its_line_and_no_prize_is_named(tournament):
    tournament.types("rounds 1; card 1 1 0 0 0 0 0; card 1 2 0 0 0 0 0 0")
    file = tournament.folder / "event.txt"
    file.write_text(text := file.read_text() + "penaltee Ann 4\n")
    (finding,) = tournament.answer["findings"]
    assert (finding["line"], finding["file"]) == (text.count("\n"), str(file))
    assert set(tournament.column("prize").values()) == {None}


def test_a_full_disk_loses_no_card_and_says_so(tournament, monkeypatch):
    tournament.types("card 1 1 1 -1 0 0 0")
    desk, say = EventDesk(tournament.folder), partial(lines.say, "card 1 2 2 -2 0 0 0 0")
    with monkeypatch.context() as patch:
        patch.setattr(
            "referee.files._sync", lambda file: (_ for _ in ()).throw(OSError(errno.ENOSPC, "No space"))
        )
        with pytest.raises(FileError, match="No space"):
            desk.submit(say, Asker(None))
    assert tournament.totals == {"Ann": 1, "Bo": -1}
    desk.submit(say, Asker(None))
    assert tournament.totals == {"Ann": 1, "Bo": -1, "Flo": 2, "Gus": -2}


def test_a_kill_between_the_file_and_the_records_is_found_and_then_mended(tournament):
    tournament.plays(1, "bo and di won 72")
    with (tournament.folder / "event.txt").open("a") as file:
        file.write("swap Bo Flo in 1\n")
    assert tournament.findings == ["out-of-step"] * 2
    tournament.types("standings")
    assert tournament.totals == {"Flo": 2, "Di": 1, "Ann": -1, "Cy": -1, "Ed": -1}


def test_two_desks_at_once_lose_no_line(tournament):
    def penalise(name):
        desk = EventDesk(tournament.folder)
        for _ in range(10):
            desk.submit(partial(lines.say, f"penalty {name} 1"), Asker(None))

    with ThreadPoolExecutor() as desks:
        list(desks.map(penalise, ["Ann", "Bo"]))
    assert tournament.totals == {"Ann": -10, "Bo": -10}


def test_a_newcomer_is_asked_from_the_names_to_the_prize(start):
    screen = start("event", "spring", sees="On what day")
    for keys, then in [
        ("", "Which rules do you play?"),
        ("", "Is the partner a called ace"),
        *zip(["", "", "", ""], ["When all pass", "does the picker need", "bump", "cracking"], strict=True),
        ("", "What is it?"),
        ("t", "How many rounds?"),
        ("1", "How many hands"),
        ("20", "entry fee"),
        ("$10", "each place"),
        ("110", "at most 100%"),
        ("100", "each round"),
        ("", "Who is playing?"),
        ("Ann, Bo, Cy, Di, Mary Jo", "Type draw"),
        ("seat 1 1 ann bo cy di mary jo", "Still out: round 1, table 1."),
        ("card 1 1", "total of Ann"),
        *zip(["2", "1", "0", "1"], ["of Bo", "of Cy", "of Di", "of Mary Jo"], strict=True),
        ("-2", "It would if Bo's +1 were -1"),
        ("anyway", "Every result is in."),
        ("standings", "Place 1: Ann, $50"),
    ]:
        screen.types(f"{keys}\r", then)


def test_terms_that_are_edited_in_the_file_are_every_tables_at_once(club_night):
    club_night.plays(1, "bo and di won 72")
    file = club_night.folder / "event.txt"
    file.write_text(text := file.read_text().replace("stake 0.25", "stake 2"))
    assert {payment["amount"] for payment in club_night.answer["payments"]} == {"2"}
    file.write_text(text + "set handed 4\n")
    assert (club_night.findings != [], club_night.answer["payments"]) == (True, None)


def test_a_round_with_a_penalty_is_not_cut_off(tournament):
    tournament.types("draw; penalty Ann 4 in 2")
    assert "penalty" in tournament.refuses("rounds 1")


def test_a_card_that_lacks_a_latecomer_is_out_again(tournament):
    assert "tables 1 and 2" in tournament.types("card 1 1 1 -1 0 0 0; move Zed 1").splitlines()[-1]


@pytest.mark.parametrize("seconds_later", [0, 60])
def test_a_correction_is_seen_though_the_files_time_size_and_inode_stay(
    tournament, monkeypatch, seconds_later
):
    """As on a memory stick."""
    tournament.plays(1, "bo and di won 72")
    desk, path = EventDesk(tournament.folder), tournament.record(1)
    status, now = path.stat(), time.monotonic()
    path.write_bytes(path.read_bytes().replace(b"Bo Di 72", b"Bo Cy 72"))
    os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))
    monkeypatch.setattr("referee.marks.time", SimpleNamespace(monotonic=lambda: now + seconds_later))
    desk.look_again()
    assert desk.room.event.named(desk.room.results[0].scores)["Cy"] == 1


def test_the_date_that_the_folder_is_named_for_is_offered_first(start, tmp_path):
    screen = start("event", "2020-10-02", "--rules", "standard", "--stake", "1", sees="On what day")
    screen.types("\r", "club night")
    screen.types("club\r", "Who is playing")
    screen.types("Ann, Bo, Cy, Di, Ed\r", "desk>")
    assert "date 2020-10-02" in (tmp_path / "2020-10-02" / "event.txt").read_text()
