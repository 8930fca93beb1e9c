"""Correcting what a hand's lines say, and inserting a whole hand."""

from collections.abc import Callable, Sequence
from itertools import dropwhile

from referee.evening.fold import close, dealt
from referee.evening.hand import Hand
from referee.evening.steps import apply
from referee.game.errors import CannotBe
from referee.game.rules import CRACKS
from referee.judge.acts import acts_of
from referee.record import statement as st
from referee.table.asker import Asker, TakenBack
from referee.table.book.draft import Draft
from referee.table.entry.deal_lines import deal_line, merged
from referee.table.entry.places import end_of

_ENDINGS = st.Scoring | st.Misplay | st.Misdeal
_AFTER_BIDDING = st.CardsPlayed | st.LayDown | st.Ruling | st.Scoring | st.Result


def retire_lines(draft: Draft, hand: Hand, goes: Callable[[st.Kind], bool]) -> int:
    """Returns how many."""
    lines = [line for line, statement in draft.statements(hand) if goes(st.kind_of(statement))]
    for line in lines:
        draft.retire(line)
    return len(lines)


def drop_cards(draft: Draft, hand: Hand) -> None:
    """What was said of the pick and the stakes stays."""
    cards = st.CardsPlayed | st.Knowledge | st.LayDown | st.Stand | st.Scoring
    retire_lines(draft, hand, lambda kind: issubclass(kind, cards))


def insert_hand(draft: Draft, before: Hand, statements: Sequence[st.InHand | st.Deal]) -> None:
    line = before.lines[0]
    hand = dealt(close(draft.after(line - 1)), line)
    deal = next((merged(hand, s) for s in statements if isinstance(s, st.Deal)), deal_line(hand.deal))
    draft.insert(line, deal, *(s for s in statements if not isinstance(s, st.Deal)), "")


def restate(draft: Draft, number: int, statements: Sequence[st.InHand | st.Deal], asker: Asker) -> None:
    """Put `statements` in place of what the hand says on the same matter."""
    if statements and isinstance(score := statements[-1], st.Scoring):
        _rescore(draft, number, statements[:-1], score, asker)
    else:
        for statement in statements:
            _replace(draft, draft.hand(number), statement)


def _rescore(
    draft: Draft, number: int, extras: Sequence[st.InHand | st.Deal], score: st.Scoring, asker: Asker
) -> None:
    is_declared_anew = isinstance(score, st.AllPassScore) or any(isinstance(s, st.Multiplier) for s in extras)
    retire_lines(draft, draft.hand(number), lambda kind: issubclass(kind, _ENDINGS))
    if is_declared_anew:
        retire_lines(draft, draft.hand(number), lambda kind: issubclass(kind, st.Declaration))
    for statement in extras:
        _replace(draft, draft.hand(number), statement)
    hand = draft.hand(number)
    if not hand.takes(type(score)) or _misfit(draft, hand, score):
        bare = draft.after(hand.lines[0]).hand or hand
        if faults := apply(bare, score, hand.lines[0]).faults:
            raise CannotBe("impossible-score", faults[0].message)
        if hand.trick_lines:
            _ask_to_drop_cards(asker, _misfit(draft, hand, score))
        drop_cards(draft, hand)
        same_game = isinstance(score, st.AllPassScore) and score.game == hand.game
        stale = st.Unreadable | (st.Pick | st.Call | st.Alone if same_game else st.Bidding)
        retire_lines(draft, hand, lambda kind: issubclass(kind, stale))
    draft.insert(end_of(draft.hand(number)), score)
    if not is_declared_anew:
        _drop_what_cannot_stand(draft, draft.hand(number))


def _drop_what_cannot_stand(draft: Draft, hand: Hand) -> None:
    """A crack that was kept from the old score must not become a charge under the new one."""
    forbidden = {act.line for act in acts_of(hand.play) if not act.demand.ways}
    cracks = [(line, s) for line, s in draft.statements(hand) if s.word in CRACKS]
    if hand.rules.cracking != "never":
        for line, _ in dropwhile(lambda crack: crack[0] not in forbidden, cracks):
            draft.retire(line)


def _misfit(draft: Draft, hand: Hand, score: st.Scoring) -> str:
    trial = draft.copy()
    trial.insert(end_of(hand), score)
    return "".join(fault.message for fault in trial.hand(hand.number).faults[:1])


def _ask_to_drop_cards(asker: Asker, problem: str) -> None:
    if not asker.present:
        raise CannotBe("cards-disagree", f"{problem} To keep only a score, type drop first.")
    if not asker.confirm(f"{problem} Drop this hand's cards and keep just this score?", False):
        raise TakenBack


def _replace(draft: Draft, hand: Hand, new: st.InHand | st.Deal) -> None:
    if isinstance(new, st.Deal):
        new = merged(hand, new)
    elif new == st.Pass(everyone=True):
        ending = st.Scoring if hand.trick_lines else _ENDINGS | st.Partner
        retire_lines(draft, hand, lambda kind: issubclass(kind, (st.Bidding, st.Declaration, ending)))
    elif isinstance(new, st.Misdeal) and not hand.trick_lines:
        retire_lines(draft, hand, lambda kind: issubclass(kind, st.Scoring | st.Bidding | st.Multiplier))
    elif isinstance(new, st.Pick) and hand.play.all_passed:
        retire_lines(draft, hand, lambda kind: issubclass(kind, st.Bidding))
    elif isinstance(new, st.Pick) and hand.play.picker is None:  # so it was not thrown in at the deal
        retire_lines(draft, hand, lambda kind: kind is st.Misdeal)
    statements = [(line, st.kind_of(old), old) for line, old in draft.statements(hand)]
    same = [line for line, kind, old in statements if _same_matter(new, kind, old)]
    for line in same:
        draft.retire(line)
    if same:
        draft.insert(same[-1] + 1, new)
    elif isinstance(new, st.Knowledge | _AFTER_BIDDING):
        draft.insert(end_of(hand), new)
    else:
        is_first = isinstance(new, st.Pick | st.Pass)
        later = _AFTER_BIDDING | st.Call | st.Alone | st.Bury if is_first else _AFTER_BIDDING
        draft.insert(next((n for n, kind, _ in statements if issubclass(kind, later)), end_of(hand)), new)


def _same_matter(new: st.InHand | st.Deal, kind: st.Kind, old: st.Statement) -> bool:
    match new:
        case st.Call() | st.Alone():
            return kind in (st.Call, st.Alone)
        case st.Misplay() | st.Misdeal():
            return kind in (st.Misplay, st.Misdeal)
        case st.Holds(player) | st.Shows(player) | st.Blitz(player):
            return type(old) is type(new) and getattr(old, "player", None) == player
        case _:
            return kind is type(new) and not isinstance(new, st.Stand | st.Pass)
