from datetime import date

import pytest

from referee import api
from referee.table.replies import Ask, Refused
from referee.table.start.opening import open_evening
from referee.table.start.options import Opening
from referee.table.table import Table
from referee.talk.steps.home import by_steps
from referee.talk.typed import Typed
from referee.views.live.echo import refusal, told
from referee.views.live.panel import panel
from referee.views.live.question_text import question_text
from tests.helpers import lines_of


class Conversation:
    """A table with a script of answers in place of a terminal."""

    asks = True

    def __init__(self, path, players="Ann Bo Cy Di Ed"):
        self.path, self.table, self.heard, self.refusals = path, Table(path), [], []
        open_evening(self.table, Opening(), date(2026, 12, 25))
        if not self.table.book.saved.evening.seating.names:
            self.table.submit(Typed(f"players {players}"))
            self.table.book.history.undo.clear()

    @property
    def panel(self):
        return "\n".join(panel(self.table.face_up(), 80))

    def tries(self, line, *answers):
        """All that is said, asked and shown in answer to one line."""
        self.answers, self.heard, typed = list(answers), [], Typed(line) if line else by_steps
        reply = self.table.submit(typed, () if self.asks else None)
        while True:
            self.heard += [text for text, _ in told(reply.events, 80)]
            if not isinstance(reply, Ask):
                break
            self.heard.append(f"{question_text(reply.question, 80, 'cancel')} {reply.question.filled_in}")
            reply = self.table.submit(typed, (*reply.answers, self.answer(reply.question)))
        assert self.answers == []
        self.refusals = [refusal(reply.error, self.table.face_up())] if isinstance(reply, Refused) else []
        return "\n".join([*self.heard, *self.refusals, self.panel])

    def answer(self, question):
        assert self.answers, self.heard
        return self.answers.pop(0)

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
            self.table.book.totals[n] for n in range(len(answer["totals"]))
        ]
        return list(answer["totals"].values())


def evening(path):
    answer = api.score_file(path)
    return [answer[key] for key in ("hands", "totals", "payments")]


@pytest.fixture(scope="session")
def piped(new_table):
    """The evening that some lines give with nobody to ask, or None if one is refused."""

    def piped(
        lines, players="Ann Bo Cy Di Ed Flo", rules="set cracking any-defender; set blitz black-queens"
    ):
        table = new_table(players)
        table.asks = False
        for line in filter(None, [*lines_of(rules), *lines_of(lines)]):
            if line == "restart":
                table.table = Table(table.path)
            elif table.tries(line) and table.refusals:
                return None
        return evening(table.path)

    return piped


@pytest.fixture(scope="session")
def new_table(new_record):
    return lambda *players, path=None: Conversation(path or new_record(), *players)


@pytest.fixture
def table(new_table):
    return new_table()


@pytest.fixture
def six(new_table):
    return new_table("Ann Bo Cy Di Ed Flo")
