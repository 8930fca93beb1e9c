"""A tab's rows, dated and gathered into evenings."""

from collections import Counter
from datetime import date
from decimal import Decimal
from itertools import pairwise
from typing import NamedTuple

from referee.club.cells import is_number
from referee.club.dates import read_day, readings
from referee.club.figures import add, are_same, steps, summed
from referee.club.grids import Cell
from referee.club.headings import word_of
from referee.club.tabs import Line, Tab, at
from referee.game.errors import CannotBe
from referee.game.words import quoted


class Sitting(NamedTuple):
    day: date | None
    lines: list[Line]


def without_totals(tab: Tab, rows: str, is_told: bool) -> tuple[list[Line], bool]:
    """Also whether a totals row shows that the others are to be added. `is_told`: the user gave `rows`."""
    kept: list[Line] = []
    whole: dict[str, Decimal] = {}
    part: dict[str, Decimal] = {}  # since the last totals row
    is_proved, in_part, others = False, 0, [line.scores for line in tab.lines[1:] if not line.is_total]
    for line in tab.lines:
        sums = [(len(kept), whole), (in_part, part)]
        if line is tab.lines[0]:
            sums = [(len(others), summed(others))]
        terms = max((count for count, total in sums if count > 1 and are_same(line.scores, total)), default=0)
        weight = terms * sum(map(bool, line.scores.values()))
        if line.is_total or (weight and rows != "running" and _is_sum(tab, line, weight, rows, is_told)):
            tab.left_out.append(f"totals in {line.place.within}")
            is_proved, in_part, part = is_proved or bool(weight), 0, {}
        else:
            kept.append(line)
            add(whole, line.scores)
            in_part, part = in_part + 1, add(part, line.scores)
    return kept, is_proved


def _is_sum(tab: Tab, line: Line, weight: int, rows: str, is_told: bool) -> bool:
    """Of a row with no label that equals the sum of others. `weight` is how many figures agree."""
    if tab.points_under or line.is_adjustment or any(map(str.isdigit, str(line.hand))):
        return False
    if tab.has_hands or (rows == "evenings" and tab.has_dates and not readings(line.when)):
        return True
    if weight >= 6 and (rows == "evenings" or line is tab.lines[-1]):
        counts = is_told and rows == "evenings" and tab.has_dates
        outcome = "It is counted all the same" if counts else "It is taken for their totals, and not counted"
        advice = (
            "If it is totals, write Total in it."
            if counts
            else "To count it, give --rows evenings." * (rows == "evenings")
        )
        tab.doubt(
            line.place, f"This row equals the sum of the others. {outcome}. {advice}".strip(), "totals-row"
        )
        return not counts
    return False


def sittings_of(tab: Tab, lines: list[Line], rows: str, orders: list[str], named_day: str) -> list[Sitting]:
    """`named_day` is the date in the tab's name or the file's. Rows of one evening need it only once."""
    sittings: list[Sitting] = []
    latest: dict[date | None, Sitting] = {}
    is_row_each = rows == "evenings" and not tab.points_under
    when: Cell = "" if tab.has_dates or is_row_each else named_day
    for line in lines:
        when = line.when if line.when != "" or is_row_each else when
        with at(line.place):
            day = read_day(when, orders) if tab.has_dates or when else None
            if line.hand != "" and not any(map(str.isdigit, str(line.hand))):
                raise CannotBe("bad-number", f"{quoted(str(line.hand))} is not a hand's number.")
        sitting = latest.get(day)
        if is_row_each or not sitting or (not tab.points_under and _begins_again(sitting, line)):
            sittings.append(sitting := Sitting(day, []))
            latest[day] = sitting
        sitting.lines.append(line)
    if tab.points_under:
        return [Sitting(day, _by_hand(own)) for day, own in sittings]
    return [Sitting(day, own[::-1] if _counts_down(own) else own) for day, own in sittings]


def _begins_again(sitting: Sitting, line: Line) -> bool:
    return word_of(line.hand) == "1" == word_of(sitting.lines[0].hand) and line.hand != sitting.lines[-1].hand


def _counts_down(lines: list[Line]) -> bool:
    return all(is_number(line.hand) and str(line.hand).isdigit() for line in lines) and all(
        int(str(one.hand)) > int(str(other.hand)) for one, other in pairwise(lines)
    )


def _by_hand(lines: list[Line]) -> list[Line]:
    """A line for each hand, or for the whole evening, from those for each player."""
    hands: dict[object, Line] = {}
    for line in lines:
        add(hands.setdefault(line.hand, line._replace(scores={})).scores, line.scores)
    return list(hands.values())


def share_dates(sittings: list[Sitting]) -> bool:
    """Whether there are so many rows to a date that they must be hands."""
    seats = Counter(
        (day, name) for day, lines in sittings for name, score in lines[0].scores.items() if score
    )
    return max(seats.values(), default=0) > 2 and len(sittings) > 2 * len({day for day, _ in sittings})


def from_running(spells: list[list[Line]]) -> tuple[list[list[Line]], bool, bool]:
    """Each row's own scores, whether the totals start again with each spell, and whether that is clear."""
    afresh = carried = Decimal(0)
    for before, lines in pairwise(spells):
        afresh += sum(map(abs, lines[0].scores.values()))
        carried += sum(map(abs, next(steps([lines[0].scores], before[-1].scores)).values()))
    restarts, start, changed = afresh < carried, dict[str, Decimal](), []
    for lines in spells:
        own = list(steps((line.scores for line in lines), start))
        changed.append([line._replace(scores=s, has_gaps=False) for line, s in zip(lines, own, strict=True)])
        start = {} if restarts else summed([start, *own])
    return changed, restarts, 3 * min(afresh, carried) <= 2 * max(afresh, carried)
