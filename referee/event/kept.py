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
class Kept:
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
        now = [event.by_name.get(key) for key in map(folded, self.sheet.names)]
        then = [event.formerly.get(key) for key in map(folded, self.sheet.names)]
        return [old if new is None and old not in now else new for new, old in zip(now, then, strict=True)]

    def totals(self, event: Event) -> dict[int, int]:
        """Of those who have played, by person."""
        people = self.people(event)
        return {p: self.sheet.totals[column] for column in self.played if (p := people[column]) is not None}
