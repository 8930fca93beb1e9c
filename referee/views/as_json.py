"""An evening as JSON. Keys may be added, but none may change or go."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Any, TypeAlias

from referee.evening.reckoning import Reckoning
from referee.evening.sheet import Sheet
from referee.game.amounts import amount_text
from referee.game.cards import SPELLINGS
from referee.game.findings import Finding
from referee.judge.acts import acts_of
from referee.judge.claims import verdict_on_claim

Json: TypeAlias = dict[str, Any]


def sheet_json(sheet: Sheet, file: str) -> Json:
    return {
        "date": sheet.terms.date,
        "hands": [_hand(hand, sheet.names) for hand in sheet.hands],
        "totals": totals_json(sheet),
        "payments": None if sheet.is_provisional else payments_json(sheet.own_bill.payments or ()),
        "pot": sheet.in_the_pots,
        "ended": sheet.is_ended,
        "findings": findings_json(sheet, file),
    }


def totals_json(sheet: Sheet) -> dict[str, int]:
    return dict(zip(sheet.names, sheet.totals, strict=True))


def payments_json(payments: Sequence[tuple[str, str, Decimal]]) -> list[Json]:
    return [{"from": payer, "to": payee, "amount": amount_text(amount)} for payer, payee, amount in payments]


def findings_json(sheet: Sheet, file: str) -> list[Json]:
    return [finding_json(finding, sheet, file) for finding in sheet.findings]


def finding_json(finding: Finding, sheet: Sheet | None, file: str) -> Json:
    ring = sheet.hands[finding.hand - 1].deal.seating.ring if sheet and finding.hand else ()
    return {
        "kind": finding.kind,
        "code": finding.code,
        "file": file,
        "line": finding.line,
        "hand": finding.hand,
        "players": [sheet.names[person] for person in ring if sheet and person in finding.players],
        "trick": finding.trick,
        "card": None if finding.card is None else SPELLINGS[finding.card],
        "proved_at": finding.proved_at,
        "message": finding.message,
    }


def _hand(hand: Reckoning, names: Sequence[str]) -> Json:
    deal = hand.deal
    seated = [names[person] for person in deal.seats]
    return {
        "number": hand.number,
        "kind": hand.kind,
        "dealer": None if deal.dealer is None else names[deal.dealer],
        "picker": None if hand.picker is None else seated[hand.picker],
        "partner": seated[hand.side[1]] if hand.side and hand.side[1:] else None,
        "trick_winners": [seated[seat] for seat in hand.winners],
        "picker_points": hand.tally.points if hand.tally else None,
        "points": hand.points and {names[p]: hand.points[deal.seats.index(p)] for p in sorted(deal.seats)},
        "scores": hand.scores and {names[p]: hand.score_of(p) for p in deal.seating.present},
        "multiplier": hand.multiplier if hand.scores else None,
        "stake": amount_text(hand.stake),
        "claim": _claim(hand),
        "to_pot": hand.paid_in if hand.scores else None,
    }


def _claim(reckoning: Reckoning) -> str | None:
    hand = reckoning.hand
    if not hand or not hand.play.lay_down or hand.faults or hand.ruling:
        return None
    if not (verdict := verdict_on_claim(hand.play)):
        return None
    is_finding = any(act.demand.rule == "false-claim" for act in acts_of(hand.play))
    return "good" if verdict.is_good else "false" if is_finding and reckoning.findings else "beatable"
