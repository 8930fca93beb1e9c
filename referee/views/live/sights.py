"""What the table asks to see."""

from typing import assert_never

from referee.game.amounts import money
from referee.table.events import Seen
from referee.table.face_up import whose_turn
from referee.views import sheet_text
from referee.views.live import panel
from referee.views.rules_text import card_sentences


def sight_text(seen: Seen, room: int) -> str:
    sheet, view = seen.sheet, seen.view
    match seen.what:
        case "sheet":
            return sheet_text.fitted_sheet(sheet, room)
        case "owed" if seen.player and not sheet.is_provisional:
            figure = f"{seen.player} {sheet_text.figure_text(seen.player, sheet.bill, view.currency)}"
            is_here = seen.player in sheet.seating.names_present
            return f"{figure}\n\n{sheet_text.settlement(sheet)}" if is_here else figure
        case "settlement" | "owed":
            return sheet_text.settlement(sheet)
        case "totals":
            return "\n".join([*sheet_text.standing_lines(sheet), *sheet_text.caveats(sheet)])
        case "rules":
            return "\n".join(card_sentences(sheet.terms.rules))
        case "trump":
            return card_sentences(view.play.rules)[0]
        case "stake":
            return ", ".join([f"{money(view.stake, view.currency)} a point", *panel.stakes(view)]) + "."
        case "pot":
            return f"{panel.pots_text(view) or 'There is no pot'}."
        case "turn" if view.deal.seats:
            return f"{whose_turn(view.play)}."
        case "dealer" | "turn":
            return f"Hand {view.number}: {panel.dealing(view.deal)}."
        case "last-round":
            last = view.number + len(view.deal.seating.present) - 1
            return (
                f"Everyone deals once more: hands {view.number} to {last}. Nothing is doubled unless you say "
                "round of doublers."
            )
        case "call":
            return panel.said_so_far(view) or f"Nobody has picked in hand {view.number}."
        case _:
            assert_never(seen.what)
