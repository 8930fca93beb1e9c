"""The referee for Python programs. Only what this module lists is public, and it will keep working.

Answers are plain dictionaries, the same as the commands print with `--json`.
"""

from collections.abc import Iterable, Mapping
from dataclasses import asdict
from os import PathLike
from pathlib import Path
from typing import Any, Literal

from referee.club.doubts import Setting
from referee.club.options import settings_of
from referee.club.season import Season
from referee.club.season_file import options_for
from referee.club.sources import sources_in
from referee.evening.replay import replay, rules_beside
from referee.event.any_record import read_sheet
from referee.game.errors import RefereeError
from referee.game.rule_names import read_setting, rule_named
from referee.game.rules import Rules
from referee.game.settings import playable_with, written
from referee.house.loader import load_house
from referee.judge.dispute import answer, dispute_from_text
from referee.judge.questions import calls_from_text, taker_from_text
from referee.record.lines import lines_of
from referee.views.as_json import sheet_json
from referee.views.season.as_json import season_json

__all__ = [
    "RefereeError",
    "Rules",
    "dispute",
    "load_rules",
    "picker_calls",
    "score_file",
    "score_text",
    "season",
    "trick_taker",
]


def score_file(path: str | PathLike[str]) -> dict[str, Any]:
    """An evening's hands, totals, payments and findings."""
    return sheet_json(read_sheet(Path(path)), str(path))


def score_text(text: str) -> dict[str, Any]:
    """The same for a record in a string. A rules file that it names is looked for from the current folder."""
    lines = lines_of(text.replace("\r\n", "\n"), "<text>")
    return sheet_json(replay(lines, rules_beside(Path())), "<text>")


def load_rules(name: str | PathLike[str] = "standard", settings: Mapping[str, Any] | None = None) -> Rules:
    """A preset or a rules file, with any settings on top."""
    named = (read_setting(rule_named(key), written(value)) for key, value in (settings or {}).items())
    return playable_with(load_house(str(name)).rules, {key: value for one in named for key, value in one})


def dispute(
    holds: str,
    play: str,
    *,
    trick: str = "",
    called: str | None = None,
    picker: bool = False,
    suit_led: bool = False,
    rules: Rules | None = None,
) -> dict[str, Any]:
    """The verdict on one play. Cards are text, like "AS 7S QC"."""
    return answer(_checked(rules), dispute_from_text(holds, play, trick, called, picker, suit_led))._asdict()


def trick_taker(
    trick: str, *, called: str | None = None, suit_led: bool = False, rules: Rules | None = None
) -> dict[str, Any]:
    """Which card takes a trick, why, and what the trick is worth."""
    return taker_from_text(_checked(rules), trick, called, suit_led)._asdict()


def picker_calls(
    picked: str, *, called: str | None = None, bury: str = "", rules: Rules | None = None
) -> dict[str, Any]:
    """What a picker with these cards, the blind among them, may call; and the verdict on a call and bury."""
    return calls_from_text(_checked(rules), picked, called, bury)._asdict()


def _checked(rules: Rules | None) -> Rules:
    return load_rules(settings=asdict(rules or Rules()))


def season(
    paths: str | PathLike[str] | Iterable[str | PathLike[str]],
    *,
    same: Mapping[str, str] | None = None,
    stake: str | None = None,
    dates: Literal["day-first", "month-first", "year-first"] | None = None,
    decimal: Literal["point", "comma"] | None = None,
    rows: Literal["evenings", "hands", "running"] | None = None,
    players: str | Iterable[str] | None = None,
    tabs: str | Iterable[str] | None = None,
    zeros: Literal["played", "absent"] | None = None,
    rank: Literal["total", "average"] | None = None,
    best: int | None = None,
    min_evenings: int | None = None,
) -> dict[str, Any]:
    """Standings over records, folders and old sheets. `same` is like {"Bob": "Bo"}.

    What is not given here is taken from the folder's `season.yaml`, if it has one.
    """
    named = list(map(Path, [paths] if isinstance(paths, str | PathLike) else paths))
    of_sheets = {"stake": stake, "dates": dates, "decimal": decimal, "rows": rows, "zeros": zeros}
    of_the_league = {"rank": rank, "best": best, "min-evenings": min_evenings}
    given = settings_of({**of_sheets, "players": players, "tab": tabs, **of_the_league})
    options = options_for(named, [*given, *(Setting("same", pair) for pair in (same or {}).items())])
    return season_json(Season.under(options).read(sources_in(named)), options.period)
