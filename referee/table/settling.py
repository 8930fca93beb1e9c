"""Before the table settles up, going through the hands that have no score."""

from functools import partial

from referee.game.errors import CannotBe
from referee.table.book import Book
from referee.table.change import change_between
from referee.table.face_up import public_sheet
from referee.table.questions import Asker, Question
from referee.table.recording import Recording
from referee.table.replies import Saved, Shown
from referee.table.talk.fixes import fix_of
from referee.table.talk.privacy import fit_to_show


def score_open_hands(book: Book, asker: Asker) -> Saved | Shown:
    recording = Recording(book, asker)

    def mended(number: int, text: str) -> bool:
        try:
            return bool(text and recording.corrected(fix_of(number, text, recording.draft, asker)))
        except CannotBe as error:
            raise CannotBe(error.code, fit_to_show(error, text, book.saved.hand(number))) from None

    for hand in public_sheet(book.saved).hands if asker.present else ():
        while (now := recording.draft.reckoning(hand.number)).scores is None:
            question = Question("unscored", {"number": now.number, "findings": now.findings}, default="")
            if not asker.ask(question, partial(mended, now.number)):
                break
    if not recording.events:
        return Shown(())
    return recording.save(change_between(book.saved, recording.draft), "the scores given at settle")
