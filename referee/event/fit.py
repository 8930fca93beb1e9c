"""Comparing a record with its table: what cannot be so, and what the desk has still to tell it."""

from collections.abc import Iterator

from referee.event.kept import Kept
from referee.event.state import Event, Table
from referee.game.amounts import one_sign
from referee.game.findings import Finding
from referee.game.words import counted, folded, listed
from referee.record import statement as st

OUT_OF_STEP = "out-of-step"


def where(table: Table) -> str:
    return f"table {table.number} in round {table.round}"


def start_afresh(table: Table) -> str:
    return f"To start it afresh, type at the desk: reopen {table.round} {table.number}"


def misfits(event: Event, table: Table, kept: Kept) -> list[Finding]:
    if kept.mark and kept.is_anothers(table):
        message = (
            f"This is the record of table {kept.mark.number} in round {kept.mark.round}. "
            f"Put back that of {where(table)}, or delete this one."
        )
        return [Finding("record", "other-table", message, 1)]
    found = (*_of_the_people(event, table, kept), *_of_the_terms(event, table, kept))
    return [Finding("record", code, message, line) for code, message, line in found]


def _of_the_people(event: Event, table: Table, kept: Kept) -> Iterator[tuple[str, str, int]]:
    for line, said in kept.said:
        old, new = (folded(said.player), folded(said.name)) if isinstance(said, st.Rename) else ("", "")
        if old != new and event.by_name.get(old) in table.seats:
            yield "renamed", "Names and seats are the desk's to change. Take this line out.", line
    if any(_moves_a_score(change) for change in changes_due(event, table, kept)):
        yield OUT_OF_STEP, "The desk's last change has not reached this record. Run referee event.", 1
    elif strangers := _strangers(event, table.seats, kept):
        advice = f"If that is right, type at the desk: move {strangers[0]} {table.number} in {table.round}"
        yield "stranger", f"The desk does not have {listed(strangers)} at {where(table)}. {advice}", 1
    elif absent := [event.names[person] for person in table.people if person not in kept.people(event)]:
        advice = f"If the record is right, type at the desk: unseat {absent[0]} in {table.round}"
        advice = advice if kept.has_play else start_afresh(table)
        yield (
            "absent",
            f"The desk has {listed(absent)} at {where(table)}, and its record does not. {advice}",
            1,
        )


def _moves_a_score(change: st.Statement) -> bool:
    return not isinstance(change, st.Leave) and not (
        isinstance(change, st.FromDesk) and change.what == "rename"
    )


def _strangers(event: Event, seats: list[int], kept: Kept) -> list[str]:
    """One who has gone with no points is none. Anyone in the event may have paid or been paid here."""
    sheet = kept.sheet
    in_cash = {name for paid in sheet.paid for name in paid[:2]}
    strangers = []
    for column, (name, person) in enumerate(zip(sheet.names, kept.people(event), strict=True)):
        has_a_part = column in sheet.seating.present or sheet.totals[column] or sheet.winnings[column]
        if (has_a_part and person not in seats) or (name in in_cash and person is None):
            strangers.append(name)
    return strangers


def _of_the_terms(event: Event, table: Table, kept: Kept) -> Iterator[tuple[str, str, int]]:
    sheet, terms = kept.sheet, event.terms

    def line_of(*kinds: st.Kind) -> int:
        return max((line for line, said in kept.said if isinstance(said, kinds)), default=1)

    if one_sign([terms.currency, sheet.terms.currency]) is None:
        yield "two-currencies", f"The room's money is in {terms.currency}.", line_of(st.Stake)
    if not event.hands:
        return
    advice = "Take out the lines that say so, or enter its card with: anyway"
    if any(rules != terms.rules for rules in {sheet.terms.rules, *(hand.rules for hand in sheet.hands)}):
        yield (
            "other-rules",
            f"This table has other rules than the tournament. {advice}",
            line_of(st.UseRules, st.SetRule),
        )
    if event.has_stake and {sheet.terms.stake, *sheet.stakes} != {terms.stake}:
        yield "other-stake", f"This table has another stake than the tournament. {advice}", line_of(st.Stake)
    if kept.hands > (due := event.hands_for(len(kept.took_part)) or 0):
        message = f"This table has {counted(kept.hands, 'hand')}, where {due} are due."
        yield "too-many-hands", f"{message} To take the last out, type there: fix remove", len(kept.lines)


def changes_due(event: Event, table: Table, kept: Kept) -> list[st.Statement]:
    """What a record of the desk's own has missed, by a crash or an edit. It is at one of the table's past
    seatings, or else it is left as it is.
    """
    if not kept.mark or kept.is_anothers(table):
        return []
    people = kept.people(event)
    order = [people[column] for column in kept.took_part]

    def is_at(seats: list[int]) -> bool:
        steady = [seats[seat] for seat in sorted(table.steady)]
        return [person for person in order if person in steady] == steady and not _strangers(
            event, seats, kept
        )

    seats = next(filter(is_at, (table.seats, *reversed(table.past))), table.seats)
    if _strangers(event, seats, kept):
        return [] if kept.has_play else [st.Players(tuple(event.names_at(table)))]
    return changes_between(event, seats, table.gone, event, table, kept)


def changes_between(
    before: Event, seats: list[int], gone: set[int], event: Event, table: Table, kept: Kept
) -> list[st.Statement]:
    """What takes a record from the `seats` that were, with those `gone` from them, to the table as it is."""
    people, names, changes = kept.people(before), list(kept.sheet.names), list[st.Statement]()
    for column, person in enumerate(people):
        if person is None or person >= len(event.names):
            continue
        if (new := event.names[person]) != before.names[person] or folded(new) != folded(names[column]):
            changes.append(st.FromDesk("rename", names[column], new))
            names[column] = new
    for was, person in zip(seats, table.seats, strict=False):
        if was == person or was not in people:
            continue
        old, new = names[people.index(was)], event.names[person]
        if folded(old) != folded(new):
            changes.append(st.FromDesk("swap", old, new))
            names = [{folded(old): new, folded(new): old}.get(folded(name), name) for name in names]

    there = {folded(names[column]): column for column in kept.sheet.seating.present}
    wanted, known = event.names_at(table), set(map(folded, names))
    for key in sorted(there.keys() - map(folded, wanted)):
        if people[there[key]] in seats:
            changes.append(st.Leave(names[there[key]]))
    has_left = False  # at the table itself, which stands
    for seat, person in enumerate(table.seats):
        if seat in table.gone or folded(name := event.names[person]) in there:
            continue
        if seat in gone or seat >= len(seats) or (kept.mark and folded(name) not in known):
            changes.append(st.Join(name))
        else:
            has_left = True
    return [st.Players(tuple(wanted))] if changes and not (kept.has_play or has_left) else changes
