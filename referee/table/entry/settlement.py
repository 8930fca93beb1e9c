"""Settling up: whether the payments that are due have been made, and the end of the evening."""

from collections.abc import Sequence
from dataclasses import replace

from referee.evening.account import Bill
from referee.evening.settling import Transfer
from referee.game.amounts import paid_text
from referee.game.errors import CannotBe
from referee.game.words import listed
from referee.record import statement as st
from referee.table.asker import Asker
from referee.table.book.draft import Draft
from referee.table.events import Event
from referee.table.questions import Choice, Question, pin_of


def payments_due(bill: Bill, name: str | None = None) -> Sequence[Transfer]:
    """One person's, or all. Raises unless they can be recorded here."""
    if bill.payments is None:
        raise CannotBe("no-money", f"Nobody is billed while {bill.doubt}.")
    due = bill.payments if name is None else bill.of(name)
    if due and bill.whose == "room":
        raise CannotBe("not-here", "This table settles with the room. Tell the desk what has been paid.")
    if due and not bill.is_payable:
        raise CannotBe(
            "not-here", "That is owed in the club's books.", "Record each payment with referee paid."
        )
    return due


def ask_if_all_paid(asker: Asker, bill: Bill, currency: str, shown: Event) -> Sequence[Transfer]:
    due, text = bill.payments if bill.is_payable else (), "Has all of that been paid, in cash or otherwise?"
    return ask_if_paid(asker, due or (), currency, [shown], text)


def ask_if_leaver_paid(
    asker: Asker, name: str, bill: Bill, currency: str, shown: Event
) -> Sequence[Transfer]:
    """A leaver's payee is named only with this question, since more play may change who that is."""
    is_known = bill.is_payable and name not in bill.waiting
    return ask_if_paid(asker, bill.of(name) if is_known else (), currency, [shown])


def ask_if_paid(
    asker: Asker, due: Sequence[Transfer], currency: str, about: Sequence[Event] = (), text: str = ""
) -> Sequence[Transfer]:
    """Those that have been made. A yes counts only for the very payments that were shown with it."""
    if not (due and asker.present):
        return ()
    each = listed(paid_text(*payment, currency) for payment in due)
    no: Choice[Sequence[Transfer] | None] = Choice((), "No", "it stays owed")
    yes = replace(no, value=due, label="Yes", detail="it will not be billed again", pin=pin_of(due))
    some = [replace(no, value=None, label="Some", detail="ask for each")] if due[1:] else []
    question = Question(text or f"Has {each}?", [yes, no, *some], default=no, about=about)
    made = asker.ask(replace(question, is_an_afterthought=bool(about)))
    return [paid for one in due for paid in ask_if_paid(asker, [one], currency)] if made is None else made


def play_on(draft: Draft) -> None:
    ends = [line for line, statement in draft.statements() if isinstance(statement, st.End)]
    while draft.evening.is_ended:
        draft.remove(ends.pop())
