import doctest
import re
from pathlib import Path

import pytest

import referee
from tests.docs.examples import PAGES, ROOT, with_real_output
from tests.helpers import posix

SOURCE = Path(referee.__file__).parent
pages = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


@posix
@pages
def test_every_example_prints_what_the_page_shows(page, tmp_path):
    assert with_real_output(page, tmp_path) == page.read_text(encoding="utf-8")


@pages
def test_every_link_leads_to_a_file(page):
    links = re.findall(r'(?:\]\(|src=")([^)#"]+)', page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def anchors_in(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text(encoding="utf-8"))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pages
def test_every_link_into_a_page_leads_to_a_heading(page):
    links = re.findall(r"\]\(([^)#]*)#([^)]+)\)", page.read_text(encoding="utf-8"))
    assert [
        (file, anchor)
        for file, anchor in links
        if anchor not in anchors_in(page.parent / (file or page.name))
    ] == []


def test_the_architecture_names_only_files_that_are_there():
    paths = re.findall(r"`(\w+/[\w/]+\.py)`", (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8"))
    assert paths
    assert [path for path in paths if not any((top / path).exists() for top in (ROOT, SOURCE))] == []


def test_the_python_examples(monkeypatch):
    monkeypatch.chdir(ROOT)
    failed, tried = doctest.testfile(str(ROOT / "docs" / "python.md"), module_relative=False)
    assert (failed, tried > 0) == (0, True)


def test_no_screen_reads_a_book_as_the_architecture_says():
    screens = (
        path for name in ("cli", "prompt", "phones", "views") for path in (SOURCE / name).rglob("*.py")
    )
    assert [
        path.name
        for path in screens
        if re.search(r"(?<!referee.table)\.book\b", path.read_text(encoding="utf-8"))
    ] == []
