"""Lines piped in, and what a kill, a second terminal or a full disk leaves of them."""

import os
import signal
import subprocess

import pytest

from referee import api
from tests.helpers import EXAMPLES, REFEREE, as_from_a_shell, limited, posix, run, run_apart

PLAYERS = ("--players", "Ann Bo Cy Di Ed")


def playing(path, lines, stdout=subprocess.PIPE):
    process = subprocess.Popen(
        [*REFEREE, "play", path, *PLAYERS],
        stdin=subprocess.PIPE,
        stdout=stdout,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=None if os.name == "nt" else as_from_a_shell,
    )
    process.stdin.write(lines)
    process.stdin.close()
    return process


@pytest.mark.parametrize(
    ("acknowledged", "end"), [(1, "kill"), (17, "kill"), pytest.param(9, "interrupt", marks=posix)]
)
def test_a_kill_in_full_flow_leaves_whole_hands_and_all_that_were_acknowledged(tmp_path, acknowledged, end):
    with playing(path := tmp_path / "a.sheep", "a b 112\n" * 400) as process:
        next(line for line in process.stdout if line.startswith(f"Hand {acknowledged} "))
        process.kill() if end == "kill" else process.send_signal(signal.SIGINT)
        acknowledged += process.stdout.read().count("WON")
        assert "Traceback" not in process.stderr.read()
    answer = api.score_file(path)
    assert (answer["findings"], {hand["picker_points"] for hand in answer["hands"]}) == ([], {112})
    assert len(answer["hands"]) >= acknowledged
    assert run("play", path, typed="a b 70").returncode == 0
    assert not list(tmp_path.glob("*.new"))


def test_two_terminals_on_one_file_lose_nothing(tmp_path):
    path = tmp_path / "a.sheep"
    first, second = (playing(path, f"{side} 70\n" * 60, subprocess.DEVNULL) for side in ("a b", "c d"))
    with first as one, second as other:
        assert [(each.stderr.read(), each.wait()) for each in (one, other)] == [("", 0)] * 2
    assert api.score_file(path)["totals"] == {"Ann": 60, "Bo": 0, "Cy": 60, "Di": 0, "Ed": -120}


@posix
def test_a_full_disk_is_said_at_once_and_cuts_no_line(tmp_path):
    done = run_apart(
        "play", path := tmp_path / "a.sheep", *PLAYERS, typed="a b 112\n" * 20, **limited("RLIMIT_FSIZE", 400)
    )
    assert (done.returncode, "cannot be written" in done.stderr) == (2, True)
    assert 0 < done.stdout.count("WON") == len(api.score_file(path)["hands"]) < 20
    assert path.read_text().endswith("Ed -2\n")


def test_a_file_that_cannot_be_written_is_said_before_anything_is_typed(tmp_path):
    done = run("play", tmp_path / "no" / "a.sheep", *PLAYERS)
    assert (done.returncode, "its folder does not exist" in done.stderr) == (2, True)


def test_a_file_that_is_no_record_is_left_alone(tmp_path):
    (path := tmp_path / "notes.txt").write_text("Dear Ann,\n")
    assert (run("play", path, *PLAYERS, typed="a b 70").returncode, path.read_text()) == (2, "Dear Ann,\n")


def test_a_pipe_refuses_what_cannot_be_so_and_records_an_illegal_play(tmp_path):
    done = run("play", path := tmp_path / "a.sheep", *PLAYERS, typed="a b 119\na b 70\n")
    assert (done.returncode, done.stderr[:7], len(api.score_file(path)["hands"])) == (1, "line 1:", 1)
    assert run("play", path, typed="a as\nqc 7d as\n").returncode == 1
    assert [found["code"] for found in api.score_file(path)["findings"]] == ["bound-card-thrown"]


@pytest.mark.parametrize("example", ["friday.sheep", "changing-rules.sheep"])
def test_a_whole_record_can_be_piped_in(tmp_path, example):
    run("play", path := tmp_path / "a.sheep", typed=(EXAMPLES / example).read_text(encoding="utf-8"))
    assert api.score_file(path) == api.score_file(EXAMPLES / example)


def test_the_rules_travel_with_the_record_and_the_same_command_resumes_it(tmp_path):
    (rules := tmp_path / "house.yaml").write_text("double_on_bump: yes")
    command = ("play", path := tmp_path / "a.sheep", *PLAYERS, "--rules", rules, "--stake", "2")
    run(*command, typed="a b 40\nstake 3\njoin Flo\n")
    assert run(*command, typed="b c 40\n").returncode == 0
    rules.unlink()
    assert [(hand["stake"], min(hand["scores"].values())) for hand in api.score_file(path)["hands"]] == [
        ("2", -4),
        ("3", -4),
    ]


@pytest.mark.parametrize("command", [("rules", "new", "out.yaml"), ("report", EXAMPLES, "-o", "out.html")])
@posix
def test_a_full_disk_leaves_no_cut_file(tmp_path, command):
    done = run_apart(*command, cwd=tmp_path, **limited("RLIMIT_FSIZE", 400))
    assert (done.returncode, list(tmp_path.iterdir())) == (2, [])


@pytest.mark.parametrize("name", ["a.sheep", "friday.txt", "friday.html"])
@posix
def test_a_page_is_never_written_over_a_record(tmp_path, name):
    (record := tmp_path / name).write_bytes(text := (EXAMPLES / "friday.sheep").read_bytes())
    (link := tmp_path / "page.html").symlink_to(record)
    assert (run("report", record, "-o", link).returncode, record.read_bytes()) == (2, text)


@pytest.mark.parametrize("before", ["", "a b 70\n"])
@pytest.mark.parametrize(
    ("options", "change", "lost"),
    [
        (("--set", "double_on_bump=true"), "rules doubler", "2"),
        (("--rules", "wisconsin"), "set double_on_bump no", "2"),
        (("--set", "double_on_bump=false"), "rules wisconsin", "4"),
        (("--stake", "5"), "stake 3", "6"),
    ],
)
def test_the_opening_options_again_change_nothing(tmp_path, before, options, change, lost):
    command = ("play", path := tmp_path / "a.sheep", *PLAYERS, *options)
    run(*command, typed=f"{before}{change}\n")
    done = run(*command, typed="c d 40\n")
    hand = api.score_file(path)["hands"][-1]
    assert (done.returncode, str(-hand["scores"]["Cy"] * int(hand["stake"]))) == (0, lost)
    assert "goes on as recorded" in done.stdout


def test_an_option_that_cannot_apply_gets_a_note_and_a_new_one_holds(tmp_path):
    run("play", path := tmp_path / "a.sheep", *PLAYERS, "--stake", "$1", typed="a b 70\n")
    options = ("--players", "Bo Ann Cy Di Ed", "--stake", "¥100", "--set", "double_on_bump=true")
    done = run("play", path, *options, typed="c d 40\n")
    hand = api.score_file(path)["hands"][-1]
    assert (done.returncode, hand["dealer"], hand["stake"], hand["scores"]["Cy"]) == (0, "Ann", "1", -4)
    assert done.stdout.count("goes on as recorded") == 2
