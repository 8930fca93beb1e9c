import json

import pytest

from referee.cli.main import app
from tests.helpers import EXAMPLES, FIVE, lines_of, run

FRIDAY = EXAMPLES / "friday.sheep"


@pytest.mark.parametrize(
    "command",
    [
        ("score", FRIDAY),
        ("check", FRIDAY, FRIDAY),
        ("review", FRIDAY),
        ("season", EXAMPLES),
        ("dispute", "--holds", "AS", "--play", "AS"),
        ("dispute", "--trick", "AS 7D"),
        ("dispute", "--picked", "QC QS JD 7S 9S AH 8H 7D", "--called", "AS"),
        ("rules",),
        ("rules", "list"),
        ("rules", "show", "eight-handed"),
        ("rules", "compare", "standard", "wisconsin"),
        ("rules", "check", EXAMPLES / "friday.yaml"),
        ("rules", "new", "new.yaml", "--from", "wisconsin"),
        ("rules", "keys"),
        ("rules", "schema"),
    ],
    ids=lambda command: " ".join(word for word in command[:2] if isinstance(word, str)),
)
def test_a_command_prints_json(command, tmp_path):
    done = run(*command, "--json", cwd=tmp_path)
    assert (done.returncode, type(json.loads(done.stdout))) == (0, dict)


@pytest.mark.parametrize(
    ("command", "says"),
    [
        (("score", "missing.sheep"), "no such file"),
        (("score", FRIDAY, "--set", "all_pass"), "KEY=VALUE"),
        (("score", FRIDAY, "--rules", "wisconson"), "Did you mean wisconsin?"),
        (("review", FRIDAY, "--hand", "7"), "has 6 hands"),
        (("dispute",), "--holds"),
        (("dispute", "--holds", "AS", "--play", "AS", "--set", "handed=4"), "does not deal out"),
        (("play", "a.sheep", "--players", "A B C D"), "four-handed"),
        (("play", "a.sheep", "--stake", "NaN"), "not an amount"),
        (("season", EXAMPLES, "--in", "December"), "2026-12"),
        (("report", FRIDAY, "-o", FRIDAY), "left alone"),
        (("rules", "new", FRIDAY), "left alone"),
    ],
)
def test_a_wrong_call_exits_2_with_its_cause_and_writes_nothing(command, says, tmp_path):
    done = run(*command, cwd=tmp_path)
    assert (done.returncode, done.stdout, list(tmp_path.iterdir())) == (2, "", [])
    assert says in done.stderr


def test_findings_exit_1_and_the_tables_are_marked_provisional(tmp_path):
    (tmp_path / "a.sheep").write_text("\n".join(lines_of(f"{FIVE}; score Ann Bo 70; score Ann Zed 70")))
    checked, scored = (run(command, "a.sheep", cwd=tmp_path) for command in ("check", "score"))
    assert (checked.returncode, scored.returncode, checked.stdout[:10]) == (1, 1, "a.sheep:3:")
    assert "PROVISIONAL" in scored.stdout
    assert "pays Ann" in scored.stdout
    assert list(json.loads(run("check", "a.sheep", "--json", cwd=tmp_path).stdout)) == ["findings"]


def test_an_illegal_play_in_a_dispute_exits_1():
    assert run("dispute", "--holds", "AS KC", "--play", "AS", "--trick", "7C").returncode == 1


def test_a_what_if_stands_beside_the_real_totals():
    answer = json.loads(run("score", FRIDAY, "--set", "double_on_bump=yes", "--json").stdout)
    assert (answer["real_totals"]["Di"], answer["totals"]["Di"]) == (-6, -6 - 4 + 2)


def test_every_command_is_in_the_reference():
    reference = (EXAMPLES.parent / "docs" / "commands.md").read_text(encoding="utf-8")
    commands = [command.callback.__name__ for command in app.registered_commands]
    assert [
        name for name in [*commands, "rules"] if f"$ referee {name} --help\nUsage:" not in reference
    ] == []


def test_a_stake_in_cents_is_carried_into_a_new_rules_file(tmp_path):
    (tmp_path / "a.yaml").write_text("stake: 25c\n")
    run("rules", "new", tmp_path / "b.yaml", "--from", tmp_path / "a.yaml")
    assert "\nstake: 25c\n" in (tmp_path / "b.yaml").read_text(encoding="utf-8")
