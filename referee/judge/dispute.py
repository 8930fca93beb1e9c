"""One play, judged from the player's cards and the trick, with nothing recorded."""

from collections.abc import Sequence
from typing import NamedTuple

from referee.game.calls import call_demands
from referee.game.cards import SPELLINGS, UNDER, Card, all_spoken, as_set, read_card, read_cards, spoken
from referee.game.contract import contract_for
from referee.game.deck import SUIT_NAMES
from referee.game.demands import Demand, Holding
from referee.game.errors import CannotBe
from referee.game.legal import Position, legal_cards, objection
from referee.game.play import Play
from referee.game.rules import Rules
from referee.game.words import capital, listed
from referee.judge.deals import Condition, Deals
from referee.judge.reasons import REASONS


class Dispute(NamedTuple):
    holds: Sequence[Card]  # with the card played
    played: Card
    trick: Sequence[Card] = ()
    called: Card | None = None
    picker: bool = False
    suit_led: bool = False


class Answer(NamedTuple):
    verdict: str
    legal: list[str]
    message: str


def dispute_from_text(
    holds: str, played: str, trick: str, called: str | None, picker: bool, suit_led: bool
) -> Dispute:
    held, card, lying = map(cards_from_text, (holds, played, trick))
    if len(card) != 1:
        raise CannotBe("bad-call", "A dispute is about one card played.")
    return Dispute(held, card[0], lying, None if called is None else read_card(called), picker, suit_led)


def answer(rules: Rules, dispute: Dispute) -> Answer:
    check_cards(rules, dispute)
    position = position_of(rules, dispute, last_trick=len(dispute.holds) == 1)
    hand = as_set(dispute.holds)
    legal = legal_cards(position, hand)
    allowed = [card for card in dispute.holds if legal >> card & 1]
    message = verdict_on(position, dispute, objection(position, hand, dispute.played))
    if allowed:
        message += f" Allowed: {listed(map(spoken, allowed), 'or')}."
    verdict = "legal" if dispute.played in allowed else "illegal"
    return Answer(verdict, [SPELLINGS[card] for card in allowed], message)


def position_of(rules: Rules, dispute: Dispute, last_trick: bool) -> Position:
    contract = contract_for(rules, dispute.called, UNDER in (*dispute.holds, *dispute.trick))
    led = dispute.trick[0] if dispute.trick else None
    return Position(
        contract, led, dispute.picker or UNDER in dispute.holds, not (dispute.suit_led or last_trick)
    )


def verdict_on(position: Position, dispute: Dispute, broken: Demand | None, whole: bool = True) -> str:
    """Unless `whole`, only some of the player's cards are known."""
    card, contract = capital(spoken(dispute.played)), position.contract
    if broken is None and position.led is None:
        return f"{card} was a legal lead."
    suit = contract.suit_of[dispute.played if position.led is None else position.led]
    if broken is None:
        follows = contract.suit_of[dispute.played] == suit
        if not follows and not whole:
            return (
                f"{card} was legal, going by these cards. The lead counts as {SUIT_NAMES[suit]}, and no card "
                "named follows it. Every queen and jack is trump, whatever suit is printed on it."
            )
        why = "it follows suit" if follows else "none of the player's cards follows that suit"
        return f"{card} was legal: the lead counts as {SUIT_NAMES[suit]}, and {why}."
    evidence = ""
    if broken.ways and (held := broken.ways[0].lacks & as_set(dispute.holds)):
        evidence = f": the lead counts as {SUIT_NAMES[suit]}, and the player held {all_spoken(held)}"
    return f"{card} was illegal{evidence}. {REASONS[broken.rule]}"


def check_cards(rules: Rules, dispute: Dispute) -> None:
    cards = [*dispute.holds, *dispute.trick]
    check_once_each(rules, cards)
    if dispute.played not in dispute.holds:
        raise CannotBe("not-held", f"The cards held must include the one played, {spoken(dispute.played)}.")
    if len(dispute.holds) > rules.tricks:
        raise CannotBe("too-many-cards", f"A player holds at most {rules.tricks} cards under these rules.")
    if len(dispute.trick) >= rules.handed:
        raise CannotBe("too-many-cards", f"At most {rules.handed - 1} cards can have lain on the table.")
    check_call(rules, dispute.called, UNDER in cards)


def check_once_each(rules: Rules, cards: Sequence[Card]) -> None:
    for card in cards:
        if cards.count(card) > 1:
            raise CannotBe("card-twice", f"{capital(spoken(card))} is given twice.")
        rules.deck.check_has([card])


def check_call(rules: Rules, called: Card | None, under: bool) -> None:
    if under and called is None:
        raise CannotBe("no-call", "The under belongs to the called suit, so say which card was called.")
    for asked in () if called is None else call_demands(rules, called, under):
        if not asked.ways:
            message = f"{capital(spoken(called or 0))} cannot have been called. {REASONS[asked.rule]}"
            raise CannotBe("no-call", message)


def cards_from_text(text: str) -> tuple[Card, ...]:
    return read_cards(text.replace(",", " ").split())


def could_have_happened(dispute: Dispute, play: Play, seat: int) -> bool:
    """Whether the play can have been that seat's in this hand, among its cards so far or after them."""
    turns, led = play.turns, next(iter(dispute.trick), None)
    at = next((n for n, turn in enumerate(turns) if turn.card == dispute.played), len(turns))
    trick_began = at - at % play.rules.handed
    if turns[at:]:
        fits = led == turns[at].position.led
    else:
        fits = all(turn.card != led for n, turn in enumerate(turns) if n != trick_began)
    gone = as_set(turn.card for turn in turns[:at] if turn.seat == seat)
    held = Holding(has=as_set(dispute.holds), lacks=as_set(dispute.trick))
    return fits and Deals(play).allow([Condition(seat, (held,), gone)])
