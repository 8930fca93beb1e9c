import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.helpers import TRICKS, tricks

ENTRIES = [
    "a b 70", "c - 20", "leaster d", "pass all", "b as", "b -", *TRICKS[:2], "qc", "7h", "deal", "misdeal", "misplay a",
    "stand", "double", "stake 2", "set all_pass doubler", "rules wisconsin", "join Gus", "leave e", "rename a Amy",
    "paid a b 1", "fix 1 c d 40", "fix 1 remove", "fix 1 insert d e 95", "fix trick 1 remove", "fix qc qh", "drop",
    "bury 9c 8h", "claim b", "concede c", "crack d", "# a note", "fix line 6 remove", "fix 1 deal c", "out a",
]  # fmt: skip


@settings(max_examples=settings.default.max_examples // 2)
@given(st.lists(st.sampled_from(ENTRIES), min_size=4, max_size=20))
def test_undo_restores_what_was_there_and_redo_what_was_undone(new_table, entries):
    table = new_table("Ann Bo Cy Di Ed Flo")
    table.asks = False
    seen = [(table.path.read_bytes(), table.panel)]
    for entry in entries:
        table.tries(entry)
        now = (table.path.read_bytes(), table.panel)
        assert now == seen[-1] or not table.refusals
        seen += [now] * (not table.refusals)
    assert new_table("", path=table.path).panel == seen[-1][1]
    for word, states in (("undo", seen[-2::-1]), ("redo", seen[1:])):
        for state in states:
            table.types(word)
            assert (table.path.read_bytes(), table.panel) == state


def test_after_a_restart_undo_takes_back_the_last_entry(table, new_table):
    table.types("a b 70")
    before = table.stored
    table.types("c d 70")
    again = new_table("Ann Bo Cy Di Ed", path=table.path)
    assert "Cy (picker) and Di won with 70" in again.types("undo")
    assert again.stored == before
    again.types("undo")
    (table.path.parent / ".a.sheep.undo").unlink()
    again = new_table("", path=table.path)
    assert "nothing to take back" in again.refuses("undo")


def test_an_old_mistake_shows_who_gains_and_loses(six):
    six.types("a b 70; c f 72; a c 70")
    assert "Ed gains 2, Flo loses 2. No other hand changes." in six.types("fix 2 cy ed 72")
    assert "# was: result Bo -1 Cy +2 Di -1 Ed -1 Flo +1" in six.path.read_text()
    assert six.totals == [4, 0, 2, -3, -1, -2]


def test_a_correction_rewrites_every_result_that_it_affects(table):
    table.types("set all_pass doubler; pass all; a b 70")
    assert "Also changed: hand 2." in table.types("fix 1 c d 70")
    assert table.totals == [1, 0, 1, 0, -2]


@pytest.mark.parametrize(
    ("fix", "totals"),
    [("fix 1 remove", [-1, -1, 2, 1, -1, 0]), ("fix 2 insert b - 70", [1, 5, 0, -1, -3, -2])],
)
def test_the_deal_moves_on_from_a_correction_in_a_record_written_by_hand_too(six, fix, totals):
    six.path.write_text(six.path.read_text() + "score Ann Bo 70  # kept\nscore Cy Di 70\n")
    six.types(fix)
    assert six.totals == totals
    assert "# kept" in six.path.read_text()


@pytest.mark.parametrize(
    ("typed", "fix"),
    [
        ("9S 7S KS 10S AS; QD 7D 9D 8D QS", "fix qd qd"),
        ("9S 7S KS 10S AS; QD 7D 9D 8D QH", "fix qh qs"),
        ("9S 7S 10S KS AS; QD 7D 9D 8D QS", "fix ks ts"),
        ("9S 8S KS 10S AS; QD 7D 9D 8D QS", "fix trick 1 9s 7s ks ts as"),
        ("9S 7S KS 10S AS; QD 9D 8D QS", "fix insert 7d before 9d"),
        ("9S 7S KS 10S AS; QD 7D KD 9D 8D; QS", "fix remove kd"),
        ("9S 7S KS 10S AS; QD 7D 9D 8D QS; QC", "fix trick 3 remove"),
        ("9S 7S KS 10S AS; QD 7D; shows c 8d ac 9c ah jh; 9D 8D QH", "fix 1 qh qs"),
    ],
)
def test_cards_are_changed_inserted_and_removed(table, typed, fix):
    table.types(f"b as; {typed}; {fix}")
    table.types(TRICKS[2:])
    assert table.totals == [-2, 4, -2, -2, 2]


def test_a_missed_trick_is_inserted_and_the_next_leader_is_asked_about(table):
    table.types(f"b as; {TRICKS[0]}; {TRICKS[2]}")
    assert "Did Di lead it" in table.types(f"fix trick 2 insert {TRICKS[1]}", "yes")
    table.types(TRICKS[3:])
    assert table.totals == [-2, 4, -2, -2, 2]


def test_dropping_the_cards_keeps_the_score(table):
    table.types(f"{tricks()}; a b 70; fix 1 drop")
    assert [line for line in table.stored if line[:5] in ("trick", "score")] == [
        "score Bo Ed 114",
        "score Ann Bo 70",
    ]


def test_lines_of_a_hand_and_lines_between_hands_are_corrected(six):
    six.types("a b 70; paid a b 5; fix 1 deal f out e")
    assert "paid Ann Bo 5" in six.types("fix", "a c 70")
    line = six.path.read_text().splitlines().index("paid Ann Bo 5") + 1
    six.types(f"fix line {line}", "paid b a 0.50")
    assert (six.totals, six.stored[-1]) == ([2, -1, 1, -1, 0, -1], "paid Bo Ann 0.50")


def test_a_forgotten_player_is_added_to_the_heading(table):
    table.types("b d 72; fix line 4 players Ann Bo Cy Di Flo Ed")
    assert table.totals == [-1, 2, -1, 1, -1, 0]


def test_a_correction_that_cannot_be_so_is_refused(six):
    six.types(f"{tricks()}; c d 70")
    assert "sits out" in six.refuses("fix 2 a b 70")
    assert "entered already" in six.refuses("fix 1 trick 1 9s 7s ks ts qc", "no")
    assert "no hand 3" in six.refuses("fix 3 a b 70")


def test_an_edit_from_outside_is_read_and_kept(table):
    table.types("a b 70")
    edited = table.path.read_text().replace("score Ann Bo 70", "score Ann Bo 75  # recounted")
    table.path.write_text(edited)
    assert "changed elsewhere" in table.types("c d 70")
    table.types("undo")
    assert table.path.read_text() == edited
