import pytest

from referee import api
from tests.helpers import HOLDS, TRICKS, tricks

OPENING = "a -; ac 9c 7c 8h kc; qc 7d 8d 9d jd; 8c qd 7h"


def test_the_typing_is_doubted_before_anyone_is_named(table):
    table.types(OPENING)
    table.refuses("tc", "no")
    assert "Ann AC   Bo 9C   Cy 7C   Di 8H   Ed KC" in table.heard[0]
    assert "Did Di play the ten of clubs?" in table.heard[0]
    assert "a rule on following suit would have been broken" in table.heard[0]
    assert "did not" not in "".join(table.heard)


def test_the_earlier_play_can_be_corrected_on_the_spot(table):
    table.types("a -; ac 9c 7c 8h kc; qc 7d 8d 9d jd; 7s 8s qd; 9s ks; 7h")
    assert "did not follow" not in table.types("tc", "fix", "ac 9c 7c 8c kc")
    assert table.stored[3::3] == ["trick Ann: AC 9C 7C 8C KC", "trick Cy: 7H 10C"]


def test_two_cards_that_were_swapped_are_put_right_together(table):
    table.types("a -; ac 9c 7c 8h kc; qc 7d 8d 9d jd; 7s 8s qd; 9s ks; 7h")
    assert "Was that one the eight of hearts?" in table.types("tc", "fix", "ac 9c 7c tc kc", "yes")
    assert table.stored[3::3] == ["trick Ann: AC 9C 7C 10C KC", "trick Cy: 7H 8H"]


def test_the_card_asked_about_is_the_suspects_own(table):
    table.types("a -; bury 8c 9c; ac 7d 7c 8h kc; qc 8d 9d 10d kd")
    table.refuses("7s 8s tc 9s", "no")
    assert "Did Di play the ten of clubs?" in table.heard[0]


def test_a_false_claim_can_be_turned_into_a_concession(table):
    table.types(f"{HOLDS}; {tricks(5)}; bury 10h kh")
    assert "withdraws the claim" in table.types("claim c", "", "yes", "yes")
    table.types("concede c", "yes")
    assert table.totals == [-2, 4, -2, -2, 2]


def test_a_confirmed_renege_is_offered_rulings_with_their_cost(table):
    table.types(OPENING)
    screen = table.types("tc", "yes")
    assert "As entered: Di did not follow suit in trick 1" in screen
    assert "the hand ends: Di -4, Ann +4" in screen
    table.types("misplay di")
    assert table.totals == [4, 0, 0, -4, 0]


def test_play_goes_on_after_stand_in_the_middle_of_a_trick(table):
    table.types(OPENING)
    table.types("tc", "yes")
    assert "Bo took trick 3" in table.types("stand; 7s")
    assert table.stored[-2:] == ["stand", "plays Ed: 7S"]


def test_the_offer_does_not_tell_the_sides_while_the_partner_is_hidden(new_table):
    def offer(partner):
        table = new_table()
        table.types(f"a as; partner {partner}; {OPENING[5:]}")
        return table.types("tc", "yes")

    assert offer("d") == offer("c")


@pytest.mark.parametrize(
    ("answers", "says"),
    [
        (["ac", "ah", "kc"], "was illegal: the lead counts as clubs, and the player held the king of clubs"),
        (["ac", "ah", "qc", "as"], "was legal, going by these cards"),
        (["xx", "7d", "7h", "jh"], "the lead counts as trump, and the player held the jack of hearts"),
        (["8s", "7s", "as", "as", "no"], "must fall on the first lead"),
        (["8s", "7s", "as", "as", "yes"], "was legal"),
        (["8h", "as", "", "as", "no", "no"], "may not be thrown"),
        (["8h", "as", "", "as", "no", "yes"], "was legal"),
        (["8h", "7s", "qc", "as", "no", "yes", "no"], "must keep a card of the called suit"),
        (["8h", "7s", "qc", "as", "no", "yes", "yes"], "was legal"),
        (["", "7s", "as", "as", "no"], "only with that card"),
    ],
)
def test_a_dispute_in_an_untyped_hand_asks_only_what_matters(table, answers, says):
    assert says in table.types("dispute", *answers, *[""] * ("was legal" not in says))
    assert table.stored == []


UNTYPED = ("dispute", "ace of clubs", "ah", "kc")


def test_an_illegal_play_goes_on_to_the_rulings_and_is_recorded_with_its_evidence(table):
    screen = table.types(*UNTYPED, "ed", "bo", "di", "schneider")
    assert "the hand ends: Ed -3, Di +1, Bo +2" in screen
    assert table.totals == [0, 4, 0, 2, -6]
    assert "# Disputed, played by Ed: The ace of hearts was illegal" in table.path.read_text()


def test_a_ruling_on_a_hand_already_scored_takes_its_sides(table):
    table.types("b d 72")
    table.types(*UNTYPED, "di", "last", "misplay")
    assert table.totals == [1, 0, 1, -3, 1]


@pytest.mark.parametrize(
    ("led", "played", "held"),
    [
        ("9c", "ah", "10c"),  # Ann showed the ace of hearts
        ("9c", "7h", "ac"),  # and the ace of clubs
        ("9c", "jh", "10c"),  # Bo's jack fell on trump
        ("qh", "7h", "jc"),  # on that lead he played the king of diamonds
        ("js", "7h", "kd"),  # which he no longer held
    ],
)
def test_nobody_is_ruled_against_on_cards_that_the_hand_has_elsewhere(table, led, played, held):
    table.types("ann goes alone; qd jh jd ad td; qh kd 9d 8d 7d; ann claims qc qs ac ah")
    assert "cannot have been Bo's play in hand 1" in table.refuses("dispute", led, played, held, "bo", "last")


def test_a_ruling_after_the_result_does_not_ask_for_a_partner_who_was_entered(table):
    table.types("a as; partner d; bury 7h 8h; qd jh jd ad td; qh kd 9d 8d 7d; a concedes", "yes")
    table.types("misplay e", "last")
    assert table.totals == [2, 0, 0, 1, -3]


@pytest.mark.parametrize(
    ("rules", "answers", "totals"),
    [
        ("standard", ["bo", "di"], [0, 2, 0, 1, -3]),
        ("standard", ["bo", "alone"], [0, 4, 0, 0, -4]),
        ("standard", ["ed", "di"], [1, 1, 1, 0, -3]),
        ("standard", ["not known"], [1, 1, 1, 1, -4]),
        ("standard", ["bo", ""], [1, 1, 1, 1, -4]),
        ("jack-of-diamonds", ["bo", "di"], [0, 2, 0, 1, -3]),
        ("wisconsin", ["ann", "ed", "cy", ""], [0, 4, 4, 4, -12]),
    ],
)
def test_a_misplay_in_an_untyped_hand_asks_what_the_penalty_needs(table, rules, answers, totals):
    table.types(f"rules {rules}; misplay e", *answers)
    assert table.totals == totals


def test_a_penalty_that_needs_no_sides_asks_nothing_and_nor_does_a_pipe(table, piped):
    table.types("set penalty offender-pays; misplay e")
    assert table.totals == list(piped("misplay e", "Ann Bo Cy Di Ed")[1].values()) == [1, 1, 1, 1, -4]


@pytest.mark.parametrize(
    ("line", "answers", "says"),
    [
        ("who takes ac 10c 7d kc 9c", [], "seven of diamonds, played third, takes it"),
        ("dispute", ["trick", "9s under ks", "as"], "king of spades, played third, is winning so far"),
        ("what can I call with qc qs jd 7s 9s ah 8h 7d", [], "may call the ace of spades, or go alone"),
        (
            "dispute call",
            ["qc qs jd 7s 9s ah 8h 7d", "as", "7s 9s"],
            "must have a fail card of the called suit",
        ),
    ],
)
def test_tricks_and_calls_are_judged_with_nothing_recorded(table, line, answers, says):
    assert says in table.types([line], *answers)
    assert table.stored == []


def test_a_good_claim_ends_the_hand_with_its_reason(table):
    screen = table.types(f"{tricks(3)}; qc jh kd jc jd; bo claims qh js")
    assert "The claim is good: they are all trump" in screen
    assert table.totals == [-2, 4, -2, -2, 2]


def test_a_beatable_claim_accuses_nobody_and_play_can_go_on(table):
    screen = table.types(f"{tricks(3)}; claim c", "jh ac ah", "play")
    assert "The claim is beatable" in screen
    assert ("WON" in screen, "LOST" in screen, table.stored[-1]) == (False, False, "shows Cy JH AC AH")
    table.types(TRICKS[3:])
    assert table.totals == [-2, 4, -2, -2, 2]


def test_when_the_others_show_a_beatable_claim_is_judged_exactly(table):
    answers = ("show", "10c", "js", "8h", "8s", "yes")
    assert "no way of playing is sure" in table.types(f"{tricks(5)}; cy claims ah", *answers)


@pytest.mark.parametrize("asks", [True, False])
def test_the_verdict_on_the_screen_does_not_use_the_private_lines(new_table, asks):
    """The last two trump were buried, which the table cannot know."""

    def screen(private):
        table = new_table()
        table.types(
            [*private, "a -", "qc qs qh qd jc", "js jh jd ad 10d", "kd 9d 7h 8h 9h", "as 7s 8s 9s ks"]
        )
        table.asks = asks
        said = table.types("ann claims ac 10c", *["accept"] * asks)
        return next(line for line in said.split(". ") if "The claim is" in line).split("The claim is")[
            1
        ], table

    (told, table), (untold, other) = screen([]), screen(["holds a qc js kd as 8d 7d", "blind ac 10c"])
    assert told == untold
    assert told.startswith(" beatable")
    assert [api.score_file(t.path)["hands"][0]["claim"] for t in (table, other)] == ["beatable", "good"]
