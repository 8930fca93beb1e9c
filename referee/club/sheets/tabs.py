"""The rows of scores in one grid, and what else was there."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import date
from decimal import Decimal
from typing import NamedTuple

from referee.club.doubts import Doubt, UnclearCell, UnclearSheet
from referee.club.night import Note, Place
from referee.club.sheets.cells import currency_of, figures_in, is_absent, is_error, is_number, read_score
from referee.club.sheets.dates import from_serial, readings
from referee.club.sheets.grids import Cell, Grid, Row
from referee.club.sheets.headings import (
    KITTIES,
    OF_MONEY,
    OF_PLAYERS,
    ONE_HAND,
    PAYMENTS,
    POINTS,
    STARTS,
    STATISTICS,
    continues,
    has_one_of,
    is_of_one_evening,
    is_summary,
    name_in,
    word_of,
)
from referee.club.sheets.layouts import (
    Block,
    Columns,
    blocks_in,
    columns_of,
    has_figures,
    has_lost_its_figures,
)
from referee.club.sheets.options import SheetOptions
from referee.game import limits
from referee.game.errors import CannotBe, FileError
from referee.game.words import CONTROLS, capital, folded, quoted

_CARRIED = re.compile(r"carr(ied|y)[- ]?(over|forward)|brought forward|opening balance")
_NO_HAND = re.compile("adjustment|fine|pot ")  # as our own export has them


class ScoreRow(NamedTuple):
    """A row of scores."""

    place: Place
    when: Cell
    hand: Cell
    scores: dict[str, Decimal]
    has_gaps: bool = False
    is_total: bool = False
    is_adjustment: bool = False
    currency: str = ""  # each sign that its cells have
    is_start: bool = False  # what running totals begin from


@contextmanager
def at(place: Place) -> Iterator[None]:
    try:
        yield
    except UnclearCell as error:
        message, question = (f"{place}: {text}" for text in (error.doubt.message, error.doubt.question))
        raise UnclearSheet(error.doubt._replace(message=message, question=question)) from None
    except CannotBe as error:
        raise FileError(f"{place}: {error}") from None


class Tab:
    def __init__(
        self,
        grid: Grid,
        options: SheetOptions,
        needs_key: bool = True,
        numbered: frozenset[Cell] = frozenset(),
    ) -> None:
        """With `needs_key`, only a layout with a date or hand column will do."""
        self.grid, self._mark, self._wanted = grid, options.decimal_mark, set(map(folded, options.players))
        self.lines: list[ScoreRow] = []
        self.left_out: list[str] = []
        self.notes: list[Note] = []
        self.doubts: list[Doubt] = []  # of what its rows are
        self.remarks: list[str] = []  # for the sheet's line
        self.sums: list[Place] = []  # of rows that count, though they equal the sum of others
        self.about_money: list[tuple[Place, str]] = []  # headings of columns and rows that are left out
        self.has_dates = self.has_hands = False
        self.has_sessions = grid.is_turned and not needs_key  # under any headings, with no dates
        self.has_single_hands = False  # and not games or rounds, which may be of many
        self.says_own_scores = False  # its headings rule out running totals
        self.numbered = numbered  # the headings that are surely those of sessions
        self.points_under = ""  # where each row is one player's
        for block in (blocks := blocks_in(grid)):
            columns = columns_of(block, self._wanted, grid.is_turned, self.has_sessions)
            if columns.figures and (columns.date or columns.hand or not needs_key):
                self._read(block, columns)
            elif row := next(filter(self._looks_like_scores, block.rows), None):
                self.note(
                    self._place(row),
                    "These look like scores, but have no names or no date, and are not counted.",
                )
        self._leave_out_rows_of_money({block.header.line for block in blocks})

    def note(self, place: Place, message: str, code: str = "left-out", day: date | None = None) -> None:
        self.notes.append(Note(code, place, message, day))

    def _place(self, row: Row) -> Place:
        return (
            Place(self.grid.name, None, row.line) if self.grid.is_turned else Place(self.grid.name, row.line)
        )

    def _looks_like_scores(self, row: Row) -> bool:
        figures = figures_in(row, self._mark)
        is_sum = any(is_summary(word_of(cell), False) for cell in row.cells.values())
        is_dated = any(map(readings, row.cells.values())) and len(figures) > 1
        return any(figures) and not is_sum and (is_dated or 0 in (sum(figures), sum(figures[1:] or figures)))

    def _read(self, block: Block, columns: Columns) -> None:
        self.has_dates |= bool(columns.date)
        self.has_hands |= bool(columns.hand) and not self.has_sessions
        keys = (row.cells.get(columns.hand or 0, "") for row in (block.header, *block.rows[:1]))
        self.has_single_hands |= any(ONE_HAND.match(word_of(key)) for key in keys)
        self.says_own_scores |= _says_own_scores(block.header, columns)
        self.points_under = next(iter(columns.figures.values())) if columns.name else ""
        filled = set[int]().union(*(row.cells for row in block.rows))
        for column in sorted(filled - {*columns[:3], *columns.figures}):
            self._leave_out(column, block.header, columns)
        with at(self._place(block.header)):
            _check_names(list(columns.figures.values()))
        for row in block.rows:
            with at(self._place(row)):
                self.lines += self._line(row, block.header, columns)

    def _leave_out(self, column: int, header: Row, columns: Columns) -> None:
        heading = str(header.cells.get(column, "a column with no name"))
        self.left_out.append(quoted(heading))
        if word_of(heading) in OF_MONEY:
            self.about_money.append((self._place(header), heading))
        is_among = min(columns.figures) < column and (columns.name or column < max(columns.figures))
        keys = [word_of(header.cells.get(key or 0, "")) for key in (columns.date, columns.hand)]
        if is_among and word_of(heading) in keys:
            advice = "Put one under the other, or each on its own tab."
            raise FileError(f"{self._place(header)}: two tables stand side by side. {advice}")

    def _leave_out_rows_of_money(self, headers: set[int]) -> None:
        """Such as Paid?, with yes or no under each name."""
        for row in self.grid.rows:
            label = next(iter(row.cells.values()), "")
            if (
                word_of(label) in OF_MONEY
                and row.line not in headers
                and len(row.cells) > 2
                and not has_figures(row)
            ):
                self.left_out.append(quoted(str(label)))
                self.about_money.append((self._place(row), str(label)))

    def _line(self, row: Row, header: Row, columns: Columns) -> Iterator[ScoreRow]:
        cells, place = row.cells, self._place(row)
        filled = {c: cell for c, cell in cells.items() if c in columns.figures and not is_absent(cell)}
        words = [word_of(cells[c]) for c in cells.keys() - filled.keys()]
        when, hand = from_serial(cells.get(columns.date or 0, "")), cells.get(columns.hand or 0, "")
        is_keyed = bool(readings(when)) or is_number(hand) or hand in self.numbered
        if any(is_summary(word, is_keyed) for word in words):
            sums = {}
            with suppress(CannotBe):
                sums = {} if STATISTICS.intersection(words) else self._scores(filled, columns)
            yield ScoreRow(place, "", hand, sums, is_total=True, is_start=not STARTS.isdisjoint(words))
        elif self.grid.is_turned and self._is_a_statistic(when or hand, filled, columns):
            self.left_out.append(quoted(str(when or hand)))
        elif not filled or not (is_keyed or has_figures(row) or has_lost_its_figures(row)):
            self.left_out.append(place.within)
            if not filled and any(is_error(cells.get(column, "")) for column in columns.figures):
                self.note(place, "There are no scores here but #N/A, so this is not counted.")
            if strange := [cell for column, cell in filled.items() if cell != header.cells[column]]:
                advice = "If it is a new name, give it a whole row of names."
                self.note(place, f"{quoted(str(strange[0]))} stands among the scores. {advice}")
        else:
            self._check_all_are_named(row, header, columns)
            scores = self._scores(filled, columns)
            if columns.name:
                _check_names([name := name_in(cells.get(columns.name, ""))])
                scores = {name: scores[self.points_under]}
                if self._wanted and folded(name) not in self._wanted | KITTIES:
                    self.left_out.append(quoted(name))
                    return
            elif _may_be_a_payment(words, scores):
                advice = "If it is one, take it out and record it with referee paid."
                self.note(place, f"This looks like a payment, but is counted as scores. {advice}", "payment")
            if any(map(_CARRIED.search, words)):
                self.remarks.append(
                    f"{capital(place.within)} is counted as an evening, though it was carried over."
                )
            has_gaps = len(filled) < len(columns.figures) or bool(columns.name)
            currency = "".join(set(map(currency_of, set(filled.values()))))
            yield ScoreRow(
                place, when, hand, scores, has_gaps, False, any(map(_NO_HAND.match, words)), currency
            )

    def _is_a_statistic(self, label: Cell, filled: dict[int, Cell], columns: Columns) -> bool:
        """Beside the names, a column under a word is about each player, unless it could be an evening."""
        if not isinstance(label, str) or not label:
            return False
        word = word_of(label)
        if any(map(str.isdigit, label)) and (label in self.numbered or not self.numbered):
            return has_one_of(STATISTICS, word)
        is_about_each = OF_PLAYERS.search(word) or (has_one_of(POINTS, word) and not self.has_sessions)
        with suppress(CannotBe):
            figures = self._scores(filled, columns).values() or [Decimal(0)]
            return min(figures) * max(figures) >= 0 or bool(
                is_about_each and not continues(self.numbered, label)
            )
        return True

    def _scores(self, filled: dict[int, Cell], columns: Columns) -> dict[str, Decimal]:
        scores = {}
        for column, cell in filled.items():
            try:
                scores[columns.figures[column]] = read_score(cell, self._mark)
            except UnclearCell:
                raise
            except CannotBe as error:
                raise CannotBe(error.code, f"under {columns.figures[column]}, {error}") from None
        return scores

    def _check_all_are_named(self, row: Row, header: Row, columns: Columns) -> None:
        for column in () if self._wanted else sorted(row.cells.keys() - header.cells.keys() - {columns.date}):
            if is_number(cell := row.cells[column]) and column > min(
                columns.date or column, *columns.figures
            ):
                raise CannotBe(
                    "no-name",
                    f"{quoted(str(cell))} is in {'row' if self.grid.is_turned else 'column'} {column}, "
                    'which has no name above it. If it is no score, give --players "Ann Bo Cy".',
                )


def _says_own_scores(header: Row, columns: Columns) -> bool:
    """As "Score tonight" does, or a column "Ann total" beside Ann's."""
    words = set(map(word_of, header.cells.values()))
    names = list(map(word_of, columns.figures.values()))
    return is_of_one_evening(names[0]) if columns.name else all(f"{n} total" in words for n in names)


def _may_be_a_payment(words: list[str], scores: dict[str, Decimal]) -> bool:
    """Beside a whole table's scores, "paid" says only that they were."""
    said = [word for word in words if PAYMENTS.search(word)]
    return bool(said) and (sum(map(bool, scores.values())) == 2 or bool({"payment", "settlement"} & {*said}))


def _check_names(names: list[str]) -> None:
    seen = set()
    for name in names:
        if not name:
            raise CannotBe("bad-name", "this score has no name.")
        if len(name) > limits.NAME_LENGTH or CONTROLS.search(name):
            raise CannotBe("bad-name", f"{quoted(name)} cannot be a name: it is too long, or does not print.")
        if folded(name) in seen:
            raise CannotBe(
                "bad-name", f"{quoted(name)} is there twice. If those are two people, add an initial to each."
            )
        seen.add(folded(name))
