"""A season's old sheets: how each was read, and what is in doubt."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from referee.club.doubts import Doubt, NeedsOption, UnclearSheet
from referee.club.night import Night, Note, Place
from referee.club.options import Options
from referee.club.sheets.grids import WORKBOOKS
from referee.club.sheets.questions import about_zeros
from referee.club.sheets.readings import Reading, read_old_sheet
from referee.club.sources import Source, is_same
from referee.game.errors import FileError
from referee.game.words import did_you_mean, folded, quoted, spaced

_EVERY_TAB = "The answer holds for every tab."
_EVERY_SHEET = "That option holds for every sheet. For this one alone, put it under sheets: in season.yaml."
_LOOKS_RUNNING = (
    "These figures look like running totals, but are added up, since rows is set for other sheets or tabs "
    "too. Say what this one's rows are under sheets: in season.yaml. A tab needs a file of its own for that."
)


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

    def notes_on_rows(self) -> Iterator[Note]:
        """What was said of several sheets or tabs at once may not have been meant for each."""
        counted = [reading for reading in self.readings if reading.nights]
        said = [self._options.setting("rows", self._paths[reading.name]) for reading in counted]
        for reading, setting in zip(counted, said, strict=True):
            if reading.looks_running and said.count(setting) > 1:
                yield Note("may-be-running", Place(reading.name), _LOOKS_RUNNING)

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
