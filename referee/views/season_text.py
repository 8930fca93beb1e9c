"""A season's standings as tables and as JSON."""

from collections.abc import Sequence
from decimal import Decimal

from referee.club.night import ROLES, Night, Note
from referee.club.standings import Standings
from referee.game.words import counted, signed
from referee.views.money import plain_number, signed_money
from referee.views.sheet_text import day_text, payment_lines
from referee.views.tables import Table


def season_title(nights: Sequence[Night]) -> str:
    days = sorted(night.day for night in nights if night.day)
    span = " to ".join(dict.fromkeys(map(day_text, days[:1] + days[-1:])))
    return ", ".join(filter(None, [counted(len(nights), "evening"), span]))


def _points(points: Decimal | None) -> str:
    return "" if points is None else signed(plain_number(points))


def _count(number: int | None) -> str:
    return "" if number is None else str(number)


def standings_table(standings: Standings, for_export: bool = False) -> Table:
    currency = "" if for_export else standings.currency
    rows = [
        [
            player.name,
            _points(player.total),
            "" if player.money is None else signed_money(player.money, currency),
            _count(player.evenings),
            _count(player.hands),
            _points(player.best),
            _points(player.worst),
        ]
        for player in standings.players
    ]
    return Table(["Player", "Points", "Money", "Evenings", "Hands", "Best", "Worst"], rows)


def roles_table(standings: Standings) -> Table:
    """Empty unless some evenings were recorded hand by hand."""
    rows = [
        [
            player.name,
            *(
                f"{won}/{played} {won / played:4.0%}" if played else ""
                for won, played in player.roles.values()
            ),
            f"{player.best_partner[0]} {signed(player.best_partner[1])}" if player.best_partner else "",
        ]
        for player in standings.players
        if player.roles
    ]
    return Table(["Wins as", *(role.capitalize() for role in ROLES), "Best with"], rows, (0, 5))


def export_table(periods: dict[str, Standings]) -> Table:
    """One figure a cell. The period is a column of its own, unless there is just the unnamed one."""
    header, rows = [], []
    for period, standings in periods.items():
        table, first = standings_table(standings, for_export=True), [period] * bool(period)
        counts = [f"{role.capitalize()} {what}" for role in ROLES for what in ("wins", "hands")]
        header = [*["Period"] * len(first), *table.header, *counts, "Best partner"]
        for row, player in zip(table.rows, standings.players, strict=True):
            figures = (
                [str(n) for pair in player.roles.values() for n in pair]
                if player.roles
                else [""] * len(counts)
            )
            rows.append([*first, *row, *figures, player.best_partner[0] if player.best_partner else ""])
    names = [column for column, name in enumerate(header) if name in ("Period", "Player", "Best partner")]
    return Table(header, rows, names)


def who_pays_whom(standings: Standings) -> list[str]:
    if standings.payments is None:
        return ["Who pays whom needs rows that add up to zero, one currency, and --stake for old sheets."]
    return payment_lines(
        standings.payments, [player.name for player in standings.players], standings.currency
    )


def note_lines(notes: Sequence[Note]) -> list[str]:
    return [f"{note.place}: {note.message}" for note in notes]


def scores_text(night: Night) -> str:
    scores = sorted(night.scores.items(), key=lambda pair: -pair[1])
    return ", ".join(f"{name} {_points(score)}" for name, score in scores if score or night.knows_absence)
