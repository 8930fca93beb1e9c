"""Which penalty a `lift` means."""

from referee.event.state import Event, PenaltyGiven
from referee.event.statements import Lift
from referee.game.errors import CannotBe
from referee.game.words import folded


def fitting(event: Event, lift: Lift) -> list[PenaltyGiven]:
    """In any round. What the line leaves out, any penalty fits."""
    person = event.person(lift.name)
    return [
        one
        for one in event.penalties
        if one.person == person
        and lift.points in (0, one.points)
        and folded(lift.reason) in ("", folded(one.reason))
    ]


def to_be_lifted(event: Event, lift: Lift, number: int) -> PenaltyGiven:
    """The last that fits in that round, unless the line has the very points and reason of another."""
    own = fitting(event, lift)
    if not (given := [one for one in own if one.round == number]):
        which = "such penalty" if lift.points else "penalty"
        advice = f"For the one in round {own[-1].round}, add: in {own[-1].round}" if own else ""
        raise CannotBe("no-penalty", f"{lift.name} has no {which} in round {number}.", advice)
    exact = [one for one in given if (one.points, one.reason) == (lift.points, lift.reason)]
    return (exact or given)[-1]
