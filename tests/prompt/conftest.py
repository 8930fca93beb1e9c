from datetime import date

import pytest

from referee import api
from referee.prompt.opening import Opening
from referee.prompt.starting import open_evening
from tests.helpers import lines_of


class Table:
    """A session with a script of answers in place of a terminal."""

    asks = True

    def __init__(self, path, players="Ann Bo Cy Di Ed"):
        self.path, self.answers, self.heard, self.refusals = path, [], [], []
        given = Opening(tuple(players.split()))
        self.session = open_evening(path, self, given, date(2026, 12, 25), asks_opening=False)

    def say(self, text):
        self.heard.append(text)

    flash = say

    def refuse(self, text):
        self.refusals.append(text)
        self.say(text)

    def ask(self, question, filled_in=""):
        self.say(f"{question} {filled_in}")
        return self.answers.pop(0)

    def tries(self, line, *answers):
        """All that is said, asked and shown in answer to one line."""
        self.answers, self.heard, self.refusals = list(answers), [], []
        self.session.enter(line)
        assert self.answers == []
        return "\n".join([*self.heard, *self.session.panel()[:2]])

    def types(self, lines, *answers):
        """Lines that must be taken. The answers are for the last."""
        *first, last = lines_of(lines)
        for line in first:
            self.types([line])
        screen = self.tries(last, *answers)
        assert self.refusals == []
        return screen

    def refuses(self, line, *answers):
        before = self.path.read_bytes()
        self.tries(line, *answers)
        assert self.path.read_bytes() == before
        (refusal,) = self.refusals
        return refusal

    @property
    def stored(self):
        """The statements after the heading."""
        lines = self.path.read_text(encoding="utf-8").splitlines()
        return [line for line in lines if line and not line.startswith("#")][4:]

    @property
    def totals(self):
        answer = api.score_file(self.path)
        assert answer["findings"] == []
        assert list(answer["totals"].values()) == [
            self.session.book.totals[n] for n in range(len(answer["totals"]))
        ]
        return list(answer["totals"].values())


@pytest.fixture(scope="session")
def new_table(tmp_path_factory):
    return lambda *players, path=None: Table(path or tmp_path_factory.mktemp("table") / "a.sheep", *players)


@pytest.fixture
def table(new_table):
    return new_table()


@pytest.fixture
def six(new_table):
    return new_table("Ann Bo Cy Di Ed Flo")
