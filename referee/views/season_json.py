"""A season as JSON. Keys may be added, but none may change or go."""

from referee.club.night import ROLES
from referee.club.season import Season, by_period
from referee.club.standings import Standing, Standings, standings_of
from referee.views.as_json import Json, payments_json
from referee.views.money import amount_text, plain_number


def season_json(season: Season, by: str | None = None) -> Json:
    periods = by_period(season.nights, by).items() if by else ()
    parts = [{"period": period, **_standings_json(standings_of(nights))} for period, nights in periods]
    findings = [
        {"kind": "record", "code": code, "file": place.file, "line": place.line, "message": message}
        for code, place, message in season.notes
    ]
    return {
        **_standings_json(standings_of(season.nights)),
        "periods": parts if by else None,
        "findings": findings,
    }


def _standings_json(standings: Standings) -> Json:
    names = [player.name for player in standings.players]
    payments = None if standings.payments is None else payments_json(standings.payments, names)
    return {
        "players": list(map(_player, standings.players)),
        "evenings": standings.evenings,
        "payments": payments,
    }


def _player(player: Standing) -> Json:
    roles = {role: {"won": won, "played": played} for role, (won, played) in (player.roles or {}).items()}
    return {
        "name": player.name,
        "evenings": player.evenings,
        "total": plain_number(player.total),
        "money": None if player.money is None else amount_text(player.money),
        "hands": player.hands,
        "best": None if player.best is None else plain_number(player.best),
        "worst": None if player.worst is None else plain_number(player.worst),
        **{role: roles.get(role) for role in ROLES},
        "best_partner": player.best_partner[0] if player.best_partner else None,
    }
