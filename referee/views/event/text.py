"""An event's terms, seats and payments, in words and tables."""

from datetime import date
from itertools import groupby

from referee.club.bills import room_bill
from referee.evening.account import Bill
from referee.event.money import money_of
from referee.event.room import Result, Room
from referee.game.amounts import money
from referee.game.settings import brief
from referee.game.words import counted, folded, listed, present, spaced, totals_text
from referee.views import sheet_text
from referee.views.tables import Table


def title(room: Room) -> str:
    kind, day = room.event.kind, room.event.terms.date
    return f"{kind}, {sheet_text.day_text(date.fromisoformat(day))}" if day else kind


def about(room: Room) -> str:
    event, terms = room.event, room.event.terms
    fee_aside = " (not billed)" if event.has_stake or not event.hands else ""
    parts = present(
        counted(len(event.playing), "player"),
        event.hands and f"{counted(event.rounds, 'round')} of {counted(event.hands, 'hand')}",
        event.fee and f"a fee of {money(event.fee.amount, event.fee.currency)}{fee_aside}",
        event.has_stake and f"{money(terms.stake, terms.currency)} a point",
    )
    return f"{', '.join(parts)}. Playing: {brief(terms.rules)}."


def at_the_table(room: Room, result: Result) -> str:
    """What its scorekeeper should know of the event."""
    table, due = result.table, room.event.hands_at(result.table)
    if table.card is not None:
        state = f": its card is in. {totals_text(room.event.named(result.scores or {}))}."
    elif due and result.hands >= due:
        state = f": all {due} hands are in."
    else:
        state = f", {due} hands." if due else "."
    return spaced(room.event.heading_of(table) + state, room.card_against_record(result))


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


def paid_lines(room: Room) -> list[str]:
    account = money_of(room)
    return sheet_text.paid_lines(account.paid, account.currency)


def payment_lines(room: Room, bill: Bill | None = None) -> list[str]:
    account = money_of(room)
    if not account.has_stake:
        return []
    lines = sheet_text.bill_lines(bill or room_bill(room), account.currency)
    return [*lines, *present(room.event.fee and "The fee and any prizes are no part of this.")]
