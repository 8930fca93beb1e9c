"""What the picker may call."""

from functools import lru_cache

from referee.game.cards import ACE, JACK, TEN, Card, as_set, card_of, each, printed_suit, rank_of, read_card
from referee.game.deck import TRUMP
from referee.game.demands import Demand, Holding, demand
from referee.game.rules import Rules


@lru_cache(maxsize=1024)
def call_demands(rules: Rules, called: Card, under: bool) -> tuple[Demand, ...]:
    """What a call demands of the picker's hand and bury."""
    if rules.partner == "jack":
        return _call_up(rules, called, under)
    if rules.partner != "called-ace":
        return (demand("no-calling"),)
    if rules.deck.suit_of[called] == TRUMP or rank_of(called) not in (ACE, TEN):
        return (demand("card-cannot-be-called"),)
    if under:
        return _under_call(rules, called)
    return _ten_call(rules, called) if rank_of(called) == TEN else _ace_call(rules, called)


def _elsewhere(called: Card) -> Demand:
    return demand("called-own-card", Holding(never_had=1 << called))


def _ace_call(rules: Rules, called: Card) -> tuple[Demand, ...]:
    ace = _elsewhere(called)
    if rules.call_own_ace:
        ace = demand("called-card-buried", *ace.ways, Holding(has=1 << called))
    return ace, demand("no-card-of-called-suit", Holding(has_one=rules.deck.suits[printed_suit(called)]))


def _under_call(rules: Rules, called: Card) -> tuple[Demand, ...]:
    if not rules.under or rank_of(called) != ACE:
        return (demand("no-such-under"),)
    no_ordinary_call = (
        demand(
            "under-not-allowed",
            Holding(never_had=rules.deck.suits[suit]),
            Holding(had=1 << card_of(ACE, suit)),
        )
        for suit in rules.deck.fail_suits
    )
    return _elsewhere(called), *no_ordinary_call


def _ten_call(rules: Rules, called: Card) -> tuple[Demand, ...]:
    if rules.called_ten == "never":
        return (demand("no-ten-call"),)
    return (
        _elsewhere(called),
        demand("ten-not-allowed", Holding(had=as_set(card_of(ACE, suit) for suit in rules.deck.fail_suits))),
        demand("ace-of-called-ten-buried", Holding(has=1 << card_of(ACE, printed_suit(called)))),
    )


def _call_up(rules: Rules, called: Card, under: bool) -> tuple[Demand, ...]:
    if rules.call_up == "never":
        return (demand("no-calling"),)
    # Jacks rank in the order of their suits, so those passed over lie between the two.
    suits = range(printed_suit(called) + 1, printed_suit(read_card(rules.partner_card)) + 1)
    if under or rank_of(called) != JACK or not suits:
        return (demand("not-a-higher-jack"),)
    passed_over = as_set(card_of(JACK, suit) for suit in suits)
    return _elsewhere(called), demand("call-up-not-allowed", Holding(had=passed_over))


def possible_calls(rules: Rules) -> list[tuple[Card, bool]]:
    """Each card that some picker could call, and whether with an under. The ordinary calls come first."""
    calls = [(card, under) for card in each(rules.deck.cards) for under in (False, True)]
    possible = (call for call in calls if all(asked.ways for asked in call_demands(rules, *call)))
    return sorted(possible, key=lambda call: (rank_of(call[0]), call[1]))
