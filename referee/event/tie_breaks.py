"""The orders by which the organiser has broken ties, and which of them still count."""

from collections.abc import Mapping

from referee.evening.seating import check_distinct
from referee.event.state import Event, TieBreak
from referee.event.statements import Order
from referee.game.errors import CannotBe
from referee.game.words import listed


def put_in_order(event: Event, order: Order) -> None:
    """It takes the place of any earlier order of theirs."""
    check_distinct([*order.names, *order.over])
    people, over = (tuple(map(event.person, names)) for names in (order.names, order.over))
    others = [one for one in event.tie_breaks if not set(one.people) & set(people)]
    if order.how and others == event.tie_breaks:
        raise CannotBe("no-order", f"No tie has been broken for {listed(order.names, 'or')}.")
    if not (order.how or people[1:] or over):
        raise CannotBe("not-tied", f"Say who was tied with {order.names[0]}, like: order Bo over Ann Cy")
    new = [] if order.how == "remove" else [TieBreak(people, over, order.how == "lapsed")]
    event.tie_breaks = [*others, *new]


def in_force(event: Event, totals: Mapping[int, int]) -> dict[int, TieBreak]:
    """By the total that its people share. Of two for one total, the later counts."""
    latest = {}
    for tie_break in event.tie_breaks:
        total = totals.get(tie_break.people[0], 0)
        level = {one for one in (*tie_break.people, *tie_break.over) if totals.get(one, 0) == total}
        if len(level) > 1 and level.issuperset(tie_break.people) and not tie_break.has_lapsed:
            latest[total] = tie_break
    return latest


def names_in(event: Event, tie_break: TieBreak) -> tuple[str, ...]:
    return tuple(event.names[person] for person in tie_break.people)
