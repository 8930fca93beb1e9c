import html
import json
import re
from datetime import date
from itertools import count

import pytest

from referee import api
from referee.phones.desk import Desk
from referee.phones.links import secrets_for
from referee.phones.serving import Server
from referee.table.replies import Refused
from referee.table.start.opening import open_evening
from referee.table.start.options import Opening
from referee.table.table import Table
from referee.talk.typed import Typed
from tests.helpers import SIX, lines_of

_ONCE = count()


def found(pattern, page):
    return [html.unescape(text) for text in re.findall(pattern, page)]


class Phone:
    """The scorekeeper's page with no browser. It can send only what the page carries."""

    def __init__(self, desk):
        self.desk, self.page = desk, desk.keeper("board")

    @property
    def text(self):
        return " ".join(html.unescape(re.sub("<[^>]*>", " ", self.page)).split())

    @property
    def buttons(self):
        return {key.strip("@!\ufe0e"): key for key in found('name="tap" value="(.*?)"', self.page)}

    def sending(self, tap):
        """A button's label, or `=` and text for the box."""
        (state,), (taps,) = found('data-state="(.*?)"', self.page), found('data-taps="(.*?)"', self.page)
        assert tap[0] == "=" or tap in self.buttons, self.text
        return "board", state, [*json.loads(taps), self.buttons.get(tap, tap)], str(next(_ONCE))

    def taps(self, taps):
        for tap in lines_of(taps):
            self.page = self.desk.tapped(*self.sending(tap))
        return self.text

    @property
    def path(self):
        return self.desk.table.book.store.path

    @property
    def totals(self):
        answer = api.score_file(self.path)
        assert answer["findings"] == []
        return list(answer["totals"].values())


@pytest.fixture(scope="session")
def new_desk(new_record):
    def new_desk(lines=SIX):
        path = new_record()
        if lines:
            open_evening(table := Table(path), Opening(), date(2026, 12, 25))
            for line in lines_of(lines):
                reply = table.submit(Typed(line), None)
                assert not isinstance(reply, Refused), reply
        return Desk(path, Opening())

    return new_desk


@pytest.fixture(scope="session")
def new_phone(new_desk):
    return lambda lines=SIX, desk=None: Phone(desk or new_desk(lines))


@pytest.fixture
def phone(new_phone):
    return new_phone()


class Served:
    def __init__(self, desk, folder, port=0):
        self.path = desk.table.book.store.path
        self.server = Server(desk, secrets_for(self.path, folder), port, lan=False)
        self.site, self.thread = self.server.site, self.server.run_beside()
        self.root = f"http://127.0.0.1:{self.site.port}"
        self.board, self.keeper = f"/board/{self.site.secrets.board}", f"/keep/{self.site.secrets.keeper}"

    def stop(self):
        self.server.should_exit = True
        self.thread.join()


@pytest.fixture
def serve(new_desk, tmp_path):
    running = []

    def serve(lines=SIX, again=None):
        """`again` is one that has stopped."""
        desk = Desk(again.path, Opening()) if again else new_desk(lines)
        running.append(Served(desk, tmp_path / "settings", again.site.port if again else 0))
        return running[-1]

    yield serve
    for served in running:
        served.stop()
