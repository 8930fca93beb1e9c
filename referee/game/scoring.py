"""What a picked hand, or a penalty, is worth to each seat."""

from functools import lru_cache
from typing import NamedTuple

from referee.game.cards import ALL_POINTS
from referee.game.rules import Rules

PLAIN, SCHNEIDER, NO_TRICK = 1, 2, 3
LEVELS = {"schneider": SCHNEIDER, "no-trick": NO_TRICK}
LEVEL_WORDS = {level: word for word, level in LEVELS.items()}
WINS = {PLAIN: "a plain win", SCHNEIDER: "a double win", NO_TRICK: "taking every trick"}
TO_WIN = 61


class Outcome(NamedTuple):
    won: bool  # by the picking side
    level: int


class Told(NamedTuple):
    """An outcome as the table tells it: by points or by won or lost, with or without a level."""

    points: int | None  # the picking side's
    won: bool | None
    level: int | None


def outcome_of(rules: Rules, points: int, tricks: int) -> Outcome:
    """The row of the score table for the picking side's card points and number of tricks."""
    if tricks in (0, rules.tricks):
        return Outcome(tricks > 0, NO_TRICK)
    return outcome_by_points(rules, points)


def outcome_by_points(rules: Rules, points: int) -> Outcome:
    """When both sides took a trick."""
    if points >= TO_WIN:
        return Outcome(True, SCHNEIDER if ALL_POINTS - points < rules.schneider_defenders else PLAIN)
    return Outcome(False, SCHNEIDER if points < rules.schneider_picker else PLAIN)


@lru_cache(maxsize=64)
def point_spans(rules: Rules) -> dict[Outcome, range]:
    """The picking side's points for each outcome in which both sides took a trick, from the best down."""
    spans: dict[Outcome, range] = {}
    for points in reversed(range(ALL_POINTS + 1)):
        outcome = outcome_by_points(rules, points)
        spans[outcome] = range(points, spans[outcome].stop if outcome in spans else points + 1)
    return spans


def capped(rules: Rules, multiplier: int) -> int:
    return min(multiplier, rules.max_multiplier or multiplier)


def bump(rules: Rules, outcome: Outcome, picker: int) -> int:
    is_forced = rules.all_pass == "forced-pick" and rules.partner != "queens" and picker == rules.handed - 1
    if is_forced and not rules.forced_bump:
        return 1
    flat = _picker_pays_all(rules, outcome) and rules.no_trick_loss == "picker-pays-flat"
    return 2 if rules.double_on_bump and not outcome.won and not flat else 1


def _picker_pays_all(rules: Rules, outcome: Outcome) -> bool:
    return outcome == (False, NO_TRICK) and rules.no_trick_loss != "shared" and rules.partner != "queens"


def defenders_share(rules: Rules, outcome: Outcome) -> int:
    """What each defender pays or gets, before the bump and any multiplier."""
    if outcome.level != NO_TRICK:
        return outcome.level
    return rules.every_trick_pays if outcome.won else rules.no_trick_pays


@lru_cache(maxsize=4096)
def picked_scores(rules: Rules, side: tuple[int, ...], outcome: Outcome, multiplier: int) -> tuple[int, ...]:
    """`side` is the picker's seat, and then the partner's if there is one."""
    each = defenders_share(rules, outcome)
    total = each * (rules.handed - len(side))
    if len(side) == 1 or _picker_pays_all(rules, outcome):
        partners = 0
    elif rules.partner_share == "half" or rules.partner == "queens":
        partners = total // 2
    else:
        partners = each
    shares = dict(zip(side, (total - partners, partners), strict=False))
    unit = multiplier * bump(rules, outcome, side[0]) * (1 if outcome.won else -1)
    return tuple(unit * shares.get(seat, -each) for seat in range(rules.handed))


def forfeit_scores(
    rules: Rules, side: tuple[int, ...], offender: int, level: int, multiplier: int
) -> tuple[int, ...]:
    usual = picked_scores(rules, side, Outcome(offender not in side, level), multiplier)
    wins = [max(score, 0) for score in usual]
    return tuple(-sum(wins) if seat == offender else win for seat, win in enumerate(wins))


def each_pays_each(handed: int, winners: tuple[int, ...], amount: int) -> tuple[int, ...]:
    """Every other seat pays `amount` to every winner. A negative amount makes them losers."""
    others = handed - len(winners)
    return tuple(amount * (others if seat in winners else -len(winners)) for seat in range(handed))
