"""What a draft changes in the ledger, and keeping its `result` lines true."""

from collections import Counter
from collections.abc import Hashable
from typing import NamedTuple

from referee.evening.reckoning import Reckoning
from referee.evening.sheet import changes, findings_in
from referee.evening.state import Entry
from referee.game.findings import RESULT_DIFFERS, Finding
from referee.prompt.draft import Draft
from referee.record.statement import Statement


class Change(NamedTuple):
    """The ledger from the first changed line on."""

    before: list[Entry]
    after: list[Entry]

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

    def new_findings(self, kind: str) -> list[Finding]:
        old = Counter(map(_identity, findings_in(self.before)))
        new = []
        for finding in findings_in(self.after):
            old[_identity(finding)] -= 1
            if finding.kind == kind and old[_identity(finding)] < 0:
                new.append(finding)
        return new


def _identity(finding: Finding) -> Hashable:
    """What stays the same when lines and hands move, or when later cards narrow down who did it."""
    return finding.proved_at if finding.kind == "illegal" else finding.message


def change_between(saved: Draft, draft: Draft) -> Change:
    return Change(saved.entries_after(draft.untouched), draft.entries_after(draft.untouched))


def result_of(reckoning: Reckoning) -> Statement:
    deal = reckoning.deal
    people = [person for person in deal.seating.present if person in deal.seats]
    names = tuple(deal.seating.names[person] for person in people)
    return Statement("result", names, numbers=tuple(map(reckoning.score_of, people)))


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
