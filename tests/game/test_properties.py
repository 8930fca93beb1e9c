"""What holds of every hand, under every valid combination of rules."""

from hypothesis import given

from referee.game.cards import as_set, cards_in, each, spelled
from referee.game.legal import legal_cards
from referee.judge.open_hand import playable
from tests.generate import NAMES, deals, dice
from tests.helpers import last_hand, play


@given(deals())
def test_there_is_always_a_legal_card_and_all_three_statements_of_the_rules_agree(deal):
    played = play(deal.record())
    for index, (turn, (seat, table, suit_led)) in enumerate(
        zip(played.turns, deal.game.turns(deal.cards), strict=True)
    ):
        left = [card for card in deal.hands[seat] if card not in deal.cards[:index]]
        hand, (contract, led, is_picker, binding) = as_set(cards_in("".join(left))), turn.position
        legal = legal_cards(turn.position, hand)
        assert legal
        assert set(spelled(each(legal)).split()) == set(deal.game.legal(seat, left, table, suit_led))
        assert (
            playable(contract, hand, None if led is None else contract.suit_of[led], is_picker, binding)
            == legal
        )


@given(deals(), dice)
def test_tricks_and_points_go_to_the_right_players_and_scores_add_to_zero(deal, random):
    hand = last_hand(deal.record(shown=random.random() < 0.5))
    assert hand["trick_winners"] == [NAMES[seat] for seat in deal.winners]
    assert list(hand["points"].values()) == deal.points
    assert sum(hand["scores"].values()) == 0
    if deal.side:
        assert sum(hand["points"].values()) == 120
        assert hand["picker_points"] == sum(deal.points[seat] for seat in deal.side)
        assert {hand["picker"], hand["partner"]} - {None} == {NAMES[seat] for seat in deal.side}
