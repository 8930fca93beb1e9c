"""A line with no reading is offered as it may have been meant, and a question never traps."""

import pytest

from referee.talk.steps.home import by_steps
from referee.talk.typed import Typed, is_a_new_line
from tests.conversation import evening


@pytest.mark.parametrize(
    ("before", "line", "offer", "plain"),
    [
        ("", "bo and di won 72 hooray", "Bo (picker) and Di won with 72", "b d 72"),
        ("", "holy cow, bo went alone and somebody counted 95", "Bo, alone, won with 95", "b - 95"),
        ("", "bo won 72 triumphantly", "Bo (picker) and Di won with 72", "b d 72"),
        ("", "bo and di ran the table, the rascals", "took every trick", "b d wn"),
        ("b d 76; c e 62", "could you change hand one to 94?", "Correct hand 1", "b d 94; c e 62"),
        ("b d 54", "forgot the bury, add 11 to that", "won with 65", "b d 65"),
        ("b d 73", "no, that is what the other team had", "lost with 47", "b d 47"),
        ("b d 72", "chnage partner to cy and points to 78", "Cy won with 78", "b c 78"),
        ("b d 72", "flo has to go home and milk the cows", "Flo leaves", "b d 72; leave f"),
    ],
)
def test_what_was_recognised_is_offered_and_one_answer_enters_it(six, piped, before, line, offer, plain):
    def answer(question):
        assert offer in six.heard[-1], six.heard
        return next((choice.typed for choice in question.choices if offer in choice.label), "yes")

    six.types(before or "sheet")
    six.answer = answer
    six.types([line])
    assert len([text for text in six.heard if "Do you mean" in text]) == 1
    assert evening(six.path) == piped(plain, rules="")
    assert piped(f"{before}; {line}".strip("; ")) is None


def test_a_guess_saves_nothing_without_a_yes(six):
    six.refuses("bo and di won 72 hooray", "no", "nothing")
    six.refuses("bo and di maybe won 72", "no", "hand", "b", "d", "72", "no")


def test_the_steps_offer_the_names_and_the_count_of_the_line_first(six):
    screen = six.types(["ed and di won 72 hooray"], "no", "hand", "di", "ed", "72 points", "yes")
    assert "Who picked? (Ed / Di / Ann" in screen
    assert screen.index("72 points") < screen.index("won double")
    assert six.totals == [-1, -1, -1, 2, 1, 0]


def test_a_private_line_is_never_guessed_at(table):
    table.types("b as")
    assert "KH" not in table.refuses("bo buried kh and a rotten 9h").upper()


def test_a_slip_in_a_short_form_stays_to_be_edited(six):
    assert "not at the table" in six.refuses("b x 72")


def test_a_note_that_begins_with_a_hands_number_is_asked_about(table):
    table.types("b d 72; c e 62; #1 picker was ann", "yes")
    assert "score Ann Di 72" in table.stored


def test_a_starred_count_is_asked_about(table):
    assert "Correct hand 1" in table.types("b d 76; *86", "2")
    assert "score Bo Di 86" in table.stored


@pytest.mark.parametrize(("answer", "total"), [("yes", 172), ("no", None)])
def test_an_unlikely_multiplier_is_asked_about(table, answer, total):
    assert "really count 86 times" in table.tries("b d 72 times 86", answer)
    assert table.totals[1] == (total or 0)


@pytest.mark.parametrize(
    ("line", "says", "totals"),
    [
        ("undo\ryes", "Took back: Cy (picker) and Ed won", "Ann 0"),
        ("a b 95", "Ann (picker) and Bo WON", "Ann +3"),
        ("help", "Say it as you would", "Ann -1"),
    ],
)
def test_a_whole_new_line_drops_the_question(start, line, says, totals):
    screen = start("play", "a.sheep", "--players", "Ann Bo Cy Di Ed", sees="Ed deals>")
    screen.types("c e 62\r", "Ann deals>")
    screen.types("bo won 72\r", "partner?")
    screen.types(f"{line}\r", says)
    screen.sees(f"Tonight  {totals}")


def test_a_leave_stands_if_a_new_line_breaks_into_the_question_of_its_payment(start):
    screen = start("play", "a.sheep", "--players", "Ann Bo Cy Di Ed Flo", sees="Flo deals>")
    screen.types("b d 72\rcy leaves\r", "Has Cy paid")
    screen.types("a b 61\r", "Hand 2   Ann +2   Bo +1   Di -1   Ed -1   Flo -1")


@pytest.mark.parametrize("answer", ["it was di", "di was the partner", "Di, please"])
def test_an_answer_may_repeat_the_question(table, answer):
    table.types("bo won 72", answer)
    assert table.totals == [-1, 2, -1, 1, -1]


@pytest.mark.parametrize(
    "typed", ["not di", "di", "no, it was 62", "cy not di", "qc 7d", "bo picked", "won 72"]
)
def test_what_may_be_an_answer_or_a_second_thought_is_no_new_line(table, typed):
    table.types("b d 72")
    question = table.table.submit(Typed("cy won 72")).question
    assert not is_a_new_line(typed, question, table.table)


def test_the_dropped_line_is_named_unless_it_has_cards(start):
    screen = start("play", "a.sheep", "--players", "Ann Bo Cy Di Ed", sees="Ed deals>")
    screen.types("bo won 72\r", "partner?")
    screen.types("sheet\r", '"bo won 72" was NOT')
    screen.types("bo claims qc kh\r", "on lead")
    screen.types("sheet\r", "What you had begun")


def test_a_line_that_its_answer_does_not_make_whole_is_guessed_at(table):
    screen = table.tries("crack, bo and di won 72, misdeal", "cy", "no", "nothing")
    assert "Whose crack" in screen and "Do you mean" in screen


def test_a_result_with_a_misplay_is_told_why_it_cannot_be(table):
    assert "or by Ed's misplay, not both" in table.tries("bo and di won 61, ed reneged", "no", "nothing")


def test_no_guess_is_offered_that_would_break_a_rule(table):
    table.types("set cracking any-defender")
    screen = table.tries("bo and di won 72 but we forgot the crack", "nothing")
    assert "Cy cracked" in screen and "Ed cracked" in screen
    assert "Bo cracked" not in screen and "Di cracked" not in screen


def test_talk_of_the_rest_is_no_reason_to_turn_the_last_count_round(table):
    table.types("b d 87")
    assert "lost with 33" not in table.tries("ed reckons the rest belong to him", "nothing")


@pytest.mark.parametrize(
    ("typed", "is_new"),
    [("di and ed lost 40", True), ("cy won the leaster", True), ("Gus", False), ("Mary Jo Smith", False)],
)
def test_a_whole_line_is_not_taken_for_a_newcomers_name(table, typed, is_new):
    question = table.table.submit(by_steps, ["more", "someone joins"]).question
    assert question.text == "Who joins?"
    assert is_a_new_line(typed, question, table.table) == is_new


@pytest.mark.parametrize("line", ["cy plays the ace", "cy played the ace", "cy plays the called ace"])
def test_a_card_without_its_suit_is_not_taken_for_naming_the_partner(table, line):
    table.types("b as; 9s 7s")
    assert "needs its suit" in table.refuses(line)


def test_a_card_put_right_in_words_is_shown_how_and_is_no_house_rule(table):
    table.types("b as; 9s 7s")
    assert "fix 8c 9c" in table.refuses("jc not 9s")


def test_a_choice_may_be_said_without_its_the(table):
    table.types("b d 40; we play double on the bump", "whole evening")
    assert table.totals == [2, -4, 2, -2, 2]
