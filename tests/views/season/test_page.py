"""A season's page, in a real browser."""

import re
from datetime import date, timedelta
from random import Random

import pytest

from tests.helpers import EXAMPLES, run
from tests.looks import FITS, SPLIT_WORDS, looks_right, printed_pages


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


def test_missing_years_are_named_and_a_years_evenings_print(opened, tmp_path):
    (tmp_path / "a.csv").write_text("Date,Ann,Bo\n2009-01-02,3,-3\n2009-02-06,-5,5\n2012-01-06,1,-1\n")
    page = opened(tmp_path / "a.csv")
    assert "years with no evenings: 2010, 2011" in page.inner_text("#season")
    assert page.locator("#season .mark").all_text_contents() == ["2009", "2012"]
    assert re.search(r"2012\s*\+1\s*1 of 2\s*2009\s*-2\s*2 of 2", page.locator("#p2").text_content())
    page.get_by_role("link", name="2009").click()
    page.emulate_media(media="print")
    assert "6 Feb 2009" in page.inner_text("main")


@pytest.fixture
def league(club_night):
    """Bo loses 7 at his table and 4 by a penalty. The other table keeps a paper card."""
    club_night.plays(1, "score Ann Cy 70; score Bo Di 20; score Di Ed 95; settle")
    club_night.types("card 2 3 -3 0 0 1 -1; penalty Bo 4 reneged")
    return club_night.folder.parent


def test_an_events_money_can_be_checked_from_the_standings_down_to_a_hand(opened, league):
    (league / "season.yaml").write_text("same: {Di: Diana}")
    page = opened(league)
    page.get_by_role("link", name="Bo", exact=True).first.click()
    assert re.search(r"club night, -11 \(-7, less a penalty of 4\)\s+-1.75", page.inner_text("main"))
    page.locator(":target td a").click()
    looks_right(page, "event-in-a-season")
    for part in (
        "Club night: 11 players, 0.25 a point",
        "Bo -4 in round 1, reneged",
        "3 hands at 0.25 a point",
        "Kept on paper at 0.25",
        "Diana\u00a0+1",
    ):
        assert part in page.inner_text("main")
    page.get_by_role("link", name="hands").click()
    page.get_by_role("link", name="2", exact=True).click()
    assert "Bo (picker) and Diana LOST, 20 to 100" in page.inner_text(":target")


def test_a_tournament_has_its_rounds_and_prizes(opened, tmp_path):
    page = opened(EXAMPLES, "--in", "2026-04")
    page.goto(f"{page.url}#e1")
    for part in ("Tournament: 10 players, 2 rounds of 20 hands", "Place 1: Di, $40.00", "Round 2, table 2"):
        assert part in page.inner_text("main")
    assert page.evaluate(FITS)


def test_no_page_of_an_event_shows_a_path_or_an_error(opened, league, club_night):
    with club_night.record(1).open("a") as record:
        record.write("deal\na_typo\n")
    for path in (club_night.folder, league):
        text = opened(path).inner_text("main")
        assert "the scorekeeper has" in text
        assert [word for word in ("a_typo", ".sheep", league.name) if word in text] == []
    assert "a_typo" in run("report", club_night.folder).stdout


def test_the_page_says_how_it_ranks_and_marks_the_evenings_that_count(opened):
    page = opened(EXAMPLES, "--from", "2026-11", "--best", "2", "--rank", "average", "--min-evenings", "6")
    looks_right(page, "league")
    assert "Ranked by the average of each player's 2 best evenings" in page.inner_text("#season")
    assert page.locator("#season .ranks td:first-child").all_inner_texts() == list("123---")
    assert (page.evaluate(FITS), page.evaluate(SPLIT_WORDS)) == (True, [])
    page.get_by_role("link", name="Bo", exact=True).first.click()
    assert re.findall(r"(\S+) \(counts\)", page.inner_text("main")) == ["+9", "+14"]


def test_in_print_no_payment_is_split_between_columns(opened, tmp_path):
    names = [f"Maximiliane Hildegard Wolfeschlegel{'abcd'[n] * 9}" for n in range(4)]
    (tmp_path / "a.csv").write_text(f"Date,{','.join(names)}\n2026-01-02,6,-1,-2,-3")
    page = opened(tmp_path / "a.csv", "--stake", "1")
    page.set_viewport_size({"width": 720, "height": 900})
    page.emulate_media(media="print")
    pieces = page.locator(".payments li").evaluate_all("all => all.map(e => e.getClientRects().length)")
    assert pieces == [1, 1, 1]
