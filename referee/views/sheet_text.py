"""An evening's score sheet, findings and settlement as text."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from decimal import Decimal

from referee.evening.account import Bill
from referee.evening.reckoning import Reckoning
from referee.evening.settling import Transfer
from referee.evening.sheet import Sheet, changes
from referee.evening.state import Adjustment
from referee.game.amounts import money, owed_text, paid_text
from referee.game.findings import Finding
from referee.game.scoring import NO_TRICK, SCHNEIDER
from referee.game.words import counted, listed, present, signed
from referee.views.layout import width
from referee.views.tables import Table, aligned, narrow

MAY_CHANGE = "These figures may change: the scorekeeper has something to check"
_WHOSE = {
    "own": "",
    "room": "This table settles with the room, and the desk takes the payments.",
    "club": "Owed now, with the club's other evenings and payments:",
}


def day_text(day: date) -> str:
    return f"{day.day} {day:%b %Y}"


def title(sheet: Sheet) -> str:
    day = sheet.terms.date
    return f"Sheepshead, {day_text(date.fromisoformat(day))}" if day else "Sheepshead"


def stakes_text(sheet: Sheet) -> str:
    stakes = listed(money(stake, sheet.terms.currency) for stake in sheet.stakes)
    return f"{counted(len(sheet.hands), 'hand')} at {stakes} a point"


def running(sheet: Sheet) -> Iterator[tuple[Reckoning | Adjustment, dict[int, int], list[int]]]:
    """Each hand or adjustment, with the change for each person in it and the totals after it."""
    totals = [0] * len(sheet.names)
    for entry in sheet.entries:
        if isinstance(entry, Reckoning | Adjustment):
            change = dict(changes(entry))
            totals = [total + change.get(person, 0) for person, total in enumerate(totals)]
            yield entry, change, totals


def fitted_sheet(sheet: Sheet, room: int | None) -> str:
    """In one piece if it can be: first the running totals give way, and then who picked."""
    full, plain = score_table(sheet), score_table(sheet, with_totals=False)
    if max(map(width, (text := aligned(full)).split("\n"))) <= (room or len(text)) or not room:
        return text
    bare = Table(plain.header[:-1], [row[:-1] for row in plain.rows], ())
    return narrow(full, room) or narrow(plain, room) or narrow(bare, room) or aligned(plain, room)


def score_table(sheet: Sheet, with_totals: bool = True) -> Table:
    """For reading: each cell is the change, and then the running total in brackets."""
    rows = []
    for entry, change, totals in running(sheet):
        sitters = entry.deal.sitters if isinstance(entry, Reckoning) and entry.scores else ()
        cells = [
            signed(change[person]) + f" ({total})" * with_totals
            if person in change
            else "out" * (person in sitters)
            for person, total in enumerate(totals)
        ]
        number, side, count = _about(entry, sheet.names)
        # An export keeps the record's words, which programs read.
        count = count.replace("won no-trick", "every trick").replace("lost no-trick", "no trick")
        rows.append([number, *cells, f"{'+'.join(side)} {count}".strip()])
    rows.append(["All", *map(signed, sheet.totals), ""])
    return Table(["#", *sheet.names, "Picked"], rows, (len(sheet.names) + 1,))


def export_table(sheet: Sheet) -> Table:
    """For a spreadsheet: one figure a cell."""
    rows = []
    for entry, change, totals in running(sheet):
        number, side, count = _about(entry, sheet.names)
        cells = [signed(change[person]) if person in change else "" for person in range(len(totals))]
        rows.append([number, *[*side, "", ""][:2], count, *cells, *map(signed, totals)])
    header = [
        "Hand",
        "Picker",
        "Partner",
        "Outcome",
        *sheet.names,
        *(f"{name} total" for name in sheet.names),
    ]
    return Table(header, rows, (1, 2, 3))


def _about(entry: Reckoning | Adjustment, names: Sequence[str]) -> tuple[str, list[str], str]:
    """A row's number, its picking side, and its outcome in a word or two."""
    if isinstance(entry, Adjustment):
        return "", [], entry.why
    seats = entry.side or (() if entry.picker is None else (entry.picker,))
    side = [names[entry.deal.seats[seat]] for seat in seats]
    if entry.scores is None:
        return str(entry.number), side, "NOT SCORED" if entry.findings else "in play"
    words = [entry.kind or ""]
    if entry.hand and entry.hand.ruling and entry.hand.ruling.offender is not None:
        side, words = [], [f"misplay by {names[entry.deal.seats[entry.hand.ruling.offender]]}"]
    if entry.tally and entry.kind == "picked":
        points, (won, level) = entry.tally
        words = ["alone"] * (len(side) == 1) + ["won" if won else "lost"]
        if points is None or level == NO_TRICK:
            words.append({SCHNEIDER: "schneider", NO_TRICK: "no-trick"}.get(level, ""))
        else:
            words[-1] = str(points)
    if entry.multiplier > 1 and any(entry.scores) and not entry.ante:
        words.append(f"x{entry.multiplier}")
    if entry.paid_in:
        words.append(
            f"{'made' if entry.ante else 'matched' if entry.paid_in > 0 else 'took'} pot {abs(entry.paid_in)}"
        )
    return str(entry.number), side, " ".join(word for word in words if word)


def standing_lines(sheet: Sheet, is_billed: bool = True) -> list[str]:
    lines, is_billed = [], is_billed and sheet.bill.whose == "own"
    for person in sorted(range(len(sheet.names)), key=lambda person: -sheet.totals[person]):
        won, left = sheet.winnings[person], sheet.bill.owed.get(sheet.names[person], Decimal(0))
        amount = money(abs(won), sheet.terms.currency)
        line = f"{sheet.names[person]} {signed(sheet.totals[person])}"
        if won:
            line += f", {'wins' if won > 0 else 'owes' if left == won and is_billed else 'loses'} {amount}"
        elif sheet.totals[person] and any(sheet.stakes):
            line += ", breaks even"
        if left != won and is_billed:
            rest = money(abs(left), sheet.terms.currency)
            line += f", {'still gets' if left > 0 else 'still owes'} {rest}" if left else ", settled"
        lines.append(line)
    return lines


def payment_lines(payments: Iterable[tuple[str, str, Decimal]], currency: str) -> list[str]:
    lines = [f"{payer} pays {payee} {money(amount, currency)}" for payer, payee, amount in payments]
    return lines or ["Nobody owes anything."]


def paid_lines(paid: Iterable[Transfer], currency: str) -> list[str]:
    return [paid_text(*payment, currency) for payment in paid]


def bill_lines(bill: Bill, currency: str) -> list[str]:
    if bill.payments is None:
        return [f"Nobody is billed while {bill.doubt}."]
    is_elsewhere = bill.whose == "club" and not bill.is_payable
    is_waiting = any(name in bill.waiting for payment in bill.payments for name in payment[:2])
    return present(
        _WHOSE[bill.whose],
        *payment_lines(bill.payments, currency),
        is_waiting and "That list may change, since a card is still out.",
        bill.payments and is_elsewhere and "The club's treasurer records these, with referee paid.",
        bill.payments
        and bill.leaves_out_the_club
        and "That is for this evening alone. Its page counts older debts too.",
    )


def figure_text(name: str, bill: Bill, currency: str) -> str:
    """To follow the name. It names no payee, since the list may change before anyone pays."""
    if bill.payments is None:
        return f"has no figure while {bill.doubt}."
    if name in bill.waiting:
        return f"has no figure until the desk has {bill.waiting[name]}."
    figure = owed_text(bill.owed.get(name, Decimal(0)), currency)
    if bill.leaves_out_the_club:
        return f"{figure} for this evening."
    return figure + {"own": ".", "room": " in the whole room.", "club": " in the club's books."}[bill.whose]


def who_pays_whom(sheet: Sheet) -> list[str]:
    return bill_lines(sheet.bill, sheet.terms.currency)


def pot_caveat(sheet: Sheet) -> list[str]:
    pot = sheet.in_the_pots
    return [f"The {pot} in the pot is counted as if it were split now."] if pot else []


def caveats(sheet: Sheet, for_players: bool = False) -> list[str]:
    left_out = [hand.number for hand in sheet.hands if hand.scores is None]
    doubt = f"{MAY_CHANGE}." if for_players else "PROVISIONAL: this leaves out the lines with findings."
    lines = [*([doubt] if sheet.is_provisional else []), *pot_caveat(sheet)]
    if left_out:
        shown = listed(left_out if len(left_out) <= 10 else [*left_out[:10], "more"])
        lines.append(f"Not counted: hand{'s' * (len(left_out) > 1)} {shown}.")
    return lines


def settlement(sheet: Sheet) -> str:
    """Short, unaligned lines, so that it pastes into a message."""
    payments, paid = who_pays_whom(sheet), paid_lines(sheet.paid, sheet.terms.currency)
    heading = [
        title(sheet),
        stakes_text(sheet),
        *["Each hand is paid at its own stake."] * bool(sheet.stakes[1:]),
    ]
    return "\n".join([*heading, *standing_lines(sheet), *paid, "", *caveats(sheet), *payments])


def finding_lines(sheet: Sheet, file: str) -> list[str]:
    return [f"{file}:{finding.line}: {finding_text(finding)}" for finding in sheet.findings]


def finding_text(finding: Finding) -> str:
    return f"Hand {finding.hand}: {finding.message}" if finding.hand else finding.message


def what_if_table(real: Sheet, other: Sheet) -> Table:
    rows = [
        [name, signed(was), signed(now), signed(now - was)]
        for name, was, now in zip(real.names, real.totals, other.totals, strict=True)
    ]
    return Table(["Player", "As played", "What if", "Change"], rows)
