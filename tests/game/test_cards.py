import pytest

from referee.game.cards import read_card, read_cards, spelled, spoken
from referee.game.errors import CannotBe


@pytest.mark.parametrize("word", ["10S", "10s", "TS", "ts", "10♠", "♠10", "♠T", "１０Ｓ", "10♠\ufe0f", "T♤"])
def test_every_spelling_of_a_card(word):
    assert spoken(read_card(word)) == "the ten of spades"


def test_cards_run_together():
    assert spelled(read_cards(["acad8c10hunder", "♣Q♥7", "K♦"])) == "AC AD 8C 10H under QC 7H KD"


@pytest.mark.parametrize("word", ["6H", "11S", "Q", "CQ", "QX", "", "under", "QCQS", "100S"])
def test_what_is_not_one_card(word):
    with pytest.raises(CannotBe, match="is not a card"):
        read_card(word)


def test_a_mistyped_ten_is_explained():
    with pytest.raises(CannotBe, match="For the ten of hearts, type th or 10h"):
        read_cards(["1H"])
