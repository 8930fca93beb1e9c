"""Two more arguments that need nothing recorded: who takes a trick, and what a picker may call."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from referee.game.calls import call_demands, possible_calls
from referee.game.cards import POINTS, SPELLINGS, UNDER, Card, Cards, as_set, read_card, spoken
from referee.game.contract import contract_for
from referee.game.deck import SUIT_NAMES, TRUMP
from referee.game.errors import CannotBe
from referee.game.rules import Rules
from referee.game.settings import sentence
from referee.game.words import capital, counted, listed
from referee.judge.dispute import cards_from_text, check_call, check_once_each
from referee.judge.reasons import REASONS

_PLACES = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")


class Taker(NamedTuple):
    card: str
    place: int  # in the trick, from 1
    points: int  # without the under's
    message: str


class Calls(NamedTuple):
    verdict: str | None  # on the call and bury, if one was given
    calls: list[str]
    message: str


def who_takes(
    rules: Rules, trick: Sequence[Card], called: Card | None = None, suit_led: bool = False
) -> Taker:
    check_once_each(rules, trick)
    if not 0 < len(trick) <= rules.handed:
        raise CannotBe("too-many-cards", f"A trick has {rules.handed} cards, and that is {len(trick)}.")
    check_call(rules, called, UNDER in trick)
    if called is None and call_matters(rules, trick):
        raise CannotBe(
            "no-call", "A called ten beats its ace under these rules, so say which card was called."
        )
    contract = contract_for(rules, called, UNDER in trick)
    place = contract.winner(trick, suit_led)
    card, led = trick[place], contract.suit_of[trick[0]]
    if contract.suit_of[card] == TRUMP:
        is_only = sum(contract.suit_of[other] == TRUMP for other in trick) == 1
        why = f"it is the {'only' if is_only else 'highest'} trump"
        why += f", and trump beats {SUIT_NAMES[led]}" * (led != TRUMP)
    elif place != contract.winner(trick, True):
        why = "a called ten beats its ace on the first lead of the suit"
    else:
        why = f"{SUIT_NAMES[led]} were led, nobody played trump, and it is the highest of them"
    points, takes = (
        sum(POINTS[c] for c in trick),
        "takes it" if len(trick) == rules.handed else "is winning so far",
    )
    worth = (
        f"The trick is worth {counted(points, 'point')}{', and whatever the under is' * (UNDER in trick)}."
    )
    message = f"{capital(spoken(card))}, played {_PLACES[place]}, {takes}: {why}. {worth}"
    return Taker(SPELLINGS[card], place + 1, points, message)


def call_matters(rules: Rules, trick: Sequence[Card]) -> bool:
    tens = (card for card in trick if card != UNDER and POINTS[card] == 10)
    raised = rules.partner == "called-ace" and rules.called_ten == "ten-high"
    plain = contract_for(rules)
    return UNDER in trick or (
        raised
        and any(contract_for(rules, ten).winner(trick, False) != plain.winner(trick, False) for ten in tens)
    )


def what_to_call(
    rules: Rules,
    cards: Sequence[Card],
    called: Card | None = None,
    under: bool = False,
    bury: Sequence[Card] = (),
) -> Calls:
    """`cards` are the picker's with the blind."""
    _check_cards(rules, cards, bury)
    own = as_set(cards)
    buries = [as_set(some) for some in combinations(cards, rules.blind)]
    allowed = [
        call
        for call in possible_calls(rules)
        if any(not _broken(rules, call, own, buried) for buried in buries)
    ]
    calls = [SPELLINGS[card] + " under" * face_down for card, face_down in allowed]
    if allowed:
        said = listed((spoken(card) + " with an under" * face_down for card, face_down in allowed), "or")
        who = "With another bury, the picker" if bury and (called, under) in allowed else "The picker"
        advice = f"{who} may call {said}, or go alone."
        advice += " That is only if the jack came in the blind." * (
            rules.partner == "jack" and rules.call_up == "from-blind"
        )
    elif rules.partner == "called-ace":
        advice = "With these cards the picker can call nothing, and is alone."
    else:
        advice = f"With these cards nothing is called. {sentence('partner', rules.partner)}"
    if bury and called is None:
        fitting = [spoken(call[0]) for call in allowed if not _broken(rules, call, own, as_set(bury))]
        advice += f" After that bury: {listed(fitting, 'or') or 'only alone'}." * bool(allowed)
    if called is None:
        return Calls(None, calls, advice)
    faults = [_broken(rules, (called, under), own, buried) for buried in ([as_set(bury)] if bury else buries)]
    what = f"Calling {spoken(called)}{' with an under' * under}{' with that bury' * bool(bury)}"
    if not all(faults):
        return Calls("legal", calls, f"{what} was allowed{', given a bury that fits it' * any(faults)}.")
    return Calls(
        "illegal", calls, f"{what} was not allowed. {REASONS[max(faults, key=faults.count)]} {advice}"
    )


def _broken(rules: Rules, call: tuple[Card, bool], own: Cards, bury: Cards) -> str:
    return next(
        (asked.rule for asked in call_demands(rules, *call) if not asked.met_by(own & ~bury, bury)), ""
    )


def _check_cards(rules: Rules, cards: Sequence[Card], bury: Sequence[Card]) -> None:
    check_once_each(rules, cards)
    check_once_each(rules, bury)
    if len(cards) != (size := rules.tricks + rules.blind) or UNDER in cards:
        raise CannotBe("wrong-count", f"With the blind the picker has {size} cards. Name each by its face.")
    if bury and (len(bury) != rules.blind or not set(bury) <= set(cards)):
        raise CannotBe("wrong-count", f"The bury is {rules.blind} of the picker's cards.")


def taker_from_text(rules: Rules, trick: str, called: str | None, suit_led: bool) -> Taker:
    return who_takes(rules, cards_from_text(trick), None if called is None else read_card(called), suit_led)


def calls_from_text(rules: Rules, cards: str, called: str | None, bury: str) -> Calls:
    """`called` is like AS, or AS under."""
    card, *under = cards_from_text(called or "") or [None]
    if card == UNDER or under not in ([], [UNDER]):
        raise CannotBe("bad-call", "A call is one card, like AS or AS under.")
    return what_to_call(rules, cards_from_text(cards), card, bool(under), cards_from_text(bury))
