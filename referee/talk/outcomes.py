"""How a picked hand went, from all that was said of it. What does not fit together is never guessed."""

from collections.abc import Iterable
from typing import NamedTuple

from referee.game.cards import ALL_POINTS
from referee.game.errors import CannotBe
from referee.game.rules import Rules
from referee.game.scoring import NO_TRICK, PLAIN, SCHNEIDER, TO_WIN, Told, outcome_by_points
from referee.talk.parser import Clause

# Whether those spoken of won, and the level. "No schneider" is that the losers fell short of it.
_SAYS: dict[str, tuple[bool | None, int | None]] = {
    "won": (True, None),
    "lost": (False, None),
    "schneider": (None, SCHNEIDER),
    "fell-short": (False, SCHNEIDER),
    "held-short": (True, SCHNEIDER),
    "made-schneider": (None, PLAIN),
    "no-trick": (None, NO_TRICK),
    "trickless": (False, NO_TRICK),
    "swept": (True, NO_TRICK),
}
_USUAL_LOSS = 8  # "lost 4" may be what the picker pays, up to this much
LABELS = frozenset({*_SAYS, "count", "figure", "against", "outcome", "unclear"})


class Unclear(CannotBe):
    def __init__(self, message: str) -> None:
        super().__init__("unclear", message)


class Remark(NamedTuple):
    clause: Clause
    subject: str  # names, they or defenders


def outcome_in(remarks: Iterable[Remark], rules: Rules) -> Told:
    """It may still lack whether they won."""
    results, levels, counts, pairs = set[bool](), set[int](), set[int](), []
    of_the_losers = []  # after a result, "they didn't make schneider" can be said of the other side
    for clause, subject in remarks:
        won, level = _SAYS.get(clause.label, (None, None))
        if clause.label == "unclear":
            raise Unclear("That could be taken two ways.")
        for told in clause.all("OUTCOME"):
            won, level = told.won, told.level
        numbers, theirs = clause.all("NUMBER"), (subject == "defenders") != (clause.label == "against")
        if clause.label == "figure" and results == {False} and 0 < numbers[0] <= _USUAL_LOSS:
            raise Unclear(f"{numbers[0]} could be the points in their cards, or what they pay.")
        if numbers[1:]:
            pairs.append(numbers[::-1] if theirs else numbers)
        else:
            counts |= {ALL_POINTS - number if theirs else number for number in numbers}
        if level == PLAIN and subject == "names":
            of_the_losers.append(True)
        if not (subject == "they" and results and clause.label in ("fell-short", "trickless")):
            results |= {won != theirs} if won is not None else set()
        levels |= {level} if level else set()
    for ours, others in pairs:
        if ours + others != ALL_POINTS:
            raise Unclear(f"{ours} and {others} make {ours + others}, and there are {ALL_POINTS} points.")
        counts.add(min(ours, others) if results == {False} else ours)  # a loss is told either way round
    if len(results) > 1 or len(levels) > 1 or len(counts) > 1 or (of_the_losers and True in results):
        raise Unclear("That could be taken two ways.")
    return _agreed(
        Told(min(counts, default=None), min(results, default=None), min(levels, default=None)), rules
    )


def _agreed(told: Told, rules: Rules) -> Told:
    points, won, level = told
    if points is None:
        return told
    if not 0 <= points <= ALL_POINTS:
        raise Unclear(f"There are only {ALL_POINTS} points.")
    if won is not None and won != (points >= TO_WIN):
        raise Unclear(f"It takes {TO_WIN} to win, so with {points} they {'lost' if won else 'won'}.")
    if level in (PLAIN, SCHNEIDER) and level != outcome_by_points(rules, points).level:
        fell = "made schneider" if level == SCHNEIDER else "fell short of schneider"
        raise Unclear(f"With {points} to {ALL_POINTS - points}, the losers {fell}.")
    needs_level = level == NO_TRICK or points in (0, ALL_POINTS)
    return Told(points, None, level if needs_level else None)
