"""Sign-up lists as people keep them, and the start of an event."""

import re
from contextlib import suppress
from datetime import date
from functools import partial

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from referee.event.reader import checked_name
from referee.event.reading import read_room
from referee.game.errors import RefereeError
from referee.organiser.desk import EventDesk
from referee.organiser.opening import EventOpening, last_beside, open_event
from referee.organiser.sign_up.checking import checked_names
from referee.organiser.sign_up.sources import sign_up_given, sign_up_in
from referee.table.asker import Asker, Unanswered

NAMES = ["Pat Lee", "Rob Roy", "Zoë O’Day"]


@pytest.fixture
def names(tmp_path):
    def names(file, text, answers=None):
        (tmp_path / file).write_bytes(text.encode())
        return checked_names(Asker(answers), sign_up_in(tmp_path / file))

    return names


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("a.txt", "\ufeffPat  Lee\r\n\r\n Rob Roy\r\n\r\nZoë O’Day"),
        ("a.txt", "Name\nPat Lee\nRob Roy\nZoë O’Day\n"),
        ("a.txt", "Fall open, sign-up\n\nPat Lee\nRob Roy\nZoë O’Day"),
        ("a.txt", "Coming on Friday:\n1. Pat Lee\n2) Rob Roy\n3 Zoë O’Day\n4.\n"),
        ("a.txt", "- Pat Lee 920-555-0101\n- Rob Roy <rob@example.org>\n- Zoë O’Day"),
        ("a.txt", "Pat Lee; Rob Roy; Zoë O’Day\n"),
        ("a.txt", "Pat Lee, 555-0101\nRob Roy, 555-0102\nZoë O’Day\n"),
        ("a.txt", "Name\n1.\tPat Lee\n2. Rob\tRoy\n3. Zoë O’Day\n4.\n"),
        ("a.csv", "Who's in,Phone\nPat Lee,555-0101\nRob Roy,\nZoë O’Day,\n"),
        ("a.csv", "Name,Guests coming,Subs,Not attending\nPat Lee,0,25,FALSE\nRob Roy,1,,\nZoë O’Day,,,\n"),
        (
            "a.csv",
            "Name,Waitlist OK if full?\nPat Lee,yes\n,Waiting list opens at 40\nRob Roy,\nZoë O’Day,\n",
        ),
        ("a.txt", "Pat Lee\t25\nRob Roy\t25\nZoë O’Day\t25\n"),
        ("a.txt", "1. Pat Lee 414-555-0101 pd\n2. Rob Roy 414-555-0102 paid cash\n3. Zoë O’Day (PD)\n"),
        ("a.txt", "Last\tFirst\nLee\tPat\nRoy\tRob\nO’Day\tZoë\n"),
        ("a.csv", "Pat Lee\nRob Roy\nZoë O’Day\n---\nTotal\n"),
        ("a.csv", "Fall open\n\nPaid;NAME;Town\nyes;Pat Lee;Kiel\n;;\nno;Rob Roy;\n;Zoë O’Day;Kiel\n"),
        ("a.csv", "Entrants\nPlayer,Full name\n1,Pat Lee\n2,Rob Roy\n3,Zoë O’Day\n4,\n"),
        ("a.csv", "Family name,Name\nLee,Pat\nRoy,Rob\nO’Day,Zoë\n"),
        ("a.csv", "Name,Surname\nPat Lee,Lee\nRob Roy,Roy\nZoë O’Day,O’Day\n"),
        ("a.csv", "Name,Team name,What is your name?\n,Aces,Pat Lee\n,Tens,Rob Roy\n,Jacks,Zoë O’Day\n"),
        ("a.csv", "Name (first),Name (last)\nPat,Lee\nRob,Roy\nZoë,O’Day\n"),
        ("a.csv", "#,Name,#,Name\n1,Pat Lee,3,Zoë O’Day\n2,Rob Roy,4,\n"),
        ("a.csv", "1,Pat Lee,yes\n2,Rob Roy,no\n3,Zoë O’Day,yes\n"),
        ("a.csv", "Teilnehmer,Tel\nPat Lee,5550101\nRob Roy,5550102\nZoë O’Day,\n"),
        ("a.csv", "Name,Waiting list\nPat Lee,Al Fox\nRob Roy,\nZoë O’Day,\n"),
        ("a.csv", "Name,Paid\nPat Lee,x\nName,Paid\nRob Roy,\nZoë O’Day,x\n"),
    ],
)
def test_a_list_reads_the_same_however_it_was_kept(names, file, text):
    assert names(file, text) == NAMES


@pytest.mark.parametrize(
    "listed",
    [
        ["Lee, Pat", "Van Roy, Rob", "Fox, Mary Jo", "Al Orr, Jr."],
        ["Player 1", "Player 2"],
        ["Al Roy, Jr.", "Di Eck, IV", "Bo", "Cy", "Ed"],
    ],
)
def test_a_name_a_line_is_kept_as_it_is(names, listed):
    assert names("a.txt", "\n".join(listed)) == listed


@pytest.mark.parametrize(
    ("file", "text", "why"),
    [
        ("a.txt", "Kohler Falls\n\nPat Lee\nRob Roy\nZoë O’Day", "Line 1 may be a title"),
        ("a.txt", "Pat Lee\nRob and Zoë Roy\nAl Fox", "Line 2 may be two people"),
        ("a.txt", "Pat Lee\nRob Roy\nWaiting list\nAl Fox", "Line 3 seems to be no name"),
        ("a.txt", "Pat Lee\nMembers\nRob Roy", "above line 2 may be names"),
        ("a.txt", "Name\nPat Lee\nGuests\nRob Roy", "Line 3 seems to be no name"),
        ("a.txt", "Pat Lee    Al Fox\nRob Roy    Bo Orr", "column 1 or column 2"),
        ("a.txt", "Pat Lee\nRob Roy\nBring snacks", "Line 3 may have a note"),
        ("a.csv", "Name,Will you attend?\nPat Lee,Yes\nRob Roy,No", "Line 3 seems not to be coming"),
        ("a.csv", "Name,Notes\nPat Lee,cancelled\nRob Roy,", "Line 2 seems not to be coming"),
        ("a.csv", "Name,Status\nPat Lee,waiting list\nRob Roy,in", "Line 2 seems not to be coming"),
        ("a.csv", "Name,Status\nPat Lee,\nRob Roy,Declined", "Line 3 seems not to be coming"),
        ("a.csv", "Name,Attending?\nPat Lee,TRUE\nRob Roy,FALSE", "Line 3 seems not to be coming"),
        ("a.csv", "Name,Waitlist\nPat Lee,\nRob Roy,x", "Line 3 seems not to be coming"),
        ("a.csv", "No,Name\n1,Pat Lee\nWaiting list,\n1,Al Fox", 'Line 4 is under "Waiting list"'),
        ("a.txt", "Name\nPat Lee\nAl Fox (cancelled)", "Line 3 seems not to be coming"),
        ("a.txt", "Name\nPat Lee\nAl Fox - not coming", "Line 3 seems not to be coming"),
        ("a.txt", "Name\nPat Lee\nAl Fox (maybe)", "Line 3 may not be coming"),
        ("a.txt", "Pat Lee 555-0101 Kiel\nAl Fox 555-0102 Kiel", "Line 1 may have a note"),
        ("a.csv", "Name,Cancelled\nPat Lee,cancelled 10/3\nRob Roy,", "Line 2 seems not to be coming"),
        ("a.csv", "Bubba,owes\nRob Roy,25\nAl Fox,25", "Line 1 may be a player too"),
        ("a.csv", "Pat Nameth,owes\nRob Roy,25\nAl Fox,25", "Line 1 may be a player too"),
        ("a.txt", "Name\nPat Lee\t25\nRob Roy\nAl Fox", "Line 2 may have a note"),
        ("a.txt", "Name\nPat Lee\nWaiting List - 2 seats\nAl Fox", "Line 4 is under"),
        ("a.csv", "Pat Lee,owes\nRob Roy,25\nAl Fox,25", "Line 1 may be a player too"),
        ("a.csv", "Pat Lee,phone later\nRob Roy,555-0101\nAl Fox,555-0102", "Line 1 may be a player too"),
        ("a.txt", "Pat Lee\nRob Roy, 25\nAl Fox", "Line 2 may have a note"),
        ("a.csv", "Name\nPat Lee\nRob Roy; Al Fox", "Line 3 may have a second name"),
        ("a.csv", "Name,Cancelled\nPat Lee,✓\nRob Roy,", "Line 2 seems not to be coming"),
        ("a.txt", "Al and Bo\nCy and Di\nEd and Jo\nMo and Vi", "Line 3 may be two.*1 later line too"),
        ("a.txt", "1\n2\n3\n", "no names"),
        ("a.csv", "Pat,Lee\nRob,Roy\n", "column 1 or column 2"),
        ("a.csv", "Name,Your name\nPat Lee,Al Fox\nRob Roy,\n", '"Name" or the column "Your name"'),
        ("a.csv", "Name,Email\nPat Lee,\n,rob@example.org\n", "Line 3 has no name"),
        ("a.csv", "Name\nPat Lee\npat lee\n", "on line 2 and on line 3"),
    ],
)
def test_a_pipe_stops_where_a_list_is_unclear(names, file, text, why):
    with pytest.raises(RefereeError, match=why):
        names(file, text)


def test_a_terminal_reads_the_names_back_and_offers_other_columns(names):
    sheet = "Name,Partner\nAl Fox,Pat Lee\nBo Orr,Rob Roy\n"
    with pytest.raises(Unanswered) as asked:
        names("a.csv", sheet, [])
    assert asked.value.question.text == "Al Fox; Bo Orr\nThat is 2 players. Is it right?"
    assert names("a.csv", sheet, ["columns", "2", "more", "Zoë O’Day", "yes"]) == NAMES


def test_a_waiting_list_is_left_out_and_a_typed_list_may_end_with_and(names):
    assert names("a.txt", "Pat Lee\nWaiting list:\nAl Fox", ["more", "Rob Roy and Zoë O’Day", "yes"]) == NAMES


def test_a_name_can_be_made_two_or_taken_out(names):
    answers = ["change", "rob", "Rob Roy, Zoë O’Day", "change", "fox", "out", "yes"]
    assert names("a.txt", "Pat Lee\nRob and Zoë\nAl Fox", answers) == NAMES


@pytest.mark.parametrize(
    ("answers", "result"),
    [
        (["one"], ["Jim Roy", "Al"]),
        (["two", "", "Jr"], ["Jim Roy", "Al", "Jim Roy Jr"]),
        (["two", "", "S"], ["Jim Roy", "Al", "Jim Roy S"]),
    ],
)
def test_two_of_one_name_are_asked_about(names, answers, result):
    assert names("a.txt", "Jim Roy\nAl\nJim Roy", ["yes", *answers]) == result


def test_what_is_still_in_doubt_is_told_again_after_a_change(names):
    answers = ["change", "rob", "Rob Roy, Zoë Roy", "more", "Cy Orr"]
    with pytest.raises(Unanswered) as asked:
        names("a.txt", "Name\nRob and Zoë Roy\nAl & Bo Fox\nSubs:\nDi Eck", answers)
    text = asked.value.question.text
    assert ("Line 2" in text, "Line 3 may be two" in text, 'and "Di Eck"' in text) == (False, True, True)


def test_a_mere_mention_leaves_nobody_out_and_one_who_is_left_out_can_be_kept(names):
    sheet = "Name,Notes\nPat Lee,moved up from waiting list\nZoë O’Day,cancelled\nRob Roy,not going to dinner"
    assert names("a.csv", sheet, ["yes"]) == NAMES[:2]
    assert names("a.csv", sheet, ["keep", "1", "yes"]) == NAMES


def test_a_second_tab_with_other_names_is_not_passed_over(tmp_path):
    pytest.importorskip("python_calamine", exc_type=ImportError)
    book = openpyxl.Workbook()
    for tab, own in ((book.active, NAMES), (book.create_sheet("Late"), ["Al Fox"])):
        for name in ("Name", *own):
            tab.append([name])
    book.save(tmp_path / "a.xlsx")
    with pytest.raises(RefereeError, match='"Late" has other names'):
        checked_names(Asker(None), sign_up_in(tmp_path / "a.xlsx"))


@pytest.mark.parametrize(
    "typed", [r"Sign\ up\,\ fall\ \(1\).txt ", "'Sign up, fall (1).txt'", "Sign up, fall (1).txt"]
)
def test_a_path_is_taken_as_a_terminal_drops_it_but_not_from_a_phone(tmp_path, monkeypatch, typed):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "Sign up, fall (1).txt").write_text("\n".join(NAMES), encoding="utf-8")
    assert checked_names(Asker(["yes"]), sign_up_given(typed, may_be_a_file=True)) == NAMES
    with pytest.raises(RefereeError, match="Paste"):
        sign_up_given(typed, may_be_a_file=False)


@pytest.mark.parametrize(
    ("typed", "day"), [("", "2026-12-30"), ("2 jan", "2027-01-02"), ("4/18/2027", "2027-04-18")]
)
def test_set_up_asks_the_date_and_offers_the_last_event_beside_it(event, typed, day):
    last = event("--rules", "three-handed", "--stake", "$0.10", players="Ann, Bo, Cy, Di")
    last.types("guest Di")
    folder, answers = last.folder.with_name("next"), [typed, "yes", "club", "same", "yes"]
    EventDesk(folder).submit(
        partial(open_event, EventOpening(last=last_beside(folder)), date(2026, 12, 30)), Asker(answers)
    )
    new = read_room(folder).event
    assert (new.terms.date, new.terms.rules.handed, str(new.terms.stake)) == (day, 3, "0.10")
    assert new.names == ["Ann", "Bo", "Cy"]


CELLS = [
    "Name",
    "First",
    "Surname",
    "Pat",
    "Pat Lee",
    "Lee, Pat",
    "1.",
    "7",
    "a@b.org",
    "Players:",
    '"',
    "",
    "no",
    "\x1b",
]


@given(
    st.lists(st.lists(st.sampled_from(CELLS), max_size=4), max_size=6),
    st.sampled_from([",", "\t", ";", "   "]),
)
def test_any_pasted_list_gives_names_from_its_own_lines_or_a_refusal(rows, separator):
    lines = list(map(separator.join, rows))
    with suppress(RefereeError):
        for reading in sign_up_given("\n".join(lines) + "\n", may_be_a_file=False).readings:
            for one in reading.people:
                assert one.name == checked_name(one.name)
                assert all(word in "\n".join(lines[one.line - 1 :]) for word in re.findall(r"\w+", one.name))


@given(
    st.lists(
        st.sampled_from(["", "25", "owes", "no phone", "555-0101", "Kiel", "x"]), min_size=3, max_size=3
    ),
    st.sampled_from(["", "Name{0}Notes\n", "Fall open, sign-up\n\n"]),
    st.sampled_from([",", "\t", ";"]),
)
def test_a_pipe_loses_no_player_whatever_stands_beside_the_names(remarks, top, separator):
    rows = (separator.join(filter(None, row)) for row in zip(NAMES, remarks, strict=True))
    try:
        sign_up = sign_up_given(top.format(separator) + "\n".join(rows), may_be_a_file=False)
        assert checked_names(Asker(None), sign_up) == NAMES
    except RefereeError:
        assert not top.startswith("Name")  # which leaves no doubt
