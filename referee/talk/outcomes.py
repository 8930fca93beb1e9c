"""How a picked hand went, from all that was said of it. What does not fit together is never guessed."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple, TypeAlias

from referee.game.cards import ALL_POINTS
from referee.game.errors import CannotBe
from referee.game.rules import Rules
from referee.game.scoring import NO_TRICK, PLAIN, SCHNEIDER, TO_WIN, Told, outcome_by_points
from referee.record.tokens import Line
from referee.table.names import full_name
from referee.talk.grammar import Result, Who
from referee.talk.parser import Clause, Subject, parses_of
from referee.talk.vocabulary import Values

# Whether those spoken of won, and the level. "No schneider" is that the losers fell short of it.
_SAYS: dict[Result, tuple[bool | None, int | None]] = {
    Result.WON: (True, None),
    Result.SET: (True, None),
    Result.LOST: (False, None),
    Result.SCHNEIDER: (None, SCHNEIDER),
    Result.FELL_SHORT: (False, SCHNEIDER),
    Result.HELD_SHORT: (True, SCHNEIDER),
    Result.MADE_SCHNEIDER: (None, PLAIN),
    Result.NO_TRICK: (None, NO_TRICK),
    Result.TRICKLESS: (False, NO_TRICK),
    Result.SWEPT: (True, NO_TRICK),
}
_USUAL_LOSS = 8  # "lost 4" may be what the picker pays, up to this much
_TWO_WAYS = "That could be taken two ways."
NOTHING_TOLD = Told(None, None, None)
# The picking side by name or as "they"; the other side; and "we", who could be either.
Of: TypeAlias = Literal["names", "they", "defenders", "we"]


class Unclear(CannotBe):
    def __init__(self, message: str) -> None:
        super().__init__("unclear", message)


class Remark(NamedTuple):
    kind: Result
    values: Values
    of: Of


def remarks_in(answer: str, side: Sequence[str], names: Sequence[str]) -> list[Remark]:
    """Of the side that was asked about, which the answer may name again."""

    def is_its_result(clause: Clause) -> bool:
        subject = clause.subject or Subject()
        is_the_side = {full_name(typed, names) for typed in subject.names} in (set(), set(side))
        return isinstance(clause.kind, Result) and is_the_side and not (subject.is_we or clause.values.names)

    line = Line.of(answer)
    if line.note:  # an answer cannot keep one; a whole line, typed here, can
        raise CannotBe("bad-statement", "Give the result first, and then the note on a line of its own.")
    # First with no names, so that "l 40" is a loss even with a Lou.
    for clauses, _, _ in (parse for among in ((), names) for parse in parses_of(line, among)):
        if clauses and all(map(is_its_result, clauses)):
            return [
                Remark(kind, values, "defenders" if subject and subject.who is Who.DEFENDERS else "names")
                for kind, values, _, _, subject in clauses
                if isinstance(kind, Result)
            ]
    raise CannotBe("bad-statement", "Give their points, like 72, or won or lost.")


def outcome_in(remarks: Iterable[Remark], rules: Rules) -> Told:
    """It may still lack whether they won."""
    results, levels, counts, pairs = set[bool](), set[int](), set[int](), []
    made_schneider = were_set = False
    for kind, values, of in remarks:
        if kind is Result.UNCLEAR:
            raise Unclear(_TWO_WAYS)
        won, level = values.outcomes[0][1:] if values.outcomes else _SAYS.get(kind, (None, None))
        numbers = (ALL_POINTS // 2,) if kind is Result.EVEN else values.numbers
        theirs = (of == "defenders") != (kind is Result.AGAINST) or kind is Result.DEFENDERS_COUNT
        if kind is Result.FIGURE and results == {False} and 0 < numbers[0] <= _USUAL_LOSS:
            raise Unclear(f"{numbers[0]} could be the points in their cards, or what they pay.")
        if kind is Result.FIGURE and were_set and numbers[0] <= ALL_POINTS:  # only one side's count can be
            pairs.append((numbers[0], ALL_POINTS - numbers[0]))
        elif numbers[1:]:
            pairs.append((numbers[1], numbers[0]) if theirs else (numbers[0], numbers[1]))
        else:
            counts |= {ALL_POINTS - number if theirs else number for number in numbers}
        made_schneider |= level == PLAIN and of == "names"
        were_set |= kind is Result.SET
        # After a result, "they didn't make schneider" can be said of the other side.
        is_of_the_losers = of == "they" and results and kind in (Result.FELL_SHORT, Result.TRICKLESS)
        if won is not None and not is_of_the_losers:
            results.add(won != theirs)
        if level:
            levels.add(level)
    for ours, others in pairs:
        if ours + others != ALL_POINTS:
            raise Unclear(f"{ours} and {others} make {ours + others}, and there are {ALL_POINTS} points.")
        counts.add(min(ours, others) if results == {False} else ours)  # a loss is told either way round
    if len(results) > 1 or len(levels) > 1 or len(counts) > 1 or (made_schneider and True in results):
        raise Unclear(_TWO_WAYS)
    return agreed(
        Told(min(counts, default=None), min(results, default=None), min(levels, default=None)), rules
    )


def agreed(told: Told, rules: Rules) -> Told:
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
    if level == NO_TRICK and TO_WIN <= points < ALL_POINTS:
        raise Unclear(f"With every trick they would have {ALL_POINTS} points, not {points}.")
    needs_level = level == NO_TRICK or points in (0, ALL_POINTS)
    return Told(points, None, level if needs_level else None)
