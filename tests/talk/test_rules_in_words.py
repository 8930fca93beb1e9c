"""House rules by their spoken names: at the prompt, in --set and in rules files."""

import pytest

from referee import api
from referee.game.errors import RefereeError
from referee.game.rule_names import settings_named, words_in
from referee.game.rules import KEYS
from referee.table.asker import Asker
from referee.talk.steps.opening import ask_rules
from tests.helpers import run


def stored_rules(table):
    return [line for line in table.stored if line.startswith("set ")]


@pytest.mark.parametrize(
    ("said", "stored"),
    [
        ("switch to jack of diamonds", "partner jack; partner_card JD"),
        ("the jack of clubs is the partner tonight", "partner jack; partner_card JC"),
        ("set partner jack of clubs", "partner jack; partner_card JC"),
        ("switch to called ace", "partner called-ace"),
        ("set partner ace", "partner called-ace"),
        ("let's play leasters now", "all_pass leaster"),
        ("doublers from now on", "all_pass doubler"),
        ("no more leasters, we play doublers", "all_pass doubler"),
        ("doublers instead of leasters", "all_pass doubler"),
        ("if everybody passes it's a doubler", "all_pass doubler"),
        ("dealer must pick", "all_pass forced-pick"),
        ("dbl on teh bump", "double_on_bump true"),
        ("no more double on the bump", "double_on_bump false"),
        ("no cracking", "cracking never"),
        ("anyone can crack", "cracking any-defender"),
        ("the picker needs thirty-one", "schneider_picker 31"),
        ("no trick counts 4", "no_trick_pays 4"),
        ("we play jack of hearts", "partner jack; partner_card JH"),
        ("set leaster_tie nobody pays", "leaster_tie no-payment"),
        ("cap it at 4x", "max_multiplier 4"),
        ("every trick pays four", "every_trick_pays 4"),
        ("the partner pays when they take no tricks", "no_trick_loss shared"),
        ("the partner doesn't pay when they take no tricks", "no_trick_loss picker-pays"),
        ("set no_trick_loss picker", "no_trick_loss picker-pays"),
    ],
)
def test_a_rule_said_in_words_is_stored_plainly(table, said, stored):
    table.asks = False
    table.types(["b d 72", said])
    assert stored_rules(table) == [f"set {line}" for line in stored.split("; ")]


@pytest.mark.parametrize(
    "said",
    [
        *("let's allow cracking", "set blitz yes", "no more leasters", "a no-tricker pays 4"),
        *("jack of diamonds", "doublers", "let's play a doubler", "we may play doublers", "and recracks"),
        *(
            "we played doublers",
            "we were playing doublers",
            "the ante is $2",
            "set pot_ante -2",
            "a leaster pays .5",
            "cy and ed lost, we play double on the bump",
        ),
    ],
)
def test_what_may_mean_something_else_changes_no_rule_in_a_pipe(table, said):
    table.asks = False
    table.types("b d 72")
    assert table.refuses(said)


def test_a_name_that_fits_several_values_is_asked_about(table):
    assert "Any defender may crack" in table.types("let's allow cracking", "2")
    table.types("a no-tricker pays 4", "both")
    assert table.types("b d wn crack c") and table.totals == [-8, 16, -8, 8, -8]


def test_a_pipe_is_told_the_choices(table):
    table.asks = False
    assert "set cracking after-picker or set cracking any-defender" in table.refuses("let's allow cracking")


def test_two_rules_in_a_line_count_from_one_hand(table):
    table.types(["b d 40", "we play double on the bump and the picker needs 31"], "all")
    table.types("b d 30")
    assert table.totals == [6, -12, 6, -6, 6]


@pytest.mark.parametrize(
    "said", ["wisconsin rules", "let's play by the wisconsin rules", "rules wisconsin style"]
)
def test_a_preset_has_spoken_names(table, said):
    table.types([said, "b d 30"])
    assert table.totals == [4, -8, 4, -4, 4]


def test_a_rule_that_is_not_understood_is_offered_by_its_sentence(table):
    screen = table.types(["if two people tie in a leaster then nobody pays a cent"], "1")
    assert "Nobody pays for a tied leaster" in screen
    assert "set leaster_tie no-payment" in table.path.read_text()


def test_every_spoken_name_means_its_value():
    for rule, key in KEYS.items():
        for value, names in key.said.items():
            for name in names.split(", "):
                assert (rule, value) in [settings[-1] for settings in settings_named(words_in(name))], name


def test_spoken_names_in_a_file_and_an_option(tmp_path):
    (tmp_path / "a.yaml").write_text(
        "partner: jack of clubs\nall_pass: dealer must pick\ndouble on the bump: yes\n"
    )
    rules = api.load_rules(tmp_path / "a.yaml")
    assert (rules.partner, rules.partner_card, rules.all_pass) == ("jack", "JC", "forced-pick")
    assert rules.double_on_bump
    assert "calls a fail ace" in run("rules", "show", "a.yaml", "--set", "partner=ace", cwd=tmp_path).stdout
    with pytest.raises(RefereeError, match="black-queens, queen-pairs or any-pair"):
        api.load_rules("standard", {"blitz": "yes"})


def test_a_file_is_not_mistaken_for_a_presets_spoken_name(tmp_path):
    (tmp_path / "regular").write_text("all_pass: pot\n")
    assert "pot" in run("rules", "check", "regular", cwd=tmp_path).stdout


def test_rules_check_lists_every_error(tmp_path):
    lines = ["all_pass: dubler", "blitz: yes", "partner_card: JD", "partner: jack of clubs", "extends: nope"]
    (tmp_path / "a.yaml").write_text("\n".join(lines))
    done = run("rules", "check", "a.yaml", cwd=tmp_path)
    assert (done.returncode, [n for n in range(1, 6) if f"line {n}:" in done.stderr]) == (2, [1, 2, 4, 5])


def test_under_a_forced_pick_all_passed_says_who_must_pick(six):
    six.types("dealer must pick")
    assert "Ed must pick" in six.refuses("all passed")
    assert "Ed must pick" in six.tries("pass all", "no")
    six.types(["everyone passed so ed went alone and lost with 40"])
    assert six.totals == [1, 1, 1, 1, -4, 0]


def test_the_opening_questions_take_their_own_words():
    rules = ask_rules(
        Asker(["own", "the jack of diamonds", "a forced pick", "thirty-one", "nope", "anyone"]), 5
    )
    assert (rules.partner, rules.all_pass, rules.schneider_picker) == ("jack", "forced-pick", 31)
    assert (rules.double_on_bump, rules.cracking) == (False, "any-defender")


def test_a_sitter_who_cracks_is_told_so(six):
    six.types("set cracking any-defender")
    assert six.refuses("bo and cy won 65, flo cracked").startswith("Flo sits out this hand.")


@pytest.mark.parametrize("said", ["switch to called ace", "stake 1"])
def test_what_was_so_all_evening_raises_no_question(table, said):
    assert table.types(f"b d 72; {said}").startswith("That is how you are playing now.")


def test_a_rule_that_came_in_later_can_be_made_the_whole_evenings(table):
    table.types("b d 50; we play double on the bump", "this")
    table.types("we play double on the bump", "all")
    assert table.totals == [2, -4, 2, -2, 2]
