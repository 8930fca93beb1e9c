"""Who is on the picking side, as far as the record shows."""

from itertools import product

from referee.game.cards import each
from referee.game.demands import Holding
from referee.game.play import Play
from referee.judge.acts import acts_of, conditions
from referee.judge.deals import Condition, Deals
from referee.judge.verdict import explanations


def picking_side(play: Play, suspects: frozenset[int] = frozenset()) -> tuple[int, ...] | None:
    """The picker's seat and then any partner's, once only one player can hold each partner's card.

    Nothing is inferred from the play of `suspects`, or of anyone else who may have broken a rule.
    """
    if play.scored_side:
        return play.scored_side
    if play.picker is not None and (play.alone or play.rules.partner == "none"):
        return (play.picker,)
    if play.picker is not None and play.needs_call and play.known.partners:
        return _side(play, play.known.partners[:1])
    if not play.partner_cards:
        return None
    if side := side_face_up(play):
        return side
    deals, acts = Deals(play), acts_of(play)
    cards = list(each(play.partner_cards))
    sides = {}
    for excused in explanations(play, suspects):
        asked = conditions(acts, excused)
        for holders in product(range(play.rules.handed), repeat=len(cards)):
            held = [Condition(seat, (Holding(had=1 << c),)) for seat, c in zip(holders, cards, strict=True)]
            if deals.allow(asked + held):
                sides[frozenset(holders)] = _side(play, holders)
            if len(sides) > 1:
                return None
    return next(iter(sides.values()), None)


def side_face_up(play: Play) -> tuple[int, ...] | None:
    """The picking side, if the cards that tell it have been played."""
    players = {turn.card: turn.seat for turn in play.turns}
    cards = list(each(play.partner_cards))
    if not cards or any(card not in players for card in cards):
        return None
    return _side(play, tuple(players[card] for card in cards))


def _side(play: Play, holders: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(dict.fromkeys(holders if play.picker is None else (play.picker, *holders)))
