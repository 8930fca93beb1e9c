"""A season as one page: standings, and from them each player, each evening and each hand."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from decimal import Decimal
from itertools import accumulate, takewhile
from pathlib import Path
from typing import Any, TypeVar

from referee.club.accounts import Books, Item, books_by_period, books_of, items_of
from referee.club.figures import ZERO
from referee.club.night import ROLES, Night, Note
from referee.club.season import Season, period_of
from referee.event.folder import read_sheet
from referee.game.errors import FileError
from referee.game.words import counted
from referee.views.chart import Chart, Step, chart
from referee.views.evening_page import evening_parts
from referee.views.html import render
from referee.views.season import text
from referee.views.sheet_text import MAY_CHANGE, day_text
from referee.views.tables import Table, without_empty_columns

# These keep any season's page under 5 MB. The latest evenings come first.
_HANDS, _WHOLE_EVENINGS, _SCORES = 1_200, 60, 7_000
_Any = TypeVar("_Any")
_DOUBTS = {
    "has-findings": "An evening is not counted until the scorekeeper has checked it",
    "no-date": "An evening with no date is not counted",
    "row-not-zero": "An evening's scores do not add up to zero",
    "given-twice": "",
}


def season_page(season: Season) -> str:
    books, items = books_of(season), items_of(season)
    latest = books.nights[::-1]
    listed = _within(latest, [len(_present(night)) + 1 for night in latest], _SCORES)
    anchors = {id(night): f"e{len(latest) - place}" for place, night in enumerate(listed)}
    people = {player.name: f"p{place}" for place, player in enumerate(books.standings.players, 1)}
    records = [night for night in listed if night.roles][:_WHOLE_EVENINGS]
    whole = set(map(id, _within(records, [len(night.hands) for night in records], _HANDS)))
    years = [pair for pair in books_by_period(season, "year").items() if pair[1].nights][::-1]
    years = _within(years, [len(own.standings.players) for _, own in years], _SCORES // 2)
    return render(
        "season.html",
        title="Sheepshead season",
        about=text.season_title(books.nights),
        notes=list(dict.fromkeys(filter(None, map(_doubt, season.notes)))),
        standings=_standings(books, people),
        payments=text.who_pays_whom(season, books),
        accounts=_linked(text.accounts_table(books, season.span.has_an_end), 0, people)
        if season.carries_over
        else None,
        roles=_linked(
            _only(text.roles_table(books.standings), "Wins as", *map(str.capitalize, ROLES)), 0, people
        ),
        chart=_chart(list(people), books.nights, anchors) if people else None,
        years=[
            {
                "name": year,
                "about": text.season_title(own.nights),
                "standings": _standings(own, people) if len(years) > 1 else None,
                "nights": _nights(
                    [night for night in listed if period_of(night.day, "year") == year], anchors
                ),
            }
            for year, own in years
        ],
        players=list(_players(season, books, items, people, anchors)),
        by_year=_by_year(years) if years[1:] else {},
        evenings=[
            _evening(season, night, anchors[id(night)], people, id(night) in whole) for night in listed
        ],
        where=_where(len(latest), len(listed), len(whole), sum(bool(night.roles) for night in latest)),
    )


def _within(latest: list[_Any], sizes: list[int], most: int) -> list[_Any]:
    return latest[: len(list(takewhile(lambda size: size <= most, accumulate(sizes))))]


def _where(evenings: int, listed: int, whole: int, records: int) -> list[str]:
    ask = "The scorekeeper can make a page of any other evening or year."
    lines = [f"Only the latest {counted(listed, 'evening')} are listed; the standings count all."] * (
        listed < evenings
    )
    lines += [f"The hands are shown for the latest {counted(whole, 'recorded evening')}."] * (whole < records)
    return [*lines, ask] if lines else []


def _doubt(note: Note) -> str:
    doubt = _DOUBTS.get(note.code, MAY_CHANGE)
    return doubt and f"{doubt}{f' ({day_text(note.day)})' if note.day else ''}."


def _day(night: Night) -> str:
    return day_text(night.day) if night.day else "No date"


def _present(night: Night) -> list[tuple[str, Decimal]]:
    scores = [pair for pair in night.scores.items() if pair[1] or night.knows_absence]
    return sorted(scores, key=lambda pair: -pair[1])


def _linked(table: Table, column: int, people: dict[str, str]) -> dict[str, Any]:
    links = {
        (place, column): people[row[column]] for place, row in enumerate(table.rows) if row[column] in people
    }
    return {"table": table, "links": links}


def _standings(books: Books, people: dict[str, str]) -> dict[str, Any]:
    """As much as fits a phone. The rest is with each player."""
    table = text.standings_table(books.standings)
    is_known = 2 * sum(player.evenings is not None for player in books.standings.players) > len(table.rows)
    return _linked(_only(table, "#", "Player", "Points", "Money", *["Evenings"] * is_known), 1, people)


def _only(table: Table, *names: str) -> Table:
    rows = [
        [cell * (name in names) for name, cell in zip(table.header, row, strict=True)] for row in table.rows
    ]
    return without_empty_columns(table._replace(rows=rows))


def _chart(names: list[str], nights: Sequence[Night], anchors: dict[int, str]) -> Chart:
    totals, last = [], dict.fromkeys(names, ZERO)
    for night in nights:
        for name, score in night.scores.items():
            last[name] += score
        totals.append(list(last.values()))
    days = [night.day for night in nights if night.day]
    is_long = bool(days) and days[0].year != days[-1].year
    marks = [
        Step(
            f"{n.day.day} {n.day:%b}" if n.day else "",
            anchors.get(id(n), ""),
            n.day.year if n.day and is_long else 0,
        )
        for n in nights
    ]
    return chart(names, totals, marks, "")


def _nights(nights: list[Night], anchors: dict[int, str]) -> dict[str, Any]:
    rows = [
        [_day(night), "".join(f"{name} {text.points_text(score)}" for name, score in _present(night)[:1])]
        for night in nights
    ]
    links = {(place, 0): anchors[id(night)] for place, night in enumerate(nights)}
    return {"table": Table(["Evening", "Best"], rows, (0, 1)), "links": links}


def _players(
    season: Season, books: Books, items: list[Item], people: dict[str, str], anchors: dict[int, str]
) -> Iterator[dict[str, Any]]:
    figures = text.standings_table(books.standings)
    own: dict[str, list[Item]] = {}
    for item in items:
        for name in item.night.scores if item.night else item.changes or ():
            if not item.night or item.night.knows_absence or item.night.scores[name]:
                own.setdefault(name, []).append(item)
    has_money = books.still_owed is not None and (
        season.carries_over or season.span.first == season.span.first.min
    )
    for player, row in zip(books.standings.players, figures.rows, strict=True):
        lines = text.statement(player.name, own.get(player.name, []), books.currency)[::-1]
        lines = [line for line in lines if id(line[0].night) in anchors or (has_money and not line[0].night)]
        rows = [cells if has_money else cells[:2] for _, cells in lines]
        yield {
            "anchor": people[player.name],
            "name": player.name,
            "figures": [f"Rank {player.rank} of {len(people)}"]
            + [f"{name} {cell}" for name, cell in zip(figures.header[2:], row[2:], strict=True) if cell]
            + ([f"Best with {player.best_partner[0]}"] if player.best_partner else []),
            "table": without_empty_columns(
                Table(["Date", "What", "Money", "Then"][: 2 + 2 * has_money], rows, (0, 1, 3))
            ),
            "links": {(n, 0): anchors[id(item.night)] for n, (item, _) in enumerate(lines) if item.night},
        }


def _by_year(years: list[tuple[str, Books]]) -> dict[str, Table]:
    rows: dict[str, list[list[str]]] = {}
    for year, books in years:
        for one in (players := books.standings.players):
            rows.setdefault(one.name, []).append(
                [year, text.points_text(one.total), f"{one.rank} of {len(players)}"]
            )
    return {name: Table(["Year", "Points", "Rank"], own, (0, 2)) for name, own in rows.items()}


def _evening(
    season: Season, night: Night, anchor: str, people: dict[str, str], is_whole: bool
) -> dict[str, Any]:
    parts = None
    with suppress(FileError):  # it may have gone since it was counted
        if is_whole:
            sheet = read_sheet(Path(night.place.file), keep_cards=True)
            parts = evening_parts(
                sheet.renamed(tuple(map(season.people.shown, sheet.names))), anchor, is_billed=False
            )
    scores = [(name, people[name], text.points_text(score)) for name, score in _present(night)]
    return {
        "anchor": anchor,
        "day": _day(night),
        "scores": scores,
        "parts": parts,
        "is_record": bool(night.roles),
    }
