"""An event is a fold over its statements. One that cannot be so changes nothing, and is a finding."""

from collections.abc import Sequence
from dataclasses import replace
from typing import assert_never

from referee.evening import between
from referee.evening.between import LoadRules
from referee.evening.seating import check_distinct
from referee.evening.state import Evening, Payment
from referee.event import cards, entrants, penalties, seats, tie_breaks
from referee.event import statements as es
from referee.event.reader import read_statement
from referee.event.state import Event, PenaltyGiven
from referee.game import limits
from referee.game.amounts import one_sign
from referee.game.errors import CannotBe, FileError
from referee.game.findings import Finding
from referee.game.words import listed, quoted
from referee.record import statement as st
from referee.record.tokens import Line


def event_of(lines: Sequence[str], load: LoadRules) -> Event:
    event = Event()
    for number, text in enumerate(lines, 1):
        try:
            line = Line.of(text)
            if line.keys[:2] == ["sheepshead", "event"]:
                _check_format(line)
            elif line.tokens:
                apply(event, read_statement(line, event.by_name), number, load)
        except CannotBe as error:
            event.findings.append(Finding("record", error.code, str(error), number))
        if len(event.findings) > limits.UNREADABLE_LINES:
            raise FileError(f"over {limits.UNREADABLE_LINES:,} lines cannot be read. Is this an event?")
    return event


def _check_format(line: Line) -> None:
    if " ".join(line.keys) != es.FIRST_LINE:
        raise FileError(f"this event begins {quoted(line.text)}, and this referee reads {es.FIRST_LINE}.")


def apply(event: Event, statement: es.Statement, line: int, load: LoadRules) -> None:
    match statement:
        case st.Date() | st.UseRules() | st.SetRule() | st.Stake():
            event.terms = between.apply(Evening(event.terms), statement, load).terms
            event.has_stake |= isinstance(statement, st.Stake)
        case es.Count("rounds", number):
            _check_prizes(replace(event, rounds=number))
            used = [
                *(table.round for table in event.every_table if table.card),
                *(p.round for p in event.penalties),
            ]
            if max(used, default=0) > number:
                raise CannotBe("has-scores", f"Round {max(used)} has a card or a penalty, so it stays.")
            event.rounds, event.tables = number, {n: own for n, own in event.tables.items() if n <= number}
        case es.Count(word, number):
            event.hands, event.seed = (number, event.seed) if word == "hands" else (event.hands, number)
        case es.Fee():
            _check_prizes(replace(event, fee=statement))
            event.fee = statement
        case es.Prizes("prizes"):
            _check_prizes(replace(event, prizes=statement))
            event.prizes = statement
        case es.Prizes():
            _check_prizes(replace(event, round_prizes=statement))
            event.round_prizes = statement
        case es.Enrol("add", name):
            entrants.add(event, name)
        case es.Enrol(_, name):
            entrants.drop(event, event.person(name))
        case es.Status("guest", name):
            entrants.make_a_guest(event, event.person(name))
        case es.Status("disqualify", name):
            entrants.disqualify(event, event.person(name))
        case es.Status(_, name):
            entrants.reinstate(event, event.person(name))
        case es.TakeOver(old, new):
            entrants.take_over(event, event.person(old), event.person(new))
        case es.Order():
            tie_breaks.put_in_order(event, statement)
        case st.Rename(old, new):
            entrants.rename(event, event.person(old), new)
        case es.Keep(name, table):
            event.kept.pop(event.person(name), None)
            event.kept |= {event.person(name): table} if table else {}
        case es.Redraw(number):
            if any(table.card for table in event.round(number).values()):
                raise CannotBe("has-scores", f"Round {number} has a score, so it cannot be drawn again.")
            del event.tables[number]
            event.redraws += 1
        case es.Seat():
            seats.seat(event, statement, line)
        case es.Card():
            cards.hand_in(event, statement, line)
        case es.Close(number):
            _close(event, number)
        case es.Settle():
            _close(event, event.drawn)
            event.is_settled = True
        case es.Reopen(number, table):
            event.table(number, table).is_reopened, event.is_settled = True, False
        case st.Paid():
            _pay(event, statement)
        case es.Move() | es.ChangePlaces() | es.Vacate() | es.Penalty() | es.Lift():
            _in_a_round(event, statement, statement.round or event.drawn)
        case _:
            assert_never(statement)


def _in_a_round(event: Event, statement: es.InRound, number: int) -> None:
    event.round(number)
    match statement:
        case es.Move(name, table):
            seats.move(event, event.person(name), event.table(number, table))
        case es.ChangePlaces(word, name, other):
            seats.change_places(event, event.person(name), event.person(other), number, word == "replace")
        case es.Vacate(word, name):
            seats.vacate(event, event.person(name), number, word == "unseat")
        case es.Penalty(name, points, reason):
            event.penalties.append(PenaltyGiven(event.person(name), number, points, reason))
        case es.Lift():
            event.penalties.remove(penalties.to_be_lifted(event, statement, number))
        case _:
            assert_never(statement)


def _close(event: Event, number: int) -> None:
    for table in event.every_table:
        if table.round <= number:
            table.is_closed, table.is_reopened = True, False


def _pay(event: Event, paid: st.Paid) -> None:
    check_distinct([paid.payer, paid.payee])
    if one_sign([event.terms.currency, paid.currency]) is None:
        raise CannotBe("two-currencies", f"The stake is in {event.terms.currency}, not {paid.currency}.")
    event.cash.append(Payment(event.person(paid.payer), event.person(paid.payee), paid.amount))


def _check_prizes(event: Event) -> None:
    """Sums may pass the fees, and percents may not."""
    places, each = event.prizes, event.round_prizes
    if one_sign(signs := event.prize_signs) is None:
        both = listed(sorted(set(signs) - {""}))
        raise CannotBe("two-currencies", f"The fee and the prizes must be in one currency, not {both}.")
    of_the_places, of_a_round = (0 if one.currency else sum(one.amounts) for one in (places, each))
    if (total := of_the_places + of_a_round * event.rounds) > 100:
        counting = ", with the round prize once a round" if of_a_round else ""
        advice = "They can be at most 100%. For sums, give each its sign, like $100 $50."
        raise CannotBe("over-100", f"The prizes come to {total:f}% of the fees{counting}. {advice}")
