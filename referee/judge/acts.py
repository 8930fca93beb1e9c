"""Everything that the players did in a hand, each with what the rules demand of it."""

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from referee.game.calls import call_demands
from referee.game.cards import Cards, read_card
from referee.game.declarations import DOUBLING, declaration_demands
from referee.game.demands import Demand, demand
from referee.game.legal import play_demands
from referee.game.play import Play, Said
from referee.judge.deals import Condition
from referee.judge.lay_down import refutation


class Act(NamedTuple):
    seat: int
    line: int
    demand: Demand
    turn: int | None = None  # which card of the hand, from 0; None for something said
    gone: Cards = 0


def acts_of(play: Play) -> list[Act]:
    """The acts that could break a rule and have not been excused, in order."""
    acts = [Act(said.seat, said.line, asked) for said in play.said for asked in _said_demands(play, said)]
    acts += _card_acts(play)
    if play.lay_down and refutation(play):
        acts.append(Act(play.lay_down.seat, play.lay_down.line, demand("false-claim")))
    for seat, before in play.excused:
        acts = [act for act in acts if act.seat != seat or act.line > before]
    return acts


def conditions(acts: Iterable[Act], excused: Collection[int] = ()) -> list[Condition]:
    return [Condition(act.seat, act.demand.ways, act.gone) for act in acts if act.seat not in excused]


def _said_demands(play: Play, said: Said) -> Iterator[Demand]:
    if said.word in DOUBLING:
        yield from declaration_demands(play, said)
    elif said.word == "pass":
        yield demand("must-pick")
    elif play.contract.called is not None:
        yield from call_demands(play.rules, play.contract.called, play.under)
        if play.rules.partner == "jack" and play.rules.call_up == "from-blind" and _jack_not_in_blind(play):
            yield demand("jack-not-from-blind")


def _jack_not_in_blind(play: Play) -> bool:
    jack = 1 << read_card(play.rules.partner_card)
    dealt_it = any(seat == play.picker and cards & jack for seat, cards in play.known.dealt)
    return dealt_it or not play.rules.blind or (play.known.blind is not None and not play.known.blind & jack)


def _card_acts(play: Play) -> Iterator[Act]:
    gone = 0
    for index, (seat, card, position, line) in enumerate(play.turns):
        gone |= 1 << card
        if position.led is None and seat != play.on_lead(index // play.rules.handed):
            yield Act(seat, line, demand("led-out-of-turn"), index)
        for asked in play_demands(position, card):
            yield Act(seat, line, asked, index, gone)
