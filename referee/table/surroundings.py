"""What lies around a record and bears on its table: the club's payments, and any event that it is in."""

from contextlib import suppress
from pathlib import Path

from referee.club.bills import billed, payments_file
from referee.evening.sheet import Sheet
from referee.evening.state import USUAL_TERMS, Evening
from referee.files import mark_of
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
        self.state = self._payments_mark(self.path)

    def _payments_mark(self, path: Path) -> object:
        with suppress(OSError):
            return (file := payments_file(path)) and mark_of(file.stat())
        return None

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
        """Likewise, for all that a change comes to."""

    def before_saving(self) -> None:
        """A change that the table has made."""
