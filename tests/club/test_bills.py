"""Bills and pages that a member can check."""

import errno
import re

import pytest

from referee import api
from tests.helpers import EXAMPLES, FIVE, TRICKS, balances_of, finding, lines_of, run


def page_of(path, folder):
    run("report", path, "-o", folder / "page.html")
    return (folder / "page.html").read_text(encoding="utf-8")


def test_a_correction_after_paid_all_bills_the_difference(table):
    table.types("b d 72; paid all; fix 1 c d 72")
    assert api.score_file(table.path)["payments"] == [{"from": "Bo", "to": "Cy", "amount": "3"}]


def test_two_records_with_the_same_totals_but_other_hands_both_count(tmp_path):
    for name, hands in (("a", "score Bo Di 72; score Cy Ed 80"), ("b", "score Cy Ed 65; score Bo Di 70")):
        (tmp_path / f"{name}.sheep").write_text("\n".join(lines_of(f"date 2026-01-02; {FIVE}; {hands}")))
    answer = api.season(tmp_path)
    assert (answer["evenings"], answer["findings"]) == (2, [])


def test_a_seasons_page_does_not_bill_an_evening_that_is_paid(tmp_path):
    (tmp_path / "a.sheep").write_bytes((EXAMPLES / "friday.sheep").read_bytes())
    run("paid", tmp_path, "all", "--on", "2026-12-05")
    page = page_of(tmp_path, tmp_path)
    assert ("Di pays Flo" in page, "Di -6, loses $1.50" in page) == (False, True)


def test_a_page_has_the_points_at_each_stake(table, tmp_path):
    table.asks = False
    table.types("b d 72; stake 2; a c 72")
    page = page_of(table.path, tmp_path)
    assert "Hand 1, at 1" in page
    assert "Hand 2, at 2" in page
    assert "<td class=text>Ann</td><td>-1</td><td>+2</td><td>+3</td>" in page


def test_a_ruling_says_what_was_done_and_how_the_amount_comes_about(tmp_path):
    lines = [
        FIVE,
        "pick Bo",
        "call AS",
        "partner Ed",
        "# Disputed, played by Di: The ace was illegal.",
        "misplay Di",
    ]
    lines += [
        "pick Bo",
        "call AS",
        "# Disputed, played by Cy: The ten was illegal.",
        "stand",
        "score Bo Ed 72",
    ]
    lines += ["deal Ed", "pick Bo", "call AS", *(f"trick {cards}" for cards in TRICKS), "misplay Ann"]
    (tmp_path / "a.sheep").write_text("\n".join(lines))
    page = page_of(tmp_path / "a.sheep", tmp_path)
    for part in (
        "played by Di. The ace was illegal.",
        "It was Bo and Ed (picking) against Ann, Cy and Di.",
        "played by Cy. The ten was illegal.",
        "The table let it stand.",
        "takes the place of this: Bo (picker) and Ed WON, 114 to 6",
    ):
        assert part in page


def test_a_share_with_no_locks_can_be_saved_to(new_table, monkeypatch):
    def refuse(*_):
        raise OSError(errno.ENOTSUP, "Operation not supported")

    monkeypatch.setattr(pytest.importorskip("fcntl"), "flock", refuse)
    table = new_table()
    table.types("b d 72")
    assert table.totals == [-1, 2, -1, 1, -1]


@pytest.fixture
def paid_club(tmp_path):
    """Last year's evening has been paid since, and this year's has not."""
    for day, score in (("2025-03-07", "Bo Di 72"), ("2026-03-06", "Ann alone won")):
        (tmp_path / f"{day}.sheep").write_text(f"date {day}\n{FIVE}\nscore {score}\n")
    run("paid", tmp_path, "all", "--on", "2026-01-02")
    return tmp_path


@pytest.mark.parametrize(
    "command",
    [
        "report 2025-03-07.sheep -o a.html",
        "report . --in 2025 -o a.html",
        "season . --in 2025",
        "season . --by year",
        "score 2025-03-07.sheep",
        "play 2025-03-07.sheep",
    ],
)
def test_a_past_evening_or_year_lists_only_what_is_owed_now(paid_club, command):
    done = run(*command.split(), typed="settle", cwd=paid_club)
    text = (paid_club / "a.html").read_text(encoding="utf-8") if "report" in command else done.stdout
    assert re.findall(r"(\w+) pays (\w+) 1", text) == [(name, "Ann") for name in ("Bo", "Cy", "Di", "Ed")]


def test_the_json_of_a_record_still_covers_that_record_alone(paid_club):
    assert len(api.score_file(paid_club / "2025-03-07.sheep")["payments"]) == 3


def test_files_named_beside_the_clubs_payments_are_billed_by_no_list(paid_club):
    assert " pays " not in run("season", *paid_club.glob("*.sheep")).stdout


def test_a_page_bills_nobody_while_the_clubs_books_cannot_be_trusted(paid_club):
    (paid_club / "other.sheep").write_text(f"date 2025-04-04\n{FIVE}\nscore Bo Di 119\n")
    assert "Nobody is billed while" in page_of(paid_club / "2025-03-07.sheep", paid_club)


def test_a_page_lists_the_payments_made_at_the_table(table, tmp_path):
    table.types("b d 72; paid ann bo 0.25")
    assert "<li>Ann paid Bo 0.25" in page_of(table.path, tmp_path)


def test_a_note_gives_no_command(table):
    table.types("# after hand 1: paid all; # after hand 1: leave Ed; b d 72")
    run("play", table.path, typed="b d 72")
    assert balances_of(api.score_file(table.path)["payments"])["Ed"] == -200


def test_a_change_that_was_left_waiting_by_an_edit_is_a_finding():
    assert (
        finding(f"{FIVE}; after hand 1: fine Ed 2; score Bo Di 72; score Bo Di 72; deal")["code"]
        == "still-waits"
    )


@pytest.mark.parametrize("answer", ["hand", "payment"])
def test_words_that_fit_a_hand_and_a_typed_payment_are_asked_about(table, answer):
    said = table.types("b d 72; ed paid di 1; cy not di", answer)
    assert (
        "It is now   Bo (picker) and Cy WON"
        if answer == "hand"
        else "It was: Ed paid Di 1. It is now: Ed paid Cy 1."
    ) in said


def test_a_pipe_refuses_them_and_corrects_the_hand_after_payments_that_nobody_typed(piped):
    assert piped("b d 72; ed paid di 1; cy not di") is None
    assert piped("b d 72; paid all; restart; ed not di; cy not ed") == piped(
        "b c 72; paid a b 1; paid c b 1; paid e d 1"
    )


def test_taking_out_one_paid_all_leaves_the_next_as_it_was(tmp_path):
    (record := tmp_path / "a.sheep").write_text(
        "\n".join(lines_of(f"{FIVE}; score Bo Di 72; paid all; score Ann alone won; paid all"))
    )
    run("play", record, typed="fix line 3 remove")
    assert balances_of(api.score_file(record)["payments"]) == {
        "Bo": 200,
        "Di": 100,
        "Ann": -100,
        "Cy": -100,
        "Ed": -100,
    }


def test_no_payment_is_stored_twice_in_the_middle_of_a_hand(table):
    table.types("b d 72; c as")
    assert "goes between hands" in table.refuses("paid all")
    assert table.types("ann paid bo 1; what does ann owe").startswith("Ann is all square.")
    table.types("cy and ed won 72")
    assert balances_of(api.score_file(table.path)["payments"])["Ann"] == -100


def test_a_table_does_not_store_the_clubs_older_debts_as_its_own(paid_club):
    done = run("play", "2025-03-07.sheep", typed="paid all", cwd=paid_club)
    assert (done.returncode, "referee paid" in done.stderr) == (1, True)


def test_a_table_settles_by_itself_and_says_that_older_debts_are_left_out(paid_club):
    assert "for this evening alone" in run("play", "2026-03-06.sheep", typed="settle", cwd=paid_club).stdout
