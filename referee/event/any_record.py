"""Reading a record, which may be a table of an event and then has that event's terms."""

from pathlib import Path

from referee.evening.replay import replay, rules_beside
from referee.evening.sheet import Sheet
from referee.evening.state import USUAL_TERMS, Terms
from referee.event.folder import event_around
from referee.game.errors import FileError
from referee.record.lines import read_lines


def terms_for(record: Path) -> Terms:
    """Those that it has until it states its own."""
    if not (folder := event_around(record)):
        return USUAL_TERMS
    from referee.event.reading import RoomReader

    return RoomReader(folder).event().terms


def read_sheet(path: Path, keep_cards: bool = False) -> Sheet:
    lines, terms = read_lines(path), terms_for(path)
    try:
        sheet = replay(lines, rules_beside(path.parent), keep_cards, terms)
        return sheet.with_disputes(lines) if keep_cards else sheet
    except FileError as error:
        raise FileError(f"{path}: {error}") from None
