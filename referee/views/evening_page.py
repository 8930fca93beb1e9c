"""An evening as a page for its players. Files, lines and errors are the scorekeeper's, and stay off it."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

from referee.evening.reckoning import Reckoning
from referee.evening.sheet import Sheet
from referee.game.amounts import money
from referee.game.findings import RESULT_DIFFERS
from referee.game.play import Play
from referee.game.settings import conflict, differences, sentence
from referee.game.words import capital, hands_text, listed, signed
from referee.views import hand_text, rules_text, sheet_text
from referee.views.chart import Step, chart
from referee.views.html import render
from referee.views.money import signed_money
from referee.views.tables import Table


def evening_page(sheet: Sheet) -> str:
    return render("evening.html", title=sheet_text.title(sheet), evening=evening_parts(sheet, "e"))


def evening_parts(sheet: Sheet, anchor: str, is_billed: bool = True) -> dict[str, Any]:
    """Unless `is_billed`, it says nothing of who owes what, which is then a season's to say."""
    steps = list(sheet_text.running(sheet))
    marks = [str(entry.number) if isinstance(entry, Reckoning) else "" for entry, _, _ in steps]
    return {
        "anchor": anchor,
        "about": sheet_text.stakes_text(sheet),
        "caveats": sheet_text.caveats(sheet, for_players=True),
        "payments": sheet_text.who_pays_whom(sheet) if is_billed else None,
        "paid": sheet_text.paid_lines(sheet.paid, sheet.terms.currency),
        "standings": sheet_text.standing_lines(sheet, is_billed),
        "stakes": _by_stake(sheet) if sheet.stakes[1:] else None,
        "chart": chart(
            sheet.names, [step[2] for step in steps], [Step(m, m and f"{anchor}-{m}") for m in marks], "hand"
        )
        if steps and sheet.names
        else None,
        "sheet": sheet_text.score_table(sheet),
        "links": {(row, 0): f"{anchor}-{mark}" for row, mark in enumerate(marks) if mark},
        "rules": list(_rules(sheet)),
        "hands": [_hand(reckoning, sheet) for reckoning in sheet.hands],
    }


def _by_stake(sheet: Sheet) -> Table:
    """Each one's points at each stake, from which the money can be checked."""
    spells = [
        (stake, list(steps))
        for stake, steps in groupby(sheet_text.running(sheet), lambda step: step[0].stake)
    ]
    currency, header = sheet.terms.currency, []
    for stake, steps in spells:
        hands = [entry.number for entry, _, _ in steps if isinstance(entry, Reckoning)]
        header.append(
            f"{capital(hands_text(hands)) if hands else 'Between hands'}, at {money(stake, currency)}"
        )
    rows = [
        [
            name,
            *(signed(sum(change.get(person, 0) for _, change, _ in steps)) for _, steps in spells),
            signed_money(sheet.winnings[person], currency),
        ]
        for person, name in enumerate(sheet.names)
    ]
    return Table(["Points", *header, "Comes to"], rows)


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
    rulings = hand_text.ruling_lines(reckoning, sheet.names)
    faults = [finding for finding in reckoning.findings if finding.code != RESULT_DIFFERS]
    outcome = "Not counted until the scorekeeper has checked it." if faults else "Not finished."
    scores = ""
    if reckoning.scores:
        outcome = " ".join([*hand_text.events(hand), hand_text.summary(reckoning, sheet.names)])
        scores = listed(
            f"{sheet.names[person]}\u00a0{points:+}" for person, points in sorted(reckoning.changes) if points
        )
    return {
        "number": reckoning.number,
        "call": hand_text.call_text(hand.play) if hand.play.turns else "",
        "names": hand.play.names,
        "tricks": list(_tricks(hand.play)),
        "notes": [*rulings, *(f"As entered: {fault.message}" for fault in faults if fault.kind == "illegal")],
        "is_ruled_on": bool(rulings or hand.ruling),
        "outcome": outcome,
        "scores": scores,
    }


def _tricks(play: Play) -> Iterator[dict[str, Any]]:
    points = hand_text.trick_worths(play)
    for index, trick in enumerate(play.tricks):
        cards = {turn.seat: turn.card for turn in trick}
        is_whole = index < len(play.winners)
        yield {
            "cards": [cards.get(seat) for seat in range(len(play.names))],
            "leader": trick[0].seat,
            "winner": play.winners[index] if is_whole else None,
            "points": points[index] if is_whole else "",
        }
