"""What the referee has to say against a record."""

from typing import NamedTuple

from referee.game.cards import Card


class Finding(NamedTuple):
    kind: str  # illegal: a rule of the game was broken; record: a line cannot be so, and nobody is accused
    code: str
    message: str
    line: int
    hand: int | None = None
    players: tuple[int, ...] = ()  # seats as the judge gives them, then people once the hand is reckoned
    trick: int | None = None
    card: Card | None = None
    proved_at: int | None = None


RESULT_DIFFERS = "result-differs"  # the one finding that leaves a hand's scores standing
UNFINISHED = "hand-unfinished"
MISTYPED_OUTSIDE = "unknown-table-word"  # nearest to a word that belongs to no hand
