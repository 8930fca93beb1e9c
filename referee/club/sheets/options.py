"""What the user has said of an old sheet."""

from decimal import Decimal
from typing import NamedTuple


class SheetOptions(NamedTuple):
    dates: str | None = None
    decimal_mark: str | None = None
    stake: Decimal | None = None
    currency: str = ""
    rows: str | None = None
    zeros: str | None = None
    players: tuple[str, ...] = ()
    tabs: tuple[str, ...] = ()
