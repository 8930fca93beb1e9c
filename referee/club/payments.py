"""A club's payments between evenings: a text file in its folder, with a date and a `paid` on each line."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import NamedTuple

from referee.club.night import Place
from referee.evening.seating import check_distinct
from referee.game.amounts import one_sign, read_amount, read_date
from referee.game.errors import CannotBe, FileError
from referee.game.words import folded, quoted
from referee.record import statement as st
from referee.record.lines import read_lines
from referee.record.reader import read_tokens
from referee.record.store import ChangedElsewhere, Store
from referee.record.tokens import split
from referee.record.writer import write_line

_EXAMPLE = "2026-12-25 paid Cy Ann 5.00"
_HEADING = f"# Payments between evenings, one a line, like: {_EXAMPLE}"


class ClubPayment(NamedTuple):
    place: Place
    day: date
    paid: st.Paid | st.PaidAll


def read_payments(path: Path) -> list[ClubPayment]:
    payments = []
    for number, line in enumerate(read_lines(path), 1):
        place = Place(str(path), number)
        try:
            if tokens := split(line):
                day, is_paid = read_date(tokens[0].text), tokens[1:] and tokens[1].key == st.Paid.word
                if not is_paid or not isinstance(paid := read_tokens(line, tokens[1:]), st.Paid | st.PaidAll):
                    raise CannotBe("bad-statement", f"A payment is written like: {_EXAMPLE}")
                check_distinct(st.names_in(paid))
                payments.append(ClubPayment(place, day, paid))
        except CannotBe as error:
            raise FileError(f"{place}: {error}") from None
    return payments


def payment_in(words: Sequence[str]) -> st.Paid | st.PaidAll:
    if list(map(folded, words)) == ["all"]:
        return st.PaidAll()
    if len(words) != 3:
        quotes = '. A name of two words goes in quotes: "Mary Jo"' * (len(words) > 3)
        raise CannotBe("bad-call", f"Give who paid, who was paid and how much, like: Cy Ann 5.00{quotes}")
    if words[2].startswith("."):  # a shell makes that of $1.50
        raise CannotBe(
            "bad-amount", f"Only {quoted(words[2])} arrived. Write the whole amount with no $ sign, like 1.50"
        )
    return st.Paid(words[0], words[1], *read_amount(words[2]))


def checked(paid: st.Paid, person: Callable[[str], str], currency: str) -> st.Paid:
    paid = st.with_names(paid, person)
    check_distinct(st.names_in(paid))
    if not paid.amount:  # a shell takes $0 and $5 for something else
        raise CannotBe("bad-amount", "A payment is more than 0. Write it with no $ sign, like 5.00")
    if one_sign([currency, paid.currency]) is None:
        raise CannotBe("two-currencies", f"The books are in {currency}, not {paid.currency}.")
    return paid


def add_payments(path: Path, day: date, made: Sequence[st.Paid | st.PaidAll]) -> list[ClubPayment]:
    store, lines = Store(path), [_HEADING]
    while True:
        with store.news() as news:
            lines = news or lines
        with suppress(ChangedElsewhere):
            store.save([*lines, *(f"{day} {write_line(paid)}" for paid in made)])
            return [
                ClubPayment(Place(str(path), n), day, paid) for n, paid in enumerate(made, len(lines) + 1)
            ]
