"""Runs the examples in the README and the docs. As a script, it writes their output into the pages."""

import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from unittest.mock import patch

from tests import helpers

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FILE = re.compile(r"<!-- file: (\S+) -->\n```\w+\n(.*?)```", re.DOTALL)
CONSOLE = re.compile(r"(?<=```console\n).*?(?=```)", re.DOTALL)
OUTPUT = re.compile(r"(<!-- output: (.*?) -->\n).*?(?=<!-- end -->)", re.DOTALL)


def with_real_output(page, folder):
    text = page.read_text(encoding="utf-8")
    shutil.copytree(ROOT / "examples", folder / "examples")
    for name, content in FILE.findall(text):
        (folder / name).write_text(content, encoding="utf-8")

    def run(command):
        if re.fullmatch("referee [^|;]*", command):
            with patch.dict(os.environ, COLUMNS="80"):
                done = helpers.run(*shlex.split(command)[1:], cwd=folder)
            return done.stdout + done.stderr
        script = f'referee() {{ "{sys.executable}" -m referee "$@"; }}; {command} 2>&1'
        environment = os.environ | {"COLUMNS": "80", "PYTHONPATH": str(ROOT), "PYTHONUTF8": "1"}
        done = subprocess.run(["bash", "-c", script], cwd=folder, env=environment, capture_output=True)
        return done.stdout.decode()

    def session(block):
        return "".join(f"$ {command}\n{run(command)}" for command in re.findall(r"(?m)^\$ (.*)", block[0]))

    return OUTPUT.sub(lambda block: f"{block[1]}\n{run(block[2])}\n", CONSOLE.sub(session, text))


if __name__ == "__main__":
    for path in PAGES:
        with tempfile.TemporaryDirectory() as scratch:
            path.write_text(with_real_output(path, Path(scratch)), encoding="utf-8")
