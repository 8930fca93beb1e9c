"""One hand, as far as the record has told it."""

from decimal import Decimal
from typing import Any, Literal, NamedTuple

from referee.evening.seating import Deal
from referee.game.all_pass import Singled
from referee.game.errors import CannotBe
from referee.game.findings import Finding
from referee.game.play import Play
from referee.game.pots import Pots
from referee.game.rules import Rules
from referee.judge.counts import Count
from referee.judge.verdict import Moment
from referee.record import statement as st

PASSED_OUT = ("doubler", "redeal", "forced-pick", "pot")  # what passing can lead to, besides a game


class Ruling(NamedTuple):
    word: Literal["misplay", "misdeal"]
    offender: int | None = None
    level: int = 1


class Hand(NamedTuple):
    number: int
    deal: Deal
    has_deal_line: bool
    stake: Decimal
    doubler: int
    play: Play
    lines: tuple[int, ...]  # every line that belongs to it
    history: tuple[Moment, ...] = ()  # stops at a fault in the record: what follows accuses nobody
    passes: int = 0
    game: str | None = None  # what everyone's passing led to
    blind_trick: int | None = None
    times: int = 1
    trick_lines: int = 0
    scored: bool = False  # a `score` line has ended it, even a faulty one
    score: st.Scoring | None = None
    tally: Count | None = None  # as that line has it
    singled: Singled | None = None  # likewise, when nobody picked
    ruling: Ruling | None = None
    result: tuple[tuple[int, int], ...] | None = None  # what the table was told: person and points
    faults: tuple[Finding, ...] = ()
    pots: Pots = ()  # waiting when it was dealt
    splits_pots: bool = False  # the stake changed while it was open, even if it then changed back
    disputed: tuple[str, ...] = ()  # from the record's notes, for the pages

    @property
    def rules(self) -> Rules:
        return self.play.rules

    @property
    def thrown_in(self) -> bool:
        if self.ruling:
            return self.ruling.word == "misdeal" or self.rules.penalty == "redeal"
        return self.game in PASSED_OUT and not self.scored and not self.trick_lines

    @property
    def makes_pot(self) -> bool:
        return self.game == "pot" and self.thrown_in and not self.ruling

    @property
    def was_played(self) -> bool:
        begun = self.play.picker is not None or self.game or self.trick_lines or self.scored or self.ruling
        return bool(begun) and not self.thrown_in

    @property
    def cards_are_done(self) -> bool:
        if self.game == "schwanzer":
            return len(self.play.known.dealt) == self.rules.handed
        played_out = self.trick_lines >= self.rules.tricks if self.faults else self.play.finished
        return played_out or self.play.lay_down is not None

    @property
    def is_over(self) -> bool:
        return bool(self.scored or self.ruling or self.thrown_in or self.cards_are_done)

    def takes(self, kind: st.Kind) -> bool:
        """Whether a hand's statement belongs to this hand, or begins the next."""
        if not self.is_over:
            return not (self.faults and self.trick_lines and kind in (st.Pick, st.Pass))
        if issubclass(kind, st.Knowledge | st.Ruling | st.Result):
            return True
        if self.scored or self.ruling or self.thrown_in:
            return False
        if self.faults and issubclass(kind, st.CardsPlayed):  # the fault may be one trick written as two
            return self.rules.partner != "queens"
        withdraws = issubclass(kind, st.CardsPlayed | st.LayDown) and self.play.lay_down is not None
        return withdraws or issubclass(kind, st.Scoring)

    def with_play(self, **changes: Any) -> "Hand":
        return self._replace(play=self.play._replace(**changes))

    def with_fault(self, error: CannotBe, line: int) -> "Hand":
        return self._replace(
            faults=(*self.faults, Finding("record", error.code, str(error), line, self.number))
        )
