"""Cracks and blitzes: who may make them, and what they multiply."""

from collections.abc import Iterator
from itertools import combinations

from referee.game.cards import BLACK_JACKS, BLACK_QUEENS, RED_JACKS, RED_QUEENS
from referee.game.demands import Demand, Holding, demand
from referee.game.play import Play, Said
from referee.game.rules import CRACKS

DOUBLING = (*CRACKS, "blitz")
DECLARED = {"crack": "cracked", "recrack": "re-cracked", "castrate": "castrated", "blitz": "blitzed"}
_PAIRS = {
    "never": (),
    "black-queens": (BLACK_QUEENS,),
    "queen-pairs": (BLACK_QUEENS, RED_QUEENS),
    "any-pair": (BLACK_QUEENS, RED_QUEENS, BLACK_JACKS, RED_JACKS),
}


def declaration_demands(play: Play, said: Said) -> Iterator[Demand]:
    if said.word == "blitz":
        yield _blitz(play, said)
    elif play.rules.cracking == "never" or play.all_passed:
        yield demand("no-cracking")
    elif said.word not in play.rules.cracks:
        yield demand("crack-past-the-last")
    elif said.word == "recrack":
        yield from _on_picking_side(play, said.seat)
    else:
        yield from _defends(play, said.seat)
        yield from _in_turn(play, said)


def _blitz(play: Play, said: Said) -> Demand:
    pairs = _PAIRS[play.rules.blitz]
    so_far = sum(s.word == "blitz" and s.seat == said.seat and s.line <= said.line for s in play.said)
    ways = (Holding(has=sum(held)) for held in combinations(pairs, so_far))
    code = {"never": "no-blitzing", "any-pair": "blitz-without-pair"}.get(
        play.rules.blitz, "blitz-without-queens"
    )
    return demand(code, *ways)


def _on_picking_side(play: Play, seat: int) -> Iterator[Demand]:
    if seat == play.picker or seat in play.scored_side:
        return
    if play.scored_side or play.alone or (play.picker is not None and play.rules.partner == "none"):
        yield demand("recrack-by-defender")
    elif play.partner_cards:
        yield demand("recrack-by-defender", Holding(has_one=play.partner_cards))


def _defends(play: Play, seat: int) -> Iterator[Demand]:
    if seat == play.picker or seat in play.scored_side:
        yield demand("crack-by-picking-side")
    elif play.partner_cards and not play.scored_side:
        yield demand("crack-by-picking-side", Holding(lacks=play.partner_cards))


def _in_turn(play: Play, said: Said) -> Iterator[Demand]:
    if said.word == "castrate":
        if any(other.word == "crack" and other.seat == said.seat for other in play.said):
            yield demand("castrate-by-cracker")
    elif play.rules.cracking == "after-picker" and play.picker is not None and said.seat < play.picker:
        yield demand("crack-after-passing")
