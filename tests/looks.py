"""What every page must be, in a real browser. With SCREENSHOTS set to a folder, pictures are saved there."""

import os
import re
from pathlib import Path

import pytest

from tests.helpers import lines_of, run

LONG_NAMES = (
    'Bartholomew "Mary Jo Kowalski" Wolfeschlegelsteinhausen Christopher Zoë "Grandpa Schmidt" '
    'Maximiliane Al Annabelle Hildegard "O\'Brien Junior" Konstantinos'
)
FITS = "[...document.querySelectorAll('.scroll')].every(e => e.scrollWidth <= e.clientWidth)"
# Words, and losses such as -$2, that a line's end has cut in two.
SPLIT_WORDS = """(() => {
    const found = [], texts = document.createTreeWalker(document.querySelector('main'), NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) for (const word of texts.currentNode.data.matchAll(/(-\\$)?[\\p{L}0-9]+/gu)) {
        const range = new Range();
        range.setStart(texts.currentNode, word.index);
        range.setEnd(texts.currentNode, word.index + word[0].length);
        if (range.getClientRects().length > 1) found.push(word[0]);
    }
    return found;
})()"""
_TOO_SMALL = """[...document.querySelectorAll('button, main input, summary, header a')].filter(e => {
    const box = e.getBoundingClientRect(); return box.width < (e.closest('.pack') ? 40 : 44) || box.height < 44 || e.scrollWidth > e.clientWidth + 1 && e.type != 'text'
}).map(e => e.outerHTML)"""
_AXE = {"light": {}, "dark": {"runOnly": ["color-contrast", "link-in-text-block"]}}  # only colours differ


def looks_right(page, name, audit=True):
    axe = pytest.importorskip("axe_playwright_python.sync_playwright")
    assert page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        if folder := os.environ.get("SCREENSHOTS"):
            page.screenshot(path=Path(folder, f"{name}-{scheme}.png"), full_page=True)
        if audit:
            found = (
                axe.Axe()
                .run(page, options={"resultTypes": ["violations"], **_AXE[scheme]})
                .response["violations"]
            )
            assert [(v["id"], v["nodes"][0]) for v in found if v["impact"] in ("serious", "critical")] == []


def is_fit_for_thumbs(page):
    assert not (cramped := page.evaluate(_TOO_SMALL)), cramped


@pytest.fixture
def opened(browser, tmp_path):
    page, requests = browser.new_page(viewport={"width": 360, "height": 740}), []
    page.on("request", lambda request: requests.append(request.url))

    def opened(path, *options):
        """A path, or a record's lines."""
        if isinstance(path, str):
            (tmp_path / "a.sheep").write_text("\n".join(lines_of(path)), encoding="utf-8")
            path = tmp_path / "a.sheep"
        run("report", path, *options, "-o", tmp_path / "page.html")
        page.goto((tmp_path / "page.html").as_uri())
        assert set(requests) == {page.url}
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        return page

    yield opened
    page.close()


def printed_pages(page):
    return len(re.findall(rb"/Type\s*/Page\b", page.pdf(format="Letter")))
