"""Who can have broken a rule, and the moment at which the record first proved it."""

from bisect import bisect_left
from collections.abc import Collection, Sequence
from itertools import combinations
from typing import NamedTuple

from referee.game.findings import Finding
from referee.game.play import Play
from referee.judge.acts import Act, acts_of, conditions
from referee.judge.charges import charge
from referee.judge.deals import Deals


class Moment(NamedTuple):
    line: int
    play: Play  # as it stood after that line


def is_explained(play: Play, excused: Collection[int] = ()) -> bool:
    """Whether there is a deal in which everyone, the excused apart, has kept the rules."""
    asked = conditions(acts_of(play), excused)
    return not asked or Deals(play).allow(asked)


def explanations(play: Play, excused: frozenset[int] = frozenset()) -> list[frozenset[int]]:
    """The smallest sets of seats, with the excused among them, whose acts account for every fault."""
    acts, deals = acts_of(play), Deals(play)
    seats = sorted({act.seat for act in acts} - excused)
    for size in range(len(seats) + 1):
        sets = [excused.union(chosen) for chosen in combinations(seats, size)]
        if found := [chosen for chosen in sets if deals.allow(conditions(acts, chosen))]:
            return found
    return []


def judge(history: Sequence[Moment]) -> list[Finding]:
    """The illegal findings of a hand. Their players are seats."""
    play = history[-1].play
    if is_explained(play):
        return []
    sets = explanations(play)
    first = _first_proof(history, ())
    if len(sets) > 1:
        return [_finding(play, frozenset().union(*sets), sets, first)]
    proofs = {seat: _first_proof(history, sets[0] - {seat}) for seat in sorted(sets[0])}
    order = sorted(proofs, key=lambda seat: (proofs[seat].line, len(proofs[seat].play.turns)))
    # A fault may have been plain before it was plain whose it was.
    proofs[order[0]] = first
    return [_finding(play, frozenset([seat]), sets, proofs[seat]) for seat in order]


def _first_proof(history: Sequence[Moment], excused: Collection[int]) -> Moment:
    final = history[-1].play

    def with_hindsight(play: Play) -> Play:
        withdrawn = play.lay_down != final.lay_down
        return play._replace(excused=final.excused, lay_down=None if withdrawn else play.lay_down)

    def proved(play: Play) -> bool:
        return not is_explained(with_hindsight(play), excused)

    # More record never undoes a proof, so the first one can be found by halving.
    index = bisect_left(history, True, key=lambda moment: proved(moment.play))
    line, play = history[index]
    before = len(history[index - 1].play.turns) if index else 0
    cards = bisect_left(range(len(play.turns)), True, lo=before, key=lambda n: proved(play.rewound(n)))
    return Moment(line, play.rewound(cards))


def _finding(play: Play, named: frozenset[int], sets: list[frozenset[int]], proof: Moment) -> Finding:
    acts, deals = acts_of(play), Deals(play)
    certain = [
        act
        for act in acts
        if act.seat in named
        and all(act.seat in s and not deals.allow(conditions(acts, s) + conditions([act])) for s in sets)
    ]
    guilty = frozenset.intersection(*sets)
    # Set aside those whose guilt is settled, to find what is still in doubt.
    settled = guilty if len(sets) > 1 else guilty - named
    doubted = _core(deals, [a for a in acts if a.seat not in settled]) if len(sets) > 1 or not certain else []
    turn = next((act.turn for act in certain if act.turn is not None), None)
    return Finding(
        kind="illegal",
        code=certain[0].demand.rule if certain else "unexplained-play",
        message=charge(play, certain, doubted, min(named) if len(named) == 1 else None),
        line=proof.line,
        players=tuple(sorted(named)),
        trick=None if turn is None else turn // play.rules.handed + 1,
        card=None if turn is None else play.turns[turn].card,
        proved_at=len(proof.play.turns),
    )


def _core(deals: Deals, acts: list[Act]) -> list[Act]:
    """Acts that cannot all be legal, with none to spare."""
    for act in acts[::-1]:
        others = [other for other in acts if other is not act]
        if not deals.allow(conditions(others)):
            acts = others
    return acts


def ruled_on(history: Sequence[Moment], ended_by_ruling: bool) -> list[Finding]:
    """The findings that rulings have settled: those before each `stand`, and any at the end."""
    stands = [n for n in range(1, len(history)) if history[n].play.excused != history[n - 1].play.excused]
    ends = [*stands, len(history)] if ended_by_ruling and history else stands
    return [finding for end in ends for finding in judge(history[:end])]
