"""What the table answers, and the events in an answer. None tells of a card that is not face up."""

from decimal import Decimal
from typing import Literal, TypeAlias

from referee.evening.reckoning import Reckoning
from referee.evening.seating import Deal, Seating
from referee.evening.sheet import Sheet
from referee.evening.state import Terms
from referee.game.findings import Finding
from referee.game.play import Play
from referee.game.rules import Rules
from referee.judge.dispute import Answer
from referee.judge.questions import Calls, Taker
from referee.record import statement as st
from referee.record.statement import value
from referee.table.book.change import Change
from referee.table.commands import Help, Sight
from referee.table.face_up import TableView
from referee.table.questions import Question

Cost: TypeAlias = tuple[tuple[str, int], ...]  # names and points


# fmt: off
@value
class Opened:
    file: str
    hands: int | None  # None: it is new
    people: int
    rules: Rules

@value
class Notice:
    """Something that takes one sentence, and no more than a number or a name."""
    what: Literal[
        "noted", "private", "left-open", "kept", "read-again", "renamed", "other-seats", "as-recorded",
        "not-applied", "other-screen", "paid-all",
    ]
    about: object = None

@value
class Loss:
    """Of lines from the record, by something outside."""
    file: str
    hands: list[int]
    other_lines: int
    outcome: Literal["lost", "back", "gone"]

@value
class Dealt:
    number: int
    deal: Deal

@value
class Heard:
    statement: st.InHand
    play: Play  # with the statement in it
    ends_hand: bool
    times: int
    passer: str = ""

@value
class Scored:
    reckoning: Reckoning
    names: tuple[str, ...]
    could_be_trickless: bool

@value
class Booked:
    statement: st.BetweenHands | st.Players
    seating: Seating
    currency: str
    doubled: int  # hands to come
    balance: Decimal  # of one who leaves
    pot: int

@value
class PotSplit:
    shares: Cost

@value
class NewTerms:
    statement: st.Terms
    old: Terms
    new: Terms
    first: int | None  # the first hand under them; None for the whole evening

@value
class Corrected:
    change: Change
    number: int | None
    names: tuple[str, ...]
    kept: tuple[st.Statement, ...] = ()  # of what else the hand said, when its score is given anew
    dropped: tuple[st.Statement, ...] = ()

@value
class Accused:
    finding: Finding
    is_current: bool
    name: str | None  # if the cards single one player out
    rules: Rules
    cost: Cost | None  # of a misplay, unless that would tell the sides

@value
class Judged:
    """A dispute."""
    verdict: Answer | Taker | Calls
    is_ruled_on: bool = False

@value
class Stepped:
    back: bool
    what: str
    in_play: bool

@value
class Seen:
    what: Sight | Literal["settlement"]
    view: TableView
    sheet: Sheet


Event: TypeAlias = (
    Opened | Notice | Loss | Dealt | Heard | Scored | Booked | PotSplit | NewTerms | Corrected | Accused
    | Stepped | Seen | Finding | Judged | Help
)


@value
class Saved:
    """It is on disk."""
    events: tuple[Event, ...]
    has_finding: bool = False
    moved_points: bool = False

@value
class Shown:
    """There was nothing to save."""
    events: tuple[Event, ...]

@value
class Refused:
    events: tuple[Event, ...]
    code: str
    message: str

@value
class Ask:
    """Submit the same command again, with the answer after `answers`."""
    events: tuple[Event, ...]
    question: Question
    answers: tuple[str, ...]
# fmt: on


Reply: TypeAlias = Saved | Shown | Refused | Ask
