"""Each evening's part of a season's page: a record, an event, or a row of an old sheet."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from referee.club.night import Night
from referee.club.people import People
from referee.event.any_record import read_sheet
from referee.event.entrants import rename
from referee.event.money import money_of, names_at, stake_of_the_card
from referee.event.reading import read_room
from referee.event.room import Result, Room
from referee.game.amounts import money
from referee.game.errors import CannotBe, FileError
from referee.game.words import present, signed, spaced
from referee.views.evening_page import evening_parts
from referee.views.event import text as event_text
from referee.views.event.prize_text import prize_lines
from referee.views.event.standings_text import ruling_lines, standings_table
from referee.views.money import signed_money
from referee.views.season import text
from referee.views.sheet_text import stakes_text


def evening_leaf(
    night: Night, anchor: str, people: People, has_room: bool, has_hands: bool
) -> dict[str, Any]:
    """On a long season's page, only the latest have `has_room` for more than their scores, or `has_hands`."""
    parts = event = None
    with suppress(FileError):  # it may have gone since it was counted
        if night.is_event and has_room:
            room = _as_the_season_names_them(read_room(Path(night.place.file)), people)
            event = _event(room, anchor, has_hands)
        elif night.roles and has_hands:
            sheet = read_sheet(Path(night.place.file), keep_cards=True)
            parts = evening_parts(
                sheet.renamed(tuple(map(people.shown, sheet.names))), anchor, is_billed=False
            )
    return {
        "anchor": anchor,
        "day": text.night_text(night),
        "about": _about(night),
        "scores": [(name, _figures(night, name, with_money=not parts)) for name in night.best_first],
        "parts": parts,
        "event": event,
        "has_more": not (night.is_from_a_sheet or parts or event),
    }


def _about(night: Night) -> str:
    if not night.is_from_a_sheet:
        return night.title
    stake = night.stake is not None and f", at {money(night.stake, night.currency)} a point"
    return f"From an old score sheet{stake or ''}."


def _figures(night: Night, name: str, with_money: bool) -> str:
    won = night.winnings[name] if night.winnings and with_money and any(night.winnings.values()) else None
    return ", ".join(
        present(text.score_text(night, name), won is not None and signed_money(won, night.currency))
    )


def _as_the_season_names_them(room: Room, people: People) -> Room:
    event = room.event.copy()
    for person, name in enumerate(room.event.names):
        with suppress(CannotBe):  # two of its players are one person to the season
            if people.known(name) != name:
                rename(event, person, people.known(name))
    return replace(room, stored=event) if event.names != room.event.names else room


def _event(room: Room, anchor: str, has_hands: bool) -> dict[str, Any]:
    event = room.event
    is_apart = money_of(room).has_stake and (event.penalties or event.fee)
    played = [result for result in room.results if result.scores]
    return {
        "about": f"{event.kind}: {event_text.about(room)}",
        "standings": standings_table(room) if event.hands else None,
        "rulings": present(*ruling_lines(room), is_apart and "Penalties, fees and prizes are not billed."),
        "prizes": prize_lines(room),
        "paid": event_text.paid_lines(room),
        "tables": [_table(room, result, f"{anchor}t{n}", has_hands) for n, result in enumerate(played, 1)],
    }


def _table(room: Room, result: Result, anchor: str, has_hands: bool) -> dict[str, Any]:
    cash, parts = money_of(room), None
    if result.sheet:
        about = stakes_text(result.sheet) if cash.has_stake else f"{len(result.sheet.hands)} hands"
    else:
        stake = money(stake_of_the_card(room, result), cash.currency)
        about = spaced("Kept on paper", cash.has_stake and f"at {stake} a point")
    if result.kept and result.sheet and has_hands:
        sheet = read_sheet(room.folder / result.table.record, keep_cards=True)
        known = names_at(room, result)
        names = tuple(known.get(name, name) for name in sheet.names)
        parts = evening_parts(sheet.renamed(names), anchor, is_billed=False)
    scores = [f"{name}\u00a0{signed(n)}" for name, n in room.event.named(result.scores or {}).items()]
    return {
        "anchor": anchor,
        "heading": room.event.heading_of(result.table),
        "about": f"{about}: {', '.join(scores)}.",
        "parts": parts,
    }
