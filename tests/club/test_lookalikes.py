import pytest

from referee import api
from tests.helpers import balances_of, run


def league(folder, *evenings):
    """Each evening is the names of those who lose 1 to Ann."""
    for day, losers in enumerate(evenings, 1):
        names = " ".join(f'"{name}"' for name in losers)
        lines = [f"date 2026-01-0{day}", f"players Ann Cy Di Ed {names}"]
        lines += (f'adjust Ann +1 "{name}" -1' for name in losers)
        (folder / f"{day}.sheep").write_text("\n".join(lines), encoding="utf-8")
    return api.season(folder)


@pytest.mark.parametrize(
    "slip", ["Bob Keuhn", "Bob Kuen", "Bob Kuehnn", "Rob Kuehn", "BobKuehn", "Bób Kuehn"]
)
def test_a_long_name_one_slip_from_another_is_pointed_out_and_not_joined(tmp_path, slip):
    answer = league(tmp_path, ["Bob Kuehn"], [slip], ["Bob Kuehn"])
    (doubt,) = answer["doubts"]
    assert f'--same "{slip}=Bob Kuehn"' in doubt["message"]
    assert balances_of(answer["payments"]) == {"Ann": 300, "Bob Kuehn": -200, slip: -100}
    done = run("season", tmp_path)
    assert (done.returncode, doubt["message"] in done.stdout) == (0, True)


@pytest.mark.parametrize(
    "evenings",
    [
        (["Mark"], ["Mary"]),
        (["Michael B"], ["Michael K"]),
        (["Bob Kuehn Jr"], ["Bob Kuehn Sr"]),
        (["Player 11"], ["Player 12"]),
        (["Bob Kuehn"], ["Bob Kohn"]),
        (["Jan Meyer"], ["Jon Meyer"], ["Jan Meyer", "Jon Meyer"]),
    ],
)
def test_names_that_are_short_told_apart_or_seen_together_are_left_alone(tmp_path, evenings):
    assert league(tmp_path, *evenings)["doubts"] == []


@pytest.mark.parametrize("line", ["same: {jon meyer: Jan Meyer}", "different: [[jon meyer, Jan Meyer]]"])
def test_either_answer_ends_the_doubt(tmp_path, line):
    (tmp_path / "season.yaml").write_text(line)
    assert league(tmp_path, ["Jan Meyer"], ["Jon Meyer"])["doubts"] == []


@pytest.fixture
def renamed(tmp_path):
    """Bo lost 4 and paid 1, and then became Robert at the desk."""
    options = "--players", "Ann Bo Cy Di Ed", "--stake", "1", "--date", "2026-01-02"
    run(
        "event",
        tmp_path / "night",
        *options,
        typed="seat 1 1 Ann Bo Cy Di Ed\ncard 1 1 Ann 4 Bo -4 Cy 0 Di 0 Ed 0",
    )
    run("paid", tmp_path, "Bo", "Ann", "1", "--on", "2026-01-03")
    assert run("event", tmp_path / "night", typed="rename Bo Robert").returncode == 0
    return tmp_path


def test_a_payment_under_a_name_that_was_mended_names_the_way_out(renamed):
    answer = api.season(renamed)
    assert (answer["payments"], '--same "Bo=Robert"' in answer["findings"][0]["message"]) == (None, True)
    assert balances_of(api.season(renamed, same={"Bo": "Robert"})["payments"]) == {"Ann": 300, "Robert": -300}


def test_a_name_that_was_mended_in_one_event_only_is_pointed_out(renamed):
    (doubt,) = league(renamed, ["Bo"])["doubts"]
    assert ("Robert" in doubt["message"], "Bo" in doubt["message"]) == (True, True)


def test_two_who_are_joined_though_they_played_together_are_pointed_out(tmp_path):
    (tmp_path / "season.yaml").write_text("same: {Tom: Linda}")
    (doubt,) = league(tmp_path, ["Tom", "Linda"])["doubts"]
    assert "Linda are counted as one person" in doubt["message"]


def test_a_payment_may_be_typed_with_one_word_of_a_name_if_it_is_one_players(tmp_path):
    league(tmp_path, ["José Ruiz", "Tom Becker", "Tom Novak"])
    assert "José Ruiz paid Ann" in run("paid", tmp_path, "jose", "ann", "1").stdout
    assert "Tom Becker or Tom Novak" in run("paid", tmp_path, "tom", "ann", "1").stderr
    assert "played, -1" in run("season", tmp_path, "--why", "novak").stdout
