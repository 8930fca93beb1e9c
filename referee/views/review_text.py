"""A finished hand trick by trick, and where it was won or lost."""

from collections.abc import Sequence
from itertools import accumulate

from referee.evening.hand import Hand
from referee.evening.reckoning import Reckoning
from referee.game.cards import spoken
from referee.game.play import Play
from referee.game.scoring import SCHNEIDER, outcome_by_points
from referee.game.words import listed
from referee.judge.deals import under_points
from referee.judge.open_hand import open_hand
from referee.judge.review import Hindsight, completions
from referee.views.hand_text import call_text, events, summary, trick_points, trick_rows
from referee.views.layout import wrapped
from referee.views.tables import plain_columns

HINDSIGHT = wrapped(
    "This is hindsight: it assumes that everyone sees every card and plays perfectly from there on. "
    "At the table, a marked card may well have been the sensible one."
)


def review_text(reckoning: Reckoning, hand: Hand, names: Sequence[str], hindsight: Hindsight | None) -> str:
    play = hand.play
    lines = [f"Hand {reckoning.number}. {call_text(play)}".strip()]
    if play.turns:
        rows = trick_rows(play)
        for turn in hindsight.turning if hindsight else ():
            rows[turn // play.rules.handed][turn % play.rules.handed + 1] += "*"
        for row, so_far in zip(rows, _running_points(play, reckoning.side), strict=False):
            row.append(so_far)
        lines.append(plain_columns(rows, "  "))
        if reckoning.side:
            lines.append("The last column is the points in tricks so far: picking side, then defenders.")
    return "\n".join([*lines, *map(wrapped, verdicts(reckoning, hand, names, hindsight))])


def verdicts(
    reckoning: Reckoning, hand: Hand, names: Sequence[str], hindsight: Hindsight | None
) -> list[str]:
    lines = [" ".join([*events(hand), summary(reckoning, names)])]
    if hindsight:
        return lines + _turning_points(hand.play, reckoning.side or (), hindsight)
    return [*lines, _what_it_needs(hand.play)] if reckoning.kind == "picked" and hand.play.turns else lines


def _what_it_needs(play: Play) -> str:
    if not completions(play):
        shown = {seat for seat, _ in (*play.known.shown, *play.known.dealt)}
        hidden = listed(name for seat, name in enumerate(play.names) if seat not in shown)
        return f"Not every card is known, so this hand cannot be solved. It needs a shows line for {hidden}."
    lines = ["bury CARDS"] * (not open_hand(play)) + ["under CARD"] * (under_points(play) is None)
    return f"Best play depends on cards that were not recorded. To solve it, add: {listed(lines)}."


def _running_points(play: Play, side: tuple[int, ...] | None) -> list[str]:
    taken = list(zip(play.winners, trick_points(play), strict=True))
    if side is None:
        return [
            f"({sum(p for w, p in taken[: n + 1] if w == winner)})" for n, (winner, _) in enumerate(taken)
        ]
    ours = accumulate(points * (winner in side) for winner, points in taken)
    theirs = accumulate(points * (winner not in side) for winner, points in taken)
    return [f"{us}-{them}" for us, them in zip(ours, theirs, strict=True)]


def _result(play: Play, points: int) -> str:
    won, level = outcome_by_points(play.rules, points)
    return f"a {'schneider ' if level == SCHNEIDER else ''}{'win' if won else 'loss'}"


def _turning_points(play: Play, side: tuple[int, ...], hindsight: Hindsight) -> list[str]:
    best, who = hindsight.best, listed(play.names[seat] for seat in side) or "the picking side"
    lines = [f"With all cards open, best play gives {who} {best[0]} points: {_result(play, best[0])}."]
    for turn in hindsight.turning:
        (seat, card, *_), trick = play.turns[turn], turn // play.rules.handed + 1
        better = hindsight.better[turn]
        lines.append(
            f"* Trick {trick}: {play.names[seat]} played {spoken(card)}, which turned "
            f"{_result(play, best[turn])} ({best[turn]}) into {_result(play, best[turn + 1])} "
            f"({best[turn + 1]}).{'' if better is None else f' Better was {spoken(better)}.'}"
        )
    return lines if lines[1:] else [*lines, "No single play changed that."]
