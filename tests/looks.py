"""What every page must be, in a real browser. With SCREENSHOTS set to a folder, pictures are saved there."""

import os
from pathlib import Path

import pytest

LONG_NAMES = (
    'Bartholomew "Mary Jo Kowalski" Wolfeschlegelsteinhausen Christopher Zoë "Grandpa Schmidt" '
    'Maximiliane Al Annabelle Hildegard "O\'Brien Junior" Konstantinos'
)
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
