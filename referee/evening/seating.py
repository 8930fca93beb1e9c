"""Who is at the table, who deals, and who sits out. A person is a column of the score sheet, from 0."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import NamedTuple

from referee.game import limits
from referee.game.errors import CannotBe
from referee.game.words import counted, did_you_mean, folded, listed, quoted


@dataclass(frozen=True, eq=False)
class Seating:
    names: tuple[str, ...] = ()  # by person
    ring: tuple[int, ...] = ()  # clockwise, with the seats of those who have left
    away: frozenset[int] = frozenset()

    @cached_property
    def present(self) -> tuple[int, ...]:
        return tuple(person for person in self.ring if person not in self.away)

    @cached_property
    def names_present(self) -> tuple[str, ...]:
        return tuple(self.names[person] for person in self.present)

    @cached_property
    def by_name(self) -> dict[str, int]:
        return {folded(name): person for person, name in enumerate(self.names)}

    def person(self, name: str) -> int:
        if (person := self.by_name.get(folded(name))) is None:
            advice = did_you_mean(name, self.names) if self.names else " Name the players first."
            raise CannotBe("unknown-name", f"{quoted(name)} is not one of the players.{advice}")
        return person

    def person_present(self, name: str) -> int:
        if (person := self.person(name)) in self.away:
            raise CannotBe("not-at-table", f"{self.names[person]} has left the table.")
        return person

    def left_of(self, person: int) -> list[int]:
        """Those present, clockwise from the left of `person`, who comes last."""
        at = self.ring.index(person) + 1
        return [other for other in self.ring[at:] + self.ring[:at] if other not in self.away]

    def with_players(self, names: Sequence[str]) -> "Seating":
        check_distinct(names)
        if not self.names:
            return _within_limits(Seating(tuple(names), tuple(range(len(names)))))
        if {folded(name) for name in names} != {folded(name) for name in self.names_present}:
            raise CannotBe(
                "other-players",
                f"players only reseats those at the table: {listed(self.names_present)}. "
                "Use join or leave to change who is there.",
            )
        ring = [self.person(name) for name in names]
        first = self.ring.index(self.present[0])
        old = self.ring[first:] + self.ring[:first]
        for before, person in pairwise(old):
            if person in self.away:
                ring.insert(ring.index(before) + 1, person)
        return replace(self, ring=tuple(ring))

    def joined_by(self, name: str, after: str | None = None) -> "Seating":
        person = self.by_name.get(folded(name), len(self.names))
        if person in self.present:
            raise CannotBe("name-taken", f"{self.names[person]} is at the table already.")
        ring = list(self.ring if person in self.ring else (*self.ring, person))
        if after is not None:
            ring.remove(person)
            ring.insert(ring.index(self.person_present(after)) + 1, person)
        names = self.names if person in self.ring else (*self.names, name)
        return _within_limits(Seating(names, tuple(ring), self.away - {person}))

    def left_by(self, name: str) -> "Seating":
        return replace(self, away=self.away | {self.person_present(name)})

    def renamed(self, old: str, new: str) -> "Seating":
        person = self.person(old)
        if self.by_name.get(folded(new), person) != person:
            raise CannotBe("name-taken", f"{quoted(new)} is somebody else's name tonight.")
        return replace(self, names=(*self.names[:person], new, *self.names[person + 1 :]))

    def with_column(self, name: str) -> "Seating":
        """For one who is not at the table."""
        person = len(self.names)
        return _within_limits(Seating((*self.names, name), (*self.ring, person), self.away | {person}))

    def swapped(self, one: int, other: int) -> "Seating":
        names = list(self.names)
        names[one], names[other] = names[other], names[one]
        return replace(self, names=tuple(names))


def check_distinct(names: Sequence[str]) -> None:
    seen = set()
    for name in names:
        if folded(name) in seen:
            raise CannotBe("name-twice", f"{name} is named twice.")
        seen.add(folded(name))


def _within_limits(seating: Seating) -> Seating:
    if len(seating.present) > limits.AT_THE_TABLE:
        raise CannotBe("limit", f"At most {limits.AT_THE_TABLE} people can sit at the table.")
    if len(seating.names) > limits.PEOPLE:
        raise CannotBe("limit", f"At most {limits.PEOPLE} people can take part in one evening.")
    return seating


class Rotation(NamedTuple):
    """Where the last hand left the deal."""

    dealer: int | None = None
    again: bool = False
    out: tuple[int, ...] = ()  # sitters who were named, for a deal that is made again


class Deal(NamedTuple):
    seating: Seating
    dealer: int | None
    seats: tuple[int, ...]  # the people in the hand, from the first to speak
    names: tuple[str, ...]  # by seat
    out: tuple[int, ...] = ()  # sitters who were named

    @property
    def sitters(self) -> list[int]:
        return [person for person in self.seating.present if person not in self.seats]

    def seat(self, name: str) -> int:
        if (person := self.seating.person_present(name)) not in self.seats:
            raise CannotBe("sitting-out", f"{self.seating.names[person]} sits out this hand.")
        return self.seats.index(person)


@lru_cache(maxsize=1024)
def next_deal(
    seating: Seating, last: Rotation, handed: int, named: str | None = None, sitters: tuple[str, ...] = ()
) -> Deal:
    """`named` and `sitters` are as a `deal` statement gives them."""
    spare = len(seating.present) - handed
    if spare < 0:
        have = f"there are {len(seating.present)} at the table" if seating.names else "none are named yet"
        raise CannotBe("too-few-players", f"A hand takes {handed} players, and {have}.")
    dealer = seating.person_present(named) if named else _due_to_deal(seating, last)
    check_distinct(sitters)
    out = tuple(seating.person_present(name) for name in sitters)
    if len(out) > spare:
        raise CannotBe("too-many-out", f"With {len(seating.present)} at the table, {_sit_out(spare)}.")
    if not out and last.again and dealer == last.dealer:
        out = tuple(person for person in last.out if person not in seating.away)[:spare]
    seats = tuple(person for person in seating.left_of(dealer) if person not in out)[:handed]
    return Deal(seating, dealer, seats, tuple(seating.names[person] for person in seats), out)


def _sit_out(spare: int) -> str:
    return f"only {counted(spare, 'player')} can sit out" if spare else "nobody sits out"


def _due_to_deal(seating: Seating, last: Rotation) -> int:
    if last.dealer is None:
        return seating.present[-1]
    if last.again and last.dealer not in seating.away:
        return last.dealer
    return seating.left_of(last.dealer)[0]
