"""The three readers and the prompt on arbitrary input: no crash, and nothing read as something else."""

import json
import re
from contextlib import suppress
from decimal import Decimal
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from referee import api
from referee.club.cells import date_readings, read_score
from referee.game.rules import KEYS, STANDARD
from referee.game.settings import differences
from referee.record.reader import read_line
from referee.record.statement import SetRule, Unreadable, UseRules
from referee.record.writer import write_line
from referee.views.page import evening_page
from referee.views.sheet_text import score_table, settlement
from referee.views.tables import aligned
from tests.helpers import EXAMPLES, sheet

more = settings(max_examples=settings.default.max_examples * 3)
FIXTURES = Path(__file__).parent / "compatibility"
RECORD = (FIXTURES / "format-1.sheep").read_text(encoding="utf-8").splitlines()


@st.composite
def damaged(draw, lines, separator=" "):
    """A good file with a few lines moved or dropped, or a word in them changed."""
    words = sorted({word for line in lines for word in line.split(separator)})
    lines = list(lines)
    for _ in range(draw(st.integers(1, 4))):
        at = draw(st.integers(0, len(lines) - 1))
        parts = lines[at].split(separator)
        parts[draw(st.integers(0, len(parts) - 1))] = draw(st.sampled_from(words) | st.text(max_size=5))
        other = draw(st.sampled_from(lines))
        lines[at : at + 1] = draw(st.sampled_from([[separator.join(parts)], [other, lines[at]], [""]]))
    return lines


@given(damaged(RECORD))
def test_a_damaged_record_still_balances_and_can_be_shown(lines):
    with suppress(api.RefereeError):
        answer = api.score_text("\n".join(lines))
        assert sum(answer["totals"].values()) == 0
        assert all(not found["players"] for found in answer["findings"] if found["kind"] == "record")
        assert json.loads(json.dumps(answer)) == answer
        book = sheet("\n".join(lines).split("\n"))
        assert all([aligned(score_table(book)), settlement(book), evening_page(book)])


@more
@given(damaged(RECORD[2:]).flatmap(st.sampled_from) | st.text())
def test_a_line_that_is_read_means_the_same_when_written_out(line):
    if (statement := read_line(line)) and not isinstance(statement, Unreadable | SetRule | UseRules):
        assert read_line(write_line(statement)) == statement


@more
@given(
    damaged((FIXTURES / "format-1.yaml").read_text(encoding="utf-8").splitlines()[4:]) | st.lists(st.text())
)
def test_a_rules_file_sets_no_rule_that_it_does_not_name(tmp_path_factory, lines):
    (path := tmp_path_factory.getbasetemp() / "fuzz.yaml").write_text(
        text := "\n".join(lines), encoding="utf-8"
    )
    with suppress(api.RefereeError):
        rules = api.load_rules(path)
        assert set(differences(STANDARD, rules)) <= {key for key in KEYS if key in text}


@more
@given(damaged((EXAMPLES / "old-books.csv").read_text(encoding="utf-8").splitlines(), ","))
def test_a_damaged_sheet_that_no_longer_balances_is_reported(tmp_path_factory, lines):
    (path := tmp_path_factory.getbasetemp() / "fuzz.csv").write_text("\n".join(lines), encoding="utf-8")
    with suppress(api.RefereeError):
        answer = api.season([path])
        assert answer["findings"] or sum(player["total"] for player in answer["players"]) == 0


@more
@given(st.text("0123456789.,-+ ", max_size=7))
def test_a_score_that_is_read_has_the_cells_own_digits_and_sign(cell):
    with suppress(api.RefereeError):
        score = read_score(cell, None)
        assert score.as_tuple().digits == Decimal(re.sub("[^0-9]", "", cell)).as_tuple().digits
        assert score.is_signed() == ("-" in cell)


@given(
    st.dates().filter(lambda day: day.year > 999),
    st.sampled_from(["%Y-%m-%d", "%d.%m.%Y", "%m/%d/%Y", "%d %b %Y"]),
)
def test_a_date_is_among_its_own_readings(day, spelling):
    order = "month-first" if spelling.startswith("%m") else "day-first"
    assert date_readings(day.strftime(spelling))[order] == day
