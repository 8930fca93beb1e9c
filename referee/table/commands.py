"""What can be asked of the table. A typed line and a tap come to the same values."""

from typing import Literal, NamedTuple, TypeAlias

from referee.game.cards import Card
from referee.record import statement as st
from referee.record.statement import value


class TrickAsTyped(NamedTuple):
    cards: tuple[Card, ...]
    leader: str | None = None  # None: whoever is on lead
    in_turn: bool = True  # whether that leader was on lead before the correction


# fmt: off
@value
class Restate:
    statements: tuple[st.InHand | st.Deal, ...]
    without: tuple[st.Kind, ...] = ()  # lines that go, whatever the statements are about

@value
class Relevel:
    level: int

@value
class InsertHand:
    statements: tuple[st.InHand | st.Deal, ...]

@value
class RemoveHand: ...

@value
class RemoveLines:
    word: str

@value
class DropCards:
    statements: tuple[st.InHand | st.Deal, ...] = ()  # the score to keep, if not the cards' own

@value
class ChangeTrick:
    number: int
    new: TrickAsTyped | None  # None takes it out
    insert: bool = False

@value
class ChangeCard:
    old: Card
    new: Card

@value
class MoveCards:
    """Cards go in before or after one that was played; with none, that one comes out."""
    beside: Card
    new: tuple[Card, ...] = ()
    after: bool = False


Correction: TypeAlias = (
    Restate | Relevel | InsertHand | RemoveHand | RemoveLines | DropCards | ChangeTrick | ChangeCard
    | MoveCards
)
Term: TypeAlias = Literal[
    "schneider", "no-trick", "alone", "leaster", "doubler", "moster", "mittler", "schneidster", "schwanzer",
    "crack", "blitz", "bump", "picker", "partner", "defender", "blind", "under", "trump", "fail", "trick",
    "misplay", "misdeal", "claim", "pot", "pass", "dealer", "points", "pay",
]
Disputed: TypeAlias = Literal["play", "trick", "call", "lay-down"]
Sight: TypeAlias = Literal[
    "sheet", "rules", "totals", "owed", "dealer", "turn", "call", "stake", "trump", "pot", "last-round",
]


@value
class Enter:
    statements: tuple[st.Statement, ...]
    note: str = ""
    from_now: bool = False  # it followed a hand's result, so there is no asking from which hand it counts
    after_this: bool = False  # it waits for the end of the hand in view
    evidence: str = ""  # a note of the referee's own, to go before the last statement
    is_listed: bool = False  # they are payments that the referee named

@value
class Follow:
    """From an event's desk."""
    changes: tuple[st.Statement, ...]

@value
class PayUp:
    """One person's part of the payments that are due has been made."""
    player: str

@value
class Fix:
    number: int
    correction: Correction

@value
class FixLine:
    line: int
    statement: st.Statement | None  # None takes it out

@value
class Argument:
    """A dispute. Whatever is not given is asked for."""
    about: "Disputed | None" = None
    cards: tuple[Card, ...] = ()
    player: str | None = None  # who lays down

@value
class Look:
    at: Sight
    player: str | None = None

@value
class Help:
    topic: str = ""

@value
class Explain:
    term: Term

@value
class Recall:
    """What a hand was; and why a player got that score, or where it was won or lost."""
    number: int
    player: str | None = None
    in_hindsight: bool = False
# fmt: on


Action: TypeAlias = Literal["undo", "redo", "settle", "play-on", "quit"]
Command: TypeAlias = (
    Enter | Follow | PayUp | Fix | FixLine | Argument | Look | Help | Explain | Recall | Action
)
