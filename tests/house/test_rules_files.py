import pytest
import yaml
from hypothesis import given

from referee.game.errors import FileError
from referee.game.rules import STANDARD, Rules
from referee.house.loader import load_house
from referee.house.presets import preset_names, preset_text
from referee.house.writing import rules_file, schema
from tests.generate import house_rules


@pytest.fixture
def load(tmp_path):
    def load(text):
        (tmp_path / "house.yaml").write_bytes(text.encode())
        return load_house("house.yaml", tmp_path).rules

    return load


def test_the_presets():
    assert load_house("standard").rules == STANDARD
    assert load_house("Wisconsin").rules == Rules(
        schneider_picker=31, double_on_bump=True, cracking="after-picker"
    )
    tables = {
        (r.handed, r.tricks, r.blind, r.partner) for r in (load_house(name).rules for name in preset_names())
    }
    assert tables == {
        (3, 10, 2, "none"),
        (4, 7, 4, "none"),
        (4, 7, 2, "called-ace"),
        (4, 8, 0, "queens"),
        (5, 6, 2, "called-ace"),
        (5, 6, 2, "jack"),
        (6, 5, 2, "jack"),
        (7, 4, 4, "jack"),
        (8, 4, 0, "queens"),
    }


@pytest.mark.parametrize(
    "text",
    [
        "\ufeffDouble-On-Bump: Yes\r\nAll Pass: Forced Pick\r\n",
        "---\ndouble_on_bump:\ton\nall_pass:\u00a0'forced_pick'  # as at home\n...\n",
        "{double_on_bump: true, all_pass: forced-pick, removed_cards: [], max_multiplier: }",
        "extends: Forced Pick\ndouble_on_bump: “yes”\n",
    ],
)
def test_a_file_as_people_write_it(load, text):
    assert load(text) == Rules(double_on_bump=True, all_pass="forced-pick")


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("name: x\n\nall_pass: dubler", ["line 3:  all_pass: dubler", "Did you mean doubler?"]),
        ("doubel_on_bump: yes", ["line 1", "Did you mean double_on_bump?"]),
        ("extend: doubler", ["Did you mean extends?"]),
        ("under: no\nUnder: yes", ["line 2", "given twice, here and on line 1"]),
        ("extends: house.yaml", ["line 1", "circle"]),
        ("extends: wisconson", ["line 1", "Did you mean wisconsin?"]),
        ("handed: 4", ["does not deal out"]),
        ("# nothing yet", ["no rules in this file"]),
        ("under:", ["under has no value"]),
        ("all_pass:doubler", ["line 1", "space after the colon"]),
        ("- under", ["one rule a line"]),
        ("name: x\n---\nunder: no", ["line 3"]),
        ('under: no\nname: "open\nblind: 2', ["line 2", "not YAML"]),
        ("name: !!python/object/apply:os.getcwd []", ["tags"]),
        ("name: &a [x, x]\ndescription: [*a, *a]", ["line 2", "aliases"]),
        ("name: " + "[" * 5000, ["nested too deeply"]),
        ("name: a\x1b[2J", ["control character"]),
        ("blind: .nan", ["whole number"]),
    ],
)
def test_a_faulty_file_is_refused_by_line_and_cause(load, text, says):
    with pytest.raises(FileError) as error:
        load(text)
    assert [part for part in ["house.yaml", *says] if part not in str(error.value)] == []


def test_extends_goes_from_the_folder_of_the_file_that_names_it(load, tmp_path):
    (tmp_path / "club").mkdir()
    (tmp_path / "club" / "a.yaml").write_text("extends: b.yaml\nunder: no\nspitz: first")
    (tmp_path / "club" / "b.yaml").write_text("extends: doubler\nunder: yes")
    assert load("extends: club/a.yaml\nspitz: second") == Rules(
        all_pass="doubler", under=False, spitz="second"
    )


@given(house_rules())
def test_a_file_that_is_written_loads_the_same_and_fits_the_schema(tmp_path_factory, rules):
    folder = tmp_path_factory.getbasetemp()
    (folder / "written.yaml").write_text(text := rules_file("no: #1", rules))
    assert load_house("written.yaml", folder) == ("no: #1", "", rules, None)
    pytest.importorskip("jsonschema").Draft202012Validator(schema()).validate(yaml.safe_load(text))


def test_the_schema_takes_the_presets_and_no_typo():
    jsonschema = pytest.importorskip("jsonschema")
    jsonschema.Draft202012Validator.check_schema(schema())
    validator = jsonschema.Draft202012Validator(schema())
    assert all(validator.is_valid(yaml.safe_load(preset_text(name))) for name in preset_names())
    assert not any(map(validator.is_valid, [{"all_pass": "dubler"}, {"handed": 9}, {"bump": True}]))
