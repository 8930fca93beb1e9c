"""A season as JSON. Keys may be added, but none may change or go."""

from referee.club.accounts import Books, Item, Member, books_by_period, books_of, items_of
from referee.club.night import ROLES
from referee.club.ranking import Ranking
from referee.club.season import Season
from referee.club.standings import Standing
from referee.game.amounts import amount_text
from referee.views.as_json import Json, payments_json
from referee.views.money import plain_number, to_two_decimals
from referee.views.season.readings import reading_text


def season_json(season: Season, by: str | None = None, why: str | None = None) -> Json:
    periods = books_by_period(season, by).items() if by else ()
    ranking = season.ranking
    return {
        **_books(books_of(season)),
        "ranking": {"rank": ranking.by, "best": ranking.best, "min_evenings": ranking.min_evenings or None},
        "periods": [{"period": period, **_books(books)} for period, books in periods] if by else None,
        "findings": [
            {"kind": "record", "code": code, "file": place.file, "line": place.line, "message": message}
            for code, place, message, _ in season.notes
        ],
        "doubts": [
            {"code": doubt.code, "file": doubt.sheet and str(doubt.sheet), "message": doubt.message}
            for doubt in season.doubts
        ],
        "sheets": [
            {"file": read.name, "read": read.rows, "message": reading_text(read)}
            for read in season.sheets.readings
        ],
        "why": [_item(item, why) for item in items_of(season) if why in (item.changes or ())]
        if why
        else None,
        "not_read": list(map(str, season.passed_over + season.in_events)),
    }


def _books(books: Books) -> Json:
    standings = books.standings
    return {
        "players": [_player(player, standings.ranking) for player in standings.players],
        "evenings": standings.evenings,
        "payments": None if standings.payments is None else payments_json(standings.payments),
        "accounts": None if books.accounts is None else list(map(_account, books.accounts)),
        "still_owed": None if books.still_owed is None else payments_json(books.still_owed),
    }


def _item(item: Item, name: str) -> Json:
    amount = amount_text((item.changes or {})[name])
    return {"date": item.day and item.day.isoformat(), "kind": item.kind, "amount": amount}


def _account(account: Member) -> Json:
    paid = account.paid - account.received
    amounts = {"carried": account.carried, "won": account.won, "paid": paid, "balance": account.owed}
    return {"name": account.name, **{key: amount_text(amount) for key, amount in amounts.items()}}


def _player(player: Standing, ranking: Ranking) -> Json:
    roles = {role: {"won": won, "played": played} for role, (won, played) in (player.roles or {}).items()}
    best = [
        {"date": night.day and night.day.isoformat(), "points": plain_number(night.scores[player.name])}
        for night in (player.counting if ranking.best else ())
    ]
    return {
        "name": player.name,
        "rank": player.rank,
        "evenings": player.evenings,
        "total": plain_number(player.total),
        "average": None if player.average is None else plain_number(to_two_decimals(player.average)),
        "counted": plain_number(to_two_decimals(player.counted)),
        "best_evenings": best if ranking.best else None,
        "money": None if player.money is None else amount_text(player.money),
        "hands": player.hands,
        "best": None if player.best is None else plain_number(player.best),
        "worst": None if player.worst is None else plain_number(player.worst),
        **{role: roles.get(role) for role in ROLES},
        "best_partner": player.best_partner[0] if player.best_partner else None,
    }
