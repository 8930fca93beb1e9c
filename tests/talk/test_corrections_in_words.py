"""Second thoughts, held to the evening that entering it right gives. Flo deals first, and sits out."""

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

NAMES = ["ann", "bo", "cy", "di", "ed"]
COUNTS = [14, 28, 45, 60, 61, 72, 90, 95]
CHANGES = {
    "ed left": "leave ed",
    "Gus joins after ann": "join Gus after ann",
    "the next hand is doubled": "double",
    "cy deals next": "deal cy",
    "di sits out next hand": "out di",
    "we go to 50 cents a point": "stake 0.50",
    "ann paid bo a dollar": "paid ann bo 1",
    "bo and ed switch seats": "players ann ed cy di bo flo",
    "cy is fined 4": "fine cy 4",
    "Gus takes flo's seat": "leave flo; join Gus after ed",
}


@given(
    st.permutations(NAMES),
    st.sampled_from(COUNTS),
    st.sampled_from(sorted(CHANGES)),
    st.sampled_from([", then ", " and then ", ", ", ". "]),
    st.booleans(),
)
def test_a_hand_and_a_change_in_one_line_equal_the_two_in_two(piped, names, count, change, link, hand_first):
    hand = f"{names[0]} and {names[1]} got {count}"
    said, plain = [hand, change], [f"{names[0]} {names[1]} {count}", CHANGES[change]]
    order = 1 if hand_first else -1
    assume(expected := piped("; ".join([*plain[::order], "leaster bo"])))
    assert piped([link.join(said[::order]), "leaster bo"]) == expected


@given(st.permutations(NAMES), st.permutations(COUNTS), st.booleans(), st.booleans(), st.data())
def test_a_spoken_correction_equals_entering_it_right(piped, names, counts, is_cracked, is_earlier, data):
    (picker, partner, other, cracker, last), (count, recount, *_) = names, counts
    crack = f"crack {cracker}" if is_cracked else ""
    ways = {
        f"{other} not {partner}": f"{picker} {other} {count} {crack}",
        f"{other} instead of {picker}": f"{other} {partner} {count} {crack}",
        f"{other} was the partner": f"{picker} {other} {count} {crack}",
        f"sorry, {other} picked": f"{other} {partner} {count} {crack}",
        f"actually {partner} picked": f"{partner} {picker} {count} {crack}",
        "other way around": f"{partner} {picker} {count} {crack}",
        f"{picker} was alone": f"{picker} - {count} {crack}",
        f"actually it was {recount}": f"{picker} {partner} {recount} {crack}",
        f"{recount} not {count}": f"{picker} {partner} {recount} {crack}",
        f"no, the defenders had {recount}": f"{picker} {partner} {120 - recount} {crack}",
        f"forgot {last} cracked": f"{picker} {partner} {count} crack {last}",
        "nobody cracked": f"{picker} {partner} {count}",
        "it was on a doubler": f"{picker} {partner} {count} {crack} times 2",
        f"oops, {other} won the leaster": f"leaster {other}",
    }
    said = data.draw(st.sampled_from(sorted(ways)))
    later = ["c d 66"] if is_earlier else []
    wrong = [f"{picker} {partner} {count} {crack}", *later, f"on hand 1, {said}" if is_earlier else said]
    assert piped(wrong) == piped([ways[said], *later]) != None  # noqa: E711


@pytest.mark.parametrize(
    ("said", "plain"),
    [
        ("b d 72; cy cracked that one; c e 72", "b d 72 crack c; c e 72"),
        ("b d 72; cy had cracked", "b d 72 crack c"),
        ("b d 72; bo also blitzed", "b d 72 blitz b"),
        ("b d 72; ed sat that one out", "out e; b d 72"),
        ("b d 72; ann had dealt", "deal a; b d 72"),
        ("b d 72; cy cracked this one; d e 72", "b d 72; d e 72 crack c"),
        ("b d 72; c e 72; two hands ago it was 45", "b d 45; c e 72"),
        ("b d 72; c e 72; delete hand 1", "c e 72"),
        ("b d 72; b d 72; oops, that went in twice", "b d 72"),
        ("b d 72; c e 72; oops, that went in twice", None),
        ("b d 72; ed not cy", None),
        ("b d 72; 45 not 62", None),
        ("b d 72; di was the partner", "b d 72"),
        ("b d 72; actually bo and cy won", "b c 72"),
        ("b d 72; actually they took every trick", "b d wn"),
        ("b d 72; swap those two", "d b 72"),
        ("b - 72; he wasn't alone, di was partner", "b d 72"),
        ("b d 72 crack c; cy was the partner", "b c 72"),
        ("b d 72 crack c; ed not cy", "b d 72 crack e"),
        ("b d 72 crack c recrack b; no recrack", "b d 72 crack c"),
        ("leaster c; ed tied too", "leaster c e"),
        ("ed reneged; cy not ed", "misplay c"),
        ("b as; no wait, hearts; ac", "b ah; ac"),
        ("b as; sorry, cy picked; ac", "c as; ac"),
        ("b d 72; ed paid bo 1; actually 2", "b d 72; paid e b 2"),
        ("b d 72; ed leaves; no, cy not ed; b d 72", "b d 72; leave c; b d 72"),
        ("b d 72; ed paid bo 1; no wait it was 45", None),
        ("b d 72; actually ed deals next; b d 72", "b d 72; deal e; b d 72"),
        ("bo and di won 72, ed sat out", "out e; b d 72"),
        ("bo and di won 72 then cy and ed got 45", "b d 72; c e 45"),
        ("Gus joins after ann, then gus and bo won 72", "join Gus after a; g b 72"),
        ("di partnered bo, 72", "b d 72"),
        ("bo picked and partnered di, 72", "b d 72"),
        ("di was with bo, 72", None),
        ("bo picked with di, we had 28", None),
        ("the defenders set bo and di, 75", "b d 45"),
        ("double; bo and di 72 on a doubler", "double; b d 72"),
        ("double; b d 72; forgot it was a doubler", "double; b d 72"),
        ("bo and di 72 on a doubler", "b d 72 times 2"),
        ("b d 72; cy paid up", "b d 72; paid c b 1"),
        ("b d 72; last round", "b d 72"),
        ("bo pickd, di parnter, 72", "b d 72"),
        ("bo and di won 72 by a landslide", None),
        ("boとdi 逆シュナイダー", "b d ls"),
    ],
)
def test_known_second_thoughts(piped, said, plain):
    assert piped(said) == (plain and piped(plain))
    assert plain is None or piped(plain)


def test_a_hand_left_open_by_a_finding_lends_the_next_no_picker(six):
    six.asks = False
    six.types("b a 72 crack e; di and bo won 72")
    assert "score Di Bo 72" in six.stored


@pytest.mark.parametrize("thrown_in", ["misdeal", "misplay e"])
def test_a_ruling_goes_when_all_are_said_to_have_passed(piped, thrown_in):
    assert piped(f"{thrown_in}; fix 1 pass all", rules="rules pot") == piped("pass all", rules="rules pot")


def test_a_correction_is_echoed_and_undone_like_fix(six):
    assert "Cy gains 2, Di loses 2" in six.types("b d 72; cy not di")
    six.types("undo")
    assert six.totals == [-1, 2, -1, 1, -1, 0]


def test_a_line_is_saved_whole_or_not_at_all_and_undone_whole(six):
    six.refuses("bo and di won 72, then Ann joins")
    six.types("bo and di won 72, then ed left", "yes")
    six.types("undo")
    assert six.stored == []


@pytest.mark.parametrize(
    "slip", ["70, sorry, 75", "70 no wait 75", "70 i mean 75", "40, sorry, cy and di won 75"]
)
def test_a_line_that_corrects_itself_is_a_new_hand(table, slip):
    table.types(f"ann and ed won 70; cy and di won {slip}")
    assert [line for line in table.stored if line.startswith("score")] == [
        "score Ann Ed 70",
        "score Cy Di 75",
    ]


def test_sorry_before_a_hand_that_is_all_new_asks_which_hand(table):
    assert "hand 1, which just ended" in table.types("ann and ed won 70; sorry, bo and cy lost 40", "new")
    assert len([line for line in table.stored if line.startswith("score")]) == 2


def test_a_forgotten_hand_goes_where_it_was_played(table):
    table.types("ann and ed won 70; we forgot a hand, cy and ann won 65", "1")
    assert [line for line in table.stored if line.startswith("score")] == [
        "score Cy Ann 65",
        "score Ann Ed 70",
    ]


def test_one_who_leaves_after_this_hand_plays_it(six):
    six.types("ed is leaving after this hand; bo and ed won 70")
    assert six.totals == [-1, 2, -1, -1, 1, 0]
    assert six.stored[-1] == "leave Ed"


def test_what_one_player_owes_is_said_first(table):
    assert table.types("bo and di won 70; what does cy owe").startswith("Cy owes 1.\n")


def test_there_was_a_crack_is_of_the_hand_just_ended(piped):
    assert piped("b d 52; there was a crack by cy") == piped("b d 52 crack cy")


def test_oh_and_points_back(piped):
    assert piped("b d 52; oh and cy cracked") == piped("b d 52 crack cy")
