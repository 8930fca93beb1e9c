"""Statements that belong to no hand: the heading, the terms, the seats and the money."""

from collections.abc import Callable
from typing import TypeAlias

from referee.evening.seating import check_distinct
from referee.evening.state import Adjustment, Evening, Payment
from referee.game.errors import CannotBe, FileError
from referee.game.rules import Rules
from referee.game.settings import changed, read_key, read_value
from referee.game.words import signed
from referee.record.statement import VERSION, Statement

LoadRules: TypeAlias = Callable[[str], Rules]


def apply(evening: Evening, statement: Statement, load: LoadRules) -> Evening:
    if statement.fault:
        raise CannotBe(*statement.fault)
    if statement.word in ("players", "join", "leave", "rename"):
        return _seats(evening, statement)
    if statement.word in ("double", "adjust", "paid"):
        return _books(evening, statement)
    if statement.word == "sheepshead":
        if statement.numbers[0] > VERSION:
            raise FileError(
                f"this record is in format {statement.numbers[0]}, and this referee reads up to {VERSION}. "
                "Install a newer referee."
            )
        return evening
    return _terms(evening, statement, load)


def _terms(evening: Evening, statement: Statement, load: LoadRules) -> Evening:
    terms = statement.terms
    if statement.word == "date":
        return evening.with_terms(date=terms[0])
    if statement.word == "stake":
        return evening.with_terms(stake=statement.amount, currency="".join(terms) or evening.terms.currency)
    if statement.word == "set":
        key = read_key(terms[0])
        return evening.with_terms(rules=changed(evening.terms.rules, {key: read_value(key, terms[1])}))
    try:
        return evening.with_terms(rules=load(terms[0]), unread_rule=None)
    except FileError as error:
        raise CannotBe("bad-rules", str(error).replace("\n", "  ")) from None


def _seats(evening: Evening, statement: Statement) -> Evening:
    seating, names = evening.seating, statement.names
    if statement.word == "players":
        return evening._replace(seating=seating.with_players(names))
    if statement.word == "join":
        return evening._replace(seating=seating.joined_by(*names))
    if statement.word == "leave":
        return evening._replace(seating=seating.left_by(*names))
    return evening._replace(seating=seating.renamed(*names))


def _books(evening: Evening, statement: Statement) -> Evening:
    if statement.word == "double":
        return evening._replace(doublers=evening.doublers.with_more(sum(statement.numbers) or 1))
    check_distinct(statement.names)
    people = [evening.seating.person(name) for name in statement.names]
    if statement.amount is not None:
        return evening.with_entry(Payment(people[0], people[1], statement.amount))
    if total := sum(statement.numbers):
        raise CannotBe("not-zero", f"An adjustment must add up to zero, and this adds up to {signed(total)}.")
    return evening.with_entry(
        Adjustment(tuple(zip(people, statement.numbers, strict=True)), evening.terms.stake)
    )
