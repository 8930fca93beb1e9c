"""The page to share, in a real browser."""

import re
from datetime import date, timedelta
from random import Random

import pytest

from tests.helpers import EXAMPLES, FIVE, lines_of, run, tricks
from tests.looks import LONG_NAMES, looks_right

FITS = "[...document.querySelectorAll('.scroll')].every(e => e.scrollWidth <= e.clientWidth)"


@pytest.fixture
def opened(browser, tmp_path):
    page, requests = browser.new_page(viewport={"width": 390, "height": 740}), []
    page.on("request", lambda request: requests.append(request.url))

    def opened(path, *options):
        """A path, or a record's lines."""
        if isinstance(path, str):
            (tmp_path / "a.sheep").write_text("\n".join(lines_of(path)), encoding="utf-8")
            path = tmp_path / "a.sheep"
        run("report", path, *options, "-o", tmp_path / "page.html")
        page.goto((tmp_path / "page.html").as_uri())
        assert set(requests) == {page.url}
        assert page.evaluate("document.documentElement.scrollWidth") == 390
        return page

    yield opened
    page.close()


def printed_pages(page):
    return len(re.findall(rb"/Type\s*/Page\b", page.pdf(format="Letter")))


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


def test_links_lead_from_the_standings_to_a_player_an_evening_and_a_hand(opened):
    page = opened(EXAMPLES, "--from", "2026-11")
    looks_right(page, "season")
    assert page.evaluate(FITS)
    assert page.locator("#season .ranks td:first-child").all_inner_texts() == list("123356")
    for link in ("Bo", "11 Dec 2026", "2"):
        page.get_by_role("link", name=link, exact=True).first.click()
    assert (page.locator(":target h3").inner_text()[:6], page.locator("#season").is_visible()) == (
        "Hand 2",
        False,
    )
    for part in ("Ruled on: Bo did not follow suit in trick 1", "From hand 3", "Double on the bump"):
        assert part in page.inner_text("main")


def test_a_large_club_has_years_a_few_lines_to_choose_from_and_prints_short(opened, tmp_path):
    random, rows = Random(1), ["Date," + ",".join(f"Player {n}" for n in range(33))]
    for week in range(150):
        figure = random.randint(1, 300) / 10
        rows.append(
            ",".join(
                map(
                    str,
                    [
                        date(2020, 1, 1) + timedelta(weeks=week),
                        *random.sample([figure, -figure, *[""] * 31], 33),
                    ],
                )
            )
        )
    (tmp_path / "a.csv").write_text("\n".join(rows))
    page = opened(tmp_path / "a.csv")
    assert page.locator("#season nav a").all_inner_texts() == ["2022", "2021", "2020"]
    assert page.locator("#season .ranks th").all_inner_texts() == [
        "#",
        "Player",
        "Points",
        "Average",
        "Evenings",
    ]
    assert page.locator("polyline:visible").count() == 5
    assert page.locator("#season .mark").all_text_contents() == ["2020", "2021", "2022"]
    assert printed_pages(page) <= 5
    page.click("summary")
    page.locator("details input").first.check()
    assert page.locator("polyline:visible").count() == 1
    page.emulate_media(media="print")
    assert page.locator(".line text:visible").text_content().startswith("Player ")


def test_a_point_of_the_chart_opens_its_hand(opened):
    page = opened(EXAMPLES / "friday.sheep")
    page.locator(".chart rect").nth(2).click()
    assert page.locator(":target h3").inner_text().startswith("Hand 3")


def test_missing_years_are_named_and_a_years_evenings_print(opened, tmp_path):
    (tmp_path / "a.csv").write_text("Date,Ann,Bo\n2009-01-02,3,-3\n2009-02-06,-5,5\n2012-01-06,1,-1\n")
    page = opened(tmp_path / "a.csv")
    assert "years with no evenings: 2010, 2011" in page.inner_text("#season")
    assert page.locator("#season .mark").all_text_contents() == ["2009", "2012"]
    assert re.search(r"2012\s*\+1\s*1 of 2\s*2009\s*-2\s*2 of 2", page.locator("#p2").text_content())
    page.get_by_role("link", name="2009").click()
    page.emulate_media(media="print")
    assert "6 Feb 2009" in page.inner_text("main")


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
