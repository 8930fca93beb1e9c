"""Each fault: who did it, the moment of proof, and the sentence that is read aloud."""

import pytest

from referee.judge.reasons import REASONS
from tests.helpers import FIVE, HOLDS, finding, last_hand, scored, scores, tricks

RENEGE = "pick Ann; alone; trick AC 9C 7C 8H KC; trick QC 7D 8D 9D JD; trick 8C QD 7H 10C"
UNDER_HAND = "holds Ann QC QS JD AD AC 9C; blind 9D KD; pick Ann"
PLAIN_HAND = "holds Ann QC QS JD AD AS 7H; blind 9D 8H; pick Ann"
ACES = "holds Ann QC QS AH AC AS 7H; blind 9D 10H; pick Ann"
JACKS = "set partner jack; set call_up always"
CRACKS = "set cracking after-picker; pick Cy"

# The record, the code, who, the cards played when it was proved, and the first sentence.
FAULTS = [
    (RENEGE, "must-follow-suit", "Di", 14,
     "Di did not follow suit in trick 1: Ann led the ace of clubs and Di played the eight of hearts, "
     "still holding the ten of clubs (played in trick 3)."),
    (f"{HOLDS}; pick Bo; call AS; trick JD AD AH", "must-follow-suit", "Cy", 3,
     "Cy did not follow suit in trick 1: Ann led the jack of diamonds, a trump, and Cy played the ace of "
     "hearts, still holding the jack of hearts."),
    ("pick Bo; call AH under; trick 7H QC", "must-follow-suit", "Bo", 2,
     "Bo did not follow suit in trick 1: Ann led the seven of hearts and Bo played the queen of clubs, "
     "still holding the under."),
    (f"{HOLDS}; pick Bo; call AS; trick 9S 7S KS 10S 8S", "bound-card-withheld", "Ed", 5,
     "Ed held a card back in trick 1: Ann led the nine of spades and Ed played the eight of spades, still "
     "holding the ace of spades."),
    ("pick Bo; call AS; partner Ann; trick 9S", "bound-card-led-around", "Ann", 1,
     "Ann led the nine of spades in trick 1, still holding the ace of spades."),
    ("pick Ann; call AS; trick QC 7D AS", "bound-card-thrown", "Cy", 3,
     "Cy threw the ace of spades on trump in trick 1."),
    ("pick Bo; call 10S; trick 7H AS", "bound-card-thrown", "Bo", 2,
     "Bo threw the ace of spades on hearts in trick 1."),
    (f"{HOLDS}; pick Bo; bury 10H KH; call AS; trick KC 7S", "last-of-called-suit-thrown", "Bo", 2,
     "Bo threw the seven of spades on clubs in trick 1, with no other card of the called suit left."),
    (f"{tricks(1)}; trick Cy: QD", "led-out-of-turn", "Cy", 6,
     "Cy led the queen of diamonds in trick 2, but it was Ed's lead."),
    ("set partner jack; pick Ann; call JH", "no-calling", "Ann", 0, "Ann called the jack of hearts."),
    ("set partner none; pick Ann; call AS", "no-calling", "Ann", 0, "Ann called the ace of spades."),
    ("pick Ann; call AD", "card-cannot-be-called", "Ann", 0, "Ann called the ace of diamonds."),
    ("pick Ann; call KS", "card-cannot-be-called", "Ann", 0, "Ann called the king of spades."),
    ("pick Ann; call AS; trick AS", "called-own-card", "Ann", 1,
     "Ann called the ace of spades, but had the ace of spades (played in trick 1)."),
    (f"set call_own_ace true; {ACES}; bury AH 9D; call AH", "called-card-buried", "Ann", 0,
     "Ann called the ace of hearts, but did not keep the ace in hand."),
    (f"{PLAIN_HAND}; bury 7H 8H; call AH", "no-card-of-called-suit", "Ann", 0,
     "Ann called the ace of hearts, but kept no card of that suit."),
    ("pick Ann; call 10S under", "no-such-under", "Ann", 0, "Ann called the ten of spades with an under."),
    (f"{PLAIN_HAND}; bury 7H 8H; call AC under", "under-not-allowed", "Ann", 0,
     "Ann called the ace of clubs with an under, but had the eight of hearts without its ace."),
    ("set called_ten never; pick Ann; call 10S", "no-ten-call", "Ann", 0, "Ann called the ten of spades."),
    (f"{PLAIN_HAND}; call 10S", "ten-not-allowed", "Ann", 0,
     "Ann called the ten of spades, but did not have the ace of clubs or the ace of hearts."),
    (f"{ACES}; bury AS 7H; call 10S", "ace-of-called-ten-buried", "Ann", 0,
     "Ann called the ten of spades, but did not keep the ace in hand."),
    (f"{JACKS}; pick Ann; call JD", "not-a-higher-jack", "Ann", 0, "Ann called the jack of diamonds."),
    (f"{JACKS}; pick Ann; call QC", "not-a-higher-jack", "Ann", 0, "Ann called the queen of clubs."),
    (f"{JACKS}; pick Ann; call JH under", "not-a-higher-jack", "Ann", 0,
     "Ann called the jack of hearts with an under."),
    (f"{JACKS}; {UNDER_HAND}; call JS", "call-up-not-allowed", "Ann", 0,
     "Ann called the jack of spades, but did not have the jack of hearts."),
    (f"{JACKS}; set call_up from-blind; holds Ann QC QS JD AD AC 9C; pick Ann; call JH", "jack-not-from-blind",
     "Ann", 0, "Ann called the jack of hearts."),
    (f"{JACKS}; set call_up from-blind; blind 7D 8D; pick Ann; call JH", "jack-not-from-blind", "Ann", 0,
     "Ann called the jack of hearts."),
    ("set all_pass forced-pick; pass; pass; pass; pass; pass", "must-pick", "Ed", 0, "Ed passed."),
    ("crack Bo", "no-cracking", "Bo", 0, "Bo cracked."),
    ("set cracking any-defender; pass all; crack Bo", "no-cracking", "Bo", 0, "Bo cracked."),
    (f"{CRACKS}; call AS; crack Di; trick 7S 8S 9S AS", "crack-by-picking-side", "Di", 4,
     "Di cracked, but is on the picking side."),
    (f"{CRACKS}; crack Cy", "crack-by-picking-side", "Cy", 0, "Cy cracked, but is on the picking side."),
    (f"{CRACKS}; call AS; crack Di; score Cy Di 70", "crack-by-picking-side", "Di", 0,
     "Di cracked, but is on the picking side."),
    (f"{CRACKS}; crack Bo", "crack-after-passing", "Bo", 0, "Bo cracked after passing."),
    (f"{CRACKS}; call AS; crack Di; recrack Ed; trick AS", "recrack-by-defender", "Ed", 1,
     "Ed re-cracked, but is a defender."),
    (f"{CRACKS}; alone; crack Di; recrack Ed", "recrack-by-defender", "Ed", 0, "Ed re-cracked, but is a defender."),
    (f"set partner none; {CRACKS}; crack Di; recrack Ed", "recrack-by-defender", "Ed", 0,
     "Ed re-cracked, but is a defender."),
    (f"{CRACKS}; crack Di; recrack Ed; score Cy Ann 70", "recrack-by-defender", "Ed", 0,
     "Ed re-cracked, but is a defender."),
    (f"{CRACKS}; crack Di; recrack Cy; castrate Di", "castrate-by-cracker", "Di", 0, "Di castrated after cracking."),
    ("set cracking any-defender; set last_crack crack; crack Cy; recrack Bo", "crack-past-the-last", "Bo", 0, "Bo re-cracked."),
    ("set blitz any-pair; holds Bo JC JD QS QH 7C 8C; blitz Bo", "blitz-without-pair", "Bo", 0, "Bo blitzed, but cannot have held such a pair."),
    ("blitz Bo", "no-blitzing", "Bo", 0, "Bo blitzed."),
    ("set blitz black-queens; pick Ann; alone; blitz Bo; trick QS", "blitz-without-queens", "Bo", 1,
     "Bo blitzed, but cannot have held the queens."),
    (f"set blitz queen-pairs; {UNDER_HAND}; blitz Ann; blitz Ann", "blitz-without-queens", "Ann", 0,
     "Ann blitzed, but cannot have held the queens."),
    (f"set blitz black-queens; {UNDER_HAND}; bury QS 9C; blitz Ann", "blitz-without-queens", "Ann", 0,
     "Ann blitzed, but cannot have held the queens."),
]  # fmt: skip


@pytest.mark.parametrize(
    ("record", "code", "player", "proved_at", "sentence"), FAULTS, ids=[f[1] for f in FAULTS]
)
def test_a_fault_is_named_at_its_first_proof(record, code, player, proved_at, sentence):
    found = finding(f"{FIVE}; {record}")
    assert (found["kind"], found["code"], found["players"]) == ("illegal", code, [player])
    assert (found["proved_at"], found["line"]) == (proved_at, record.count(";") + 2)
    assert found["message"] == f"{sentence} {REASONS[code]}"


def test_every_rule_has_a_case():
    assert {fault[1] for fault in FAULTS} == set(REASONS) - {"false-claim"}


@pytest.mark.parametrize(
    "record",
    [
        f"{UNDER_HAND}; bury AC 9C; call AS under 9D",
        f"{ACES}; bury AH 7H; call 10S; trick AS",
        f"{JACKS}; {UNDER_HAND}; bury JD 9C; call JH",
        f"{JACKS}; set call_up from-blind; holds Bo QC QS JH AD AC 9C; pick Ann; call JH",
        f"{CRACKS}; call AS; crack Di; recrack Bo; castrate Ed; trick 7S AS",
        "set cracking any-defender; crack Di; recrack Bo",
        "set cracking any-defender; pick Cy; crack Di; recrack Bo",
        "set blitz queen-pairs; holds Bo QC QS QH QD 7C 8C; blitz Bo; blitz Bo",
        f"set blitz black-queens; {UNDER_HAND}; call AS under QS; blitz Ann",
    ],
)
def test_its_lawful_neighbour_is_not(record):
    assert scored(f"{FIVE}; {record}")["findings"] == []


def test_when_nobody_can_be_singled_out_tricks_are_named_and_not_people():
    found = finding(f"{FIVE}; pick Bo; call AS; trick QC 7D 8D 9D KD; trick 7S 8S 9S KS 10S")
    assert (found["players"], found["trick"], found["card"]) == (["Ann", "Bo", "Cy", "Di", "Ed"], None, None)
    assert (found["code"], found["proved_at"]) == ("unexplained-play", 10)
    assert found["message"] == (
        "No deal explains all these cards, but they do not show who broke a rule. Someone has the ace of "
        "spades, and it has not fallen when it should. Check the call and trick 2."
    )


def test_later_cards_narrow_down_who_but_not_when():
    found = finding(f"{FIVE}; pick Cy; call AS; trick 7S 8S 9S KS 10S; trick 7H 8H AS")
    assert (found["players"], found["card"], found["proved_at"], found["line"]) == (["Bo"], "8S", 5, 4)


def test_a_picker_who_shows_out_of_the_called_suit_broke_one_of_two_rules():
    found = finding(f"{FIVE}; pick Bo; call AS; trick 7S QC")
    assert (found["players"], found["trick"], found["proved_at"]) == (["Bo"], None, 2)
    assert found["message"] == (
        "Bo broke a rule in the call or trick 1; the cards do not show which. "
        f"{REASONS['no-card-of-called-suit']} {REASONS['must-follow-suit']}"
    )


def test_every_misplay_of_one_player_is_named():
    found = finding(f"{FIVE}; pick Ann; alone; trick AC 7H 7C 8C 9C; trick 10C 8H 7S 8S 9S; trick AS KC")
    assert (found["trick"], found["card"]) == (1, "7H")
    assert "Also, Bo did not follow suit in trick 2" in found["message"]


def test_two_offenders_have_a_finding_each():
    record = f"{FIVE}; pick Ann; alone; trick AC 7H 8H 8C 9C; trick AS 7C; plays 10C"
    found = [(f["players"], f["card"], f["proved_at"], f["line"]) for f in scored(record)["findings"]]
    assert found == [(["Bo"], "7H", 7, 5), (["Cy"], "8H", 8, 6)]


def test_cards_that_leave_a_suit_nowhere_else_to_be_prove_a_renege():
    record = f"{FIVE}; blind 7S 8S; pass all; holds Ann AC QC QS QH QD JC; trick AC 7H 8H 9H KH"
    assert finding(record)["players"] == ["Bo", "Cy", "Di", "Ed"]


def test_a_hand_turned_over_proves_an_earlier_renege():
    found = finding(f"{FIVE}; pick Ann; alone; trick AC 7H 7C 8C 9C; shows Bo KC 7S 8S 9S QD")
    assert (found["players"], found["proved_at"], found["line"]) == (["Bo"], 5, 5)


def test_stand_excuses_what_is_proved_and_no_later_act():
    assert scored(f"{FIVE}; {RENEGE}; stand")["findings"] == []
    later = finding(f"{FIVE}; {RENEGE}; stand; plays 7S; trick QS JC 8S JH QH; trick AH 9H JS")
    assert (later["players"], later["trick"], later["card"], later["proved_at"]) == (["Di"], 4, "8S", 23)


def test_a_ruling_settles_the_finding():
    assert scores(f"{FIVE}; {RENEGE}; misplay Di schneider") == [8, 0, 0, -8, 0]
    assert last_hand(f"{FIVE}; {RENEGE}; misdeal")["kind"] == "misdeal"


def test_the_sides_are_known_once_only_one_player_can_hold_the_card():
    opening = f"{FIVE}; pick Ann; call AS; trick 7S 8S 9S"
    assert scored(opening)["hands"][0]["partner"] is None
    assert scored(f"{opening} KS")["hands"][0]["partner"] == "Ed"
    assert scores(f"{opening} KS; misplay Ed") == [0, 1, 1, 1, -3]


def test_nothing_is_inferred_from_an_offender():
    opening = f"{FIVE}; pick Ann; call AS; trick 7S 8S 9S KS"
    assert scores(f"{opening}; misplay Bo") == [1, -4, 1, 1, 1]
    assert scores(f"{opening} AS; misplay Bo") == [2, -3, 0, 0, 1]
    assert scores(f"{opening} 10S; misplay Bo") == [0, -3, 1, 1, 1]
