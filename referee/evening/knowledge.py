"""Lines that tell of cards which were not played face up."""

from collections.abc import Sequence
from typing import TypeVar

from referee.evening.hand import Hand
from referee.game.cards import UNDER, Card, Cards, as_set
from referee.game.errors import CannotBe
from referee.game.words import counted
from referee.record.statement import Statement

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


def holds(hand: Hand, statement: Statement, line: int) -> Hand:
    seat, known = hand.deal.seat(statement.names[0]), hand.play.known
    cards = _complete(hand, statement.cards, hand.rules.tricks, "A player is dealt")
    _check_apart(cards, known.blind or 0)
    dealt = dict(known.dealt)
    dealt[seat] = _once(dealt.get(seat), cards, "That player's hand")
    return hand.with_play(known=known._replace(dealt=tuple(dealt.items())))


def blind(hand: Hand, statement: Statement, line: int) -> Hand:
    known = hand.play.known
    cards = _complete(hand, statement.cards, hand.rules.blind, "The blind has")
    _check_apart(cards, sum(dealt for _, dealt in known.dealt))
    return hand.with_play(known=known._replace(blind=_once(known.blind, cards, "The blind")))


def _check_apart(some: Cards, others: Cards) -> None:
    if some & others:
        raise CannotBe("card-twice", "One card is given both in the blind and in a hand as dealt.")


def bury(hand: Hand, statement: Statement, line: int) -> Hand:
    known = hand.play.known
    if hand.play.picker is None:
        raise CannotBe("no-picker", "Only a picker buries, and nobody has picked.")
    cards = _complete(hand, statement.cards, hand.rules.blind, "The bury has")
    return hand.with_play(known=known._replace(bury=_once(known.bury, cards, "The bury")))


def under(hand: Hand, statement: Statement, line: int) -> Hand:
    if not hand.play.under:
        raise CannotBe("no-under", "No call with an under has been entered for this hand.")
    hand.rules.deck.check_has(statement.cards)
    return learn_under(hand, statement.cards[0])


def learn_under(hand: Hand, face: Card) -> Hand:
    known = hand.play.known
    return hand.with_play(known=known._replace(under=_once(known.under, face, "The under")))


def shows(hand: Hand, statement: Statement, line: int) -> Hand:
    play, seat = hand.play, hand.deal.seat(statement.names[0])
    if play.picker is None and not play.turns:
        return holds(hand, statement._replace(cards=tuple(c for c in statement.cards if c != UNDER)), line)
    played = as_set(turn.card for turn in play.turns if turn.seat == seat)
    left = hand.rules.tricks - played.bit_count()
    has_under = play.under and seat == play.picker and not played >> UNDER
    if UNDER in statement.cards and not has_under:
        raise CannotBe("no-under", f"{play.names[seat]} has no under to show.")
    # The under may be left out, since it lies on the table, or be shown as `under` or by its face.
    if has_under and UNDER not in statement.cards and len(statement.cards) == left - 1:
        left -= 1
    cards = _complete(hand, statement.cards, left, f"{play.names[seat]} still has")
    if cards & play.played:
        raise CannotBe("card-twice", "One of these cards has been played already.")
    shown = (*play.known.shown, (seat, (cards | played) & ~(1 << UNDER)))
    return hand.with_play(known=play.known._replace(shown=shown))


def partner(hand: Hand, statement: Statement, line: int) -> Hand:
    play, rules = hand.play, hand.rules
    if play.all_passed or (play.picker is None and rules.partner != "queens"):
        raise CannotBe("no-picker", "Nobody has picked, so there is no partner.")
    seat = hand.deal.seat(statement.names[0]) if statement.names else play.picker
    if seat is None:
        raise CannotBe("no-picker", "Name a player who holds a black queen.")
    if seat != play.picker and (play.alone or rules.partner == "none"):
        raise CannotBe("no-partner", "The picker is alone in this hand, so there is no partner.")
    if seat == play.picker and rules.partner == "called-ace" and not (rules.call_own_ace or play.alone):
        raise CannotBe("own-partner", "Under these rules a picker who calls has someone else as partner.")
    return hand.with_play(known=play.known._replace(partners=(*play.known.partners, seat)))
