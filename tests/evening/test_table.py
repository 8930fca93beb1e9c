"""Seats, doublers and money."""

from decimal import Decimal
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from referee.evening.settling import payments_for
from referee.game.doublers import Doublers
from tests.helpers import FIVE, SIX, finding, scored, sheet

HAND = "deal; misplay Cy"


def deals(record):
    """Each hand's dealer and then its sitters."""
    book = sheet(record)
    assert book.findings == []
    return [" ".join(book.names[p] for p in [h.deal.dealer, *h.deal.sitters]) for h in book.hands]


def test_the_dealer_sits_out_and_then_the_dealers_right():
    assert deals(f"{SIX} Gus; {HAND}; {HAND}; deal out Ed; misplay Cy") == [
        "Gus Flo Gus",
        "Ann Ann Gus",
        "Bo Bo Ed",
    ]


def test_a_named_sitter_stays_out_until_the_deal_moves_on():
    assert deals(f"{SIX}; deal out Bo; misdeal; deal Flo; misplay Cy; {HAND}") == [
        "Flo Bo",
        "Flo Bo",
        "Ann Ann",
    ]


def test_the_deal_passes_left_of_one_who_leaves_and_one_who_returns_has_the_same_seat():
    record = f"{SIX}; {HAND}; leave Ann; {HAND}; join Ann; deal Flo; misplay Cy; {HAND}"
    assert deals(record) == ["Flo Flo", "Bo", "Flo Flo", "Ann Ann"]


def test_reseating_keeps_an_empty_seat_beside_its_neighbour():
    book = sheet(f"{SIX}; leave Bo; players Cy Ed Ann Flo Di; join Bo; join Gus after Cy; join Hal")
    assert [book.names[p] for p in book.seating.present] == [
        "Cy",
        "Gus",
        "Ed",
        "Ann",
        "Bo",
        "Flo",
        "Di",
        "Hal",
    ]


def test_a_new_name_holds_for_the_whole_evening():
    answer = scored(f"{FIVE}; score Bo Cy 70; rename bo Bob; score Bob Cy 70")
    assert ([hand["picker"] for hand in answer["hands"]], answer["totals"]["Bob"]) == (["Bob", "Bob"], 4)


@pytest.mark.parametrize(
    "line",
    [
        "rename Bo cy",
        "join Bo",
        "leave Zed",
        "players Ann Bo",
        "adjust Ann +1",
        "paid Ann Ann 1",
        "set x y",
        "rules x",
        "stand",
    ],
)
def test_a_faulty_line_between_hands_withholds_only_the_payments(line):
    record = f"{FIVE}; score Ann Bo 70; double; {line}"
    assert finding(record)["hand"] is None
    assert (scored(record)["totals"]["Ann"], scored(record)["payments"]) == (2, None)


@pytest.mark.parametrize(
    ("lines", "multipliers"),
    [
        ("pass all; pass all", [2, 2, 1, 1]),
        ("set doublers single; pass all; double 3; score Ann Bo 70", [2, 2, 2, 1]),
        ("double 2; deal; misdeal", [2, 2, 1, 1]),
        ("set doublers multiply; pass all; double; pass all", [4, 2, 1, 1]),
        ("set doublers single; double 2; pass all; pass all", [2, 2, 2, 1]),
        ("set doublers add; pass all; pass all; pass all; rules standard", [6, 1, 1, 1]),
        ("set doublers add; pass all; pass all; set doublers single; pass all", [4, 1, 1, 1]),
        ("set doublers multiply; pass all; score Ann Bo 70; pass all", [2, 1, 1, 1]),
        ("set doublers multiply; set tie_doubler true; score Ann Bo 60; pass all", [4, 1, 1, 1]),
        ("double 2; score Ann Bo 121", [2, 1, 1, 1]),
        ("double; set penalty redeal; deal; misplay Ann", [2, 1, 1, 1]),
    ],
)
def test_doublers(lines, multipliers):
    hands = scored(f"{FIVE}; set all_pass doubler; {lines}" + "; score Ann Bo 70" * 4)["hands"]
    assert [hand["scores"]["Bo"] for hand in hands[-4:]] == multipliers


@pytest.mark.parametrize(
    ("doublers", "waiting"), [(Doublers(), 0), (Doublers(1, 2, 0), 1), (Doublers(2, 4, 3), 4)]
)
def test_how_many_doubled_hands_are_waiting(doublers, waiting):
    assert doublers.waiting == waiting


def test_money_is_exact_at_each_hands_own_stake():
    record = (
        f"stake 0.10; {FIVE}; pick Ann; stake 0.005; score Ann alone 61; adjust Bo +3 Ann -3; paid Cy Ann 1"
    )
    assert list(sheet(record).debts.owed.values()) == [
        Decimal(x) for x in ("-0.615", "-0.085", "0.9", "-0.1", "-0.1")
    ]
    assert scored(record)["payments"][0] == {"from": "Ann", "to": "Cy", "amount": "0.615"}


def most_groups(balances):
    if not balances:
        return 0
    first, *rest = balances
    splits = (
        [b for n, b in enumerate(rest) if n not in chosen]
        for size in range(len(rest) + 1)
        for chosen in combinations(range(len(rest)), size)
        if first + sum(rest[n] for n in chosen) == 0
    )
    return 1 + max(map(most_groups, splits))


@given(st.lists(st.integers(-9, 9), max_size=7))
def test_the_payments_settle_up_and_no_shorter_list_does(points):
    balances = [Decimal(n) / 4 for n in [*points, -sum(points)]]
    left = dict(zip("HGFEDCBA", balances, strict=False))
    payments = payments_for({name: owed for name, owed in left.items() if owed})
    for payer, payee, amount in payments:
        assert amount > 0
        left[payer] += amount
        left[payee] -= amount
    assert not any(left.values())
    assert len(payments) == len(balances) - most_groups(balances)


@pytest.mark.parametrize("line", ["stake ¥100", "paid Cy Ann €1"])
def test_two_currencies_are_never_added(line):
    answer = scored(f"{FIVE}; stake $1; score Ann Bo 70; {line}; score Ann Bo 70")
    assert ([found["code"] for found in answer["findings"]], answer["payments"]) == (["two-currencies"], None)


@pytest.mark.parametrize(
    "stakes",
    [
        "stake $1; {}; stake 2",
        "stake 1; {}; stake €2",
        "stake ¥5; stake $1; {}; stake 25c",
        "stake $0; {}; stake €1",
    ],
)
def test_an_amount_with_no_sign_goes_with_any(stakes):
    assert scored(f"{FIVE}; {stakes.format('score Ann Bo 70')}; score Ann Bo 70")["findings"] == []
