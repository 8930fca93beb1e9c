"""One evening as the season counts it, from a record or from a row of an old score sheet."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import date
from decimal import Decimal
from itertools import permutations
from typing import NamedTuple

from referee.evening.account import Debts
from referee.evening.reckoning import Reckoning
from referee.evening.settling import Transfer
from referee.evening.sheet import Sheet
from referee.event.money import money_of
from referee.event.room import Result, Room
from referee.event.standings import standings_of

ROLES = ("picker", "partner", "defender", "leaster")


class Roles(NamedTuple):
    """What only a record can tell."""

    hands: Counter[str]  # by name
    played: Counter[tuple[str, str]]  # by name and role
    won: Counter[tuple[str, str]]
    together: Counter[tuple[str, str]]  # points that the first won with the second as partner

    def add(self, more: "Roles") -> None:
        self.hands.update(more.hands)
        self.played.update(more.played)
        self.won.update(more.won)
        self.together.update(more.together)


class Place(NamedTuple):
    file: str
    line: int | None = None
    column: int | None = None  # in a sheet with the names down the side

    def __str__(self) -> str:
        if self.column:
            return f"{self.file}, {self.within}"
        return f"{self.file}:{self.line}" if self.line else self.file

    @property
    def within(self) -> str:
        letters, left = "", self.column or 0
        while left:
            left, letter = divmod(left - 1, 26)
            letters = chr(ord("A") + letter) + letters
        return f"column {letters}" if letters else f"row {self.line}"


class Played(NamedTuple):
    """Enough of a hand to know it again in another copy."""

    names: Sequence[str]
    scores: Sequence[int | Decimal]
    points: int | None = None  # the picking side's card points


class Night(NamedTuple):
    place: Place
    day: date | None
    scores: dict[str, Decimal]  # of those who were there
    knows_absence: bool = True  # some sheets write 0 for those who were not there, too
    winnings: dict[str, Decimal] | None = None
    groups: Sequence[Debts] | None = None  # what is left of them after `paid`, unless that is all
    roles: Roles | None = None
    currency: str = ""
    hands: Sequence[Played] = ()
    paid: Sequence[Transfer] = ()  # at the table or the desk
    entries: int = 0  # of a record: hands, fines and adjustments
    openings: frozenset[object] = frozenset()  # how each table of an event began, by which a copy is known
    is_event: bool = False
    title: str = ""  # an event's kind, or the heading of an old sheet's column
    stake: Decimal | None = None  # at which an old sheet's points are billed
    penalties: Mapping[str, Decimal] = {}  # points that are in the scores, and not in the money
    on_paper: frozenset[str] = frozenset()  # those who played hands that `roles` does not have
    formerly: Mapping[str, str] = {}  # the name that each was mended to

    @property
    def is_from_a_sheet(self) -> bool:
        """An old one, and not from a record or an event."""
        return not (self.roles or self.is_event)

    @property
    def present(self) -> list[str]:
        """Those who surely played."""
        return [name for name, score in self.scores.items() if score or self.knows_absence]

    @property
    def best_first(self) -> list[str]:
        return sorted(self.present, key=lambda name: -self.scores[name])

    @property
    def debts(self) -> Sequence[Debts]:
        return [Debts.of(self.winnings or {})] if self.groups is None else self.groups


class Note(NamedTuple):
    """Something about the season's files that the club should know."""

    code: str
    place: Place
    message: str
    day: date | None = None  # of the evening that it is about


def night_of(sheet: Sheet, place: Place) -> Night:
    names = sheet.names
    return Night(
        place,
        date.fromisoformat(sheet.terms.date) if sheet.terms.date else None,
        {names[one]: Decimal(total) for one, total in enumerate(sheet.totals) if total or _came(one, sheet)},
        winnings=sheet.won,
        groups=[sheet.debts],
        roles=_roles(sheet.hands, names),
        currency=sheet.terms.currency,
        hands=[
            Played(
                [names[person] for person in hand.deal.seats], hand.scores, hand.tally and hand.tally.points
            )
            for hand in sheet.hands
            if hand.scores
        ],
        paid=sheet.paid,
        entries=len(sheet.entries),
    )


def _came(person: int, sheet: Sheet) -> bool:
    """Not one who left before the first hand, or joined after the last."""
    return not sheet.hands or any(person in hand.deal.seating.present for hand in sheet.hands)


def night_of_event(room: Room) -> Night:
    event, money, roles = room.event, money_of(room), Roles(Counter(), Counter(), Counter(), Counter())
    standings = standings_of(room)
    scores = {one.name: Decimal(one.total) for one in standings if one.rounds or one.penalties}
    billed = [*scores, *(name for paid in money.paid for name in paid[:2])]
    for sheet in filter(None, (result.sheet for result in room.results)):
        roles.add(_roles(sheet.hands, sheet.names))
    cards = [result.scores for result in room.results if result.scores and not result.sheet]
    is_billed = not (money.has_stake and any(result.out_by for result in room.results))
    return Night(
        Place(str(room.folder)),
        date.fromisoformat(event.terms.date) if event.terms.date else None,
        scores,
        winnings={name: money.won.get(name, Decimal(0)) for name in billed} if is_billed else None,
        groups=money.account.groups() if is_billed else None,
        roles=roles if roles.hands or not cards else None,
        on_paper=frozenset(event.names[person] for card in cards for person in card),
        currency=money.currency,
        paid=money.paid,
        entries=sum(result.hands or len(result.scores or ()) for result in room.results),
        openings=frozenset((event.seed, *_opening(result)) for result in room.results if result.scores),
        is_event=True,
        title=event.kind,
        penalties={one.name: Decimal(one.penalties) for one in standings if one.penalties},
        formerly={old: event.names[person] for old, person in event.formerly.items()},
    )


def _opening(result: Result) -> tuple[object, ...]:
    first = [hand.scores for hand in result.sheet.hands[:1]] if result.sheet else result.by_seat.items()
    return result.table.record, *first


def _roles(hands: list[Reckoning], names: tuple[str, ...]) -> Roles:
    seated, played, won = [], [], []
    together: Counter[tuple[str, str]] = Counter()
    for hand in hands:
        if hand.scores is None or hand.kind in ("passed", "misdeal"):
            continue
        players = [names[person] for person in hand.deal.seats]
        seated += players
        if hand.side and hand.tally:
            parts = [(name, "defender") for name in players]
            for seat, role in zip(hand.side, ROLES, strict=False):
                parts[seat] = (players[seat], role)
            played += parts
            won += [part for seat, part in enumerate(parts) if (seat in hand.side) == hand.tally.outcome.won]
            for one, other in permutations(hand.side, 2):
                together[players[one], players[other]] += hand.scores[one]
        elif hand.singled and hand.kind == "leaster":
            played += [(name, "leaster") for name in players]
            won += [(players[seat], "leaster") for seat in hand.singled.seats]
    return Roles(Counter(seated), Counter(played), Counter(won), together)
