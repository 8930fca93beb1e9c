"""The page to share, in a real browser."""

import pytest

from tests.helpers import EXAMPLES, FIVE, tricks
from tests.looks import FITS, LONG_NAMES, SPLIT_WORDS, looks_right, printed_pages


def test_an_evening_on_a_phone(opened):
    page = opened(EXAMPLES / "friday.sheep")
    looks_right(page, "evening")
    assert page.evaluate(FITS)
    assert page.locator(".payments li").all_inner_texts()[0] == "Di pays Flo $1.25"
    assert page.locator(".tricks tbody tr").count() == page.locator(".tricks .took").count() == 6
    assert page.locator(".keys label").all_inner_texts() == [
        "Flo +5",
        "Bo +3",
        "Ann 0",
        "Ed 0",
        "Cy -2",
        "Di -6",
        "Together",
    ]
    assert len({line.get_attribute("stroke-dasharray") for line in page.locator("polyline").all()}) == 6
    assert page.locator(".mark").all_text_contents() == list("123456")


def test_a_tap_anywhere_on_a_fall_in_the_chart_opens_its_hand(opened):
    page = opened(EXAMPLES / "friday.sheep")
    line = page.locator("polyline").last  # Di's, which falls by 4 in hand 3
    ends = line.evaluate(
        "e => [2, 3].map(n => e.points[n].matrixTransform(e.getScreenCTM())).map(p => [p.x, p.y])"
    )
    for part in (0.1, 0.5, 0.9):
        page.goto(page.url.partition("#")[0])
        page.mouse.click(*(start + part * (end - start) for start, end in zip(*ends, strict=True)))
        assert page.locator(":target h3").inner_text().startswith("Hand 3")


@pytest.mark.parametrize(
    "names",
    ["Ann Bo Cy Di Ed Flo Gus", "Maximiliane Wolfeschlegelsteinhausen Christopher Hildegard Bartholomew Al"],
)
def test_at_360_px_no_figure_is_cut_and_no_name_is_broken(opened, names):
    _, picker, partner, *_, dealer = names.split()
    hand = f"deal {dealer} out {dealer}; score {picker} {partner} 77; "
    page = opened(f"players {names}; {hand * 30} deal {dealer}; pick {picker}; alone; trick QC 7D 8D 9D KD")
    assert (page.evaluate(FITS), page.evaluate(SPLIT_WORDS)) == (True, [])
    assert f"{picker}+{partner} 77" in page.inner_text(".sheet")


def test_forty_hands_with_twelve_long_names_print_on_two_pages(opened):
    page = opened(
        f"players {LONG_NAMES}; "
        + "deal Konstantinos; score Bartholomew Christopher 70; " * 39
        + "deal Konstantinos; pick Zoë; alone; trick QC 7D 8D 9D KD"
    )
    looks_right(page, "long-names", audit=False)
    assert page.evaluate(
        "[...document.querySelectorAll('th span, td')].every(e => e.scrollWidth <= e.clientWidth + 1)"
    )
    assert printed_pages(page) <= 2
    page.locator(".sheet").evaluate("table => table.parentNode.scrollTop = 400")
    assert (
        abs(
            page.locator(".sheet th").nth(1).bounding_box()["y"]
            - page.locator(".scroll").first.bounding_box()["y"]
        )
        < 2
    )


def test_players_see_amounts_and_doubts_but_nothing_of_the_scorekeepers(opened, tmp_path):
    record = f"date 2026-01-09; {FIVE}; {tricks(1)}; misplay Cy; deal Ed; a_typo; deal Ed; pick Ann; call AS under; trick under 7S 8S 9S AS"
    text = opened(record).inner_text("main")
    assert "Bo\u00a0+2, Cy\u00a0-3 and Ed\u00a0+1" in text
    assert "11 + under" in text
    text += opened(tmp_path).inner_text("main")
    assert "not counted until the scorekeeper has checked it (9 Jan 2026)" in text
    assert [word for word in ("a_typo", ".sheep", "Line ", "finding", "--") if word in text] == []


def test_one_record_takes_the_options_too(opened):
    assert "Di pays Florence" in opened(EXAMPLES / "friday.sheep", "--same", "Flo=Florence").inner_text(
        "main"
    )
    assert "0 evenings" in opened(EXAMPLES / "friday.sheep", "--in", "2020").inner_text("main")


def test_names_stay_text(opened):
    names = "<i>x <script>document.title=1</script> &lt ]]></svg> {{7*7}}"
    page = opened(f"players {names}; score <i>x &lt 70")
    assert page.locator("i, script").count() == 0
    assert page.locator(".sheet th").all_inner_texts()[1:6] == names.split()
