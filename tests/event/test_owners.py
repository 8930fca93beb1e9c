"""No table changes an event unseen, and the desk changes no record to make it fit."""

import errno
import shutil
from functools import partial

import pytest

from referee.event.reading import RoomReader
from referee.game.errors import FileError
from referee.organiser import lines
from referee.organiser.desk import EventDesk
from referee.table.asker import Asker, Unanswered
from tests.helpers import lines_of, run

FIVE = "players Ann Bo Cy Di Ed"


def append(path, text):
    with path.open("a") as file:
        file.write("".join(f"{line}\n" for line in lines_of(text)))


@pytest.mark.parametrize(
    "line",
    [
        "set double_on_bump true",
        "rules wisconsin",
        "stake 2",
        "date 2026-01-01",
        "rename Ann Zed",
        "join Zed",
        "Zed joins after this hand",
        "fix line 3 players Bo Cy Di Ed Zed",
    ],
)
def test_a_tournaments_table_refuses_what_is_the_desks(tournament, line):
    assert "Nothing was entered" in tournament.table_refuses(1, line)


@pytest.mark.parametrize("line", ["b d 72", "pick Bo", "fix 1 insert c d 72"])
def test_it_refuses_a_hand_too_many(tournament, line):
    tournament.plays(1, "b d 72; misdeal; b d 72")
    assert "plays 2 hands" in tournament.table_refuses(1, line)


@pytest.mark.parametrize("line", ["adjust Ann +40 Bo -40", "times 10", "double 3", "fine Bo 4"])
def test_what_else_moves_points_is_listed_for_the_organiser(tournament, line):
    tournament.plays(1, line)
    assert f"Table 1 in round 1 has entered: {line}." in tournament.types("")


@pytest.mark.parametrize(
    ("edit", "code"),
    [
        ("set double_on_bump true", "other-rules"),
        ("score Bo Di 72; score Bo Di 72", "too-many-hands"),
        ("rename Ann X; rename Bo Ann; rename X Bo", "renamed"),
        ("rename Ann Zed", "renamed"),
        ("join Flo", "stranger"),
    ],
)
def test_a_record_that_is_edited_not_to_fit_is_a_finding_that_the_desk_leaves(tournament, edit, code):
    tournament.plays(1, "b d 72")
    append(tournament.record(1), edit)
    before = tournament.record(1).read_bytes()
    tournament.types("standings")
    assert (tournament.findings[0], tournament.record(1).read_bytes()) == (code, before)


def test_a_copy_of_another_tables_record_is_a_finding_even_with_the_same_people(tournament):
    tournament.plays(1, "b d 72")
    tournament.types("seat 2 1 Ann Bo Cy Di Ed")
    shutil.copy(tournament.record(1), tournament.record(1, number=2))
    tournament.types("standings")
    assert (tournament.findings, tournament.column("total")["Bo"]) == (["other-table"], 2)


def test_a_missing_record_is_a_finding_until_it_is_started_afresh(club_night):
    club_night.plays(1, "b d 72")
    club_night.record(1).unlink()
    assert "reopen 1 1" in club_night.types("standings")
    assert (run("play", club_night.record(1)).returncode, club_night.answer["payments"]) == (2, None)
    club_night.types("reopen 1 1")
    club_night.plays(1, "c d 72")
    assert club_night.totals["Cy"] == 2


def test_a_record_that_is_taken_from_its_event_says_that_it_lacks_its_rules(tournament, tmp_path):
    tournament.plays(1, "b d 72")
    done = run("check", shutil.copy(tournament.record(1), tmp_path))
    assert (done.returncode, "takes its rules and stake from its event" in done.stdout) == (1, True)


@pytest.mark.parametrize("players", [FIVE, "players Cy Di Ed Ann Bo"])
def test_a_record_written_by_hand_has_the_events_terms_and_follows_a_swap(event, players):
    desk = event("--rules", "wisconsin", "--stake", "0.25")
    desk.types("seat 1 1 Ann Bo Cy Di Ed")
    desk.record(1).write_text(f"{players}\nscore Bo Di 40\n")
    desk.types("swap Ann Bo; standings")
    assert (desk.totals["Ann"], desk.totals["Bo"], desk.balances["Ann"]) == (-4, 2, -100)


@pytest.mark.parametrize("line", ["move Kit 1", "rename Ann Annie", "swap Ann Flo", "stake 2", "redraw 1"])
def test_the_doublers_outlast_whatever_the_desk_does(club_night, line):
    club_night.plays(1, "double 3")
    club_night.types(line)
    assert "double 3" in club_night.record(1).read_text()


def test_names_and_seats_are_mended_in_the_middle_of_a_hand(club_night):
    club_night.plays(1, "pick Bo")
    club_night.types("rename Bo Bob; swap Di Gus")
    club_night.plays(1, "bob and gus won 72; gus and bob won 72")
    assert [club_night.totals[name] for name in ("Bob", "Gus")] == [3, 3]


def test_a_table_cannot_undo_what_the_desk_did(club_night):
    club_night.plays(2, "flo gus 72")
    club_night.types("move Kit 1")
    assert "the desk's to change" in club_night.table_refuses(2, "undo")


def test_undo_after_settling_up_takes_back_the_end_and_not_the_hand(tournament):
    tournament.plays(1, "b d 72; settle; undo")
    (table, _) = tournament.answer["rounds"][0]["tables"]
    assert (table["is_in"], table["scores"]["Bo"]) == (False, 2)


@pytest.mark.parametrize("how", ["at the table", "in an editor"])
def test_a_change_to_a_result_that_was_in_is_shown_with_the_old_figures(tournament, how):
    tournament.plays(1, "b d 72; b d 72")
    if how == "at the table":
        tournament.plays(1, "fix 2 c d 72")
    else:
        append(tournament.record(1), "adjust Bo -3 Cy +3")
    assert (
        "It was in with Ann -2, Bo +4, Cy -2, Di +2, Ed -2. It now has Ann -2, Bo +1, Cy +1"
        in tournament.types("")
    )


def test_a_card_that_replaces_another_says_so_and_a_swap_is_no_change(tournament):
    assert "It was: Ann +1, Bo -1, Cy 0" in tournament.types(
        "card 1 1 1 -1 0 0 0; card 1 1 2 -2 0 0 0; swap Ann Bo"
    )
    assert tournament.answer["remarks"] == []


def says(desk, line, *answers):
    return desk.submit(partial(lines.say, line), Asker(answers))


def test_an_older_file_is_not_taken_in_unasked(tournament):
    file, desk = tournament.folder / "event.txt", EventDesk(tournament.folder)
    older = file.read_bytes()
    says(desk, "card 1 1 1 -1 0 0 0")
    file.write_bytes(older)
    with pytest.raises(Unanswered) as asked:
        says(desk, "penalty Cy 1")
    assert "has lost 1 card" in asked.value.question.text
    says(desk, "penalty Cy 1", "yes")
    assert tournament.totals == {"Ann": 1, "Bo": -1, "Cy": -1}


def test_a_folder_that_is_moved_away_gets_no_blank_twin(tournament, tmp_path):
    desk = EventDesk(tournament.folder)
    shutil.move(tournament.folder, tmp_path)
    with pytest.raises(FileError, match="Put it back"):
        says(desk, "penalty Cy 1", "yes")
    assert not tournament.folder.exists()


def test_a_read_that_fails_once_is_not_remembered(tournament, monkeypatch):
    reader = RoomReader(tournament.folder)
    event = reader.event()

    def fail(*arguments, **options):
        raise PermissionError(errno.EACCES, "Access is denied")

    with monkeypatch.context() as patch:
        patch.setattr("pathlib.Path.read_text", fail)
        assert [fault.finding.code for fault in reader.room(event).faults] == ["unreadable"] * 2
    assert reader.room().faults == []


def test_a_record_written_by_hand_that_has_missed_a_swap_says_so_and_how_to_mend_it(club_night):
    club_night.types("swap Ann Bo")
    club_night.record(1).write_text(text := f"{FIVE}\nscore Bo Di 72\n")
    assert "begin it with table 1 round 1" in club_night.types("standings")
    club_night.record(1).write_text(f"table 1 round 1\n{text}")
    club_night.types("")
    assert club_night.totals["Ann"] == 2


def test_a_name_that_a_table_mended_by_itself_is_cleared_at_the_desk(tournament):
    append(tournament.record(1), "rename Bo Bob; score Bob Di 72")
    assert "rename Bo Bob" in tournament.types("standings")
    tournament.types("rename Bo Bob")
    assert tournament.totals["Bob"] == 2
