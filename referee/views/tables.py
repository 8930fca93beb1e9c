"""Rows of text as an aligned table, CSV or Markdown. In each, a user's text stays text."""

import csv
import io
import re
from collections.abc import Sequence
from typing import NamedTuple

from referee.views.layout import width

_NUMBER = re.compile(r"[+-]?[0-9]+(\.[0-9]+)?%?")


class Table(NamedTuple):
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    text_columns: Sequence[int] = (0,)  # set flush left; the others hold figures


def aligned(table: Table, most: int | None = None) -> str:
    """A table wider than `most` is cut into several, each with the first column."""
    from tabulate import tabulate  # slow to import, and not every command prints a table

    rows = table.rows or [[""] * len(table.header)]
    blocks = [range(1, len(table.header))] if most is None else _blocks(table, most)
    return "\n\n".join(
        tabulate(
            [[row[column] for column in (0, *block)] for row in rows],
            [table.header[column] for column in (0, *block)],
            colalign=["left" if column in table.text_columns else "right" for column in (0, *block)],
            disable_numparse=True,
        ).rstrip()
        for block in blocks
    )


def _blocks(table: Table, most: int) -> list[range]:
    # tabulate gives a heading two spaces more than it needs, and puts two between columns.
    widths = [
        max([width(name) + 2, *(width(row[n]) for row in table.rows)]) for n, name in enumerate(table.header)
    ]
    blocks, start = [], 1
    for end in range(2, len(widths)):
        if widths[0] + sum(wide + 2 for wide in widths[start : end + 1]) > most:
            blocks.append(range(start, end))
            start = end
    return [*blocks, range(start, len(widths))]


def plain_columns(rows: Sequence[Sequence[str]], indent: str = "") -> str:
    from tabulate import tabulate

    text = tabulate(rows, tablefmt="plain", disable_numparse=True)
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
