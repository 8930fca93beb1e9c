"""Hindsight: a hand's value with all cards open, before the first card and after each."""

from collections.abc import Callable
from itertools import combinations
from math import comb
from typing import NamedTuple

from referee.game.cards import ALL_POINTS, POINTS, UNDER, Card, as_set, each
from referee.game.play import Play
from referee.game.scoring import outcome_by_points
from referee.judge.counts import possible_counts
from referee.judge.deals import BURY, UNDER_FACE, Deals, under_points
from referee.judge.open_hand import OpenHand, open_hand
from referee.judge.solver import Solver
from referee.judge.verdict import is_explained

_MOST_BURIES = 2_000


class Hindsight(NamedTuple):
    best: list[int]  # the picking side's final points with best play from there on
    better: dict[int, Card | None]  # by turn, from 0: a better card, unless that depends on the bury or under
    turning: list[int]  # the turns that changed the result, and not just the count


def hindsight(
    play: Play, on_card: Callable[[], object] = lambda: None, points: int | None = None
) -> Hindsight | None:
    """None unless the hand had a picking side, and whatever is not known makes no difference.

    `points` are the picking side's, if the table counted them.
    """
    found: Hindsight | None = None
    for whole in completions(play, points):
        this = _solved(whole, on_card)
        if found and this.best != found.best:
            return None
        agreed = {
            turn: card if (found or this).better[turn] == card else None for turn, card in this.better.items()
        }
        found = this._replace(better=agreed)
    return found


def completions(play: Play, points: int | None = None) -> list[Play]:
    """The hand with each bury and under that makes a different game; none if more than those is unknown."""
    if play.needs_call or (play.picker is None and not play.partner_cards):
        return []
    if open_hand(play) and under_points(play) is not None:
        return [play]
    places, games = Deals(play).places(), {}
    if play.picker is None or comb(places[BURY].bit_count(), play.rules.blind) > _MOST_BURIES:
        return []
    was_legal = is_explained(play._replace(lay_down=None))
    for bury in map(as_set, combinations(each(places[BURY]), play.rules.blind)):
        for face in each(places[UNDER_FACE] & ~bury) if play.under else [None]:
            whole = play._replace(known=play.known._replace(bury=bury, under=face))
            if not Deals(whole).allow() or (was_legal and not is_explained(whole._replace(lay_down=None))):
                continue
            if not (hand := open_hand(whole)):
                return []
            if points is None or any(
                count == points for count, _ in possible_counts(whole, tuple(hand.side))
            ):
                games[hand, under_points(whole)] = whole
    return list(games.values())


def _solved(play: Play, on_card: Callable[[], object]) -> Hindsight:
    end, under = open_hand(play), under_points(play) or 0
    assert end, "every card's holder is known"
    worth = (*POINTS[:UNDER], under)
    stages = [_stage(play, end, cards) for cards in range(len(play.turns) + 1)]
    solver = Solver(stages[0], worth)
    banked = [_banked(play.rewound(cards), stage, worth) for cards, stage in enumerate(stages)]

    # From the last card backwards, each value is a bound on the one before, and the table is warm.
    best, better = [banked[-1] + solver.value(end)], dict[int, Card | None]()
    for turn in reversed(range(len(play.turns))):
        played = play.turns[turn].card
        value, card = solver.improve(stages[turn], played, best[0] - banked[turn])
        if banked[turn] + value != best[0]:
            better[turn] = card
        best.insert(0, banked[turn] + value)
        on_card()
    results = [outcome_by_points(play.rules, points) for points in best]
    return Hindsight(best, better, [turn for turn in sorted(better) if results[turn] != results[turn + 1]])


def _stage(play: Play, end: OpenHand, cards: int) -> OpenHand:
    if cards == len(play.turns):
        return end
    hands = list(end.hands)
    for turn in play.turns[cards:]:
        hands[turn.seat] |= 1 << turn.card
    then = play.rewound(cards)
    table = tuple(turn.card for turn in then.on_table)
    leader = play.turns[cards - len(table)].seat
    return end._replace(hands=tuple(hands), leader=leader, table=table, suit_led=then.suit_led_before)


def _banked(then: Play, stage: OpenHand, worth: tuple[int, ...]) -> int:
    """The picking side's tricks so far and the bury: all that is neither the defenders' nor in play."""
    lost = (
        trick for winner, trick in zip(then.winners, then.tricks, strict=False) if winner not in stage.side
    )
    elsewhere = [*(turn.card for trick in lost for turn in trick), *stage.table, *each(sum(stage.hands))]
    return ALL_POINTS - sum(worth[card] for card in elsewhere)
