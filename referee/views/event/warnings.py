"""What the organiser should know of, though it is no finding."""

from collections.abc import Iterator, Mapping

from referee.event.changes import first_figures, lost_payments
from referee.event.money import money_of
from referee.event.room import Result, Room
from referee.event.standings import standings_of, tie_breaks_in_force
from referee.event.tie_breaks import names_in
from referee.game.amounts import money
from referee.game.settings import differences, written
from referee.game.words import capital, counted, listed, present, signed, totals_text
from referee.record import statement as st
from referee.record.writer import write_line
from referee.views import sheet_text
from referee.views.event.prize_text import shortfall


def warnings(room: Room) -> list[str]:
    lines, event = [], room.event
    for result in room.results:
        table, due = result.table, event.hands_at(result.table)
        where = table.name
        if result.out_by and table.card:
            lines.append(f"The card of {where} is out by {signed(result.out_by)}, and was kept anyway.")
        elif due and result.is_in and table.card is None and result.sheet and result.hands != due:
            lines.append(f"The record of {where} has {counted(result.hands, 'hand')}, where {due} were due.")
        if table.card and (late := [event.names[p] for p in table.people if p not in (result.scores or {})]):
            lines.append(f"The card of {where} came in without {listed(late)}. Enter it again.")
        if not result.is_in and len(table.people) < event.terms.rules.handed:
            lines.append(f"Only {len(table.people)} sit at {where}.")
        if table.is_overridden and result.kept and result.kept.has_scores:
            lines.append(f"The card of {where} counts, and its record does not.")
        if (figures := first_figures(room, result)) is not None:
            lines.append(_changed(room, result, figures))
        lines += present(_tables_own(room, result))
    return [*lines, *_of_the_tie_breaks(room), *present(shortfall(room)), *_of_the_cash(room)]


def _of_the_tie_breaks(room: Room) -> Iterator[str]:
    in_force = tie_breaks_in_force(room)
    for tie_break in room.event.tie_breaks:
        if tie_break not in in_force.values():
            names = listed(names_in(room.event, tie_break))
            yield f"The order of {names} lapsed when the totals changed, so that tie-break no longer counts."
    for total, tie_break in in_force.items():
        ahead = names_in(room.event, tie_break)
        level = [one.name for one in standings_of(room) if one.rank and one.total == total]
        if others := listed(name for name in level if name not in ahead):
            yield f"The tie-break puts {listed(ahead)} ahead of {others}, with the same total."


def _of_the_cash(room: Room) -> list[str]:
    _, currency, _, paid, account = money_of(room)
    at_tables = paid[: len(paid) - len(room.event.cash)]
    owed = {name: amount for group in account.groups() for name, amount in group.owed.items()}
    repeats = (one for one in paid[len(at_tables) :] if one in at_tables)
    # The same sum may well be due again, so only one that overpays is in doubt.
    overpaid = {one: None for one in repeats if owed.get(one.payer, 0) > 0 or owed.get(one.payee, 0) < 0}
    lost, twice = (listed(sheet_text.paid_lines(some, currency)) for some in (lost_payments(room), overpaid))
    return present(
        lost and f"No longer in the books: {lost}. If it was paid, enter it again.",
        twice and f"Entered both at a table and at the desk: {twice}. If it was paid once, take one out.",
    )


def _totals(room: Room, scores: Mapping[int, int]) -> str:
    return totals_text(room.event.named(scores))


def _changed(room: Room, result: Result, figures: Mapping[int, int]) -> str:
    table = result.table
    old = {
        person: figures.get(seat, 0)
        for seat, person in enumerate(table.seats)
        if seat in figures or person in table.people
    }
    now = f"It now has {_totals(room, result.scores)}." if result.scores else "It now has no score."
    return f"The result of {table.name} has changed. It was in with {_totals(room, old)}. {now}"


def _tables_own(room: Room, result: Result) -> str:
    """What a table may do by itself, and the organiser should know of."""
    if not (kept := result.kept) or result.table.is_overridden:
        return ""
    sheet, terms, where = kept.sheet, room.event.terms, capital(result.table.name)
    if room.event.hands:
        extras = [
            write_line(said)
            for _, said in kept.said
            if isinstance(said, st.Adjust | st.Fine | st.Times | st.Double)
        ]
        return f"{where} has entered: {'; '.join(extras)}." if extras else ""
    stakes = dict.fromkeys([*sheet.stakes, sheet.terms.stake])
    rules = dict.fromkeys([*(hand.rules for hand in sheet.hands), sheet.terms.rules])
    own = present(
        *(stake != terms.stake and f"{money(stake, sheet.terms.currency)} a point" for stake in stakes),
        *(
            f"{key} {written(value)}"
            for some in rules
            for key, value in differences(terms.rules, some).items()
        ),
    )
    return f"{where} has its own rules or stake: {listed(dict.fromkeys(own))}." if own else ""
