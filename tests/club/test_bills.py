"""Bills and pages that a member can check."""

import errno

from filelock import FileLock

from referee import api
from tests.helpers import EXAMPLES, FIVE, TRICKS, lines_of, run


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
    def refuse(lock):
        raise OSError(errno.ENOTSUP, "Operation not supported")

    monkeypatch.setattr(FileLock, "_acquire", refuse)
    table = new_table()
    table.types("b d 72")
    assert table.totals == [-1, 2, -1, 1, -1]
