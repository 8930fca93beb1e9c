"""Run the referee from this folder, setting up what it needs the first time.

python3 start.py [ARGUMENT ...]    the same as `referee [ARGUMENT ...]`
python3 start.py --test            run the tests
python3 start.py --benchmark       measure speed and memory
"""

import os
import subprocess
import sys
import venv
from pathlib import Path

HERE = Path(__file__).resolve().parent
VENV = HERE / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def set_up(extra: str) -> None:
    stamp, wanted = VENV / f"installed{extra}.toml", (HERE / "pyproject.toml").read_bytes()
    if stamp.exists() and stamp.read_bytes() == wanted:
        return
    print("Setting up. This takes a minute, and only the first time.", file=sys.stderr)
    if not PYTHON.exists():
        venv.create(VENV, with_pip=True)
    install = [str(PYTHON), "-m", "pip", "install", "--quiet", "--editable", f".{extra}"]
    if subprocess.run(install, cwd=HERE, stdin=subprocess.DEVNULL, stdout=sys.stderr).returncode:
        sys.exit("Setting up failed. It needs the internet this once.")
    stamp.write_bytes(wanted)


def main() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036  (this runs before anything has checked)
        sys.exit("The referee needs Python 3.11 or later.")
    module, arguments = "referee", sys.argv[1:]
    if arguments and arguments[0] in ("--test", "--benchmark"):
        module = "pytest" if arguments.pop(0) == "--test" else "benchmarks"
        os.chdir(HERE)
    set_up("[test]" if module == "pytest" else "")
    command = [str(PYTHON), "-m", module, *arguments]
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)


if __name__ == "__main__":
    main()
