"""Amounts as they are shown."""

from decimal import Decimal


def amount_text(amount: Decimal) -> str:
    """Exact, and with at least two decimals if it has any."""
    whole, point, decimals = f"{amount:f}".partition(".")
    return f"{whole}.{decimals.rstrip('0').ljust(2, '0')}" if point else whole


def money(amount: Decimal, currency: str = "") -> str:
    return f"{'-' if amount < 0 else ''}{currency}{amount_text(abs(amount))}"


def signed_money(amount: Decimal, currency: str = "") -> str:
    return f"{'+' if amount > 0 else ''}{money(amount, currency)}"


def plain_number(points: Decimal) -> int | float:
    return int(points) if points == int(points) else float(points)
