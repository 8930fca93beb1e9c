import pytest

from referee import api
from referee.judge.reasons import REASONS
from tests.helpers import EXAMPLES


def test_settings_are_plain_python_values():
    rules = api.load_rules(settings={"removed_cards": ["7S", "7C"], "handed": 4, "under": False})
    assert (rules.removed_cards, rules.handed, rules.under) == (("7C", "7S"), 4, False)


def test_rules_made_by_hand_are_checked_before_use():
    with pytest.raises(api.RefereeError, match="not a choice"):
        api.dispute("AS", "AS", rules=api.Rules(trump_suit="x"))


def test_a_season_from_one_path_with_its_options():
    first = api.season(EXAMPLES / "old-books.csv", same={"Ann": "Bo"}, stake="0.10")["players"][0]
    assert (first["name"], first["total"], first["money"]) == ("Bo", 21, "2.10")


def test_the_docs_list_every_code_of_an_illegal_finding():
    page = (EXAMPLES.parent / "docs" / "commands.md").read_text(encoding="utf-8")
    assert [code for code in REASONS if f"`{code}`" not in page] == []
