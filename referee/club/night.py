"""One evening as the season counts it, from a record or from a row of an old score sheet."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from decimal import Decimal
from itertools import permutations
from typing import NamedTuple

from referee.evening.reckoning import Reckoning
from referee.evening.sheet import Sheet
from referee.event.room import Room
from referee.event.standings import money_of, standings_of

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


class Transfer(NamedTuple):
    payer: str
    payee: str
    amount: Decimal


class Night(NamedTuple):
    place: Place
    day: date | None
    scores: dict[str, Decimal]  # of those who were there
    knows_absence: bool = True  # some sheets write 0 for those who were not there, too
    winnings: dict[str, Decimal] | None = None
    balances: dict[str, Decimal] | None = None  # less what was paid at the table
    roles: Roles | None = None
    currency: str = ""
    hands: Sequence[Played] = ()
    paid: Sequence[Transfer] = ()  # at the table, and not yet settled by `paid all`
    entries: int = 0  # of a record: hands, fines and adjustments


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
        dict(zip(names, map(Decimal, sheet.totals), strict=True)),
        winnings=dict(zip(names, sheet.winnings, strict=True)),
        balances=dict(zip(names, sheet.balances, strict=True)),
        roles=_roles(sheet.hands, names),
        currency=sheet.terms.currency,
        hands=[
            Played(
                [names[person] for person in hand.deal.seats], hand.scores, hand.tally and hand.tally.points
            )
            for hand in sheet.hands
            if hand.scores
        ],
        paid=[Transfer(names[payer], names[payee], amount) for payer, payee, amount in sheet.made],
        entries=len(sheet.entries),
    )


def night_of_event(room: Room) -> Night:
    event, money, roles = room.event, money_of(room), Roles(Counter(), Counter(), Counter(), Counter())
    standings = [standing for standing in standings_of(room) if standing.rounds or standing.penalties]
    for kept in (result.kept for result in room.results if result.kept):
        roles.add(_roles(kept.sheet.hands, kept.sheet.names))
    is_billed = not (event.has_stake and any(result.out_by for result in room.results))
    return Night(
        Place(str(room.folder)),
        date.fromisoformat(event.terms.date) if event.terms.date else None,
        {standing.name: Decimal(standing.total) for standing in standings},
        winnings={one.name: money.won[one.person] for one in standings} if is_billed else None,
        balances={one.name: money.owed[one.person] for one in standings} if is_billed else None,
        roles=roles if all(result.has_play or not result.scores for result in room.results) else None,
        currency=event.terms.currency,
        paid=[Transfer(event.names[payer], event.names[payee], n) for payer, payee, n in money.made],
    )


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
