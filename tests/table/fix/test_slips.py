"""A slip and its correction come to the evening entered right, and nothing is lost from outside."""

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from tests.helpers import TRICKS

SEVEN = "Ann Bo Cy Di Ed Flo Gus"


@st.composite
def hands(draw):
    picker, partner = draw(st.permutations("abcde"))[:2]
    picked = f"{picker} {partner} {draw(st.sampled_from(['72', '40', 'ws', 'ln', '61 times 2']))}"
    return draw(st.sampled_from([picked, picked, picked, f"{picker} - 95", "pass all", "deal; misdeal"]))


def as_correction(hand):
    return hand.removeprefix("deal; ")


@given(st.lists(hands(), min_size=2, max_size=4), hands(), st.data())
def test_a_slip_and_its_correction_equal_the_evening_entered_right(piped, right, wrong, data):
    at = data.draw(st.integers(0, len(right) - 1))
    before, (hand, *after) = right[:at], right[at:]
    restart = data.draw(st.sampled_from(["", "restart"]))
    slips = [
        [*before, wrong, hand, *after, restart, f"fix {at + 1} remove"],
        [*before, wrong, restart, *["undo"] * len(wrong.split(";")), hand, *after],
        [*right, f"fix {at + 1} remove", restart, "undo"],
    ]
    if after:
        slips.append([*before, *after, restart, f"fix {at + 1} insert {as_correction(hand)}"])
    if "times" not in wrong:  # a new score keeps the old multiplier, and says so
        slips.append([*before, wrong, *after, restart, f"fix {at + 1} {as_correction(hand)}"])
    players = data.draw(
        st.sampled_from(["Ann Bo Cy Di Ed", "Flo Ann Bo Cy Di Ed", "Flo Gus Ann Bo Cy Di Ed"])
    )
    *slip, correction = data.draw(st.sampled_from(slips))

    def evening(lines):
        return piped("; ".join(lines), players, "rules doubler")

    assume(evening(slip) and (expected := evening(right)))
    assert evening([*slip, correction]) == expected


@pytest.mark.parametrize(
    ("slipped", "right"),
    [
        ("b d 72; c e 72; c d 40; fix 1 misdeal", "misdeal; c e 72; c d 40"),
        ("b d 72; c e 72; fix 1 deal a", "deal a; b d 72; c e 72"),
        ("b d 72; deal d; c e 72; c b 72; fix 1 remove", "deal d; c e 72; c b 72"),
        ("b d 72; out e; c d 72; fix 2 insert d e 72", "b d 72; d e 72; out e; c d 72"),
        (f"c d 72; c as; {TRICKS[0]}; c f 72; fix 1 remove", f"deal a; c as; {TRICKS[0]}; c f 72"),
        ("times 2; b d 72; restart; undo; b d 40", "b d 40 times 2"),
        ("b d 72 times 2; restart; undo; b d 72 times 2", "b d 72 times 2"),
        ("b d 72; rules wisconsin; restart; undo; b d 40", "b d 72; b d 40"),
        ("b d 72; fix 1 b d 40; restart; undo; undo; restart; redo", "b d 72"),
        ("b d 72 crack e; fix 1 leaster a", "leaster a"),
        ("b d 72 crack e recrack b; fix 1 b e 72", "b e 72"),
        ("out c; deal a; b d 72", "deal a out c; b d 72"),
        ("out c; b d 72; fix 1 deal a", "deal a out c; b d 72"),
        ("deal a; b d 72; fix 1 out c", "deal a out c; b d 72"),
        ("out c; out e; b d 72", "out e; b d 72"),
        ("b d 72; out c; stake 5; b d 72", "b d 72; stake 5; out c; b d 72"),
        ("out c; stake 5; b d 72", "stake 5; out c; b d 72"),
        ("b d 72; deal c; set double_on_bump yes; b d 40", "b d 72; set double_on_bump yes; deal c; b d 40"),
    ],
)
def test_known_slips(piped, slipped, right):
    assert piped(slipped) == piped(right) != None  # noqa: E711


def test_named_sitters_stay_out_while_there_is_room(piped):
    assert piped("out c; out d; a b 72", SEVEN) == piped("deal g out c d; a b 72", SEVEN) != None  # noqa: E711
    assert piped("out e; out c; out d; a b 72", SEVEN) == piped("deal g out c d; a b 72", SEVEN)


def test_a_named_player_who_would_sit_out_is_asked_about(six, piped):
    assert piped("b d 72; c b 72; fix 2 insert d e 72") is None
    six.types("b d 72; c b 72")
    assert "Correct hand 2 first" in six.refuses("fix 2 insert d e 72", "no")
    assert "Bo would deal hand 3" in six.types("fix 2 insert d e 72", "yes")
    assert [line for line in six.stored if line.startswith("deal")] == ["deal Flo", "deal Ann", "deal Ann"]


def test_the_table_is_told_of_the_right_hands_fault(six):
    six.asks = False
    six.types("b d 72; b d 72 crack c")
    six.types("fix 1 crack e")
    screen = "".join(six.heard)
    assert ("Ed cracked" in screen, "Cy cracked" in screen) == (True, False)


def test_a_correction_says_what_it_keeps_and_drops(six):
    six.types("rules wisconsin; set blitz black-queens; b d 72 blitz b times 3")
    assert "Kept: times 3.\nDropped: Bo's blitz." in six.types("fix 1 b d 72 crack e")
    assert "Kept: times 3 and Ed's crack." in six.types("fix 1 b d 75")
    assert "Dropped: Ed's crack." in six.types("fix 1 leaster a")


@pytest.mark.parametrize("entry", ["b d 72 times 2 times 3", "b as"])
def test_with_only_the_record_to_go_by_undo_takes_the_whole_entry(table, new_table, entry):
    before = table.types("a b 70") and table.stored
    table.types([entry])
    (copy := table.path.with_name("copy.sheep")).write_bytes(table.path.read_bytes())
    (again := new_table("", path=copy)).types("undo")
    assert again.stored == before


def test_undo_straight_after_a_refusal_asks_first(table):
    table.types("a b 70")
    table.refuses("a x 70")
    assert "Nothing was taken back" in table.types("undo", "no")
    table.refuses("a x 70")
    assert "Ann (picker) and Bo won with 70" in table.types("oops", "yes")
    assert table.stored == []


@pytest.mark.parametrize(("answer", "files"), [("follow", ["b.sheep"]), ("back", ["a.sheep", "b.sheep"])])
def test_a_renamed_record_is_followed_or_put_back(table, answer, files):
    table.types("a b 70; c d 70")
    table.path.rename(table.path.with_name("b.sheep"))
    assert "seems to be b.sheep now. It had hands 1 and 2" in table.types("e a 70", answer)
    assert sorted(path.name for path in table.path.parent.glob("*.sheep")) == files
    assert table.path.with_name(files[0]).read_text().count("score") == 3


def test_a_deleted_record_is_written_again_if_the_table_says_so(table):
    table.types("a b 70")
    table.path.unlink()
    table.tries("c d 70", "no")
    assert not table.path.exists()
    table.types("c d 70", "yes")
    assert table.totals == [1, 0, 1, 0, -2]


def test_hands_that_an_old_copy_loses_are_named_and_put_back_with_its_edit_kept(table):
    table.types("a b 70")
    old = table.path.read_text()
    table.types("c d 70; paid e a 1; c d 70")
    table.path.write_text(old.replace("Bo 70", "Bo 75"))
    assert "has lost hands 2 and 3 and 1 other line" in table.types("e a 40", "yes")
    assert (table.stored[1], table.totals) == ("score Ann Bo 75", [-1, 0, 4, 2, -5])


def test_in_a_pipe_lost_hands_are_named_and_undo_puts_them_back(table):
    table.asks = False
    old = table.types("a b 70") and table.path.read_text()
    table.types("c d 70")
    table.path.write_text(old)
    assert "has lost hand 2. To put that back, enter undo." in table.refuses("e a 40")
    table.types("undo")
    assert table.totals == [1, 0, 1, 0, -2]


def test_an_undo_on_another_screen_is_no_loss(table, new_table):
    table.types("a b 70; c d 70")
    new_table("", path=table.path).types("undo")
    assert "lost" not in table.types("total").replace("lost alone", "")
