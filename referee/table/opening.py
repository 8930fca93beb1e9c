"""Beginning an evening, or going on with one."""

from contextlib import suppress
from datetime import date
from typing import NamedTuple

from referee.evening.seating import Seating
from referee.evening.sheet import sheet_of
from referee.game.errors import CannotBe, FileError
from referee.game.rules import STANDARD, Rules
from referee.game.words import folded
from referee.record import statement as st
from referee.record.reader import read_after
from referee.record.store import ChangedElsewhere
from referee.record.tokens import split
from referee.table.change import change_between
from referee.table.commands import Enter
from referee.table.replies import Opened, Reply, Saved, Shown
from referee.table.table import Table
from referee.table.terms import rules_lines, set_lines


class Opening(NamedTuple):
    players: tuple[str, ...] = ()  # the last deals first
    rules: Rules | None = None
    stake: st.Stake | None = None


def read_players(text: str) -> tuple[str, ...]:
    players = read_after("players", text, split(text))
    assert isinstance(players, st.Players)
    if len(Seating().with_players(players.players).names) < 3:
        raise CannotBe("too-few-players", "Sheepshead takes at least three players.")
    return players.players


def read_stake(text: str) -> st.Stake:
    stake = read_after("stake", text, split(text))
    assert isinstance(stake, st.Stake)
    return stake


def is_new(table: Table) -> bool:
    """Raises `FileError` if the record could not be written, before anyone types a line for it."""
    table.book.store.check_writable()
    return not any(table.book.saved.statements())


def open_evening(table: Table, given: Opening, today: date) -> list[Reply]:
    book = table.book
    if is_new(table):
        draft, rules = book.saved.copy(), given.rules or STANDARD
        draft.add(st.Format(st.VERSION), st.Date(today), *rules_lines(rules))
        draft.add(*filter(None, [given.stake, st.Players(given.players) if given.players else None]))
        with suppress(ChangedElsewhere):  # another terminal began the same evening just now
            book.save(draft, change_between(book.saved, draft), None)
            return [Saved((Opened(book.store.name, None, len(given.players), rules),))]
        book.refresh()
    return _resume(table, given)


def _resume(table: Table, given: Opening) -> list[Reply]:
    """Options that repeat how the evening began, as the same command run again does, change nothing."""
    saved, name = table.book.saved, table.book.store.name
    kinds = {st.kind_of(statement) for _, statement in saved.statements()}
    if st.Unreadable in kinds and not kinds & {st.Format, st.Players}:
        raise FileError(f"{name} is not a Sheepshead record, so it was left alone. Name another file.")
    first, now = saved.after(saved.heading_ends), saved.evening
    seatings = [set(map(folded, evening.seating.names_present)) for evening in (first, now)]
    if given.players and now.seating.names and set(map(folded, given.players)) not in seatings:
        message = f"{name} has other players. Leave out --players and use join or leave."
        raise CannotBe("other-players", message)

    lines: list[st.Statement] = [st.Players(given.players)] if given.players and not now.seating.names else []
    if given.stake and given.stake.amount not in (first.terms.stake, now.terms.stake):
        lines.append(given.stake)
    if given.rules and given.rules != first.terms.rules:
        lines += set_lines(now.terms.rules, given.rules)
    opened = Opened(name, saved.last_number, len(now.seating.present), now.terms.rules)
    return [Shown((opened, *sheet_of(now).findings)), *(table.submit(Enter((line,)), None) for line in lines)]
