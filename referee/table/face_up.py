"""All that a screen may know of the table. The scorekeeper holds cards too."""

from collections.abc import Mapping
from decimal import Decimal
from typing import Literal, NamedTuple, TypeAlias

from referee.evening.hand import Hand
from referee.evening.reckoning import Lack, Reckoning, multiplier_of
from referee.evening.seating import Deal
from referee.evening.sheet import Sheet, sheet_of
from referee.evening.tricks import card_is_due
from referee.game.findings import Finding
from referee.game.play import Play
from referee.game.pots import Pots
from referee.judge.claims import as_shown
from referee.judge.sides import side_face_up
from referee.record import statement as st
from referee.table.book.draft import Draft
from referee.table.book.held import held_in

# What the hand waits for. A count is what settles a hand whose cards are over.
Due: TypeAlias = Literal["mending", "ruling", "under", "count", "card", "call", "choice", "schwanzer", "hand"]


class TableView(NamedTuple):
    number: int
    deal: Deal
    stake: Decimal
    currency: str
    multiplier: int
    doubled_later: int
    totals: Mapping[int, int]
    play: Play
    side: tuple[int, ...] | None  # once its cards have been played
    passes: int
    due: Due
    takes_cards: bool
    fault: Finding | None
    lacks: Lack | None  # once the cards are over
    pots: Pots
    waiting: tuple[st.Waiting, ...]  # for the end of this hand
    is_ended: bool


def view_of(draft: Draft, totals: Mapping[int, int]) -> TableView:
    hand, evening = draft.hand_in_view, draft.evening
    reckoning = draft.reckoning(hand.number) if hand.history and not hand.faults else None
    new_stake = [st.Stake(evening.terms.stake)] if evening.terms.stake != hand.stake else []
    is_ended = evening.is_ended and not (evening.hand and not draft.only_dealt)
    if is_ended and hand.pots:  # as the payments count it
        totals = dict(enumerate(public_sheet(draft).totals))
    return TableView(
        hand.number,
        hand.deal,
        hand.stake,
        evening.terms.currency,
        multiplier_of(hand),
        max(evening.doublers.waiting - 1, 0),
        {person: totals[person] for person in range(len(evening.seating.names))},
        as_shown(hand.play),
        side_face_up(hand.play),
        hand.passes,
        _due(hand, reckoning),
        card_is_due(hand),
        hand.faults[0] if hand.faults else None,
        reckoning.lacks if reckoning and hand.is_over else None,
        hand.pots,
        (*held_in(draft), *new_stake),
        is_ended,
    )


def _due(hand: Hand, reckoning: Reckoning | None) -> Due:
    play = hand.play
    if hand.faults:
        return "mending"
    if reckoning and reckoning.findings:
        return "ruling"
    if reckoning and hand.is_over:
        return "under" if play.finished and play.under else "count"
    if card_is_due(hand):
        return "card"
    if play.picker is not None:
        return "call"
    return "hand" if not play.all_passed else "schwanzer" if hand.game else "choice"


def whose_turn(play: Play) -> str:
    return f"{play.names[play.to_play]} {'plays' if play.on_table else 'leads'}"


def public_hand(hand: Hand) -> Hand:
    return hand._replace(play=as_shown(hand.play), history=())


def public_sheet(draft: Draft) -> Sheet:
    sheet = sheet_of(draft.evening._replace(hand=None) if draft.unspoken else draft.evening)
    # The sides of a hand in play may have been worked out, and must not be shown.
    for place, last in list(enumerate(sheet.entries))[-2:]:  # the pots may come after it
        if isinstance(last, Reckoning) and last.scores is None:
            sheet.entries[place] = last._replace(
                side=None, picker=last.hand.play.picker if last.hand else None
            )
    return sheet
