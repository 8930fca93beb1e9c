import html
import json
import re
from datetime import date
from itertools import count

import pytest

from referee import api
from referee.phones.desk import Desk
from referee.phones.evening import OneEvening
from referee.phones.room import WholeRoom
from referee.phones.serving import Server
from referee.table.replies import Refused
from referee.table.start.opening import open_evening
from referee.table.start.options import Opening
from referee.table.table import Table
from referee.talk.typed import Typed
from tests.helpers import SIX, lines_of, run

_ONCE = count()


def found(pattern, page):
    return [html.unescape(text) for text in re.findall(pattern, page)]


class Phone:
    """The scorekeeper's page with no browser. It can send only what the page carries."""

    def __init__(self, desk):
        self.desk, self.page = desk, desk.page()

    @property
    def text(self):
        return " ".join(html.unescape(re.sub("<[^>]*>", " ", self.page)).split())

    @property
    def buttons(self):
        """By what they say, and by their keys."""
        pairs = re.findall('name="tap" value="(.*?)"[^>]*><span[^>]*>(.*?)<', self.page)
        keys = {key.strip("@!\ufe0e"): key for key in found('name="tap" value="(.*?)"', self.page)}
        return keys | {
            html.unescape(label).strip("\ufe0e"): html.unescape(key)
            for key, label in pairs
            if "♣" not in label or key[0] == "!"
        }

    def sending(self, tap):
        """A button's label, or `=` and text for the box."""
        (state,), (taps,) = found('data-state="(.*?)"', self.page), found('data-taps="(.*?)"', self.page)
        assert tap[0] == "=" or tap in self.buttons, self.text
        return state, [*json.loads(taps), self.buttons.get(tap, tap)], str(next(_ONCE))

    def taps(self, taps):
        for tap in lines_of(taps):
            self.page = self.desk.tapped(*self.sending(tap))
        return self.text

    @property
    def path(self):
        return self.desk.table.path

    @property
    def totals(self):
        answer = api.score_file(self.path)
        assert answer["findings"] == []
        return list(answer["totals"].values())


@pytest.fixture(scope="session")
def new_desk(new_record):
    return lambda lines=SIX: Desk(begun(new_record(), lines), Opening())


def begun(path, lines):
    if lines:
        open_evening(table := Table(path), Opening(), date.today())
        for line in lines_of(lines):
            reply = table.submit(Typed(line), None)
            assert not isinstance(reply, Refused), reply
    return path


@pytest.fixture(scope="session")
def new_phone(new_desk):
    return lambda lines=SIX, desk=None: Phone(desk or new_desk(lines))


@pytest.fixture
def phone(new_phone):
    return new_phone()


class Served:
    def __init__(self, served, path, port=0):
        self.served, self.path, self.server = served, path, Server(served, port, lan=False)
        self.site, self.thread = self.server.site, self.server.run_beside()
        self.root = f"http://127.0.0.1:{self.site.port}"
        self.board, self.keeper = (link.path for link in served.links)

    def stop(self):
        self.server.should_exit = True
        self.thread.join()


@pytest.fixture
def serve(new_record, tmp_path):
    running = []

    def serve(lines=SIX, again=None):
        """`again` is one that has stopped."""
        path = again.path if again else begun(new_record(), lines)
        evening = OneEvening(path, Opening(), tmp_path / "settings", moved=lambda new: None)
        running.append(Served(evening, path, again.site.port if again else 0))
        return running[-1]

    yield serve
    for served in running:
        served.stop()


@pytest.fixture
def visit(browser):
    contexts, errors = [], []

    def visit(link, width=360, height=640):
        contexts.append(browser.new_context(viewport={"width": width, "height": height}, has_touch=True))
        page = contexts[-1].new_page()
        page.set_default_timeout(20_000)
        page.on("pageerror", lambda error: errors.append(error))
        page.on("request", lambda r: r.url.startswith("http://127.0.0.1:") or errors.append(r.url))
        page.goto(link)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def serve_a_room(tmp_path, monkeypatch):
    """Of an empty folder, unless there are options for `referee event`."""
    monkeypatch.setattr("referee.phones.room._BOARD_SECONDS", 0)
    running, folder = [], tmp_path / "spring"

    def serve(*options, typed=""):
        folder.mkdir()
        assert not options or run("event", folder, *options, typed=typed).returncode == 0
        running.append(Served(WholeRoom(folder, tmp_path / "settings", renew=False), folder))
        return running[-1]

    yield serve
    for served in running:
        served.stop()
