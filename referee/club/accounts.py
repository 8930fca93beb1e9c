"""Who is owed what in a club, carried over from evening to evening, and why."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import date
from decimal import Decimal
from itertools import groupby
from typing import Literal, NamedTuple

from referee.club.figures import ZERO, add, summed
from referee.club.night import Night, Place
from referee.club.payments import ClubPayment
from referee.club.periods import Span, period_of
from referee.club.season import Season
from referee.club.standings import Standings, standings_of
from referee.evening.account import Account, Bill
from referee.evening.settling import Transfer
from referee.game.amounts import one_sign
from referee.game.errors import CannotBe
from referee.game.words import present
from referee.record import statement as st


class Item(NamedTuple):
    """Something that changes what people are owed."""

    day: date | None
    kind: Literal["evening", "table", "payment", "all"]
    changes: Mapping[str, Decimal] | None  # None: an old sheet with no stake
    transfers: Sequence[Transfer] = ()
    night: Night | None = None


class Member(NamedTuple):
    """One person's part of the account, over a period."""

    name: str
    carried: Decimal
    won: Decimal
    paid: Decimal
    received: Decimal

    @property
    def owed(self) -> Decimal:
        """To this person."""
        return self.carried + self.won + self.paid - self.received


class Books(NamedTuple):
    """A period, or a whole season."""

    nights: list[Night]
    standings: Standings
    accounts: list[Member] | None  # None where money is not known
    still_owed: Sequence[Transfer] | None  # at its end
    currency: str


def items_of(season: Season) -> list[Item]:
    """In order of time, up to the end of the span. On one day, evenings come before payments."""
    events: list[Night | ClubPayment] = [*season.every_night, *season.payments]
    items: list[Item] = []
    settled = 0  # how many items the last `paid all` covered
    for event in sorted(events, key=lambda event: event.day or date.max):
        if not (season.span.has(event.day) or (event.day and event.day < season.span.first)):
            continue
        if isinstance(event, Night):
            items += _of_night(event)
        elif isinstance(paid := event.paid, st.Paid):
            made = [Transfer(paid.payer, paid.payee, paid.amount)]
            items.append(Item(event.day, "payment", _changes(made), made))
        else:
            owed = summed(item.changes or {} for item in items[settled:])
            items.append(Item(event.day, "all", {name: -amount for name, amount in owed.items()}))
            settled = len(items)
    return items


def _of_night(night: Night) -> Iterator[Item]:
    yield Item(night.day, "evening", night.winnings, night=night)
    if night.winnings and night.paid:
        yield Item(night.day, "table", _changes(night.paid), night.paid)


def _changes(paid: Sequence[Transfer]) -> dict[str, Decimal]:
    return summed(one for payer, payee, n in paid for one in ({payer: n}, {payee: -n}))


def books_of(season: Season) -> Books:
    ledger, items = _at_the_start(season)
    return ledger.books(items)


def books_by_period(season: Season, period: str) -> dict[str, Books]:
    ledger, items = _at_the_start(season)
    periods = groupby(items, lambda item: period_of(item.day, period))
    return {name: ledger.books(list(own)) for name, own in periods}


def _at_the_start(season: Season) -> tuple["_Ledger", list[Item]]:
    """What is carried into the span, and the items in it."""
    items, ledger = items_of(season), _Ledger(season)
    first = sum(not season.span.has(item.day) for item in items)
    ledger.add(items[:first])
    return ledger, items[first:]


class _Ledger:
    """What is carried from period to period, so that each item is added once."""

    def __init__(self, season: Season) -> None:
        self.season, self.owed, self.points = season, dict[str, Decimal](), dict[str, Decimal]()
        self.signs = {
            payment.paid.currency for payment in season.payments if isinstance(payment.paid, st.Paid)
        }
        self.account, self.is_known = Account(), True  # since everything was last settled

    def add(self, items: Sequence[Item]) -> None:
        for item in items:
            add(self.owed, item.changes or {})
            self.is_known &= item.changes is not None
            if item.night:
                add(self.points, item.night.scores)
                self.signs.add(item.night.currency)
                for debts in item.night.debts:
                    self.account.add(debts)
            elif item.kind == "payment":
                self.account.pay(*item.transfers)
            elif item.kind == "all":
                self.account, self.is_known = Account(), True

    @property
    def sign(self) -> str | None:
        """None if what is owed cannot be known."""
        is_known = self.is_known and self.season.knows_payments and not self.season.holds_the_bill
        return one_sign(self.signs) if is_known else None

    def books(self, items: Sequence[Item]) -> Books:
        """Of the next items."""
        season, carried = self.season, self.owed.copy()
        self.add(items)
        nights = [item.night for item in items if item.night]
        standings = standings_of(nights, season.ranking)
        if (sign := self.sign) is None:
            is_withheld = season.carries_over or season.holds_the_bill
            unknown = standings._replace(payments=None) if is_withheld else standings
            return Books(nights, unknown, None, None, standings.currency)
        won = summed(item.changes or {} for item in items if item.night)
        cash = [pair for item in items if not item.night for pair in (item.changes or {}).items()]
        paid, received = (summed({name: max(ZERO, way * amount)} for name, amount in cash) for way in (1, -1))
        names = sorted({*self.points, *self.owed}, key=lambda name: (-self.points.get(name, 0), name))
        accounts = [
            Member(name, *(sums.get(name, ZERO) for sums in (carried, won, paid, received))) for name in names
        ]
        still_owed = self.account.bill().payments
        if season.payments:
            standings = standings._replace(payments=still_owed)
        shown = [account for account in accounts if any(account[1:]) or account.name in won]
        return Books(nights, standings, shown, still_owed, sign)


def owed_now(season: Season, names: Iterable[str] | None = None, told_of: Sequence[Place] = ()) -> Bill:
    """Whatever the span. It is not known while an evening is left out that the reader is not `told_of`."""
    whole = replace(season, span=Span())
    ledger = _Ledger(whole)
    ledger.add(items_of(whole))
    if any(place not in told_of for place in whole.uncounted):
        return Bill(None, {}, "club", "one of the club's files is not counted")
    if whole.holds_the_bill:
        return Bill(None, {}, "club", "it is not known what an old score sheet's rows are. The season asks")
    if not whole.knows_payments:
        return Bill(None, {}, "club", "one of the club's payments cannot be counted. The season says which")
    if ledger.sign is None:
        return Bill(None, {}, "club", "the club's books cannot be added up here. The season has them")
    return ledger.account.bill(names)._replace(whose="club")


def settling(season: Season, until: date | None) -> list[st.Paid | st.PaidAll]:
    """The payments themselves where they are known, so that an evening found later is still billed."""
    if (owed := books_of(replace(season, span=Span(last=until or date.max))).still_owed) is not None:
        return [st.Paid(payer, payee, amount, "") for payer, payee, amount in owed]
    unbilled = season.uncounted + [night.place for night in season.every_night if not night.day]
    wanting = present(
        unbilled and f"{unbilled[0]} is dated and can be counted",
        season.holds_the_bill and "you say what the old sheet's rows are, with --rows",
        not season.knows_payments and "each payment can be read",
    )
    if wanting:
        raise CannotBe("no-money", f"What is owed cannot be known until {wanting[0]}. Nothing was recorded.")
    return [st.PaidAll()]
