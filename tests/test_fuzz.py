"""The three readers and the prompt on arbitrary input: no crash, and nothing read as something else."""

import json
import re
from decimal import Decimal
from pathlib import Path

from hypothesis import assume, example, given, settings
from hypothesis import strategies as st

from referee import api
from referee.club.sheets.cells import read_score
from referee.club.sheets.dates import readings
from referee.game.rules import KEYS, STANDARD
from referee.game.settings import differences
from referee.record.reader import read_line
from referee.record.statement import SetRule, Unreadable, UseRules
from referee.record.writer import write_line
from referee.views.evening_page import evening_page
from referee.views.sheet_text import score_table, settlement
from referee.views.tables import aligned
from tests.helpers import EXAMPLES, sheet

more = settings(max_examples=settings.default.max_examples * 3)
FIXTURES = Path(__file__).parent / "compatibility"
RECORD = (FIXTURES / "format-1.sheep").read_text(encoding="utf-8").splitlines()
COUNTS = [
    hand["picker_points"] for hand in json.loads((FIXTURES / "format-1.sheep.json").read_bytes())["hands"]
]
RULES = ["all_pass: pot", "under: no", "schneider_picker: 31", "partner_card: JC", "max_multiplier: 8"]
SHEET = (EXAMPLES / "old-books.csv").read_text(encoding="utf-8").splitlines()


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


def intact(lines, good):
    """How many lines at the top are as they were."""
    return next((n for n, pair in enumerate(zip(lines, good, strict=False)) if pair[0] != pair[1]), len(good))


@given(damaged(RECORD[2:]))
def test_a_damaged_record_still_balances_keeps_its_earlier_hands_and_can_be_shown(lines):
    assume(not any("sheepshead" in line for line in lines))
    answer = api.score_text("\n".join(lines))
    assert sum(answer["totals"].values()) == 0
    assert all(not found["players"] for found in answer["findings"] if found["kind"] == "record")
    assert json.loads(json.dumps(answer)) == answer
    sound = max(sum(line.startswith("deal") for line in lines[: intact(lines, RECORD[2:])]) - 1, 0)
    assert [hand["picker_points"] for hand in answer["hands"][:sound]] == COUNTS[:sound]
    book = sheet("\n".join(lines).split("\n"))
    assert all([aligned(score_table(book)), settlement(book), evening_page(book)])


@more
@given(damaged(RECORD[2:]).flatmap(st.sampled_from) | st.text())
def test_a_line_that_is_read_means_the_same_when_written_out(line):
    statement = read_line(line)
    if isinstance(statement, Unreadable):
        assert line not in RECORD
    elif statement and not isinstance(statement, SetRule | UseRules):
        assert read_line(write_line(statement)) == statement


def read_or_refused(read, path, lines, good):
    """Only a file with a foreign or a repeated line may be refused."""
    path.write_text("\n".join(lines), encoding="utf-8")
    try:
        return read(path)
    except api.RefereeError as error:
        assert str(path) in str(error)
        assert [line for line in lines if line] != [line for line in good if line in lines] or good[
            0
        ] not in lines
        return None


@more
@given(damaged(RULES) | st.lists(st.text()))
@example(RULES)
def test_a_rules_file_sets_the_rules_that_it_names_and_no_other(tmp_path_factory, lines):
    if rules := read_or_refused(api.load_rules, tmp_path_factory.getbasetemp() / "fuzz.yaml", lines, RULES):
        changed = set(differences(STANDARD, rules))
        assert changed <= {key for key in KEYS if key in "\n".join(lines)}
        assert changed >= {line.split(":")[0] for line in RULES if line in lines}


@more
@given(damaged(SHEET, ","))
@example(SHEET)
def test_a_damaged_sheet_that_no_longer_balances_is_reported(tmp_path_factory, lines):
    assume(set(lines) & set(SHEET[1:]))
    if answer := read_or_refused(api.season, tmp_path_factory.getbasetemp() / "fuzz.csv", lines, SHEET):
        assert answer["findings"] or sum(player["total"] for player in answer["players"]) == 0
        is_headed = lines[0] == SHEET[0] and all(line[:1].isdigit() for line in lines[1:] if line)
        whole = len(set(lines) & set(SHEET[1:]))
        assert answer["evenings"] >= whole or (answer["findings"] and not is_headed)


@more
@given(st.text("0123456789.,-+ ", max_size=7))
@example("-12.5")
def test_a_score_that_is_read_has_the_cells_own_digits_and_sign(cell):
    try:
        score = read_score(cell, None)
    except api.RefereeError:
        assert not re.fullmatch(r"[+-]?[0-9]{1,5}(\.[0-9]{1,2})?", cell)
        return
    assert score.as_tuple().digits == Decimal(re.sub("[^0-9]", "", cell)).as_tuple().digits
    assert score.is_signed() == ("-" in cell)


@given(
    st.dates().filter(lambda day: day.year > 999),
    st.sampled_from(["%Y-%m-%d", "%d.%m.%Y", "%m/%d/%Y", "%d %b %Y"]),
)
def test_a_date_is_among_its_own_readings(day, spelling):
    order = "month-first" if spelling.startswith("%m") else "day-first"
    assert readings(day.strftime(spelling))[order] == day
