"""Whatever is done at the desk, at the tables and to the files, the referee agrees with a model or has a finding."""

import re
import shutil
import sys
from collections import Counter
from copy import deepcopy
from datetime import date
from decimal import Decimal
from functools import partial
from itertools import count
from pathlib import Path

from hypothesis import assume, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from referee import api
from referee.event.reading import read_room
from referee.game.errors import CannotBe
from referee.organiser import lines
from referee.organiser.desk import EventDesk
from referee.table.asker import Asker
from referee.table.replies import Refused
from referee.table.table import Table
from referee.talk.typed import Typed
from referee.views.event.as_json import event_json
from referee.views.event.echo import echo
from referee.views.event.page import event_page
from referee.views.live.echo import told
from tests.helpers import run
from tests.oracle import room as model

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lou"]
PRIZES = {
    ("50 25 10", "5 2"): {"prizes": (50, 25, 10), "round_prizes": (5, 2)},
    ("$100 $50.01 $7", "$10 $5"): {
        "prizes": (10000, 5001, 700),
        "round_prizes": (1000, 500),
        "are_sums": True,
    },
}
randoms = st.randoms(use_true_random=True)


def cents(amount):
    return int(Decimal(amount) * 100)


def in_json(payments):
    return [(one["from"], one["to"], cents(one["amount"])) for one in payments]


def in_text(text, verb="pays"):
    return [
        (payer, payee, cents(n))
        for payer, payee, n in re.findall(rf"(\w+) {verb} (\w+) \$(\d+(?:\.\d+)?)", text)
    ]


class AnyEvent(RuleBasedStateMachine):
    """The model takes the referee's word for a refusal, except where a rule says what must happen."""

    def __init__(self, new_record):
        super().__init__()
        self.folder = new_record().parent / "event"
        self.new_names = (f"New{number}" for number in count())
        self.desk_has_spoken = False

    @initialize(
        random=randoms,
        size=st.integers(10, 12),
        rounds=st.sampled_from([0, 0, 1, 2]),
        slips=st.integers(0, 3),
    )
    def begin(self, random, size, rounds, slips):
        self.random, options = random, ["--players", ", ".join(NAMES[:size]), "--stake", "$0.25"]
        (places, each_round), prizes = random.choice(list(PRIZES.items()))
        tournament = {"hands": 2, "fee": 1001, **prizes} if rounds else {}
        self.model = model.Room(model.Desk(set(NAMES[:size]), 25), rounds or 1, **tournament)
        if rounds:
            options += ["--rounds", rounds, "--hands", 2, "--fee", "$10.01", "--prizes", places]
            options += ["--round-prize", each_round]
        assert run("event", self.folder, *options, "--seed", 1, "--date", date(2026, 1, 2)).returncode == 0
        self.desk, self.tables = EventDesk(self.folder), {}
        self.done, self.undone = {"desk": []}, {"desk": []}
        self.draw()
        for slip in [partial(self.vacate, "unseat"), self.replace][slips : slips + 1]:
            slip()

    def teardown(self):
        """Every event is played to its end, where the prizes are."""
        if not sys.exc_info()[0]:
            self.finish()
            self.the_figures_are_the_models()
        shutil.rmtree(self.folder.parent)

    # Helpers

    @property
    def answer(self):
        return event_json(read_room(self.folder))

    def path(self, place):
        return self.folder / "round-{}-table-{}.sheep".format(*place)

    def any_table(self):
        return self.random.choice(sorted(self.model.desk.tables))

    def any_seated(self):
        """A name and its round."""
        room = self.model
        pairs = [(name, place[0]) for place in room.desk.tables for name in room.seated(place).values()]
        assume(pairs)
        return self.random.choice(pairs)

    def files(self):
        return {path.name: path.read_bytes() for path in self.folder.glob("[!.]*")}

    def desk_says(self, text):
        """None if it is refused."""
        try:
            return "\n".join(
                echo(self.desk.submit(partial(lines.say, text), Asker(None)), self.desk.room, 80)
            )
        except CannotBe:
            return None

    def at_desk(self, text, must=False):
        """Whether it was taken. Those who have left a table reach the desk's file first, as a step of its own."""
        before = self.files()
        self.lapse_orders()
        if self.desk_says(text) is None:
            assert (must, self.files()) == (False, before), text
            return False
        if any(record.left for record in self.model.records.values()):
            self.done["desk"].append(deepcopy(self.model.desk))
            for place, record in self.model.records.items():
                self.model.desk.tables[place].gone |= record.left
                self.model.desk.tables[place].has_leavers |= bool(record.left)
                record.left = set()
                self.done[place], self.undone[place] = [], []
        self.done["desk"].append(deepcopy(self.model.desk))
        self.undone["desk"] = []
        self.forget_steps(before)
        self.model.desk.orders, self.desk_has_spoken = self.model.orders_in_force(), True
        return True

    def lapse_orders(self):
        """For good, once the desk has seen the totals apart: before one of its lines, or after."""
        if self.desk_has_spoken:
            self.model.desk.orders, self.desk_has_spoken = self.model.orders_in_force(), False

    def forget_steps(self, before):
        """A table cannot undo past what the desk did to its record."""
        now = self.files()
        for place in self.model.records:
            if before.get(self.path(place).name) != now.get(self.path(place).name):
                self.done[place], self.undone[place] = [], []

    def table_says(self, place, *typed):
        if place not in self.tables:
            self.tables[place] = Table(self.path(place))
        reply = self.tables[place].submit(lambda exchange: [Typed(line)(exchange) for line in typed], None)
        return None if isinstance(reply, Refused) else "\n".join(text for text, _ in told(reply.events, 80))

    def at_table(self, place, *typed):
        """What it says, if anything was entered."""
        before = self.files()
        said = self.table_says(place, *typed)
        if self.files() == before:
            return None
        assert said is not None, typed
        self.done[place].append(deepcopy(self.model.records[place]))
        self.undone[place] = []
        return said

    def hand_over(self, old, new):
        """All that an entry has."""

        def named(names):
            return type(names)(new if name == old else name for name in names)

        desk = self.model.desk
        desk.playing, desk.guests = named(desk.playing), named(desk.guests)
        desk.expelled, desk.forfeited = named(desk.expelled), named(desk.forfeited)
        desk.penalties = list(map(named, desk.penalties))
        desk.orders = [(named(names), named(tie)) for names, tie in desk.orders]
        for table in desk.tables.values():
            table.names = named(table.names)

    def rename(self, old, new):
        desk = self.model.desk
        self.hand_over(old, new)
        desk.cash = [[new if name == old else name for name in paid] for paid in desk.cash]
        desk.renamed = [*getattr(desk, "renamed", []), (old, new)]
        self.rename_in_records(old, new)

    def rename_in_records(self, old, new):
        for record in self.model.records.values():
            record.cash = [[new if name == old else name for name in paid] for paid in record.cash]

    def match_records(self):
        tables, records = self.model.desk.tables, self.model.records
        self.model.records = {place: records.get(place) or model.Record() for place in tables}
        for place, record in self.model.records.items():
            record.left &= set(range(len(tables[place].names))) - tables[place].gone
        for place in records.keys() ^ tables.keys():
            self.done[place], self.undone[place] = [], []
            self.tables.pop(place, None)

    # The desk

    @rule()
    def draw(self):
        number = 1 + max((place[0] for place in self.model.desk.tables), default=0)
        if number <= self.model.rounds and self.at_desk("draw", must=len(self.model.desk.playing) >= 5):
            tables = self.answer["rounds"][number - 1]["tables"]
            assert sorted(name for table in tables for name in table["players"]) == sorted(
                self.model.desk.playing
            )
            self.model.desk.tables |= {(number, one["number"]): model.Seats(one["players"]) for one in tables}
            self.match_records()

    def card(self, place, overrides):
        table, record = self.model.desk.tables[place], self.model.records[place]
        seats = range(len(table.names)) if table.has_leavers or record.left else self.model.seated(place)
        seats = sorted({*seats, *(seat for hand in record.hands for seat in hand)})
        points = [self.random.randint(-3, 3) for _ in seats[1:]]
        card = dict(zip(seats, [*points, -sum(points)], strict=False))
        if record.hands and not overrides and self.random.random() < 0.9:
            card = {seat: record.total(seat) for seat in seats}
        totals = " ".join(f"{table.names[seat]} {n}" for seat, n in card.items())
        if card and self.at_desk(f"card {place[0]} {place[1]} {totals}{' anyway' * overrides}", must=True):
            table.card, table.overrides = card, overrides

    @rule(overrides=st.booleans())
    def hand_in_a_card(self, overrides):
        self.card(self.any_table(), overrides)

    @rule()
    def finish(self):
        for _ in range(self.model.rounds):
            self.draw()
        for place in list(self.model.desk.tables):
            if not self.model.is_in(place):
                self.card(place, False)

    @rule()
    def take_out_a_card(self):
        table = self.model.desk.tables[place := self.any_table()]
        if table.card is not None and self.at_desk("card {} {} remove".format(*place)):
            table.card, table.overrides = None, False

    @rule(is_new=st.booleans())
    def move(self, is_new):
        desk, (name, number) = self.model.desk, self.any_seated()
        name = next(self.new_names) if is_new else name
        old, new = self.model.place_of(name, number), (number, self.random.randint(1, 2))
        can = new in desk.tables and old != new and name not in desk.expelled
        if self.at_desk(f"move {name} {new[1]} in {number}", must=can):
            assert can
            desk.playing.add(name)
            if old:
                desk.tables[old].gone.add(desk.tables[old].names.index(name))
            table = desk.tables[new]
            table.names += [name] * (name not in table.names)
            table.gone.discard(table.names.index(name))

    @rule(word=st.sampled_from(["leave", "unseat"]))
    def vacate(self, word):
        name, number = self.any_seated()
        table = self.model.desk.tables[self.model.place_of(name, number)]
        if self.at_desk(f"{word} {name} in {number}", must=word == "leave"):
            table.has_leavers |= word == "leave"
            table.gone.add(table.names.index(name))

    @rule()
    def swap(self, must=True):
        (one, number), (other, its_round) = self.any_seated(), self.any_seated()
        if self.at_desk(
            f"swap {one} {other} in {number}", must=must and one != other and number == its_round
        ):
            for place, table in self.model.desk.tables.items():
                if place[0] == number:
                    table.names = [{one: other, other: one}.get(name, name) for name in table.names]

    @rule()
    def replace(self):
        desk, (old, number), new = self.model.desk, self.any_seated(), next(self.new_names)
        table = desk.tables[self.model.place_of(old, number)]
        self.at_desk(f"replace {old} {new} in {number}", must=True)
        table.names[table.names.index(old)] = new
        desk.playing.add(new)
        if number == max(desk.tables)[0]:
            desk.playing.discard(old)

    @rule()
    def take_over(self):
        (old, _), new = self.any_seated(), next(self.new_names)
        if self.at_desk(f"replace {old} {new} takes-over", must=old not in self.model.desk.expelled):
            self.hand_over(old, new)
            self.model.desk.playing.add(new)

    @rule(word=st.sampled_from(["guest", "disqualify", "reinstate"]))
    def change_a_footing(self, word):
        desk, (name, _) = self.model.desk, self.any_seated()
        is_guest, is_expelled = name in desk.guests, name in desk.expelled
        can = {"guest": not (is_guest or is_expelled), "disqualify": not is_expelled}.get(
            word, is_guest or is_expelled
        )
        assert self.at_desk(f"{word} {name}") == can
        if can and word == "disqualify":
            desk.expelled.add(name)
            desk.forfeited.add(name)
            desk.playing.discard(name)
        elif can and is_expelled:
            desk.expelled.remove(name)
            desk.forfeited.remove(name)
            desk.playing.add(name)
        elif can:
            desk.guests ^= {name}

    @rule(at_the_end=st.booleans())
    def break_a_tie(self, at_the_end):
        if at_the_end:
            self.finish()
        totals = {name: total for name, (total, _) in sorted(self.model.merits().items())}
        ties = [total for total, people in Counter(totals.values()).items() if people > 1]
        if ties and any(map(self.model.scores, self.model.desk.tables)):
            tied = [name for name in totals if totals[name] == max(ties)]
            names = self.random.sample(tied, self.random.randint(1, len(tied)))
            self.at_desk(f"order {' '.join(names)}", must=True)
            others = [one for one in self.model.desk.orders if not set(one[0]) & set(tied)]
            self.model.desk.orders = [*others, (names, tied)]

    @rule()
    def lift_a_penalty(self):
        if penalties := self.model.desk.penalties:
            name, number, points = penalty = self.random.choice(penalties)
            self.at_desk(f"lift {name} {points} in {number}", must=True)
            penalties.remove(penalty)

    @rule()
    def give_a_new_name(self):
        (old, _), new = self.any_seated(), next(self.new_names)
        self.at_desk(f"rename {old} {new}", must=True)
        self.rename(old, new)

    @rule(points=st.integers(1, 6))
    def penalise(self, points):
        name, number = self.any_seated()
        self.at_desk(f"penalty {name} {points} in {number}", must=True)
        self.model.desk.penalties.append([name, number, points])

    @rule(stake=st.sampled_from([10, 100, 200]))
    def change_the_stake(self, stake):
        self.at_desk(f"stake ${stake / 100:.2f}", must=True)
        self.model.desk.stake = stake

    @rule()
    def pay_anyone(self):
        (payer, _), (payee, _) = self.any_seated(), self.any_seated()
        if self.at_desk(f"paid {payer} {payee} 0.75", must=payer != payee):
            self.model.desk.cash.append([payer, payee, 75])

    @rule()
    def pay_as_told(self):
        if due := in_json(self.answer["payments"] or []):
            payer, payee, amount = due.pop(self.random.randrange(len(due)))
            self.at_desk(f"paid {payer} {payee} {amount / 100:.2f}", must=True)
            self.model.desk.cash.append([payer, payee, amount])
            assert in_json(self.answer["payments"]) == due

    @rule()
    def pay_all(self):
        if due := in_json(self.answer["payments"] or []):
            self.at_desk("paid all", must=True)
            self.model.desk.cash += map(list, due)

    @rule(back=st.booleans())
    def step_at_the_desk(self, back):
        steps, reverse = (self.done, self.undone) if back else (self.undone, self.done)
        before = self.files()
        if len(steps["desk"]) > back and self.desk_says("undo" if back else "redo") is not None:
            reverse["desk"].append(was := self.model.desk)
            self.model.desk = steps["desk"].pop()
            old, new = (getattr(desk, "renamed", []) for desk in (was, self.model.desk))
            for pair in [*(pair[::-1] for pair in old[len(new) :]), *new[len(old) :]]:
                self.rename_in_records(*pair)
            self.match_records()
            self.forget_steps(before)
        else:
            assert self.files() == before

    # The tables

    @rule(hands=st.integers(1, 3))
    def play(self, hands):
        for place in [self.any_table() for _ in range(hands)]:
            record, seated = self.model.records[place], self.model.seated(place)
            if len(seated) < 5:
                continue
            picker, partner, *defenders = seats = self.random.sample(sorted(seated), 5)
            sitters = " ".join(name for seat, name in seated.items() if seat not in seats)
            deal = f"deal {seated[picker]} {sitters and 'out'} {sitters}"
            is_taken = self.at_table(place, deal, f"score {seated[picker]} {seated[partner]} 72")
            assert bool(is_taken) == (len(record.hands) < (self.model.due(place) or 999))
            if is_taken:
                points = {picker: 2, partner: 1} | dict.fromkeys(defenders, -1)
                record.hands.append(dict.fromkeys(seated, 0) | points)
                record.is_ended = False

    @rule()
    def correct_a_hand(self):
        record = self.model.records[place := self.any_table()]
        if record.hands:
            number, names = self.random.randrange(len(record.hands)), self.model.desk.tables[place].names
            hand = record.hands[number]
            by_points = {points: names[seat] for seat, points in hand.items()}
            assert self.at_table(place, f"fix {number + 1} {by_points[1]} {by_points[2]} 72")
            record.hands[number] = {seat: {2: 1, 1: 2}.get(points, points) for seat, points in hand.items()}

    @rule()
    def settle_a_table(self):
        if self.at_table(place := self.any_table(), "settle"):
            self.model.records[place].is_ended = True

    @rule()
    def pay_all_at_a_table(self):
        due = in_text(self.table_says(place := self.any_table(), "who owes what"))
        if said := self.at_table(place, "paid all"):
            assert in_text(said, "paid") == due
            self.model.records[place].cash += map(list, due)

    @rule()
    def leave_a_table(self):
        if seated := self.model.seated(place := self.any_table()):
            seat = self.random.choice(sorted(seated))
            said = self.at_table(place, f"leave {seated[seat]}")
            assert not in_text(said)
            self.model.records[place].left.add(seat)
            if told := re.search(r"(owes|is owed) \$(\d+(?:\.\d+)?)", said):
                assert (
                    cents(told[2]) * (-1 if told[1] == "owes" else 1) == self.model.balances()[seated[seat]]
                )

    @rule()
    def overstep(self):
        names = list(self.model.seated(place := self.any_table()).values())
        desks = ["join Stranger", *(f"rename {name} Stranger" for name in names[:1])]
        for line in desks + ["set double_on_bump true", "stake 3"] * bool(self.model.hands):
            assert self.table_says(place, line) is None

    @rule(back=st.booleans())
    def step_at_a_table(self, back):
        steps, reverse = (self.done, self.undone) if back else (self.undone, self.done)
        if (
            steps[place := self.any_table()]
            and self.table_says(place, "undo" if back else "redo") is not None
        ):
            reverse[place].append(self.model.records[place])
            self.model.records[place] = steps[place].pop()
            self.match_records()

    # The files

    @rule(
        how=st.sampled_from(["delete", "rename", "copy"]),
        meanwhile=st.sampled_from(["swap", "rename", "look"]),
    )
    def damage_a_record_and_put_it_back(self, how, meanwhile):
        place, other = self.any_table(), self.any_table()
        path, table = self.path(place), self.model.desk.tables[place]
        if place == other or table.card is not None or self.model.records[place].left:
            return
        kept, stray = path.read_bytes(), path.with_name("stray.sheep")
        if how == "copy":
            shutil.copy(self.path(other), path)
        else:
            path.rename(stray) if how == "rename" else path.unlink()
        damaged = self.files().get(path.name)
        self.desk_says("standings")
        {"swap": partial(self.swap, must=False), "rename": self.give_a_new_name, "look": list}[meanwhile]()
        answer = self.answer
        assert (bool(answer["findings"]), answer["payments"]) == (True, None)
        assert {one["prize"] for one in answer["standings"]} == {None}
        assert self.files().get(path.name) == damaged
        stray.unlink(missing_ok=True)
        path.write_bytes(kept)
        self.desk_says("standings")
        self.done[place], self.undone[place] = [], []

    @rule()
    def rename_the_folder(self):
        was = self.folder
        self.folder, self.tables = was.rename(was.with_name(next(self.new_names))), {}
        self.penalise(1)
        assert not was.exists()

    @rule()
    def copy_in_an_older_file(self):
        older = (file := self.folder / "event.txt").read_bytes()
        self.penalise(1)
        newer = file.read_bytes()
        file.write_bytes(older)
        assert self.desk_says("standings") is None
        self.desk_says("undo")
        assert file.read_bytes() == newer
        self.done["desk"] = [None]

    @rule()
    def restart(self):
        self.desk, self.tables = EventDesk(self.folder), {}

    # What must hold

    @invariant()
    def the_figures_are_the_models(self):
        self.lapse_orders()
        answer, room = self.answer, self.model
        tables = {
            (one["number"], table["number"]): table for one in answer["rounds"] for table in one["tables"]
        }
        assert {
            place: (table["players"], table["hands"], table["is_in"]) for place, table in tables.items()
        } == {
            place: (list(room.seated(place).values()), room.due(place), room.is_in(place))
            for place in room.desk.tables
        }
        assert {one["name"]: one["total"] for one in answer["standings"] if one["total"]} == room.totals()
        if any(map(room.scores, tables)):
            assert {one["name"]: one["rank"] for one in answer["standings"] if one["rank"]} == room.ranks()
        assert sorted(in_json(answer["paid"])) == sorted(map(tuple, room.cash()))
        assert [one["code"] for one in answer["findings"]] == ["card-differs"] * sum(
            map(room.disagrees, tables)
        )
        if answer["findings"]:
            assert (answer["payments"], answer["left_over"]) == (None, None)
            return
        prizes = {one["name"]: cents(one["prize"]) for one in answer["standings"] if one["prize"]}
        assert (dict(+Counter(prizes)) if prizes else None) == room.prizes_won()
        self.check_the_payments(in_json(answer["payments"]))

    def check_the_payments(self, due):
        settled = Counter()
        for payer, payee, amount in due:
            settled.update({payer: -amount, payee: amount})
            assert any({payer, payee} <= circle for circle in self.model.circles())
        assert dict(settled) == self.model.balances()
        assert in_text(self.desk_says("standings")) == due
        if any(map(self.model.scores, self.model.desk.tables)):
            assert in_text(event_page(self.desk.room)) == due
            assert in_json(api.season(Path(self.folder.parent))["payments"]) == due
        for place in self.model.desk.tables:
            assert set(in_text(self.table_says(place, "who owes what"))) <= set(due)


def test_any_event(new_record):
    run_state_machine_as_test(partial(AnyEvent, new_record), settings=settings(stateful_step_count=20))
