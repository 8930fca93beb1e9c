"""One line at the desk: what it comes to in the event's file, and what must be asked or refused first."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, NamedTuple, TypeAlias

from referee.evening.between import LoadRules
from referee.event import statements as es
from referee.event.cards import OUT_OF_BALANCE, out_by, with_names
from referee.event.draw import draw
from referee.event.fold import apply
from referee.event.room import Result, Room
from referee.event.seats import check_has_round
from referee.event.standings import standings_of
from referee.event.state import Event, Table
from referee.game import limits
from referee.game.amounts import read_number
from referee.game.errors import CannotBe
from referee.game.words import counted, did_you_mean, folded, listed, quoted
from referee.record import statement as st
from referee.table.asker import Asker, TakenBack
from referee.table.entry.terms import rules_lines
from referee.table.names import starting_with
from referee.table.questions import Choice, Question, people
from referee.talk.slots import need


class Remark(NamedTuple):
    what: Literal["undo", "redo", "standings", "seats", "help", "opened", "unused", "short", "trouble"]
    about: object = None


Said: TypeAlias = es.Statement | Remark


class Entry:
    def __init__(self, room: Room, lines: Sequence[str], load: LoadRules, asker: Asker) -> None:
        self.before, self.asker, self._load = room, asker, load
        self.event, self.lines = room.event.copy(), list(lines)
        self.said: list[Said] = []
        self.what = ""  # that undo would take back
        self.last_entered = ""  # before this
        self.last_word: Literal["undo", "redo", "quit"] | None = None

    def store(self, statement: es.Statement, is_said: bool = True) -> None:
        apply(self.event, statement, len(self.lines) + 1, self._load)
        self.lines.append(es.written(statement))
        if is_said:
            self.said.append(statement)
            self.what = "; ".join(filter(None, [self.what, self.lines[-1]]))

    def do(self, statement: es.Statement) -> None:
        match statement:
            case es.Card():
                self._card(statement)
            case es.Redraw(number, by_standing):
                self._check_unscored(self.before.of_round(number), "it cannot be drawn again")
                self.store(statement, is_said=False)
                self.draw(by_standing, number)
            case es.Move() | es.ChangePlaces() | es.TakeOff() | es.Penalty():
                self._in_a_round(replace(statement, round=statement.round or self._round_meant()))
            case st.UseRules() | st.SetRule():
                self._check_unscored(self.before.results, "the rules stay as they are")
                apply(self.event, statement, 0, self._load)
                for line in rules_lines(self.event.terms.rules):
                    self.store(line, is_said=False)
                self.said.append(statement)
                self.what = es.written(statement)
            case es.Count("rounds", number) if number > 1 and not self.event.hands:
                raise CannotBe(
                    "club-night", "A club night has one round.", "For a tournament, first type: hands 20"
                )
            case es.Count("rounds", number):
                self._check_unscored([r for r in self.before.results if r.table.round > number], "it stays")
                self.store(statement)
            case es.Seat(number, table):
                there = [result for result in self.before.of_round(number) if result.table.number == table]
                self._check_unscored(there, "its seats are mended with swap, replace or move")
                self.store(statement)
            case _:
                self.store(statement)

    def _check_unscored(self, results: Sequence[Result], so: str) -> None:
        if table := next((result.table for result in results if result.scores is not None), None):
            raise CannotBe("has-scores", f"Round {table.round} has a score at table {table.number}, so {so}.")

    def draw(self, by_standing: bool, number: int = 0) -> None:
        event = self.event
        number = number or next(n for n in range(1, event.drawn + 2) if n not in event.tables)
        check_has_round(event, number)
        room = Room(self.before.folder, event, self.before.records)
        if by_standing and (room.out or room.faults):
            out = listed(f"{r.table.number} of round {r.table.round}" for r in room.out[:5])
            why = f"the result of table {out}" if room.out else "a finding to be mended"
            raise CannotBe("cards-out", f"A draw by standing waits for {why}.")
        totals = {standing.person: standing.total for standing in standings_of(room)} if by_standing else None
        self.lines.append("")
        for table, seats in enumerate(draw(event, number, totals), 1):
            self.store(es.Seat(number, table, tuple(event.names[person] for person in seats)), is_said=False)
        self.said.append(Remark("seats", number))
        self.what = f"the draw of round {number}"

    def _round_meant(self) -> int:
        first = self.before.current
        self.event.round(first)
        later = sorted({r.table.round for r in self.before.results if r.scores and r.table.round > first})
        if not later:
            return first
        choices = [Choice(number, f"Round {number}", word=str(number)) for number in (first, *later)]
        why = f"Round {first} has a result out, and round {later[-1]} has scores too."
        return need(
            self.asker, Question("In which round?", choices), f"which, by ending with: in {first}", why
        )

    def _in_a_round(self, statement: es.InRound) -> None:
        event, leaves = self.event, None
        if isinstance(statement, es.Move):
            event.table(statement.round, statement.table)
            statement = replace(statement, name=self._latecomer(statement.name))
        elif isinstance(statement, es.ChangePlaces) and statement.word == "replace":
            stands_in = event.by_name.get(folded(statement.other)) not in event.playing
            leaves = stands_in and event.person(statement.name) in event.playing
            statement = replace(statement, other=self._latecomer(statement.other))
        old = event.table_of(event.person(statement.name), statement.round)
        self.store(statement)
        if leaves and statement.round == event.drawn:
            self.store(es.Enrol("drop", statement.name))
        if (
            old
            and old.card is None
            and statement.word in ("move", "unseat")
            and 0 < len(old.people) < event.terms.rules.handed
        ):
            self._fill(old, event.person(statement.name))

    def _latecomer(self, name: str) -> str:
        """One who is not yet in the event is added, unless it looks like a slip for one who is."""
        event = self.event
        if (person := event.by_name.get(folded(name))) is not None:
            if person not in event.playing:
                self.store(es.Enrol("add", event.names[person]))
            return event.names[person]
        begun = starting_with(name, event.names)
        near = f" Did you mean {listed(begun[:3], 'or')}?" if begun else did_you_mean(name, event.names, 0.85)
        if near and not any(map(str.isdigit, name)):
            text = f"{quoted(name)} is not in this event."
            if not self.asker.present:
                raise CannotBe("unknown-name", text + near, f"For a latecomer, first type: add {name}")
            if not self.asker.confirm(f"{text}{near} Or add {name} as a latecomer? Yes adds.", False):
                raise TakenBack
        self.store(es.Enrol("add", name))
        return name

    def _fill(self, short: Table, just_moved: int) -> None:
        event = self.event
        larger = [t for t in event.round(short.round).values() if len(t.people) > event.terms.rules.handed]
        spare = [
            event.names[person]
            for table in sorted(larger, key=lambda table: self.before.at(table).has_play)
            for person in [p for p in table.people if p not in event.kept and p != just_moved][-1:]
            if table.card is None
        ]
        text = (
            f"That leaves table {short.number} with {counted(len(short.people), 'player')}. Who moves to it?"
        )
        choices = [*people(spare), Choice("", "Nobody")]
        if spare and self.asker.present and (name := self.asker.choose(text, choices)):
            self.store(es.Move(name, short.number, short.round))
        else:
            self.said.append(Remark("short", (short, spare[:1])))

    def _card(self, card: es.Card) -> None:
        table = self.event.table(card.round, card.table)
        if not (card.points or card.how == "remove"):
            card = ask_card(self.event, table, self.asker)
        while True:
            card = with_names(self.event, card)
            try:
                return self.store(card)
            except CannotBe as error:
                if error.code != OUT_OF_BALANCE or not self.asker.present:
                    raise
            choices = [
                Choice(False, "Again", "give the numbers again"),
                Choice(True, "Anyway", "keep it as it is"),
            ]
            card = (
                replace(card, how="anyway")
                if self.asker.choose(out_by(card), choices)
                else ask_card(self.event, table, self.asker)
            )


def ask_card(event: Event, table: Table, asker: Asker) -> es.Card:
    names = tuple(event.names_at(table))
    questions = (
        Question(f"Table {table.number}: what is the total of {name}?", read=_points, keys="figures")
        for name in names
    )
    points = tuple(need(asker, question, f"the totals of {listed(names)}") for question in questions)
    return es.Card(table.round, table.number, names, points)


def _points(text: str) -> int:
    return read_number(folded(text), "a total", -limits.NUMBER)
