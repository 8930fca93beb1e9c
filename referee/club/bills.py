"""What is owed now of one evening or event, once the club's payments are counted."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from referee.evening.account import Bill
from referee.evening.settling import Transfer
from referee.evening.sheet import Sheet
from referee.event.folder import payments_file
from referee.game.errors import FileError
from referee.record.statement import Paid

if TYPE_CHECKING:
    from referee.club.doubts import Setting
    from referee.event.room import Room


def club_payments(path: Path, since: str | None = None) -> list[Transfer]:
    """Those beside a record or an event, from a date on."""
    from referee.club.payments import read_payments

    with suppress(FileError):  # the bill says so
        made = read_payments(file) if (file := payments_file(path)) else []
        recent = (one.paid for one in made if one.day.isoformat() >= (since or ""))
        return [Transfer(paid.payer, paid.payee, paid.amount) for paid in recent if isinstance(paid, Paid)]
    return []


def room_bill(room: "Room", for_a_page: "Sequence[Setting] | None" = None) -> Bill:
    """For a page, give the options that it was asked for with."""
    from referee.event.money import bill_of

    return _with_the_club(bill_of(room), room.folder, room, room.event.names, for_a_page)


def billed(
    sheet: Sheet, path: Path, room: "Room | None", for_a_page: "Sequence[Setting] | None" = None
) -> Sheet:
    """`room` is the event that the record is a table of, and has this sheet."""
    if not room:
        return replace(
            sheet, wider_bill=_with_the_club(sheet.own_bill, path, sheet, [*sheet.names], for_a_page)
        )
    from referee.event.money import bill_at

    bill = _with_the_club(bill_at(room, path.name), room.folder, room, [*sheet.names], for_a_page)
    return replace(sheet, wider_bill=bill)


def _with_the_club(
    own: Bill, path: Path, evening: "Sheet | Room", names: list[str], for_a_page: "Sequence[Setting] | None"
) -> Bill:
    if own.payments is None or not (file := payments_file(path)):
        return own
    from referee.club.accounts import owed_now  # slow to import
    from referee.club.night import Place, night_of, night_of_event
    from referee.club.payments import read_payments
    from referee.club.season import Season
    from referee.club.season_file import options_for
    from referee.club.sources import is_same, sources_in

    night = night_of(evening, Place(str(path))) if isinstance(evening, Sheet) else night_of_event(evening)
    try:
        # A page is read later, and always has the club's list. A table settles by itself if it can.
        days = [paid.day for paid in read_payments(file)]
        if not days or (for_a_page is None and night.day and max(days) < night.day):
            return own._replace(leaves_out_the_club=bool(days))
        sources = sources_in([file.parent])
        if not any(is_same(source.path, path) and source.kind in ("record", "event") for source in sources):
            return own
        options = options_for([file.parent], for_a_page or ()).for_money
        season = replace(Season.under(options), live=night).read(sources)
    except FileError:
        return Bill(None, {}, "club", "the club's books cannot be read. The season has the cause")
    club = owed_now(season, map(season.people.shown, names))
    if club.payments == own.payments:
        return own
    owed = {name: club.owed[same] for name in names if (same := season.people.shown(name)) in club.owed}
    # Payments that are stored with an evening bear its date, so only the latest can take the club's.
    is_latest = not any(other.day and night.day and other.day > night.day for other in season.every_night)
    is_among_them = club.owed.keys() <= set(map(season.people.shown, names))
    return club._replace(
        owed=owed, waiting=own.waiting, is_payable=own.is_payable and is_latest and is_among_them
    )
