"""A paper card's totals."""

from dataclasses import replace

from referee.evening.seating import check_distinct
from referee.event import statements as es
from referee.event.state import Event, Table
from referee.game.errors import CannotBe
from referee.game.words import listed, signed, spaced, totals_text

OUT_OF_BALANCE = "card-not-zero"


def with_names(event: Event, card: es.Card) -> es.Card:
    """Bare numbers go in seat order."""
    table = event.table(card.round, card.table)
    if card.names or card.how == "remove":
        return card
    people = table.seats if len(card.points) == len(table.seats) else table.people
    names = tuple(event.names[person] for person in people)
    if len(card.points) != len(names):
        message = f"Table {table.number} has {len(names)} players, and that is {len(card.points)} numbers."
        raise CannotBe("wrong-count", f"{message} In seat order: {listed(names)}.")
    return replace(card, names=names)


def hand_in(event: Event, card: es.Card, line: int) -> None:
    table, card = event.table(card.round, card.table), with_names(event, card)
    if card.how == "remove":
        table.card = None
        return
    check_distinct(card.names)
    people = list(map(event.person, card.names))
    if problem := _wrong_people(event, table, people):
        raise CannotBe("wrong-people", spaced(problem, out_by(card)))
    if card.how != "anyway" and (problem := out_by(card)):
        raise CannotBe(OUT_OF_BALANCE, problem, "To keep it as it is, add: anyway")
    table.card, table.card_line = dict(zip(map(table.seats.index, people), card.points, strict=True)), line
    table.card_how, table.is_reopened = card.how, False


def _wrong_people(event: Event, table: Table, people: list[int]) -> str:
    strangers = listed(event.names[person] for person in people if person not in table.seats)
    missing = listed(event.names[person] for person in table.people if person not in people)
    return spaced(
        strangers and f"{strangers} did not sit at table {table.number} in round {table.round}.",
        missing and f"The card lacks {missing}.",
    )


def out_by(card: es.Card) -> str:
    """With any one sign that would explain it. Empty if it adds up."""
    if not (total := sum(card.points)):
        return ""
    pairs = zip(card.names, card.points, strict=True)
    slips = [
        f"{name}'s {signed(points)} were {signed(-points)}" for name, points in pairs if 2 * points == total
    ]
    return spaced(
        f"The card adds up to {signed(total)}, not to zero.", slips and f"It would if {listed(slips, 'or')}."
    )


def totals_on(card: es.Card) -> str:
    return totals_text(dict(zip(card.names, card.points, strict=True)))
