"""A season's old sheets: how each was read, and what is in doubt."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from referee.club.doubts import Doubt, NeedsOption, UnclearSheet
from referee.club.night import Night, Note
from referee.club.options import Options
from referee.club.sheets.grids import WORKBOOKS
from referee.club.sheets.questions import about_rows_said_of_many, about_zeros
from referee.club.sheets.readings import Reading, read_old_sheet
from referee.club.sources import Source, is_same
from referee.game.errors import FileError
from referee.game.words import did_you_mean, folded, quoted, spaced

_EVERY_TAB = "The answer holds for every tab."
_EVERY_SHEET = "That option holds for every sheet. For this one alone, put it under sheets: in season.yaml."


class OldSheets:
    def __init__(self, options: Options) -> None:
        self._options = options
        self._paths: dict[str, Path] = {}  # by the name of each tab
        self.readings: list[Reading] = []

    @property
    def doubts(self) -> list[Doubt]:
        return [doubt for reading in self.readings for doubt in reading.doubts]

    def read(self, source: Source) -> tuple[list[Night], list[Note]]:
        try:
            readings, notes = read_old_sheet(source.path, self._options.for_sheet(source.path))
        except UnclearSheet as error:
            raise type(error)(_about(source, error.doubt)) from None
        for reading in readings:
            self.readings.append(reading._replace(doubts=[_about(source, one) for one in reading.doubts]))
            self._paths[reading.name] = source.path
        return [night for reading in readings for night in reading.nights], notes

    def check_rows_fit_each(self) -> None:
        """What was said of several sheets or tabs at once may not have been meant for each."""
        paths = [self._paths[reading.name] for reading in self.readings]
        said = [self._options.setting("rows", path) for path in paths]
        reach = Counter(setting for setting, one in zip(said, self.readings, strict=True) if one.nights)
        for place, (reading, setting) in enumerate(zip(self.readings, said, strict=True)):
            if reading.looks_running and reach[setting] > 1:
                doubt = about_rows_said_of_many(reading.name, setting.words[0], bool(setting.sheet))
                self.readings[place] = reading._replace(doubts=[doubt._replace(sheet=paths[place])])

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


def _about(source: Source, doubt: Doubt) -> Doubt:
    """Sheets and tabs may be kept in different ways, so it says how far an answer on the rows reaches."""
    doubt = doubt._replace(sheet=source.path)
    if not any(way.setting.option == "rows" for way in doubt.ways):
        return doubt
    return doubt._replace(
        message=spaced(doubt.message, not source.is_named and _EVERY_SHEET),
        question=spaced(doubt.question, source.path.suffix.lower() in WORKBOOKS and _EVERY_TAB),
    )
