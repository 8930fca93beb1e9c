"""Who is owed what in a club, carried over from evening to evening, and why."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import date
from decimal import Decimal
from typing import Literal, NamedTuple

from referee.club.figures import ZERO, summed
from referee.club.night import Night, Transfer
from referee.club.payments import ClubPayment
from referee.club.season import Season, Span, period_of
from referee.club.standings import Standings, standings_of, transfers_for
from referee.game.amounts import one_sign
from referee.game.errors import CannotBe
from referee.record import statement as st


class Item(NamedTuple):
    """Something that changes what people are owed."""

    day: date | None
    kind: Literal["evening", "table", "payment", "all"]
    changes: Mapping[str, Decimal] | None  # None: an old sheet with no stake
    transfers: Sequence[Transfer] = ()
    night: Night | None = None


class Account(NamedTuple):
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
    accounts: list[Account] | None  # None where money is not known
    still_owed: list[Transfer] | None
    currency: str


def items_of(season: Season) -> list[Item]:
    """In order of time, up to the end of the span. On one day, evenings come before payments."""
    events: list[Night | ClubPayment] = [*season.every_night, *season.payments]
    items: list[Item] = []
    for event in sorted(events, key=lambda event: event.day or date.max):
        if season.span.has(event.day) or (event.day and event.day < season.span.first):
            items += _of_night(event) if isinstance(event, Night) else [_of_payment(event, items)]
    return items


def _of_night(night: Night) -> Iterator[Item]:
    yield Item(night.day, "evening", night.winnings, night=night)
    if night.winnings and night.balances and (night.paid or night.balances != night.winnings):
        paid = {name: night.balances[name] - won for name, won in night.winnings.items()}
        yield Item(night.day, "table", paid, night.paid)


def _of_payment(payment: ClubPayment, earlier: list[Item]) -> Item:
    if isinstance(paid := payment.paid, st.PaidAll):
        owed = summed(item.changes or {} for item in earlier)
        return Item(payment.day, "all", {name: -amount for name, amount in owed.items()})
    changes = summed([{paid.payer: paid.amount}, {paid.payee: -paid.amount}])
    return Item(payment.day, "payment", changes, [Transfer(paid.payer, paid.payee, paid.amount)])


def books_of(season: Season) -> Books:
    items = items_of(season)
    return _books(season, items, sum(not season.span.has(item.day) for item in items))


def books_by_period(season: Season, period: str) -> dict[str, Books]:
    items, places = items_of(season), dict[str, list[int]]()
    for place, item in enumerate(items):
        if season.span.has(item.day):
            places.setdefault(period_of(item.day, period), []).append(place)
    return {name: _books(season, items[: own[-1] + 1], own[0]) for name, own in places.items()}


def _books(season: Season, items: list[Item], first: int) -> Books:
    """Of the items from number `first` on."""
    nights = [item.night for item in items[first:] if item.night]
    settled = max((place + 1 for place, item in enumerate(items) if item.kind == "all"), default=0)
    standings, unsettled = standings_of(nights), items[settled:]
    signs = {item.night.currency for item in items if item.night}
    signs |= {payment.paid.currency for payment in season.payments if isinstance(payment.paid, st.Paid)}
    if (
        (sign := one_sign(signs)) is None
        or not season.knows_payments
        or any(item.changes is None for item in unsettled)
    ):
        unknown = standings._replace(payments=None) if season.carries_over else standings
        return Books(nights, unknown, None, None, standings.currency)
    carried = summed(item.changes or {} for item in items[:first])
    won = summed(item.changes or {} for item in items[first:] if item.night)
    cash = [pair for item in items[first:] if not item.night for pair in (item.changes or {}).items()]
    paid, received = (summed({name: max(ZERO, sign * amount)} for name, amount in cash) for sign in (1, -1))
    # Ties go by the standings of all that is carried, which no payment or new month without play changes.
    points = summed(item.night.scores for item in items if item.night)
    names = sorted({*points, *carried, *paid}, key=lambda name: (-points.get(name, 0), name))
    accounts = [
        Account(name, *(sums.get(name, ZERO) for sums in (carried, won, paid, received))) for name in names
    ]
    made = [transfer for item in unsettled for transfer in item.transfers]
    still_owed = transfers_for({account.name: account.owed for account in accounts}, made)
    if season.payments:
        standings = standings._replace(payments=still_owed)
    shown = [account for account in accounts if any(account[1:]) or account.name in won]
    return Books(nights, standings, shown, still_owed, sign)


def settling(season: Season, until: date | None) -> list[st.Paid | st.PaidAll]:
    """The payments themselves where they are known, so that an evening found later is still billed."""
    if (owed := books_of(replace(season, span=Span(last=until or date.max))).still_owed) is not None:
        return [st.Paid(payer, payee, amount, "") for payer, payee, amount in owed]
    unbilled = season.uncounted + [night.place for night in season.every_night if not night.day]
    if unbilled or not season.knows_payments:
        what = f"{unbilled[0]} is dated and can be counted" if unbilled else "each payment can be read"
        raise CannotBe("no-money", f"What is owed cannot be known until {what}. Nothing was recorded.")
    return [st.PaidAll()]
