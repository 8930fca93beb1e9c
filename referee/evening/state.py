"""An evening after some statement. It never changes, so any earlier one can be replayed from."""

from decimal import Decimal
from typing import Any, Literal, NamedTuple, TypeAlias

from referee.evening.hand import Hand
from referee.evening.reckoning import Reckoning
from referee.evening.seating import Rotation, Seating
from referee.game.doublers import Doublers
from referee.game.findings import Finding
from referee.game.pots import Pots, split
from referee.game.rules import STANDARD, Rules
from referee.record.statement import Waits


class Adjustment(NamedTuple):
    points: tuple[tuple[int, int], ...]  # person and points
    stake: Decimal
    why: Literal["adjustment", "fine", "pot split", "pot if split now"] = "adjustment"


class Settled(NamedTuple):
    """Everything owed so far has changed hands."""


class Swapped(NamedTuple):
    """Two columns have changed names. What was paid so far goes with the names."""

    one: int
    other: int


class Payment(NamedTuple):
    payer: int
    payee: int
    amount: Decimal


Entry: TypeAlias = Reckoning | Adjustment | Payment | Settled | Swapped | Finding


class Page(NamedTuple):
    """The ledger, newest entry first, so that each state shares it with the one before."""

    entry: Entry
    earlier: "Page | None"


class Terms(NamedTuple):
    rules: Rules = STANDARD
    stake: Decimal = Decimal(1)
    currency: str = ""
    date: str | None = None
    unread_rule: int | None = None  # the line of a `set` or `rules` that had a fault
    is_in_event: bool = False  # so that they begin as the event's


USUAL_TERMS = Terms()


class Evening(NamedTuple):
    terms: Terms = USUAL_TERMS
    seating: Seating = Seating()
    rotation: Rotation = Rotation()
    doublers: Doublers = Doublers()
    hands: int = 0  # in the ledger
    ledger: Page | None = None
    hand: Hand | None = None  # not yet in the ledger, though it may be over
    pots: Pots = ()
    is_ended: bool = False  # until the next hand
    waiting: tuple[tuple[int, Waits], ...] = ()  # with their lines
    has_paid_all: bool = False  # somewhere in the ledger

    def with_entry(self, entry: Entry) -> "Evening":
        return self._replace(ledger=Page(entry, self.ledger))

    def with_terms(self, **changes: Any) -> "Evening":
        return self._replace(terms=self.terms._replace(**changes))

    @property
    def pot_stake(self) -> Decimal:
        """A new stake waits for the open hand, and so do the pots."""
        return self.hand.stake if self.hand else self.terms.stake

    def with_pots_split(
        self, stake: Decimal, why: Literal["pot split", "pot if split now"] = "pot split"
    ) -> "Evening":
        if not self.pots:
            return self
        people = self.seating.present or self.seating.ring
        shares = tuple(zip(people, split(self.pots, len(people)), strict=True))
        return self.with_entry(Adjustment(shares, stake, why))._replace(pots=())

    def entries(self, since: Page | None = None) -> list[Entry]:
        """The ledger in order, or only what follows one of its pages."""
        entries, page = [], self.ledger
        while page is not None and page is not since:
            entries.append(page.entry)
            page = page.earlier
        return entries[::-1]
