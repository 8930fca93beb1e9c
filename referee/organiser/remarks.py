"""What the desk has to say, besides the statements that it has stored."""

from typing import TypeAlias

from referee.evening.settling import Transfer
from referee.event import statements as es
from referee.event.state import Table
from referee.record.statement import value
from referee.table.events import Event


# fmt: off
@value
class Opened: ...

@value
class Standings:
    most: int | None = None  # places; None for as many as the screen has room for

@value
class Help: ...

@value
class Seats:
    round: int
    is_new: bool = False

@value
class Unused:
    """An option, on going on with an event."""
    line: str  # that would do the same

@value
class Short:
    table: Table
    spare: str | None  # who could fill it

@value
class FewerHands:
    table: Table  # that someone has left

@value
class Replaced:
    scores: dict[str, int]  # that were in before a card

@value
class FeeCounted:
    old: str
    new: str  # a substitute, who has entered anew
    is_asked: bool

@value
class InAlready:
    names: list[str]

@value
class Answered:
    text: str

@value
class Repeated:
    """A payment was in the books already."""

@value
class WrittenOff:
    """They had gone from the books when the event was settled."""
    payments: list[Transfer]

@value
class NotEnded:
    why: str

@value
class NotFollowed:
    """A table's record could not be told."""
    why: str

@value
class AsAtATable:
    event: Event
# fmt: on


Remark: TypeAlias = (
    Opened
    | Standings
    | Help
    | Seats
    | Unused
    | Short
    | FewerHands
    | Replaced
    | FeeCounted
    | InAlready
    | Answered
    | Repeated
    | WrittenOff
    | NotEnded
    | NotFollowed
    | AsAtATable
)
Said: TypeAlias = es.Statement | Remark
