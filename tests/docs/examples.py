"""Runs the examples in the README and the docs. As a script, it writes their output into the pages."""

import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from itertools import pairwise
from pathlib import Path
from unittest.mock import patch

from referee.table.replies import Ask, Refused
from referee.table.table import Table
from referee.talk.typed import Typed
from referee.views.layout import wrapped
from referee.views.live.echo import told
from referee.views.live.question_text import question_text
from tests import helpers

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FILE_OR_CONSOLE = re.compile(r"<!-- file: (\S+) -->\n```\w+\n(.*?)```|(?<=```console\n).*?(?=```)", re.DOTALL)
OUTPUT = re.compile(r"(<!-- output: (.*?) -->\n).*?(?=<!-- end -->)", re.DOTALL)


def with_real_output(page, folder):
    text = page.read_text(encoding="utf-8")
    shutil.copytree(ROOT / "examples", folder / "examples")

    def run(command):
        if re.fullmatch("referee [^|;]*", command):
            with patch.dict(os.environ, COLUMNS="80"):
                done = helpers.run(*shlex.split(command)[1:], cwd=folder)
            return done.stdout + done.stderr
        script = f'referee() {{ "{sys.executable}" -m referee "$@"; }}; {command} 2>&1'
        environment = os.environ | {"COLUMNS": "80", "PYTHONPATH": str(ROOT), "PYTHONUTF8": "1"}
        done = subprocess.run(["bash", "-c", script], cwd=folder, env=environment, capture_output=True)
        return done.stdout.decode()

    def at_the_table(command, lines):
        """As at a keyboard, where a line may be the answer to a question."""
        shown = [f"$ {command}", run(command).strip()]
        table, typed, reply = Table(folder / shlex.split(command)[2]), None, None
        table.submit(None)
        for line in lines:
            if isinstance(reply, Ask):
                reply = table.submit(typed, (*reply.answers, line))
            else:
                reply = table.submit(typed := Typed(line))
            assert not isinstance(reply, Refused)
            shown += [f"> {line}", *(text for text, _ in told(reply.events, 100))]
            if isinstance(reply, Ask):
                shown.append(question_text(reply.question, 100, ""))
        return "".join(f"{text if text[0] == '$' else wrapped(text, 100)}\n" for text in shown if text)

    def at_the_desk(command, lines):
        """Each line with its answer, which is what a pipe with one line fewer lacks."""
        outputs, arguments = [""], shlex.split(command)[1:]
        for count in range(len(lines) + 1):
            with tempfile.TemporaryDirectory() as scratch:
                place = folder if count == len(lines) else shutil.copytree(folder, Path(scratch, "copy"))
                with patch.dict(os.environ, COLUMNS="80"):
                    done = helpers.run(
                        *arguments, typed="".join(f"{line}\n" for line in lines[:count]), cwd=place
                    )
            assert done.stderr == ""
            outputs.append(done.stdout)
        prompts = [f"$ {command}", *(f"> {line}" for line in lines)]
        answers = (after.removeprefix(before) for before, after in pairwise(outputs))
        return "".join(
            f"{prompt}\n{wrapped(answer, 100)}" for prompt, answer in zip(prompts, answers, strict=True)
        )

    def session(block):
        """A line that begins with > is typed at the command above it."""
        shown = ""
        for command, rest in re.findall(r"(?m)^\$ (.*)\n((?:(?!\$ ).*\n)*)", block[0]):
            lines = re.findall(r"(?m)^> (.*)", rest)
            typing = at_the_table if command.startswith("referee play") else at_the_desk
            shown += typing(command, lines) if lines else f"$ {command}\n{run(command)}"
        return shown

    def in_order(block):
        """A file is there for the examples that come after it."""
        if not block[1]:
            return session(block)
        (folder / block[1]).write_text(block[2], encoding="utf-8")
        return block[0]

    return OUTPUT.sub(lambda block: f"{block[1]}\n{run(block[2])}\n", FILE_OR_CONSOLE.sub(in_order, text))


if __name__ == "__main__":
    for path in PAGES:
        with tempfile.TemporaryDirectory() as scratch:
            path.write_text(with_real_output(path, Path(scratch)), encoding="utf-8")
