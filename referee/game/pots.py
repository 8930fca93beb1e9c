"""Pots: what a hand plays for, who has what of it, and sharing out what is left."""

from typing import TypeAlias

from referee.game.rules import Rules

Pots: TypeAlias = tuple[int, ...]  # those that wait, oldest first


def played_for(rules: Rules, pots: Pots) -> Pots:
    return pots if rules.pots == "all" else pots[:1]


def shares(rules: Rules, pot: int, side: tuple[int, ...]) -> dict[int, int]:
    """By seat. The black queens, with no picker between them, go halves."""
    parts = 2 if rules.pot_share == "half" or rules.partner == "queens" else 3
    partners = pot // parts if side[1:] else 0
    return dict(zip(side, (pot - partners, partners), strict=False))


def after_hand(rules: Rules, pots: Pots, paid_in: int) -> Pots:
    """What a hand paid in is a new pot. If it took something out, that was all it played for."""
    return pots[len(played_for(rules, pots)) :] if paid_in < 0 else pots + (paid_in,) * (paid_in > 0)


def split(pots: Pots, people: int) -> list[int]:
    each, odd = divmod(sum(pots), people)
    return [each + (place < odd) for place in range(people)]
