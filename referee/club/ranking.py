"""How a league ranks its players."""

from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from referee.club.night import Night


class Ranking(NamedTuple):
    by: str = "total"  # or average
    best: int | None = None  # how many of each player's evenings count
    min_evenings: int = 0  # to have a rank

    @property
    def needs_attendance(self) -> bool:
        return self.by == "average" or self.best is not None or self.min_evenings > 0

    def counting(self, name: str, nights: Sequence[Night]) -> Sequence[Night]:
        """Of a player's evenings, the best first. Of two that are level, the earlier counts."""
        if self.best is None:
            return nights
        return sorted(nights, key=lambda night: -night.scores[name])[: self.best]

    def figure(self, scores: Sequence[Decimal]) -> Fraction:
        """What the scores that count come to. It is exact, so that rounding makes no tie."""
        total = Fraction(sum(scores, Decimal(0)))
        return total / len(scores) if self.by == "average" else total
