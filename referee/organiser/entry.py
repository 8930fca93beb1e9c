"""One line at the desk: what it comes to in the event's file, and what must be asked or refused first."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from referee.event import statements as es
from referee.event.draw import draw
from referee.event.fold import apply
from referee.event.reading import RoomReader
from referee.event.room import Result, Room
from referee.event.seats import check_has_round
from referee.event.standings import standings_of
from referee.event.state import Table
from referee.game.errors import CannotBe
from referee.game.words import counted, did_you_mean, folded, listed, quoted
from referee.organiser import remarks
from referee.organiser.book import EventBook
from referee.organiser.cards import checked_card
from referee.organiser.remarks import Said
from referee.organiser.tables import Plan, plan_for
from referee.record import statement as st
from referee.table.asker import Asker, TakenBack
from referee.table.entry.terms import in_plain_values, rules_lines
from referee.table.names import starting_with
from referee.table.questions import Choice, Question, people
from referee.talk.slots import need


class Entry:
    def __init__(self, room: Room, book: EventBook, reader: RoomReader, asker: Asker) -> None:
        self.before, self.asker, self._reader = room, asker, reader
        self.first_lines = [*book.saved.lines, *map(es.written, room.unwritten_leaves)]
        self.event, self.lines = room.event.copy(), self.first_lines.copy()
        self.said: list[Said] = []
        self.what: list[str] = []  # that undo would take back
        self.last_entered = "".join(step.what for step in book.history.undo[-1:])
        self.last_word: Literal["undo", "redo", "settle", "quit"] | None = None
        self.is_a_tables = False  # a card, from its own link

    def store(self, statement: es.Statement, is_said: bool = True) -> None:
        apply(self.event, statement, len(self.lines) + 1, self._reader.load)
        self.lines.append(es.written(statement))
        if is_said:
            self.said.append(statement)
            self.what.append(self.lines[-1])

    def plan(self) -> Plan:
        reopened = (self.event.table(s.round, s.table).record for s in self.said if isinstance(s, es.Reopen))
        return plan_for(self._reader, self.before, self.before.event, self.event, next(reopened, ""))

    def do(self, statement: es.Statement) -> None:
        match statement:
            case es.Card():
                card, old = checked_card(self.before, statement, self.asker)
                self.store(card)
                self.said += [remarks.Replaced(old)] if old else []
            case es.Redraw(number, by_standing):
                self._check_unscored(self.before.of_round(number), "it cannot be drawn again")
                self.store(statement, is_said=False)
                self.draw(by_standing, number)
            case es.Move() | es.ChangePlaces() | es.Vacate() | es.Penalty() | es.Lift():
                self._in_a_round(replace(statement, round=statement.round or self.round_meant()))
            case st.UseRules() | st.SetRule():
                for terms in (said := in_plain_values([statement], self.asker)):
                    apply(self.event, terms, 0, self._reader.load)
                for line in rules_lines(self.event.terms.rules):
                    self.store(line, is_said=False)
                self.said.append(said[-1])
                self.what.append(es.written(statement))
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
        if table := next((result.table for result in results if result.scores or result.has_play), None):
            raise CannotBe("has-scores", f"Round {table.round} has a score at table {table.number}, so {so}.")

    def draw(self, by_standing: bool, number: int = 0) -> None:
        event = self.event
        number = number or next(n for n in range(1, event.drawn + 2) if n not in event.tables)
        check_has_round(event, number)
        room = replace(self.before, stored=event.copy())
        if by_standing and (room.out or room.faults):
            out = listed(f"{r.table.number} of round {r.table.round}" for r in room.out[:5])
            why = f"the result of table {out}" if room.out else "a finding to be mended"
            raise CannotBe("cards-out", f"A draw by standing waits for {why}.")
        totals = {standing.person: standing.total for standing in standings_of(room)} if by_standing else None
        self.lines.append("")
        if by_standing and number > 1:
            self.store(es.Close(number - 1), is_said=False)
        for table, seats in enumerate(draw(event, number, totals), 1):
            self.store(es.Seat(number, table, tuple(event.names[person] for person in seats)), is_said=False)
        self.said.append(remarks.Seats(number))
        self.what.append(f"the draw of round {number}")

    def round_meant(self) -> int:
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
        begun = {result.table.record for result in self.before.results if result.has_play}
        spare = [
            event.names[person]
            for table in sorted(larger, key=lambda table: table.record in begun)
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
            self.said.append(remarks.Short(short, next(iter(spare), None)))
