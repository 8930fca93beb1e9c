"""Each seat's card points in a hand that was played out, and whom they single out when nobody picked."""

from referee.evening.hand import Hand
from referee.game import all_pass
from referee.game.cards import ALL_POINTS, UNDER, points_in
from referee.judge.counts import Count, piles
from referee.judge.deals import under_points


def picked_points(hand: Hand, side: tuple[int, ...] | None, count: Count | None) -> tuple[int, ...] | None:
    play, taken = hand.play, piles(hand.play)
    points = [points_in(pile) for pile in taken]
    taker = next((seat for seat, pile in enumerate(taken) if pile >> UNDER), play.picker)
    if taker is not None and taker != play.picker:
        under = under_points(play)
        if side and taker not in side and count and count.points is not None:
            under = ALL_POINTS - count.points - sum(p for seat, p in enumerate(points) if seat not in side)
        if under is None:
            return None
        points[taker] += under
    if play.picker is not None:
        points[play.picker] += ALL_POINTS - sum(points)
    return tuple(points)


def all_pass_points(hand: Hand) -> tuple[int, ...] | None:
    if not hand.play.finished:
        return None
    points = [points_in(pile) for pile in piles(hand.play)]
    if trick := all_pass.blind_trick(hand.rules, hand.blind_trick):
        points[hand.play.winners[trick - 1]] += ALL_POINTS - sum(points)
    elif hand.rules.leaster_blind == "named-trick" and sum(points) < ALL_POINTS:
        return None
    return tuple(points)


def singled_by_cards(hand: Hand) -> all_pass.Singled | None:
    """Who wins or pays an all-pass game, if the cards tell."""
    if hand.game == "schwanzer" and hand.cards_are_done:
        return all_pass.schwanzer(hand.rules, [cards for _, cards in sorted(hand.play.known.dealt)])
    if hand.game and (points := all_pass_points(hand)):
        return all_pass.played_out(hand.rules, hand.game, points, hand.play.winners)
    return None
