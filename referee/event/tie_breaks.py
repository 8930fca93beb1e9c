"""The orders by which the organiser has broken ties, and which of them still count."""

from collections.abc import Mapping

from referee.evening.seating import check_distinct
from referee.event.state import Event, TieBreak
from referee.event.statements import Order
from referee.game.errors import CannotBe
from referee.game.words import listed


def put_in_order(event: Event, order: Order) -> None:
    """It takes the place of any earlier order of theirs."""
    check_distinct(order.names)
    people = tuple(map(event.person, order.names))
    others = [one for one in event.tie_breaks if not set(one.people) & set(people)]
    if order.how and others == event.tie_breaks:
        raise CannotBe("no-order", f"No tie has been broken for {listed(order.names, 'or')}.")
    event.tie_breaks = others if order.how == "remove" else [*others, TieBreak(people, order.how == "lapsed")]


def in_force(event: Event, totals: Mapping[int, int]) -> dict[int, TieBreak]:
    """By the total that its people share. Of two for one total, the later counts."""
    latest = {}
    for tie_break in event.tie_breaks:
        own = {totals.get(person, 0) for person in tie_break.people}
        if len(own) == 1 and not tie_break.has_lapsed:
            latest[own.pop()] = tie_break
    return latest


def names_in(event: Event, tie_break: TieBreak) -> tuple[str, ...]:
    return tuple(event.names[person] for person in tie_break.people)
