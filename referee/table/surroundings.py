"""What lies around a record and bears on its table: the club's payments, and any event that it is in."""

from pathlib import Path

from referee.club.bills import billed
from referee.evening.sheet import Sheet
from referee.evening.state import USUAL_TERMS, Evening
from referee.event.folder import payments_mark
from referee.record import statement as st
from referee.table.book.draft import Draft
from referee.table.face_up import public_sheet


class Surroundings:
    """Of an evening by itself. `InEvent` is for a table of an event."""

    def __init__(self, path: Path) -> None:
        self.path, self.terms = path, USUAL_TERMS  # until the record states its own
        self.state: object = None  # it differs once any of this has changed
        self._billed: tuple[Evening, object, Sheet] | None = None

    def look_again(self) -> None:
        self.state = payments_mark(self.path)

    def billed(self, draft: Draft) -> Sheet:
        """What lies face up, with what is owed now. A club's books are slow to read, so the last is kept."""
        if not self._billed or self._billed[0] is not draft.evening or self._billed[1] != self.state:
            self._billed = draft.evening, self.state, self._bill(draft)
        return self._billed[2]

    def _bill(self, draft: Draft) -> Sheet:
        return billed(public_sheet(draft), self.path, None)

    def allows(self, kind: st.Kind) -> bool:
        return True

    def check_said(self, statement: st.Statement) -> None:
        """Raises if it is not the table's to say."""

    def check(self, before: Draft, after: Draft) -> None:
        """Raises if the table may not make that change."""

    def note_the_result(self) -> None:
        """Before and after a save, so that an organiser can be shown any change to it."""
