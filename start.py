"""Run the referee from this folder, setting up what it needs, and mending that when it must.

python3 start.py [ARGUMENT ...]    the same as `referee [ARGUMENT ...]`
python3 start.py --test            run the tests
python3 start.py --benchmark       measure speed and memory
"""

from __future__ import annotations  # so that an old Python gets as far as being told so

import os
import signal
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
VENV = HERE / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
UNFINISHED = VENV / "unfinished"
IS_WHOLE = "import referee.api, referee.prompt.terminal, referee.phones.serving, python_calamine"


def succeeds(*command: object, quietly: bool = True) -> bool:
    output = subprocess.DEVNULL if quietly else sys.stderr
    try:
        return not subprocess.call(
            list(map(str, command)), cwd=HERE, stdin=subprocess.DEVNULL, stdout=output, stderr=output
        )
    except OSError:
        return False


def make_environment() -> None:
    if not succeeds(sys.executable, "-m", "venv", "--clear", VENV):
        sys.exit(
            f"Python could not make {VENV}. If this folder can be written to, its venv module is missing. "
            "On Debian or Ubuntu, run: sudo apt install python3-venv. Elsewhere, get Python from python.org."
        )
    UNFINISHED.touch()


def install(extra: str) -> None:
    # With its own setuptools, the environment needs the internet only for a package that it lacks.
    pip = (PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
    for wanted in (["setuptools>=70.1"], ["--no-build-isolation", "--editable", f".{extra}"]):
        if not succeeds(*pip, *wanted, quietly=False):
            sys.exit("Setting up failed. It needs the internet this once: connect, and run it again.")


def wanted_state() -> bytes:
    """Whatever makes an installation stale when it changes."""
    return os.fsencode(f"{HERE}\n{os.path.realpath(PYTHON)}\n") + (HERE / "pyproject.toml").read_bytes()


def set_up(extra: str) -> None:
    stamp, config = VENV / f"installed{extra}.toml", VENV / "pyvenv.cfg"
    is_there = PYTHON.exists() and config.exists() and (os.name != "nt" or succeeds(PYTHON, "-V"))
    if is_there and stamp.exists() and stamp.read_bytes() == wanted_state():
        return
    print("Setting up. The first time, this takes a minute.", file=sys.stderr)
    if UNFINISHED.exists() or not (is_there and succeeds(PYTHON, "-m", "pip", "--version")):
        make_environment()
    install(extra)
    if not UNFINISHED.exists() and not succeeds(PYTHON, "-P", "-c", IS_WHOLE):
        make_environment()
        install(extra)
    UNFINISHED.unlink(missing_ok=True)
    for done in {stamp, VENV / "installed.toml"}:
        done.write_bytes(wanted_state())


def main() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036  (this runs before anything has checked)
        sys.exit("The referee needs Python 3.11 or later, from python.org.")
    first, rest = sys.argv[1:2], sys.argv[2:]
    if first == ["--test"]:
        arguments = ["-m", "pytest", "-n", "auto", "--maxprocesses", "4", "--dist", "worksteal", *rest]
    elif first == ["--benchmark"]:
        arguments = ["-m", "benchmarks", *rest]
    else:
        arguments = ["-P", "-m", "referee", *first, *rest]  # -P: never a `referee` in the current folder
    try:
        set_up("[test]" if first == ["--test"] else "")
    except KeyboardInterrupt:
        print("\nSetting up was stopped. Run it again to finish.", file=sys.stderr)
        sys.exit(130)
    if first in (["--test"], ["--benchmark"]):
        os.chdir(HERE)
    if os.name == "nt":
        signal.signal(signal.SIGINT, lambda *_: None)  # the referee gets Ctrl-C too, and answers it
        sys.exit(subprocess.call([str(PYTHON), *arguments]))
    os.execv(PYTHON, [str(PYTHON), *arguments])


if __name__ == "__main__":
    main()
