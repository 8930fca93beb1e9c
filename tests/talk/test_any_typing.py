from contextlib import suppress

from hypothesis import given, settings

from referee import api
from referee.game.cards import SPELLINGS, UNDER
from referee.record.statement import KEYWORDS
from referee.talk.short_forms import OWN_WORDS
from tests.generate import dice

SHORT = 'a b c d e f - 72 0 120 w ln as 10s qc 7d 8d9dkd under 1 2 out all leaster Gus handed 4 queens : " #'
TALK = "and won lost picked called spades ace of no schneider tricks cracked by passes leaves joins with they claims paid deals"
WORDS = [*SHORT.split(), *TALK.split(), "line", "remove", "insert", "before", *OWN_WORDS, *sorted(KEYWORDS)]
LINES = [
    "b as",
    "c as under",
    "a b 70",
    "qc 7d 8d 9d kd",
    "ac 7c",
    "7s",
    "9h",
    "pass all",
    "deal",
    "fix",
    "fix trick 1",
]
ANSWERS = [
    "yes",
    "face",
    "played",
    "no",
    "fix",
    "",
    "last",
    "new",
    "this",
    "all",
    "ac",
    "a b 70",
    "remove",
    "7h 8h 9h kh ah",
]


class GivenUp(Exception):
    """As Ctrl-C leaves a question that is asked again and again."""


@settings(max_examples=settings.default.max_examples // 2)
@given(dice)
def test_nothing_typed_crashes_the_prompt_or_puts_a_faulty_line_in_the_record(new_table, random):
    table = new_table("Ann Bo Cy Di Ed Flo")

    def answer(question):
        if len(table.heard) > 6:
            raise GivenUp
        some_cards = " ".join(random.sample(SPELLINGS[:UNDER], random.randint(1, 5)))
        return random.choice([*ANSWERS, *(choice.typed for choice in question.choices), "72", some_cards])

    table.answer = answer
    for _ in range(60):
        some = " ".join(random.choices(WORDS, k=random.randint(1, 4)))
        with suppress(GivenUp):
            table.tries(random.choice([some, some, f"fix {some}", *random.choices(LINES, k=2)]))
    findings = api.score_file(table.path)["findings"]
    assert [f for f in findings if f["kind"] == "record" and f["code"] != "hand-unfinished"] == []
