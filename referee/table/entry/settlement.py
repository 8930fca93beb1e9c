"""Settling up: whether the payments that are due have been made, and the end of the evening."""

from collections.abc import Sequence
from dataclasses import replace

from referee.evening.settling import Transfer
from referee.evening.sheet import Sheet
from referee.game.amounts import money
from referee.game.errors import CannotBe
from referee.game.words import listed
from referee.record import statement as st
from referee.table.asker import Asker
from referee.table.book.draft import Draft
from referee.table.questions import Choice, Question, pin_of
from referee.table.replies import Event


def can_settle(sheet: Sheet) -> bool:
    """Whether the table can take the payments on its list."""
    return sheet.bill.whose != "room" and sheet.bill.is_within(sheet.names)


def payments_due(sheet: Sheet, name: str | None) -> Sequence[Transfer]:
    """One person's, or all."""
    bill = sheet.bill
    if bill.payments is None:
        raise CannotBe("no-money", f"What is owed is not known while {bill.doubt}.")
    if bill.whose == "room":
        raise CannotBe("not-here", "This table settles with the room. Tell the desk what has been paid.")
    if not can_settle(sheet):
        raise CannotBe(
            "not-here", "The club's other evenings are part of what is owed.", "Record it with: referee paid"
        )
    if name is None:
        return bill.payments
    if sheet.is_provisional:
        raise CannotBe("provisional", "What is owed is not certain while the record has a finding.")
    if not bill.of(name):
        raise CannotBe("all-square", f"{name} is all square.")
    return bill.of(name)


def ask_if_paid(
    asker: Asker, due: Sequence[Transfer], currency: str, about: Sequence[Event] = (), text: str = ""
) -> Sequence[Transfer]:
    """Those that have been made. A yes counts only for the very payments that were shown with it."""
    if not (due and asker.present):
        return ()
    each = listed(f"{payer} paid {payee} {money(amount, currency)}" for payer, payee, amount in due)
    no: Choice[Sequence[Transfer] | None] = Choice((), "No", "it stays owed")
    yes = replace(no, value=due, label="Yes", detail="it will not be billed again", pin=pin_of(due))
    some = [replace(no, value=None, label="Some", detail="ask for each")] if due[1:] else []
    made = asker.ask(Question(text or f"Has {each}?", [yes, no, *some], default=no, about=about))
    return [paid for one in due for paid in ask_if_paid(asker, [one], currency)] if made is None else made


def reopen(draft: Draft) -> None:
    ends = [line for line, statement in draft.statements() if isinstance(statement, st.End)]
    while draft.evening.is_ended:
        draft.remove(ends.pop())
