"""How each old sheet was read, and what a season left out."""

from collections.abc import Sequence

from referee.club.options import Options
from referee.club.season import Season
from referee.club.sheets.readings import Reading
from referee.game.amounts import money
from referee.game.words import counted, folded, listed, present
from referee.views.season.text import note_lines, season_title

_PASSED_OVER = {
    "hidden": "it is hidden. To count it, name it with --tab",
    "payments": "it is named for payments. Record those with referee paid; if it has scores, give --tab",
    "standings": "it is an export of standings, and has no evenings",
    "summary": "it has no dates, and may sum up the other tabs. To count it, name each tab with --tab",
    "not-chosen": "--tab does not name it",
    "no-scores": "it has no names over dated or numbered scores",
}
_ROWS = {
    "evenings": "a {} an evening",
    "hands": "a {} a hand",
    "players": "a {} for each player's points",
    "running": "running totals, a {} at a time",
}


def remark_paragraphs(season: Season) -> list[str]:
    """For the scorekeeper, under the standings."""
    doubts = [doubt.message for doubt in season.slight_doubts]
    paragraphs = _reading_lines(season), doubts, note_lines(season.notes)
    return ["\n".join(lines) for lines in paragraphs if lines]


def _reading_lines(season: Season) -> list[str]:
    others, inside = [path.name for path in season.passed_over], list(map(str, season.in_events))
    return present(
        season.options.kept and f"{season.options.file}: {_kept_text(season.options)}.",
        *map(reading_text, season.sheets.readings),
        others and f"Not read, being no record or sheet: {_some(others)}.",
        inside and f"Not counted, being in an event's folder: {_some(inside)}. To count one, move it out.",
    )


def _kept_text(options: Options) -> str:
    """Dates that were chosen long ago are easily forgotten."""
    when = [f"{option} {text}" for option, text in options.dates.items()]
    return (
        f"its options are used, with only the evenings {' '.join(when)}" if when else "its options are used"
    )


def reading_text(reading: Reading) -> str:
    if reading.rows in _PASSED_OVER:
        return f"{reading.name}: left out, since {_PASSED_OVER[reading.rows]}."
    how = _ROWS[reading.rows].format("column" if reading.is_turned else "row")
    how += ", from zero with each evening or tab" * reading.restarts
    how += {"wholly": ", in money", "partly": ", partly in money"}.get(reading.in_money, "")
    first = reading.nights[0]
    if first.stake is not None and not reading.in_money:
        how += f", at {money(first.stake, first.currency)} a point"
    players = counted(len({folded(name) for night in reading.nights for name in night.scores}), "player")
    left_out = f" Left out: {_some(reading.left_out)}." * bool(reading.left_out)
    said = f"{reading.name}: read as {how}; {players}, {season_title(reading.nights)}.{left_out}"
    return " ".join([said, *reading.remarks[:5], *(doubt.message for doubt in reading.doubts)])


def _some(things: Sequence[str]) -> str:
    return listed([*things[:12], f"{len(things) - 12} more"] if things[13:] else things)
