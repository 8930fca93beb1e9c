"""At a table of six Flo deals first, and sits out."""

import re

import pytest
from hypothesis import given, settings

from referee import api
from tests.generate import NAMES, any_rules, deals, dice, heading
from tests.helpers import FIVE, SIX, TRICKS

CARDS = "; ".join(" ".join(TRICKS).split())
SYNTAX = re.compile(r"[a-z]_[a-z]|\b[Tt]ype\b|\bfix\b|->|: (true|false)|undo takes|\bscore [A-Z]|NAME")
RENEGE = "Ann; Follow the cards; Alone; AC; 9C; 7C; 8H; KC; QC; 7D; 8D; 9D; JD; 8C; QD; 7H; 10C"


@pytest.mark.parametrize(
    ("rules", "taps", "totals"),
    [
        ("", "Bo; Di; Won", [-1, 2, -1, 1, -1]),
        ("", "Bo; Di; Lost double", [2, -4, 2, -2, 2]),
        ("", "Bo; Alone; Took every trick", [-3, 12, -3, -3, -3]),
        ("", "Bo; Di; Count…; =91", [-2, 4, -2, 2, -2]),
        ("", "Bo; Cy; back; Di; Won", [-1, 2, -1, 1, -1]),
        ("", "Bo; Cy; home; Nobody; Cy", [-1, -1, 4, -1, -1]),
        ("", "=bo and di won 72", [-1, 2, -1, 1, -1]),
        ("", f"Bo; Follow the cards; A♠; {CARDS}", [-2, 4, -2, -2, 2]),
        ("", "Bo; Follow the cards; A♠; 9S; Result…; Ed; Lost", [1, -2, 1, 1, -1]),
        ("", "Bo; Di; Won; Undo; Cy; Di; Won", [-1, -1, 2, 1, -1]),
        ("", "Bo; Di; Won; Undo; More…; Redo", [-1, 2, -1, 1, -1]),
        ("", "Bo; Di; Won; More…; Correct a hand; 1; Enter it again; Cy; Ed; Lost", [1, 1, -2, 1, -1]),
        (
            "",
            "Bo; Di; Won; Cy; Di; Won; More…; Correct a hand; =1; Take it out; Move the dealers",
            [-1, -1, 2, 1, -1],
        ),
        ("", "More…; Double a hand; Bo; Di; Won", [-2, 4, -2, 2, -2]),
        ("", "More…; House rules; Wisconsin; From hand 1; Bo; Di; Lost", [2, -4, 2, -2, 2]),
        ("", f"{RENEGE}; Yes; Misplay by Di", [4, 0, 0, -4, 0]),
        ("", f"{RENEGE}; Yes; Misdeal", [0, 0, 0, 0, 0]),
        ("set cracking any-defender", "Bo; Di; Cracked…; Cy; Won", [-2, 4, -2, 2, -2]),
        ("set blitz black-queens", "Bo; Di; Blitzed…; Bo; Won", [-2, 4, -2, 2, -2]),
        ("set all_pass doubler", "Nobody; Bo; Di; Won", [-2, 4, -2, 2, -2]),
        ("set all_pass dealers-choice", "Nobody; Leaster; Cy", [-1, -1, 4, -1, -1]),
        ("set all_pass pot", "Nobody; Bo; Di; Won", [-2, 5, -2, 1, -2]),
        ("", "More…; A fine; Bo; =5; More…; Split the pot", [1, -4, 1, 1, 1]),
        ("set leaster_second true", "Nobody; Cy; Di", [-1, -1, 2, 1, -1]),
        ("set all_pass moster", "Nobody; Cy", [1, 1, -4, 1, 1]),
        ("set all_pass mittler", "Nobody; Cy", [-1, -1, 4, -1, -1]),
        ("set all_pass schneidster", "Nobody; Cy", [-1, -1, 4, -1, -1]),
        ("set all_pass schwanzer", "Nobody; Cy", [1, 1, -4, 1, 1]),
    ],
)
def test_taps_score_as_the_rules_say(new_phone, rules, taps, totals):
    phone = new_phone(f"{rules}; {FIVE}")
    phone.taps(taps)
    assert phone.totals == totals


def test_only_what_the_rules_have_is_offered(new_phone):
    assert "Nobody" not in new_phone(f"set all_pass forced-pick; {FIVE}").buttons
    phone = new_phone()
    assert "Flo" not in phone.buttons
    text = phone.taps("Bo; Di")
    assert "Won 61-90" in text
    assert "Cracked" not in text
    assert "Blitzed" not in text


def test_the_pack_is_the_same_at_every_trick(phone):
    phone.taps("Bo; Follow the cards; A♠; 9S")
    pack = list(phone.buttons)[:32]
    phone.taps("7S; KS; 10S; AS; QD")
    assert list(phone.buttons)[:32] == pack
    assert (pack[0], pack[13], pack[14]) == ("QC", "7D", "AC")


def test_a_tap_that_arrives_twice_counts_once(phone):
    phone.taps("Bo; Di")
    sent = phone.sending("Won")
    phone.desk.tapped(*sent)
    assert "That is saved" in phone.desk.tapped(*sent)
    assert phone.totals == [-1, 2, -1, 1, -1, 0]


def test_a_retry_does_not_count_again_after_an_undo(phone):
    phone.taps("Bo; Di")
    phone.page = phone.desk.tapped(*(sent := phone.sending("Won")))
    phone.taps("Undo")
    phone.desk.tapped(*sent)
    assert phone.totals == [0] * 6


def test_a_stale_phone_cannot_give_a_card_to_the_next_player(phone, new_phone):
    phone.taps("Bo; Follow the cards; A♠")
    second = new_phone(desk=phone.desk)
    phone.taps("9S")
    assert "was not entered" in second.taps("7S")
    assert phone.path.read_text().splitlines()[-1] == "trick Ann: 9S"


@pytest.mark.parametrize("line", ["rules {}", "rules {}\nb d 72", 'rules "{}"'])
def test_a_phone_cannot_make_it_read_a_file(phone, line):
    (rules := phone.path.with_name("house.yaml")).write_text("all_pass: secretword\n")
    before = phone.path.read_bytes()
    answer = phone.taps(["=" + line.format(rules.name)])
    assert "Nothing was entered" in answer
    assert ("secretword" in answer, phone.path.read_bytes()) == (False, before)
    rules.unlink()
    assert phone.taps(["=" + line.format(rules.name)]) == answer


def test_a_record_that_cannot_be_saved_says_so_and_keeps_the_taps(phone):
    phone.taps("Bo; Di")
    phone.path.chmod(0o444)
    assert "NOT SAVED" in phone.taps("Won")
    phone.path.chmod(0o644)
    phone.taps("Won")
    assert phone.totals[1] == 2


def test_a_record_edited_by_hand_is_read_again_and_a_lost_hand_is_asked_about(phone):
    before = phone.path.read_text()
    phone.path.write_text(before + "score Bo Di 72\nscore Bo Di 72\n")
    assert "was not entered" in phone.taps("Cy")
    assert "Bo +4" in phone.text
    phone.taps("Cy; Di; Won")
    phone.path.write_text(before)
    phone.taps("Undo")
    assert "changed on the laptop" in phone.desk.board.html
    phone.taps("Yes")
    assert phone.totals[2] == 0


def test_names_stay_text(new_phone):
    phone = new_phone('players <i>x "a&b" "Nobody" "Back" {{7*7}}')
    phone.taps(["<i>x", "Back", "Won"])
    assert "<i>" not in phone.page + phone.desk.board.html
    assert phone.totals == [2, -1, -1, 1, -1]


@settings(max_examples=settings.default.max_examples // 2)
@given(deals())
def test_the_same_public_play_gives_the_same_bytes(new_phone, deal):
    rules = deal.game.rules
    told, untold = (new_phone([*heading(rules), *deal.lines(0)]) for _ in range(2))
    private = [line for line in deal.lines(0, shown=True) if line.startswith(("holds", "blind", "bury"))]
    if deal.game.picker is not None:
        private += [f"partner {NAMES[seat]}" for seat in deal.side - {deal.game.picker}]
    for line in private:
        assert "kept off the screen" in told.taps([f"={line}"])
        assert line.split(maxsplit=1)[1] not in told.page.split('name="text"')[1]
        assert told.desk.board == untold.desk.board
    for card in deal.cards[:-1]:
        for phone in (told, untold):
            phone.taps([card if card in phone.buttons else f"={card}"])
        assert (told.page, told.desk.board) == (untold.page, untold.desk.board)


def test_a_private_line_is_not_sent_back_when_refused_or_asked_about(new_phone):
    phone = new_phone(f"{FIVE}; a as under")
    for line, then in (("bury 10h kx", []), ("under 7d", ["Face"])):
        phone.taps([f"={line}"])
        assert [secret for secret in ("10h", "kx", "7d") if secret in phone.page.split("data-taps")[1]] == []
        phone.taps(then)
    assert "under 7D" in phone.path.read_text()


@settings(max_examples=settings.default.max_examples // 2)
@given(dice)
def test_any_tapping_leaves_a_record_that_reads(new_phone, random):
    rules = any_rules(random)
    phone = new_phone([*heading(rules)[:-1], SIX + " Gus Hal" * (rules.handed > 5)])
    for _ in range(40):
        typed = ["=2", "=Ivy", "=x y"] * ('name="text"' in phone.page)
        tap = random.choice([*phone.buttons, *typed])
        text = phone.taps([tap])
        assert tap[0] == "=" or not SYNTAX.search(text), text
    findings = api.score_file(phone.path)["findings"]
    assert [f for f in findings if f["kind"] == "record" and f["code"] != "hand-unfinished"] == []
    assert "<button" in phone.page


def test_a_newcomers_seat_is_offered_once(phone):
    phone.taps("More…; Someone joins; =Gus; From hand 1")
    assert len(re.findall(r"<button[^>]*>\s*(?:<[^>]*>)?Ed\b", phone.page)) == 1
