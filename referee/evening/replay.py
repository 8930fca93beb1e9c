"""From a record's lines to its score sheet."""

from collections.abc import Sequence
from functools import cache
from itertools import islice
from pathlib import Path

from referee.evening.between import LoadRules
from referee.evening.fold import step
from referee.evening.quick import ordinary_hands
from referee.evening.sheet import Sheet, sheet_of
from referee.evening.state import USUAL_TERMS, Evening, Terms
from referee.game import limits
from referee.game.errors import FileError
from referee.game.rules import STANDARD, Rules
from referee.house.loader import load_house
from referee.record.reader import read_line
from referee.record.statement import Unreadable

_NO_RECORD = f"over {limits.UNREADABLE_LINES:,} lines cannot be read. Is this a Sheepshead record?"


def rules_beside(folder: Path) -> LoadRules:
    """Reads each rules file once, so that every replay sees the same rules."""

    @cache
    def load(name: str) -> Rules:
        return STANDARD if name == "standard" else load_house(name, folder).rules

    return load


def replay(
    lines: Sequence[str], load: LoadRules, keep_cards: bool = False, terms: Terms = USUAL_TERMS
) -> Sheet:
    """Without `keep_cards`, ordinary hands take the quick reading, which keeps only their reckoning."""
    evening, at, unreadable = Evening(terms), 0, 0
    while at < len(lines):
        statement = read_line(lines[at])
        if statement and not keep_cards:
            evening, after = ordinary_hands(evening, lines, at)
            if after > at:
                at = after
                continue
        at += 1
        if statement:
            evening = step(evening, statement, at, load)
            unreadable += isinstance(statement, Unreadable)
        if unreadable > limits.UNREADABLE_LINES:
            raise FileError(_NO_RECORD)
    return sheet_of(evening)


def check_readable(lines: Sequence[str]) -> None:
    """The same limit as in `replay`, for one who folds the lines some other way."""
    faults = (statement for statement in map(read_line, lines) if isinstance(statement, Unreadable))
    if next(islice(faults, limits.UNREADABLE_LINES, None), None):
        raise FileError(_NO_RECORD)
