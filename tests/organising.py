"""An event to test with, at the desk and at its tables."""

import json
from functools import partial

import pytest

from referee.organiser import lines
from referee.organiser.desk import EventDesk
from referee.table.asker import Asker, Unanswered
from referee.views.event.echo import echo
from referee.views.live.question_text import question_text
from tests.helpers import balances_of, lines_of, run

ELEVEN = "Ann, Bo, Cy, Di, Ed, Flo, Gus, Hal, Ivy, Jo, Kit"
SEATED = "seat 1 1 Ann Bo Cy Di Ed; seat 1 2 Flo Gus Hal Ivy Jo Kit"
ROUND_2 = "seat 2 1 Ann Bo Cy Di Ed; seat 2 2 Flo Gus Hal Ivy Jo Kit"


class Organiser:
    """An event that is run by lines piped in, as its users' programs do."""

    def __init__(self, folder, *options):
        self.folder = folder
        assert run("event", folder, "--seed", "1", *options, typed="").returncode == 0

    def tries(self, lines):
        return run("event", self.folder, typed="\n".join(lines_of(lines)) + "\n")

    def types(self, lines):
        done = self.tries(lines)
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout

    def refuses(self, line):
        before = {path: path.read_bytes() for path in self.folder.glob("[!.]*")}
        done = self.tries([line])
        assert done.returncode == 1
        assert {path: path.read_bytes() for path in self.folder.glob("[!.]*")} == before
        return done.stderr

    def says(self, line, *answers):
        """As at a terminal: what the desk then says, or the question that it has left."""
        desk = EventDesk(self.folder)
        try:
            return "\n".join(echo(desk.submit(partial(lines.say, line), Asker(answers)), desk.room, 80))
        except Unanswered as asked:
            return question_text(asked.question, 200, "go back")

    def plays(self, table, lines, number=1):
        done = run("play", self.record(table, number), typed="\n".join(lines_of(lines)) + "\n")
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout

    def table_refuses(self, table, line):
        before = self.record(table).read_bytes()
        done = run("play", self.record(table), typed=line)
        assert (done.returncode, self.record(table).read_bytes()) == (1, before)
        return done.stderr

    @property
    def answer(self):
        return json.loads(run("score", self.folder, "--json").stdout)

    def column(self, key):
        return {one["name"]: one[key] for one in self.answer["standings"]}

    @property
    def totals(self):
        assert self.answer["findings"] == []
        return {name: total for name, total in self.column("total").items() if total}

    @property
    def balances(self):
        """In cents, as the room's payments would settle them."""
        return balances_of(self.answer["payments"])

    @property
    def prizes(self):
        return {name: prize for name, prize in self.column("prize").items() if prize != "0.00"}

    def record(self, table, number=1):
        return self.folder / f"round-{number}-table-{table}.sheep"

    @property
    def findings(self):
        return [finding["code"] for finding in self.answer["findings"]]

    def tables(self, number=1):
        return [table["players"] for table in self.answer["rounds"][number - 1]["tables"]]


@pytest.fixture
def event(new_record):
    return lambda *options, players=ELEVEN: Organiser(
        new_record().parent / "event", "--players", players, *options
    )


@pytest.fixture
def tournament(event):
    desk = event("--rounds", "2", "--hands", "2", "--fee", "$10", "--prizes", "50 30", "--round-prize", "5")
    desk.types(SEATED)
    return desk


@pytest.fixture
def club_night(event):
    desk = event("--stake", "0.25")
    desk.types(SEATED)
    return desk
