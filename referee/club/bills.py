"""What is owed now of one evening or event, once the club's payments are counted."""

from collections.abc import Collection
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from referee.evening.account import Bill
from referee.evening.sheet import Sheet
from referee.event.folder import PAYMENTS, holder_of
from referee.game.errors import FileError

if TYPE_CHECKING:
    from referee.club.season import Season
    from referee.event.room import Room


def payments_file(path: Path) -> Path | None:
    """The payments in the folder that holds a record or an event, or else in the event's own."""
    return next((file for file in (holder_of(path) / PAYMENTS, path / PAYMENTS) if file.is_file()), None)


def room_bill(room: "Room", season: "Season | None" = None) -> Bill:
    from referee.event.money import bill_of

    own = bill_of(room)
    return (own.payments is not None and _club_bill(room.folder, room, room.event.names, season)) or own


def billed(sheet: Sheet, path: Path, room: "Room | None", season: "Season | None" = None) -> Sheet:
    """`room` is the event that the record is a table of, and has this sheet."""
    if not room:
        return replace(sheet, wider_bill=_club_bill(path, sheet, sheet.names, season))
    from referee.event.money import bill_at

    own = bill_at(room, path.name)
    club = own.payments is not None and _club_bill(room.folder, room, sheet.names, season)
    return replace(sheet, wider_bill=club or own)


def _club_bill(
    path: Path, evening: "Sheet | Room", names: Collection[str], season: "Season | None"
) -> Bill | None:
    """A page, which comes with its `season`, always has the club's list. A screen has it only if a payment
    may be for this evening, since a table can otherwise settle by itself.
    """
    if not (file := payments_file(path)):
        return None
    from referee.club.accounts import owed_now  # slow to import
    from referee.club.night import Place, night_of, night_of_event
    from referee.club.payments import read_payments
    from referee.club.season import Season
    from referee.club.sources import is_same, sources_in

    night = night_of(evening, Place(str(path))) if isinstance(evening, Sheet) else night_of_event(evening)
    try:
        if not any(season or not night.day or paid.day >= night.day for paid in read_payments(file)):
            return None
        sources = sources_in([file.parent])
        if not any(is_same(source.path, path) and source.kind in ("record", "event") for source in sources):
            return None
        season = replace(season or Season(), live=night).read(sources)
    except FileError:
        return Bill(None, {}, "club", "the club's books cannot be read")
    shown = {name: season.people.shown(name) for name in names}
    bill = owed_now(season, shown.values())
    return bill._replace(owed={name: bill.owed[same] for name, same in shown.items() if same in bill.owed})
