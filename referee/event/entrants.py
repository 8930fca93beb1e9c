"""Who is in an event, under what name and on what footing."""

from referee.evening.seating import check_distinct
from referee.event import seats
from referee.event.state import Event
from referee.game import limits
from referee.game.errors import CannotBe
from referee.game.words import folded, quoted


def add(event: Event, name: str) -> None:
    person = event.by_name.get(folded(name), len(event.names))
    if person in event.playing:
        advice = f"If this is another {name}, add an initial."
        raise CannotBe("name-taken", f"{event.names[person]} is in the event already. {advice}")
    event.check_not_disqualified(person)
    if person == limits.PLAYERS:
        raise CannotBe("limit", f"An event can have at most {limits.PLAYERS:,} players.")
    if person == len(event.names):
        event.names.append(name)
        event.by_name[folded(name)] = person
    event.playing.add(person)


def drop(event: Event, person: int) -> None:
    if person not in event.playing:
        raise CannotBe("not-playing", f"{event.names[person]} has dropped out already.")
    event.playing.remove(person)


def rename(event: Event, person: int, new: str) -> None:
    if event.by_name.get(folded(new), person) != person:
        raise CannotBe("name-taken", f"{quoted(new)} is somebody else's name in this event.")
    event.formerly[folded(event.names[person])] = event.by_name.pop(folded(event.names[person]))
    event.names[person], event.by_name[folded(new)] = new, person


def make_a_guest(event: Event, person: int) -> None:
    event.check_not_disqualified(person)
    if person in event.guests:
        raise CannotBe("guest", f"{event.names[person]} is a guest already.")
    event.guests.add(person)


def disqualify(event: Event, person: int) -> None:
    event.check_not_disqualified(person)
    event.disqualified.add(person)
    if any(person in table.people for table in event.every_table):
        event.forfeited.add(person)
    event.playing.discard(person)


def reinstate(event: Event, person: int) -> None:
    if person in event.disqualified:
        event.disqualified.remove(person)
        event.forfeited.discard(person)
        event.playing.add(person)
    elif person in event.guests:
        event.guests.remove(person)
    else:
        raise CannotBe("entrant", f"{event.names[person]} is neither disqualified nor a guest.")


def take_over(event: Event, old: int, new: int) -> None:
    """The entry changes hands whole, as if the newcomer had sat there all day."""
    check_distinct([event.names[old], event.names[new]])
    event.check_not_disqualified(old)
    event.check_not_disqualified(new)
    if old not in event.playing and not event.has_sat(old):
        raise CannotBe("no-entry", f"{event.names[old]} has no entry to hand over. Name whoever has it now.")
    if event.has_sat(new):
        raise CannotBe("seated", f"{event.names[new]} has had a seat, and so cannot take over another entry.")
    seats.exchange(event.every_table, old, new)
    event.playing = event.playing - {old} | {new}

    def holder(person: int) -> int:
        return new if person == old else person

    event.guests = set(map(holder, event.guests - {new}))
    event.penalties = [one._replace(person=holder(one.person)) for one in event.penalties]
    event.tie_breaks = [
        one._replace(people=tuple(map(holder, one.people)), over=tuple(map(holder, one.over)))
        for one in event.tie_breaks
    ]
