"""The ways to read a sign-up sheet, by its headings and by what its columns hold. The likeliest is first."""

from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from referee.club.sheets.grids import Grid, Row
from referee.event.reader import checked_name
from referee.game.words import counted, folded, listed, quoted, spaced
from referee.organiser.sign_up import cells
from referee.organiser.sign_up.parts import parts_of

_COLUMNS = 12  # that are offered
_DOUBTS_TOLD = 3
_DIFFERENT = 2 / 3  # of a column's cells, if they are names

Columns: TypeAlias = tuple[int, ...]  # that make one name between them
Way: TypeAlias = tuple[Columns, ...]  # more than one, if lists stand side by side


class Signed(NamedTuple):
    name: str
    line: int = 0
    beside: str = ""  # the rest of its row
    doubt: str = ""


class Reading(NamedTuple):
    people: list[Signed]
    label: str = ""
    left_out: Sequence[Signed] = ()
    doubt: str = ""  # about the list, and not about one name in it

    @property
    def doubts(self) -> str:
        by_line = sorted((*self.people, *self.left_out), key=lambda one: one.line)
        own = [one.doubt for one in by_line if one.doubt]
        more = own[_DOUBTS_TOLD:] and f"Check {counted(len(own) - _DOUBTS_TOLD, 'later line')} too."
        return spaced(self.doubt, *own[:_DOUBTS_TOLD], more)


class Sheet:
    def __init__(self, grid: Grid) -> None:
        self.tab = grid.tab
        self.titles, self.headings, self.rows, self.doubt = parts_of(grid.rows)
        numbers = sorted({number for row in self.rows for number in row.cells})
        self.columns = {number: _column(self.rows, number) for number in numbers}

    @cached_property
    def is_headed(self) -> bool:
        return any(map(cells.part_headed, self.headings.values()))

    @cached_property
    def _has_surnames_first(self) -> bool:
        """As in "Lee, Pat" and "Van Roy, Rob", where a comma begins no note."""
        texts = (text for column in self.columns.values() for text in column.values())
        surnames = [text.partition(",")[0] for text in texts if "," in text]
        return 2 * len(surnames) > len(self.rows) and any(" " not in surname for surname in surnames)

    def readings(self) -> list[Reading]:
        with_names = [number for number in self.columns if self._holds_names(number)]
        likeliest, doubt = self._by_headings(with_names) or self._by_contents(with_names)
        doubt = doubt or self._under_no_heading(with_names, likeliest)
        offered = with_names[:_COLUMNS]
        pairs = [pair for one, other in pairwise(offered) for pair in ((one, other), (other, one))]
        alone = [(number,) for number in offered]
        ways = [likeliest, *((columns,) for columns in (*alone, *pairs)), tuple(alone)]
        readings = [self._read(way) for way in dict.fromkeys(ways) if way]
        return [
            one._replace(doubt=spaced(self.doubt or doubt, one.doubt)) for one in readings[:1]
        ] + readings[1:]

    def _holds_names(self, number: int) -> bool:
        filled = [text for text in self.columns[number].values() if not cells.is_filler(text)]
        return 2 * sum(map(cells.may_be_a_name, filled)) >= len(filled) > 0

    def _differ(self, number: int) -> bool:
        """A town is the same for many, and a first name for only a few."""
        texts = self.columns[number].values()
        return len(set(texts)) > _DIFFERENT * len(texts)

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
        own = [number for number in with_names if self._differ(number)] or with_names
        whole = [number for number in own if self._are_whole(number)]
        if len(own) == 1 and (whole or not self.headings):
            return ((own[0],),), ""
        if whole and not self.headings:
            return tuple((number,) for number in whole), self._unclear(own)
        return (tuple(whole[:1] or own[:2]),) if own else (), self._unclear(own)

    def _under_no_heading(self, with_names: list[int], way: Way) -> str:
        """As the second of "Rob Roy; Al Fox" is, in a list that has one heading."""
        spare = set(with_names).difference(self.headings, *way) if self.is_headed else ()
        for number in sorted(spare):
            for line, text in self.columns[number].items():
                if " " in text and text.istitle():
                    return f"Line {line} may have a second name: {quoted(text)}."
        return ""

    def _unclear(self, numbers: Sequence[int]) -> str:
        return f"The names may be in {listed(map(self._label, numbers[:_COLUMNS]), 'or')}."

    def _label(self, number: int) -> str:
        return (
            f"the column {quoted(self.headings[number])}" if number in self.headings else f"column {number}"
        )

    def _read(self, way: Way) -> Reading:
        people, left_out, doubts = [], [Signed(title) for title in self.titles], []
        for columns in way:
            section = ""  # such as a waiting list, which goes on to the end
            for line, row in self.rows:
                text = " ".join(self.columns[n][line] for n in columns if line in self.columns[n])
                others = {n: str(cell) for n, cell in row.items() if n not in columns}
                beside = ", ".join(others.values())
                label = text or ("" if way[1:] else next(iter(others.values()), ""))
                section = label if cells.heads_those_not_playing(label) else section
                if cells.is_filler(text):
                    if not (text or way[1:]) and cells.CONTACT.search(beside):
                        doubts.append(f"Line {line} has no name: {quoted(beside)}.")
                elif why := self._why_left_out(text, others, section):
                    left_out.append(Signed(text, line, beside, f"Line {line} {why}: {quoted(text)}."))
                else:
                    why = self._why_in_doubt(text, beside)
                    doubt = why and f"Line {line} {why}: {quoted(text)}."
                    people.append(Signed(checked_name(text), line, beside, doubt))
        where = " and ".join(" with ".join(map(self._label, columns)) for columns in way)
        return Reading(people, where, left_out, " ".join(doubts[:_DOUBTS_TOLD]))

    def _why_left_out(self, text: str, others: dict[int, str], section: str) -> str:
        if not cells.may_be_a_name(text):
            return "seems to be no name"
        is_marked = any(cells.says_not_coming(cell, self.headings.get(n, "")) for n, cell in others.items())
        if is_marked or cells.ends_with_a_withdrawal(text):
            return "seems not to be coming"
        return section and f"is under {quoted(section)}"

    def _why_in_doubt(self, text: str, beside: str) -> str:
        if cells.may_not_be_coming(f"{text}, {beside}"):
            return "may not be coming"
        if cells.TWO_PEOPLE.search(folded(text)):
            return "may be two people"
        has_an_odd_comma = cells.COMMA_AFTER_A_NAME.search(text) and not self._has_surnames_first
        is_like_a_note = not self.is_headed and cells.is_like_a_note(text)
        return "may have a note in it" if has_an_odd_comma or is_like_a_note else ""


def _column(rows: list[Row], number: int) -> dict[int, str]:
    """By line, without the numbers of a numbered list, an address, a phone number or a "paid"."""
    texts = {line: str(row[number]) for line, row in rows if number in row}
    marks = {line: mark.end() for line, text in texts.items() if (mark := cells.NUMBERING.match(text))}
    starts = marks if 2 * len(marks) > len(texts) else {}
    tidied = {line: cells.without_contacts(text[starts.get(line, 0) :]) for line, text in texts.items()}
    return {line: rest for line, text in tidied.items() if (rest := cells.PAID.sub("", text))}
