"""Who is in an event, under what name and on what footing."""

from referee.evening.seating import check_distinct
from referee.event import seats
from referee.event import statements as es
from referee.event.state import Event, TieBreak
from referee.game import limits
from referee.game.errors import CannotBe
from referee.game.words import folded, listed, quoted


def add(event: Event, name: str) -> None:
    person = event.by_name.get(folded(name), len(event.names))
    if person in event.playing:
        advice = f"If this is another {name}, add an initial."
        raise CannotBe("name-taken", f"{event.names[person]} is in the event already. {advice}")
    _check_not_disqualified(event, person)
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
    _check_not_disqualified(event, person)
    if person in event.guests:
        raise CannotBe("guest", f"{event.names[person]} is a guest already.")
    event.guests.add(person)


def disqualify(event: Event, person: int) -> None:
    _check_not_disqualified(event, person)
    event.disqualified[person] = any(person in table.people for table in event.every_table)
    event.playing.discard(person)


def reinstate(event: Event, person: int) -> None:
    if person in event.disqualified:
        del event.disqualified[person]
        event.playing.add(person)
    elif person in event.guests:
        event.guests.remove(person)
    else:
        raise CannotBe("entrant", f"{event.names[person]} is neither disqualified nor a guest.")


def _check_not_disqualified(event: Event, person: int) -> None:
    if person in event.disqualified:
        name = event.names[person]
        raise CannotBe("disqualified", f"{name} is disqualified.", f"To take that back: reinstate {name}")


def take_over(event: Event, old: int, new: int) -> None:
    """The entry changes hands whole, as if the newcomer had sat there all day."""
    check_distinct([event.names[old], event.names[new]])
    _check_not_disqualified(event, old)
    _check_not_disqualified(event, new)
    if event.has_sat(new):
        raise CannotBe("seated", f"{event.names[new]} has had a seat, and so cannot take over another entry.")
    seats.exchange(event.every_table, old, new)
    event.playing = event.playing - {old} | {new}
    event.guests = {new if guest == old else guest for guest in event.guests - {new}}
    event.penalties = [one._replace(person=new) if one.person == old else one for one in event.penalties]
    event.tie_breaks = [
        one._replace(people=tuple(new if person == old else person for person in one.people))
        for one in event.tie_breaks
    ]


def put_in_order(event: Event, order: es.Order) -> None:
    """It takes the place of any earlier order of theirs."""
    check_distinct(order.names)
    people = tuple(map(event.person, order.names))
    others = [one for one in event.tie_breaks if not set(one.people) & set(people)]
    if order.how != "remove":
        others.append(TieBreak(people, order.how == "lapsed"))
    elif others == event.tie_breaks:
        raise CannotBe("no-order", f"No tie has been broken for {listed(order.names, 'or')}.")
    event.tie_breaks = others
