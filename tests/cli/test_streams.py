import codecs
import os
import subprocess
import tomllib

import pytest

from tests.helpers import EXAMPLES, REFEREE, run, run_apart

NAMES = "Zoë Łukasz 太郎 Di Ed"


@pytest.fixture
def record(tmp_path):
    (path := tmp_path / "a.sheep").write_text(f"players {NAMES}\nscore Zoë 太郎 70\n", encoding="utf-8")
    return path


def test_redirected_output_is_utf8_whatever_the_code_page(record):
    printed = run_apart("score", record, env=os.environ | {"PYTHONIOENCODING": "cp1252"}).stdout
    assert printed.split()[1:6] == NAMES.split()


def test_a_saved_csv_has_the_mark_that_excel_needs(record, tmp_path):
    with (tmp_path / "redirected.csv").open("wb") as file:
        subprocess.run([*REFEREE, "score", record, "--format", "csv"], stdout=file, check=True)
    run("score", record, "-o", tmp_path / "named.csv")
    for name in ("redirected.csv", "named.csv"):
        assert (
            (tmp_path / name)
            .read_bytes()
            .startswith(codecs.BOM_UTF8 + "Hand,Picker,Partner,Outcome,Zoë,Łukasz".encode())
        )
    assert run("season", record, "-o", tmp_path / "named.csv").returncode == 2


def test_input_from_nowhere_is_an_empty_pipe(tmp_path):
    done = subprocess.run([*REFEREE, "play"], stdin=subprocess.DEVNULL, capture_output=True, cwd=tmp_path)
    assert (done.returncode, done.stderr) == (0, b"")


def test_git_bash_is_warned_that_private_lines_show(tmp_path):
    assert "not masked" in run_apart("play", cwd=tmp_path, env=os.environ | {"MSYSTEM": "MINGW64"}).stderr


def test_the_version():
    project = tomllib.loads((EXAMPLES.parent / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert run("--version").stdout == f"referee {project['version']}\n"
