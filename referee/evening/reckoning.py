"""What a hand comes to: its sides, count, scores and findings."""

from collections.abc import Iterable
from decimal import Decimal
from enum import StrEnum
from typing import NamedTuple

from referee.evening.card_points import all_pass_points, picked_points, singled_by_cards
from referee.evening.hand import PASSED_OUT, Hand, Ruling
from referee.evening.seating import Deal
from referee.game import all_pass, limits, pots
from referee.game.declarations import DOUBLING
from referee.game.findings import RESULT_DIFFERS, Finding
from referee.game.rules import Rules
from referee.game.scoring import capped, each_pays_each, forfeit_scores, picked_scores
from referee.game.words import listed, signed
from referee.judge.acts import acts_of
from referee.judge.counts import Count, counted_from_cards, possible_counts
from referee.judge.sides import picking_side
from referee.judge.verdict import Moment, judge


class Lack(StrEnum):
    """What a hand's score still needs."""

    PICK = "a pick or a score"
    CHOICE = "the dealer's choice"
    CARDS = "the rest of its cards, or a score"
    PARTNER = "the partner, or a score"
    UNDER = "the under's face, or a score"
    BURY = "the bury, or a score"
    BURY_AND_UNDER = "the bury and the under's face, or a score"
    BLIND_TRICK = "the trick that takes the blind, or a score"


class Reckoning(NamedTuple):
    """Players are seats here, and `deal.seats` gives the people."""

    number: int
    deal: Deal
    rules: Rules
    stake: Decimal
    multiplier: int
    kind: str | None
    picker: int | None = None
    side: tuple[int, ...] | None = None  # the picker and any partner, once known
    winners: tuple[int, ...] = ()
    points: tuple[int, ...] | None = None
    tally: Count | None = None
    singled: all_pass.Singled | None = None
    scores: tuple[int, ...] | None = None
    findings: tuple[Finding, ...] = ()
    lacks: Lack | None = None
    hand: Hand | None = None  # not kept by the quick reading
    paid_in: int = 0  # to the pots, or if negative taken out. It is in the scores
    ante: int = 0  # which the sitters pay too

    @property
    def changes(self) -> Iterable[tuple[int, int]]:
        """The points of each person who has any at stake."""
        seated = zip(self.deal.seats, self.scores or (), strict=False)
        return [*seated, *((person, -self.ante) for person in self.deal.sitters)] if self.ante else seated

    def score_of(self, person: int) -> int:
        return dict(self.changes).get(person, 0)


def reckon(hand: Hand) -> Reckoning:
    play = hand.play
    reckoning = Reckoning(
        hand.number,
        hand.deal,
        hand.rules,
        hand.stake,
        multiplier_of(hand),
        _kind(hand),
        play.picker,
        winners=play.winners,
        hand=hand,
    )
    findings = _illegal(hand) + hand.faults
    if hand.faults:
        return reckoning._replace(findings=findings)
    reckoning = _scored(reckoning, hand)
    if reckoning.multiplier > limits.NUMBER and not hand.thrown_in:
        message = f"This hand is multiplied by more than {limits.NUMBER:,}, which is the limit."
        findings += (Finding("record", "limit", message, hand.lines[-1], hand.number),)
    if reckoning.paid_in > limits.NUMBER:
        message = f"This hand makes a pot of more than {limits.NUMBER:,}, which is the limit."
        findings += (Finding("record", "limit", message, hand.lines[-1], hand.number),)
    if findings:
        return reckoning._replace(scores=None, findings=findings, paid_in=0, ante=0)
    return reckoning._replace(findings=_against_result(reckoning, hand))


def under_names(reckoning: Reckoning, names: tuple[str, ...]) -> Reckoning:
    """A new name holds for the whole evening, also in what is said of earlier hands."""
    hand, seated = reckoning.hand, tuple(names[person] for person in reckoning.deal.seats)
    if not hand or seated == hand.play.names:
        return reckoning
    history = tuple(Moment(line, play._replace(names=seated)) for line, play in hand.history)
    hand = hand._replace(history=history).with_play(names=seated)
    messages = (finding.message for finding in _illegal(hand))
    findings = (f._replace(message=next(messages)) if f.kind == "illegal" else f for f in reckoning.findings)
    return reckoning._replace(hand=hand, findings=tuple(findings))


def _kind(hand: Hand) -> str | None:
    if hand.ruling:
        return hand.ruling.word
    if hand.game:
        return "passed" if hand.game in PASSED_OUT else hand.game
    return "picked" if hand.play.picker is not None or hand.rules.partner == "queens" else None


def _illegal(hand: Hand) -> tuple[Finding, ...]:
    if hand.ruling or not hand.history:
        return ()
    return tuple(
        finding._replace(hand=hand.number, players=tuple(hand.deal.seats[seat] for seat in finding.players))
        for finding in judge(hand.history)
    )


def multiplier_of(hand: Hand) -> int:
    doubling = {said.line for said in hand.play.said if said.word in DOUBLING}
    if doubling and hand.ruling:  # a crack or blitz that is never allowed does not raise its own penalty
        doubling -= {act.line for act in acts_of(hand.play) if not act.demand.ways}
    return capped(hand.rules, hand.doubler * hand.times << len(doubling))


def _scored(reckoning: Reckoning, hand: Hand) -> Reckoning:
    if hand.makes_pot:
        ante, people = hand.rules.pot_ante, len(hand.deal.seating.present)
        return reckoning._replace(scores=(-ante,) * hand.rules.handed, ante=ante, paid_in=ante * people)
    if hand.thrown_in:
        return reckoning._replace(scores=(0,) * hand.rules.handed)
    if hand.ruling:
        return _penalised(reckoning, hand, hand.ruling)
    if hand.game:
        return _all_pass(reckoning, hand, hand.game)
    if reckoning.kind == "picked":
        return _picked(reckoning, hand)
    return reckoning._replace(lacks=Lack.CHOICE if hand.play.all_passed else Lack.PICK)


def _penalised(reckoning: Reckoning, hand: Hand, ruling: Ruling) -> Reckoning:
    rules, offender = hand.rules, ruling.offender or 0
    side = picking_side(hand.play, frozenset([offender]))
    if side and rules.penalty == "forfeit":
        scores = forfeit_scores(rules, side, offender, ruling.level, reckoning.multiplier)
        return reckoning._replace(side=side, scores=scores)
    multiplier = capped(rules, hand.doubler * hand.times)
    scores = each_pays_each(rules.handed, (offender,), -ruling.level * rules.penalty_amount * multiplier)
    return reckoning._replace(side=side, multiplier=multiplier, scores=scores)


def _picked(reckoning: Reckoning, hand: Hand) -> Reckoning:
    play, count = hand.play, hand.tally
    side = picking_side(play)
    if side and not count and hand.cards_are_done:
        count = counted_from_cards(hand.rules, possible_counts(play, side))
    reckoning = reckoning._replace(picker=side[0] if side else play.picker, side=side, tally=count)
    if play.finished:
        reckoning = reckoning._replace(points=picked_points(hand, side, count))
    if side and count:
        scores = picked_scores(hand.rules, side, count.outcome, reckoning.multiplier)
        pot, sign = sum(pots.played_for(hand.rules, hand.pots)), 1 if count.outcome.won else -1
        shares = pots.shares(hand.rules, pot, side)
        scores = tuple(score + sign * shares.get(seat, 0) for seat, score in enumerate(scores))
        return reckoning._replace(scores=scores, paid_in=-sign * pot)
    return reckoning._replace(lacks=_still_needed(hand, side))


def _still_needed(hand: Hand, side: tuple[int, ...] | None) -> Lack:
    play = hand.play
    if not hand.cards_are_done:
        return Lack.CARDS
    if not side:
        return Lack.PARTNER
    if play.finished or play.known.bury is not None:
        return Lack.UNDER
    return Lack.BURY_AND_UNDER if play.under else Lack.BURY


def _all_pass(reckoning: Reckoning, hand: Hand, game: str) -> Reckoning:
    reckoning = reckoning._replace(
        points=all_pass_points(hand), singled=hand.singled or singled_by_cards(hand)
    )
    if reckoning.singled:
        scores = all_pass.all_pass_scores(hand.rules, game, reckoning.singled, reckoning.multiplier)
        return reckoning._replace(scores=scores)
    return reckoning._replace(lacks=Lack.BLIND_TRICK if hand.play.finished else Lack.CARDS)


def agrees(computed: Iterable[tuple[int, int]], result: Iterable[tuple[int, int]]) -> bool:
    return {told for told in result if told[1]} == {own for own in computed if own[1]}


def _against_result(reckoning: Reckoning, hand: Hand) -> tuple[Finding, ...]:
    if hand.result is None or reckoning.scores is None or agrees(reckoning.changes, hand.result):
        return ()
    names = hand.deal.seating.names
    scores = listed(f"{names[person]} {signed(points)}" for person, points in sorted(reckoning.changes))
    message = f"This result is not what the hand comes to, which is {scores}. That is what counts."
    return (Finding("record", RESULT_DIFFERS, message, hand.lines[-1], hand.number),)
