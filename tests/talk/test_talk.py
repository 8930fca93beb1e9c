"""What players say, held to the plain lines that mean the same. Flo deals first, and sits out."""

import pytest

MEANS = {
    "b d 72": """
        bo and di win 72 | Bo & Di won with 72! | bo, di: 72 | bo/di 72 | bo and di got 72 points | bo and di took 72
        bo and di won 72 to 48 | bo and di 72–48 | bo and di made it with seventy-two | bo picked with di and won 72
        bo picked and won with di, 72 | di was bo's partner, they had 72 | picker bo, partner di, 72
        bo picked, di partner, 72 | partner di picker bo 72 | bo and di won, the others got 48 | bo and di won against 48
        bo picked; di and bo won 72 | bo picks; di was the partner; they got 72 | bo and di have won it, 72 points
        bo was the picker, his partner was di, and they scored 72 | bo picked, called spades, won 72 with di
    """,
    "b d w": "bo and di made it | bo won with di | b + d win | bo and di won, they made schneider",
    "b d l": "bo and di lose | bo and di lost that one | bo and di were bumped | bo and di went set | bo and di didn't make it | bo and di lost but made schneider | bo and di picked, the defenders won",
    "b d 48": "bo and di lost 48-72 | bo and di lost 72-48 | bo and di got bumped with 48 | bo and di only got 48",
    "b d ws": "bo and di won, no schneider | bo and di schneidered them | bo and di won schneider | bo and di won, they didn't make schneider",
    "b d ls": "bo and di got schneidered | bo and di didn't make schneider | bo and di lost without schneider | bo and di got no schneider",
    "b d 95": "bo and di won 95 no schneider | bo and di 95, no schneider",
    "b d wn": "bo and di took all the tricks | bo and di won every trick | bo and di took them all | bo and di won, no tricks | bo and di won a no-tricker | bo and di no-tricked them",
    "b d ln": "bo and di never took a trick | bo and di didn't get a trick | bo and di lost no tricker | bo and di lost every trick | bo and di got no tricks | bo and di lost with no tricks",
    "b - 95": "bo alone 95 | bo solo 95 | bo won alone with 95 | bo goes alone, wins 95-25 | bo won 95 by himself | bo — 95 | bo went alone; bo won 95",
    "b - l": "bo got bumped alone | bo went alone and lost | bo lost on his own",
    "b d 72 crack c": "bo and di won 72, cracked by cy | cy cracked and bo and di won 72 | cy cracks; b d 72 | cy cracked this one; b d 72 | bo and di 72 crack cy",
    "b d 72 crack c recrack b": "cy cracked, bo cracked back, bo and di won 72 | cy cracked; bo re-cracked; b d 72",
    "b d 72 blitz b": "bo picked and blitzed; b d 72 | bo and di won 72, bo blitzed",
    "b d 72 times 2": "bo and di won 72 x 2 | b d 72 2x | bo and di won 72 times two",
    "leaster c": "cy wins leaster | cy took the leaster | leaster won by cy | leaster, cy won | the leaster goes to cy | all passed, cy won | everybody passes; cy wins | no one picked; cy won the leaster with 12 | we all passed; leaster cy",
    "leaster c d": "cy and di split the leaster | leaster cy and di | leaster tie between cy and di | passed out; cy and di tied",
    "misdeal": "redeal | flo misdealt | deal again | throw it in | it's a misdeal",
    "misplay e": "ed reneges | ed misplayed | renege by ed | ed didn't follow suit | ed revoked",
    "misplay e schneider": "ed reneged, schneider",
    "leave e; b d 72": "ed left; b d 72 | ed is leaving; b d 72 | ed went home; b d 72 | ed's gone home; b d 72 | remove ed; b d 72",
    "join Gus; b d 72": "Gus joins; b d 72 | Gus is here; b d 72 | Gus sat down; b d 72 | deal Gus in; b d 72 | Gus has arrived; b d 72",
    "join Gus after Bo; b g 72": "Gus joins after bo; b g 72 | Gus sits between cy and bo; b g 72 | add Gus on bo's left; b g 72 | Gus joins before cy; b g 72",
    "leave e; join Ed; b d 72": "ed leaves; ed is back; b d 72 | ed left; ed comes back; b d 72",
    "out c; b f 72": "cy is sitting out; b f 72 | cy is out; b f 72 | sit out cy; b f 72 | cy sits this one out; b f 72 | cy sits out, bo and flo won 72",
    "deal d; b f 72": "di is dealing; b f 72 | di's deal; b f 72 | dealer di; b f 72 | di dealt; b f 72 | di is the dealer; b f 72",
    "deal d out c; b f 72": "di deals and cy sits out; b f 72",
    "b d 72; paid e b 1": "b d 72; ed pays bo $1 | b d 72; ed gave bo a dollar | b d 72; ed paid 1 to bo | b d 72; bo got 1 from ed",
    "b d 72; paid e b 0.50": "b d 72; ed paid bo 50 cents | b d 72; ed paid bo two quarters | b d 72; ed paid bo 0.50.",
    "stake 0.25; b d 72": "a quarter a point; b d 72 | stakes are 25 cents; b d 72 | we play for a quarter; b d 72 | 25c per point; b d 72",
    "double 2; b d 72": "the next two hands are doubled; b d 72 | double the next 2; b d 72",
    "b as; ac ad 8c": "bo calls spades; ann leads the ace of clubs; bo plays ace of diamonds, then cy 8 of clubs | bo picked; spades; club ace; ad; eight of clubs | ann passed, bo picked and called the ace of spades; ac, ad and the 8 of clubs",
    "b as under": "bo calls spades under | bo picks; calls the ace of spades with an under",
    "b -; ac": "bo picks and goes alone; ace of clubs | bo picked; bo is going alone; ac",
    "b d 72; c e 72; undo": "b d 72; c e 72; whoops | b d 72; c e 72; scratch that | b d 72; c e 72; take that back",
    "b d 61": " | ".join(
        f"b d 61; {question}"
        for question in (
            *("whose deal is it?", "who's dealing", "who is out", "totals", "score", "what's the score?"),
            *(
                "who is winning",
                "who owes what",
                "what's trump",
                "what are the rules",
                "whose lead",
                "who picked",
            ),
        )
    ),
    "c e 72": "b d 72; fix 1 cy and ed won 72 | b d 72; fix hand 1 c e 72",
    "b d 4": "bo and di lost with 4 | bo and di lost 4 to 116 | bo and di only got 4",
}
CASES = [
    (said.strip(), plain)
    for plain, rows in MEANS.items()
    for row in rows.strip().split("\n")
    for said in row.split("|")
]


@pytest.mark.parametrize(("said", "plain"), CASES)
def test_talk_gives_the_evening_that_plain_lines_do(piped, said, plain):
    assert piped(said) == piped(plain) != None  # noqa: E711


@pytest.mark.parametrize(
    "said",
    [
        *(
            "bo and di won 30",
            "bo and di lost 61",
            "bo and di won 70-51",
            "bo and di lost 40 no schneider",
            "bo won",
        ),
        *(
            "bo and di",
            "bo and di no schneider",
            "bo and di won and lost",
            "bo and di nearly won",
            "bo and di won 130",
        ),
        *(
            "bo and di did not lose",
            "bo and di won by 24",
            "bo and di won with schneider",
            "bo and di won no tricks",
        ),
        *(
            "bo alone and di won",
            "bo and bo won",
            "bo and di won 72 cracked",
            "bo was cracked",
            "cy lost the leaster",
        ),
        *(
            "ed paid bo",
            "someone joins",
            "nobody leaves",
            "stake 0.25 cents",
            "ed never reneged",
        ),
        *(
            "bo and di won 72, cy and ed lost 72",
            "cy and ed cracked",
            "bo and di won 72?",
            "cy tied the leaster",
        ),
    ],
)
def test_what_has_two_readings_or_a_part_missing_is_refused_in_a_pipe(piped, said):
    assert piped(said) is None


@pytest.mark.parametrize(
    ("said", "answers", "asks", "stored"),
    [
        ("bo 95", ["alone"], "Who was Bo's partner", "score Bo alone 95"),
        ("bo won", ["x", "d"], "Who was Bo's partner", "score Bo Di won"),
        ("bo and di", ["lost no schneider"], "How did Bo and Di do?", "score Bo Di lost schneider"),
        ("bo and di won 48", ["72"], "with 48 they lost", "score Bo Di 72"),
        ("bo went alone and lost 4 points", ["lost"], "or what they pay", "score Bo alone lost"),
        ("bo and di lost four", ["4"], "or what they pay", "score Bo Di 4"),
        ("bo and di won double", ["95"], "two ways", "score Bo Di 95"),
        ("bo and di no schneider", ["l"], "win or lose", "score Bo Di lost schneider"),
        ("bo and di got 120", ["no"], "did the losers take a trick", "score Bo Di 120 no-trick"),
        ("ed paid bo", ["a quarter"], "How much", "paid Ed Bo 25c"),
    ],
)
def test_a_terminal_asks_for_the_part(six, said, answers, asks, stored):
    assert asks in six.types([said], *answers)
    assert stored in six.stored


@pytest.mark.parametrize(
    ("said", "example"),
    [
        ("hand 1 was the dealer", "A correction goes like"),
        ("bo fined $1", "A fine is in points"),
        ("ed paid for bo", "ed paid bo 1.25"),
        ("bo and di won the dealer", "A hand goes like"),
        ("bo and di nearly won", '"nearly" leaves it open'),
        ("bo paid cy ¥1,000", "could be 1 or 1000"),
    ],
)
def test_a_refusal_gives_an_example_of_what_the_line_was_about(six, said, example):
    six.types("b d 72")
    six.asks = False
    assert example in six.refuses(said)


def test_redeal_has_two_readings_where_a_passed_hand_is_dealt_again(piped, table):
    assert piped("redeal", rules="rules doubler") is None
    table.types("rules doubler; redeal", "passed")
    assert table.stored[-2] == "pass all"


@pytest.mark.parametrize(
    ("said", "side"),
    [
        ("won and al won 72", '"Won" Al'),
        ("andy and won won 72", 'Andy "Won"'),
        ("al went alone and won 72", "Al alone"),
        ("mary jo and al won 72", '"Mary Jo" Al'),
        ("to and 72", "Tom Andy"),
        ("al with to 72", "Al Tom"),
    ],
)
def test_names_that_are_words_too(new_table, said, side):
    table = new_table('Andy Al Won "Mary Jo" Tom')
    table.types([said])
    assert table.stored[1] == f"score {side} 72"


def test_the_echo_of_an_uncounted_hand_says_the_range_of_points(six):
    assert "WON with 91 to 120 points, which pays double" in six.types("bo and di won no schneider")
    assert "LOST with 30 to 60 points." in six.types("bo and di lost")


def test_questions_are_answered(six):
    six.types("stake $0.25; b d 72")
    assert "Hand 2: Ann deals and sits out." in six.types("who deals")
    assert "Bo +2, wins $0.50" in six.types("total")
    assert "Bo leads." in six.types("whose lead")
