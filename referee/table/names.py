"""Names by their first letters."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from referee.evening.seating import Deal, Seating
from referee.game.errors import CannotBe
from referee.game.words import capital, did_you_mean, folded, listed, quoted
from referee.record import statement as st
from referee.record.writer import written_name

_Statement = TypeVar("_Statement", bound=st.Statement)


def full_name(typed: str, names: Sequence[str]) -> str:
    """An exact name beats the start of one, and two matches are refused."""
    key = folded(typed)
    matches = [name for name in names if folded(name) == key] or starting_with(typed, names)
    if len(matches) == 1:
        return matches[0]
    if matches:
        shortest = listed((short_name(name, names) for name in matches), "or")
        raise CannotBe(
            "ambiguous-name", f"{quoted(typed)} could be {listed(matches, 'or')}. Type {shortest}."
        )
    raise not_at_table(typed, names)


def not_at_table(typed: str, names: Sequence[str]) -> CannotBe:
    advice = did_you_mean(typed, names) or (
        f" Playing: {listed(names)}." if names else " Name the players first."
    )
    shown = capital(typed) if typed.isalpha() and 2 < len(typed) < 20 else quoted(typed)
    return CannotBe("unknown-name", f"{shown} is not at the table.{advice}")


def starting_with(typed: str, names: Sequence[str]) -> list[str]:
    return [name for name in names if folded(name).startswith(folded(typed))]


def short_name(name: str, names: Sequence[str]) -> str:
    """The least that need be typed for it."""
    key = folded(name)
    for length in range(1, len(key) + 1):
        start = key[:length]
        if starting_with(start, names) == [name] and start not in st.LANGUAGE and not start.endswith(" "):
            return written_name(start)
    return written_name(key)


def with_full_names(statement: _Statement, now: Seating, then: Seating) -> _Statement:
    """Names are typed as they are `now`, and stored as they were `then`, where the line goes."""
    if isinstance(statement, st.Players) and not then.names:
        return statement
    anyone = isinstance(statement, st.Paid | st.Fine | st.Adjust | st.Rename | st.Result)
    by_name = {now.names[p]: then.names[p] for p in (range(len(then.names)) if anyone else then.present)}
    # One who has left is not to be mistaken for a longer name that is still at the table.
    gone = set(now.by_name) - set(map(folded, by_name))
    return st.with_names(
        statement, lambda typed: typed if folded(typed) in gone else by_name[full_name(typed, list(by_name))]
    )


class People(NamedTuple):
    """Those of one deal, by the names that they have now."""

    now: Seating
    deal: Deal

    @property
    def in_hand(self) -> tuple[str, ...]:
        return tuple(self.now.names[person] for person in self.deal.seats)

    def playing(self, typed: str) -> str:
        """One who has left is known too, by a name that fits nobody at the table."""
        present = [self.now.names[person] for person in self.deal.seating.present]
        is_here = starting_with(typed, present) and folded(typed) not in self.now.by_name
        return full_name(typed, present if is_here else self.now.names)

    def with_newcomer(self, name: str) -> "People":
        if folded(name) in self.now.by_name:
            return self
        now = self.now.joined_by(name)
        return People(now, self.deal._replace(seating=now))

    def anyone(self, typed: str) -> str:
        return full_name(typed, self.now.names)

    def then_called(self, name: str) -> str:
        then = self.deal.seating.names
        return then[person] if (person := self.now.person(name)) < len(then) else name

    def now_called(self, name: str) -> str:
        return self.now.names[self.deal.seating.person(name)]
