"""The two pages, from what lies face up."""

import json
from collections.abc import Sequence
from functools import cache
from importlib.resources import files

from markupsafe import Markup

from referee.evening.sheet import Sheet
from referee.game.cards import UNDER, Card
from referee.game.deck import TRUMP
from referee.game.rules import Rules
from referee.game.settings import conflict
from referee.game.words import printable
from referee.phones.taps import Screen
from referee.table.face_up import TableView
from referee.views import hand_text, rules_text, sheet_text
from referee.views.html import templates
from referee.views.live import panel

_SHEET_ROWS = 250  # which keeps the board under 100 KB


def _render(name: str, **context: object) -> str:
    return printable(templates(("referee.phones", "pages")).get_template(name).render(context))


@cache
def style() -> str:
    return _render("page.css") + _render("phone.css")


@cache
def script() -> str:
    return files("referee.phones").joinpath("pages/phone.js").read_text(encoding="utf-8")


def page(title: str, state: str, main: str) -> str:
    return _render("frame.html", title=title, state=state, main=Markup(main))


def _top(view: TableView, sheet: Sheet) -> dict[str, object]:
    play, done = view.play, [hand for hand in sheet.hands if hand.scores is not None]
    turns = play.tricks[-1] if play.turns and view.due in ("card", "ruling") else ()
    return {
        "view": view,
        "dealing": panel.dealing(view.deal),
        "stakes": panel.stakes(view),
        "standing": panel.standing(view),
        "said_so_far": panel.said_so_far(view),
        "trick": [(play.names[turn.seat], turn.card) for turn in turns],
        "taker": play.names[play.winners[-1]] if len(turns) == play.rules.handed else "",
        "last": f"Hand {done[-1].number}: {hand_text.summary(done[-1], sheet.names)}" if done else "",
    }


def board(view: TableView, sheet: Sheet, is_settled: bool, is_troubled: bool) -> str:
    table, rules = sheet_text.score_table(sheet, with_totals=False), view.play.rules
    return _render(
        "board.html",
        **_top(view, sheet),
        about=panel.heading(view)[-2:],
        is_settled=is_settled,
        is_troubled=is_troubled,
        caveats=sheet_text.caveats(sheet, for_players=True) if sheet.is_provisional or is_settled else [],
        pot=sheet_text.pot_caveat(sheet),
        payments=sheet_text.who_pays_whom(sheet),
        sheet=table._replace(rows=table.rows[: -_SHEET_ROWS - 1 : -1]),
        is_cut=len(table.rows) > _SHEET_ROWS,
        rules=[] if conflict(rules) else rules_text.card_sentences(rules),
    )


def keeper(
    view: TableView,
    sheet: Sheet,
    screen: Screen,
    taps: list[str],
    said: Sequence[str],
    problem: str,
    board: str,
) -> str:
    pack = _pack(screen.pack, screen.has_under) if screen.pack else []
    context = {"screen": screen, "pack": pack, "taps": taps, "taps_text": json.dumps(taps), "board": board}
    return _render(
        "keeper.html", **_top(view, sheet), **context, said=said, problem=problem or screen.problem
    )


def _pack(rules: Rules, has_under: bool) -> list[list[Card]]:
    """The same at every trick: leaving out played cards would count them for a scorekeeper who is playing."""
    deck = rules.deck
    order = sorted(range(UNDER), key=lambda card: -deck.strength[card])
    rows = [[card for card in order if deck.suits[suit] >> card & 1] for suit in (TRUMP, *deck.fail_suits)]
    rows[-1] += [UNDER] * has_under
    return rows
