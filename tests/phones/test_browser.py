"""The pages in Chromium, at the size of a small phone."""

import re

import pytest

from referee import api
from tests.helpers import TRICKS, lines_of, run
from tests.looks import LONG_NAMES, is_fit_for_thumbs, looks_right

CARDS = "; ".join(" ".join(TRICKS).split())


@pytest.fixture
def visit(browser):
    contexts, errors = [], []

    def visit(link):
        contexts.append(browser.new_context(viewport={"width": 360, "height": 640}, has_touch=True))
        page = contexts[-1].new_page()
        page.set_default_timeout(20_000)
        page.on("pageerror", lambda error: errors.append(error))
        page.on("request", lambda r: r.url.startswith("http://127.0.0.1:") or errors.append(r.url))
        page.goto(link)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert errors == []


def tap(page, taps):
    for one in lines_of(taps):
        if one[0] == "=":
            page.fill("[name=text]", one[1:])
            page.press("[name=text]", "Enter")
        else:
            page.locator(", ".join(f'button[value="{mark}{one}"]' for mark in ("", "@", "!"))).dispatch_event(
                "click"
            )
        page.wait_for_selector("main:not([aria-busy])")


def sees(page, text):
    page.get_by_text(text).first.wait_for()


def test_a_whole_evening_with_a_board_and_a_terminal_following(serve, visit, start, tmp_path):
    served = serve("")
    keeper, board = visit(served.root + served.keeper), visit(served.root + served.board)
    tap(keeper, "=Ann Bo Cy Di Ed Flo; Flo; Standard; Any; =$0.25")
    terminal = start("play", str(served.path), sees="Flo deals>")
    tap(keeper, f"Bo; Follow the cards; A♠\ufe0e; {CARDS}")
    sees(board, "Bo (picker) and Ed WON")
    terminal.sees("Ann deals>")
    tap(keeper, "Cy; Flo; Cracked…; Di; Lost; Nobody; Ann; Di; Alone; Count…; =95; Ed; Bo; Won; Undo")
    terminal.sees("Di deals>")
    terminal.types("a b 61\r", "Ed deals>")
    sees(keeper, "Hand 6")
    tap(keeper, "More…; Correct a hand; 3; Enter it again; Nobody; Cy; More…; Someone leaves; Flo")
    tap(keeper, "Ann; Bo; Took no trick; More…; Settle up; No")
    sees(board, "Who pays whom")

    typed = (
        f"stake $0.25; b as; {'; '.join(TRICKS)}; c f l crack d; leaster c; d - 95; a b 61; leave f; a b ln"
    )
    options = "--players", "Ann Bo Cy Di Ed Flo", "--set", "cracking=any-defender"
    assert run("play", tmp_path / "piped.sheep", *options, typed=typed.replace(";", "\n")).returncode == 0
    tapped, piped = api.score_file(served.path), api.score_file(tmp_path / "piped.sheep")
    assert (tapped, len(tapped["hands"])) == (piped, 6)
    assert board.locator(".totals b").all_inner_texts() == [
        f"{n:+}" if n else "0" for n in piped["totals"].values()
    ]


def test_phones_at_the_prompt_asks_first_and_serves_beside_it(start, visit):
    terminal = start("play", "a.sheep", "--players", "Ann Bo Cy Di Ed", sees="Ed deals>")
    terminal.types("phones\r", "network")
    terminal.types("here\r", "this computer only")
    keeper = visit(re.search(r"http://\S+/keep/\S+", terminal.text)[0])
    tap(keeper, "Bo; Di; Won")
    terminal.sees("Ann deals>")


def test_a_phone_that_is_cut_off_says_so_and_its_tap_counts_once(serve, visit):
    served = serve()
    keeper, board = visit(served.root + served.keeper), visit(served.root + served.board)
    tap(keeper, "Bo; Di")
    served.stop()
    keeper.dblclick('[value="!Won"]')
    sees(keeper, "not saved yet")
    sees(board, "No connection")
    serve(again=served)
    sees(board, "Hand 2")
    sees(keeper, "Who picked?")
    assert (board.inner_text("#link"), len(api.score_file(served.path)["hands"])) == ("", 1)


def test_every_screen_with_twelve_long_names(serve, visit):
    served = serve(f"set cracking any-defender; set blitz black-queens; players {LONG_NAMES}; stake $0.25")
    keeper, board = visit(served.root + served.keeper), visit(served.root + served.board)
    one, two, _, four, _ = (button.inner_text() for button in keeper.locator(".names button").all()[:5])
    screens = {
        "picker": [],
        "partner": [one],
        "outcome": [two],
        "count": ["Count…"],
        "scored": ["=72"],
        "more": ["More…"],
        "correct": ["Correct a hand"],
        "call": ["home", "Undo", one, "Follow the cards"],
        "pack": ["Alone", "AC", "9C", "7C"],
        "doubt": ["8H", "KC", "QC", "7D", "8D", "9D", "JD", "8C", "QD", "7H", "10C"],
        "ruling": ["Yes"],
        "dispute": [f"Misplay by {four}", "More…", "A dispute", "A card played"],
        "verdict": ["AC", "AH", "KC", "Done"],
        "rules": ["home", "More…", "House rules"],
        "settle": ["home", "More…", "Settle up"],
        "settled": ["Yes"],
    }
    for name, taps in screens.items():
        tap(keeper, taps)
        looks_right(keeper, name, audit=name in ("outcome", "pack"))
        is_fit_for_thumbs(keeper)
    sees(board, "Who pays whom")
    looks_right(board, "board")
    is_fit_for_thumbs(board)


def test_the_board_of_a_long_evening_is_under_100_kb(serve, visit):
    served = serve(f"players {LONG_NAMES}")
    served.path.write_text(served.path.read_text() + "deal\nmisdeal\n" * 400)
    board = visit(served.root + served.board)
    sizes = board.evaluate("performance.getEntries().map(entry => entry.decodedBodySize || 0)")
    sees(board, "Hand 401")
    assert 10_000 < sum(sizes) < 100_000
