"""The statements of an event's file, and how each is written. Date, rules and stake are a record's own."""

from decimal import Decimal
from typing import ClassVar, Literal, TypeAlias, assert_never

from referee.game.amounts import written_amount
from referee.game.words import signed, spaced
from referee.record import statement as st
from referee.record.statement import value
from referee.record.writer import write_line, written_name

FIRST_LINE = "sheepshead event 1"
TAKES_OVER = "takes-over"
_NOT_NAMES = ("in", "at", "anyway", "remove", "by-table", "lapsed", "over", "then", "and", TAKES_OVER)


# fmt: off
@value
class Count:
    word: Literal["rounds", "hands", "seed"]
    number: int

@value
class Fee:
    word: ClassVar = "fee"
    amount: Decimal
    currency: str = ""

@value
class Prizes:
    word: Literal["prizes", "round-prize"]
    amounts: tuple[Decimal, ...] = ()
    currency: str = ""  # none: they are percents of the fees

@value
class Enrol:
    word: Literal["add", "drop"]
    name: str

@value
class Status:
    word: Literal["guest", "disqualify", "reinstate"]
    name: str

@value
class TakeOver:
    word: ClassVar = "replace"
    name: str
    other: str  # who has the entry from now on

@value
class Order:
    """A tie that has been broken. The desk stores `lapsed` once it has seen the totals part."""
    word: ClassVar = "order"
    names: tuple[str, ...]
    how: Literal["", "lapsed", "remove"] = ""
    over: tuple[str, ...] = ()  # the rest of the tie, who stay level

@value
class Keep:
    word: ClassVar = "keep"
    name: str
    table: int | None

@value
class Seat:
    word: ClassVar = "seat"
    round: int
    table: int
    names: tuple[str, ...]

@value
class Redraw:
    word: ClassVar = "redraw"
    round: int
    by_standing: bool = False  # as typed; the file has the seats themselves

@value
class Card:
    word: ClassVar = "card"
    round: int
    table: int
    names: tuple[str, ...]  # none: the points go in seat order
    points: tuple[int, ...]
    how: Literal["", "anyway", "remove", "by-table"] = ""

@value
class Close:
    """The links of that round's tables, and of those before it. A draw by standing stores this."""
    word: ClassVar = "close"
    round: int

@value
class Reopen:
    word: ClassVar = "reopen"
    round: int
    table: int

@value
class Settle:
    word: ClassVar = "settle"

# In these, a round of 0 is one that was not given.
@value
class Move:
    word: ClassVar = "move"
    name: str
    table: int
    round: int = 0

@value
class ChangePlaces:
    word: Literal["swap", "replace"]
    name: str
    other: str
    round: int = 0

@value
class Vacate:
    word: Literal["unseat", "leave"]  # a no-show; or one whose score stays
    name: str
    round: int = 0

@value
class Lift:
    word: ClassVar = "lift"
    name: str
    points: int = 0  # none: the round's last penalty
    reason: str = ""
    round: int = 0

@value
class Penalty:
    word: ClassVar = "penalty"
    name: str
    points: int
    reason: str = ""
    round: int = 0
# fmt: on


Shared: TypeAlias = st.Date | st.Terms | st.Rename | st.Paid
InRound: TypeAlias = Move | ChangePlaces | Vacate | Penalty | Lift
_Terms: TypeAlias = Count | Fee | Prizes
_People: TypeAlias = Enrol | Status | TakeOver | Order | Keep
_Own: TypeAlias = _Terms | _People | Seat | Redraw | Card | Close | Reopen | Settle | InRound
Statement: TypeAlias = Shared | _Own


def written(statement: Statement) -> str:
    if isinstance(statement, Shared):
        return write_line(statement)
    in_round = isinstance(statement, InRound) and f"in {statement.round}"
    return spaced(statement.word, *map(str, _parts(statement)), in_round)


def _parts(s: _Own) -> list[object]:
    match s:
        case Count(_, number) | Redraw(number) | Close(number):
            return [number]
        case Reopen(number, table):
            return [number, table]
        case Settle():
            return []
        case Fee(amount, currency):
            return [written_amount(amount, currency)]
        case Prizes(_, amounts, currency):
            return [written_amount(amount, currency) for amount in amounts] or [0]
        case Enrol(_, name) | Status(_, name) | Vacate(_, name):
            return [_name(name)]
        case TakeOver(name, other):
            return [_name(name), _name(other), TAKES_OVER]
        case Order(names, how, over):
            return [*map(_name, names), "over" if over else "", *map(_name, over), how]
        case Keep(name, table):
            return [_name(name), "at", table or "any"]
        case Seat(number, table, names):
            return [number, table, *map(_name, names)]
        case Card(number, table, names, points, how):
            return [
                number,
                table,
                *(f"{_name(n)} {signed(p)}" for n, p in zip(names, points, strict=True)),
                how,
            ]
        case Move(name, table):
            return [_name(name), table]
        case ChangePlaces(_, name, other):
            return [_name(name), _name(other)]
        case Penalty(name, points, reason) | Lift(name, points, reason):
            return [_name(name), points or "", reason]
        case _:
            assert_never(s)


def _name(name: str) -> str:
    """One that could be taken for a number, or a word of these lines, is quoted too."""
    is_plain = name[0].isalpha() and name.casefold() not in _NOT_NAMES
    return written_name(name) if is_plain else f'"{name}"'
