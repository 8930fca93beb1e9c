"""Hindsight: a hand's value with all cards open, before the first card and after each."""

from collections.abc import Callable
from typing import NamedTuple

from referee.game.cards import ALL_POINTS, POINTS, UNDER, Card, each
from referee.game.play import Play
from referee.game.scoring import outcome_by_points
from referee.judge.deals import under_points
from referee.judge.open_hand import OpenHand, open_hand
from referee.judge.solver import Solver


class Hindsight(NamedTuple):
    best: list[int]  # the picking side's final points with best play from there on
    better: dict[int, Card]  # by turn, from 0: a better card than the one played
    turning: list[int]  # the turns that changed the result, and not just the count


def hindsight(play: Play, on_card: Callable[[], object] = lambda: None) -> Hindsight | None:
    """None unless the hand had a picking side and every card's holder is known."""
    end, under = open_hand(play), under_points(play)
    if end is None or under is None or not end.side or play.needs_call:
        return None
    worth = (*POINTS[:UNDER], under)
    stages = [_stage(play, end, cards) for cards in range(len(play.turns) + 1)]
    solver = Solver(stages[0], worth)
    banked = [_banked(play.rewound(cards), stage, worth) for cards, stage in enumerate(stages)]

    # From the last card backwards, each value is a bound on the one before, and the table is warm.
    best, better = [banked[-1] + solver.value(end)], {}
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
