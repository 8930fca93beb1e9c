"""Settling up: the hands that have no score, who pays whom, and whether that has been done."""

from dataclasses import replace
from functools import partial

from referee.game.errors import CannotBe
from referee.record.statement import PaidAll
from referee.table.book.book import Book
from referee.table.book.change import change_between
from referee.table.entry.places import Placing
from referee.table.entry.recording import Recording
from referee.table.face_up import public_sheet, view_of
from referee.table.privacy import fit_to_show
from referee.table.questions import Asker, Question
from referee.table.replies import Notice, Saved, Seen, Shown
from referee.talk.fixes import fix_of


def settle(book: Book, asker: Asker) -> Saved | Shown:
    recording = Recording(book, asker)
    if asker.present:
        _score_open_hands(recording)
    draft, sheet = recording.draft, public_sheet(recording.draft)
    is_whole = not sheet.is_provisional and all(hand.scores for hand in sheet.hands)
    can_be_paid = sheet.payments and is_whole and (draft.only_dealt or not draft.unspoken)
    if is_paid := can_be_paid and asker.confirm("paid-all", False, "no", sheet=sheet):
        Placing(draft, asker).place(PaidAll())
        sheet = public_sheet(draft)
    reply: Saved | Shown = Shown(())
    if is_paid or recording.events:
        reply = recording.save(change_between(book.saved, draft), "what was entered at settle")
    settlement = Seen("settlement", view_of(book.saved, book.totals), sheet)
    return replace(reply, events=(*reply.events, settlement, *[Notice("paid-all")] * bool(is_paid)))


def _score_open_hands(recording: Recording) -> None:
    saved, asker = recording.book.saved, recording.asker

    def mended(number: int, text: str) -> bool:
        try:
            return bool(text and recording.corrected(fix_of(number, text, recording.draft, asker)))
        except CannotBe as error:
            raise CannotBe(error.code, fit_to_show(error, text, saved.hand(number))) from None

    for hand in public_sheet(saved).hands:
        while (now := recording.draft.reckoning(hand.number)).scores is None:
            question = Question("unscored", {"number": now.number, "findings": now.findings}, default="")
            if not asker.ask(question, partial(mended, now.number)):
                break
