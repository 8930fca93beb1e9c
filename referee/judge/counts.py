"""The card points that a hand can have come to, and whether a stated count is one of them."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from referee.game.cards import ALL_POINTS, POINTS, UNDER, Cards, as_set, each, points_in
from referee.game.contract import contract_for
from referee.game.errors import CannotBe
from referee.game.play import NOTHING_KNOWN, Play
from referee.game.rules import Rules
from referee.game.scoring import NO_TRICK, PLAIN, SCHNEIDER, Outcome, Told, outcome_of
from referee.game.words import listed
from referee.judge.deals import BURY, UNDER_FACE, Deals

Counts: TypeAlias = frozenset[tuple[int, int]]  # the picking side's points, and its number of tricks


class Count(NamedTuple):
    points: int | None
    outcome: Outcome


def piles(play: Play) -> list[Cards]:
    """The cards that each seat has taken in tricks."""
    taken = [0] * play.rules.handed
    for winner, trick in zip(play.winners, play.tricks, strict=False):
        taken[winner] |= as_set(turn.card for turn in trick)
    return taken


def possible_counts(play: Play, side: tuple[int, ...]) -> Counts:
    if not play.turns and not play.lay_down and play.known == NOTHING_KNOWN:
        return counts_from_a_full_pack(play.rules)
    return frozenset(_counts(play, side))


@lru_cache(maxsize=64)
def counts_from_a_full_pack(rules: Rules) -> Counts:
    return frozenset(_counts(Play(contract_for(rules), ()), ()))


def _counts(play: Play, side: tuple[int, ...]) -> Iterator[tuple[int, int]]:
    rules, deals, taken = play.rules, Deals(play), piles(play)
    places = deals.places()
    ours = sum(taken[seat] for seat in side)
    won = sum(winner in side for winner in play.winners)
    left = rules.tricks - len(play.winners)
    more = range(left + 1)
    if play.lay_down:
        takes_rest = (play.lay_down.seat in side) == (play.lay_down.word == "claim")
        more = range(left, left + 1) if takes_rest else range(1)

    faces = places[UNDER_FACE]
    elsewhere = as_set(card for cards in places[:BURY] for card in each(cards))
    buried = places[BURY] & ~elsewhere
    table = as_set(turn.card for turn in play.on_table)
    for tricks in more:
        if tricks == left:
            totals = {ALL_POINTS - points for points in _totals(sum(taken) - ours, faces, 0, 0)}
        else:
            pool = (deals.unseen if tricks else places[BURY]) & ~buried
            size = rules.blind - buried.bit_count() + tricks * rules.handed
            totals = _totals(ours | buried, faces, pool, size)
            if tricks and table:
                totals |= _totals(ours | buried | table, faces, pool, size - table.bit_count())
        yield from ((points, won + tricks) for points in totals)


def _totals(pile: Cards, faces: Cards, pool: Cards, size: int) -> set[int]:
    """The points of `pile`, with any of `faces` for an under in it, and `size` more cards from `pool`."""
    if pile >> UNDER:
        pile ^= 1 << UNDER
        return {t for face in each(faces) for t in _totals(pile | 1 << face, 0, pool & ~(1 << face), size)}
    sure = points_in(pile)
    sums = _subset_sums(tuple(sorted(POINTS[card] for card in each(pool))))
    return {sure + points for points in each(sums[size])} if size < len(sums) else set()


@lru_cache(maxsize=1024)
def _subset_sums(values: tuple[int, ...]) -> list[int]:
    """For each number of cards, the sums that so many can make, a bit for each sum."""
    sums = [1]
    for value in values:
        sums = [without | fewer << value for without, fewer in zip([*sums, 0], [0, *sums], strict=True)]
    return sums


def counted_from_cards(rules: Rules, counts: Counts) -> Count | None:
    """The count, unless it depends on cards that were not recorded."""
    points, tricks = min(counts)
    if len(counts) == 1:
        return Count(points, outcome_of(rules, points, tricks))
    return Count(None, Outcome(False, NO_TRICK)) if tricks == 0 else None


@lru_cache(maxsize=4096)
def counted_as_told(rules: Rules, counts: Counts, told: Told) -> Count:
    if told.points in (0, ALL_POINTS) and told.level is None:
        raise CannotBe(
            "count-needs-level",
            f"{told.points} points do not tell whether the losers took a trick. Add schneider if they "
            "did, or no-trick if they did not.",
        )
    fitting = {
        Count(points, outcome)
        for points, tricks in counts
        if told.points in (None, points) and _fits(told, outcome := outcome_of(rules, points, tricks))
    }
    if not fitting:
        raise CannotBe("impossible-count", _why_not(rules, counts, told))
    count = fitting.pop()
    return count._replace(points=None) if fitting else count


def _fits(told: Told, outcome: Outcome) -> bool:
    if told.points is None:
        return outcome == (told.won, told.level or PLAIN)
    if told.level is None or (told.level == SCHNEIDER and told.points in (0, ALL_POINTS)):
        return outcome.level != NO_TRICK
    return outcome.level == told.level


def _why_not(rules: Rules, counts: Counts, told: Told) -> str:
    totals = sorted({points for points, _ in counts})
    if counts != counts_from_a_full_pack(rules):
        if len(counts) > 1:
            return "That score does not agree with the cards entered for this hand."
        won, level = outcome_of(rules, *min(counts))
        how = {SCHNEIDER: " double", NO_TRICK: " with every trick" if won else " with no trick"}.get(
            level, ""
        )
        return (
            f"That score does not agree with the cards, which give the picking side {listed(totals)}: "
            f"{'won' if won else 'lost'}{how}."
        )
    if told.points not in totals:
        return f"No cards add up to {told.points} points for the picking side. Count again."
    if told.level == NO_TRICK:
        return f"With no-trick the picking side has all 120 points or only the bury, so not {told.points}."
    if told.level == SCHNEIDER:
        return f"{told.points} points for the picking side is not schneider under these rules."
    return "No tricks add up to that score."
