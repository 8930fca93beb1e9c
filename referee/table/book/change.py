"""What a draft changes in the ledger, and keeping its `result` lines true."""

from collections import Counter
from typing import NamedTuple

from referee.evening.reckoning import Reckoning
from referee.evening.sheet import changes, findings_in
from referee.evening.state import Adjustment, Entry, Payment, Settled
from referee.game.findings import RESULT_DIFFERS, Finding
from referee.record.statement import Result
from referee.table.book.draft import Draft, Moved, shared_start


class Change(NamedTuple):
    """The ledger from the first changed line on."""

    before: list[Entry]
    after: list[Entry]
    moved: Moved

    @property
    def hands(self) -> list[Reckoning]:
        return [entry for entry in self.after if isinstance(entry, Reckoning)]

    @property
    def hands_before(self) -> list[Reckoning]:
        return [entry for entry in self.before if isinstance(entry, Reckoning)]

    @property
    def gains(self) -> Counter[int]:
        """Points by person."""
        gains: Counter[int] = Counter()
        for sign, entries in ((-1, self.before), (1, self.after)):
            for entry in entries:
                for person, points in changes(entry):
                    gains[person] += sign * points
        return gains

    @property
    def new_splits(self) -> list[Adjustment]:
        before, after = (
            [entry for entry in entries if isinstance(entry, Adjustment) and entry.why == "pot split"]
            for entries in (self.before, self.after)
        )
        return after[len(before) :]

    @property
    def was_settled(self) -> bool:
        """Whether cash has changed hands since the hands that it changes."""
        return any(isinstance(entry, Payment | Settled) for entry in self.after)

    def new_findings(self, kind: str) -> list[Finding]:
        old, new = findings_in(self.before), []
        for finding in findings_in(self.after):
            if known := next((was for was in old if self._is_same(was, finding)), None):
                old.remove(known)
            elif finding.kind == kind:
                new.append(finding)
        return new

    def _is_same(self, was: Finding, now: Finding) -> bool:
        """Lines and hands move, and later cards narrow down who did it."""
        if (was.kind, was.hand and self.moved.now(was.hand), was.proved_at) != (
            now.kind,
            now.hand,
            now.proved_at,
        ):
            return False
        if now.kind == "illegal":
            return len(was.players) > 1 or was.players == now.players
        return was.message == now.message


def change_between(saved: Draft, draft: Draft) -> Change:
    return Change(saved.entries_after(draft.untouched), draft.entries_after(draft.untouched), draft.moved)


def changes_from(saved: Draft, draft: Draft) -> Change:
    """Likewise, for a draft that began as some other."""
    same = shared_start(saved.lines, draft.lines)
    return Change(saved.entries_after(same), draft.entries_after(same), Moved())


def result_of(reckoning: Reckoning) -> Result:
    deal = reckoning.deal
    people = [person for person in deal.seating.present if person in deal.seats or reckoning.ante]
    names = tuple(deal.seating.names[person] for person in people)
    return Result(names, tuple(map(reckoning.score_of, people)))


def keep_results_true(saved: Draft, draft: Draft, edited: int | None) -> Change:
    """Rewrite the results that the draft upsets, and give one to hand number `edited` once it is scored."""
    change = change_between(saved, draft)
    upset = {finding.hand for finding in change.new_findings("record") if finding.code == RESULT_DIFFERS}
    rewritten = False
    for reckoning in reversed(change.hands):
        if not (hand := reckoning.hand):
            continue
        is_edited, is_scored = reckoning.number == edited, reckoning.scores is not None
        is_stale = reckoning.number in upset or (is_edited and not is_scored and not hand.faults)
        if hand.result is not None and is_stale:
            draft.retire(hand.lines[-1])
            rewritten = True
        if is_scored and (is_stale or (is_edited and hand.result is None)):
            draft.insert(hand.lines[-1] + 1, result_of(reckoning))
            rewritten = True
    return change_between(saved, draft) if rewritten else change
