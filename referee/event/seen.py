"""The results and payments that an event has had, kept in a hidden file. No figure rests on it."""

import json
from contextlib import suppress
from decimal import Decimal
from pathlib import Path
from typing import NamedTuple, TypeAlias

from referee.evening.state import Payment
from referee.files import read_text, write_whole
from referee.game import limits
from referee.game.errors import FileError

Figures: TypeAlias = dict[int, int]  # points by seat
_FILE = ".seen.json"


class Seen(NamedTuple):
    results: dict[str, Figures]  # by record, as each first came in
    cash: list[Payment]


def read_seen(folder: Path) -> Seen:
    with suppress(FileError, ValueError, TypeError, AttributeError, ArithmeticError):
        results, cash = json.loads(read_text(folder / _FILE, limits.RECORD_BYTES))
        return Seen(
            {name: {int(seat): int(n) for seat, n in own.items()} for name, own in results.items()},
            [Payment(int(payer), int(payee), Decimal(amount)) for payer, payee, amount in cash],
        )
    return Seen({}, [])


def keep_seen(folder: Path, seen: Seen) -> None:
    with suppress(OSError):
        write_whole(folder / _FILE, json.dumps(seen, default=str), durable=False)
