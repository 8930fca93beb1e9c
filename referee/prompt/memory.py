"""Finding the evening to go on with, or beginning one like the last."""

import os
from contextlib import suppress
from datetime import date
from pathlib import Path

from referee.evening.sheet import Sheet
from referee.event.any_record import read_sheet
from referee.game.errors import FileError
from referee.game.words import counted, listed
from referee.table.asker import Asker
from referee.table.questions import Question, yes_or_no
from referee.table.start.opening import is_recent, new_record
from referee.table.start.options import Opening
from referee.talk.steps.opening import like_last_time
from referee.views.sheet_text import title


class Memory:
    """Which evening was last at the prompt, and whether it was seen to its end. Nothing depends on it."""

    def __init__(self, folder: Path) -> None:
        self.file = folder / "last-evening.txt"
        self._kept: tuple[Path, bool] | None = None

    def last(self, today: date) -> tuple[Path, Sheet, bool] | None:
        """With whether it is still on: unfinished, or of today."""
        with suppress(FileError):
            if last := self._recall():
                sheet = read_sheet(last[0])
                return (
                    last[0],
                    sheet,
                    not (last[1] or sheet.is_ended) or sheet.terms.date == today.isoformat(),
                )
        return None

    def tonights(self, today: date) -> Path | None:
        """The evening in this folder that is still on, even past midnight."""
        last = self.last(today)
        is_here = last and last[0].resolve().parent == Path.cwd().resolve()
        return last[0] if last and is_here and last[2] and is_recent(last[1], today) else None

    def _recall(self) -> tuple[Path, bool] | None:
        with suppress(OSError, ValueError):
            state, path = self.file.read_text(encoding="utf-8").split(" ", 1)
            if os.path.isfile(path):
                return Path(path), state == "finished"
        here = [path for path in Path().glob("*.sheep") if path.is_file()]
        return (max(here, key=os.path.getmtime), False) if here else None

    def keep(self, path: Path, finished: bool) -> None:
        if self._kept != (path, finished):
            self._kept = (path, finished)
            with suppress(OSError, ValueError):
                self.file.parent.mkdir(parents=True, exist_ok=True)
                self.file.write_text(f"{'finished' if finished else 'open'} {path}", encoding="utf-8")


def choose_evening(asker: Asker, memory: Memory, given: Opening, today: date) -> tuple[Path, Opening]:
    """With no file named: the unfinished evening, or a new one like the last."""
    if last := memory.last(today):
        path, sheet, is_on = last
        choices, people = yes_or_no(), listed(sheet.seating.names_present)
        text = f"{title(sheet)}: {counted(len(sheet.hands), 'hand')} with {people}.\nGo on with that evening?"
        is_other_day = given.day and given.day.isoformat() != sheet.terms.date
        usual = choices[0] if is_recent(sheet, today) else choices[1]
        if is_on and not is_other_day and asker.ask(Question(text, choices, default=usual)):
            return path, given
        given = like_last_time(asker, given, sheet)
    return new_record(Path(), given.day or today), given
