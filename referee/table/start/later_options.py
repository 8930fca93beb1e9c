"""What the options of `play` do to an evening that has begun. The same command again changes nothing."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import takewhile

from referee.evening import between
from referee.evening.state import Evening
from referee.game.amounts import CENTS
from referee.game.errors import CannotBe
from referee.game.settings import changed, conflict
from referee.game.words import folded
from referee.record import statement as st
from referee.record.reader import read_line
from referee.table.book.draft import RETIRED, Draft
from referee.table.entry.terms import set_lines
from referee.table.events import Notice
from referee.table.start.options import Opening


def options_on_resuming(saved: Draft, given: Opening, file: str) -> Iterator[st.Heading | Notice]:
    """The statements that they come to, and a note on each that does not apply."""
    now, first = saved.evening, saved.after(saved.heading_ends)
    heading = list(_heading_as_written(saved))
    if given.players and not now.seating.names:
        yield st.Players(given.players)
    elif given.players:
        seated = [list(map(folded, seating.names_present)) for seating in (first.seating, now.seating)]
        typed = list(map(folded, given.players))
        if " ".join(typed) in map(" ".join, seated):  # whether or not a space was taken to part two names
            typed = seated[0]
        if all(set(typed) != set(names) for names in seated):
            raise CannotBe(
                "other-players", f"{file} has other players. Leave out --players and use join or leave."
            )
        if typed not in seated:
            yield Notice("other-seats")

    if given.day and given.day.isoformat() != now.terms.date:
        yield Notice("as-recorded", "date") if now.terms.date else st.Date(given.day)

    if stake := given.stake:
        said = [statement.amount for statement in heading if isinstance(statement, st.Stake)]
        if stake.amount not in (*said, first.terms.stake, now.terms.stake):
            yield stake
        elif stake.amount != now.terms.stake or stake.currency not in ("", CENTS, now.terms.currency):
            yield Notice("as-recorded", "stake")

    wanted = changed(given.rules or now.terms.rules, given.settings)
    began = [evening.terms.rules for evening in (*_beginnings(saved, heading), first)]
    if wanted == now.terms.rules:
        return
    if conflict(wanted) or any(changed(given.rules or rules, given.settings) == rules for rules in began):
        yield Notice("as-recorded", "rules")
    else:
        yield from set_lines(now.terms.rules, wanted)


def _heading_as_written(saved: Draft) -> Iterator[st.Statement]:
    """With the lines that a change for the whole evening has replaced."""
    statements = filter(None, (read_line(line.removeprefix(RETIRED)) for line in saved.lines))
    return takewhile(lambda statement: issubclass(st.kind_of(statement), st.Heading), statements)


def _beginnings(saved: Draft, heading: list[st.Statement]) -> Iterator[Evening]:
    """The evening at the end of each run of settings."""
    evening = Evening()
    for statement, following in zip(heading, [*heading[1:], None], strict=False):
        if isinstance(statement, st.UseRules | st.SetRule):
            with suppress(CannotBe):
                evening = between.apply(evening, statement, saved.load)
            if not isinstance(following, st.SetRule):
                yield evening
