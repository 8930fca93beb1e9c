"""The desk's actions by questions, for one who knows none of its lines."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TypeAlias

from referee.event import statements as es
from referee.event.money import money_of
from referee.event.reader import checked_name
from referee.event.standings import is_settled, why_no_prizes
from referee.game import limits
from referee.game.words import listed
from referee.organiser import cash, remarks
from referee.organiser.cards import ask_card
from referee.organiser.entry import Entry
from referee.organiser.lines import name_meant, say
from referee.record import statement as st
from referee.table.questions import Choice, Question, people
from referee.talk.amounts import amount_question

_Step: TypeAlias = Callable[[], object]


def by_steps(entry: Entry) -> None:
    steps = _Steps(entry)
    question = Question("What next?", list(steps.first()), lambda text: partial(say, text, entry), "line")
    entry.asker.take_step(question)


class _Steps:
    def __init__(self, entry: Entry) -> None:
        self.entry, self.asker, self.event, self.room = entry, entry.asker, entry.event, entry.before

    def first(self) -> Iterator[Choice[_Step]]:
        event, entry = self.event, self.entry
        if self.room.out:
            yield Choice(partial(self._card, is_out=True), "Enter a card…", word="card")
        if len(event.tables) < event.rounds:
            label = f"Draw round {len(event.tables) + 1}" if event.hands else "Draw the tables"
            yield Choice(partial(entry.draw, False), label, word="draw")
            if event.tables and not self.room.out:
                yield Choice(partial(entry.draw, True), "Draw by standing", "the best together", word="best")
        if not (why_no_prizes(self.room) or is_settled(self.room)):
            yield Choice(partial(cash.settle, entry), "Settle up", "end the event", word="settle")
        if money_of(self.room).has_stake and event.tables:
            yield Choice(
                lambda: self.asker.choose("What is it?", list(self._money()))(), "Money…", word="money"
            )
        yield Choice(
            lambda: self.asker.choose("What is it?", list(self._people()))(), "Players…", word="players"
        )
        yield Choice(
            lambda: self.asker.choose("What is it?", list(self._mending()))(), "Correct…", word="correct"
        )
        yield Choice(partial(entry.said.append, remarks.Standings()), "Standings", look="minor")
        yield Choice(self._undo, "Undo", look="minor")

    def _people(self) -> Iterator[Choice[_Step]]:
        who, new, table, do = self._who, self._new, self._table, self.entry.do
        if self.event.tables:
            yield Choice(
                lambda: do(es.Move(new("Who has come?"), table())), "A latecomer takes a seat", word="late"
            )
            yield Choice(
                lambda: do(es.Move(who("Who moves?"), table())), "Someone changes tables", word="move"
            )
            yield Choice(
                lambda: do(es.Vacate("unseat", who("Who?"))), "Someone has no seat after all", word="unseat"
            )
            yield Choice(
                lambda: do(es.ChangePlaces("replace", who("In whose seat?"), new("Who takes it?"))),
                "A substitute",
                word="replace",
            )
            yield Choice(self._leave, "Someone goes home", word="leave")
            yield Choice(self._penalty, "A penalty", word="penalty")
        yield Choice(
            lambda: say(f"add {new('Who? Commas go between names.')}", self.entry),
            "Add to the next draw",
            word="add",
        )
        yield Choice(
            lambda: do(es.Enrol("drop", who("Who drops out?"))), "Drop from the next draw", word="drop"
        )
        yield Choice(
            lambda: do(
                es.Keep(
                    who("Who stays put?"), self.asker.number("At which table?", "a table", 1, limits.PLAYERS)
                )
            ),
            "Keep someone at one table",
            word="keep",
        )

    def _money(self) -> Iterator[Choice[_Step]]:
        if (bill := cash.owing(self.entry).bill).payments and bill.is_payable:
            yield Choice(
                partial(cash.ask_what_was_paid, self.entry),
                "Who pays whom",
                "and whether they have",
                word="list",
            )
        yield Choice(self._leave, "Someone goes home", "and is told their figure", word="leave")
        yield Choice(self._payment, "Any other payment", word="paid")

    def _leave(self) -> None:
        cash.leave(self.entry, es.Vacate("leave", self._who("Who goes home?")))

    def _payment(self) -> None:
        payer = self._who("Who paid?")
        payee = self._who(f"Whom did {payer} pay?")
        cash.pay(self.entry, st.Paid(payer, payee, *self.asker.ask(amount_question("How much?"))))

    def _mending(self) -> Iterator[Choice[_Step]]:
        who, do, event = self._who, self.entry.do, self.event
        if len(self.room.out) < len(self.room.results):
            yield Choice(partial(self._card, is_out=False), "A card that is in", word="card")
        if event.tables:
            yield Choice(
                lambda: do(es.ChangePlaces("swap", who("Who is the first?"), who("And the other?"))),
                "Two were in each other's seats",
                word="swap",
            )
            yield Choice(
                partial(do, es.Redraw(event.drawn)), f"Draw round {event.drawn} again", word="redraw"
            )
        if shut := self._to_reopen():
            yield Choice(lambda: do(self.asker.choose("Which table?", shut)), "Reopen a table", word="reopen")
        if event.penalties:
            given = [
                Choice(
                    es.Lift(event.names[p.person], p.round),
                    f"{event.names[p.person]}, round {p.round}",
                )
                for p in event.penalties
            ]
            yield Choice(lambda: do(self.asker.choose("Which?", given)), "Lift a penalty", word="lift")
        yield Choice(
            lambda: do(st.Rename(who("Whose name?"), self._new("What should it be?"))), "A name", word="name"
        )
        for word, label, text in (
            ("rounds", "The number of rounds", "How many rounds in all?"),
            ("fee", "The fee", "What is the entry fee?"),
            ("prizes", "The prizes", "What percent of the fees does each place win? Like: 30 15 10"),
            ("stake", "The stake", "What is a point worth?"),
        ):
            yield Choice(partial(self._line, word, text), label, word=word)

    def _to_reopen(self) -> list[Choice[es.Reopen]]:
        """Those whose links are closed, or whose records are missing."""
        shut = (
            r.table
            for r in self.room.results
            if self.room.is_closed(r) or r.table.record not in self.room.records
        )
        return [
            Choice(
                es.Reopen(t.round, t.number),
                f"Round {t.round}, table {t.number}",
                word=f"{t.round} {t.number}",
            )
            for t in shut
        ]

    def _line(self, word: str, text: str) -> None:
        say(f"{word} {self.asker.ask(Question(text, read=str, keys='words'))}", self.entry)

    def _who(self, text: str) -> str:
        names = sorted(self.event.names, key=str.casefold) if self.asker.on_phones else []
        return self.asker.ask(
            Question(text, people(names), partial(name_meant, self.event), "" if names else "words")
        )

    def _new(self, text: str) -> str:
        return self.asker.ask(Question(text, read=checked_name, keys="words"))

    def _table(self) -> int:
        tables = self.event.round(self.room.current).values()
        choices = [
            Choice(t.number, f"Table {t.number}", f"{len(t.people)} there", str(t.number)) for t in tables
        ]
        return self.asker.choose("To which table?", choices)

    def _card(self, is_out: bool) -> None:
        tables = [result.table for result in self.room.results if result.is_in != is_out]
        rounds = [Choice(n, f"Round {n}", word=str(n)) for n in sorted({table.round for table in tables})]
        number = self.asker.choose("Of which round?", rounds) if rounds[1:] else rounds[0].value
        choices = [
            Choice(table, f"Table {table.number}", listed(self.event.names_at(table)), str(table.number))
            for table in tables
            if table.round == number
        ]
        self.entry.do(
            ask_card(self.event, self.asker.choose(f"Round {number}: which table?", choices), self.asker)
        )

    def _penalty(self) -> None:
        name, points = (
            self._who("Who is penalised?"),
            self.asker.number("How many points off?", "the points", 1, 1000),
        )
        none = Choice("", "No reason")
        self.entry.do(
            es.Penalty(name, points, self.asker.ask(Question("What for?", [none], str, "words", none)))
        )

    def _undo(self) -> None:
        """A table may have just handed in a card, so the tap names the very line that it takes back."""
        if self.asker.on_phones and (what := self.entry.last_entered):
            self.asker.choose(
                "Take this back?", [Choice(True, "Take back", what, f"undo {len(self.entry.lines)}")]
            )
        self.entry.last_word = "undo"
