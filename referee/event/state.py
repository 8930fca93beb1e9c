"""An event as its file tells it. A person is a number, so that a new name holds throughout."""

from collections.abc import Mapping
from copy import copy
from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import NamedTuple

from referee.evening.state import Payment, Terms
from referee.event.statements import Fee, Prizes
from referee.game.errors import CannotBe
from referee.game.findings import Finding
from referee.game.words import did_you_mean, folded, quoted

_NO_STAKE = Terms(stake=Decimal(0), is_in_event=True)
_NO_PRIZES, _NO_ROUND_PRIZES = Prizes("prizes"), Prizes("round-prize")


@dataclass
class Table:
    """What is scored stays with a seat, whoever is later found to have sat in it."""

    round: int
    number: int
    seats: list[int]  # clockwise, and then any who came later
    line: int = 0  # that seated it
    steady: frozenset[int] = frozenset()  # the seats that it began with, and that nobody has ever left
    gone: set[int] = field(default_factory=set)  # seats whose people have left them
    has_leavers: bool = False  # who went home, so that it has been played at
    past: tuple[list[int], ...] = ()  # the seats before each swap or substitute
    card: dict[int, int] | None = None  # points by seat
    card_line: int = 0
    card_how: str = ""
    is_closed: bool = False  # by a draw by standing, or by settling up
    is_reopened: bool = False

    @property
    def is_overridden(self) -> bool:
        """Its card counts, whatever its record says."""
        return self.card is not None and self.card_how == "anyway"

    @property
    def people(self) -> list[int]:
        return [person for seat, person in enumerate(self.seats) if seat not in self.gone]

    @property
    def name(self) -> str:
        return f"table {self.number} in round {self.round}"

    @property
    def record(self) -> str:
        return f"round-{self.round}-table-{self.number}.sheep"


class PenaltyGiven(NamedTuple):
    person: int
    round: int
    points: int
    reason: str


class TieBreak(NamedTuple):
    people: tuple[int, ...]  # the best first
    over: tuple[int, ...] = ()  # the rest of the tie
    has_lapsed: bool = False


@dataclass
class Event:
    terms: Terms = _NO_STAKE
    has_stake: bool = False
    rounds: int = 1
    hands: int | None = None  # None on a club night
    seed: int = 0
    fee: Fee | None = None
    prizes: Prizes = _NO_PRIZES
    round_prizes: Prizes = _NO_ROUND_PRIZES
    names: list[str] = field(default_factory=list)
    by_name: dict[str, int] = field(default_factory=dict)
    formerly: dict[str, int] = field(default_factory=dict)  # by a name that has been mended
    playing: set[int] = field(default_factory=set)  # in the next draw
    guests: set[int] = field(default_factory=set)
    disqualified: set[int] = field(default_factory=set)
    forfeited: set[int] = field(default_factory=set)  # disqualified from a seat, so that their fees stay
    tie_breaks: list[TieBreak] = field(default_factory=list)
    kept: dict[int, int] = field(default_factory=dict)  # the table of each who stays put
    tables: dict[int, dict[int, Table]] = field(default_factory=dict)  # by round and number
    redraws: int = 0
    penalties: list[PenaltyGiven] = field(default_factory=list)
    cash: list[Payment] = field(default_factory=list)  # that the desk was told of
    is_settled: bool = False
    findings: list[Finding] = field(default_factory=list)

    def copy(self) -> "Event":
        own = Event(**{name: copy(part) for name, part in vars(self).items()})
        for number, tables in self.tables.items():
            own.tables[number] = {n: replace(t, seats=[*t.seats], gone={*t.gone}) for n, t in tables.items()}
        return own

    @property
    def kind(self) -> str:
        return "Tournament" if self.hands else "Club night"

    def names_at(self, table: Table) -> list[str]:
        return [self.names[person] for person in table.people]

    def heading_of(self, table: Table) -> str:
        return f"Round {table.round}, table {table.number}" if self.hands else f"Table {table.number}"

    def named(self, scores: Mapping[int, int]) -> dict[str, int]:
        return {self.names[person]: points for person, points in scores.items()}

    @property
    def prize_signs(self) -> list[str]:
        return [one.currency for one in (self.fee, self.prizes, self.round_prizes) if one]

    @property
    def drawn(self) -> int:
        return max(self.tables, default=0)

    @property
    def has_a_draw_to_come(self) -> bool:
        return len(self.tables) < self.rounds

    @property
    def every_table(self) -> list[Table]:
        return [table for _, own in sorted(self.tables.items()) for _, table in sorted(own.items())]

    def person(self, name: str) -> int:
        if (person := self.by_name.get(folded(name))) is None:
            raise CannotBe(
                "unknown-name", f"{quoted(name)} is not in this event.{did_you_mean(name, self.names)}"
            )
        return person

    def round(self, number: int) -> dict[int, Table]:
        if number not in self.tables:
            raise CannotBe(
                "no-such-round",
                f"Round {number} has not been drawn." if number else "No round has been drawn.",
            )
        return self.tables[number]

    def table(self, round_number: int, number: int) -> Table:
        if number not in self.round(round_number):
            raise CannotBe("no-such-table", f"Round {round_number} has no table {number}.")
        return self.tables[round_number][number]

    def table_of(self, person: int, round_number: int) -> Table | None:
        return next((table for table in self.round(round_number).values() if person in table.people), None)

    def check_not_disqualified(self, person: int) -> None:
        if person in self.disqualified:
            name = self.names[person]
            raise CannotBe("disqualified", f"{name} is disqualified.", f"To take that back: reinstate {name}")

    def has_sat(self, person: int) -> bool:
        return any(person in table.seats for table in self.every_table)

    def hands_at(self, table: Table) -> int | None:
        return self.hands_for(len(table.people))

    def hands_for(self, players: int) -> int | None:
        """So that each plays as many, whoever sits out."""
        return self.hands and -(-self.hands * players // self.terms.rules.handed)
