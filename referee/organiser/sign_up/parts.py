"""The parts of a sign-up sheet: any titles, any row of headings, and the rows of people."""

from itertools import pairwise
from typing import NamedTuple

from referee.club.sheets.grids import Row
from referee.game.words import folded, quoted
from referee.organiser.sign_up import cells

_ABOVE_THE_HEADING = 10  # rows, at most
_LINES_OF_TITLE = 2  # more that do not read like a title may be people


class Parts(NamedTuple):
    titles: list[str]
    headings: dict[int, str]  # by column
    rows: list[Row]
    doubt: str = ""


def parts_of(rows: list[Row]) -> Parts:
    headed = [row for row in rows[:_ABOVE_THE_HEADING] if any(map(cells.part_headed, _texts(row)))]
    if headed:  # a title such as "Players" may stand over the real heading, which is wider
        return _under(max(headed, key=lambda row: len(row.cells)), rows)
    parts = _with_no_heading(rows)
    if not _begin_with_other_headings(parts.rows):
        return parts
    first = parts.rows[0]
    if any(cells.is_a_heading(text) and cells.may_be_a_name(text) for text in _texts(first)):
        return _under(first, rows)
    return _under(first, rows)._replace(
        doubt=f"Line {first.line} may be a player too: {quoted(_text(first))}."
    )


def _texts(row: Row) -> list[str]:
    return list(map(str, row.cells.values()))


def _text(row: Row) -> str:
    return " ".join(_texts(row))


def _reads_like_a_title(row: Row) -> bool:
    return len(row.cells) == 1 and cells.is_a_title(cells.without_contacts(_text(row)))


def _under(heading: Row, rows: list[Row]) -> Parts:
    above, below = rows[: rows.index(heading)], rows[rows.index(heading) + 1 :]
    like_people = [
        row for row in above if len(row.cells) >= len(heading.cells) and not _reads_like_a_title(row)
    ]
    # "Members" may head only a part of the list, and "Name" heads all of it.
    allowed = _LINES_OF_TITLE if "name" in folded(_text(heading)) else 0
    doubt = f"The lines above line {heading.line} may be names too." if len(like_people) > allowed else ""
    return Parts(
        list(map(_text, above)), dict(zip(heading.cells, _texts(heading), strict=True)), below, doubt
    )


def _begin_with_other_headings(rows: list[Row]) -> bool:
    """Such as Email, or any word over a column that has none."""
    if len(rows) < 2 or len(rows[0].cells) < 2:
        return False
    for number, cell in rows[0].cells.items():
        below = [cells.without_contacts(str(row.cells[number])) for row in rows[1:] if number in row.cells]
        has_no_words = below and not any(map(str.isalpha, "".join(below)))
        is_a_word = cells.may_be_a_name(cells.without_contacts(str(cell)))
        if is_a_word and (has_no_words or cells.is_a_heading(str(cell))):
            return True
    return False


def _with_no_heading(rows: list[Row]) -> Parts:
    """A title is certain if it ends in a colon, or both reads like one and stands apart."""
    apart = _rows_set_apart(rows)
    worded = next((place for place, row in enumerate(rows) if not _reads_like_a_title(row)), 0)
    if not (titles := rows[: max(apart, worded)]):
        return Parts([], {}, rows)
    is_certain = _text(titles[-1]).endswith(":") or 0 < worded <= apart
    doubt = "" if is_certain else f"Line {titles[-1].line} may be a title: {quoted(_text(titles[-1]))}."
    return Parts(list(map(_text, titles)), {}, rows[len(titles) :], doubt)


def _rows_set_apart(rows: list[Row]) -> int:
    """By a blank line near the top, unless the list has one after most of its rows."""
    gaps = [place for place, (one, other) in enumerate(pairwise(rows), 1) if other.line > one.line + 1]
    if not gaps or gaps[0] > _LINES_OF_TITLE or 2 * len(gaps) >= len(rows):
        return 0
    return gaps[0] if all(len(row.cells) == 1 for row in rows[: gaps[0]]) else 0
