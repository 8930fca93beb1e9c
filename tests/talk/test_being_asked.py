"""No dead end: what is missing or in doubt is asked for, and a question gets its answer."""

import pytest

from referee import api
from referee.table.privacy import masked
from tests.helpers import HOLDS, run, tricks


@pytest.mark.parametrize(
    ("line", "answers", "asks", "totals"),
    [
        ("", ["b", "d", "72"], "Who picked?", [-1, 2, -1, 1, -1, 0]),
        ("", ["b", "alone", "lost double"], "How did Bo, alone, do?", [2, -8, 2, 2, 2, 0]),
        ("", ["nobody", "c"], "Who won the leaster?", [-1, -1, 4, -1, -1, 0]),
        ("", ["b d 72"], "Who picked?", [-1, 2, -1, 1, -1, 0]),
        ("", ["b", "d", "119", "72"], "Or press Ctrl-C", [-1, 2, -1, 1, -1, 0]),
        ("they won 72", ["b", "d"], "Who picked?", [-1, 2, -1, 1, -1, 0]),
        ("bo picked with di, we had 28", ["defenders"], "Whose 28", [-2, 4, -2, 2, -2, 0]),
        ("bo picked with di, we had 28", ["picker"], "Whose 28", [2, -4, 2, -2, 2, 0]),
        ("di was with bo, 72", ["b"], "Who picked? (Di / Bo)", [-1, 2, -1, 1, -1, 0]),
    ],
)
def test_it_asks_for_what_is_missing(six, line, answers, asks, totals):
    assert asks in six.types([line], *answers)
    assert six.totals == totals


@pytest.mark.parametrize(("role", "side"), [("picker", "Cy Di"), ("partner", "Bo Cy")])
def test_a_bare_name_is_asked_about(six, role, side):
    assert "picker or the partner" in six.types("b d 72; no wait it was cy", role)
    assert f"score {side} 72" in six.stored


def test_sorry_after_a_refusal_does_not_overwrite_the_hand_before(six):
    six.types("b d 72")
    six.refuses("cy and zed won 72", "nothing")
    six.types("sorry, cy and ed won 72", "new")
    assert len(api.score_file(six.path)["hands"]) == 2


@pytest.mark.parametrize(("answer", "paid"), [("cents", "0.50"), ("yes", "50")])
def test_a_payment_far_above_the_debt_is_asked_about(six, answer, paid):
    assert "Cy owes $0.25" in six.types("stake 25 cents; b d 72; cy paid di 50", answer)
    assert six.stored[-1] == f"paid Cy Di {paid}"


def test_a_bare_stake_is_asked_about_and_cents_are_shown_with_a_sign(six):
    assert "$0.25 a point" in six.types("stake 25", "cents")
    assert "€0.25" in six.types("b d 72; paid c b €0.25")


def test_a_word_of_the_talk_beats_the_start_of_a_name(new_table):
    table = new_table("Tom Bo Cy Di Ed")
    table.types("leaster to bo")
    assert table.totals == [-1, 4, -1, -1, -1]


def test_no_is_norms_hand_unless_a_comma_follows(piped):
    players = "Norm Bo Cy Di Ed"
    assert piped("bo di 72; no di 62", players) == piped("bo di 72; norm di 62", players)
    assert piped("bo di 72; no, di 62", players) == piped("bo di 62", players)
    assert piped("bo picked, di partner, no crack, 65", players) == piped("bo di 65", players)
    assert piped("bo picked, di partner, no crack", players) is None


def test_a_word_in_a_sentence_is_a_name_only_after_a_yes(table, piped):
    assert piped("bo didn't follow suit, call it a misplay on him") is None
    assert 'Does "a" stand for Ann?' in table.types(["bo and di won 72, a leaves"], "yes", "no")
    assert table.stored[-1] == "leave Ann"


@pytest.mark.parametrize(
    ("before", "line", "stored"),
    [
        ([], "bo calls spades under kh", "call AS under KH"),
        ([], "bo calls the ace of spades with the king of hearts under", "call AS under KH"),
        (["b as"], "bo picked up kh 9h", "blind KH 9H"),
        (["b as"], "bo found kh 9h in the blind", "blind KH 9H"),
        (["b as"], "bo buried the king of hearts and 9h", "bury KH 9H"),
        (["b as"], "the blind was kh 9h", "blind KH 9H"),
        (["b as"], "bo discarded kh 9h", "bury KH 9H"),
    ],
)
def test_hidden_cards_said_in_words_stay_private(table, before, line, stored):
    screen = table.types([*before, line])
    assert table.stored[-1] == stored
    assert [secret for secret in ("KH", "king of hearts") if secret in screen] == []
    assert "kh" not in masked(line)


@pytest.mark.parametrize(
    ("start", "secret"),
    [
        ("cy holds", " 10 of hearts and the queen of clubs"),
        ("holds", " bo q c j d"),
        ("holds", " cy ax kx 9x"),
        ("bo took the blind", ", 10 of hearts, queen of clubs"),
        ("bo picked up the blind", " qc 7d"),
        ("the bury", " was two aces"),
        ("bo buried", " two aces"),
    ],
)
def test_no_card_of_a_private_line_shows_while_it_is_typed(start, secret):
    for length in range(len(secret) + 1):
        shown = masked(start + secret[:length]).removeprefix(start)
        assert set(shown) <= set("* ,wa"), shown


@pytest.mark.parametrize(
    "line",
    [
        "join Sunder",
        "Sunder joins after bo",
        "bo picked up and won with di",
        "bo got the leaster",
        "bo took the blind, had di as partner, made 83",
        "they held the other three to 18",
        "the partner does not pay on no tricks",
    ],
)
def test_what_hides_nothing_is_not_masked(line):
    assert masked(line) == line


@pytest.mark.parametrize(
    ("before", "question", "says"),
    [
        ("set schneider_picker 31", "what's schneider", "The picking side needs 31 points"),
        ("set leaster_blind last-trick", "help leaster", "The blind goes with the last trick"),
        ("rules doubler", "リースターとは", "There is none tonight"),
        ("rules standard", "help シュワルツ", "Won: picker +6, partner +3 and each defender -3"),
        ("set double_on_bump yes", "what does a no tricker pay", "Lost: picker -12, partner -6"),
        ("b d 95; c e 72", "why did bo get 4", "Hand 1: Bo (picker) and Di WON, 95 to 25"),
        (
            "double; b d 72",
            "why did cy lose 2",
            "each defender -1. That is multiplied by 2. As a defender, Cy got -2.",
        ),
        ("b d 95; c e 72", "what was hand 1", "Ann -2, Bo +4"),
        ("b d 95; c e 72", "what was the last hand", "Cy (picker) and Ed WON"),
        (f"{HOLDS}; {tricks()}", "review", "With all cards open"),
        ("b d 72", "whos winning", "Bo +2"),
        ("b d 72", "who pays", "Ann pays Bo"),
        ("b d 72", "last round", "hands 2 to 7"),
    ],
)
def test_it_explains_itself_from_the_rules_in_force(six, before, question, says):
    six.types(before)
    saved = six.path.read_bytes()
    assert says in six.types([question])
    assert six.path.read_bytes() == saved


def test_a_hand_in_play_is_not_reviewed(six):
    assert "no score yet" in six.types(tricks(2)) + six.refuses("review 1")


@pytest.mark.parametrize("line", ["bo and di won shnooder", "bo and Gus won"])
def test_did_you_mean_offers_only_a_better_word(six, line):
    six.asks = False
    assert not any(word in six.refuses(line) for word in ("mean us", "mean schnider", "mean shneider"))


@pytest.mark.parametrize(
    ("players", "options", "names"),
    [
        ("Mary Jo, Bo, Cy, Di, Ed", [], ["Mary Jo", "Bo", "Cy", "Di", "Ed"]),
        ("Ann Bo, Cy Di, Ed", [], ["Ann", "Bo", "Cy", "Di", "Ed"]),
        ("Mary Jo, Bo, Cy", ["--rules", "three-handed"], ["Mary Jo", "Bo", "Cy"]),
    ],
)
def test_commas_alone_part_the_names_unless_that_leaves_too_few(tmp_path, players, options, names):
    for more in (options, []):
        assert (
            run(
                "play", "a.sheep", "--players", players, "--date", "2026-03-04", *more, cwd=tmp_path
            ).returncode
            == 0
        )
    answer = api.score_file(tmp_path / "a.sheep")
    assert (list(answer["totals"]), answer["date"]) == (names, "2026-03-04")


def test_a_note_after_an_answer_is_not_dropped_in_silence(table):
    assert "note on a line of its own" in table.types("", "bo", "di", "72 # close one", "72")
