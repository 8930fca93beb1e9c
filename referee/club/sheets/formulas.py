"""The formulas of an xlsx that were never calculated. Calamine gives them as empty cells."""

import posixpath
import re
import zipfile
from collections.abc import Iterator
from functools import reduce
from pathlib import Path
from xml.etree import ElementTree

NOT_CALCULATED = "#NOT CALCULATED"
# So that a large workbook with none is not parsed a second time.
_MAY_HAVE_ONE = re.compile(rb"(</(\w+:)?f>|<(\w+:)?f [^>]*/>)(?!\s*<(\w+:)?v>[^<])")


def uncalculated(path: Path) -> dict[str, list[tuple[int, int]]]:
    """By tab: each one's row and column."""
    if path.suffix.lower() not in (".xlsx", ".xlsm") or not zipfile.is_zipfile(path):
        return {}
    with zipfile.ZipFile(path) as book:
        if "xl/workbook.xml" not in book.namelist():
            return {}
        links = ElementTree.fromstring(book.read("xl/_rels/workbook.xml.rels"))
        parts = {link.get("Id"): posixpath.join("/xl", link.get("Target", ""))[1:] for link in links}
        found = {}
        for tab in ElementTree.fromstring(book.read("xl/workbook.xml")).iterfind(".//{*}sheet"):
            part = next((parts.get(link) for key, link in tab.items() if key.endswith("}id")), None)
            if part in book.namelist() and _MAY_HAVE_ONE.search(text := book.read(part or "")):
                found[tab.get("name", "")] = list(_in_tab(text))
        return found


def _in_tab(text: bytes) -> Iterator[tuple[int, int]]:
    for cell in ElementTree.fromstring(text).iterfind(".//{*}c"):
        value, place = cell.findtext("{*}v"), re.fullmatch(r"([A-Z]+)([0-9]+)", cell.get("r", ""))
        is_pending = not value and cell.find("{*}f") is not None and cell.get("t") not in ("str", "inlineStr")
        if place and is_pending:
            column = reduce(lambda number, letter: 26 * number + ord(letter) - ord("A") + 1, place[1], 0)
            yield int(place[2]), column
