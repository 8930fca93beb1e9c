"""Money as it is said: 25 cents, a quarter, two dollars."""

from collections.abc import Sequence
from decimal import Decimal

from referee.game.amounts import read_amount, written_amount
from referee.record.tokens import Line
from referee.table.questions import Choice, Question
from referee.talk.examples import NoReading
from referee.talk.grammar import Change
from referee.talk.parser import parses_of
from referee.talk.vocabulary import Amount, Values

_MOST_COINS = 20  # more is a count of points, run into the next words: "69 dime a point"


def amount_said(text: str) -> Amount:
    """The answer to a question about money."""
    for parse in parses_of(Line.of(f"stake {text}"), ()):
        if [clause.kind for clause in parse.clauses] == [Change.STAKE]:
            return amount_of(parse.clauses[0].values)
    return Amount(*read_amount(text))


def amount_of(values: Values) -> Amount:
    worth, unit_sign = values.units[0] if values.units else (Decimal(1), "")
    given = [*values.money, *(Amount(Decimal(number), "") for number in values.numbers)]
    number, sign = given[0] if given else (Decimal(1), "")
    if values.cents:  # a buck fifty
        if worth != 1 or not 10 <= values.cents[0] < 100:
            raise NoReading
        number += Decimal(values.cents[0]).scaleb(-2)
    if worth != 1 and (sign or number % 1 or (worth * 100 > 1 and number > _MOST_COINS)):  # 0.25 cents
        raise NoReading
    return Amount(*read_amount(written_amount(number * worth, sign or unit_sign)))


def amount_question(text: str, usual: Sequence[Choice[Amount]] = ()) -> Question[Amount]:
    return Question(text, usual, amount_said, "amount")
