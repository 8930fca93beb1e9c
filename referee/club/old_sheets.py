"""A season's old sheets: how each was read, and what is in doubt."""

from collections.abc import Iterable
from pathlib import Path

from referee.club.doubts import Doubt, NeedsOption, UnclearSheet
from referee.club.night import Night, Note
from referee.club.options import Options
from referee.club.sheets.questions import about_zeros
from referee.club.sheets.readings import Reading, read_old_sheet
from referee.club.sources import is_same
from referee.game.errors import FileError
from referee.game.words import did_you_mean, folded, quoted


class OldSheets:
    def __init__(self, options: Options) -> None:
        self._options = options
        self._paths: dict[str, Path] = {}  # by the name of each tab
        self.readings: list[Reading] = []
        self.doubts: list[Doubt] = []  # of what a sheet's rows are

    def read(self, path: Path) -> tuple[list[Night], list[Note]]:
        try:
            readings, notes, doubts = read_old_sheet(path, self._options.for_sheet(path))
        except UnclearSheet as error:
            error.doubt = error.doubt._replace(sheet=path)
            raise
        self.readings += readings
        self._paths |= {reading.name: path for reading in readings}
        self.doubts += (doubt._replace(sheet=path) for doubt in doubts)
        return [night for reading in readings for night in reading.nights], notes

    def check_tabs_are_there(self) -> None:
        """One that only `season.yaml` names is not missed when no workbook is read."""
        tabs = [(folded(reading.tab), self._paths[reading.name]) for reading in self.readings if reading.tab]
        settings = [self._options.setting("tab", path) for path in dict.fromkeys(path for _, path in tabs)]
        for _, wanted, sheet in settings or [self._options.without_kept("tab").setting("tab")]:
            found = {tab for tab, path in tabs if not sheet or is_same(path, sheet)}
            for tab in wanted:
                if folded(tab) not in found:
                    where = f"{sheet} has no tab" if sheet else "No workbook here has a tab"
                    raise FileError(f"{where} called {quoted(tab)}.{did_you_mean(tab, found)}")

    def check_attendance_is_known(self, nights: Iterable[Night]) -> None:
        for night in nights:
            if not night.knows_absence:
                name = night.place.file
                is_running = self._options.word("rows", self._paths[name]) == "running"
                raise NeedsOption(about_zeros(name, is_running)._replace(sheet=self._paths[name]))
