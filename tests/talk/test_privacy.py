import pytest
from hypothesis import given, settings

from referee.prompt.completions import completions
from referee.table.privacy import is_face_down, masked
from tests.generate import NAMES, deals, dice, heading
from tests.helpers import HOLDS, TRICKS

NOTED = "Noted, and kept off the screen."


@settings(max_examples=settings.default.max_examples // 3)
@given(deals(), dice)
def test_the_same_public_play_gives_the_same_screen(new_table, deal, random):
    rules = deal.game.rules
    private = [line for line in deal.lines(0, shown=True) if line.startswith(("holds", "blind", "bury"))]
    if deal.game.picker is not None:
        private += [f"under {deal.face}"] * deal.game.under * (deal.game.picker != 0)
        private += [f"partner {NAMES[seat]}" for seat in deal.side - {deal.game.picker}]
    told, untold = (new_table(" ".join(NAMES[: rules.handed])) for _ in range(2))
    for table in (told, untold):
        table.types([*heading(rules)[:-1], *deal.lines(0)])
    for line in private:
        assert told.types([line]) == f"{NOTED}\n" + untold.panel
    for card in deal.cards[:-1]:
        for line in [card, *random.choice([[], ["sheet"], ["undo", "redo"], [card]])]:
            assert told.tries(line) == untold.tries(line)


def test_the_unders_face_is_not_taken_for_the_next_players_card(table):
    table.types("a as under")
    assert "seven" not in table.types("under 7d", "face")
    table.types("under 7s", "played")
    assert table.stored[-2:] == ["under 7D", "trick Ann: under 7S"]


def test_a_partner_who_is_only_worked_out_is_not_shown(table):
    screen = table.types("b as; 9s 7s ks 10s") + table.types("sheet")
    assert "Partner: not shown yet" in screen
    assert "+Ed" not in screen


def test_a_finished_trick_stays_only_until_the_next_is_begun(table):
    assert "KS" in table.types(f"b as; {TRICKS[0]}")
    assert "KS" not in table.types("qd") + table.tries("fix", "")


def test_undo_fix_and_refusals_do_not_repeat_a_private_line(table):
    table.types(f"{HOLDS}; b as; bury 10h kh")
    heard = [table.types("undo"), table.types("redo"), table.tries("fix", ""), table.tries("fix line 8", "")]
    heard += [table.refuses(line) for line in ("bury 10h kx", "bury 10h 7c", "partner ex", "under 10h")]
    for secret in ("10h", "kh", "kx", "ten of hearts", "9d", '"ex"'):
        assert secret not in "".join(heard).lower()


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("holds b qc 7", "holds * ** *"),
        (" BURY 10h,kh", " BURY ******"),
        ("ｂｌｉｎｄ 7h", "ｂｌｉｎｄ **"),
        ("partner ed", "partner **"),
        ("b as under 9d", "b as under **"),
        ("call as under 9d", "call as under **"),
        ("fix 2 bury 7h 8h", "fix 2 bury ** **"),
        ("burry th kh", "burry ** **"),
        ("b buried th", "b buried **"),
        ("hold c qc", "hold * **"),
        ("buryth kh", "bury** **"),
        ("b asunder9d", "b asunder**"),
        ("linda b 72", "linda b 72"),
        ("bo picked, di was partner, they got 72", "bo picked, di was partner, they got 72"),
        ("fix 2 partner ed", "fix 2 partner **"),
        ("Burt Holden 72", "Burt Holden 72"),
        ("set partner jack", "set partner jack"),
        ("trick 7s under 8s", "trick 7s under 8s"),
        ("Underwood b 72", "Underwood b 72"),
    ],
)
def test_private_arguments_are_masked_as_they_are_typed(typed, shown):
    assert masked(typed) == shown


def test_completion_and_history_keep_cards_and_private_lines_out():
    assert completions("", "se", ["Seth"]) == ["Seth", "settle", "set"]
    assert completions("partner", "s", ["Seth"]) == []
    assert [is_face_down(line) for line in ("qc 7d", "trick Bo: qc", "b d 72")] == [True, True, False]


def test_a_name_at_the_table_is_not_taken_for_a_private_word():
    assert (masked("holda b", names=["Holda"]), masked("holda b")) == ("holda b", "holda *")
