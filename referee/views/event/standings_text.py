"""An event's standings as a table, with all that belongs under it."""

from referee.event.prizes import purse_of
from referee.event.room import Room
from referee.event.standings import Standing, standings_of, tie_breaks_in_force
from referee.event.tie_breaks import names_in
from referee.game.amounts import amount_text
from referee.game.words import listed, present, signed, spaced
from referee.views.event import text
from referee.views.event.prize_text import in_money, prize_lines
from referee.views.event.warnings import warnings
from referee.views.layout import wrapped
from referee.views.tables import Table, aligned, without_empty_columns

_PENALTIES = "Of which penalties"
_FEWEST_LEADERS = 5
_AROUND_THE_TABLE = 5  # lines: its heading, and what is said of the rest


def shown_name(one: Standing) -> str:
    return spaced(one.name, one.footing != "entrant" and f"({one.footing})")


def _rounds(room: Room, one: Standing) -> list[str]:
    scores = (one.rounds.get(number, "missed") for number in sorted(room.event.tables))
    return ["" if score is None else score if isinstance(score, str) else signed(score) for score in scores]


def standings_export(room: Room) -> Table:
    purse = purse_of(room)
    rounds = [f"Round {number}" for number in sorted(room.event.tables)]
    rows = [
        [
            str(one.rank or ""),
            one.name,
            *_rounds(room, one),
            signed(one.total),
            signed(-one.penalties) if one.penalties else "",
            amount_text(prize) if purse and (prize := purse.won_by(one.person)) else "",
        ]
        for one in standings_of(room)
    ]
    return Table(["Rank", "Name", *rounds, "Total", _PENALTIES, "Prize"], rows, (1,))


def standings_table(room: Room, most: int | None = None, is_brief: bool = False) -> Table:
    """The total stands next to the name, so that no screen is too narrow for both."""
    event, purse = room.event, purse_of(room)
    has_rounds = bool(event.hands) and not is_brief
    rows = [
        [
            str(one.rank or "-"),
            shown_name(one),
            signed(one.total),
            in_money(event, prize) if purse and (prize := purse.won_by(one.person)) else "",
            *(_rounds(room, one) if has_rounds else ()),
            signed(-one.penalties) if one.penalties and not is_brief else "",
        ]
        for one in standings_of(room)[:most]
    ]
    rounds = [f"Round {number}" for number in sorted(event.tables) if has_rounds]
    return without_empty_columns(Table(["Rank", "Name", "Total", "Prize", *rounds, _PENALTIES], rows, (1,)))


def ruling_lines(room: Room) -> list[str]:
    event = room.event
    penalties = [
        f"Penalty: {event.names[person]} -{points} in round {number}{f', {reason}' if reason else ''}."
        for person, number, points, reason in event.penalties
    ]
    orders = [
        ", then ".join(present(*names_in(event, one), listed(event.names[p] for p in one.over)))
        for one in tie_breaks_in_force(room).values()
    ]
    return [*penalties, *(f"Tie-break: {order}." for order in orders)]


def standings_text(room: Room, width: int | None, most: int | None = None) -> str:
    return "\n\n".join([*_table_text(room, width, most), *_paragraphs(room)])


def standings_for_a_screen(room: Room, width: int, height: int) -> str:
    """If it is too tall, the leaders come last, where they stay in view."""
    whole, rest = standings_text(room, width), _paragraphs(room)
    if _height(whole, width) <= height:
        return whole
    most = max(height - _AROUND_THE_TABLE - sum(_height(one, width) + 1 for one in rest), _FEWEST_LEADERS)
    return "\n\n".join([*rest, *_table_text(room, width, most, is_brief=True)])


def _height(paragraph: str, width: int) -> int:
    return wrapped(paragraph, width).count("\n") + 1


def _table_text(room: Room, width: int | None, most: int | None, is_brief: bool = False) -> list[str]:
    table = standings_table(room, most, is_brief)
    if not table.rows:
        return []
    more = len(standings_of(room)) - len(table.rows)
    return [aligned(table, width) + (f"\nAnd {more} more. For everyone, type: standings all" if more else "")]


def _paragraphs(room: Room) -> list[str]:
    paragraphs = [
        [*ruling_lines(room), *warnings(room), *text.finding_lines(room)],
        prize_lines(room),
        text.paid_lines(room),
        text.payment_lines(room),
    ]
    return ["\n".join(lines) for lines in paragraphs if lines]
