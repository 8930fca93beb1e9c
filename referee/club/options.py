"""A club's options, from the command line, from answers and from `season.yaml`."""

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from decimal import Decimal
from functools import partial
from pathlib import Path
from typing import NamedTuple

from referee.club.doubts import Setting
from referee.club.periods import Span, read_span
from referee.club.ranking import Ranking
from referee.club.sheets.dates import ORDERS
from referee.club.sheets.options import SheetOptions
from referee.game import limits
from referee.game.amounts import read_amount, read_number
from referee.game.errors import CannotBe
from referee.game.words import did_you_mean, folded, listed, quoted
from referee.record.tokens import split

WHEN = ("in", "from", "to")


def _one_of(*choices: str) -> Callable[[str], str]:
    def read(text: str) -> str:
        if folded(text) not in choices:
            advice = did_you_mean(text, choices) or f" Give {listed(choices, 'or')}."
            raise CannotBe("bad-call", f"{quoted(text)} will not do.{advice}")
        return folded(text)

    return read


def _min_evenings(text: str) -> int:
    return read_number(text, "the least number of evenings", 0, limits.NUMBER)


def _best(text: str) -> int | None:
    return (
        None if folded(text) == "all" else read_number(text, "the number of best evenings", 1, limits.NUMBER)
    )


def _page(text: str) -> str:
    if not text.lower().endswith((".html", ".htm")):
        raise CannotBe("bad-call", "Here that names the page that referee report writes, like league.html.")
    return text


def _names(words: Sequence[str]) -> tuple[str, ...]:
    """A list of them, or one text with them all."""
    if words[1:] or not words:
        return tuple(words)
    if words[0].count(",") > 1 and '"' not in words[0]:  # as in Ann, Mary Jo, Cy
        return tuple(name.strip() for name in words[0].split(",") if name.strip())
    return tuple(token.text for token in split(words[0]))


# The options that take one word, and what checks it.
_OF_A_SHEET: Mapping[str, Callable[[str], object]] = {
    "stake": read_amount,
    "dates": _one_of(*ORDERS),
    "decimal": _one_of("point", "comma"),
    "rows": _one_of("evenings", "hands", "running"),
    "zeros": _one_of("played", "absent"),
}
_OF_THE_SEASON: Mapping[str, Callable[[str], object]] = {
    "rank": _one_of("total", "average"),
    "best": _best,
    "min-evenings": _min_evenings,
    **dict.fromkeys(WHEN, read_span),
    "by": _one_of("month", "year", "all"),
    "owed": _one_of("true", "false", "yes", "no"),
    "format": _one_of("table", "csv", "markdown"),
    "output": _page,
}
SHEET_OPTIONS = (*_OF_A_SHEET, "players", "tab")
OPTIONS = (*_OF_THE_SEASON, *SHEET_OPTIONS, "same", "different")


def checked(setting: Setting) -> Setting:
    option, words, _ = setting
    if read := _OF_A_SHEET.get(option) or _OF_THE_SEASON.get(option):
        if words[1:]:
            raise CannotBe("bad-call", f"{option} takes one value.")
        read(words[0])
    elif option == "players":
        _names(words)
    return setting


def settings_of(given: Mapping[str, str | int | Iterable[str] | None]) -> list[Setting]:
    """From a command's options or a function's arguments, by their names."""
    words = {
        option: (str(value),) if isinstance(value, str | int) else tuple(value)
        for option, value in given.items()
        if value is not None
    }
    return [checked(Setting(option, own)) for option, own in words.items() if own]


class Options(NamedTuple):
    given: Sequence[Setting] = ()  # on the command line, or in answer to a question. These win
    kept: Sequence[Setting] = ()
    file: Path | None = None  # the club's `season.yaml`, whether or not it is there yet

    def without_kept(self, *options: str) -> "Options":
        return self._replace(kept=[setting for setting in self.kept if setting.option not in options])

    @property
    def for_money(self) -> "Options":
        """What is owed does not depend on the dates chosen, or on how the players are ranked."""
        given, kept = (
            [one for one in some if one.option not in _OF_THE_SEASON] for some in (self.given, self.kept)
        )
        return Options(given, kept, self.file)

    def setting(self, option: str, sheet: Path | None = None) -> Setting:
        """What is said of one sheet comes before what is said of them all."""
        for settings in (self.given, self.kept):
            said = [one for one in settings if one.option == option]
            own = [one for one in said if sheet and one.sheet and os.path.samefile(one.sheet, sheet)]
            if found := own or [one for one in said if not one.sheet]:
                return found[0]
        return Setting(option, ())

    def words(self, option: str, sheet: Path | None = None) -> tuple[str, ...]:
        return self.setting(option, sheet).words

    def word(self, option: str, sheet: Path | None = None) -> str | None:
        return next(map(folded, self.words(option, sheet)), None)

    def for_sheet(self, path: Path) -> SheetOptions:
        word = partial(self.word, sheet=path)
        amount: tuple[Decimal | None, str] = read_amount(stake) if (stake := word("stake")) else (None, "")
        players, tabs = _names(self.words("players", path)), self.words("tab", path)
        return SheetOptions(
            word("dates"), word("decimal"), *amount, word("rows"), word("zeros"), players, tabs
        )

    @property
    def period(self) -> str | None:
        """Month or year, if each has its own standings."""
        return None if self.word("by") == "all" else self.word("by")

    @property
    def ranking(self) -> Ranking:
        least = _min_evenings(self.word("min-evenings") or "0")
        return Ranking(self.word("rank") or "total", _best(self.word("best") or "all"), least)

    @property
    def dates(self) -> dict[str, str]:
        """To give `in` sets the file's `from` and `to` aside, and the other way round."""
        given = {setting.option for setting in self.given}
        options = self.without_kept("in") if given.intersection(WHEN) else self
        if "in" in given:
            options = options.without_kept("from", "to")
        return {option: text for option in WHEN if (text := options.word(option))}

    @property
    def span(self) -> Span:
        during, since, until = (read_span(text) if (text := self.dates.get(one)) else Span() for one in WHEN)
        return Span(max(during.first, since.first), min(during.last, until.last))

    @property
    def same(self) -> list[tuple[str, ...]]:
        """Pairs of spellings, each to be shown by the second."""
        given, kept = (
            [one.words for one in some if one.option == "same"] for some in (self.given, self.kept)
        )
        said_anew = {folded(old) for old, _ in given}
        return [*given, *(pair for pair in kept if folded(pair[0]) not in said_anew)]

    @property
    def different(self) -> list[tuple[str, ...]]:
        """Names that are alike, and yet are other people's."""
        return [one.words for one in (*self.given, *self.kept) if one.option == "different"]
