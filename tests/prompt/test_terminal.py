"""The prompt on a real terminal."""

import signal

import pexpect
import pytest

from referee import api
from tests.helpers import TRICKS

PLAY = ("play", "a.sheep", "--players", "Ann Bo Cy Di Ed")


def test_a_first_evening_a_crash_and_the_next_week(start, tmp_path):
    screen = start(sees="Who is playing?")
    screen.types("Ann Bo Cy Di Ed Flo\r", "Who deals first?")
    screen.types("c\r\r\r\r31\ry\r\r$0.25\r", "Cy deals>")
    assert "Five play each hand, and the dealer sits out" in " ".join(screen.text.split())
    screen.types("b d 30\r", "Di deals>")
    screen.child.kill(signal.SIGKILL)

    (record,) = tmp_path.glob("*.sheep")
    record.write_text(record.read_text().replace("\ndate ", "\ndate 2020-01-01  # "))
    screen = start(sees="Go on with that evening?")
    screen.types("y\r", "Di deals>")
    screen.types("settle\r\rquit\r", "Everything is saved")
    assert "Bo -8, owes $2.00" in screen.text

    screen = start(sees="The same players")
    screen.types("\r\r\r", "deals>")
    assert "bump   $0.25 a point" in screen.text


def test_a_refused_line_stays_and_history_and_tab_work(start):
    screen = start(*PLAY, sees="Ed deals>")
    screen.types("b d 7x\r", "Nothing was entered")
    screen.types("\x7f2\r", "Ann deals>")
    screen.types("\x1b[A", "Ann deals> b d 72")
    screen.types("\x03shee\t", "Ann deals> sheet")


@pytest.mark.parametrize("terminal", ["xterm", "dumb"])
def test_private_lines_and_old_tricks_are_nowhere_on_the_screen(start, terminal):
    screen = start(*PLAY, sees="Ed deals>", TERM=terminal)
    screen.types("b as\rbury 9h 8x", "bury ** **")
    screen.types("\r", "Nothing was entered")
    screen.types(f"bury 10h kh\r{TRICKS[0]}\r", "Ed took trick 1")
    screen.types("qd\r", "Ann plays>")
    screen.types("\x1b[A", "Ann plays> b as")
    assert [secret for secret in (b"8x", b"9h", b"10h", b"10H") if secret in screen.bytes] == []
    assert [card for card in ("KS", "king of spades") if card in screen.text] == []


def test_a_renege_is_argued_on_a_console_with_only_ascii(start, tmp_path):
    screen = start(*PLAY[:3], "Zoë Bo Cy Di Ed", sees="Ed deals>", PYTHONIOENCODING="ascii", NO_COLOR="1")
    screen.types("z -\rac9c7c8hkc\rqc7d8d9djd\r8cqd7htc\r", "the ten of clubs?")
    screen.types("yes\r", "the table decides")
    screen.types("misplay d\r", "Di pays the penalty")
    assert screen.bytes.isascii()
    assert api.score_file(tmp_path / "a.sheep")["totals"]["Zoë"] == 4


@pytest.mark.parametrize("end", ["\x03", "\x04", "SIGHUP", "SIGKILL"])
def test_an_acknowledged_line_survives_the_end_of_the_terminal(start, tmp_path, end):
    screen = start(*PLAY, sees="Ed deals>")
    screen.types("b d 72\r", "Ann deals>")
    screen.child.kill(getattr(signal, end)) if end.startswith("SIG") else screen.child.send(end)
    screen.child.expect(pexpect.EOF)
    assert b"Traceback" not in screen.child.before
    assert api.score_file(tmp_path / "a.sheep")["totals"]["Bo"] == 2


def test_a_line_that_cannot_be_saved_says_so_and_waits(start, tmp_path):
    screen = start(*PLAY, sees="Ed deals>")
    (tmp_path / "a.sheep").chmod(0o444)
    screen.types("b d 72\r", "NOT SAVED")
    (tmp_path / "a.sheep").chmod(0o644)
    screen.types("\r", "WON, 72 to 48")


def test_dispute_and_a_new_rules_file_ask_their_questions(start, tmp_path):
    start("dispute", sees="What card was led?").types("ac\rah\rkc\r", "was illegal")
    start("rules", "new", sees="How many play").types("6\rd\r\r\rany\r", "Wrote house.yaml")
    rules = api.load_rules(tmp_path / "house.yaml")
    assert (rules.handed, rules.partner, rules.all_pass, rules.cracking) == (
        6,
        "jack",
        "doubler",
        "any-defender",
    )


def test_typing_afresh_replaces_a_refused_line_and_arrows_edit_it(start):
    screen = start(*PLAY, sees="Ed deals>")
    screen.types("barb al 72\r", "Nothing was entered")
    screen.types("help", "Ed deals> help")
    screen.types("\x03b x 72\r", '"x" is not')
    screen.types("\x1b[D\x1b[D\x1b[D\x7fd\r", "Bo (picker) and Di WON")


def test_the_opening_offers_the_presets_and_ctrl_c_goes_back(start, tmp_path):
    screen = start("play", "a.sheep", sees="Who is playing?")
    screen.types("Ann Bo Cy Di Ed\r\r", "The picker needs 31")
    screen.types("jack\r", "Is there cracking?")
    screen.types("\x03", "Which rules do you play?")
    screen.types("wis\r\r", "Ed deals>")
    screen.types("b d 30 crack e\r", "Ann deals>")
    assert api.score_file(tmp_path / "a.sheep")["totals"]["Bo"] == -2 * 2 * 2 * 2
