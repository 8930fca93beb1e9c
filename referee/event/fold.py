"""An event is a fold over its statements. One that cannot be so changes nothing, and is a finding."""

from collections.abc import Sequence
from decimal import Decimal
from typing import assert_never

from referee.evening import between
from referee.evening.between import LoadRules
from referee.evening.seating import check_distinct
from referee.evening.state import Evening, Payment
from referee.event import cards, seats
from referee.event import statements as es
from referee.event.reader import read_statement
from referee.event.state import Event, PenaltyGiven
from referee.game import limits
from referee.game.amounts import one_sign
from referee.game.errors import CannotBe, FileError
from referee.game.findings import Finding
from referee.game.words import folded, quoted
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
            _check_prizes(event.prizes, event.round_prize, number)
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
            event.fee = statement
        case es.Prizes("prizes", percents):
            _check_prizes(percents, event.round_prize, event.rounds)
            event.prizes = percents
        case es.Prizes(_, percents):
            if percents[1:]:
                raise CannotBe("bad-statement", "A round has one prize. Write it like: round-prize 5")
            _check_prizes(event.prizes, sum(percents, Decimal(0)), event.rounds)
            event.round_prize = sum(percents, Decimal(0))
        case es.Enrol("add", name):
            _add(event, name)
        case es.Enrol(_, name):
            if event.person(name) not in event.playing:
                raise CannotBe("not-playing", f"{name} has dropped out already.")
            event.playing.remove(event.person(name))
        case st.Rename(old, new):
            _rename(event, event.person(old), new)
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
        case es.Lift(name):
            own = [penalty for penalty in event.penalties if penalty.person == event.person(name)]
            if not (given := [penalty for penalty in own if penalty.round == number]):
                other = f" For the one in round {own[-1].round}, add: in {own[-1].round}" if own else ""
                raise CannotBe("no-penalty", f"{name} has no penalty in round {number}.{other}")
            event.penalties.remove(given[-1])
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


def _check_prizes(prizes: Sequence[Decimal], round_prize: Decimal, rounds: int) -> None:
    if (total := sum(prizes) + round_prize * rounds) > 100:
        each = ", with the round prize once a round" if round_prize else ""
        raise CannotBe(
            "over-100", f"The prizes come to {total:f}% of the fees{each}. They can be at most 100%."
        )


def _add(event: Event, name: str) -> None:
    person = event.by_name.get(folded(name), len(event.names))
    if person in event.playing:
        advice = f"If this is another {name}, add an initial."
        raise CannotBe("name-taken", f"{event.names[person]} is in the event already. {advice}")
    if person == limits.PLAYERS:
        raise CannotBe("limit", f"An event can have at most {limits.PLAYERS:,} players.")
    if person == len(event.names):
        event.names.append(name)
        event.by_name[folded(name)] = person
    event.playing.add(person)


def _rename(event: Event, person: int, new: str) -> None:
    if event.by_name.get(folded(new), person) != person:
        raise CannotBe("name-taken", f"{quoted(new)} is somebody else's name in this event.")
    event.formerly[folded(event.names[person])] = event.by_name.pop(folded(event.names[person]))
    event.names[person], event.by_name[folded(new)] = new, person
