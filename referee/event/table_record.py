"""A table's record, as its event sees it."""

from dataclasses import dataclass
from functools import cached_property

from referee.evening.reckoning import Reckoning
from referee.evening.sheet import Sheet
from referee.evening.state import Adjustment
from referee.event.state import Event, Table
from referee.game.words import folded
from referee.record import statement as st
from referee.record.reader import read_line

_OF_EVERY_HAND = ("deal ", "trick ", "score ", "result ")


def counts(hand: Reckoning) -> bool:
    """One that is dealt again is not one of the round's."""
    return bool(hand.scores and (hand.ante or hand.kind not in ("misdeal", "passed")))


@dataclass(frozen=True, eq=False)
class TableRecord:
    lines: list[str]
    sheet: Sheet

    @cached_property
    def said(self) -> list[tuple[int, st.Statement]]:
        """Its rarer statements, with their lines."""
        rare = (pair for pair in enumerate(self.lines, 1) if not pair[1].startswith(_OF_EVERY_HAND))
        return [(line, statement) for line, text in rare if (statement := read_line(text))]

    @cached_property
    def mark(self) -> st.AtTable | None:
        """One that was written by hand needs none."""
        return next((said for _, said in self.said if isinstance(said, st.AtTable)), None)

    def is_anothers(self, table: Table) -> bool:
        return self.mark not in (None, st.AtTable(table.number, table.round))

    @property
    def from_the_desk(self) -> list[st.FromDesk]:
        return [said for _, said in self.said if isinstance(said, st.FromDesk)]

    @property
    def has_play(self) -> bool:
        return bool(self.sheet.entries)

    @cached_property
    def has_scores(self) -> bool:
        entries = self.sheet.entries
        return any(isinstance(e, Adjustment) or (isinstance(e, Reckoning) and e.scores) for e in entries)

    @cached_property
    def hands(self) -> int:
        return sum(map(counts, self.sheet.hands))

    @cached_property
    def played(self) -> set[int]:
        """The columns of those who were there for a hand, or have points."""
        there = {column for hand in self.sheet.hands for column in hand.deal.seating.present}
        return there | {column for column, total in enumerate(self.sheet.totals) if total}

    @cached_property
    def took_part(self) -> list[int]:
        return sorted({*self.played, *self.sheet.seating.present})

    def people(self, event: Event) -> list[int | None]:
        """By column. A name that the desk has mended is still known, unless the new one is here too."""
        here = self.sheet.seating.by_name

        def person_of(key: str) -> int | None:
            if key in event.by_name or key not in event.formerly:
                return event.by_name.get(key)
            return None if folded(event.names[event.formerly[key]]) in here else event.formerly[key]

        return [person_of(folded(name)) for name in self.sheet.names]

    def line_of(self, *kinds: st.Kind) -> int:
        """Of the last such statement, or else the first of the file."""
        return max((line for line, said in self.said if isinstance(said, kinds)), default=1)

    def totals(self, event: Event) -> dict[int, int]:
        """Of those who have played, by person."""
        people = self.people(event)
        return {p: self.sheet.totals[column] for column in self.played if (p := people[column]) is not None}
