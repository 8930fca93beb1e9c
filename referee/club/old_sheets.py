"""An old score sheet's evenings. Where its figures could mean two things, it stops and asks for an option."""

from collections.abc import Iterator, Sequence
from datetime import date
from decimal import Decimal
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

from referee.club import figures
from referee.club.dates import date_in, orders_of
from referee.club.grids import WORKBOOKS, Grid, grids_of
from referee.club.night import Night, Note, Place, Played
from referee.club.options import SheetOptions
from referee.club.sittings import Sitting, from_running, share_dates, sittings_of, without_totals
from referee.club.tabs import Line, Tab, tab_of
from referee.game import limits
from referee.game.errors import FileError
from referee.game.words import folded, listed, quoted, signed
from referee.record.writer import written_name


class NeedsOption(FileError):
    """It stops a season even from within a folder, since no total would be right without it."""


class Reading(NamedTuple):
    """How a sheet, or one tab, was read."""

    name: str
    tab: str
    rows: str  # evenings, hands, running, players; or why it was passed over: hidden, not-chosen, no-scores
    nights: Sequence[Night] = ()
    left_out: Sequence[str] = ()
    is_turned: bool = False
    restarts: bool = False
    is_money: bool = False


class _Read(NamedTuple):
    tab: Tab
    rows: str
    sittings: list[Sitting]
    is_proved: bool  # by its totals row


def read_old_sheet(path: Path, options: SheetOptions) -> tuple[list[Reading], list[Note]]:
    grids = grids_of(path)
    passed = {(grid.name, grid.tab): why for grid in grids if (why := _why_passed_over(grid, options))}
    _check_tabs_are_there(path, grids, options)
    tabs = [tab_of(grid, options) for grid in grids if (grid.name, grid.tab) not in passed]
    passed |= {(tab.grid.name, tab.grid.tab): "no-scores" for tab in tabs if not tab.lines}
    read = [part for part in _dated(path, [tab for tab in tabs if tab.lines], options) if part.sittings]
    if not read:
        raise FileError(
            f"{path}: no evenings were found. A sheet needs a row of names, and rows of scores with a "
            "date or a hand's number. With neither, give --rows evenings, hands or running, and name the "
            'players, like --players "Ann Bo Cy".'
        )
    if not options.tabs:
        _check_no_repeats(path, read)
    for part in read:
        _check_figures(part, options)
    restarts = options.rows == "running" and _undo_running(read)
    readings = [_reading(part, options)._replace(restarts=restarts) for part in read]
    notes = [note for tab in tabs for note in tab.notes]
    return readings + [Reading(*name, why) for name, why in passed.items()], notes


def _why_passed_over(grid: Grid, options: SheetOptions) -> str:
    if options.tabs and grid.tab:
        return "not-chosen" * (folded(grid.tab) not in map(folded, options.tabs))
    return "hidden" * grid.is_hidden


def _check_tabs_are_there(path: Path, grids: list[Grid], options: SheetOptions) -> None:
    if options.tabs and path.suffix.lower() in WORKBOOKS and all(_why_passed_over(g, options) for g in grids):
        names = listed(quoted(grid.tab) for grid in grids[:20])
        raise FileError(f"{path}: there is no tab called {quoted(options.tabs[0])}. It has {names}.")


def _dated(path: Path, tabs: list[Tab], options: SheetOptions) -> Iterator[_Read]:
    named = [date_in(tab.grid.tab) or date_in(path.stem) for tab in tabs]
    for tab, named_day in zip(tabs, named, strict=True):
        rows = options.rows or ("hands" if tab.has_hands else "evenings")
        lines, is_proved = without_totals(tab, rows, bool(options.rows))
        cells = [line.when for line in lines] if tab.has_dates else named
        orders = [options.dates] if options.dates else orders_of(cells)
        yield _Read(tab, rows, sittings_of(tab, lines, rows, orders, named_day), is_proved)


def _check_no_repeats(path: Path, read: list[_Read]) -> None:
    seats = [
        {(day, folded(name)) for day, lines in part.sittings if day for line in lines for name in line.scores}
        for part in read
    ]
    for (one, some), (other, more) in combinations(zip(read, seats, strict=True), 2):
        if 2 * len(some & more) > min(len(some), len(more)):
            first, second = quoted(one.tab.grid.tab), quoted(other.tab.grid.tab)
            raise NeedsOption(
                f"{path}: the tabs {first} and {second} have the same evenings. "
                f"Name each tab that counts, like --tab {first}."
            )


def _spells(part: _Read) -> list[list[Line]]:
    """Stretches of rows in order of time, through each of which running totals would certainly carry on."""
    sittings = sorted(part.sittings, key=lambda sitting: sitting.day or date.max)
    if any(sitting.lines[1:] for sitting in sittings):
        return [sitting.lines for sitting in sittings]
    return [[line for sitting in sittings for line in sitting.lines]]


def _check_figures(part: _Read, options: SheetOptions) -> None:
    name, spells = part.tab.grid.name, [[line.scores for line in lines] for lines in _spells(part)]
    is_even = not any(sum(sum(line.scores.values()) for line in lines) for _, lines in part.sittings)
    if not (options.players or is_even) and (
        players := figures.balancing_players([row for rows in spells for row in rows])
    ):
        some = " ".join(map(written_name, players)).replace('"', '\\"')
        raise NeedsOption(
            f'{name}: the rows add up to zero only without some columns. Give --players "{some}".'
        )
    if not options.rows and not part.is_proved and figures.look_running(spells, part.rows == "hands"):
        raise NeedsOption(
            f"{name}: these figures look like running totals. If they are, give --rows running; "
            f"if each row has its own scores, --rows {part.rows}."
        )
    if not options.rows and part.rows == "evenings" and share_dates(part.sittings):
        raise NeedsOption(f"{name}: many rows have one date. Give --rows hands, or --rows evenings.")
    ratio, weight = figures.step_ratio(spells)
    if options.rows == "running" and weight >= 30 and ratio > 1.1:
        message = "These figures do not look like running totals, but are read so, as --rows says."
        part.tab.doubt(Place(name), message, "not-running")


def _undo_running(read: list[_Read]) -> bool:
    """Gives each row its own scores. Returns whether the totals start again with each evening or tab."""
    read = sorted(read, key=lambda part: min(sitting.day or date.max for sitting in part.sittings))
    spells, restarts, is_clear = from_running([lines for part in read for lines in _spells(part)])
    own = {line.place: line for lines in spells for line in lines}
    for part in read:
        for sitting in part.sittings:
            sitting.lines[:] = [own[line.place] for line in sitting.lines]
    if not is_clear:
        how = "start again with" if restarts else "carry on through"
        message = (
            f"The running totals seem to {how} each evening or tab, and are read so. Check that they do."
        )
        read[0].tab.doubt(Place(read[0].tab.grid.name), message, "not-running")
    return restarts


def _reading(part: _Read, options: SheetOptions) -> Reading:
    tab, lines = part.tab, [line for sitting in part.sittings for line in sitting.lines]
    if len(tab.currencies) > 1:
        raise FileError(
            f"{tab.grid.name}: it has amounts in {listed(sorted(tab.currencies))}, which have no sum."
        )
    stake, currency = (
        (Decimal(1), min(tab.currencies)) if tab.currencies else (options.stake, options.currency)
    )
    knows_absence, nights = _knows_absence(lines), []
    for day, own in part.sittings:
        scores = figures.summed(line.scores for line in own) if own[1:] else own[0].scores
        money = None if stake is None else {name: score * stake for name, score in scores.items()}
        hands = [Played(tuple(line.scores), tuple(line.scores.values())) for line in own] * bool(own[1:])
        knows = knows_absence or all(any(line.scores.get(name) for line in own) for name in scores) * bool(
            own[1:]
        )
        nights.append(
            Night(own[0].place, day, scores, bool(knows), money, money, currency=currency, hands=hands)
        )
        for line in own if sum(scores.values()) else ():  # with a pot, only the whole evening adds up
            if total := sum(line.scores.values()):
                what = "This evening" if tab.points_under or tab.grid.is_turned else "This row"
                message = f"{what} adds up to {signed(total)}, not to zero. It is counted as it is."
                tab.notes.append(Note("row-not-zero", line.place, message, day))
    rows = "players" if tab.points_under and part.rows != "running" else part.rows
    missing = set(map(folded, options.players)) - {folded(name) for night in nights for name in night.scores}
    left_out = [
        *tab.left_out,
        *(f"{quoted(n)}, who has no scores" for n in options.players if folded(n) in missing),
    ]
    return Reading(
        tab.grid.name,
        tab.grid.tab,
        rows,
        nights,
        list(dict.fromkeys(left_out)),
        tab.grid.is_turned,
        False,
        bool(tab.currencies),
    )


def _knows_absence(lines: list[Line]) -> bool:
    """Not if zeros may stand for it: no cell is empty, or some row has more than a table has seats."""
    zeros = max(list(line.scores.values()).count(figures.ZERO) for line in lines)
    return not zeros or (zeros <= limits.AT_THE_TABLE and any(line.has_gaps for line in lines))
