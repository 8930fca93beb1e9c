"""What has changed since it was in, so that the organiser can be shown it, whoever changed it."""

from collections import Counter

from referee.evening.settling import Transfer
from referee.evening.state import Payment
from referee.event.money import money_of
from referee.event.room import CARD_DIFFERS, Result, Room
from referee.event.seen import Figures, Seen, keep_seen


def _cash(room: Room) -> Counter[Payment]:
    person = {name: number for number, name in enumerate(room.event.names)}
    known = (paid for paid in money_of(room).paid if paid.payer in person and paid.payee in person)
    return Counter(Payment(person[payer], person[payee], amount) for payer, payee, amount in known)


def _is_sound(room: Room, result: Result) -> bool:
    return all(f.record != result.table.record or f.finding.code == CARD_DIFFERS for f in room.faults)


def note_what_is_in(room: Room) -> bool:
    """Whether any of it is new."""
    new = (r for r in room.results if r.is_in and r.scores and r.table.record not in room.seen.results)
    results = room.seen.results | {r.table.record: r.by_seat for r in new if _is_sound(room, r)}
    cash = [*room.seen.cash, *(_cash(room) - Counter(room.seen.cash)).elements()]
    if is_new := (seen := Seen(results, cash)) != room.seen:
        keep_seen(room.folder, seen)
    return is_new


def forget_the_desks_own(before: Room, after: Room) -> None:
    """The organiser needs no telling of a card or a payment that they have just changed."""
    same = {
        old.table.record
        for old in before.results
        if (new := after.at(old.table.record)) and new.table.card == old.table.card
    }
    cash = Counter(before.seen.cash) - (Counter(before.event.cash) - Counter(after.event.cash))
    seen = Seen({name: own for name, own in before.seen.results.items() if name in same}, [*cash.elements()])
    if seen != before.seen:
        keep_seen(before.folder, seen)


def forget_all(room: Room) -> None:
    keep_seen(room.folder, Seen({}, []))


def first_figures(room: Room, result: Result) -> Figures | None:
    """If it has others now."""
    first = room.seen.results.get(result.table.record)
    return None if first == result.by_seat or room.misfits.get(result.table.record) else first


def lost_payments(room: Room) -> list[Transfer]:
    names, lost = dict(enumerate(room.event.names)), Counter(room.seen.cash) - _cash(room)
    return [Transfer(names.get(a, "Someone"), names.get(b, "someone"), n) for a, b, n in lost.elements()]
