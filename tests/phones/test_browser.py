"""The pages in Chromium, at the size of a small phone."""

import re
import time

import pytest

from referee import api
from tests.helpers import FIVE, SIX, TRICKS, run
from tests.looks import LONG_NAMES, is_fit_for_thumbs, looks_right
from tests.phones.tapping import button, sees, tap

MIDDLE = "key => { const box = key.getBoundingClientRect(); return [box.x + box.width / 2, box.y + box.height / 2] }"
CARDS = "; ".join(" ".join(TRICKS).split())


def middle_of(page, key):
    box = button(page, key).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def touch(page, spots, apart):
    """A finger, at times that a busy machine cannot stretch. Each touch counts as a first, as on iOS."""
    session, start = page.context.new_cdp_session(page), time.time() + 1
    for number, (x, y) in enumerate(spots):
        for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
            when = start + number * apart / 1000
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": when})
        page.wait_for_timeout(apart)


def slow_link(page, milliseconds):
    page.evaluate(
        """wait => { const real = fetch; window.fetch = async (...given) => {
            const reply = await real(...given); await new Promise(go => setTimeout(go, wait)); return reply } }""",
        milliseconds,
    )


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
    tap(keeper, "More…; Correct a hand; 3; Enter it again; Nobody; Cy; More…; Someone leaves; Flo; This; No")
    tap(keeper, "Ann; Bo; Took no trick; More…; Settle up; No")
    sees(board, "Who pays whom")

    typed = f"stake $0.25; b as; {'; '.join(TRICKS)}; c f l crack d; leaster c; d - 95; a b 61; leave f; a b ln; settle"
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
    sees(keeper, "may not be saved yet")
    sees(board, "No connection")
    serve(again=served)
    sees(board, "Hand 2")
    sees(keeper, "Who picked?")
    assert (board.inner_text("#link"), len(api.score_file(served.path)["hands"])) == ("", 1)


@pytest.mark.parametrize(
    ("rules", "before", "twice", "apart", "hands"),
    [
        ("standard", "Bo", "Alone", 200, 0),
        ("pot", [], "Nobody", 450, 1),
        ("standard", "Bo; Di", "Took every trick", 450, 1),
        ("standard", "Bo; Di; Won; Cy; Di; Won", "Undo", 550, 1),
    ],
)
def test_a_second_tap_on_the_same_spot_does_nothing(serve, visit, rules, before, twice, apart, hands):
    served = serve(f"rules {rules}; {SIX}")
    tap(keeper := visit(served.root + served.keeper), before)
    touch(keeper, [middle_of(keeper, twice)] * 2, apart)
    keeper.wait_for_selector("main:not([aria-busy])")
    assert len(api.score_file(served.path)["hands"]) == hands


@pytest.mark.parametrize("is_cut_off", [False, True])
def test_cards_queue_on_a_slow_or_broken_link(serve, visit, is_cut_off):
    served = serve(f"{SIX}; b as")
    keeper = visit(served.root + served.keeper)
    served.stop() if is_cut_off else slow_link(keeper, 400)
    touch(keeper, [middle_of(keeper, card) for card in f"{TRICKS[0]} QD".split()], 150)
    if is_cut_off:
        sees(keeper, "On their way")
        serve(again=served)
    sees(keeper, "Ann plays")
    assert served.path.read_text().splitlines()[-2:] == [f"trick Ann: {TRICKS[0]}", "trick Ed: QD"]


def test_cards_behind_one_that_is_asked_about_are_named_and_not_entered(serve, visit):
    served = serve(f"{SIX}; b as; 9s")
    slow_link(keeper := visit(served.root + served.keeper), 900)
    touch(keeper, [middle_of(keeper, card) for card in ("9S", "KS")], 50)
    sees(keeper, "Not entered: K♠")
    assert served.path.read_text().splitlines()[-1] == "trick Ann: 9S"


def test_cards_queue_straight_after_a_refused_one(serve, visit):
    served = serve(f"{SIX}; b as; 9s")
    tap(keeper := visit(served.root + served.keeper), "9S; This tap was wrong")
    slow_link(keeper, 400)
    touch(keeper, [middle_of(keeper, card) for card in ("7S", "KS")], 150)
    sees(keeper, "Di plays")
    assert served.path.read_text().splitlines()[-1] == "trick Ann: 9S 7S KS"


def test_back_goes_back_a_question_a_reload_keeps_the_place_and_a_count_needs_no_keyboard(serve, visit):
    served = serve()
    tap(keeper := visit(served.root + served.keeper), "Bo; Cy")
    keeper.reload()
    sees(keeper, "How did Bo and Cy do?")
    keeper.go_back()
    sees(keeper, "Who was Bo's partner?")
    tap(keeper, "Di; Count…")
    touch(keeper, [(*keeper.locator('[data-key="6"]').evaluate(MIDDLE),)] * 2, 150)
    keeper.get_by_role("button", name="Enter").dispatch_event("click")
    sees(keeper, "WON, 66 to 54")


def test_the_keyboard_is_opened_within_the_tap(serve, visit):
    served = serve()
    tap(keeper := visit(served.root + served.keeper), "More…")
    assert (
        button(keeper, "Someone joins").evaluate("b => { b.click(); return document.activeElement.tagName }")
        == "INPUT"
    )
    keeper.wait_for_selector("[name=text]:focus")


def test_the_board_keeps_its_readers_place(serve, visit):
    served = serve([SIX.removesuffix(" Flo"), *["b d 72"] * 60])
    keeper, board = visit(served.root + served.keeper), visit(served.root + served.board)
    board.locator("#sheet .scroll").evaluate("sheet => sheet.scrollTop = 500")
    row = board.locator("#sheet tr", has=board.get_by_text("35", exact=True))
    before = row.bounding_box()["y"]
    tap(keeper, "Bo; Di; Won")
    sees(board, "Hand 62")
    assert row.bounding_box()["y"] == pytest.approx(before, abs=30)  # the last hand may take a line more


def test_every_screen_with_twelve_long_names(serve, visit):
    served = serve(f"set cracking any-defender; set blitz black-queens; players {LONG_NAMES}; stake $0.25")
    keeper, board = visit(served.root + served.keeper, 320), visit(served.root + served.board, 320)
    one, two, _, four, _ = (button.inner_text() for button in keeper.locator(".names button").all()[:5])
    screens = {
        "picker": [],
        "partner": [one],
        "outcome": [two],
        "count": ["Count…"],
        "scored": ["=72"],
        "more": ["More…"],
        "correct": ["Correct a hand"],
        "mend": ["1"],
        "call": ["home", "Undo", one, "Follow the cards"],
        "pack": ["Alone", "AC", "9C", "7C"],
        "doubt": ["8H", "KC", "QC", "7D", "8D", "9D", "JD", "8C", "QD", "7H", "10C"],
        "ruling": ["Yes"],
        "wrong-card": ["Something was entered wrong…"],
        "dispute": ["back", f"Misplay by {four}", "More…", "A dispute", "A card played"],
        "verdict": ["AC", "AH", "KC", "Done"],
        "rules": ["home", "More…", "House rules"],
        "from-when": ["Wisconsin"],
        "settle": ["home", "More…", "Settle up"],
        "settled": ["Yes"],
    }
    for name, taps in screens.items():
        tap(keeper, taps)
        looks_right(keeper, name, audit=name in ("outcome", "pack"))
        is_fit_for_thumbs(keeper)
    sees(board, "Who paid whom")
    looks_right(board, "board")
    is_fit_for_thumbs(board)


def test_the_board_of_a_long_evening_is_under_100_kb(serve, visit):
    served = serve(f"players {LONG_NAMES}")
    served.path.write_text(served.path.read_text() + "deal\nmisdeal\n" * 400)
    board = visit(served.root + served.board)
    sizes = board.evaluate("performance.getEntries().map(entry => entry.decodedBodySize || 0)")
    sees(board, "Hand 401")
    assert 10_000 < sum(sizes) < 100_000


def test_a_question_takes_no_tap_that_was_aimed_at_the_pack(serve, visit):
    served = serve(f"{FIVE}; a -; ac 9c 7c 8h kc; qc 7d 8d 9d jd; 8c qd 7h")
    keeper, before = visit(served.root + served.keeper), served.path.read_text()
    for spot in [middle_of(keeper, card) for card in ("10C", "AH", "7S", "KS")]:
        keeper.touchscreen.tap(*spot)
        keeper.wait_for_selector("main:not([aria-busy])")
        keeper.wait_for_timeout(700)
    for _ in ("as it is", "after a reload"):
        sees(keeper, "Did Di play the ten of clubs?")
        assert re.findall("[AK7][♥♠]", keeper.inner_text("#missed")) == ["A♥", "7♠", "K♠"]
        keeper.reload()
    assert served.path.read_text() == before
    sees(keeper, "Did Di play")
    button(keeper, "No").tap()
    sees(keeper, "Di plays")
    tap(keeper, "AH")
    assert "A♥" not in keeper.inner_text("#missed")


def test_a_second_tab_waits_for_no_other_and_a_hidden_one_asks_nothing(serve, visit):
    served = serve()
    first = visit(served.root + served.board)
    second, asked = first.context.new_page(), []
    second.add_init_script(
        "const real = fetch; window.fetch = (...a) => { window.cache = a[1].cache; return real(...a) }"
    )
    second.goto(served.root + served.board)
    assert second.evaluate("window.cache") == "no-store"
    hide = "on => { Object.defineProperty(document, 'hidden', {value: on, configurable: true}); document.dispatchEvent(new Event('visibilitychange')) }"
    second.evaluate(hide, True)
    second.on("request", lambda request: asked.append(request))
    run("play", served.path, typed="b d 72\n")
    sees(first, "Bo (picker) and Di WON")
    assert asked == []
    second.evaluate(hide, False)
    sees(second, "Bo (picker) and Di WON")
