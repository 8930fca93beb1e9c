"""A sheet with the names down the side, and a column for each session under any heading.

With no dates to go by, such a column may as well be last year's points or this year's in money. So the
sessions must be headed alike, or a total must show that they add up.
"""

from collections import Counter

from referee.club.figures import are_same, summed
from referee.club.sheets.cells import share_balanced
from referee.club.sheets.grids import Grid
from referee.club.sheets.headings import PLAYER, are_alike, number_in, stem_of, word_of
from referee.club.sheets.options import SheetOptions
from referee.club.sheets.tabs import ScoreRow, Tab
from referee.game.errors import FileError
from referee.game.words import quoted

_TOP = 50  # rows, in which the headings are


def has_names_down_the_side(grid: Grid) -> bool:
    """Its columns add up to zero and its rows do not, or a heading says so."""
    across, down = share_balanced(grid.rows), share_balanced(grid.turned().rows)
    is_said = any(word_of(cell) in PLAYER for row in grid.rows[:_TOP] for cell in row.cells.values())
    return down >= across if is_said else down > across and 2 * down >= 1


def sessions_in(grid: Grid, options: SheetOptions) -> Tab | None:
    """None for a table of standings, which would count a season twice."""
    tab = Tab(grid.turned(), options, needs_key=False)
    columns = [line for line in tab.lines if not line.is_total]
    if not columns:
        return None
    if any(number_in(column.hand) is not None for column in columns) or _one_sums_the_rest(tab.lines):
        return tab
    return tab if options.rows and not Tab(grid, options, needs_key=False).points_under else None


def _one_sums_the_rest(columns: list[ScoreRow]) -> bool:
    for total in (columns[0], columns[-1]):
        rest = [one.scores for one in columns if one is not total and not one.is_total]
        if rest[1:] and are_same(total.scores, summed(rest)):
            return True
    return False


def check_are_sessions(tab: Tab, sessions: list[ScoreRow], options: SheetOptions) -> None:
    """`sessions` are the tab's columns, less the totals."""
    places = {session.place for session in sessions}
    totals = [line.scores for line in tab.lines if line.place not in places and any(line.scores.values())]
    if are_alike([session.hand for session in sessions]) or not sessions[1:] or (options.rows and not totals):
        return
    # If a total is the last session's figures, those are running totals, which is seen to later.
    right = summed(session.scores for session in sessions), sessions[-1].scores
    if not any(are_same(total, figures) for total in totals for figures in right):
        usual = Counter(stem_of(session.hand) for session in sessions).most_common(1)[0][0]
        odd = next((one for one in reversed(sessions) if stem_of(one.hand) != usual), sessions[-1])
        raise FileError(
            f"{odd.place}: {quoted(str(odd.hand))} is not headed like the other columns, and no total shows "
            "that it counts. If it is an evening, number it like the others. If it is their sum, head it "
            "Total. If it is neither, take it out."
        )
