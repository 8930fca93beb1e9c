"""Drawing a round, and which round a line is about."""

from collections.abc import Sequence
from dataclasses import replace

from referee.event import statements as es
from referee.event.draw import draw
from referee.event.room import Result, Room
from referee.event.seats import check_has_round
from referee.event.standings import standings_of
from referee.game.errors import CannotBe
from referee.game.words import listed, present
from referee.organiser import remarks
from referee.organiser.entry import Entry
from referee.table.questions import Choice


def draw_round(entry: Entry, by_standing: bool, number: int = 0) -> None:
    event = entry.event
    number = number or next(n for n in range(1, event.drawn + 2) if n not in event.tables)
    check_has_round(event, number)
    room = replace(entry.before, stored=event.copy())
    if by_standing and (room.out or room.faults):
        out = listed(f"{r.table.number} of round {r.table.round}" for r in room.out[:5])
        why = f"the result of table {out}" if room.out else "a finding to be mended"
        raise CannotBe("cards-out", f"A draw by standing waits for {why}.")
    merits = {one.person: one.merit for one in standings_of(room)} if by_standing else None
    entry.lines.append("")
    if by_standing and number > 1:
        entry.store(es.Close(number - 1), is_said=False)
    for table, seats in enumerate(draw(event, number, merits), 1):
        entry.store(es.Seat(number, table, tuple(event.names[person] for person in seats)), is_said=False)
    entry.said.append(remarks.Seats(number, is_new=True))
    entry.what.append(f"the draw of round {number}")


def redraw(entry: Entry, statement: es.Redraw) -> None:
    check_unscored(entry.before.of_round(statement.round), "it cannot be drawn again")
    entry.store(statement, is_said=False)
    draw_round(entry, statement.by_standing, statement.round)


def set_rounds(entry: Entry, statement: es.Count) -> None:
    if statement.number > 1 and not entry.event.hands:
        raise CannotBe("club-night", "A club night has one round.", "For a tournament, first type: hands 20")
    check_unscored([one for one in entry.before.results if one.table.round > statement.number], "it stays")
    entry.store(statement)


def check_unscored(results: Sequence[Result], so: str) -> None:
    if table := next((result.table for result in results if result.scores or result.has_play), None):
        raise CannotBe("has-scores", f"Round {table.round} has a score at table {table.number}, so {so}.")


def round_meant(entry: Entry, seated: Sequence[str] = (), may_be_past: bool = False) -> int:
    """Of the rounds in which those have seats. A pipe means the usual one, and anyone else is asked."""
    room, event, usual = entry.before, entry.event, entry.before.current
    event.round(usual)
    if not entry.asker.present:
        if later := [one.table.round for one in room.results if one.scores and one.table.round > usual]:
            why = f"Round {usual} has a result out, and round {later[-1]} has scores too."
            raise CannotBe("incomplete", f"{why} Say which, by ending with: in {usual}")
        return usual
    possible = [
        number
        for number in sorted(event.tables)
        if (may_be_past or number >= usual) and all(event.table_of(event.person(n), number) for n in seated)
    ]
    if len(possible) < 2:
        return possible[0] if possible else usual
    # The pin keeps a tap on a round from being taken for one on a table.
    choices = [
        Choice(n, f"Round {n}", _how_it_stands(room, n, seated), str(n), pin="-round") for n in possible
    ]
    return entry.asker.choose("In which round?", choices)


def _how_it_stands(room: Room, number: int, seated: Sequence[str]) -> str:
    results, event = room.of_round(number), room.event
    out = sum(not result.is_in for result in results)
    state = "every result is in" if not out else f"{out} of {len(results)} still out"
    tables = ((name, event.table_of(event.person(name), number)) for name in seated)
    return "; ".join(
        present(state, listed(f"{name} at table {table.number}" for name, table in tables if table))
    )
