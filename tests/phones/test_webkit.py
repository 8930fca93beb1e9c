"""The main path in WebKit, the engine of every iPhone, through Debian's webkit2gtk-driver."""

import json
import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import suppress
from http.client import HTTPConnection

import pytest

from referee import api
from tests.helpers import TRICKS, run
from tests.looks import SPLIT_WORDS

TAP = """const [text, done] = arguments, main = document.querySelector("main");
const wanted = [...main.querySelectorAll("button")].find(b => b.value == text || b.firstChild.textContent == text);
wanted.click();
(function wait() { main.hasAttribute("aria-busy") ? setTimeout(wait, 10) : done(main.innerText) })();"""


@pytest.fixture
def webkit(tmp_path):
    if not (shutil.which("WebKitWebDriver") and shutil.which("xvfb-run")):
        pytest.skip("WebKit's driver and Xvfb are not installed")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = ["xvfb-run", "--auto-servernum", "WebKitWebDriver", "--host=127.0.0.1", f"--port={port}"]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    driver = subprocess.Popen(
        command, env=os.environ | {"HOME": str(tmp_path)}, start_new_session=True, **quiet
    )

    def post(path, body):
        connection = HTTPConnection("127.0.0.1", port, timeout=60)
        connection.request("POST", path, json.dumps(body))
        answer = connection.getresponse()
        value = json.loads(answer.read())["value"]
        assert answer.status == 200, value
        return value

    try:
        for _ in range(300):
            with suppress(ConnectionError), socket.create_connection(("127.0.0.1", port)):
                break
            time.sleep(0.1)
        session = post("/session", {"capabilities": {}})["sessionId"]
        yield lambda path, **body: post(f"/session/{session}/{path}", body)
    finally:
        os.killpg(driver.pid, signal.SIGTERM)
        driver.wait()


def test_hands_a_correction_and_the_end_of_the_evening(serve, webkit):
    served = serve()
    webkit("url", url=served.root + served.keeper)
    taps = [
        "Bo",
        "Follow the cards",
        "A♠\ufe0e",
        *" ".join(TRICKS).split(),
        "Cy",
        "Di",
        "Count…",
        "7",
        "2",
        "Enter",
    ]
    for tap in [*taps, "Correct…", "Partner", "Ed", "More…", "Settle up", "Yes"]:
        text = webkit("execute/async", script=TAP, args=[tap])
    assert "Who paid whom" in text
    assert list(api.score_file(served.path)["totals"].values()) == [-2, 3, 0, -3, 3, -1]


def test_an_event_from_an_empty_folder_to_its_prizes_on_the_board(serve_a_room, webkit):
    served, names = serve_a_room(), [f"Pat {letter}" for letter in "ABCDE"]
    webkit("url", url=served.root + served.keeper)
    start = [
        "Today",
        "Wisconsin",
        "Tournament",
        "=1",
        "=20",
        "=$10",
        "=$30 $20",
        "None",
        "=" + "\n".join(names),
    ]
    card = ["Enter a card…", "Table 1", *["=0"] * 5]
    for tap in [
        *start,
        "Yes",
        "Draw round 1",
        *card,
        "Rulings…",
        "Break a tie",
        "Pat C",
        "Pat A",
        "The rest stay tied",
    ]:
        if tap[0] == "=":
            webkit(
                "execute/sync", script="document.forms[0].elements.text.value = arguments[0]", args=[tap[1:]]
            )
        webkit("execute/async", script=TAP, args=["Enter" if tap[0] == "=" else tap])
    webkit("url", url=served.root + served.board)
    text = webkit("execute/sync", script="return document.querySelector('main').innerText", args=[])
    assert "Place 1: Pat C, $30.00.\nPlace 2: Pat A, $20.00." in text


def test_no_loss_is_parted_from_its_minus_on_a_phone(webkit, tmp_path):
    names = ["A" + "m" * length for length in range(1, 9)]
    (tmp_path / "a.csv").write_text(f"Date,Bo,{','.join(names)}\n2026-01-02,88{',-11' * 8}")
    run("report", tmp_path, "--stake", "25c")
    for leaf in ("", "#e1", "#p2"):
        webkit("url", url=(tmp_path / "season.html").as_uri() + leaf)
        text = webkit("execute/sync", script="return document.body.innerText", args=[])
        assert "-$2.75" in text.split()
        for width in range(360, 400, 4):
            script = f"document.body.style.width = '{width}px'; return {SPLIT_WORDS}"
            assert webkit("execute/sync", script=script, args=[]) == []
