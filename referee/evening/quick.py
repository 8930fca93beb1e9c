"""The quick reading: a whole ordinary hand at a time, where the fold takes a line at a time.

It takes only hands that are complete, legal and plainly written, while no pot waits. It leaves any other
for the fold, which alone makes findings. Property tests hold the two to the same score sheet.
"""

from collections.abc import Collection, Sequence
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple, TypeVar

from referee.evening.fold import close, doublers_after_play, with_hand
from referee.evening.quick_cards import Played, keeps_call, play_out
from referee.evening.reckoning import Reckoning, agrees
from referee.evening.seating import Deal, Rotation, check_distinct, next_deal
from referee.evening.state import Evening
from referee.game import all_pass, limits
from referee.game.cards import ALL_POINTS, POINTS, Card, Cards, as_set, each, read_card
from referee.game.contract import Contract, contract_for
from referee.game.errors import CannotBe
from referee.game.rules import STANDARD, Rules, Value
from referee.game.scoring import capped, outcome_of, picked_scores
from referee.game.settings import conflict, differences
from referee.judge.counts import Count, counted_as_told, counts_from_a_full_pack
from referee.record import statement as st
from referee.record.reader import read_line
from referee.record.writer import written_name

# The rules that this reading gets right, each with all its values or just those listed. Under any
# other rule that is not as in the base game, every hand goes to the fold.
KNOWN_RULES: dict[str, Collection[Value] | None] = {
    "partner": ("called-ace", "jack", "none"),
    "called_ten": ("ace-high", "never"),
    "leaster_blind": ("nobody", "last-trick", "first-trick"),
    "all_pass": (*all_pass.GAMES, "doubler", "forced-pick", "redeal", "dealers-choice", "pot"),
    **dict.fromkeys(("handed", "blind", "removed_cards", "trump_suit", "spitz")),
    **dict.fromkeys(("partner_card", "call_up", "under", "call_own_ace")),
    **dict.fromkeys(("leaster_needs_trick", "leaster_tie", "doublers", "tie_doubler", "max_multiplier")),
    **dict.fromkeys(("schneider_picker", "schneider_defenders", "double_on_bump", "no_trick_loss")),
    **dict.fromkeys(("partner_share", "cracking", "last_crack", "blitz", "penalty", "penalty_amount")),
    **dict.fromkeys(("forced_bump", "leaster_payout", "pots", "pot_share", "pot_ante")),
    **dict.fromkeys(("every_trick_pays", "no_trick_pays")),
}

_OPENERS = (st.Deal, st.Pick, st.Pass, st.Score, st.AllPassScore)
_NEXT_DEAL = st.Deal()  # the end of the record closes a finished hand just as a deal does
_CARDS = st.Trick(None, ())
_Taken = TypeVar("_Taken")


class _NotOrdinary(Exception):
    pass


class _Start(NamedTuple):
    """The first fields of a `Reckoning`."""

    number: int
    deal: Deal
    rules: Rules
    stake: Decimal
    multiplier: int


def ordinary_hands(evening: Evening, lines: Sequence[str], start: int) -> tuple[Evening, int]:
    """The evening after the ordinary hands that begin at index `start`, and the index after them."""
    reader = _Reader(lines, start)
    kind, hand, rules = type(reader.next), evening.hand, evening.terms.rules
    if kind not in _OPENERS or (hand and kind is not st.Deal and hand.takes(kind)) or not _is_known(rules):
        return evening, start
    evening = close(evening)
    try:
        while start < len(lines) and not evening.pots:
            evening = _hand(evening, reader)
            start = reader.at
    except (_NotOrdinary, CannotBe):
        pass
    return evening, start


@lru_cache(maxsize=256)
def _is_known(rules: Rules) -> bool:
    own = differences(STANDARD, rules).items()
    return not conflict(rules) and all(k in KNOWN_RULES and v in (KNOWN_RULES[k] or [v]) for k, v in own)


class _Reader:
    """`next` is the statement at index `at`. Lines of cards are left unread, as each is different."""

    __slots__ = ("at", "lines", "next")

    def __init__(self, lines: Sequence[str], at: int) -> None:
        self.lines, self.at = lines, at
        self.skip(0)

    def skip(self, count: int) -> None:
        lines, at = self.lines, self.at + count
        while at < len(lines):
            if statement := _CARDS if lines[at].startswith("trick") else read_line(lines[at]):
                self.at, self.next = at, statement
                return
            at += 1
        self.at, self.next = at, _NEXT_DEAL

    def take(self, kind: type[_Taken]) -> _Taken | None:
        """The next statement, if it is of that kind."""
        if not isinstance(taken := self.next, kind):
            return None
        self.skip(1)
        return taken


def _hand(evening: Evening, reader: _Reader) -> Evening:
    rules = evening.terms.rules
    named = reader.take(st.Deal) or _NEXT_DEAL
    deal = next_deal(evening.seating, evening.rotation, rules.handed, named.dealer, named.sitters)
    multiplier = capped(rules, evening.doublers.multiplier)
    start = _Start(evening.hands + 1, deal, rules, evening.terms.stake, multiplier)
    score = reader.take(st.Score) or reader.take(st.AllPassScore)
    reckoning = _one_line(start, score) if score else _card_by_card(start, reader)

    if result := reader.take(st.Result):
        is_closed = _result_agrees(deal, reckoning.scores, result.players, result.points)
    else:
        is_closed = isinstance(reader.next, _OPENERS if score else (st.Deal, st.Pick, st.Pass))
    if not is_closed or multiplier > limits.NUMBER:
        raise _NotOrdinary
    rotation = Rotation(deal.dealer, False, deal.out)
    return with_hand(evening, reckoning, rotation, doublers_after_play(evening.doublers, reckoning))


@lru_cache(maxsize=8192)
def _result_agrees(deal: Deal, scores: tuple[int, ...], names: Sequence[str], points: Sequence[int]) -> bool:
    check_distinct(names)
    return agrees(
        zip(deal.seats, scores, strict=True), zip(map(deal.seating.person, names), points, strict=True)
    )


def _one_line(start: _Start, score: st.Scoring) -> Reckoning:
    rules, seats = start.rules, tuple(map(start.deal.seat, score.players))
    if len(set(seats)) < len(seats):
        raise _NotOrdinary
    if isinstance(score, st.AllPassScore):
        if score.second is not None or not (
            score.game == rules.all_pass == "leaster" and 0 < len(seats) <= rules.tricks
        ):
            raise _NotOrdinary
        return _all_pass(start, (), None, all_pass.Singled(tuple(sorted(seats))))
    if len(seats) > 1 and rules.partner == "none":
        raise _NotOrdinary
    return _picked(start, seats, (), None, counted_as_told(rules, counts_from_a_full_pack(rules), score.told))


def _card_by_card(start: _Start, reader: _Reader) -> Reckoning:
    rules, passes = start.rules, 0
    while passes < rules.handed and (passing := reader.take(st.Pass)):
        passes = rules.handed if passing.everyone else passes + 1
    if passes == rules.handed and rules.all_pass in all_pass.PLAYED_OUT:
        return _played_alone(start, _tricks(start, reader, contract_for(rules)))
    if not (pick := reader.take(st.Pick)) or (picker := start.deal.seat(pick.player)) < passes:
        raise _NotOrdinary
    bury = reader.take(st.Bury)
    call = reader.take(st.Call) or reader.take(st.Alone)
    contract, partner_card = _terms_of_play(rules, call)
    played = _tricks(start, reader, contract)
    face = call.face if isinstance(call, st.Call) else None
    if face is None and (under := reader.take(st.Under)):
        face = under.face
    faces = () if face is None else (face,)
    return _played_with_sides(
        start, contract, played, picker, partner_card, faces, bury.cards if bury else None
    )


@lru_cache(maxsize=256)
def _terms_of_play(rules: Rules, call: st.Call | st.Alone | None) -> tuple[Contract, Cards]:
    """The contract, and the partner's card if there is one."""
    if isinstance(call, st.Call):
        return contract_for(rules, call.card, call.under), 1 << call.card
    if not call and rules.partner == "called-ace":
        raise _NotOrdinary
    has_partner = rules.partner == "jack" and not call
    return contract_for(rules), 1 << read_card(rules.partner_card) if has_partner else 0


@lru_cache(maxsize=256)
def _leads(names: tuple[str, ...]) -> list[str]:
    return [f"{written_name(name)}:" for name in names]


def _tricks(start: _Start, reader: _Reader, contract: Contract) -> Played:
    count = start.rules.tricks
    lines = reader.lines[reader.at : reader.at + count]
    if len(lines) < count or not (played := play_out(contract, lines, _leads(start.deal.names))):
        raise _NotOrdinary
    reader.skip(count)
    return played


def _played_with_sides(
    start: _Start,
    contract: Contract,
    played: Played,
    picker: int,
    partner_card: Cards,
    face: tuple[Card, ...],
    bury: tuple[Card, ...] | None,
) -> Reckoning:
    rules, points, winners = start.rules, played.points, played.winners
    unseen, face_bit = rules.deck.cards & ~sum(played.hands), as_set(face)
    buried = unseen & ~face_bit
    if buried.bit_count() != rules.blind + (played.under_taker == picker and not face):
        raise _NotOrdinary
    if face_bit & ~unseen or (bury is not None and sorted(bury) != list(each(buried))):
        raise _NotOrdinary
    if not keeps_call(contract, played, picker, face_bit, buried):
        raise _NotOrdinary
    if face and played.under_taker is not None:
        points[played.under_taker] += POINTS[face[0]]
    points[picker] += ALL_POINTS - sum(points)
    side: tuple[int, ...] = (picker,)
    taken, tricks = points[picker], winners.count(picker)
    for seat, cards in enumerate(played.hands):
        if cards & partner_card and seat != picker:
            side, taken, tricks = (picker, seat), taken + points[seat], tricks + winners.count(seat)
    return _picked(start, side, winners, tuple(points), _count(rules, taken, tricks))


@lru_cache(maxsize=4096)
def _count(rules: Rules, points: int, tricks: int) -> Count:
    return Count(points, outcome_of(rules, points, tricks))


def _played_alone(start: _Start, played: Played) -> Reckoning:
    rules, points = start.rules, played.points
    if trick := all_pass.blind_trick(rules, None):
        points[played.winners[trick - 1]] += ALL_POINTS - sum(points)
    singled = all_pass.played_out(rules, rules.all_pass, points, played.winners)
    return _all_pass(start, played.winners, tuple(points), singled)


def _picked(
    start: _Start,
    side: tuple[int, ...],
    winners: tuple[int, ...],
    points: tuple[int, ...] | None,
    count: Count,
) -> Reckoning:
    scores = picked_scores(start.rules, side, count.outcome, start.multiplier)
    return Reckoning(
        *start,
        kind="picked",
        picker=side[0],
        side=side,
        winners=winners,
        points=points,
        tally=count,
        scores=scores,
    )


def _all_pass(
    start: _Start, winners: tuple[int, ...], points: tuple[int, ...] | None, singled: all_pass.Singled
) -> Reckoning:
    game = start.rules.all_pass
    scores = all_pass.all_pass_scores(start.rules, game, singled, start.multiplier)
    return Reckoning(*start, kind=game, winners=winners, points=points, singled=singled, scores=scores)
