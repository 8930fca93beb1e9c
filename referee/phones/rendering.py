"""The pages, from what lies face up."""

import hashlib
import json
from collections.abc import Sequence
from functools import cache
from itertools import groupby
from typing import NamedTuple

from markupsafe import Markup

from referee.evening.reckoning import Reckoning
from referee.evening.sheet import Sheet
from referee.game.cards import UNDER, Card
from referee.game.deck import TRUMP
from referee.game.settings import brief, conflict
from referee.game.words import present, printable, spaced
from referee.phones.links import Link, code_as_svg
from referee.table.face_up import TableView
from referee.table.questions import Pack, Question
from referee.views import hand_text, rules_text, sheet_text
from referee.views.html import templates
from referee.views.layout import told_apart
from referee.views.live import panel

ASSETS = {  # with the files that each is made of
    "phone.css": ("page.css", "phone.css", "room.css"),
    "report.css": ("page.css", "report.css"),
    "phone.js": ("phone.js", "names.js", "projector.js"),
}
_SHEET_ROWS = 250  # which keeps the board under 100 KB
_NAME_ROOM, _CARD_ROOM = 12, 7  # in letters: beside a total, and over a card


class Board(NamedTuple):
    state: str
    html: str


def render(name: str, **context: object) -> str:
    return printable(templates(("referee.phones", "pages")).get_template(name).render(context))


def digest(facts: object) -> str:
    return hashlib.sha256(repr(facts).encode(errors="replace")).hexdigest()[:16]


@cache
def asset(name: str) -> str:
    return "".join(map(render, ASSETS[name]))


def page(title: str, state: str, main: str) -> str:
    return render("frame.html", title=title, state=state, main=Markup(main))


def codes(links: Sequence[Link], root: str) -> str:
    found = [(link.title, root + link.path, Markup(code_as_svg(root + link.path))) for link in links]
    return page("Codes to scan", "", render("codes.html", codes=found))


def _face_up(view: TableView, sheet: Sheet) -> dict[str, object]:
    play, seating = view.play, view.deal.seating
    last = next((hand for hand in reversed(sheet.hands) if hand.scores is not None), None)
    turns = play.tricks[-1] if play.turns and view.due in ("card", "ruling") else ()
    short, gone = told_apart(play.names, _CARD_ROOM), {seating.names[person] for person in seating.away}
    return {
        "view": view,
        "title": sheet_text.title(sheet),
        "about": f"{sheet_text.stakes_text(sheet)}"
        if view.is_ended
        else f"{panel.dealing(view.deal)}, {panel.a_point(view)}",
        "stakes": panel.stakes(view),
        "standing": [(name, total, name in gone) for name, total in panel.standing(view)],
        "short": told_apart(seating.names, _NAME_ROOM),
        "said_so_far": panel.said_so_far(view),
        "waiting": panel.waiting(view),
        "trick": [(short[play.names[turn.seat]], turn.card, turn.seat) for turn in turns],
        "taker": play.winners[-1] if len(turns) == play.rules.handed else None,
        "last": f"Hand {last.number}: {hand_text.summary(last, sheet.names)}" if last else "",
        "paid": sheet_text.paid_lines(sheet.paid, view.currency),
        "sheet_owes": sheet.bill.payments != [],
        "payments": sheet_text.who_pays_whom(sheet),
        "caveats": _caveats(view, sheet),
    }


def _caveats(view: TableView, sheet: Sheet) -> list[str]:
    """Until the evening ends, the totals that they stand over leave the pot out."""
    caveats = sheet_text.caveats(sheet, for_players=True)
    if view.is_ended:
        return caveats
    return [line for line in caveats if sheet.is_provisional and line not in sheet_text.pot_caveat(sheet)]


def _ruling(reckoning: Reckoning, names: Sequence[str]) -> str:
    """Empty unless the table had something to decide in that hand."""
    play = reckoning.hand.play if reckoning.hand and reckoning.scores is not None else None
    claim = play and play.lay_down and play.lay_down.word == "claim" and play.names[play.lay_down.seat]
    lines = present(
        claim and f"{claim} laid down and claimed the rest.", *hand_text.ruling_lines(reckoning, names)
    )
    if not (lines or reckoning.kind == "misplay"):
        return ""
    scores = reckoning.scores and ", ".join(hand_text.score_cells(reckoning, names)) + "."
    return spaced(f"Hand {reckoning.number}:", *lines, hand_text.summary(reckoning, names), scores)


def board(view: TableView, sheet: Sheet, is_troubled: bool) -> str:
    table, rules = sheet_text.score_table(sheet, with_totals=False), view.play.rules
    return render(
        "board.html",
        **_face_up(view, sheet),
        rulings=present(*(_ruling(hand, sheet.names) for hand in sheet.hands[: -_SHEET_ROWS - 1 : -1])),
        playing=brief(rules),
        is_troubled=is_troubled,
        pot=sheet_text.pot_caveat(sheet),
        sheet=table._replace(rows=table.rows[: -_SHEET_ROWS - 1 : -1]),
        is_cut=len(table.rows) > _SHEET_ROWS,
        rules=[] if conflict(rules) else rules_text.card_sentences(rules),
    )


def table_top(
    view: TableView,
    sheet: Sheet,
    question: Question[object],
    is_home: bool,
    said: Sequence[str],
    is_old: bool,
    board: str,
    remarks: Sequence[str],
) -> str:
    context = {"question": question, "is_home": is_home, "said": said, "is_old": is_old, "board": board}
    return render("table_top.html", **_face_up(view, sheet), **context, remarks=remarks)


def keeper(top: str, question: Question[object], about: Sequence[str], taps: list[str], problem: str) -> str:
    major = [choice for choice in question.choices if choice.look != "minor"]
    return render(
        "keeper.html",
        top=Markup(top),
        question=question,
        about=about,
        problem=problem,
        pack=_rows_of(question.pack) if question.pack else [],
        rows=[(row, list(choices)) for row, choices in groupby(major, lambda choice: choice.row)],
        minor=[choice for choice in question.choices if choice.look == "minor"],
        taps=taps,
        taps_text=json.dumps(taps),
    )


def _rows_of(pack: Pack) -> list[list[Card]]:
    deck = pack.rules.deck
    order = sorted(range(UNDER), key=lambda card: -deck.strength[card])
    rows = [[card for card in order if deck.suits[suit] >> card & 1] for suit in (TRUMP, *deck.fail_suits)]
    return [*rows[:-1], [*rows[-1], UNDER]] if pack.has_under else rows
