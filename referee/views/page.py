"""One HTML page that needs no network, for an evening or a season."""

from collections.abc import Iterator
from datetime import date
from functools import cache
from itertools import groupby
from typing import Any

from referee.club.season import Season
from referee.club.standings import standings_of
from referee.evening.reckoning import Reckoning
from referee.evening.sheet import Sheet
from referee.game.play import Play
from referee.game.settings import conflict, differences, sentence
from referee.game.words import printable
from referee.judge.verdict import ruled_on
from referee.views import hand_text, rules_text, season_text, sheet_text
from referee.views.chart import chart
from referee.views.html import templates
from referee.views.tables import Table

_templates = cache(templates)


def _render(template: str, **context: object) -> str:
    return printable(_templates().get_template(template).render(context)) + "\n"


def evening_page(sheet: Sheet) -> str:
    return _render("evening.html", title=sheet_text.title(sheet), evening=_evening(sheet))


def season_page(season: Season) -> str:
    nights = sorted(season.nights, key=lambda night: night.day or date.max)
    table = standings_of(nights)
    names = [player.name for player in table.players]
    totals, rows = [[0.0] * len(names)], []
    for night in nights:
        totals.append(
            [total + float(night.scores.get(name, 0)) for name, total in zip(names, totals[-1], strict=True)]
        )
        rows.append(
            [sheet_text.day_text(night.day) if night.day else "no date", season_text.scores_text(night)]
        )
    return _render(
        "season.html",
        title="Sheepshead season",
        about=season_text.season_title(nights),
        payments=season_text.who_pays_whom(table),
        notes=season_text.note_lines(season.notes),
        standings=season_text.standings_table(table),
        roles=season_text.roles_table(table),
        chart=chart(names, totals[1:], rows[0][0], rows[-1][0]) if names else None,
        nights=Table(["Evening", "Scores"], rows, (0, 1)),
        evenings=[_evening(season.sheets[night.place]) for night in nights if night.place in season.sheets],
    )


def _evening(sheet: Sheet) -> dict[str, Any]:
    totals = [totals for _, _, totals in sheet_text.running(sheet)]
    has_chart = totals and sheet.names
    return {
        "title": sheet_text.title(sheet),
        "about": sheet_text.stakes_text(sheet),
        "caveats": sheet_text.caveats(sheet),
        "findings": [
            f"Line {finding.line}. {sheet_text.finding_text(finding)}" for finding in sheet.findings
        ],
        "payments": sheet_text.payment_lines(sheet.payments, sheet.names, sheet.terms.currency),
        "standings": sheet_text.standing_lines(sheet),
        "chart": chart(sheet.names, totals, "start", f"hand {len(sheet.hands)}") if has_chart else None,
        "sheet": sheet_text.score_table(sheet),
        "rules": list(_rules(sheet)),
        "hands": [_hand(reckoning, sheet) for reckoning in sheet.hands],
    }


def _rules(sheet: Sheet) -> Iterator[dict[str, Any]]:
    """The rules that the evening began with, and then each change."""
    playable = [hand for hand in sheet.hands if not conflict(hand.rules)]
    spells = [(next(hands).number, rules) for rules, hands in groupby(playable, lambda hand: hand.rules)]
    before = None
    for number, rules in spells:
        lines = rules_text.card_sentences(rules)
        if before:
            lines = [sentence(key, value) for key, value in differences(before, rules).items()]
        scores = rules_text.score_rows(rules)
        is_new = not before or scores != rules_text.score_rows(before)
        yield {
            "heading": f"From hand {number}" if before else "",
            "lines": lines,
            "scores": is_new and scores,
        }
        before = rules


def _hand(reckoning: Reckoning, sheet: Sheet) -> dict[str, Any]:
    hand = reckoning.hand
    assert hand, "a page is made from a sheet with its cards kept"
    is_public = hand.is_over
    rulings = [f"Ruled on: {finding.message}" for finding in ruled_on(hand.history, hand.ruling is not None)]
    return {
        "number": reckoning.number,
        "call": hand_text.call_text(hand.play) if hand.play.turns else "",
        "names": hand.play.names,
        "tricks": list(_tricks(hand.play)),
        "notes": [*rulings, *(finding.message for finding in reckoning.findings)],
        "outcome": " ".join([*hand_text.events(hand), hand_text.summary(reckoning, sheet.names)])
        if is_public
        else "Not finished.",
    }


def _tricks(play: Play) -> Iterator[dict[str, Any]]:
    points = hand_text.trick_points(play)
    for index, trick in enumerate(play.tricks):
        cards = {turn.seat: turn.card for turn in trick}
        is_whole = index < len(play.winners)
        yield {
            "cards": [cards.get(seat) for seat in range(len(play.names))],
            "leader": trick[0].seat,
            "winner": play.winners[index] if is_whole else None,
            "points": points[index] if is_whole else "",
        }
