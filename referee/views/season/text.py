"""A season's accounts, as tables and sentences."""

from collections.abc import Sequence
from datetime import date
from decimal import Decimal

from referee.club.accounts import Books, Item, owed_now
from referee.club.night import Night, Note
from referee.club.season import Season
from referee.game.amounts import money, paid_text
from referee.game.words import counted, listed, signed, spaced
from referee.record import statement as st
from referee.views.money import plain_number, signed_money
from referee.views.sheet_text import bill_lines, day_text, payment_lines
from referee.views.tables import Table, without_empty_columns


def season_title(nights: Sequence[Night]) -> str:
    days = sorted(night.day for night in nights if night.day)
    span = " to ".join(dict.fromkeys(map(day_text, days[:1] + days[-1:])))
    return ", ".join(filter(None, [counted(len(nights), "evening"), span]))


def points_text(points: Decimal | None) -> str:
    return "" if points is None else signed(plain_number(points))


def night_text(night: Night) -> str:
    return day_text(night.day) if night.day else night.title or "No date"


def who_pays_whom(season: Season, books: Books) -> list[str]:
    """Empty if it cannot be known. Once the club keeps payments, it is what is owed now, in any period."""
    if season.unread_books:
        return ["Nobody is billed here, since the club's own payments are not counted."]
    if season.payments and books.still_owed is not None and season.span.has_an_end:
        return bill_lines(owed_now(season, told_of=season.uncounted), books.currency)
    payments = books.still_owed if season.carries_over else books.standings.payments
    currency = books.currency if season.carries_over else books.standings.currency
    return [] if payments is None else payment_lines(payments, currency)


def payments_or_why_not(season: Season, books: Books) -> list[str]:
    return who_pays_whom(season, books) or [why_no_money(season, books)]


def why_no_money(season: Season, books: Books) -> str:
    if season.holds_the_bill:
        return "Nobody is billed until you say what the old sheet's rows are, with --rows or in season.yaml."
    if not season.knows_payments:
        return "Nobody is billed while one of the club's payments cannot be counted."
    if any(night.winnings is None for night in books.nights):
        return "For who pays whom, give what a point in the old sheets is worth, like --stake 0.25"
    if any(sum((night.winnings or {}).values()) for night in books.nights):
        return "Nobody is billed while an evening's scores do not add up to zero."
    return (
        "Who pays whom needs scores that add up to zero, one currency, and "
        "--stake for any old sheet that is carried over."
    )


def balance_text(owed: Decimal, currency: str) -> str:
    return f"{'gets' if owed > 0 else 'owes'} {money(abs(owed), currency)}" if owed else "settled"


def accounts_table(books: Books, is_past: bool) -> Table:
    rows = [
        [
            account.name,
            *(
                signed_money(amount, books.currency) if amount else ""
                for amount in (account.carried, account.won)
            ),
            *(money(amount, books.currency) if amount else "" for amount in (account.paid, account.received)),
            balance_text(account.owed, books.currency),
        ]
        for account in books.accounts or ()
    ]
    return without_empty_columns(
        Table(
            ["Account", "Carried over", "Won", "Paid", "Received", "At its end" if is_past else "Now"],
            rows,
            (0, 5),
        )
    )


def statement(name: str, items: Sequence[Item], books: Books) -> list[tuple[Item, list[str]]]:
    """Why one person owes or is owed: the date, what happened, the amount, and the balance after it."""
    rows, owed, currency, marked = [], Decimal(0), books.currency, books.standings.best_evenings(name)
    for item in items:
        change = (item.changes or {}).get(name, Decimal(0))
        if change or (item.night and name in item.night.scores):
            owed += change
            day = night_text(item.night) if item.night else day_text(item.day) if item.day else "No date"
            what = _what(name, item) + (" (counts)" if id(item.night) in marked else "")
            amounts = [signed_money(change, currency), balance_text(owed, currency)]
            rows.append((item, [day, what, *(["", ""] if item.changes is None else amounts)]))
    return rows


def _what(name: str, item: Item) -> str:
    if item.night:
        kind = item.night.title.lower() if item.night.is_event else "played"
        return f"{kind}, {score_text(item.night, name)}" if name in item.night.scores else "its share"
    own = [
        f"paid {t.payee}" if t.payer == name else f"paid by {t.payer}"
        for t in item.transfers
        if name in t[:2]
    ]
    return listed(dict.fromkeys(own)) or "all settled"


def score_text(night: Night, name: str) -> str:
    """A penalty is not billed, so the money can be checked only with the points at the table."""
    points, penalty = night.scores[name], night.penalties.get(name)
    parts = penalty and f"({points_text(points + penalty)}, less a penalty of {penalty})"
    return spaced(points_text(points), parts)


def recorded_lines(made: Sequence[st.Paid | st.PaidAll], day: date, currency: str, file: str) -> list[str]:
    lines = [_payment_text(paid, day, currency) for paid in made]
    return [*lines, f"That is recorded in {file}."] if made else ["Nothing was owed, so nothing is recorded."]


def overpaid_lines(paid: st.Paid, before: Books) -> list[str]:
    owed = next((account.owed for account in before.accounts or () if account.name == paid.payer), None)
    if owed is None or paid.amount <= -owed:
        return []
    return [f"{paid.payer} owed {money(-owed, before.currency) if owed < 0 else 'nothing'} before it."]


def _payment_text(paid: st.Paid | st.PaidAll, day: date, currency: str) -> str:
    if isinstance(paid, st.PaidAll):
        return f"Everything owed up to {day_text(day)} is settled."
    return f"{paid_text(paid.payer, paid.payee, paid.amount, currency)} on {day_text(day)}."


def note_lines(notes: Sequence[Note]) -> list[str]:
    return [f"{note.place}: {note.message}" for note in notes]
