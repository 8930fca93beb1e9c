import pytest
from hypothesis import given, settings

from referee import api
from referee.event.any_record import read_sheet
from referee.views.layout import width, wrapped
from referee.views.sheet_text import fitted_sheet
from tests.generate import NAMES, any_deal, any_rules, dice, heading
from tests.helpers import TRICKS, scored, tricks

HAND = "; ".join(["b as", *TRICKS])


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        ("b d 72", "score Bo Di 72"),
        ("B - ws", "score Bo alone won schneider"),
        ("bo di ln", "score Bo Di lost no-trick"),
        ("b d 14 n", "score Bo Di 14 no-trick"),
        ("b d against 48", "score Bo Di against 48"),
        ("score b - l", "score Bo alone lost"),
        ("b d w times 2", "times 2; score Bo Di won"),
        ("leaster c, d", "score leaster Cy Di"),
        ("leaster", "pass all"),
        ("b", "pick Bo"),
        ("b -", "pick Bo; alone"),
        ("b; as", "pick Bo; call AS"),
        ("b as under", "pick Bo; call AS under"),
        ("b as; acad8c; 7c; 8h", "pick Bo; call AS; trick Ann: AC AD 8C 7C 8H"),
        ("b as under; 7s under 8s", "pick Bo; call AS under; trick Ann: 7S under 8S"),
        ("b as under; under 9d", "pick Bo; call AS under; under 9D"),
        (
            "b -; ac; shows c 7c 8c 9c kc qc qs; 10c",
            "pick Bo; alone; trick Ann: AC; shows Cy 7C 8C 9C KC QC QS; plays Bo: 10C",
        ),
        ("b -; ac 10c; 72", "pick Bo; alone; trick Ann: AC 10C; score Bo alone 72"),
    ],
)
def test_short_forms_are_stored_in_full(table, typed, stored):
    table.types(typed)
    assert [line for line in table.stored if not line.startswith("result")] == [
        "deal Ed",
        *stored.split("; "),
    ]


def test_where_the_picker_is_always_alone_no_partner_need_be_typed(new_table):
    table = new_table("Ann Bo Cy")
    table.types("rules three-handed; a 72; b - w; c ls")
    assert table.totals == [3, 3, -6]


def test_the_keys_that_a_hand_takes(table):
    keys = [line.replace("10", "t").replace(" ", "") for line in TRICKS]
    for lines, most in ((["b d 72"], 7), (["b as", *keys], 75)):
        table.types("deal e")
        table.types(lines)
        assert sum(len(line) + 1 for line in lines) <= most
    assert table.totals == [-3, 6, -3, -1, 1]


def test_a_hand_is_echoed_in_full_with_its_sitter(six):
    screen = six.types("b d 72")
    assert "Bo (picker) and Di WON, 72 to 48. Flo sat out." in screen
    assert "Ann deals and sits out" in screen
    assert six.stored == ["deal Flo", "score Bo Di 72", "result Ann -1 Bo +2 Cy -1 Di +1 Ed -1"]


def test_a_count_that_could_be_just_the_bury_is_pointed_out(table):
    assert "no trick" not in table.types("b d 19")
    assert "fix no-trick" in table.types("b d 14")
    table.types("fix no-trick")
    assert table.totals[1] == -4 - 6


@pytest.mark.parametrize(
    ("before", "line", "says"),
    [
        ("double", "b d 72", '"d" could be Di or Dot. Type di or do.'),
        ("double", "b e 72", "Ed sits out"),
        ("double", "b x 72", '"x" is not at the table'),
        ("double", "b 7x", "Two words are a pick and a call"),
        ("double", "linda b 72", "Linda is not at the table"),
        ("double", "holda and bo won", "Holda is not at the table"),
        ("double", "bo and cy almost won", '"almost" leaves it open'),
        ("double", "bo deals?", "asked, not told"),
        ("b as; 7c", "cy plays 8c", "It is Bo's card"),
        ("double", "setle", "Did you mean settle?"),
        ("double", "qc 7d", "No card is due"),
        ("b as", "ks 1s as", '"1s" (Bo\'s card) is not a card. For the ten of spades'),
        ("b as", "ksxxas", '"xx" (Bo\'s card) is not a card'),
        ("b as; 7c 8c", "8c", "eight of clubs has been entered already"),
        ("b as; 7c 8c", "9c kc ac 10c", "never spill"),
        ("b as; 7c", "adjust a 1 b -1", "goes between hands"),
        ("b c 72", "result Bo +4 Cy -4", "not what hand 1 comes to"),
    ],
)
def test_a_refusal_says_why_and_changes_nothing(new_table, before, line, says):
    table = new_table("Ann Bo Cy Di Dot Ed")
    table.types(before)
    table.asks = False
    assert says in table.refuses(line)


def test_an_exact_name_beats_the_start_of_one_and_position_tells_it_from_a_card(new_table):
    table = new_table("Al Alma JD KC Ed")
    table.types("al alm 72; jd kc 72; kc as; jd kc")
    assert [line for line in table.stored if line[:4] in ("scor", "pick", "tric")] == [
        "score Al Alma 72",
        "score JD KC 72",
        "pick KC",
        "trick JD: JD KC",
    ]


def test_a_line_that_could_be_for_either_hand_is_asked_about(table):
    table.types(HAND)
    table.types("b e 114", "last")
    assert table.totals[1] == 4
    table.types("misdeal", "new")
    table.types("b e 114; misplay c", "last")
    assert table.totals == [-2, 6, -5, -2, 3]


def test_the_under_is_asked_for_after_the_last_card_if_the_score_needs_it(table):
    opening = "a as under; qc7d8d9dkd; qsjdjhjsjc; ac7c8c9ckc; ah7h8hkhth"
    assert table.types(f"{opening}; under as qd 8s 9s; tc ks ts ad 7s").endswith("The under was> ")
    assert "WON, 96 to 24" in table.types("td")


def test_a_claim_is_counted_only_once_the_cards_are_down_and_a_card_withdraws_it(table):
    table.types(tricks(5))
    table.refuses("claim b", "", "no")
    assert "The claim was not checked" in table.types("claim b", "", "yes")
    table.types("js ah; 8h 8s 10c")
    assert table.totals == [-2, 4, -2, -2, 2]


def test_one_who_fell_behind_may_keep_just_the_score(table):
    table.types(tricks(2))
    table.refuses("b c 72", "no")
    table.types("b c 72", "yes")
    assert (table.totals, table.stored[1]) == ([-1, 2, 1, -1, -1], "score Bo Cy 72")


def test_people_come_and_go(table):
    assert "Clockwise: Ann, Bo, Gus, Cy, Di, Ed." in table.types("join Gus", "b")
    table.types("out a; g c 72; rename g Gustav; paid e g 1; leave e; players d c g b a")
    assert table.stored[-4:] == [
        "rename Gus Gustav",
        "paid Ed Gustav 1",
        "leave Ed",
        "players Di Cy Gustav Bo Ann",
    ]
    assert "Ed has left" in table.refuses("ed c 72")
    assert "Ed -1, loses 1, settled" in table.types("settle", "no")


def test_a_typed_deal_outlasts_a_new_name_or_a_leaver(six):
    six.types("deal c out a; rename c Cyd; b d 72")
    assert six.stored[:2] == ["rename Cy Cyd", "deal Cyd out Ann"]
    six.types("deal f out b; leave a")
    assert six.stored[-2:] == ["leave Ann", "deal Flo"]


def test_one_who_left_comes_back_by_initial(six):
    assert "Flo leaves, and owes 1." in six.types("out a; b c 70; leave f", "no")
    six.types("join f", "yes", "")
    assert six.stored[-1] == "join Flo"


@pytest.mark.parametrize(("scope", "lost"), [("this", -10), ("next", -8), ("all", -12)])
def test_a_change_of_rules_asks_from_when(table, scope, lost):
    table.types("a b 40; a")
    assert "every loss of the picking side is doubled" in table.types("set double_on_bump yes", scope)
    table.types("a b 40; a b 40")
    assert table.totals[0] == lost


def test_a_preset_is_written_out_and_says_what_it_drops(table):
    table.types("set spitz first; a b 70")
    assert "drops tonight's own rule for the rank of the trump seven" in table.types("rules doubler", "this")
    assert table.stored[-2:] == ["rules standard", "set all_pass doubler"]


def test_rules_that_an_earlier_hand_could_not_have_had_are_refused_for_the_whole_evening(table):
    table.types("leaster a")
    assert "Hand 1 could not have gone that way" in table.refuses("set all_pass doubler", "all")


def test_a_faulty_rules_file_is_not_used(table):
    (table.path.parent / "friday.yaml").write_text("all_pass: dubler")
    assert "You are still playing: called ace, leaster" in table.refuses("rules friday.yaml")


def test_a_crack_without_cracking_offers_to_turn_it_on(table):
    table.refuses("a b 70 crack c", "no")
    table.types("a b 70 crack c", "yes")
    assert table.totals[0] == 4


def test_settle_goes_through_a_hand_left_open(table):
    table.types(tricks(1))
    table.types("deal", "yes")
    table.types("a b 70")
    assert "Bo +3, wins 3" in table.types("settle", "b e 119", "b e 72", "no")


def test_the_screen_fits_80_columns_with_twelve_at_the_table(new_table):
    table = new_table(
        "Annabelle Bartholomew Cyprian Dionysia さくらさくら Florence Gustav Halvard Ida Jo Kit Lou"
    )
    screens = [
        table.types(line) for line in ("b c 72", "c as", "qc 7d", "sheet", "help", "help table", "help fix")
    ]
    assert max(width(line) for screen in screens for line in wrapped(screen).split("\n")) <= 80


@settings(max_examples=settings.default.max_examples // 2)
@given(dice)
def test_a_hand_typed_in_any_pieces_under_any_rules_scores_as_its_record_does(new_table, random):
    rules = any_rules(random)
    deal, table = any_deal(random, rules), new_table(" ".join(NAMES[: rules.handed]))
    table.types([*heading(rules)[:-1], *deal.lines(0)])
    for trick in deal.tricks:
        cut = random.randrange(len(trick))
        pieces = [trick[:cut], trick[cut:]] if "under" not in trick else [[card] for card in trick]
        table.types([random.choice(["", " "]).join(piece).lower() for piece in pieces if piece])
    if deal.face:
        table.types([f"under {deal.face}"])
    assert api.score_file(table.path)["hands"] == scored(deal.record())["hands"]


@pytest.mark.parametrize(("people", "room"), [(5, 45), (6, 45), (8, 45), (7, 80), (8, 80)])
def test_the_sheet_is_in_one_piece(new_table, people, room):
    names = ["Annabelle", "Bartholomew", "Cyprian", "Dionysia", "Edmund", "Florence", "Gustav", "Halvard"][
        :people
    ]
    table = new_table(" ".join(names))
    table.asks = False
    table.types(["deal a", "b d 72 times 9"] * 3)
    header, _, *rows = fitted_sheet(read_sheet(table.path), room).split("\n")
    assert (len(rows), max(map(width, [header, *rows])) <= room) == (4, True)
    assert [name[:2] for name in header.split()[1 : people + 1]] == [name[:2] for name in names]
    assert "+54" in rows[-1]


def test_the_hint_after_all_have_passed_is_for_a_leaster(table):
    screen = table.types("pass all")
    assert ("NAME won the leaster" in screen, "won 72" in screen) == (True, False)
