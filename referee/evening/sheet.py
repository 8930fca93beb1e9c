"""The score sheet of a whole evening: its hands, totals, money and findings."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property

from referee.evening.fold import close
from referee.evening.reckoning import Reckoning, under_names
from referee.evening.seating import Seating
from referee.evening.settling import payments_for
from referee.evening.state import Adjustment, Entry, Evening, Payment, Settled, Terms
from referee.game.findings import RESULT_DIFFERS, Finding
from referee.record.disputed import disputes_in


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
    def _unsettled(self) -> "Sheet":
        """What follows the last `paid all`."""
        settled = [place for place, entry in enumerate(self.entries) if isinstance(entry, Settled)]
        return Sheet(self.seating, self.terms, self.entries[settled[-1] + 1 :]) if settled else self

    @cached_property
    def made(self) -> list[Payment]:
        return [entry for entry in self._unsettled.entries if isinstance(entry, Payment)]

    @cached_property
    def balances(self) -> list[Decimal]:
        """What each is still owed, after what has been paid."""
        balances = self._unsettled.winnings.copy()
        for payer, payee, amount in self.made:
            balances[payer] += amount
            balances[payee] -= amount
        return balances

    @cached_property
    def payments(self) -> list[Payment]:
        return payments_for(self.balances, self.made)

    @property
    def named_payments(self) -> list[tuple[str, str, Decimal]]:
        return [(self.names[payer], self.names[payee], amount) for payer, payee, amount in self.payments]

    def payments_of(self, name: str) -> list[tuple[str, str, Decimal]]:
        return [payment for payment in self.named_payments if name in payment[:2]]

    @property
    def settled(self) -> list[tuple[str, str, Decimal]]:
        """Who has paid whom, with each `paid all` as the payments that were due."""
        made: list[Payment] = []
        for place, entry in enumerate(self.entries):
            if isinstance(entry, Payment):
                made.append(entry)
            elif isinstance(entry, Settled):
                made += Sheet(self.seating, self.terms, self.entries[:place]).payments
        return [(self.names[payer], self.names[payee], amount) for payer, payee, amount in made]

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
        return Sheet(replace(self.seating, names=names), self.terms, entries, self.is_ended)

    @property
    def _people(self) -> range:
        return range(len(self.names))


def sheet_of(evening: Evening) -> Sheet:
    closed = close(evening, still_open=True).with_pots_split(evening.terms.stake, "pot if split now")
    return Sheet(evening.seating, evening.terms, closed.entries(), evening.is_ended).renamed(
        evening.seating.names
    )
