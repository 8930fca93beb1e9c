"""Whole hands of three tricks, so that unpruned search covers the bound cards too."""

from itertools import combinations, product
from random import Random

import pytest
from hypothesis import given

from referee.game.play import Said
from referee.judge.counts import possible_counts
from referee.judge.lay_down import refutation
from referee.judge.review import hindsight
from tests.generate import POINTLESS, any_deal, any_rules, bound_ending, dice
from tests.helpers import play
from tests.oracle.rules import pack, points
from tests.oracle.search import best_points, claim_holds


def three_tricks(random):
    removed = random.sample(POINTLESS, 8)
    rules = {
        "handed": 4,
        "blind": 12,
        "removed_cards": tuple(c for c in POINTLESS if c in removed),
        "spitz": "never",
    }
    return any_deal(random, any_rules(random, partner="called-ace", **rules), picked=True)


@given(dice)
def test_the_solver_agrees_at_every_card(random):
    deal = three_tricks(random)
    best = [best_points(deal, played) for played in range(12)]
    assert hindsight(play(deal.record())).best[:12] == best
    stop = random.randrange(12)
    assert hindsight(play(deal.record(stop, shown=True))).best == best[: stop + 1]


@given(dice)
def test_every_claim_at_any_card(random):
    deal = three_tricks(random)
    known = play(deal.record(shown=True))
    for played, claimer in product((random.randrange(4), random.randrange(4, 12)), range(4)):
        claimed = known.rewound(played)._replace(lay_down=Said("claim", claimer, 0))
        assert bool(refutation(claimed)) != claim_holds(deal, played, claimer)


@given(dice)
def test_the_counts_that_are_possible_near_the_end_are_those_that_the_cards_can_make(random):
    rules = any_rules(random, handed=4, blind=random.choice([0, 2, 4]), partner="called-ace")
    deal = any_deal(random, rules, picked=True)
    count = len(deal.cards) - random.randint(1, 7)
    done, table = count // 4, deal.cards[count - count % 4 : count]
    won = [
        trick for winner, trick in zip(deal.winners[:done], deal.tricks, strict=False) if winner in deal.side
    ]
    unseen = [card for card in pack(rules) if card not in deal.cards[:count]]
    expected = set()
    for face in unseen if "under" in deal.cards[:count] else [None]:
        for more_tricks in range(len(deal.tricks) - done + 1):
            is_all = more_tricks == len(deal.tricks) - done
            for taken in [table] if is_all else [[], table] if more_tricks else [[]]:
                pile = [face if card == "under" else card for trick in [*won, taken] for card in trick]
                pool = [card for card in unseen if card != face]
                size = rules.blind + 4 * more_tricks - len(taken)
                expected |= {
                    (points([*pile, *rest]), len(won) + more_tricks) for rest in combinations(pool, size)
                }
    assert possible_counts(play(deal.record(count)), tuple(deal.side)) == expected


def bound_to_the_end(random):
    """The called suit is put off, so that the searches meet its bound cards deep down."""
    rules = any_rules(random, partner="called-ace", handed=4, blind=random.choice([12, 8]), removed_cards=())
    deal = any_deal(random, rules, picked=True, last_suit=True)
    return deal, len(deal.cards) - random.randint(9, 12)


@given(dice)
def test_the_solver_keeps_bound_cards_bound_deep_in_its_search(random):
    deal, played = bound_to_the_end(random)
    assert hindsight(play(deal.record(played, shown=True))).best[-1] == best_points(deal, played)


@given(dice)
def test_a_claim_keeps_bound_cards_bound_deep_in_its_search(random):
    deal, played = bound_to_the_end(random)
    known = play(deal.record(played, shown=True))
    for claimer in range(4):
        claimed = known._replace(lay_down=Said("claim", claimer, 0))
        assert bool(refutation(claimed)) != claim_holds(deal, played, claimer)


def picker_keeps(seed, tricks):
    """One or two cards of the called suit. Of two, the second is free once the suit has been led."""
    random, removed = Random(seed), tuple(card for card in POINTLESS if card[0] != "9")
    while True:
        rules = any_rules(
            random,
            partner="called-ace",
            handed=4,
            blind=24 - 4 * tricks,
            removed_cards=removed,
            spitz="never",
        )
        game = (deal := any_deal(random, rules, picked=True)).game
        if game.called and [*map(game.suit, deal.hands[game.picker])].count(game.called_suit) == 1 + seed % 2:
            return deal


# In these it matters just when the picker's card is bound, which it does in few random deals.
@pytest.mark.parametrize(("seed", "played"), [(1, 7), (33, 3), (79, 7), (79, 10), (79, 11), (1305, 6)])
def test_the_pickers_card_is_bound_until_the_suit_is_led_and_no_longer(seed, played):
    deal = picker_keeps(seed, 4)
    assert hindsight(play(deal.record())).best[played] == best_points(deal, played)
    known = play(deal.record(played, shown=True))
    for claimer in range(4):
        claimed = known._replace(lay_down=Said("claim", claimer, 0))
        assert bool(refutation(claimed)) != claim_holds(deal, played, claimer)


def test_the_solver_remembers_that_the_called_suit_was_led_before_it_began():
    deal, _ = bound_ending(Random(350), misplays=1)
    assert hindsight(play(deal.record(shown=True))).best[12] == best_points(deal, 12)
