"""What the table asks to see."""

from typing import assert_never

from referee.table.replies import Seen
from referee.views import sheet_text
from referee.views.rules_text import card_sentences


def sight_text(seen: Seen, room: int) -> str:
    sheet = seen.sheet
    match seen.what:
        case "sheet":
            return sheet_text.fitted_sheet(sheet, room)
        case "settlement":
            return sheet_text.settlement(sheet)
        case "rules":
            return "\n".join(card_sentences(sheet.terms.rules))
        case _:
            assert_never(seen.what)
