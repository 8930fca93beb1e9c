"""The score sheet of a whole evening: its hands, totals, money and findings."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property

from referee.evening.account import Account, Bill, Debts
from referee.evening.fold import close
from referee.evening.reckoning import Reckoning, under_names
from referee.evening.seating import Seating
from referee.evening.settling import Transfer
from referee.evening.state import Adjustment, Entry, Evening, Payment, Settled, Swapped, Terms
from referee.game.errors import CannotBe
from referee.game.findings import RESULT_DIFFERS, Finding
from referee.record.disputed import disputes_in
from referee.record.statement import Paid


def changes(entry: Entry) -> Iterable[tuple[int, int]]:
    """The points that an entry gives each person."""
    if isinstance(entry, Reckoning):
        return entry.changes
    return entry.points if isinstance(entry, Adjustment) else ()


def findings_in(entries: Iterable[Entry]) -> list[Finding]:
    findings: list[Finding] = []
    for entry in entries:
        if isinstance(entry, Reckoning):
            findings += entry.findings
        elif isinstance(entry, Finding):
            findings.append(entry)
    return sorted(findings, key=lambda finding: finding.line)


@dataclass(frozen=True)
class Sheet:
    seating: Seating  # as it is at the end
    terms: Terms  # likewise
    entries: list[Entry]
    is_ended: bool = False
    wider_bill: Bill | None = None  # where a room's or a club's books count too

    @property
    def names(self) -> tuple[str, ...]:
        return self.seating.names

    @cached_property
    def hands(self) -> list[Reckoning]:
        return [entry for entry in self.entries if isinstance(entry, Reckoning)]

    @cached_property
    def findings(self) -> list[Finding]:
        return findings_in(self.entries)

    @property
    def is_provisional(self) -> bool:
        return any(finding.code != RESULT_DIFFERS for finding in self.findings)

    @cached_property
    def _points_by_stake(self) -> dict[Decimal, list[int]]:
        by_stake: dict[Decimal, list[int]] = {}
        for entry in self.entries:
            if isinstance(entry, Reckoning | Adjustment):
                totals = by_stake.get(entry.stake) or by_stake.setdefault(entry.stake, [0] * len(self.names))
                for person, points in changes(entry):
                    totals[person] += points
        return by_stake

    @property
    def stakes(self) -> list[Decimal]:
        return list(self._points_by_stake) or [self.terms.stake]

    @cached_property
    def totals(self) -> list[int]:
        return [sum(totals[person] for totals in self._points_by_stake.values()) for person in self._people]

    @cached_property
    def winnings(self) -> list[Decimal]:
        by_stake = self._points_by_stake.items()
        return [
            sum((stake * totals[person] for stake, totals in by_stake), Decimal(0)) for person in self._people
        ]

    @property
    def won(self) -> dict[str, Decimal]:
        return dict(zip(self.names, self.winnings, strict=True))

    @cached_property
    def paid(self) -> list[Transfer]:
        """Who has paid whom, with a `paid all` as the payments that were due."""
        made: list[Payment] = []
        since, made_since = 0, 0  # the last `paid all`, which left everyone square
        for place, entry in enumerate(self.entries):
            if isinstance(entry, Payment):
                made.append(entry)
            elif isinstance(entry, Swapped):
                other = {entry.one: entry.other, entry.other: entry.one}
                made = [Payment(other.get(a, a), other.get(b, b), amount) for a, b, amount in made]
                since, made_since = 0, 0
            elif isinstance(entry, Settled):
                won = Sheet(self.seating, self.terms, self.entries[since:place]).won
                due = Account([Debts.of(won, paid=self._named(made[made_since:]))]).bill().payments
                made += [Payment(self.names.index(a), self.names.index(b), n) for a, b, n in due or ()]
                since, made_since = place, len(made)
        return self._named(made)

    def _named(self, made: list[Payment]) -> list[Transfer]:
        return [Transfer(self.names[payer], self.names[payee], amount) for payer, payee, amount in made]

    @cached_property
    def debts(self) -> Debts:
        return Debts.of(self.won, paid=self.paid)

    @cached_property
    def own_bill(self) -> Bill:
        """For this record alone."""
        return Account([self.debts]).bill()

    @property
    def bill(self) -> Bill:
        return self.wider_bill or self.own_bill

    @property
    def in_the_pots(self) -> int:
        """At the end. The totals have it as if it were split."""
        last = self.entries[-1] if self.entries else None
        is_left = isinstance(last, Adjustment) and last.why == "pot if split now"
        return sum(points for _, points in changes(last)) if last and is_left else 0

    def with_disputes(self, lines: Sequence[str]) -> "Sheet":
        notes, entries = disputes_in(lines), self.entries.copy()
        for place, entry in enumerate(entries if notes else ()):
            if isinstance(entry, Reckoning) and entry.hand:
                own = tuple(notes[line] for line in entry.hand.lines if line in notes)
                entries[place] = entry._replace(hand=entry.hand._replace(disputed=own))
        return replace(self, entries=entries) if notes else self

    def renamed(self, names: tuple[str, ...]) -> "Sheet":
        entries = [under_names(e, names) if isinstance(e, Reckoning) and e.hand else e for e in self.entries]
        return replace(self, seating=replace(self.seating, names=names), entries=entries)

    @property
    def _people(self) -> range:
        return range(len(self.names))


def sheet_of(evening: Evening) -> Sheet:
    for line, waits in evening.waiting:
        if evening.hands > waits.hand:
            message = f"This was never entered. Move it to the end of hand {waits.hand}, or take it out."
            evening = evening.with_entry(Finding("record", "still-waits", message, line))
        elif isinstance(paid := waits.change, Paid):  # cash that waits for its place has changed hands
            with suppress(CannotBe):
                payer, payee = map(evening.seating.person, (paid.payer, paid.payee))
                evening = evening.with_entry(Payment(payer, payee, paid.amount))
    entries = (
        close(evening, still_open=True).with_pots_split(evening.terms.stake, "pot if split now").entries()
    )
    return Sheet(evening.seating, evening.terms, entries, evening.is_ended).renamed(evening.seating.names)
