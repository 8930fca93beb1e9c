"""A season's standings, as tables and sentences."""

from fractions import Fraction

from referee.club.night import ROLES, Night
from referee.club.ranking import Ranking
from referee.club.standings import Standing, Standings
from referee.game.words import counted, signed, spaced
from referee.views.money import signed_money, to_two_decimals
from referee.views.season.text import night_text, points_text
from referee.views.tables import Table, without_empty_columns


def ranking_text(ranking: Ranking) -> str:
    by, best, least = ranking
    if best:
        evenings = f"{best} best evenings" if best > 1 else "best evening"
        how = f"the {by} of each player's {evenings}"
    else:
        how = "average points an evening" if by == "average" else "total points"
    return spaced(f"Ranked by {how}.", least > 1 and f"It takes {counted(least, 'evening')} to have a rank.")


def ranking_column(ranking: Ranking) -> str:
    """The heading over the figure that ranks."""
    if ranking.best:
        return f"Top {ranking.best} avg" if ranking.by == "average" else f"Top {ranking.best}"
    return "Average" if ranking.by == "average" else "Points"


def _count(number: int | None) -> str:
    return "" if number is None else str(number)


def _mean_text(mean: Fraction | None) -> str:
    if mean is None:
        return ""
    return signed(shown) if (shown := to_two_decimals(mean)) else str(shown)


def _counted_text(player: Standing, ranking: Ranking) -> str:
    if ranking.by == "average":
        return _mean_text(player.counted)
    return points_text(to_two_decimals(player.counted))


def _figures(player: Standing, currency: str) -> dict[str, str]:
    return {
        "Player": player.name,
        "Points": points_text(player.total),
        "Money": "" if player.money is None else signed_money(player.money, currency),
        "Evenings": _count(player.evenings),
        "Hands": _count(player.hands),
        "Best": points_text(player.best),
        "Worst": points_text(player.worst),
    }


def standings_table(standings: Standings) -> Table:
    """The figure that ranks stands next to the name."""
    first = ["#", "Player", ranking_column(standings.ranking), "Points", "Average"]
    header = list(dict.fromkeys([*first, "Money", "Evenings", "Hands", "Best", "Worst"]))
    rows = []
    for player in standings.players:
        cells = {
            ranking_column(standings.ranking): _counted_text(player, standings.ranking),
            "#": str(player.rank or "-"),
            "Average": _mean_text(player.average),
            **_figures(player, standings.currency),
        }
        rows.append([cells[name] for name in header])
    return without_empty_columns(Table(header, rows, (1,)))


def counting_lines(standings: Standings) -> list[str]:
    """Empty if every evening counts."""
    if not (standings.ranking.best and standings.players):
        return []
    years = {night.day.year for player in standings.players for night in player.counting if night.day}
    only_year = f" {years.pop()}" if len(years) == 1 else ""

    def evening(name: str, night: Night) -> str:
        return f"{points_text(night.scores[name])} ({night_text(night).removesuffix(only_year)})"

    return [
        "The evenings that count:",
        *(
            f"{one.name}: {', '.join(evening(one.name, night) for night in one.counting)}"
            for one in standings.players
        ),
    ]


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
    header = ["Wins as", *(role.capitalize() for role in ROLES), "Best with"]
    return without_empty_columns(Table(header, rows, (0, 5)))


# Programs read an export by its columns' places, so a new one goes last.
_EXPORTED = [
    *("Player", "Points", "Money", "Evenings", "Hands", "Best", "Worst"),
    *(f"{role.capitalize()} {what}" for role in ROLES for what in ("wins", "hands")),
    *("Best partner", "Rank", "Average", "Counted", "Evenings that count", "Ranking"),
]
_IN_WORDS = ("Period", "Player", "Best partner", "Evenings that count", "Ranking")


def export_table(periods: dict[str, Standings]) -> Table:
    """One figure a cell. The period is a column of its own, unless there is just the unnamed one."""
    header = _EXPORTED if "" in periods else ["Period", *_EXPORTED]
    everyone = (
        {"Period": period, **_exported(player, standings.ranking)}
        for period, standings in periods.items()
        for player in standings.players
    )
    rows = [[cells.get(name, "") for name in header] for cells in everyone]
    return Table(header, rows, [column for column, name in enumerate(header) if name in _IN_WORDS])


def _exported(player: Standing, ranking: Ranking) -> dict[str, str]:
    cells = _figures(player, "")
    for role, (won, played) in (player.roles or {}).items():
        cells |= {f"{role.capitalize()} wins": str(won), f"{role.capitalize()} hands": str(played)}
    return cells | {
        "Best partner": player.best_partner[0] if player.best_partner else "",
        "Rank": _count(player.rank),
        "Average": _mean_text(player.average),
        "Counted": _counted_text(player, ranking),
        "Evenings that count": "; ".join(map(night_text, player.counting)) if ranking.best else "all",
        "Ranking": ranking_text(ranking),
    }
