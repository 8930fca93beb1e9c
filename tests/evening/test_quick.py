"""The quick reading must give what the fold gives."""

from pathlib import Path

from hypothesis import given, settings

from referee.evening.quick import KNOWN_RULES
from referee.evening.replay import replay, rules_beside
from referee.game.rules import KEYS, STANDARD
from referee.views.as_json import sheet_json
from tests.generate import NAMES, any_deal, any_rules, dice, heading
from tests.helpers import EXAMPLES

ODD_LINES = [
    "", "# a note", "deal", "pass", "pass all", "double", "stake 2", "misdeal", "stand", "alone", "call AS", "pick Bo",
    "under 9D", "bury 7C 7S", "score Ann Bo 60", "score Bo alone won", "score Ann Ann 70", "score leaster Bo Cy",
    "score moster Bo", "result Ann +2 Bo +1 Cy -1 Di -1 Ed -1", "join Ida", "times 2", "trick", "tricky", "deal Zed",
    "fine Bo 3", "pot split", "paid all", "score Ed Bo 40", "score leaster Bo second: Cy",
]  # fmt: skip


def slipped(random, lines):
    at = random.randrange(len(lines))
    words, other = lines[at].split() or [""], random.choice(lines).split() or [""]
    words[random.randrange(len(words))] = other[-1]
    return random.choice(
        [
            [*lines[:at], random.choice(ODD_LINES), *lines[at:]],
            [*lines[:at], *lines[at + 1 :]],
            [*lines[:at], " ".join(words), *lines[at + 1 :]],
            [*lines[:at], lines[at].replace("trick", f"trick {random.choice(NAMES)}:"), *lines[at + 1 :]],
            [*lines[:at], lines[at].lower() + " # so", *lines[at + 1 :]],
        ]
    )


@settings(max_examples=settings.default.max_examples * 4)
@given(dice)
def test_both_readings_agree_on_any_evening(random):
    rules, lines = random.choice([STANDARD, any_rules(random)]), []
    for _ in range(3):
        deal = any_deal(random, rules, misplays=random.random() < 0.3, bad_call=random.random() < 0.1)
        hand = [
            line
            for line in deal.lines(shown=random.random() < 0.3)
            if not line.startswith(("holds", "blind"))
        ]
        lines += [*hand, *random.choices(ODD_LINES, k=random.random() < 0.4)]
    lines = heading(rules) + (slipped(random, lines) if random.random() < 0.6 else lines)
    quick, plain = (replay(lines, rules_beside(Path()), keep_cards) for keep_cards in (False, True))
    assert sheet_json(quick, "") == sheet_json(plain, "")
    assert [hand._replace(hand=None, deal=None) for hand in quick.hands] == [
        hand._replace(hand=None, deal=None) for hand in plain.hands
    ]


def test_hands_as_the_prompt_writes_them_take_the_quick_reading():
    lines = (EXAMPLES / "friday.sheep").read_text(encoding="utf-8").splitlines()
    assert [hand.hand for hand in replay(lines, rules_beside(Path())).hands] == [None] * 6


LEFT_TO_THE_FOLD = {
    ("partner", "queens"),
    ("called_ten", "ten-high"),
    ("leaster_blind", "named-trick"),
    ("leaster_second", False),
    ("leaster_second", True),
}


def test_every_rule_is_known_to_the_quick_reading_or_left_to_the_fold():
    values = {(name, value) for name, key in KEYS.items() for value in key.choices or [None]}
    known = {(name, v) for name, v in values if name in KNOWN_RULES and v in (KNOWN_RULES[name] or [v])}
    assert values - known == LEFT_TO_THE_FOLD


def test_under_a_rule_that_it_does_not_know_the_quick_reading_takes_no_hand(monkeypatch):
    monkeypatch.delitem(KNOWN_RULES, "schneider_picker")
    lines = ["set schneider_picker 17", "players Ann Bo Cy Di Ed", "score Ann Bo 70"]
    assert replay(lines, rules_beside(Path())).hands[0].hand is not None
