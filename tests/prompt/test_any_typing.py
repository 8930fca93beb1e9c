from hypothesis import given, settings

from referee import api
from tests.generate import randoms

WORDS = (
    "a b c d e f - 72 0 120 w ln as 10s qc 7d 8d9dkd under fix 1 2 trick line remove insert before drop deal out pass all "
    "pick call alone holds bury shows partner crack recrack claim concede misplay misdeal stand score leaster undo redo "
    'sheet settle dispute join leave rename players Gus set stake rules handed 4 queens times double result : " #'
).split()  # fmt: skip
LINES = ["b as", "c as under", "a b 70", "qc 7d 8d 9d kd", "ac 7c", "7s", "9h", "pass all", "deal", "fix", "fix trick 1"]
ANSWERS = ["yes", "no", "fix", "", "last", "new", "this", "all", "ac", "a b 70", "remove", "7h 8h 9h kh ah"]


@settings(max_examples=settings.default.max_examples // 2)
@given(randoms)
def test_nothing_typed_crashes_the_prompt_or_puts_a_faulty_line_in_the_record(new_table, random):
    table = new_table("Ann Bo Cy Di Ed Flo")
    table.ask = lambda *question: random.choice(ANSWERS)
    for _ in range(60):
        some = " ".join(random.choices(WORDS, k=random.randint(1, 4)))
        table.tries(random.choice([some, some, f"fix {some}", *random.choices(LINES, k=2)]))
    findings = api.score_file(table.path)["findings"]
    assert [f for f in findings if f["kind"] == "record" and f["code"] != "hand-unfinished"] == []
