"""Seating a table, and changing who sits at it."""

from referee.evening.seating import check_distinct
from referee.event import statements as es
from referee.event.state import Event, Table
from referee.game import limits
from referee.game.errors import CannotBe
from referee.game.words import counted


def check_has_round(event: Event, number: int) -> None:
    if number > event.rounds:
        has = (
            f"This event has {counted(event.rounds, 'round')}"
            if event.hands
            else "A club night has one round"
        )
        raise CannotBe("no-such-round", f"{has}, so there is no round {number}.")


def seat(event: Event, statement: es.Seat, line: int) -> None:
    number, people = statement.round, list(map(event.person, statement.names))
    check_has_round(event, number)
    check_distinct(statement.names)
    for person in people:
        event.check_not_disqualified(person)
    if number > 1:
        event.round(number - 1)
    if not (handed := event.terms.rules.handed) <= len(people) <= limits.AT_THE_TABLE:
        raise CannotBe(
            "table-size", f"A table seats {handed} to {limits.AT_THE_TABLE}, and that is {len(people)}."
        )
    for other in event.tables.get(number, {}).values():
        if other.number == statement.table and other.card:
            raise CannotBe(
                "has-scores", f"Table {other.number} has its card in. To mend its seats, use swap or replace."
            )
        if other.number != statement.table and (twice := set(other.people) & set(people)):
            raise CannotBe(
                "seated", f"{event.names[min(twice)]} sits at table {other.number} in round {number}."
            )
    table = Table(number, statement.table, people, line, frozenset(range(len(people))))
    event.tables.setdefault(number, {})[statement.table] = table


def move(event: Event, person: int, table: Table) -> None:
    old = event.table_of(person, table.round)
    if old is table:
        raise CannotBe("seated", f"{event.names[person]} sits at table {table.number} already.")
    if len(table.people) == limits.AT_THE_TABLE:
        raise CannotBe("limit", f"At most {limits.AT_THE_TABLE} people can sit at a table.")
    if old:
        _vacate(old, person)
    if person not in table.seats:
        table.seats.append(person)
    table.gone.discard(table.seats.index(person))


def _table_of(event: Event, person: int, number: int) -> Table:
    if not (table := event.table_of(person, number)):
        name = event.names[person]
        left = [t.number for t in event.round(number).values() if person in t.seats]
        advice = f"To seat {name} again first: move {name} {left[-1]} in {number}" if left else ""
        raise CannotBe("not-seated", f"{name} has no seat in round {number}.", advice)
    return table


def change_places(event: Event, one: int, other: int, number: int, is_substitute: bool) -> None:
    if one == other:
        raise CannotBe("name-twice", f"{event.names[one]} is named twice.")
    tables = [_table_of(event, one, number)]
    if not is_substitute:
        _table_of(event, other, number)
        tables = list(event.round(number).values())  # either may have moved, and have a score at another too
    elif seated := event.table_of(other, number):
        raise CannotBe(
            "seated", f"{event.names[other]} sits at table {seated.number}. To change their places, use swap."
        )
    exchange(tables, one, other)


def exchange(tables: list[Table], one: int, other: int) -> None:
    for table in (table for table in tables if {one, other} & {*table.seats}):
        table.past += (table.seats.copy(),)
        table.seats = [{one: other, other: one}.get(person, person) for person in table.seats]


def vacate(event: Event, person: int, number: int, is_no_show: bool) -> None:
    table = _table_of(event, person, number)
    if is_no_show and table.card and table.card.get(table.seats.index(person)):
        raise CannotBe(
            "has-scores", f"{event.names[person]} has a score on the card of table {table.number}."
        )
    table.has_leavers |= not is_no_show
    _vacate(table, person)


def _vacate(table: Table, person: int) -> None:
    table.gone.add(table.seats.index(person))
    table.steady -= table.gone
