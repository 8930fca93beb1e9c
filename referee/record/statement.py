"""The statements of a record, a class for each, and the words of the language."""

from collections.abc import Callable
from dataclasses import dataclass, fields, replace
from datetime import date
from decimal import Decimal
from typing import ClassVar, Literal, TypeAlias, TypeVar, dataclass_transform, get_args

from referee.game.all_pass import GAMES
from referee.game.cards import Card
from referee.game.scoring import PLAIN, Told

VERSION = 1
_Class = TypeVar("_Class")
_Any = TypeVar("_Any", bound="Statement")


@dataclass_transform(frozen_default=True)
def value(cls: type[_Class]) -> type[_Class]:
    cls.__doc__ = cls.__doc__ or cls.__name__  # or dataclass makes one, which slows every start
    return dataclass(frozen=True)(cls)


# fmt: off
@value
class Format:
    word: ClassVar = "sheepshead"
    version: int

@value
class Date:
    word: ClassVar = "date"
    day: date

@value
class AtTable:
    word: ClassVar = "table"
    number: int
    round: int

@value
class Players:
    word: ClassVar = "players"
    players: tuple[str, ...]

@value
class UseRules:
    word: ClassVar = "rules"
    source: str  # a preset or a file

@value
class SetRule:
    word: ClassVar = "set"
    key: str
    text: str

@value
class Stake:
    word: ClassVar = "stake"
    amount: Decimal
    currency: str = ""

@value
class Deal:
    word: ClassVar = "deal"
    dealer: str | None = None
    sitters: tuple[str, ...] = ()

@value
class Holds:
    word: ClassVar = "holds"
    player: str
    cards: tuple[Card, ...]

@value
class Shows:
    word: ClassVar = "shows"
    player: str
    cards: tuple[Card, ...]

@value
class Blind:
    word: ClassVar = "blind"
    cards: tuple[Card, ...]

@value
class Bury:
    word: ClassVar = "bury"
    cards: tuple[Card, ...]

@value
class Under:
    word: ClassVar = "under"
    face: Card

@value
class Partner:
    word: ClassVar = "partner"
    player: str | None  # None: the picker has the partner's card

@value
class Pass:
    word: ClassVar = "pass"
    everyone: bool = False

@value
class Pick:
    word: ClassVar = "pick"
    player: str

@value
class Call:
    word: ClassVar = "call"
    card: Card
    under: bool = False
    face: Card | None = None

@value
class Alone:
    word: ClassVar = "alone"

@value
class ChooseGame:
    word: ClassVar = "choose"
    game: str  # leaster or doubler

@value
class ChooseTrick:
    word: ClassVar = "choose"
    number: int

@value
class Declaration:
    word: ClassVar[str]
    player: str

class Crack(Declaration):
    word = "crack"

class Recrack(Declaration):
    word = "recrack"

class Castrate(Declaration):
    word = "castrate"

class Blitz(Declaration):
    word = "blitz"

@value
class Times:
    word: ClassVar = "times"
    number: int

@value
class CardsPlayed:
    word: ClassVar[str]
    player: str | None  # of the first card; None: whose turn it is
    cards: tuple[Card, ...]

class Trick(CardsPlayed):
    word = "trick"

class Plays(CardsPlayed):
    word = "plays"

@value
class LayDown:
    word: ClassVar[Literal["claim", "concede"]]
    player: str

class Claim(LayDown):
    word = "claim"

class Concede(LayDown):
    word = "concede"

@value
class Misplay:
    word: ClassVar = "misplay"
    player: str
    level: int = PLAIN

@value
class Misdeal:
    word: ClassVar = "misdeal"

@value
class Stand:
    word: ClassVar = "stand"

@value
class Score:
    word: ClassVar = "score"
    players: tuple[str, ...]  # the picker, and then any partner
    told: Told
    against: bool = False  # it was the defenders' points that were counted

@value
class AllPassScore:
    word: ClassVar = "score"
    game: str
    players: tuple[str, ...]  # whom it singles out
    every_trick: bool = False
    second: tuple[str, ...] | None = None  # who was next lowest in a leaster; empty for a tie

@value
class Result:
    word: ClassVar = "result"
    players: tuple[str, ...]
    points: tuple[int, ...]

@value
class Double:
    word: ClassVar = "double"
    hands: int = 1

@value
class Adjust:
    word: ClassVar = "adjust"
    players: tuple[str, ...]
    points: tuple[int, ...]

@value
class Join:
    word: ClassVar = "join"
    name: str
    after: str | None = None

@value
class Leave:
    word: ClassVar = "leave"
    player: str

@value
class Rename:
    word: ClassVar = "rename"
    player: str
    name: str

@value
class Paid:
    word: ClassVar = "paid"
    payer: str
    payee: str
    amount: Decimal
    currency: str = ""

@value
class PaidAll:
    word: ClassVar = "paid"

@value
class Fine:
    word: ClassVar = "fine"
    player: str
    points: int

@value
class SplitPot:
    word: ClassVar = "pot"

@value
class Waits:
    """It is entered once that hand is over."""
    word: ClassVar = "after"
    hand: int
    change: "Waiting"

@value
class FromDesk:
    """An event's desk has mended a name; or found two people, not their payments, in each other's seats."""
    word: ClassVar = "desk"
    what: Literal["rename", "swap"]
    player: str
    name: str

@value
class End:
    word: ClassVar = "end"

@value
class Unreadable:
    word: ClassVar = ""
    meant: "Kind | None"  # going by its first word
    code: str
    message: str
# fmt: on


Terms: TypeAlias = UseRules | SetRule | Stake
Heading: TypeAlias = Format | Date | AtTable | Players | Terms
BetweenHands: TypeAlias = Double | Adjust | Join | Leave | Rename | Paid | PaidAll | Fine | SplitPot
Waiting: TypeAlias = Double | Join | Leave | Rename | Paid | Fine | Players | Terms
Private: TypeAlias = Holds | Blind | Bury | Under | Partner
Knowledge: TypeAlias = Private | Shows
Bidding: TypeAlias = Pass | Pick | Call | Alone | ChooseGame | ChooseTrick
Multiplier: TypeAlias = Declaration | Times
Ruling: TypeAlias = Misplay | Misdeal | Stand
Scoring: TypeAlias = Score | AllPassScore
InHand: TypeAlias = Knowledge | Bidding | Multiplier | CardsPlayed | LayDown | Ruling | Scoring | Result
Statement: TypeAlias = Heading | BetweenHands | Deal | InHand | Waits | FromDesk | End | Unreadable
Kind: TypeAlias = type[Statement]

KINDS: list[Kind] = [kind for base in get_args(Statement) for kind in base.__subclasses__() or [base]]
KEYWORDS = frozenset(kind.word for kind in KINDS) - {Unreadable.word}
# The referee alone writes these, so a typed line that begins with one is table talk.
NOT_TYPED = frozenset({AtTable.word, Waits.word, FromDesk.word})
# Since the first release. Typed at a table where one begins a name, it is that name.
LATER_KEYWORDS = frozenset({Fine.word, SplitPot.word, End.word})
# Words that can stand where a name does. As a name, one of them must be quoted.
NOT_NAMES = frozenset({"alone", "out", "after", "nobody", *GAMES})
LANGUAGE = KEYWORDS | NOT_NAMES | {"all", "against", "won", "lost", "schneider", "no-trick", "every-trick"}

_PEOPLE = ("player", "players", "dealer", "sitters", "after", "payer", "payee", "second")  # not a new `name`


def kind_of(statement: Statement) -> Kind:
    """Even a line that cannot be read tells what it was about."""
    return (statement.meant or Unreadable) if isinstance(statement, Unreadable) else type(statement)


def with_names(statement: _Any, full: Callable[[str], str]) -> _Any:
    """The statement with each person whom it names put through `full`."""
    named = {f.name: getattr(statement, f.name) for f in fields(statement) if f.name in _PEOPLE}
    changes = {key: full(n) if isinstance(n, str) else tuple(map(full, n)) for key, n in named.items() if n}
    return replace(statement, **changes)  # type: ignore[arg-type]


def names_in(statement: Statement) -> list[str]:
    named = (getattr(statement, field, None) or () for field in _PEOPLE)
    return [name for some in named for name in ([some] if isinstance(some, str) else some)]
