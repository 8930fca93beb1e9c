"""Names by their first letters."""

from collections.abc import Sequence

from referee.evening.seating import Seating
from referee.game.errors import CannotBe
from referee.game.words import did_you_mean, folded, listed, quoted
from referee.record.statement import LANGUAGE, Statement
from referee.record.writer import written_name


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
    advice = did_you_mean(typed, names) or (
        f" Playing: {listed(names)}." if names else " Name the players first."
    )
    raise CannotBe("unknown-name", f"{quoted(typed)} is not at the table.{advice}")


def starting_with(typed: str, names: Sequence[str]) -> list[str]:
    return [name for name in names if folded(name).startswith(folded(typed))]


def short_name(name: str, names: Sequence[str]) -> str:
    """The least that need be typed for it."""
    key = folded(name)
    for length in range(1, len(key) + 1):
        start = key[:length]
        if starting_with(start, names) == [name] and start not in LANGUAGE and not start.endswith(" "):
            return written_name(start)
    return written_name(key)


def with_full_names(statement: Statement, now: Seating, then: Seating) -> Statement:
    """Names are typed as they are `now`, and stored as they were `then`, where the line goes."""
    word = statement.word
    if word == "players" and not then.names:
        return statement
    anyone = word in ("paid", "adjust", "rename", "result")
    people = range(len(then.names)) if anyone else then.present
    by_name = {now.names[person]: then.names[person] for person in people}
    is_new = {"join": 0, "rename": 1}.get(word)

    # One who has left is not to be mistaken for a longer name that is still at the table.
    gone = set(now.by_name) - set(map(folded, by_name))

    def stored(place: int, typed: str) -> str:
        as_typed = place == is_new or not typed or folded(typed) in gone
        return typed if as_typed else by_name[full_name(typed, list(by_name))]

    return statement._replace(
        names=tuple(stored(place, typed) for place, typed in enumerate(statement.names))
    )
