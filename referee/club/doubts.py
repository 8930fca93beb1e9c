"""What only the club can say about its files. A terminal asks, and `season.yaml` keeps the answer."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from referee.game.errors import CannotBe, FileError


class Setting(NamedTuple):
    """An option, as it is written on the command line or in `season.yaml`."""

    option: str
    words: tuple[str, ...]
    sheet: Path | None = None  # if it is for this one only


class Way(NamedTuple):
    """One answer to a doubt."""

    word: str
    meaning: str
    setting: Setting


class Doubt(NamedTuple):
    code: str
    message: str  # with the way out, for when nobody is there to ask
    question: str  # empty if there is nothing to ask
    ways: Sequence[Way]
    read: Callable[[str], Setting] | None = None  # an answer that is none of the ways
    sheet: Path | None = None

    def answered(self, setting: Setting) -> Setting:
        return setting._replace(sheet=self.sheet)


def ways_of(option: str, meanings: Mapping[str, str]) -> list[Way]:
    """One for each of these values of an option."""
    return [Way(value, meaning, Setting(option, (value,))) for value, meaning in meanings.items()]


class UnclearCell(CannotBe):
    """A date or a figure that reads two ways."""

    def __init__(self, doubt: Doubt) -> None:
        super().__init__(doubt.code, doubt.message)
        self.doubt = doubt


class UnclearSheet(FileError):
    """It is not counted until the club has said how it is meant."""

    def __init__(self, doubt: Doubt) -> None:
        super().__init__(doubt.message)
        self.doubt = doubt


class NeedsOption(UnclearSheet):
    """It stops a season even from within a folder, since no total would be right without it."""
