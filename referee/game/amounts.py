"""Numbers, money and dates, as people write them."""

import re
from collections.abc import Iterable
from datetime import date
from decimal import Decimal

from referee.game import limits
from referee.game.errors import CannotBe
from referee.game.words import folded, quoted

# The sign of an amount given in cents. It is shown in dollars, unless some other amount says whose cents.
CENTS = "¢"
_MONEY = re.compile(r"([$€£¥]?) ?([0-9.,]+) ?([$€£¥円]?)")
_WITH_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}(,[0-9]{3})+(\.[0-9]+)?")


def read_number(text: str, what: str, least: int = -limits.NUMBER, most: int = limits.NUMBER) -> int:
    word = folded(text)
    if not re.fullmatch("[+-]?[0-9]+", word):
        raise CannotBe("bad-number", f"{quoted(text)} is not a whole number, which {what} must be.")
    if not least <= int(word) <= most:
        raise CannotBe(
            "bad-number", f"{quoted(text)} cannot be {what}, which goes from {least:,} to {most:,}."
        )
    return int(word)


def read_amount(text: str) -> tuple[Decimal, str]:
    """An amount of money, and its currency sign if it has one."""
    unreadable = CannotBe("bad-amount", f"{quoted(text)} is not an amount. Write it like 0.25, $0.25 or 2.")
    if cents := re.fullmatch("([0-9]{1,8}) ?(c|¢|cents?)", folded(text)):
        return Decimal(cents[1]).scaleb(-2), CENTS
    if not (match := _MONEY.fullmatch(folded(text))):
        raise unreadable
    digits = match[2]
    if _WITH_THOUSANDS.fullmatch(digits):
        if digits.count(",") == 1 and "." not in digits:
            whole, fraction = digits.replace(",", ""), Decimal(digits.replace(",", ".")).normalize()
            raise CannotBe(
                "ambiguous-amount", f"{quoted(text)} could be {fraction:f} or {whole}. Write one of those."
            )
        digits = digits.replace(",", "")
    if not re.fullmatch(r"[0-9]+|[0-9]*[.,][0-9]+", digits):
        raise unreadable
    whole, _, decimals = digits.replace(",", ".").partition(".")
    if int(whole or 0) >= limits.AMOUNT or len(decimals) > limits.DECIMAL_PLACES:
        raise CannotBe(
            "limit",
            f"An amount must be below {limits.AMOUNT:,}, with at most {limits.DECIMAL_PLACES} decimals.",
        )
    return Decimal(f"{whole or 0}.{decimals}"), (match[1] or match[3]).replace("円", "¥")


def one_sign(signs: Iterable[str]) -> str | None:
    """The sign of a sum of amounts, or None if they are in two currencies. No sign goes with any."""
    given = set(signs)
    if len(currencies := given - {"", CENTS}) > 1:
        return None
    return next(iter(currencies), CENTS if CENTS in given else "")


def written_amount(amount: Decimal, currency: str) -> str:
    """So that it reads back the same."""
    return f"{amount.scaleb(2):f}c" if currency == CENTS else f"{currency}{amount:f}"


def amount_text(amount: Decimal) -> str:
    """Exact, and with at least two decimals if it has any."""
    whole, point, decimals = f"{amount:f}".partition(".")
    return f"{whole}.{decimals.rstrip('0').ljust(2, '0')}" if point else whole


def money(amount: Decimal, currency: str = "") -> str:
    return f"{'-' if amount < 0 else ''}{currency.replace(CENTS, '$')}{amount_text(abs(amount))}"


def paid_text(payer: str, payee: str, amount: Decimal, currency: str) -> str:
    return f"{payer} paid {payee} {money(amount, currency)}"


def owed_text(owed: Decimal, currency: str) -> str:
    """To follow the name of one who is to get that much."""
    return f"{'is owed' if owed > 0 else 'owes'} {money(abs(owed), currency)}" if owed else "is all square"


def read_date(text: str) -> date:
    if match := re.fullmatch(r"([0-9]{4})[-/.]([0-9]{1,2})[-/.]([0-9]{1,2})", folded(text)):
        try:
            return date(*map(int, match.groups()))
        except ValueError:
            pass
    raise CannotBe("bad-date", f"{quoted(text)} is not a date as year, month and day, like 2026-12-25.")
