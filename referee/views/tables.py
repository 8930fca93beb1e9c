"""Rows of text as an aligned table, CSV or Markdown. In each, a user's text stays text."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from referee.views.layout import shortened, width

_NUMBER = re.compile(r"[+-]?[0-9]+(\.[0-9]+)?%?")


class Table(NamedTuple):
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    text_columns: Sequence[int] = (0,)  # set flush left; the others hold figures


def without_empty_columns(table: Table) -> Table:
    kept = [column for column in range(len(table.header)) if any(row[column] for row in table.rows)]
    return Table(
        [table.header[column] for column in kept],
        [[row[column] for column in kept] for row in table.rows],
        [place for place, column in enumerate(kept) if column in table.text_columns],
    )


def aligned(table: Table, most: int | None = None) -> str:
    """Wider than `most`, a table is set closer, or else cut into several that each begin with the names."""
    from tabulate import DataRow, Line, TableFormat, tabulate  # slow to import, and not always needed

    # tabulate gives a heading two spaces more than it needs.
    widths = [
        max([width(name) + 2, *(width(row[n]) for row in table.rows)]) for n, name in enumerate(table.header)
    ]
    shared = 2 if min(table.text_columns, default=0) == 1 else 1  # a rank may stand before the name
    gap = " " if most and sum(widths) + 2 * len(widths[1:]) > most else "  "
    style = TableFormat(
        None, Line("", "-", gap, ""), None, None, DataRow("", gap, ""), DataRow("", gap, ""), 0, None
    )
    return "\n\n".join(
        tabulate(
            [[row[n] for n in block] for row in table.rows if any(row[n] for n in block[shared:])]
            or [[""] * len(block)],
            [table.header[n] for n in block],
            tablefmt=style,
            colalign=["left" if n in table.text_columns else "right" for n in block],
            disable_numparse=True,
        ).rstrip()
        for block in _blocks(widths, shared, len(gap), most or sum(widths) * 3)
    )


def _blocks(widths: list[int], shared: int, gap: int, most: int) -> list[list[int]]:
    blocks = [list(range(shared))]
    for column in range(shared, len(widths)):
        if blocks[-1][shared:] and sum(widths[n] + gap for n in blocks[-1]) + widths[column] > most:
            blocks.append(list(range(shared)))
        blocks[-1].append(column)
    return blocks


def narrow(table: Table, most: int) -> str | None:
    """Set as close as can be read, with long headings cut; None if even that is wider than `most`."""
    figures = [max(width(row[n]) for row in table.rows) for n in range(len(table.header))]
    for letters in range(max(map(width, table.header)), 1, -1):
        header = [
            shortened(name, max(letters, least)) for name, least in zip(table.header, figures, strict=True)
        ]
        widths = [max(width(name), least) for name, least in zip(header, figures, strict=True)]
        if len(set(header)) < len(header):
            return None
        for gap in ("  ", " "):
            if sum(widths) + len(gap) * (len(widths) - 1) <= most:
                rows = [header, ["-" * room for room in widths], *table.rows]
                return "\n".join(gap.join(_padded(row, widths, table.text_columns)).rstrip() for row in rows)
    return None


def _padded(row: Sequence[str], widths: Sequence[int], text_columns: Sequence[int]) -> Iterator[str]:
    for column, (cell, room) in enumerate(zip(row, widths, strict=True)):
        padding = " " * (room - width(cell))
        yield cell + padding if column in text_columns else padding + cell


def plain_columns(rows: Sequence[Sequence[str]], indent: str = "", room: int | None = None) -> str:
    """Given the `room`, the last column is wrapped to fit it."""
    from tabulate import tabulate

    widths = [max(map(width, column)) + 2 for column in zip(*rows, strict=False)][:-1]
    most = [*[None] * len(widths), max(room - len(indent) - sum(widths) - 1, 16)] if room and rows else None
    text = tabulate(rows, tablefmt="plain", disable_numparse=True, maxcolwidths=most)
    return "\n".join(indent + line.rstrip() for line in text.split("\n"))


def as_csv(table: Table) -> str:
    out = io.StringIO()
    writer = csv.writer(out, lineterminator="\n")
    writer.writerow(map(_not_a_formula, table.header))
    for row in table.rows:
        writer.writerow(
            cell.removeprefix("+")
            if column not in table.text_columns and _NUMBER.fullmatch(cell)
            else _not_a_formula(cell)
            for column, cell in enumerate(row)
        )
    return out.getvalue().removesuffix("\n")


def _not_a_formula(text: str) -> str:
    return f"'{text}" if text.startswith(("=", "+", "-", "@", "＝", "＋", "－", "＠")) else text


def as_markdown(table: Table) -> str:
    rule = ["---" if column in table.text_columns else "---:" for column in range(len(table.header))]
    rows = [[markdown_text(cell) for cell in row] for row in (table.header, *table.rows)]
    return "\n".join(f"| {' | '.join(row)} |" for row in (rows[0], rule, *rows[1:]))


def markdown_text(text: str) -> str:
    text = re.sub(r"[\\`*_\[\]|~$]", r"\\\g<0>", text)
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
