"""start.py's choices, with venv and pip stood in for: the real ones take a minute and the network."""

import runpy
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "referee").mkdir()
    for name in ("start.py", "pyproject.toml"):
        shutil.copy(ROOT / name, folder)
    return folder


def set_up(folder, fails=None, stops=None):
    """The steps that it takes."""
    start, steps = runpy.run_path(str(folder / "start.py"))["set_up"].__globals__, []

    def succeeds(*command, quietly=True):
        step = "venv" if "venv" in command else "install" if "--editable" in command else ""
        steps.append(step)
        if step == stops:
            raise KeyboardInterrupt
        if step == "venv" != fails:
            shutil.rmtree(start["VENV"], ignore_errors=True)
            start["PYTHON"].parent.mkdir(parents=True)
            start["PYTHON"].touch()
            (start["VENV"] / "pyvenv.cfg").touch()
        return step != fails

    start["succeeds"] = succeeds
    start["set_up"]("")
    return list(filter(None, steps))


def test_it_sets_up_once(folder):
    assert [set_up(folder), set_up(folder)] == [["venv", "install"], []]


def test_a_first_set_up_that_was_stopped_begins_again(folder):
    with pytest.raises(KeyboardInterrupt):
        set_up(folder, stops="install")
    assert set_up(folder) == ["venv", "install"]


def test_a_copied_folder_installs_its_own_code_and_keeps_its_packages(folder):
    set_up(folder)
    assert set_up(shutil.copytree(folder, folder.with_name("copy"))) == ["install"]


@pytest.mark.parametrize(("fails", "says"), [("venv", "apt install python3-venv"), ("install", "internet")])
def test_a_step_that_fails_says_what_to_do(folder, fails, says):
    with pytest.raises(SystemExit, match=says):
        set_up(folder, fails)
