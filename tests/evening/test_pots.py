from collections import Counter
from dataclasses import replace
from fractions import Fraction

import pytest
from hypothesis import given, settings

from referee.evening.sheet import changes
from referee.game.rules import CRACKS
from tests.generate import NAMES, dice, heading, house_rules
from tests.helpers import FIVE, LEASTER, SIX, finding, scored, scores, sheet
from tests.oracle import payouts

POT = f"set all_pass pot; {SIX}"


def a_picked_hand(random, table):
    rules, (picker, partner, *defenders) = table.rules, random.sample(table.playing, len(table.playing))
    if rules.partner == "none" or random.random() < 0.2:
        partner = None
    said = [("crack", defenders[0]), ("recrack", picker), ("castrate", defenders[-1])][: random.randrange(4)]
    if rules.cracking != "any-defender" or len(defenders) < 2:
        said = []
    said = [f"{step} {name}" for step, name in said if payouts.may_crack(rules, step)]
    told, points, tricks = random.choice(
        [
            ("won", 61, "some"),
            ("lost", 60, "some"),
            ("won no-trick", 0, "all"),
            ("lost no-trick", 0, "none"),
            ("100", 100, "some"),
            ("30", 30, "some"),
        ]
    )
    table.picked(picker, partner, payouts.level(rules, points, tricks), len(said))
    return [*said, f"score {picker} {partner or 'alone'} {told}"]


def any_entry(random, table):
    rules, name, kind = table.rules, random.choice(table.playing), random.randrange(12)
    if kind == 1:
        table.fine(name, points := random.randint(1, 9))
        return [f"fine {name} {points}"]
    if kind == 2:
        table.change_stake(Fraction(stake := random.choice(["0.25", "1", "0", "0.1"])))
        return [f"stake {stake}"]
    if kind == 3:
        (
            table.split
            if (line := random.choice(["pot split", "paid all"])) == "pot split"
            else table.paid_all
        )()
        return [line]
    if kind == 4:
        table.misplay_before_a_pick(name)
        return ["deal", f"misplay {name}"]
    if kind > 8 and rules.all_pass == "pot" and rules.partner != "queens":
        table.passed_to_a_pot()
        return ["deal", "pass all"]
    if kind > 8 and rules.all_pass == "leaster" and rules.partner != "queens":
        second = random.choice([None, *(other for other in table.playing if other != name)])
        table.leaster(name, second)
        return ["deal", f"score leaster {name} second: {second or 'nobody'}"]
    return ["deal", *a_picked_hand(random, table)]


@settings(max_examples=settings.default.max_examples * 2)
@given(house_rules(tie_doubler=False, schneider_picker=31, schneider_defenders=30), dice)
def test_scores_cracks_and_pots_agree_with_the_oracle_and_always_add_up_to_zero(rules, random):
    rules = replace(
        rules,
        all_pass=random.choice(["pot", "pot", "leaster"])
        if rules.all_pass != "forced-pick"
        else "forced-pick",
    )
    people = [*NAMES, "Ida"][: rules.handed + random.randrange(2)]
    table, lines = payouts.Table(rules, people), [*heading(rules)[:-1], f"players {' '.join(people)}"]
    for _ in range(12):
        lines += any_entry(random, table)
        assert table.points.total() + sum(table.pots) == 0
        so_far = sheet(lines)
        booked = [entry for entry in so_far.entries if getattr(entry, "why", "") != "pot if split now"]
        assert sum(points for entry in booked for _, points in changes(entry)) + sum(table.pots) == 0
    answer, book = scored(lines), sheet(lines)
    assert (answer["findings"], answer["pot"]) == ([], sum(table.pots))
    table.split()
    assert Counter(answer["totals"]) == table.points
    assert [Fraction(book.debts.owed.get(name, 0)) for name in people] == [
        table.money[name] for name in people
    ]
    assert sum(answer["totals"].values()) == sum(book.winnings) == sum(book.debts.owed.values()) == 0


@pytest.mark.parametrize("hand", ["", "deal; misplay Bo; ", "deal; pick Bo; "])
@pytest.mark.parametrize(("stakes", "pot"), [("stake 2; stake 1", 0), ("stake 2", 0), ("stake 1.00", 6)])
def test_any_change_of_stake_splits_the_pot(hand, stakes, pot):
    assert scored(f"{POT}; pass all; {hand}{stakes}")["pot"] == pot


def test_sitters_ante_and_the_deal_moves_on():
    first, second = scored(f"{POT}; double; pass all; score Bo Cy 61")["hands"]
    assert list(first["scores"].values()) == [-1] * 6
    assert (second["dealer"], second["multiplier"], second["scores"]["Bo"]) == ("Ann", 2, 4 + 4)


@pytest.mark.parametrize("hand", ["misplay Bo", "misdeal", "set all_pass leaster; score leaster Bo"])
def test_other_hands_leave_the_pot_alone(hand):
    assert scored(f"{POT}; pass all; deal; misdeal; {hand.replace('mis', 'deal; mis', 1)}")["pot"] == 6


def test_one_who_leaves_takes_nothing_and_odd_points_go_from_the_first_seat():
    assert list(scored(f"{POT}; pass all; leave Ann")["totals"].values()) == [-1, 1, 0, 0, 0, 0]
    assert (
        sum(
            scored(f"{FIVE}; fine Bo 2; " + "; ".join(f"leave {name}" for name in NAMES[:5]))[
                "totals"
            ].values()
        )
        == 0
    )


def test_a_new_stake_waits_for_the_open_hand_which_plays_for_the_pot():
    book = sheet(f"{FIVE}; fine Ed 5; deal; pick Ann; stake 2; score Ann alone 40")
    assert (book.in_the_pots, book.winnings) == (0, [-4 - 5 + 2, 3, 3, 3, -2])


def test_a_pot_past_the_limit_is_a_finding():
    assert (
        finding(f"set pots all; {FIVE}; fine Bo 600000; score Ann Bo 40; score Ann Bo 40")["code"] == "limit"
    )


@pytest.mark.parametrize("step", CRACKS)
@pytest.mark.parametrize("last", CRACKS)
def test_cracking_stops_where_the_rules_say(last, step):
    said = ["crack Cy", "recrack Ann", "castrate Di"][: CRACKS.index(step) + 1]
    answer = scored(
        f"set cracking any-defender; set last_crack {last}; {FIVE}; {'; '.join(said)}; score Ann Bo 61"
    )
    assert {found["kind"] for found in answer["findings"]} == (
        {"illegal"} if CRACKS.index(step) > CRACKS.index(last) else set()
    )


def test_second_place_in_a_leaster():
    rules = f"set leaster_second true; {FIVE}"
    assert scores(f"{rules}; {LEASTER}") == [3, 3, -2, -2, -2]
    assert scores(f"{rules}; set leaster_tie fewest-tricks; {LEASTER}") == [4, -1, -1, -1, -1]
    assert finding(f"{rules}; score leaster Cy")["code"] == "no-second"
    assert (
        finding(f"{rules}; set leaster_blind first-trick; {LEASTER}; score leaster Bo second: Cy")["code"]
        == "impossible-count"
    )
    assert scores("players Ann Bo Cy Di Second; score leaster Cy Second Di") == [-3, -3, 2, 2, 2]


def test_an_old_record_may_have_players_called_pot_and_fine():
    assert scores("players Pot Fine Cy Di Ed; score Pot Fine 61; result Pot +2 Fine +1 Cy -1 Di -1 Ed -1")[
        :2
    ] == [2, 1]
