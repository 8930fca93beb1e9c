"""An event's standings, seats, prizes and payments, in words and tables."""

from collections.abc import Sequence
from datetime import date
from decimal import Decimal
from itertools import groupby

from referee.club.bills import room_bill
from referee.evening.account import Bill
from referee.event import state
from referee.event.money import money_of
from referee.event.room import Result, Room
from referee.event.standings import (
    Purse,
    Standing,
    has_prizes,
    purse_of,
    standings_of,
    why_no_prizes,
)
from referee.event.statements import Card
from referee.game.amounts import amount_text, money
from referee.game.settings import brief
from referee.game.words import counted, folded, listed, present, signed, spaced, totals_text
from referee.views import sheet_text
from referee.views.event.warnings import warnings
from referee.views.tables import Table, aligned, without_empty_columns


def title(room: Room) -> str:
    kind, day = "Tournament" if room.event.hands else "Club night", room.event.terms.date
    return f"{kind}, {sheet_text.day_text(date.fromisoformat(day))}" if day else kind


def about(room: Room) -> str:
    event, terms = room.event, room.event.terms
    parts = present(
        counted(len(event.playing), "player"),
        event.hands and f"{counted(event.rounds, 'round')} of {counted(event.hands, 'hand')}",
        event.fee and f"a fee of {money(event.fee.amount, event.fee.currency)}",
        event.has_stake and f"{money(terms.stake, terms.currency)} a point",
    )
    return f"{', '.join(parts)}. Playing: {brief(terms.rules)}."


def table_name(room: Room, table: state.Table) -> str:
    return f"Round {table.round}, table {table.number}" if room.event.hands else f"Table {table.number}"


def card_totals(card: Card) -> str:
    return totals_text(dict(zip(card.names, card.points, strict=True)))


def at_the_table(room: Room, result: Result) -> str:
    """What its scorekeeper should know of the event."""
    table, due = result.table, room.event.hands_at(result.table)
    if table.card is not None:
        state = f": its card is in. {totals_text(room.event.named(result.scores or {}))}."
    elif due and result.hands >= due:
        state = f": all {due} hands are in."
    else:
        state = f", {due} hands." if due else "."
    return spaced(table_name(room, table) + state, room.card_against_record(result))


def still_out(room: Room, with_hands: bool = True) -> str:
    if not room.results:
        return "No table is seated yet."
    if not room.out:
        return "Every result is in."
    rounds = [(number, list(own)) for number, own in groupby(room.out, lambda result: result.table.round)]
    parts = (
        spaced(
            room.event.hands and f"round {number},",
            "tables" if own[1:] else "table",
            listed(_progress(result, with_hands) for result in own),
        )
        for number, own in rounds
    )
    return f"Still {'out' if room.event.hands else 'playing'}: {'; '.join(parts)}."


def _progress(result: Result, with_hands: bool) -> str:
    return spaced(
        str(result.table.number), with_hands and result.hands and f"({counted(result.hands, 'hand')})"
    )


def finding_lines(room: Room) -> list[str]:
    return [f"{file}:{finding.line}: {sheet_text.finding_text(finding)}" for file, finding, *_ in room.faults]


def seat_lines(room: Room, number: int) -> list[str]:
    event = room.event
    return [
        spaced(
            f"Table {table.number}:",
            ", ".join(event.names_at(table)),
            (due := event.hands_at(table)) and f"({due} hands)",
        )
        for _, table in sorted(event.round(number).items())
    ]


def seats_table(room: Room) -> Table:
    """Who sits where, by name."""
    event, rounds = room.event, sorted(room.event.tables)
    where = {(person, table.round): table.number for table in event.every_table for person in table.people}
    people = sorted({person for person, _ in where}, key=lambda person: folded(event.names[person]))
    rows = [[event.names[p], *(str(where.get((p, number), "-")) for number in rounds)] for p in people]
    return Table(["Name", *(f"Round {number}" if event.hands else "Table" for number in rounds)], rows)


def standings_table(room: Room, for_export: bool = False) -> Table:
    event, standings = room.event, standings_of(room)
    purse, rounds = purse_of(room, standings), sorted(event.tables) if event.hands or for_export else []

    def row(one: Standing) -> list[str]:
        scores = (one.rounds.get(number, "missed") for number in rounds)
        prize = purse and purse.won_by(one.person)
        return [
            str(one.rank),
            one.name,
            *(
                "" if score is None else score if isinstance(score, str) else signed(score)
                for score in scores
            ),
            signed(one.total),
            signed(-one.penalties) if one.penalties else "",
            "" if not prize else amount_text(prize) if for_export else _in_money(room, prize),
        ]

    header = [
        "Rank",
        "Name",
        *(f"Round {number}" for number in rounds),
        "Total",
        "Of which penalties",
        "Prize",
    ]
    table = Table(header, list(map(row, standings)), (1,))
    return table if for_export else without_empty_columns(table)


def _in_money(room: Room, amount: Decimal) -> str:
    return money(amount, room.event.fee.currency if room.event.fee else "")


def penalty_lines(room: Room) -> list[str]:
    return [
        f"Penalty: {room.event.names[person]} -{points} in round {number}{f', {reason}' if reason else ''}."
        for person, number, points, reason in room.event.penalties
    ]


def prize_lines(room: Room) -> list[str]:
    if not has_prizes(room):
        return []
    if not (purse := purse_of(room, standings := standings_of(room))):
        return [f"No prize is named yet, since {why_no_prizes(room)}."]
    return _purse_lines(room, purse, standings)


def _purse_lines(room: Room, purse: Purse, standings: Sequence[Standing]) -> list[str]:
    seated = counted(sum(bool(standing.rounds) for standing in standings), "player")
    rest = purse.fees - purse.left_over - sum(prize.amount for prize in purse.prizes)
    lines = [f"The fees of {seated} come to {_in_money(room, purse.fees)}."]
    for (place, number), group in groupby(purse.prizes, lambda prize: (prize.place, prize.round)):
        tied = list(group)
        what = f"Best of round {number}" if number else f"Place {place}"
        what = f"Places {place} to {place + len(tied) - 1}, tied" if place and tied[1:] else what
        names = listed(room.event.names[prize.person] for prize in tied)
        lines.append(spaced(f"{what}: {names}, {_in_money(room, tied[0].amount)}", tied[1:] and "each") + ".")
    passed = [
        s.name for s in standings if s.rank <= len(room.event.prizes) and room.event.rounds not in s.rounds
    ]
    return lines + present(
        passed and f"Passed over, for missing the last round: {listed(passed)}.",
        purse.left_over and f"Left over from the prizes: {_in_money(room, purse.left_over)}.",
        rest and f"Not offered as prizes: {_in_money(room, rest)}.",
    )


def paid_lines(room: Room) -> list[str]:
    account = money_of(room)
    return sheet_text.paid_lines(account.paid, account.currency)


def payment_lines(room: Room, bill: Bill | None = None) -> list[str]:
    account = money_of(room)
    return sheet_text.bill_lines(bill or room_bill(room), account.currency) if account.has_stake else []


def standings_text(room: Room, width: int | None) -> str:
    table = standings_table(room)
    paragraphs = [
        [aligned(table, width)] if table.rows else [],
        [*penalty_lines(room), *warnings(room), *finding_lines(room)],
        prize_lines(room),
        paid_lines(room),
        payment_lines(room),
    ]
    return "\n\n".join("\n".join(lines) for lines in paragraphs if lines)
