"""What could make an old sheet's totals wrong. Each is named, holds the bill, or stops the season."""

from collections import Counter
from decimal import Decimal
from itertools import chain, combinations
from typing import Literal

from referee.club import figures
from referee.club.doubts import Doubt, NeedsOption
from referee.club.night import Place
from referee.club.sheets import questions, running
from referee.club.sheets.options import SheetOptions
from referee.club.sheets.sittings import Sitting, Sittings, from_running, share_dates
from referee.club.sheets.tabs import ScoreRow, Tab
from referee.game.errors import FileError
from referee.game.words import listed, quoted, signed, spaced


def check_no_repeats(file: str, parts: list[Sittings]) -> None:
    for one, other in combinations(parts, 2):
        if _have_the_same_evenings(one, other):
            twins, tabs = (one.tab.grid.tab, other.tab.grid.tab), [part.tab.grid.tab for part in parts]
            raise NeedsOption(questions.about_tabs(file, twins, tabs))


def _have_the_same_evenings(one: Sittings, other: Sittings) -> bool:
    mine, theirs = ({day: lines for day, lines in part.evenings if day} for part in (one, other))
    days = mine.keys() & theirs.keys()
    if _sums_up(one, other) or _sums_up(other, one):
        return True
    if (days or not (mine and theirs)) and _go_alike(one.lines, other.lines):
        return True
    return 2 * sum(_is_one_evening(mine[day], theirs[day]) for day in days) > min(len(mine), len(theirs))


def _sums_up(summary: Sittings, other: Sittings) -> bool:
    """One of its sessions is all of the other tab."""
    if not summary.tab.has_sessions:
        return False
    whole = figures.summed(line.scores for line in other.lines)
    return any(figures.are_same(line.scores, whole) for line in summary.lines)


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
    for rows, others in ((some, more), (running.steps(some), more), (some, running.steps(more))):
        alike = [figures.are_in_proportion(*pair) for pair in zip(rows, others, strict=False)]
        if sum(alike) > 1 and 4 * sum(alike) >= 3 * len(alike):
            return True
    return False


def _out_by(evening: Sitting) -> Decimal:
    return sum((score for line in evening.lines for score in line.scores.values()), figures.ZERO)


def check_players(part: Sittings) -> None:
    rows = [line.scores for lines in part.spells for line in lines]
    is_even = not any(map(_out_by, part.evenings))
    if not is_even and (players := figures.balancing_players(rows)):
        others = [name for name in figures.summed(rows) if name not in players]
        raise NeedsOption(questions.about_players(part.tab.grid.name, players, others))


def check_rows_are_known(parts: list[Sittings]) -> None:
    """For when nobody has said what they are. One answer holds for the whole file."""
    rows = "hands" if any(part.rows == "hands" for part in parts) else "evenings"
    lone = [part for part in parts if len(part.lines) == 1]
    if len(lone) > 1:  # totals may run on from tab to tab
        parts = [*parts, lone[-1]._replace(evenings=[part.evenings[0] for part in lone])]
    for part in parts:
        tab = part.tab
        unnumbered = [str(line.hand) for line in part.lines if line.hand not in tab.numbered]
        if doubt := _may_be_running(part, rows):
            question = spaced(*map(questions.sum_text, tab.sums[:1]), doubt.question)
            tab.doubts.append(doubt._replace(question=question))
        elif tab.sums:
            tab.doubts.append(questions.about_a_sum(tab.sums.pop(0), rows))
        elif tab.has_sessions and unnumbered:
            tab.doubts.append(questions.about_sessions(tab.grid.name, unnumbered, rows))
        if part.rows == "evenings" and tab.has_dates and share_dates(part.evenings):
            raise NeedsOption(questions.about_shared_dates(tab.grid.name))


def _may_be_running(part: Sittings, rows: str) -> Doubt | None:
    """It raises one that is almost sure."""
    if (looks := looks_of(part)) == "scores":
        return None
    own = from_running(part.less_the_stack()).spells
    added, last = (figures.summed(line.scores for line in chain(*some)) for some in (part.spells, own))
    if figures.are_same(added, last):
        return None
    doubt = questions.about_running_totals(part.tab.grid.name, rows, added, last, looks == "running")
    if looks == "running":
        raise NeedsOption(doubt._replace(message=f"{part.tab.grid.name}: {doubt.message}"))
    return doubt


def looks_of(part: Sittings) -> Literal["scores", "running", "either"]:
    """What the sheet itself shows its rows to be."""
    if part.is_proved:
        return "scores"
    spells = [[line.scores for line in lines] for lines in part.spells]
    odds = running.odds_of_running(spells, part.tab.has_single_hands)
    if odds > running.ALMOST_SURE or _ends_on_its_total(part):
        return "running"
    return "scores" if part.tab.says_own_scores or odds <= running.RULED_OUT else "either"


def check_is_running(part: Sittings) -> None:
    if looks_of(part) == "scores":
        message = "These figures do not look like running totals, but are read so, as --rows says."
        part.tab.note(Place(part.tab.grid.name), message, "not-running")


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
        tab.note(bare.place, message, "mixed-units")
    if not signs and options.stake not in (None, 1) and (cents := next(filter(_has_cents, lines), None)):
        message = "These look like money, yet --stake multiplies them. If they are, give --stake 1."
        tab.note(cents.place, message, "mixed-units")
    for place, heading in tab.about_money if signs or options.stake is not None else ():
        tab.note(place, f"What is headed {quoted(heading)} is not read, so the money leaves it out.")


def _has_cents(line: ScoreRow) -> bool:
    """Some clubs do score half points."""
    return any(2 * score % 1 for score in line.scores.values())


def check_evening(tab: Tab, evening: Sitting) -> None:
    day, lines = evening
    if not _out_by(evening):  # with a pot, only the whole evening adds up
        return
    for line in lines:
        if total := sum(line.scores.values()):
            what = "This evening" if tab.points_under or tab.grid.is_turned else "This row"
            message = f"{what} adds up to {signed(total)}, not to zero. It is counted as it is."
            tab.note(line.place, message, "row-not-zero", day)


def check_rows_differ(tab: Tab, evening: Sitting) -> None:
    """Two hands may score alike, but not under one number; and a form may be sent in twice."""
    if len(evening.lines) < 2:
        return
    keys = [(line.hand, *line.scores.items()) for line in evening.lines]
    counts = Counter(keys)
    is_sent_twice = tab.points_under and (min(counts.values()) > 1 or _out_by(evening))
    for line, key in zip(evening.lines[::-1], keys[::-1], strict=True):
        if counts[key] > 1 and (_is_numbered(line) or is_sent_twice):
            tab.note(
                line.place, "This repeats an earlier row. Both are counted.", "may-be-twice", evening.day
            )
            return


def _is_numbered(line: ScoreRow) -> bool:
    return line.hand != "" and not line.is_adjustment
