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
    context: typer.Context,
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
    from referee.club.accounts import books_of, settling
    from referee.club.payments import add_payments, checked, payment_in
    from referee.event.folder import PAYMENTS
    from referee.record.statement import Paid, PaidAll
    from referee.views.season.as_json import season_json
    from referee.views.season.text import note_lines, overpaid_lines, payments_or_why_not, recorded_lines

    if not folder.is_dir():
        raise FileError(f"{folder} is not a folder. Name the one with the club's records first.")
    day, given = read_date(on) if on else date.today(), payment_in(words)
    if day > date.today():
        raise CannotBe("bad-date", f"{day} is still to come. Nothing was recorded.")
    options = club.club_options(context, [folder]).for_money
    season = club.read_season([folder], options, not as_json, carries_over=True)
    before = books_of(season)
    if isinstance(given, PaidAll):
        made, overpaid = settling(season, day if on else None), []
    else:
        payment = checked(given, season.person_typed, before.currency)
        made, overpaid = [payment], overpaid_lines(payment, before)
    latest = max(season.every_night, key=lambda night: night.day or date.max, default=None)
    at_the_table = [Paid(*paid) for paid in latest.paid] if latest else []
    known = [*at_the_table, *(old.paid for old in season.payments if old.day == day)]
    is_repeat = not isinstance(given, PaidAll) and any(paid in known for paid in made)
    season.payments += add_payments(folder / PAYMENTS, day, made) if made else []
    if as_json:
        say_json(season_json(season))
        return
    books = books_of(season)
    said = recorded_lines(made, day, before.currency, str(folder / PAYMENTS)) + overpaid
    if is_repeat:
        said.append("The same payment was in the books already: if it was made only once, take one line out.")
    say(
        "\n".join(said),
        "\n".join(["Still owed:", *payments_or_why_not(season, books)]),
        "\n".join([*(doubt.message for doubt in season.slight_doubts), *note_lines(season.notes)]),
    )
