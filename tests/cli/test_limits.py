"""Past a limit, or given something that is no record, the referee says so in a line or two."""

import os
import re
import subprocess
import zipfile

import pytest

from referee.game import limits
from tests.helpers import EXAMPLES, FIVE, REFEREE, finding, limited, needs_workbooks, posix, run_apart


def zip_bomb(path):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", b" " * (limits.UNPACKED_SHEET_BYTES + 1), compresslevel=1)


def huge(path):
    path.touch()
    os.truncate(path, 10**8)


LAUGHS = "name: &a [x, x]\n" + "".join(
    f"k{n}: &{chr(98 + n)} [{f'*{chr(97 + n)},' * 9}]\n" for n in range(20)
)


@pytest.mark.parametrize(
    ("command", "name", "content", "says"),
    [
        ("check", "a.sheep", b"\x89PNG\r\n\x1a\n\0\0", "save it as UTF-8"),
        ("check", "a.sheep", "players Zoë".encode("cp1252"), "save it as UTF-8"),
        ("score", "a.sheep", "players Ann".encode("utf-16-le"), "save it as UTF-8"),
        ("score", "a.sheep", os.mkdir, "this is a folder"),
        pytest.param("score", "a.sheep", lambda path: os.mkfifo(path), "not an ordinary file", marks=posix),
        ("score", "a.sheep", huge, "too large"),
        ("play", "a.sheep", b"sheepshead 2\n", "Install a newer referee"),
        ("score", "a.sheep", b"sheepshead 2\n", "Install a newer referee"),
        ("score", "a.sheep", b"\n" * (limits.RECORD_LINES + 2), "too long"),
        ("score", "a.sheep", b"It was a dark night.\n" * 5000, "Is this a Sheepshead record?"),
        ("score", "a.sheep", FIVE.encode() + b"\ntimes 1" * 5000, "this hand is too long"),
        ("rules check", "a.yaml", LAUGHS.encode(), "aliases"),
        ("rules check", "a.yaml", b"[" * 30_000, "one rule a line"),
        ("rules check", "a.yaml", huge, "too large"),
        ("season", "a.csv", b"Date,A,B\n" + b"2026-01-01,1,-1\n" * 30_000, "too large"),
        ("season", "a.csv", b"1," * 4_000_000, "too large"),
        ("season", "a.xlsx", zip_bomb, "once unpacked"),
        ("season", "a.xlsx", b"PK\x03\x04", "xlsx workbook"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_is_refused_in_a_few_words(tmp_path, command, name, content, says):
    if name.endswith(".xlsx"):
        needs_workbooks()
    path = tmp_path / name
    content(path) if callable(content) else path.write_bytes(content)
    done = run_apart(*command.split(), name, cwd=tmp_path, **limited("RLIMIT_AS", 600_000_000))
    assert (done.returncode, done.stderr[: len(name)]) == (2, name)
    assert says in done.stderr
    assert len(done.stderr) < 300


@pytest.mark.parametrize(
    "line",
    [
        "# " + "x" * limits.LINE_LENGTH,
        "join " + "x" * (limits.NAME_LENGTH + 1),
        "join A; join B; join C; join D; join E; join F; join G; join H",
        "; ".join(f"join P{n}; leave P{n}" for n in range(95)) + "; join Z",
        "stake 100000000",
        "double " + "9" * 1900,
    ],
    ids=lambda line: line[:10],
)
def test_a_line_past_a_limit_is_a_finding_that_states_it(line):
    assert re.search("[0-9]", finding(f"{FIVE}; {line}")["message"].split('"')[-1])


@posix
def test_a_closed_pipe_gets_a_short_message():
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run(
        [*REFEREE, "score", EXAMPLES / "friday.sheep"], stdout=writing, stderr=subprocess.PIPE
    )
    os.close(writing)
    assert (done.returncode, done.stderr) == (2, b"The output stopped short: Broken pipe.\n")


def test_the_docs_state_every_limit():
    page = (EXAMPLES.parent / "docs" / "limits.md").read_text(encoding="utf-8")
    stated = set(re.findall("[0-9][0-9,]*[0-9]|[0-9]", page))
    assert {f"{value:,}" for name, value in vars(limits).items() if name.isupper()} == stated
