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
    results = dict(room.seen.results)
    for result in room.results:
        known = results.get(result.table.record, [])
        if result.is_in and result.scores and result.by_seat not in known and _is_sound(room, result):
            results[result.table.record] = [*known, result.by_seat]
    cash = [*room.seen.cash, *(_cash(room) - Counter(room.seen.cash)).elements()]
    if is_new := (seen := Seen(results, cash)) != room.seen:
        keep_seen(room.folder, seen)
    return is_new


def forget_the_desks_own(before: Room, after: Room) -> None:
    """The organiser needs no telling of a card or a payment that they have changed, or once they settle."""
    cards = {result.table.record: result.table.card for result in after.results}
    same = {r.table.record for r in before.results if cards.get(r.table.record) == r.table.card}
    cash = Counter(before.seen.cash) - (Counter(before.event.cash) - Counter(after.event.cash))
    seen = Seen({name: own for name, own in before.seen.results.items() if name in same}, [*cash.elements()])
    if after.event.is_settled and not before.event.is_settled:
        seen = Seen({}, [])
    if seen != before.seen:
        keep_seen(before.folder, seen)


def earlier_figures(room: Room, result: Result) -> list[Figures]:
    others = [
        figures for figures in room.seen.results.get(result.table.record, ()) if figures != result.by_seat
    ]
    return [] if room.misfits.get(result.table.record) else others


def lost_payments(room: Room) -> list[Transfer]:
    names, lost = dict(enumerate(room.event.names)), Counter(room.seen.cash) - _cash(room)
    return [Transfer(names.get(a, "Someone"), names.get(b, "someone"), n) for a, b, n in lost.elements()]
