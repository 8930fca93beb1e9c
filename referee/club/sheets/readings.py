"""An old score sheet's evenings, and how it was read."""

from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date
from decimal import Decimal
from pathlib import Path
from typing import NamedTuple

from referee.club import figures
from referee.club.doubts import Doubt
from referee.club.night import Night, Note, Place, Played
from referee.club.sheets import checks
from referee.club.sheets.dates import date_in, orders_of
from referee.club.sheets.grids import WORKBOOKS, Grid, grids_of
from referee.club.sheets.headings import KITTIES, OF_OUR_STANDINGS, PAYMENTS
from referee.club.sheets.options import SheetOptions
from referee.club.sheets.questions import sum_text
from referee.club.sheets.sessions import check_are_sessions, has_names_down_the_side, sessions_in
from referee.club.sheets.sittings import Sitting, Sittings, by_hand, from_running, sittings_of
from referee.club.sheets.tabs import ScoreRow, Tab
from referee.club.sheets.totals import without_totals
from referee.game import limits
from referee.game.errors import FileError
from referee.game.words import folded, listed, quoted

_UNDATED = "These columns have no dates, and are not counted. Name each tab that counts with --tab."


class Reading(NamedTuple):
    """How a sheet, or one tab, was read."""

    name: str
    tab: str
    rows: str  # evenings, hands, running or players; or why it was passed over
    nights: Sequence[Night] = ()
    left_out: Sequence[str] = ()
    is_turned: bool = False
    restarts: bool = False
    in_money: str = ""  # wholly or partly
    remarks: Sequence[str] = ()
    doubts: Sequence[Doubt] = ()  # of what its rows are
    looks_running: bool = False  # though its rows are said to be scores


def read_old_sheet(path: Path, options: SheetOptions) -> tuple[list[Reading], list[Note]]:
    """While it has a doubt, it has no money."""
    grids = grids_of(path)
    passed = {(grid.name, grid.tab): why for grid in grids if (why := _why_passed_over(grid, options))}
    _check_tabs_are_there(path, grids, options)
    tabs = [_tab_of(grid, options) for grid in grids if (grid.name, grid.tab) not in passed]
    summaries = [] if options.tabs else _summaries(tabs)
    passed |= {(tab.grid.name, tab.grid.tab): "no-scores" for tab in tabs if not tab.lines}
    passed |= {(tab.grid.name, tab.grid.tab): "summary" for tab in summaries}
    tabs = [tab for tab in tabs if tab not in summaries]
    read = [part for part in _dated(path, [tab for tab in tabs if tab.lines], options) if part.evenings]
    if not read and set(passed.values()) != {"standings"}:
        raise FileError(
            f"{path}: no evenings were found. A sheet needs a row of names, and rows of scores with a "
            "date or a hand's number. With neither, give --rows evenings, hands or running, and name the "
            'players, like --players "Ann Bo Cy".'
        )
    if not options.tabs:
        checks.check_no_repeats(str(path), read)
    kitties = [_kitties(part, options) for part in read]
    for part in read:
        if not options.players:
            checks.check_players(part)
        checks.check_money(part, options)
    if not options.rows:
        checks.check_rows_are_known(read)
    restarts = options.rows == "running" and _undo_running(read)
    for part in read:
        for evening in part.evenings:
            checks.check_evening(part.tab, evening)
    readings = [_reading(part, options, restarts, own) for part, own in zip(read, kitties, strict=True)]
    if any(reading.doubts for reading in readings):
        readings = list(map(_without_money, readings))
    notes = [note for tab in tabs for note in tab.notes]
    notes += (Note("left-out", Place(tab.grid.name), _UNDATED) for tab in summaries if tab.numbered)
    return readings + [Reading(*name, why) for name, why in passed.items()], notes


def _tab_of(grid: Grid, options: SheetOptions) -> Tab:
    """It has no lines if it is laid out in no known way."""
    if (upright := Tab(grid, options)).lines:
        return upright
    if (turned := Tab(grid.turned(), options)).lines:
        return turned
    if has_names_down_the_side(grid) and (sessions := sessions_in(grid, options)):
        return sessions
    return Tab(grid, options, needs_key=False) if options.rows else upright


def _summaries(tabs: list[Tab]) -> list[Tab]:
    """Tabs of figures by name that are less sure to be evenings than others are, and so may sum those up."""

    def sureness(tab: Tab) -> int:
        if tab.has_dates or tab.has_hands or date_in(tab.grid.tab):
            return 2
        return 1 if tab.numbered else 0

    surest = max((sureness(tab) for tab in tabs if tab.lines), default=0)
    return [tab for tab in tabs if (tab.has_sessions or tab.points_under) and sureness(tab) < surest]


def _without_money(reading: Reading) -> Reading:
    return reading._replace(nights=[night._replace(winnings=None, stake=None) for night in reading.nights])


def _why_passed_over(grid: Grid, options: SheetOptions) -> str:
    if any(OF_OUR_STANDINGS.issubset(row.cells.values()) for row in grid.rows[:1]):
        return "standings"
    if options.tabs and grid.tab:
        return "" if folded(grid.tab) in map(folded, options.tabs) else "not-chosen"
    if PAYMENTS.search(folded(grid.tab)):
        return "payments"
    return "hidden" if grid.is_hidden else ""


def _check_tabs_are_there(path: Path, grids: list[Grid], options: SheetOptions) -> None:
    if options.tabs and path.suffix.lower() in WORKBOOKS and all(_why_passed_over(g, options) for g in grids):
        names = listed(quoted(grid.tab) for grid in grids[:20])
        raise FileError(f"{path}: there is no tab called {quoted(options.tabs[0])}. It has {names}.")


def _dated(path: Path, tabs: list[Tab], options: SheetOptions) -> Iterator[Sittings]:
    named = [date_in(tab.grid.tab) or date_in(path.stem) for tab in tabs]
    for tab, named_day in zip(tabs, named, strict=True):
        rows = options.rows or ("hands" if tab.has_hands else "evenings")
        lines, is_proved = without_totals(tab, rows)
        if tab.has_sessions:
            check_are_sessions(tab, lines)
        cells = [line.when for line in lines] if tab.has_dates else named
        orders = [options.dates] if options.dates else orders_of(cells)
        evenings = sittings_of(tab, lines, rows, orders, named_day)
        for evening in evenings:
            checks.check_rows_differ(tab, evening)
        yield Sittings(tab, rows, list(map(by_hand, evenings)) if tab.points_under else evenings, is_proved)


def _kitties(part: Sittings, options: SheetOptions) -> list[str]:
    """The columns that are no player's, but balance the rows. Those that do not are taken out."""
    rows, players, kept = [line.scores for line in part.lines], set(map(folded, options.players)), []
    for name in dict.fromkeys(name for row in rows for name in row if folded(name) in KITTIES - players):
        sums = [(sum(row.values()), row.get(name, 0)) for row in rows]
        if sum(not total for total, _ in sums) >= max(sum(total == own for total, own in sums), 1):
            kept.append(name)
            part.tab.remarks.append(f"{name} balances the rows and is paid, but is not ranked as a player.")
        else:
            part.tab.left_out.append(quoted(name))
            for row in rows:
                row.pop(name, None)
    return kept


def _undo_running(read: list[Sittings]) -> bool:
    """Gives each row its own scores. Returns whether the totals start again with each evening or tab."""
    for part in read:
        checks.check_is_running(part)
        if stack := part.stack:
            part.tab.remarks.append(f"Each starts from {stack}, which is not counted.")
    read = sorted(read, key=lambda part: min(sitting.day or date.max for sitting in part.evenings))
    spells, restarts, is_clear = from_running([lines for part in read for lines in part.less_the_stack()])
    own = {line.place: line for lines in spells for line in lines}
    for part in read:
        for sitting in part.evenings:
            sitting.lines[:] = [own[line.place] for line in sitting.lines]
    if not is_clear:
        how = "start again with" if restarts else "carry on through"
        message = (
            f"The running totals seem to {how} each evening or tab, and are read so. Check that they do."
        )
        read[0].tab.note(Place(read[0].tab.grid.name), message, "not-running")
    return restarts


def _reading(part: Sittings, options: SheetOptions, restarts: bool, kitties: list[str]) -> Reading:
    tab, knows_absence = part.tab, bool(options.zeros) or _knows_absence(part.lines)
    signs = {bool(line.currency) for line in part.lines if any(line.scores.values())}
    in_money = "" if True not in signs else "partly" if False in signs else "wholly"
    nights = [_night(evening, options, knows_absence, in_money == "wholly") for evening in part.evenings]
    if tab.has_sessions:
        nights = [night._replace(title=_title(own)) for night, own in zip(nights, part.evenings, strict=True)]
    tab.remarks += _about_attendance(nights, has_plain_zeros=knows_absence and not options.zeros)
    for night in nights:  # its money stays
        for name in kitties:
            night.scores.pop(name, None)
    rows = "players" if tab.points_under and part.rows != "running" else part.rows
    names = set(map(folded, {name for night in nights for name in night.scores}))
    missing = [f"{quoted(name)}, who has no scores" for name in options.players if folded(name) not in names]
    left_out = list(dict.fromkeys([*tab.left_out, *missing]))
    return Reading(
        tab.grid.name,
        tab.grid.tab,
        rows,
        nights,
        left_out,
        tab.grid.is_turned,
        restarts,
        in_money,
        [*map(sum_text, tab.sums), *tab.remarks],
        tab.doubts,
        options.rows in ("evenings", "hands") and checks.looks_of(part) == "running",
    )


def _about_attendance(nights: list[Night], has_plain_zeros: bool) -> Iterator[str]:
    """What leaves the money right, and may yet give someone too many evenings."""
    scores = [score for night in nights for score in night.scores.values()]
    if has_plain_zeros and scores.count(figures.ZERO) > max(3, len(scores) / 8):
        yield "Its zeros count as evenings played. If they mean absent, give --zeros absent."
    if not all(night.knows_absence for night in nights):
        yield "It does not show who was absent. For averages, give --zeros played or --zeros absent."
    dated = [night for night in nights if night.day and not night.hands]
    if len({night.day for night in dated}) < len(dated):
        seats = Counter((name, night.day) for night in dated for name in night.present)
        if twice := next((name for (name, _), count in seats.items() if count > 1), None):
            yield f"{twice} has two evenings on one date. To count a date's rows as one, give --rows hands."


def _title(session: Sitting) -> str:
    return "" if session.lines[1:] else str(session.lines[0].hand)[: limits.NAME_LENGTH]


def _night(evening: Sitting, options: SheetOptions, knows_absence: bool, is_money: bool) -> Night:
    day, lines = evening
    scores, hands = dict(lines[0].scores), []
    if lines[1:]:
        scores = figures.summed(line.scores for line in lines)
        hands = [Played(tuple(line.scores), tuple(line.scores.values())) for line in lines]
        knows_absence = knows_absence or all(any(line.scores.get(name) for line in lines) for name in scores)
    if options.zeros == "absent":
        scores = {name: n for name, n in scores.items() if any(line.scores.get(name) for line in lines)}
    sign = max(line.currency for line in lines)
    stake = Decimal(1) if sign or is_money else options.stake
    money = None if stake is None else {name: score * stake for name, score in scores.items()}
    currency = sign or options.currency
    return Night(
        lines[0].place, day, scores, knows_absence, money, currency=currency, hands=hands, stake=stake
    )


def _knows_absence(lines: list[ScoreRow]) -> bool:
    """Not if zeros may stand for it: no cell is empty, or some row has more than a table has seats."""
    zeros = max(list(line.scores.values()).count(figures.ZERO) for line in lines)
    return not zeros or (zeros <= limits.AT_THE_TABLE and any(line.has_gaps for line in lines))
