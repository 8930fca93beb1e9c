"""A season as one page: standings, and from them each player, each evening and each hand."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, takewhile
from typing import Any, TypeVar

from referee.club.accounts import Books, Item, books_by_period, books_of, items_of
from referee.club.figures import ZERO
from referee.club.night import ROLES, Night, Note
from referee.club.periods import period_of
from referee.club.season import Season
from referee.club.standings import Standing, Standings
from referee.game.words import counted, present
from referee.views.chart import Chart, Step, chart
from referee.views.html import render
from referee.views.season import standings_text, text
from referee.views.season.evenings import evening_leaf
from referee.views.sheet_text import MAY_CHANGE, day_text
from referee.views.tables import Table, without_empty_columns

# These keep any season's page under 5 MB. The latest evenings come first.
_HANDS, _WHOLE_EVENINGS, _SCORES = 1_200, 60, 7_000
_Any = TypeVar("_Any")
_HELD = "These figures may change, and nobody is billed: the scorekeeper has an old score sheet to check."
_FOR_MEMBERS = {
    "has-findings": "An evening is not counted until the scorekeeper has checked it",
    "no-date": "An evening with no date is not counted",
    "row-not-zero": "An evening's scores do not add up to zero",
    "given-twice": "",
}


def season_page(season: Season) -> str:
    books, items = books_of(season), items_of(season)
    latest = books.nights[::-1]
    listed = _within(latest, [len(night.present) + 1 for night in latest], _SCORES)
    anchors = {id(night): f"e{len(latest) - place}" for place, night in enumerate(listed)}
    people = {player.name: f"p{place}" for place, player in enumerate(books.standings.players, 1)}
    kept = [night for night in listed if not night.is_from_a_sheet]
    with_room = kept[:_WHOLE_EVENINGS]
    whole = _within(with_room, [len(night.hands) or night.entries for night in with_room], _HANDS)
    room_for, hands_for = set(map(id, with_room)), set(map(id, whole))
    years = [pair for pair in books_by_period(season, "year").items() if pair[1].nights][::-1]
    years = _within(years, [len(own.standings.players) for _, own in years], _SCORES // 2)
    return render(
        "season.html",
        title="Sheepshead season",
        about=text.season_title(books.nights),
        notes=list(dict.fromkeys(present(season.holds_the_bill and _HELD, *map(_note_text, season.notes)))),
        ranking=standings_text.ranking_text(season.ranking),
        has_best=bool(season.ranking.best),
        people=people,
        standings=_standings(books, people),
        payments=text.who_pays_whom(season, books),
        accounts=_linked(text.accounts_table(books, season.span.has_an_end), 0, people)
        if season.carries_over
        else None,
        roles=_linked(
            _only(standings_text.roles_table(books.standings), "Wins as", *map(str.capitalize, ROLES)),
            0,
            people,
        ),
        chart=_chart(books.standings, books.nights, anchors) if people else None,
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
            evening_leaf(
                night, anchors[id(night)], season.people, id(night) in room_for, id(night) in hands_for
            )
            for night in listed
        ],
        where=_where(len(latest), len(listed), len(whole), sum(not one.is_from_a_sheet for one in latest)),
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


def _note_text(note: Note) -> str:
    said = _FOR_MEMBERS.get(note.code, MAY_CHANGE)
    return said and f"{said}{f' ({day_text(note.day)})' if note.day else ''}."


def _linked(table: Table, column: int, people: dict[str, str]) -> dict[str, Any]:
    links = {
        (place, column): people[row[column]] for place, row in enumerate(table.rows) if row[column] in people
    }
    return {"table": table, "links": links}


def _standings(books: Books, people: dict[str, str]) -> dict[str, Any]:
    """As much as fits a phone. The rest is with each player."""
    table, players = standings_text.standings_table(books.standings), books.standings.players
    is_known = 2 * sum(player.evenings is not None for player in players) > len(players)
    ranks = standings_text.ranking_column(books.standings.ranking)
    shown = ["#", "Player", ranks, "Points", "Money", *(["Average", "Evenings"] if is_known else [])]
    return _linked(_only(table, *shown), 1, people)


def _only(table: Table, *names: str) -> Table:
    rows = [
        [cell * (name in names) for name, cell in zip(table.header, row, strict=True)] for row in table.rows
    ]
    return without_empty_columns(table._replace(rows=rows))


def _chart(standings: Standings, nights: Sequence[Night], anchors: dict[int, str]) -> Chart:
    names = [player.name for player in standings.players]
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
    return chart(names, totals, marks, "", ranked=standings.ranked)


def _nights(nights: list[Night], anchors: dict[int, str]) -> dict[str, Any]:
    rows = [
        [
            ", ".join(present(text.night_text(night), night.is_event and night.title.lower())),
            "".join(f"{name} {text.points_text(night.scores[name])}" for name in night.best_first[:1]),
        ]
        for night in nights
    ]
    links = {(place, 0): anchors[id(night)] for place, night in enumerate(nights)}
    return {"table": Table(["Evening", "Best"], rows, (0, 1)), "links": links}


def _players(
    season: Season, books: Books, items: list[Item], people: dict[str, str], anchors: dict[int, str]
) -> Iterator[dict[str, Any]]:
    figures = standings_text.standings_table(books.standings)
    own: dict[str, list[Item]] = {}
    for item in items:
        for name in item.night.present if item.night else item.changes or ():
            own.setdefault(name, []).append(item)
    has_money = books.still_owed is not None and (
        season.carries_over or season.span.first == season.span.first.min
    )
    for player, row in zip(books.standings.players, figures.rows, strict=True):
        lines = text.statement(player.name, own.get(player.name, []), books)[::-1]
        lines = [line for line in lines if id(line[0].night) in anchors or (has_money and not line[0].night)]
        rows = [cells if has_money else cells[:2] for _, cells in lines]
        yield {
            "anchor": people[player.name],
            "name": player.name,
            "figures": [f"Rank {_rank_text(player, books.standings)}" if player.rank else "No rank yet"]
            + ([f"Account: {rows[0][-1]}"] if has_money and rows and not season.span.has_an_end else [])
            + [f"{name}: {cell}" for name, cell in zip(figures.header[2:], row[2:], strict=True) if cell]
            + ([f"Best with {player.best_partner[0]}"] if player.best_partner else []),
            "table": without_empty_columns(
                Table(["Date", "What", "Money", "Then"][: 2 + 2 * has_money], rows, (0, 1, 3))
            ),
            "links": {(n, 0): anchors[id(item.night)] for n, (item, _) in enumerate(lines) if item.night},
        }


def _by_year(years: list[tuple[str, Books]]) -> dict[str, Table]:
    rows: dict[str, list[list[str]]] = {}
    for year, books in years:
        for one in books.standings.players:
            row = [year, text.points_text(one.total), _rank_text(one, books.standings)]
            rows.setdefault(one.name, []).append(row)
    return {name: Table(["Year", "Points", "Rank"], own, (0, 2)) for name, own in rows.items()}


def _rank_text(player: Standing, standings: Standings) -> str:
    return f"{player.rank} of {standings.ranked}" if player.rank else "-"
