"""An event's standings, and whether it is over."""

from collections import Counter, defaultdict
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from referee.event.room import Room
from referee.event.state import Event, TieBreak
from referee.event.tie_breaks import in_force
from referee.game.words import counted, folded

Footing: TypeAlias = Literal["entrant", "guest", "disqualified"]


class Standing(NamedTuple):
    person: int
    name: str
    rank: int | None
    total: int
    rounds: dict[int, int | None]  # with penalties; None until there is a score, and missing if missed
    penalties: int
    footing: Footing
    edge: int  # over others with that total, from a tie-break

    @property
    def merit(self) -> tuple[int, int]:
        return self.total, self.edge


@lru_cache(maxsize=2)
def standings_of(room: Room) -> list[Standing]:
    """The best first, and then those who have no rank."""
    everyone = sorted(_unranked(room), key=lambda one: (-one.total, -one.edge, folded(one.name)))
    ranked = [one for one in everyone if one.footing == "entrant" and (one.rounds or not room.has_scores)]
    ranks: dict[tuple[int, int], int] = {}
    for place, one in enumerate(ranked, 1):
        ranks.setdefault(one.merit, place)
    with_a_rank = {one.person for one in ranked}
    return [
        *(one._replace(rank=ranks[one.merit]) for one in ranked),
        *(one for one in everyone if one.person not in with_a_rank),
    ]


def _unranked(room: Room) -> list[Standing]:
    event, rounds = room.event, defaultdict[int, dict[int, int | None]](dict)
    for table, _, scores, _ in room.results:
        for person in table.people:
            rounds[person].setdefault(table.round, None)
        for person, points in (scores or {}).items():
            rounds[person][table.round] = (rounds[person].get(table.round) or 0) + points
    totals = Counter({person: sum(filter(None, own.values())) for person, own in rounds.items()})
    penalties = Counter[int]()
    for person, number, points, _ in event.penalties:
        penalties[person] += points
        if number in rounds[person]:
            rounds[person][number] = (rounds[person][number] or 0) - points
    totals.subtract(penalties)
    edges = {
        person: edge
        for tie_break in in_force(event, totals).values()
        for edge, person in enumerate(reversed(tie_break.people), 1)
    }
    return [
        Standing(
            p, event.names[p], None, totals[p], rounds[p], penalties[p], _footing(event, p), edges.get(p, 0)
        )
        for p in {*totals, *event.playing, *event.disqualified}
    ]


def _footing(event: Event, person: int) -> Footing:
    if person in event.disqualified:
        return "disqualified"
    return "guest" if person in event.guests else "entrant"


def tie_breaks_in_force(room: Room) -> dict[int, TieBreak]:
    return in_force(room.event, {one.person: one.total for one in standings_of(room)})


def ties(room: Room) -> list[list[Standing]]:
    """The people who have a rank and share a total, broken or not."""
    by_total = defaultdict[int, list[Standing]](list)
    for one in standings_of(room):
        if one.rank:
            by_total[one.total].append(one)
    return [tied for tied in by_total.values() if tied[1:]]


def why_not_over(room: Room) -> str:
    """Empty once prizes can be named."""
    event = room.event
    if room.faults:
        return "a finding stands"
    if room.out:
        return f"{counted(len(room.out), 'result')} {'is' if len(room.out) == 1 else 'are'} still out"
    return f"round {len(event.tables) + 1} is still to be drawn" if event.has_a_draw_to_come else ""


def is_settled(room: Room) -> bool:
    """It was ended at the desk, and nothing has opened it since."""
    return room.event.is_settled and not why_not_over(room) and all(map(room.is_closed, room.results))
