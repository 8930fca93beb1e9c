"""The page to share, in a real browser."""

from itertools import pairwise

import pytest

from tests.helpers import EXAMPLES, run


@pytest.fixture
def opened(browser, tmp_path):
    def opened(path, fits=True):
        run("report", path, "-o", tmp_path / "page.html")
        page, requests = browser.new_page(viewport={"width": 390, "height": 740}), []
        page.on("request", lambda request: requests.append(request.url))
        page.goto((tmp_path / "page.html").as_uri())
        assert requests == [page.url]
        assert page.evaluate("document.documentElement.scrollWidth") == 390
        assert (
            page.evaluate(
                "[...document.querySelectorAll('.scroll')].every(e => e.scrollWidth <= e.clientWidth)"
            )
            == fits
        )
        return page

    return opened


def test_an_evening_on_a_phone(opened):
    page = opened(EXAMPLES / "friday.sheep")
    assert page.locator(".payments li").all_inner_texts()[0] == "Di pays Flo $1.25"
    assert page.locator(".tricks tbody tr").count() == page.locator(".tricks .took").count() == 6


def test_the_chart_can_be_read_without_colour(opened):
    labels = opened(EXAMPLES / "friday.sheep").locator("svg text[font-weight]")
    assert labels.all_text_contents() == ["Flo +5", "Bo +3", "Ann 0", "Ed 0", "Cy -2", "Di -6"]
    boxes = [label.bounding_box() for label in labels.all()]
    assert all(above["y"] + above["height"] <= below["y"] + 1 for above, below in pairwise(boxes))


def test_a_season_has_its_standings_rulings_and_changes_of_rules(opened):
    text = opened(EXAMPLES).inner_text("main")
    for part in (
        "Standings",
        "Ruled on: Bo did not follow suit in trick 1",
        "From hand 3",
        "Double on the bump",
    ):
        assert part in text


def test_names_stay_text(opened, tmp_path):
    names = "<i>x <script>document.title=1</script> &lt ]]></svg> {{7*7}}"
    (path := tmp_path / "a.sheep").write_text(f"players {names}\nscore <i>x &lt 70\n")
    page = opened(path, fits=False)
    assert page.locator("i, script").count() == 0
    assert page.locator(".sheet th").all_inner_texts()[1:6] == names.split()
