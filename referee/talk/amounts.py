"""Money as it is said: 25 cents, a quarter, two dollars."""

from decimal import Decimal

from referee.game.amounts import read_amount
from referee.record.tokens import Line
from referee.talk.account import NoReading
from referee.talk.parser import Clause, parses_of


def amount_said(text: str) -> tuple[Decimal, str]:
    """The answer to a question about money."""
    for parse in parses_of(Line.of(f"stake {text}"), ()):
        if [clause[:2] for clause in parse.clauses] == [("alone", "stake")]:
            return amount_of(parse.clauses[0])
    return read_amount(text)


def amount_of(clause: Clause) -> tuple[Decimal, str]:
    given = [*clause.all("MONEY"), *((Decimal(number), "") for number in clause.all("NUMBER"))]
    (number, sign), (worth, unit_sign) = (*given, (Decimal(1), ""))[0], (*clause.all("UNIT"), (1, ""))[0]
    if worth != 1 and (sign or number % 1):  # 0.25 cents, or $25 cents
        raise NoReading
    return read_amount(f"{sign or unit_sign}{number * worth:f}")
