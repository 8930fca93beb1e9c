"""A tab's rows, dated and gathered into evenings."""

from collections import Counter
from datetime import date
from decimal import Decimal
from itertools import pairwise
from typing import NamedTuple

from referee.club.figures import ZERO, add, summed
from referee.club.sheets.dates import read_day
from referee.club.sheets.grids import Cell
from referee.club.sheets.headings import number_in, word_of
from referee.club.sheets.running import stack_in, steps
from referee.club.sheets.tabs import ScoreRow, Tab, at
from referee.game.errors import CannotBe
from referee.game.words import quoted


class Sitting(NamedTuple):
    day: date | None
    lines: list[ScoreRow]


class Sittings(NamedTuple):
    """Those of one tab."""

    tab: Tab
    rows: str  # evenings, hands or running
    evenings: list[Sitting]
    is_proved: bool  # by a totals row, to be added up

    @property
    def lines(self) -> list[ScoreRow]:
        return [line for evening in self.evenings for line in evening.lines]

    @property
    def spells(self) -> list[list[ScoreRow]]:
        """Stretches of rows in order of time, through each of which running totals would surely carry on."""
        evenings = sorted(self.evenings, key=lambda evening: evening.day or date.max)
        if any(evening.lines[1:] for evening in evenings):
            return [evening.lines for evening in evenings]
        return [[line for evening in evenings for line in evening.lines]]

    @property
    def stack(self) -> Decimal:
        """What running totals start from, if no row says."""
        return ZERO if self.tab.lines[0].is_start else stack_in([line.scores for line in self.lines])

    def less_the_stack(self) -> list[list[ScoreRow]]:
        """The spells of running totals, as they would be from zero."""
        start, stack = self.tab.lines[0].scores if self.tab.lines[0].is_start else {}, self.stack

        def from_zero(line: ScoreRow) -> ScoreRow:
            return line._replace(scores={name: n - start.get(name, stack) for name, n in line.scores.items()})

        return [list(map(from_zero, lines)) for lines in self.spells]


class OwnScores(NamedTuple):
    """Each row's, from running totals."""

    spells: list[list[ScoreRow]]
    restarts: bool  # the totals start again with each spell
    is_clear: bool  # whether they do


def sittings_of(
    tab: Tab, lines: list[ScoreRow], rows: str, orders: list[str], named_day: str
) -> list[Sitting]:
    """`named_day` is the date in the tab's name or the file's. Rows of one evening need it only once."""
    sittings: list[Sitting] = []
    latest: dict[date | None, Sitting] = {}
    is_row_each = (rows == "evenings" and not tab.points_under) or (tab.has_sessions and rows == "running")
    when: Cell = "" if tab.has_dates or is_row_each else named_day
    if all(line.hand in tab.numbered for line in lines) and _counts_down(lines):
        lines = lines[::-1]
    for line in lines:
        when = line.when if line.when != "" or is_row_each else when
        with at(line.place):
            if tab.has_dates and when == "":
                raise CannotBe(
                    "bad-date", "these scores have no date. Write one, or Total if they are totals."
                )
            day = read_day(when, orders) if tab.has_dates or when else None
            if tab.has_hands and line.hand != "" and number_in(line.hand) is None:
                raise CannotBe("bad-number", f"{quoted(str(line.hand))} is not a hand's number.")
        sitting = latest.get(day)
        if is_row_each or not sitting or (not tab.points_under and _begins_again(sitting, line)):
            sittings.append(sitting := Sitting(day, []))
            latest[day] = sitting
        sitting.lines.append(line)
    if tab.points_under:
        return sittings
    return [Sitting(day, own[::-1] if _counts_down(own) else own) for day, own in sittings]


def _begins_again(sitting: Sitting, line: ScoreRow) -> bool:
    return word_of(line.hand) == "1" == word_of(sitting.lines[0].hand) and line.hand != sitting.lines[-1].hand


def _counts_down(lines: list[ScoreRow]) -> bool:
    numbers = [number_in(line.hand) for line in lines]
    return all(one is not None and other is not None and one > other for one, other in pairwise(numbers))


def by_hand(evening: Sitting) -> Sitting:
    """A line for each hand, or for the whole evening, from those for each player."""
    hands: dict[object, ScoreRow] = {}
    for line in evening.lines:
        hand = hands.get(line.hand) or line._replace(scores={})
        add(hand.scores, line.scores)
        hands[line.hand] = hand._replace(currency=hand.currency or line.currency)
    return Sitting(evening.day, list(hands.values()))


def share_dates(sittings: list[Sitting]) -> bool:
    """Whether there are so many rows to a date that they must be hands."""
    seats = Counter(
        (day, name) for day, lines in sittings for name, score in lines[0].scores.items() if score
    )
    return max(seats.values(), default=0) > 2 and len(sittings) > 2 * len({day for day, _ in sittings})


def from_running(spells: list[list[ScoreRow]]) -> OwnScores:
    afresh = carried = Decimal(0)
    for before, lines in pairwise(spells):
        afresh += sum(map(abs, lines[0].scores.values()))
        carried += sum(map(abs, next(steps([lines[0].scores], before[-1].scores)).values()))
    restarts, start, changed = afresh < carried, dict[str, Decimal](), []
    for lines in spells:
        own = list(steps((line.scores for line in lines), start))
        changed.append([line._replace(scores=s, has_gaps=False) for line, s in zip(lines, own, strict=True)])
        start = {} if restarts else summed([start, *own])
    return OwnScores(changed, restarts, 3 * min(afresh, carried) <= 2 * max(afresh, carried))
