from itertools import combinations

import pytest
from hypothesis import given

from referee import api
from referee.game.cards import SPELLINGS
from referee.judge.dispute import Dispute, could_have_happened
from tests.generate import any_deal, any_rules, deals, dice
from tests.helpers import play
from tests.oracle.rules import Game, fail_suits


@pytest.mark.parametrize(
    ("holds", "play", "facts", "legal"),
    [
        ("AH KC QC", "QC", {"trick": "AC"}, "KC"),
        ("AH QC", "AH", {"trick": "AC"}, "AH QC"),
        ("AH JH 7D", "AH", {"trick": "QC 9H"}, "JH 7D"),
        ("AS 7S QC", "7S", {"trick": "8S", "called": "AS"}, "AS"),
        ("AS 7S QC", "7S", {"trick": "8S", "called": "AS", "suit_led": True}, "AS 7S"),
        ("AS,7S,QC", "7S", {"called": "AS"}, "AS QC"),
        ("AS QC", "AS", {"trick": "8H", "called": "AS"}, "QC"),
        ("AS", "AS", {"trick": "8H 9H KH AH", "called": "AS"}, "AS"),
        ("7S QC", "7S", {"trick": "8H", "called": "AS"}, "7S QC"),
        ("7S QC", "7S", {"trick": "8H", "called": "AS", "picker": True}, "QC"),
        ("7S 8S QC QS QH QD", "7S", {"trick": "8H", "called": "AS", "picker": True}, "7S 8S QC QS QH QD"),
        ("under QC", "QC", {"trick": "8S", "called": "AS"}, "under"),
        ("under QC", "under", {"trick": "8H", "called": "AS"}, "QC"),
        ("7S QC", "QC", {"trick": "under", "called": "AS"}, "7S"),
        ("AS 7S", "7S", {"trick": "8S", "called": "10S", "picker": True}, "AS"),
    ],
)
def test_the_cards_that_were_allowed(holds, play, facts, legal):
    answer = api.dispute(holds, play, **facts)
    assert answer["legal"] == legal.split()
    assert answer["verdict"] == ("legal" if play in legal.split() else "illegal")


def test_nothing_is_bound_with_a_jack_partner():
    rules = api.load_rules("jack-of-diamonds", {"call_up": "always"})
    assert api.dispute("JH 7D", "7D", trick="QC", called="JH", rules=rules)["verdict"] == "legal"


@pytest.mark.parametrize(
    ("play", "trick", "says"),
    [
        ("AH", "AC", "The ace of hearts was illegal: the lead counts as clubs, and the player held the king of "
         "clubs. A player who can follow suit must. Allowed: the king of clubs."),
        ("KC", "AC", "The king of clubs was legal: the lead counts as clubs, and it follows suit. Allowed: the "
         "king of clubs."),
        ("KC", "JC", "The king of clubs was legal: the lead counts as trump, and none of the player's cards "
         "follows that suit. Allowed: the ace of hearts or the king of clubs."),
        ("KC", "", "The king of clubs was a legal lead. Allowed: the ace of hearts or the king of clubs."),
    ],
)  # fmt: skip
def test_the_verdict_can_be_read_aloud(play, trick, says):
    assert api.dispute("AH KC", play, trick=trick)["message"] == says


@pytest.mark.parametrize(
    ("holds", "play", "facts", "says"),
    [
        ("AS 7S", "8S", {}, "must include the one played, the eight of spades"),
        ("AS 7S", "AS 7S", {}, "about one card"),
        ("AS 7S", "AS", {"trick": "7S"}, "seven of spades is given twice"),
        ("AS 7S 8S 9S KS QS JS", "AS", {}, "at most 6 cards"),
        ("AS", "AS", {"trick": "7C 8C 9C KC AC"}, "At most 4 cards"),
        ("under", "under", {}, "which card was called"),
        ("AS", "AS", {"called": "KS"}, "king of spades cannot have been called"),
        ("7C", "7C", {"rules": api.load_rules("four-handed-partners")}, "not in the pack"),
    ],
)
def test_a_dispute_that_cannot_be_so_gets_no_verdict(holds, play, facts, says):
    with pytest.raises(api.RefereeError, match=says):
        api.dispute(holds, play, **facts)


@pytest.mark.parametrize(
    ("trick", "options", "taker"),
    [
        ("AC 10C QC KC JD", {}, ("QC", 3, 30)),
        ("7H AS 8H AC 10S", {}, ("8H", 3, 32)),
        ("under 7S", {"called": "AS"}, ("7S", 2, 0)),
        ("AS 10S", {"called": "10S", "rules": api.Rules(called_ten="ten-high")}, ("10S", 2, 21)),
        (
            "AS 10S",
            {"called": "10S", "suit_led": True, "rules": api.Rules(called_ten="ten-high")},
            ("AS", 1, 21),
        ),
        ("AD 7C", {"rules": api.Rules(trump_suit="clubs")}, ("7C", 2, 11)),
    ],
)
def test_who_takes_a_trick(trick, options, taker):
    answer = api.trick_taker(trick, **options)
    assert (answer["card"], answer["place"], answer["points"]) == taker


@given(dice)
def test_what_may_be_called_and_the_verdict_on_a_call_agree_with_the_oracle(random):
    rules = any_rules(random, partner="called-ace", blind=2)
    deal = any_deal(random, rules, picked=True, bad_call=random.random() < 0.5)
    game, eight = deal.game, deal.dealt[deal.game.picker] + deal.blind
    calls = [
        (rank + suit, under) for suit in fail_suits(rules) for rank in ("A", "10") for under in (False, True)
    ]
    allowed = {
        called + " under" * under
        for called, under in calls
        for bury in combinations(eight, 2)
        if Game(rules, 0, called, under).call_is_allowed([c for c in eight if c not in bury], bury)
    }
    called = game.called and game.called + " under" * game.under
    answer = api.picker_calls(" ".join(eight), called=called, bury=" ".join(deal.bury), rules=rules)
    assert set(answer["calls"]) == allowed
    is_legal = game.call_is_allowed([card for card in eight if card not in deal.bury], deal.bury)
    assert answer["verdict"] == (called and ("legal" if is_legal else "illegal"))


@pytest.mark.parametrize(
    ("called", "bury", "who"),
    [
        ("AS", "7S 9S", "With another bury, the picker"),  # both spades are gone
        ("AC", "7S 9S", "The picker"),  # no bury gives the picker a club
        ("AC", "", "The picker"),
    ],
)
def test_the_bury_is_blamed_only_if_another_would_have_allowed_the_call(called, bury, who):
    answer = api.picker_calls("QC QS JD 7S 9S AH 8H 7D", called=called, bury=bury)
    assert answer["verdict"] == "illegal"
    assert answer["message"].endswith(f". {who} may call the ace of spades, or go alone.")


@given(deals(misplays=1), dice)
def test_a_play_that_was_made_is_never_said_not_to_fit_its_hand(deal, random):
    entered = play(deal.record(random.randrange(len(deal.cards) + 1)))
    for at, (seat, table, _) in enumerate(deal.game.turns(deal.cards)):
        holds = [SPELLINGS.index(card) for card in deal.hands[seat] if card not in deal.cards[:at]]
        evidence = Dispute(holds, SPELLINGS.index(deal.cards[at]), [*map(SPELLINGS.index, table[:1])])
        assert could_have_happened(evidence, entered, seat)
