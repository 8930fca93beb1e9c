"""What could make an old sheet's totals wrong. Each is named, or stops the season for an option."""

from collections import Counter
from itertools import combinations
from math import inf

from referee.club import figures
from referee.club.night import Place
from referee.club.sheets.options import SheetOptions
from referee.club.sheets.sittings import Sitting, Sittings, share_dates
from referee.club.sheets.tabs import ScoreRow, Tab
from referee.game.errors import FileError
from referee.game.words import listed, quoted, signed
from referee.record.writer import written_name

# Log odds that a sheet has running totals. docs/sheets.md has how often each is passed.
_DOUBT, _PROOF = -1.5, 6


class NeedsOption(FileError):
    """It stops a season even from within a folder, since no total would be right without it."""


def check_no_repeats(file: str, parts: list[Sittings]) -> None:
    for one, other in combinations(parts, 2):
        if _have_the_same_evenings(one, other):
            first, second = quoted(one.tab.grid.tab), quoted(other.tab.grid.tab)
            raise NeedsOption(
                f"{file}: the tabs {first} and {second} have the same evenings. "
                f"Name each tab that counts, like --tab {first}."
            )


def _have_the_same_evenings(one: Sittings, other: Sittings) -> bool:
    mine, theirs = ({day: lines for day, lines in part.evenings if day} for part in (one, other))
    days = mine.keys() & theirs.keys()
    if (days or not (mine and theirs)) and _go_alike(one.lines, other.lines):
        return True
    return 2 * sum(_is_one_evening(mine[day], theirs[day]) for day in days) > min(len(mine), len(theirs))


def _is_one_evening(lines: list[ScoreRow], others: list[ScoreRow]) -> bool:
    """Hand for hand; or one row that has the other's totals."""
    short, long = sorted((lines, others), key=len)
    if short[1:]:
        return _go_alike(lines, others)
    totals = figures.summed(line.scores for line in long), long[-1].scores
    return any(figures.are_in_proportion(short[0].scores, total) for total in totals)


def _go_alike(one: list[ScoreRow], other: list[ScoreRow]) -> bool:
    """Row for row, in points or in money, as they are or as running totals."""
    some, more = ([line.scores for line in lines[:30]] for lines in (one, other))
    for rows, others in ((some, more), (figures.steps(some), more), (some, figures.steps(more))):
        alike = [figures.are_in_proportion(*pair) for pair in zip(rows, others, strict=False)]
        if sum(alike) > 1 and 4 * sum(alike) >= 3 * len(alike):
            return True
    return False


def check_figures(part: Sittings, options: SheetOptions) -> None:
    """Before running totals are taken apart."""
    name, spells = part.tab.grid.name, [[line.scores for line in lines] for lines in part.spells]
    is_even = not any(sum(sum(line.scores.values()) for line in lines) for _, lines in part.evenings)
    if not (options.players or is_even) and (
        players := figures.balancing_players([row for rows in spells for row in rows])
    ):
        some = " ".join(map(written_name, players)).replace('"', '\\"')
        raise NeedsOption(
            f'{name}: the rows add up to zero only without some columns. Give --players "{some}".'
        )
    is_open = not options.rows and not part.is_proved
    odds = figures.odds_of_running(spells, part.rows == "hands") if is_open else -inf
    if _DOUBT < odds <= _PROOF:
        part.tab.remarks.append("These could be running totals. If they are, give --rows running.")
    if odds > _PROOF or (is_open and _ends_on_its_total(part)):
        raise NeedsOption(
            f"{name}: these figures look like running totals. If they are, give --rows running; "
            f"if each row has its own scores, --rows {part.rows}."
        )
    if not options.rows and part.rows == "evenings" and share_dates(part.evenings):
        raise NeedsOption(f"{name}: many rows have one date. Give --rows hands, or --rows evenings.")
    if options.rows == "running" and figures.look_like_scores(spells):
        message = "These figures do not look like running totals, but are read so, as --rows says."
        part.tab.doubt(Place(name), message, "not-running")


def _ends_on_its_total(part: Sittings) -> bool:
    """Only running totals have a last row that the totals row repeats."""
    lines, total = part.lines, part.tab.lines[-1]
    has_total = total.is_total and any(total.scores.values())
    return has_total and len(lines) > 1 and figures.are_same(total.scores, lines[-1].scores)


def check_money(part: Sittings, options: SheetOptions) -> None:
    tab, lines = part.tab, part.lines
    signs = sorted({sign for line in lines for sign in line.currency})
    if signs[1:]:
        raise FileError(f"{tab.grid.name}: it has amounts in {listed(signs)}, which have no sum.")
    bare = next((line for line in lines if not line.currency and any(line.scores.values())), None)
    if signs and bare and options.stake not in (None, 1):
        message = (
            f"There is no {signs[0]} here, as there is elsewhere. An evening with none is taken for points, "
            "and one with any for money. Write them all one way."
        )
        tab.doubt(bare.place, message, "mixed-units")
    if not signs and options.stake not in (None, 1) and (cents := next(filter(_has_cents, lines), None)):
        message = "These look like money, yet --stake multiplies them. If they are, give --stake 1."
        tab.doubt(cents.place, message, "mixed-units")
    for place, heading in tab.about_money if signs or options.stake is not None else ():
        tab.doubt(place, f"What is headed {quoted(heading)} is not read, so the money leaves it out.")


def _has_cents(line: ScoreRow) -> bool:
    """Some clubs do score half points."""
    return any(2 * score % 1 for score in line.scores.values())


def check_evening(tab: Tab, evening: Sitting) -> None:
    day, lines = evening
    sums = [sum(line.scores.values()) for line in lines]
    if not sum(sums):  # with a pot, only the whole evening adds up
        return
    for line, total in zip(lines, sums, strict=True):
        if total:
            what = "This evening" if tab.points_under or tab.grid.is_turned else "This row"
            message = f"{what} adds up to {signed(total)}, not to zero. It is counted as it is."
            tab.doubt(line.place, message, "row-not-zero", day)


def check_rows_differ(tab: Tab, evening: Sitting) -> None:
    """Two hands may score alike, but not under one number; nor is each player's row there twice."""
    if len(evening.lines) < 2:
        return
    keys = [(line.hand, *line.scores.items()) for line in evening.lines]
    counts = Counter(keys)
    is_all_twice = tab.points_under and min(counts.values()) > 1
    for line, key in zip(evening.lines[::-1], keys[::-1], strict=True):
        if counts[key] > 1 and (_is_numbered(line) or is_all_twice):
            tab.doubt(
                line.place, "This repeats an earlier row. Both are counted.", "may-be-twice", evening.day
            )
            return


def _is_numbered(line: ScoreRow) -> bool:
    return line.hand != "" and not line.is_adjustment
