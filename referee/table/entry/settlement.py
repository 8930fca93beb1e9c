"""Settling up: who pays whom, whether that has been done, and the end of the evening."""

from referee.evening.sheet import Sheet
from referee.game.errors import CannotBe
from referee.record import statement as st
from referee.table.entry.places import Placing
from referee.table.entry.recording import Recording
from referee.table.face_up import TableView, public_sheet
from referee.table.questions import Question, yes_or_no
from referee.table.replies import Notice, Seen


def settle(recording: Recording, view: TableView) -> Recording:
    """The end itself is no entry: undo passes over it, and the next hand reopens the evening."""
    draft, asker, sheet = recording.draft, recording.asker, public_sheet(recording.draft)
    is_whole = not sheet.is_provisional and all(hand.scores for hand in sheet.hands)
    is_paid = False
    if asker.present and sheet.payments and is_whole and (draft.only_dealt or not draft.unspoken):
        choices = yes_or_no("the season will not bill it again", "it stays owed")
        text, owed = "Has all of that been paid, in cash or otherwise?", Seen("owed", view, sheet)
        is_paid = asker.ask(Question(text, choices, default=choices[1], about=[owed]))
    if is_paid:
        Placing(draft, asker).place(st.PaidAll())
        recording.finish(recording.checked(None), "paid all")
    if sheet.hands and not draft.evening.is_ended and (draft.only_dealt or not draft.evening.hand):
        draft.add(st.End())
    recording.events.append(Seen("settlement", view, public_sheet(draft)))
    if is_paid:
        recording.events.append(Notice("paid-all"))
    return recording


def reopen(recording: Recording) -> Recording:
    draft = recording.draft
    ends = [line for line, statement in draft.statements() if isinstance(statement, st.End)]
    while draft.evening.is_ended:
        draft.remove(ends.pop())
    recording.events.append(Notice("reopened"))
    return recording


def paid_up(sheet: Sheet, name: str) -> tuple[st.Paid, ...]:
    if sheet.is_provisional:
        raise CannotBe("provisional", "What is owed is not certain while the record has a finding.")
    if not (own := sheet.payments_of(name)):
        raise CannotBe("all-square", f"{name} is all square.")
    return tuple(st.Paid(*payment) for payment in own)
