"""Amounts as they are shown."""

from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction

from referee.game.amounts import money


def signed_money(amount: Decimal, currency: str = "") -> str:
    return f"{'+' if amount > 0 else ''}{money(amount, currency)}"


def plain_number(points: Decimal) -> int | float:
    return int(points) if points == int(points) else float(points)


def to_two_decimals(figure: Fraction) -> Decimal:
    return (Decimal(figure.numerator) / figure.denominator).quantize(Decimal("0.01"), ROUND_HALF_UP) + 0
