from dataclasses import replace

import pytest
from hypothesis import assume, given, settings

from referee.game.rules import STANDARD
from tests.generate import NAMES, any_deal, any_rules, deals, dice
from tests.helpers import scored
from tests.oracle.deals import Deals


@given(deals(), dice)
def test_a_legal_hand_is_never_accused(deal, random):
    for cards in (random.randrange(len(deal.cards)), None):
        for shown in (False, True):
            assert scored(deal.record(cards, shown))["findings"] == []


@given(deals(misplays=1))
def test_a_planted_misplay_is_always_found(deal):
    planted = [
        (n, seat) for seat, hand in enumerate(deal.hands) for n in deal.game.misplays(seat, hand, deal.cards)
    ]
    assume(planted)
    index, seat = min(planted)
    expected = {
        "players": [NAMES[seat]],
        "trick": index // deal.game.rules.handed + 1,
        "card": deal.cards[index],
    }
    (hidden,), (shown,) = (scored(deal.record(shown=shown))["findings"] for shown in (False, True))
    assert expected.items() <= hidden.items()
    assert (expected | {"proved_at": index + 1}).items() <= shown.items()
    assert NAMES[seat] in hidden["message"]


@given(dice)
def test_a_bad_call_is_proved_before_the_first_card_when_the_cards_are_known(random):
    deal = any_deal(random, any_rules(random, partner=random.choice(["called-ace", "jack"])), bad_call=True)
    assume(deal.game.called)
    (found,) = scored(deal.record(0, shown=True))["findings"]
    assert (found["players"], found["proved_at"]) == ([NAMES[deal.game.picker]], 0)


def agrees_with_brute_force(random, rules):
    deal = any_deal(random, rules, misplays=random.choice([0, 1, 1, 2]), bad_call=random.random() < 0.25)
    count = random.randint(1, len(deal.cards))
    findings = scored(deal.record(count))["findings"]
    deals = Deals(deal.game, deal.cards[:count])
    assert bool(findings) != deals.explain()
    if not findings:
        return
    sets = deals.smallest_sets_at_fault()
    named = [[NAMES.index(name) for name in finding["players"]] for finding in findings]
    assert sorted(named) == (
        [sorted(set().union(*sets))] if sets[1:] else [[seat] for seat in sorted(sets[0])]
    )
    first = min(finding["proved_at"] for finding in findings)
    assert not Deals(deal.game, deal.cards[:first]).explain()
    assert first == 0 or Deals(deal.game, deal.cards[: first - 1]).explain()


@pytest.mark.parametrize(
    "own", [{}, {"call_own_ace": True}, {"partner": "jack", "call_up": "always"}], ids=str
)
@given(random=dice)
def test_the_judge_agrees_with_brute_force_five_handed(own, random):
    agrees_with_brute_force(random, replace(STANDARD, **own))


@settings(max_examples=settings.default.max_examples // 2)
@given(dice)
def test_the_judge_agrees_with_brute_force_under_any_rules(random):
    rules = any_rules(random, blind=random.choice([0, 1, 2, 4]), call_up=random.choice(["never", "always"]))
    agrees_with_brute_force(random, rules)
