"""Finding the evening to go on with, or beginning one like the last."""

import os
from contextlib import suppress
from datetime import date, timedelta
from itertools import count
from pathlib import Path

from referee.evening.replay import read_sheet
from referee.evening.sheet import Sheet
from referee.game.errors import FileError
from referee.record.statement import Stake
from referee.table.questions import Asker
from referee.table.start.options import Opening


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
                return last[0], sheet, not last[1] or sheet.terms.date == today.isoformat()
        return None

    def tonights(self, today: date) -> Path | None:
        """The evening in this folder that is still on, even past midnight."""
        last = self.last(today)
        is_here = last and last[0].resolve().parent == Path.cwd().resolve()
        return last[0] if last and is_here and last[2] and _is_recent(last[1], today) else None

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
        if is_on and asker.confirm("go-on", True, "yes" if _is_recent(sheet, today) else "no", sheet=sheet):
            return path, given
        given = _same_again(asker, given, sheet)
    names = (f"{today}.sheep" if n == 1 else f"{today}-{n}.sheep" for n in count(1))
    return Path(next(name for name in names if not os.path.lexists(name))), given


def _is_recent(sheet: Sheet, today: date) -> bool:
    return (sheet.terms.date or "9") >= (today - timedelta(days=1)).isoformat()


def _same_again(asker: Asker, given: Opening, sheet: Sheet) -> Opening:
    players, terms = sheet.seating.names_present, sheet.terms
    if (
        not given.players
        and len(players) >= 3
        and asker.confirm("same-players", True, "yes", players=players)
    ):
        given = given._replace(players=players)
    if not (given.has_rules and (given.stake or given.house_stake)) and asker.confirm(
        "same-terms", True, "yes", terms=terms
    ):
        stake = Stake(terms.stake, terms.currency)
        given = given._replace(
            rules=given.rules if given.has_rules else terms.rules, stake=given.stake or stake
        )
    return given
