import json
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from referee import api
from referee.evening.account import Account, Debts
from tests.helpers import FIVE, lines_of, run, scored

OWING = "players Ann Bo Cy Di Ed Flo Gus; adjust Bo +7 Cy +17 Di +10 Ed -15 Flo -5 Gus -14"


@settings(max_examples=settings.default.max_examples // 2)
@given(
    st.lists(st.integers(-20, 20), min_size=2, max_size=9)
    | st.lists(st.integers(-99, 99), min_size=16, max_size=17),
    st.randoms(),
)
def test_making_one_suggested_payment_leaves_the_others(figures, random):
    account = Account(
        [Debts.of({f"P{n}": Decimal(owed) for n, owed in enumerate([*figures, -sum(figures)])})]
    )
    left = list(account.bill().payments)
    while left:
        account.pay(left.pop(random.randrange(len(left))))
        assert account.bill().payments == left
    assert account.bill().owed == {}


def test_it_does_so_in_a_record_after_a_payment_that_nobody_suggested(tmp_path):
    for record in (OWING, f"{OWING}; paid Ann Bo 3; paid Flo Ed 1"):
        suggested = scored(record)["payments"]
        for paid in suggested:
            after = scored(f"{record}; paid {paid['from']} {paid['to']} {paid['amount']}")
            assert after["payments"] == [other for other in suggested if other != paid]


def test_paid_all_settles_what_is_owed_so_far():
    answer = scored(f"{FIVE}; score Ann Bo 70; paid Cy Ann 1; paid all; adjust Di -2 Ed +2")
    assert list(answer["totals"].values()) == [2, 1, -1, -3, 1]
    assert answer["payments"] == [{"from": "Di", "to": "Ed", "amount": "2"}]
    assert scored("players All Bo Cy Di Ed; paid all Bo 1")["payments"][0]["to"] == "All"


@pytest.fixture
def club(tmp_path):
    """Cy loses 3 to Ann in January, and 2 to Bo in February."""
    for day, points in (("2026-01-09", "Ann +12 Cy -12"), ("2026-02-06", "Bo +8 Cy -8")):
        record = f"date {day}; stake $0.25; {FIVE}; adjust {points}"
        (tmp_path / f"{day}.sheep").write_text("\n".join(lines_of(record)))
    return tmp_path


def owed(payments):
    return [" ".join(payment.values()) for payment in payments]


def test_an_evening_settled_in_cash_counts_and_is_not_billed_again(club):
    with (club / "2026-01-09.sheep").open("a") as record:
        record.write("\npaid all")
    answer = api.season(club)
    assert (answer["players"][0]["total"], owed(answer["payments"])) == (12, ["Cy Bo 2.00"])
    assert "paid Ann" in run("season", club, "--why", "cy").stdout


def test_what_is_not_paid_is_carried_over(club):
    said = run("paid", club, "cy", "ann", "1", "--on", "2026-02-01").stdout
    assert "Cy paid Ann $1 on 1 Feb 2026" in said
    assert (club / "payments.txt").read_text().splitlines()[-1] == "2026-02-01 paid Cy Ann 1"
    january, february = json.loads(run("season", club, "--by", "month", "--json").stdout)["periods"]
    assert (owed(january["still_owed"]), owed(february["still_owed"])) == (
        ["Cy Ann 3.00"],
        ["Cy Ann 2.00", "Cy Bo 2.00"],
    )
    assert february["accounts"][-1] == {
        "name": "Cy",
        "carried": "-3.00",
        "won": "-2.00",
        "paid": "1",
        "balance": "-4.00",
    }
    assert "Cy pays Ann $2.00" in run("season", club, "--in", "2026-02").stdout
    why = run("season", club, "--why", "Cy").stdout.splitlines()[2:5]
    assert [line.split()[-1] for line in why] == ["$3.00", "$2.00", "$4.00"]
    run("paid", club, "all", "--on", "2026-02-02")
    assert owed(api.season(club)["payments"]) == ["Cy Bo 2.00"]


def test_one_who_both_paid_and_received_has_both_shown(club):
    run("paid", club, "cy", "ann", "3", "--on", "2026-02-07")
    run("paid", club, "ann", "bo", "1", "--on", "2026-02-07")
    assert ["Ann", "+$3.00", "$1", "$3", "gets", "$1.00"] in map(
        str.split, run("season", club).stdout.splitlines()
    )


def test_a_payer_whose_evening_is_not_counted_is_told_which(club):
    (club / "old.csv").write_text("Date,Al,Don,Ann\n10/2/2026,-10,6,4\n")
    assert "old.csv is not counted" in run("paid", club, "Al", "Don", "1").stderr


def test_a_seasons_payments_stay_put(tmp_path):
    (tmp_path / "a.sheep").write_text("\n".join(lines_of(f"date 2026-01-09; {OWING}")))
    left = owed(api.season(tmp_path)["payments"])
    while left:
        with (tmp_path / "payments.txt").open("a") as file:
            file.write(f"2026-02-01 paid {left.pop()}\n")
        assert owed(api.season(tmp_path)["payments"]) == left


@pytest.mark.parametrize(
    "words",
    [
        "Cyy Ann 1",
        "Cy cy 1",
        "Cy Ann €1",
        "Cy Ann .50",
        "Cy Ann",
        "all --on 2999-01-01",
        "Cy Ann 1 --on 2999-01-01",
    ],
)
def test_a_payment_that_cannot_be_so_is_not_recorded(club, words):
    assert run("paid", club, *words.split()).returncode == 2
    assert not (club / "payments.txt").exists()


@pytest.mark.parametrize("line", ["2026-02-01 paid Cyy Ann 1", "paid Cy Ann 1", "2026-02-01 paid Cy Ann"])
def test_nobody_is_billed_while_a_payment_cannot_be_read(club, line):
    (club / "payments.txt").write_text(f"# ours\n{line}\n")
    answer = api.season(club)
    (finding,) = answer["findings"]
    assert (answer["payments"], answer["still_owed"]) == (None, None)
    assert finding["line"] == 2 or "payments.txt:2" in finding["message"]


def add(club, name, record):
    (club / name).write_text("\n".join(lines_of(record)))


def test_paid_all_settles_only_what_was_billed(club):
    add(club, "undated.sheep", f"{FIVE}; adjust Di +1 Ed -1")
    run("paid", club, "all")
    assert api.season(club)["payments"] == []
    assert "nothing is recorded" in run("paid", club, "all").stdout
    add(club, "late.sheep", f"date 2026-01-16; {FIVE}; adjust Ann +4 Bo -4")
    assert owed(api.season(club)["payments"]) == ["Bo Ann 4.00"]


def test_paid_all_closes_old_books_whose_stake_is_not_known(club):
    add(club, "old.csv", "Date,Ann,Bo; 2020-01-03,5,-5")
    add(club, "faulty.sheep", f"date 2026-01-16; {FIVE}; score Ann Bo 119")
    assert "faulty.sheep" in run("paid", club, "all").stderr
    (club / "faulty.sheep").unlink()
    run("paid", club, "all", "--on", "2026-02-01")
    assert owed(api.season(club)["payments"]) == ["Cy Bo 2.00"]


def test_paying_more_than_is_owed_is_remarked_on(club):
    assert "Cy owed $5.00 before it" in run("paid", club, "Cy", "Ann", "30").stdout


def test_a_copy_of_the_payments_counts_once(club):
    (club / "backup").mkdir()
    add(club, "payments.txt", "2026-02-07 paid Cy Ann 1; 2026-02-07 paid Cy Ann 1")
    add(club, "backup/payments.txt", "2026-02-07 paid Cy Ann 1")
    answer = api.season(club)
    assert sorted(owed(answer["payments"])) == ["Cy Ann 1.00", "Cy Bo 2.00"]
    assert [found["code"] for found in answer["findings"]] == ["given-twice"]
    february = json.loads(run("season", club, "--in", "2026-02", "--json").stdout)
    assert february["payments"] == answer["payments"]


def test_payments_beside_named_records_are_not_passed_over_in_silence(club):
    add(club, "payments.txt", "2026-02-07 paid Cy Ann 1")
    done = run("season", *club.glob("*.sheep"))
    assert (done.returncode, "payments.txt: These payments are not counted" in done.stdout) == (1, True)
    assert run("season", *club.iterdir()).returncode == 0
