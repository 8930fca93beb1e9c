"""Amounts as they are shown."""

from decimal import Decimal

from referee.game.amounts import money


def signed_money(amount: Decimal, currency: str = "") -> str:
    return f"{'+' if amount > 0 else ''}{money(amount, currency)}"


def plain_number(points: Decimal) -> int | float:
    return int(points) if points == int(points) else float(points)
