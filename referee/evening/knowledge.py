"""Lines that tell of cards which were not played face up."""

from collections.abc import Sequence
from typing import TypeVar

from referee.evening.hand import Hand
from referee.game.cards import UNDER, Card, Cards, as_set
from referee.game.errors import CannotBe
from referee.game.words import counted

Fact = TypeVar("Fact")


def _complete(hand: Hand, cards: Sequence[Card], size: int, what: str) -> Cards:
    hand.rules.deck.check_has(cards)
    if len(set(cards)) < len(cards):
        raise CannotBe("card-twice", "One card is named twice in this line.")
    if len(cards) != size:
        raise CannotBe("wrong-count", f"{what} {counted(size, 'card')}, and this line names {len(cards)}.")
    return as_set(cards)


def _once(before: Fact | None, now: Fact, what: str) -> Fact:
    if before not in (None, now):
        raise CannotBe("told-twice", f"{what} was given differently earlier in this hand.")
    return now


def holds(hand: Hand, name: str, named: Sequence[Card]) -> Hand:
    seat, known = hand.deal.seat(name), hand.play.known
    cards = _complete(hand, named, hand.rules.tricks, "A player is dealt")
    _check_apart(cards, known.blind or 0)
    dealt = dict(known.dealt)
    dealt[seat] = _once(dealt.get(seat), cards, "That player's hand")
    return hand.with_play(known=known._replace(dealt=tuple(dealt.items())))


def blind(hand: Hand, named: Sequence[Card]) -> Hand:
    known = hand.play.known
    cards = _complete(hand, named, hand.rules.blind, "The blind has")
    _check_apart(cards, sum(dealt for _, dealt in known.dealt))
    return hand.with_play(known=known._replace(blind=_once(known.blind, cards, "The blind")))


def _check_apart(some: Cards, others: Cards) -> None:
    if some & others:
        raise CannotBe("card-twice", "One card is given both in the blind and in a hand as dealt.")


def bury(hand: Hand, named: Sequence[Card]) -> Hand:
    known = hand.play.known
    if hand.play.picker is None:
        raise CannotBe("no-picker", "Only a picker buries, and nobody has picked.")
    cards = _complete(hand, named, hand.rules.blind, "The bury has")
    return hand.with_play(known=known._replace(bury=_once(known.bury, cards, "The bury")))


def under(hand: Hand, face: Card) -> Hand:
    if not hand.play.under:
        raise CannotBe("no-under", "No call with an under has been entered for this hand.")
    hand.rules.deck.check_has([face])
    known = hand.play.known
    return hand.with_play(known=known._replace(under=_once(known.under, face, "The under")))


def shows(hand: Hand, name: str, named: Sequence[Card]) -> Hand:
    play, seat = hand.play, hand.deal.seat(name)
    if play.picker is None and not play.turns:
        return holds(hand, name, [card for card in named if card != UNDER])
    played = as_set(turn.card for turn in play.turns if turn.seat == seat)
    left = hand.rules.tricks - played.bit_count()
    has_under = play.under and seat == play.picker and not played >> UNDER
    if UNDER in named and not has_under:
        raise CannotBe("no-under", f"{play.names[seat]} has no under to show.")
    # The under may be left out, since it lies on the table, or be shown as `under` or by its face.
    if has_under and UNDER not in named and len(named) == left - 1:
        left -= 1
    cards = _complete(hand, named, left, f"{play.names[seat]} still has")
    if cards & play.played:
        raise CannotBe("card-twice", "One of these cards has been played already.")
    shown = (*play.known.shown, (seat, (cards | played) & ~(1 << UNDER)))
    return hand.with_play(known=play.known._replace(shown=shown))


def partner(hand: Hand, name: str | None) -> Hand:
    play, rules = hand.play, hand.rules
    if play.all_passed or (play.picker is None and rules.partner != "queens"):
        raise CannotBe("no-picker", "Nobody has picked, so there is no partner.")
    seat = hand.deal.seat(name) if name else play.picker
    if seat is None:
        raise CannotBe("no-picker", "Name a player who holds a black queen.")
    if seat != play.picker and (play.alone or rules.partner == "none"):
        raise CannotBe("no-partner", "The picker is alone in this hand, so there is no partner.")
    if seat == play.picker and rules.partner == "called-ace" and not (rules.call_own_ace or play.alone):
        raise CannotBe("own-partner", "Under these rules a picker who calls has someone else as partner.")
    return hand.with_play(known=play.known._replace(partners=(*play.known.partners, seat)))
