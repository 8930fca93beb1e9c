"""A sheet with the names down the side, and a column for each session under any heading.

With no dates to go by, such a column may as well be last year's points or this year's in money. So the
sessions must be headed alike, or a total must show that they add up.
"""

from collections import defaultdict

from referee.club.figures import are_same, summed
from referee.club.sheets.cells import share_balanced
from referee.club.sheets.grids import Cell, Grid
from referee.club.sheets.headings import (
    PLAYER,
    STATISTICS,
    TOTALS,
    has_one_of,
    number_in,
    stem_of,
    word_of,
)
from referee.club.sheets.layouts import SAMPLE_ROWS
from referee.club.sheets.options import SheetOptions
from referee.club.sheets.tabs import ScoreRow, Tab
from referee.game.errors import FileError
from referee.game.words import quoted


def has_names_down_the_side(grid: Grid) -> bool:
    """Its columns add up to zero and its rows do not, or a heading says so."""
    across, down = share_balanced(grid.rows), share_balanced(grid.turned().rows)
    is_said = any(word_of(cell) in PLAYER for row in grid.rows[:SAMPLE_ROWS] for cell in row.cells.values())
    return down >= across if is_said else down > across and 2 * down >= 1


def sessions_in(grid: Grid, options: SheetOptions) -> Tab | None:
    """None for a table of standings, which would count a season twice."""
    turned = grid.turned()
    tab = Tab(turned, options, needs_key=False)
    if numbered := _numbered_alike([line.hand for line in tab.lines]):
        return Tab(turned, options, needs_key=False, numbered=numbered)
    if len([line for line in tab.lines if not line.is_total]) < 2:
        return None
    if _one_sums_the_rest(tab.lines):
        return tab
    return tab if options.rows and not Tab(grid, options, needs_key=False).points_under else None


def _numbered_alike(headings: list[Cell]) -> frozenset[Cell]:
    """The most that differ only in their numbers. "Week 1 total" will do, if there is no plain "Week 1"."""
    groups = defaultdict[str, list[Cell]](list)
    for heading in headings:
        if number_in(heading) is not None and not has_one_of(STATISTICS, word_of(heading)):
            groups[stem_of(heading)].append(heading)
    several = [stem for stem in groups if len(groups[stem]) > 1]
    best = max(several, key=lambda stem: (not TOTALS.fullmatch(stem), len(groups[stem])), default="")
    return frozenset(groups[best])


def _one_sums_the_rest(columns: list[ScoreRow]) -> bool:
    for total in (columns[0], columns[-1]):
        rest = [one.scores for one in columns if one is not total and not one.is_total]
        if rest[1:] and are_same(total.scores, summed(rest)):
            return True
    return False


def check_are_sessions(tab: Tab, sessions: list[ScoreRow]) -> None:
    """`sessions` are the tab's columns, less the totals."""
    places = {session.place for session in sessions}
    totals = [line.scores for line in tab.lines if line.place not in places and any(line.scores.values())]
    odd = [session for session in sessions if session.hand not in tab.numbered]
    if not odd or not (totals or tab.numbered):  # then --rows has said what they are
        return
    # If a total is the last session's figures, those are running totals, which is seen to later.
    right = summed(session.scores for session in sessions), sessions[-1].scores
    if not any(are_same(total, figures) for total in totals for figures in right):
        raise FileError(
            f"{odd[-1].place}: {quoted(str(odd[-1].hand))} is not headed like the other columns, and no "
            "total shows that it counts. If it is an evening, number it like the others. If it is their "
            "sum, head it Total. If it is neither, take it out."
        )
