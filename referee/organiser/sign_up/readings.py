"""The ways to read a sign-up sheet, by its headings and by what its columns hold. The likeliest is first."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from referee.club.sheets.grids import Grid, Row
from referee.event.reader import checked_name
from referee.game.words import folded, listed, quoted
from referee.organiser.sign_up import cells

_TITLES = 10  # rows that may stand above the heading
_COLUMNS = 12  # that are offered

Columns: TypeAlias = tuple[int, ...]  # that make one name between them
Way: TypeAlias = tuple[Columns, ...]  # more than one, if lists stand side by side


class Signed(NamedTuple):
    name: str
    line: int = 0
    beside: str = ""  # the rest of its row


class Reading(NamedTuple):
    people: list[Signed]
    label: str = ""
    left_out: Sequence[str] = ()
    doubt: str = ""


class Sheet:
    def __init__(self, grid: Grid) -> None:
        self.tab = grid.tab
        self.titles, self.headings, self.rows, self.doubt = _parts(grid.rows)
        numbers = sorted({number for row in self.rows for number in row.cells})
        self.columns = {number: _column(self.rows, number) for number in numbers}

    @property
    def is_headed(self) -> bool:
        return any(map(cells.part_headed, self.headings.values()))

    def readings(self) -> list[Reading]:
        with_names = [number for number in self.columns if self._holds_names(number)]
        likeliest, doubt = self._by_headings(with_names) or self._by_contents(with_names)
        offered = with_names[:_COLUMNS]
        ways = [likeliest, *(((number,),) for number in offered), *((pair,) for pair in pairwise(offered))]
        ways.append(tuple((number,) for number in offered))
        readings = [self._read(way) for way in dict.fromkeys(ways) if way]
        return [one._replace(doubt=self.doubt or doubt or one.doubt) for one in readings[:1]] + readings[1:]

    def _holds_names(self, number: int) -> bool:
        filled = [text for text in self.columns[number].values() if not cells.is_filler(text)]
        return 2 * sum(map(cells.may_be_a_name, filled)) >= len(filled) > 0

    def _are_whole(self, number: int) -> bool:
        texts = self.columns[number].values()
        return 2 * sum(" " in text for text in texts) > len(texts)

    def _by_headings(self, with_names: list[int]) -> tuple[Way, str] | None:
        whole, first, last = (
            [number for number in with_names if cells.part_headed(self.headings.get(number, "")) == part]
            for part in ("whole", "first", "last")
        )
        if first and len(first) == len(last):
            way: Way = tuple(zip(first, last, strict=True))
            has_more = any(self.columns[n].keys() - self.columns[first[0]].keys() for n in whole)
            return way, self._unclear([*first, *whole]) if has_more else ""
        if len(whole) == 1 and len(first + last) == 1 and not self._are_whole(whole[0]):
            return ((*first, *whole, *last),), ""
        if not (headed := whole or first or last):
            return None
        if len({folded(self.headings[number]) for number in headed}) == 1:
            beside = headed[0] + 1
            may_be_surnames = beside in with_names and beside not in self.headings
            is_cut = may_be_surnames and not self._are_whole(headed[0])
            return tuple((number,) for number in headed), self._unclear([headed[0], beside]) if is_cut else ""
        fullest = max(headed, key=lambda number: len(self.columns[number]))
        repeat_it = all(self.columns[number].items() <= self.columns[fullest].items() for number in headed)
        return ((fullest,),), "" if repeat_it else self._unclear(headed)

    def _by_contents(self, with_names: list[int]) -> tuple[Way, str]:
        if len(self.rows) == 1:  # all the names on one line
            return tuple((number,) for number in with_names), ""
        # A town or a table is the same for many, and a name is not.
        own = [n for n in with_names if 3 * len({*self.columns[n].values()}) > 2 * len(self.columns[n])]
        own = own or with_names
        whole = [number for number in own if self._are_whole(number)]
        if len(own) == 1 and (whole or not self.headings):
            return ((own[0],),), ""
        if whole and not self.headings:
            return tuple((number,) for number in whole), self._unclear(own)
        return (tuple(whole[:1] or own[:2]),) if own else (), self._unclear(own)

    def _unclear(self, numbers: Sequence[int]) -> str:
        return f"The names may be in {listed(map(self._label, numbers[:_COLUMNS]), 'or')}."

    def _label(self, number: int) -> str:
        return (
            f"the column {quoted(self.headings[number])}" if number in self.headings else f"column {number}"
        )

    def _read(self, way: Way) -> Reading:
        people, left_out, doubts = [], [*self.titles], []
        for columns in way:
            for line, row in self.rows:
                text = " ".join(self.columns[n][line] for n in columns if line in self.columns[n])
                beside = ", ".join(str(cell) for number, cell in row.items() if number not in columns)
                if cells.is_filler(text):
                    if not (text or way[1:]) and cells.CONTACT.search(beside):
                        doubts.append(f"Line {line} has no name: {quoted(beside)}.")
                elif not cells.may_be_a_name(text):
                    left_out.append(text)
                    doubts.append(f"Line {line} seems to be no name: {quoted(text)}.")
                else:
                    people.append(Signed(checked_name(text), line, beside))
                    if cells.TWO_PEOPLE.search(folded(text)):
                        doubts.append(f"Line {line} may be two people: {quoted(text)}.")
        label = " and ".join(" with ".join(map(self._label, columns)) for columns in way)
        return Reading(people, label, left_out, next(iter(doubts), ""))


def _column(rows: list[Row], number: int) -> dict[int, str]:
    """By line, without the numbers of a numbered list, or an address or a phone number."""
    texts = {line: str(row[number]) for line, row in rows if number in row}
    marks = {line: mark.end() for line, text in texts.items() if (mark := cells.NUMBERING.match(text))}
    starts = marks if 2 * len(marks) > len(texts) else {}
    tidied = {line: cells.without_contacts(text[starts.get(line, 0) :]) for line, text in texts.items()}
    return {line: text for line, text in tidied.items() if text}


class _Parts(NamedTuple):
    titles: list[str]
    headings: dict[int, str]
    rows: list[Row]
    doubt: str = ""


def _parts(rows: list[Row]) -> _Parts:
    def texts(row: Row) -> list[str]:
        return list(map(str, row.cells.values()))

    headed = [row for row in rows[:_TITLES] if any(map(cells.part_headed, texts(row)))]
    titles, rest, doubt = _under_the_title(rows)
    if not (headed or (rest[1:] and _heads_figures(rest))):
        return _Parts(titles, {}, rest, doubt)
    # A title such as "Players" may stand over the real heading, which is wider.
    heading = max(headed, key=lambda row: len(row.cells), default=rest[0])
    above, below = rows[: rows.index(heading)], rows[rows.index(heading) + 1 :]
    are_many = sum(len(row.cells) >= len(heading.cells) for row in above) > 2
    return _Parts(
        [" ".join(texts(row)) for row in above],
        {number: str(cell) for number, cell in heading.cells.items()},
        below,
        f"The lines above the heading on line {heading.line} may be names too." if are_many else "",
    )


def _heads_figures(rows: list[Row]) -> bool:
    """Whether the first row has a heading that is no name's, or words over a column that has none."""
    for number, cell in rows[0].cells.items():
        below = [cells.without_contacts(str(row.cells[number])) for row in rows[1:] if number in row.cells]
        has_no_words = below and not any(letter.isalpha() for text in below for letter in text)
        is_a_word = cells.may_be_a_name(cells.without_contacts(str(cell)))
        if len(rows[0].cells) > 1 and is_a_word and (has_no_words or cells.is_a_heading(str(cell))):
            return True
    return False


def _under_the_title(rows: list[Row]) -> tuple[list[str], list[Row], str]:
    """With no heading to go by, a title is certain only if it reads like one and stands apart."""
    gaps = [place for place, (one, other) in enumerate(pairwise(rows), 1) if other.line > one.line + 1]
    apart = gaps[0] if gaps and gaps[0] <= 2 and 2 * len(gaps) < len(rows) else 0
    texts = [" ".join(map(str, row.cells.values())) for row in rows]
    worded = next((place for place, row in enumerate(rows) if not _is_worded_as_a_title(row)), 0)
    count = max(apart, worded) if all(len(row.cells) == 1 for row in rows[:apart]) else worded
    is_certain = not count or texts[count - 1].endswith(":") or (apart == count and worded)
    doubt = "" if is_certain else f"Line {rows[count - 1].line} may be a title: {quoted(texts[count - 1])}."
    return texts[:count], rows[count:], doubt


def _is_worded_as_a_title(row: Row) -> bool:
    return len(row.cells) == 1 and cells.is_a_title(cells.without_contacts(str(*row.cells.values())) or "-")
