"""referee paid"""

from datetime import date
from pathlib import Path
from typing import Annotated

import typer

from referee.cli import club_options as club
from referee.cli.common import AsJson, say, say_json
from referee.game.amounts import read_date
from referee.game.errors import CannotBe, FileError


def paid(
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", help="The club's folder.")],
    words: Annotated[
        list[str],
        typer.Argument(metavar="FROM TO AMOUNT", help="Like Cy Ann 5.00; or all, if everything is settled."),
    ],
    on: Annotated[
        str | None, typer.Option(metavar="DATE", help="When it was paid. Unless given: today.")
    ] = None,
    same: club.Same = None,
    stake: club.Stake = None,
    dates: club.Dates = None,
    mark: club.Mark = None,
    rows: club.Rows = None,
    players: club.Players = None,
    tabs: club.Tabs = None,
    as_json: AsJson = False,
) -> None:
    """Record a payment made between evenings, in the folder's payments.txt."""
    from referee.club.accounts import books_of
    from referee.club.options import sheet_options
    from referee.club.payments import ClubPayment, add_payment, checked, payment_in
    from referee.club.sources import PAYMENTS
    from referee.record.statement import PaidAll
    from referee.views.season_json import season_json
    from referee.views.season_text import note_lines, payment_text, who_pays_whom, why_no_money

    if not folder.is_dir():
        raise FileError(f"{folder} is not a folder. Name the one with the club's records first.")
    day, given = read_date(on) if on else date.today(), payment_in(words)
    if isinstance(given, PaidAll) and day > date.today():  # it would wipe out evenings not yet played
        raise CannotBe("bad-date", f"{day} is still to come. Nothing was recorded.")
    options = sheet_options(stake, dates, mark, rows, players, tabs)
    season = club.read_into(club.season_to_read((None, None, None), same, options), [folder])
    payment = checked(given, season.person, books_of(season).currency)
    is_repeat = any((day, payment) == (old.day, old.paid) for old in season.payments)
    season.payments.append(ClubPayment(add_payment(folder / PAYMENTS, day, payment), day, payment))
    if as_json:
        say_json(season_json(season))
        return
    books = books_of(season)
    say(
        f"{payment_text(payment, day, books.currency)} It is in {folder / PAYMENTS}."
        + " The same payment was there already: if it was made only once, take one line out." * is_repeat,
        "\n".join(["Still owed:", *(who_pays_whom(books, True) or [why_no_money(books)])]),
        "\n".join(note_lines(season.notes)),
    )
