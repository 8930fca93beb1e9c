"""A lay-down in a hand that nobody followed."""

import pytest
from hypothesis import given

from referee.game.cards import SPELLINGS, read_card
from referee.phones.desk import Desk
from referee.table.asker import Asker, Unanswered
from referee.table.commands import Argument
from referee.table.rulings.disputes import argue
from referee.table.start.options import Opening
from tests.generate import any_deal, any_rules, dice
from tests.oracle.search import claim_holds

# Bo leads. Bo's queen is the highest trump, and Cy's ace of hearts beats Bo's king.
BEATEN = ["b", "", "", "qc kh", "ah 7s", "7c 8c", "9c 10c", "8s 9s"]
SURE = ["b", "", "", "qc qs", "ah 7s", "7c 8c", "9c 10c", "8s 9s"]


def true_answer(question, deal, played, claimer):
    """What an honest table says. The claimer is player 1."""
    game, handed, text = deal.game, deal.game.rules.handed, question.text
    first = played - played % handed
    seats = [seat for seat, _, _ in game.turns(deal.cards)]
    picker = min(deal.side) if game.picker is None else game.picker

    def number(seat):
        return str((seat - claimer) % handed + 1)

    if "on lead" in text:
        return number(seats[first])
    if "on the table" in text:
        return " ".join(deal.cards[first:played])
    if "still hold" in text:
        seat = (claimer + int(text.split("Player ")[1][0]) - 1) % handed
        return " ".join(card for card in deal.hands[seat] if card not in deal.cards[:played])
    if "sides" in text:
        return number(picker)
    if "partner" in text:
        return next((number(seat) for seat in deal.side if f"Player {number(seat)}'s" not in text), "alone")
    called = game.called and SPELLINGS[read_card(game.called)].lower()
    return called if called in [choice.typed for choice in question.choices] else "other"


@given(dice)
def test_the_verdict_is_that_of_trying_every_play(random):
    deal = any_deal(random, any_rules(random), picked=True)
    handed = deal.game.rules.handed
    played = max(len(deal.cards) - random.randint(handed + 1, 3 * handed if handed < 6 else 2 * handed), 0)
    claimer, answers = random.randrange(handed), []
    while True:
        try:
            verdict, _ = argue(deal.game.rules, Argument("lay-down"), Asker(answers))
            break
        except Unanswered as asked:
            assert not asked.question.problem, asked.question
            answers.append(true_answer(asked.question, deal, played, claimer))
    assert verdict.holds == claim_holds(deal, played, claimer)


def test_a_sure_claim_needs_no_sides_and_goes_on_to_the_score(table):
    screen = table.types("dispute", "lay-down", *SURE, "score", "b", "d", "95")
    assert "The claim holds" in screen and "worth 27 points" in screen and "depends" not in screen
    assert table.totals == [-2, 4, -2, 2, -2]


def test_it_holds_or_not_by_who_the_partner_is(table):
    assert "The claim holds" in table.types("bo lays down", *BEATEN[1:], "b", "c", "no")
    screen = table.types("bo lays down", *BEATEN[1:], "b", "d", "play")
    assert "Cy plays the ace of hearts" in screen and "Cy takes it" in screen
    assert table.stored == []


def test_a_beaten_claim_goes_on_to_a_ruling_with_the_sides_it_was_told(table):
    assert "Bo -3" in table.types("check a lay-down", *BEATEN, "b", "d", "ruling", "misplay")
    assert table.totals == [1, -3, 1, 0, 1]


def test_a_beaten_claim_may_be_accepted(table):
    table.types(["b as", "bo claims qc kh"], "", "", *BEATEN[4:], "d", "accept", "won")
    assert table.totals == [-1, 2, -1, 1, -1]


@pytest.mark.parametrize(
    "wrong",
    [["b", "alone", "took no trick"], ["b", "alone", "20"], ["c", "d", "took every trick"], ["c", "d", "95"]],
)
def test_the_score_must_fit_the_cards_laid_down(table, wrong):
    assert "cannot be so" in table.types("bo lays down", *SURE[1:], "score", *wrong, "72")


def test_the_board_tells_of_an_accepted_lay_down(table):
    table.types("bo lays down", *BEATEN[1:], "b", "d", "accept", "won")
    board = Desk(table.path, Opening()).board.html
    assert "a lay-down by Bo" in board and "accepted it" in board and "let it stand" not in board


def test_whoever_holds_the_called_card_is_the_partner(table):
    screen = table.types(["b ah", "bo claims qc kh"], "", "", *BEATEN[4:], "no")
    assert "The claim holds" in screen and "partner?" not in screen


def test_whoever_holds_the_partner_jack_is_the_only_partner_offered(table):
    hands = ["qc qs ah", "jd 7d 8d", "7h 8h kh", "7s 8s 9s", "7c 8c 9c"]
    screen = table.types("set partner jack; ann lays down", "", "", *hands, "a", "b", "no")
    assert "partner? (Bo / alone)" in screen and "The claim holds" in screen


def test_cards_that_come_with_the_claim_are_checked_at_once(table):
    assert "given twice" in table.refuses("bo claims qc qc")
    assert "at most 6" in table.refuses("bo claims qc qs qh qd jc js jh")


def test_a_card_twice_or_too_few_is_asked_for_again(table):
    screen = table.types("bo lays down", "", "", "qc qs", "qc 7s", "ah", *SURE[4:], "no")
    assert "given twice" in screen and "Cy must have 2 cards left" in screen


def test_referee_dispute_asks_for_it_too(start):
    screen = start("dispute", sees="What card was led?")
    screen.types("lay\r", "Player 1 lays down")
    screen.types("".join(f"{answer}\r" for answer in [*BEATEN[1:], "1", "alone"]), "does not hold")


@pytest.mark.parametrize("line", ["bo says the rest are his", "the rest are bo's"])
def test_a_claim_in_the_words_of_the_table(table, line):
    assert "The claim holds" in table.types([line], *SURE[1:], "no")


@pytest.mark.parametrize("answer", ["bo and di won 72", "b d 72", "di and bo won 72", "they won with 72"])
def test_the_score_may_name_the_side_again(table, answer):
    table.types("dispute", "lay down", *BEATEN, "b", "d", "accept", answer)
    assert table.totals == [-1, 2, -1, 1, -1]
    assert "accepted it" in table.path.read_text(encoding="utf-8")


@pytest.mark.parametrize("answer", ["bo and cy won 72", "cy won 72", "they beat cy"])
def test_another_sides_result_is_no_answer(table, answer):
    assert "Give their points" in table.types("bo lays down", *BEATEN[1:], "b", "d", "accept", answer, "72")


def test_the_score_of_a_good_claim_may_be_typed_at_once(table):
    screen = table.types("bo lays down", *SURE[1:], "what", "c d 95", "bo and di won with 95")
    assert "Choose one of these" in screen and "cannot be so" in screen
    assert table.totals == [-2, 4, -2, 2, -2]
    assert "The claim holds" in table.path.read_text(encoding="utf-8")


def test_a_score_typed_at_once_keeps_the_picker_that_was_told(table):
    table.types("bo lays down", *BEATEN[1:], "b", "c", "cy and bo won, the defenders had 28")
    assert table.totals == [-2, 4, 2, -2, -2]


def test_a_score_with_a_note_is_no_answer_since_the_note_would_be_lost(table):
    assert "Choose one of these" in table.types("bo lays down", *SURE[1:], "b d 95 # well laid", "no")


def test_a_lay_down_after_a_claimed_hand_is_not_put_into_that_hand_unasked(table):
    table.types(["ann goes alone", "qd jh jd ad td", "qh kd 9d 8d 7d", "ann claims qc qs ac ah"])
    screen = table.types("bo lays down", "new", *SURE[1:], "score", "b", "d", "95")
    assert "for hand 1, which just ended, or for a new hand?" in screen
    assert table.totals == [12 - 2, -3 + 4, -3 - 2, -3 + 2, -3 - 2]
