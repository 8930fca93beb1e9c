"""The room's pages in Chromium: on a small phone, on a projector, and on paper."""

from itertools import product

import pytest

from tests.helpers import run
from tests.looks import is_fit_for_thumbs, looks_right
from tests.phones.tapping import sees, tap

FIRST = [
    "José",
    "Bartholomew",
    "Mary Jo",
    "Hildegard",
    "Łukasz",
    "Al",
    "Konstantinos",
    "Rosemarie",
    "Ed",
    "Ivy",
]
LAST = ["O’Brien", "Wojciechowski", "Muller-Hagedorn", "Lee", "Vandenberg"]
NAMES = [f"{first} {initial}. {last}" for initial, last, first in product("ABCD", LAST, FIRST)]
TOURNAMENT = ["--rounds", "2", "--hands", "48", "--seed", "1"]
# Each name in view, if all of its row is on the screen and no letter is cut or small.
IN_VIEW = """() => [...document.querySelectorAll("#everyone li")].filter(row => row.checkVisibility()).map(row => {
    const box = row.getBoundingClientRect(), name = row.querySelector("span");
    const fits = box.right <= innerWidth && box.bottom <= innerHeight && name.scrollWidth <= name.clientWidth + 1;
    return fits && parseFloat(getComputedStyle(name).fontSize) >= 0.03 * innerHeight ? name.textContent : "cut" })"""


def test_an_event_is_started_from_a_file_and_its_board_follows(serve_a_room, visit, tmp_path):
    served = serve_a_room()
    (sheet := tmp_path / "a.csv").write_text("Name,Paid\n" + ",x\n".join(NAMES[:5]), encoding="utf-8")
    board, desk = visit(served.root + served.board), visit(served.root + served.keeper)
    tap(desk, "Today; Wisconsin; Tournament; =1; =20; =$10; =$30 $20; None")
    desk.set_input_files("[type=file]", sheet)
    desk.wait_for_function("() => document.querySelector('textarea').value")
    looks_right(desk, "names")
    is_fit_for_thumbs(desk)
    tap(desk, "Enter; Yes; Draw round 1")
    sees(board, "Seats, by name")
    looks_right(desk, "desk")
    tap(desk, "Rulings…; A penalty")
    desk.fill("#find", "luk")
    assert desk.locator(".major button:visible").all_inner_texts() == [NAMES[4]]
    tap(desk, f"{NAMES[4]}; =4; No reason; Enter a card…; Table 1; =0; =0; =0; =0; =0")
    sees(board, "$12.50 each")
    looks_right(board, "room")
    board.fill("#find", "lukasz o'brien")
    assert board.locator(".people li:visible").inner_text().split() == ["5th", *NAMES[4].split(), "-4"]
    board.fill("#find", "zed")
    sees(board, 'Nobody on this list is called "zed"')


@pytest.mark.parametrize("size", [(1920, 1080), (1280, 720), (1024, 768)])
def test_a_projector_turns_its_own_pages_until_it_has_shown_every_name_whole(serve_a_room, visit, size):
    served = serve_a_room(
        "--players", ", ".join(NAMES), *TOURNAMENT, typed="draw\ncard 1 1 11 -11 0 0 0\ndraw\n"
    )
    board = visit("about:blank", *size)
    board.clock.install()
    board.goto(served.root + served.board)
    shown = []
    for _ in range(int(board.inner_text("#page-number").split()[-1])):
        shown += board.evaluate(IN_VIEW)
        board.clock.run_for(8000)
    assert sorted(shown) == sorted(NAMES)


def test_a_name_and_its_total_are_in_view_together_on_a_phone(serve_a_room, visit):
    served = serve_a_room(
        "--players", ", ".join(NAMES[:15]), *TOURNAMENT, typed="draw\ncard 1 1 11 -11 0 0 0\ndraw\n"
    )
    page = visit(served.root + served.keeper)
    tap(page, "Standings")
    assert page.locator(".ranking td").first.bounding_box()["y"] > 0
    for printed in (False, True):
        if printed:
            page.goto(f"{served.root}{served.keeper}/print")
        name, total = (page.locator(".ranking tbody td").nth(place) for place in (1, 2))
        boxes = name.bounding_box(), total.bounding_box()
        assert (total.inner_text(), boxes[0]["y"]) == ("+11", boxes[1]["y"])
        assert boxes[0]["x"] > 0 and boxes[1]["x"] + boxes[1]["width"] <= 360


def test_a_printed_card_has_rows_to_write_in_and_its_table_on_every_sheet(serve_a_room, browser):
    served = serve_a_room("--players", ", ".join(NAMES[:5]), *TOURNAMENT, typed="draw\n")
    run("report", served.path)
    with browser.new_context() as context:
        page = context.new_page()
        page.goto((served.path / "event.html").as_uri())
        page.emulate_media(media="print")
        assert page.locator(".score-card tbody tr").first.bounding_box()["height"] >= 8 / 25.4 * 96
        assert page.locator(".score-card h2").all_inner_texts() == [
            f"Round 1, table 1, sheet {n} of 2" for n in (1, 2)
        ]
        assert page.pdf(format="Letter").count(b"/Type /Page\n") == 3  # with the list of seats
