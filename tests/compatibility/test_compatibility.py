"""What a release has promised. A later answer may have more keys, and nothing else may differ."""

import inspect
import json
import shlex
from pathlib import Path

import pytest
import yaml

from referee import api
from referee.club.options import OPTIONS
from referee.event.reader import FORMS
from referee.game.rules import KEYS
from referee.record.reader import read_line
from referee.record.statement import KEYWORDS
from tests.helpers import run

HERE = Path(__file__).parent


def as_much_as(promised, answer):
    if isinstance(promised, dict):
        return {key: as_much_as(value, answer[key]) for key, value in promised.items()}
    if isinstance(promised, list):
        return [as_much_as(*pair) for pair in zip(promised, answer, strict=True)]
    return answer


def check(promise, *command):
    promised = json.loads((HERE / promise).read_text(encoding="utf-8"))
    assert as_much_as(promised, json.loads(run(*command, "--json", cwd=HERE).stdout)) == promised


@pytest.mark.parametrize("name", sorted(path.name for path in HERE.glob("*.sheep")))
def test_a_record_reads_as_it_did(name):
    check(f"{name}.json", "score", name)


@pytest.mark.parametrize("name", sorted(path.name for path in HERE.glob("*.yaml")))
def test_a_rules_file_reads_as_it_did(name):
    check(f"{name}.json", "rules", "check", name)


@pytest.mark.parametrize("name", sorted(path.parent.name for path in HERE.glob("*/event.txt")))
def test_an_event_reads_as_it_did(name):
    check(f"{name}.json", "score", name)


@pytest.mark.parametrize("name", sorted(path.parent.name for path in HERE.glob("*/season.yaml")))
def test_a_league_reads_as_it_did(name):
    check(f"{name}.json", "season", name)


def test_the_leagues_use_every_option_that_is_kept():
    assert {key for path in HERE.glob("*/season.yaml") for key in yaml.safe_load(path.read_bytes())} == {
        *OPTIONS,
        "sheets",
    }


def test_the_events_use_every_line_that_is_stored():
    lines = [
        line for path in HERE.glob("*/event.txt") for line in path.read_text(encoding="utf-8").splitlines()
    ]
    assert {line.partition(" ")[0] for line in lines} >= set(FORMS)


def test_the_base_game_is_as_it_was():
    check("standard.json", "rules", "check", "standard")


@pytest.mark.parametrize("typed", sorted(HERE.glob("piped/*.txt")), ids=lambda path: path.stem)
def test_lines_piped_in_give_the_evening_that_they_gave(typed, tmp_path):
    """The first line of each is a note with the options."""
    lines, record = typed.read_text(encoding="utf-8"), tmp_path / "a.sheep"
    done = run("play", record, *shlex.split(lines.split("\n")[0][1:]), typed=lines)
    promised = json.loads(typed.with_suffix(".json").read_text(encoding="utf-8"))
    answer = {"exit": done.returncode, **api.score_file(record)}
    assert (done.stderr, as_much_as(promised, answer)) == ("", promised)


def test_the_fixtures_use_every_statement_and_key():
    lines = [line for path in HERE.rglob("*.sheep") for line in path.read_text(encoding="utf-8").splitlines()]
    assert {statement.word for statement in map(read_line, lines) if statement} == KEYWORDS
    assert {key for path in HERE.glob("*.yaml") for key in yaml.safe_load(path.read_bytes())} >= set(KEYS)


def test_the_api_keeps_its_names_and_arguments():
    promised = {
        "score_file": "path",
        "score_text": "text",
        "load_rules": "name settings",
        "dispute": "holds play trick called picker suit_led rules",
        "trick_taker": "trick called suit_led rules",
        "picker_calls": "picked called bury rules",
        "season": "paths same stake dates decimal rows players tabs",
    }
    for name, arguments in promised.items():
        assert " ".join(inspect.signature(getattr(api, name)).parameters).startswith(arguments)
    assert {*promised, "Rules", "RefereeError"} <= set(api.__all__)
