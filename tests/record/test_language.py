import re
import unicodedata
from dataclasses import replace
from decimal import Decimal
from pathlib import Path

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from referee import api
from referee.record.reader import FORMS, read_line
from referee.record.statement import KEYWORDS, LANGUAGE, Join, Pick, Rename, Score, Unreadable, with_names
from referee.record.writer import write_line
from tests.generate import any_deal, any_rules, dice
from tests.helpers import EXAMPLES, FIVE, finding, scored

EVERY_STATEMENT = (Path(__file__).parents[1] / "compatibility" / "format-1.sheep").read_text(encoding="utf-8")
names = st.one_of(
    st.sampled_from([*sorted(LANGUAGE), "JD", "007", "O'Brien", "'Ole", "a, b", "#1"]), st.text(max_size=8)
)


def rewritten(lines):
    return [write_line(statement) for statement in map(read_line, lines) if statement]


@given(dice)
def test_a_record_written_and_read_again_is_the_same(random):
    record = any_deal(random, any_rules(random), misplays=1).record(shown=random.random() < 0.5)
    assert rewritten(record) == record


@given(st.sampled_from([s for s in map(read_line, EVERY_STATEMENT.splitlines()) if s]), st.data())
def test_any_statement_with_any_names_reads_back_the_same(statement, data):
    def any_name(old):
        pick = read_line(f'pick "{data.draw(names)}"')
        assume(isinstance(pick, Pick))
        return pick.player

    statement = with_names(statement, any_name)
    if isinstance(statement, Join | Rename):
        statement = replace(statement, name=any_name(""))
    assert read_line(write_line(statement)) == statement


def test_every_keyword_has_a_form_whose_example_reads():
    assert set(FORMS) == KEYWORDS
    for word, form in FORMS.items():
        for example in re.split(", (?:or )?", form.usage):
            assert read_line(example).word == word


SAVED_AS = {
    "bom": lambda text: "\ufeff" + text,
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "old mac": lambda text: text.replace("\n", "\r"),
    "tabs": lambda text: text.replace(" ", "\t"),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0"),
    "wide spaces": lambda text: text.replace(" ", "\u3000"),
    "indented": lambda text: text.replace("\n", " \n  "),
    "commas": lambda text: re.sub(r"(?m)^(players|trick) .*", lambda line: line[0].replace(" ", ", "), text),
    "typeset minus": lambda text: text.replace(" -", " −"),
    "decimal comma": lambda text: text.replace("0.25", "0,25"),
    "shouting": lambda text: text[: text.index("deal")] + text[text.index("deal") :].upper(),
    "no last newline": str.rstrip,
}


@pytest.mark.parametrize("change", SAVED_AS.values(), ids=SAVED_AS)
def test_a_record_as_people_save_it_reads_like_a_clean_one(change, tmp_path):
    clean = EXAMPLES / "friday.sheep"
    (saved := tmp_path / "saved.sheep").write_bytes(change(clean.read_text(encoding="utf-8")).encode())
    assert api.score_file(saved) == api.score_file(clean)


def test_names_match_however_they_are_typed_and_show_as_first_given():
    decomposed = unicodedata.normalize("NFD", "ZOË")
    record = (
        f"players Zoë, “Mary Jo”, O’Brien、さくら JD; score {decomposed} 'mary jo' 61; score o'brien ＪＤ 61"
    )
    assert scored(record)["totals"] == {"Zoë": 1, "Mary Jo": 0, "O’Brien": 1, "さくら": -2, "JD": 0}


def test_a_word_of_the_language_is_a_name_only_in_quotes():
    assert finding("players alone Bo Cy Di Ed")["code"] == "bad-statement"
    assert (
        scored('players "alone" Bo Cy Di Ed; score Bo "alone" 61; score Bo alone 61')["totals"]["alone"] == 0
    )


@pytest.mark.parametrize(
    ("text", "amount"),
    [
        ("$0.25", "0.25"),
        ("0,25", "0.25"),
        (".25", "0.25"),
        ("0,25 €", "0.25"),
        ("0,250", "0.25"),
        ("1,000.50", "1000.5"),
    ],
)
def test_amounts(text, amount):
    assert read_line(f"stake {text}").amount == Decimal(amount)


@pytest.mark.parametrize(
    "text", ["1,000", "NaN", "inf", "1e3", "-1", "0.5o", "1.2.3", "1 2", "", "1_0", "0.00001"]
)
def test_what_is_no_amount_is_a_finding_between_hands(text):
    answer = scored(f"{FIVE}; stake {text}")
    assert ([found["hand"] for found in answer["findings"]], answer["payments"]) == ([None], None)


def test_a_line_separator_does_not_end_a_comment():
    assert scored([FIVE, "# a note\u2028score Ann Bo 70"])["hands"] == []


def test_a_faulty_line_is_still_known_by_its_keyword():
    assert read_line('score "Ann Bo 70') == Unreadable(Score, "open-quote", read_line('x "').message)
    assert "Did you mean paid?" in read_line("piad Ann Bo 1").message
