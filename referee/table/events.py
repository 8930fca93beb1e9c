"""What the table tells a screen. None tells of a card that is not face up."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from referee.evening.account import Bill
from referee.evening.reckoning import Reckoning
from referee.evening.seating import Deal, Seating
from referee.evening.sheet import Sheet
from referee.evening.state import Terms
from referee.game.findings import Finding
from referee.game.play import Play
from referee.game.rules import Rules
from referee.judge.claims import Verdict
from referee.judge.dispute import Answer
from referee.judge.laid_out import ClaimVerdict
from referee.judge.questions import Calls, Taker
from referee.judge.review import Hindsight
from referee.record import statement as st
from referee.record.statement import value
from referee.table.book.change import Change
from referee.table.commands import Help, Sight, Term
from referee.table.face_up import TableView

Cost: TypeAlias = tuple[tuple[str, int], ...]  # names and points


# fmt: off
@value
class Opened:
    file: str
    hands: int | None  # None: it is new
    people: int
    rules: Rules
    is_ended: bool = False

@value
class Notice:
    """Something that takes one sentence, and no more than a number or a name."""
    what: Literal[
        "noted", "private", "left-open", "kept", "read-again", "renamed", "other-seats", "as-recorded",
        "not-applied", "other-screen", "new-terms", "all-square", "reopened", "not-saved-yet", "not-held",
        "dropped", "ruling-stays",
    ]
    about: object = None

DROPPED = Notice("dropped", "What you had begun")

@value
class Loss:
    """Of lines from a file, by something outside."""
    file: str
    what: str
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
    bill: Bill | None  # if someone leaves
    pot: int

@value
class Owing:
    """What one person owes or is owed; or with no name, who pays whom."""
    name: str | None
    bill: Bill
    currency: str

@value
class Held:
    """It waits for the end of a hand."""
    statement: st.Waiting
    number: int

@value
class PotSplit:
    shares: Cost

@value
class NewTerms:
    statement: st.Terms
    old: Terms
    new: Terms
    first: int | None  # the first hand under them; None for the whole evening
    is_proposed: bool = False

@value
class Corrected:
    change: Change
    number: int | None
    names: tuple[str, ...]
    kept: tuple[st.Statement, ...] = ()  # of what else the hand said, when its score is given anew
    dropped: tuple[st.Statement, ...] = ()
    was: tuple[st.Statement, ...] = ()  # what lies face up of the lines that it took out, and put in
    now: tuple[st.Statement, ...] = ()
    currency: str = ""

@value
class Claimed:
    play: Play
    verdict: Verdict

@value
class Tricks:
    """Turned over, to be checked."""
    play: Play
    numbers: tuple[int, ...]

@value
class Lines:
    """Of a hand, as they are in the record."""
    number: int
    lines: Sequence[tuple[int, str]]

@value
class Explained:
    term: Term
    rules: Rules

@value
class Recalled:
    reckoning: Reckoning
    names: tuple[str, ...]
    person: int | None = None  # whose score is to be explained

@value
class Reviewed:
    reckoning: Reckoning
    names: tuple[str, ...]
    hindsight: Hindsight | None

@value
class Accused:
    finding: Finding
    is_current: bool
    name: str | None  # if the cards single one player out
    rules: Rules
    cost: str  # of a misplay

@value
class Judged:
    """A dispute."""
    verdict: Answer | Taker | Calls | ClaimVerdict
    is_ruled_on: bool = False  # or about to be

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
    player: str | None = None  # who was asked about


Event: TypeAlias = (
    Opened | Notice | Loss | Dealt | Heard | Scored | Booked | PotSplit | NewTerms | Corrected | Accused
    | Stepped | Seen | Finding | Judged | Help | Held | Claimed | Tricks | Lines | Explained | Recalled
    | Reviewed | Owing
)
# fmt: on
