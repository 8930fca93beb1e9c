"""What the user has said of the old sheets."""

from collections.abc import Iterable
from decimal import Decimal
from typing import NamedTuple

from referee.club.sheets.dates import ORDERS
from referee.game.amounts import read_amount
from referee.game.errors import CannotBe
from referee.game.words import listed, quoted
from referee.record.tokens import split

_ROWS = ("evenings", "hands", "running")


class SheetOptions(NamedTuple):
    dates: str | None = None
    decimal_mark: str | None = None
    stake: Decimal | None = None
    currency: str = ""
    rows: str | None = None
    players: tuple[str, ...] = ()
    tabs: tuple[str, ...] = ()


def sheet_options(
    stake: str | None,
    dates: str | None,
    mark: str | None,
    rows: str | None,
    players: str | Iterable[str] | None,
    tabs: str | Iterable[str] | None,
) -> SheetOptions:
    for given, choices in ((dates, ORDERS), (mark, ("point", "comma")), (rows, _ROWS)):
        if given and given not in choices:
            raise CannotBe("bad-call", f"{quoted(given)} will not do. Give {listed(choices, 'or')}.")
    amount, currency = (None, "") if stake is None else read_amount(stake)
    names = [token.text for token in split(players)] if isinstance(players, str) else players or ()
    if isinstance(players, str) and players.count(",") > 1 and '"' not in players:  # as in Ann, Mary Jo, Cy
        names = [name.strip() for name in players.split(",") if name.strip()]
    chosen = [tabs] if isinstance(tabs, str) else tabs or ()
    return SheetOptions(dates, mark, amount, currency, rows and str(rows), tuple(names), tuple(chosen))
