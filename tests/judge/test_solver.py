from hypothesis import given, settings

from referee.game.cards import SPELLINGS
from referee.judge.review import hindsight
from referee.views.review_text import review_text
from tests.generate import NAMES, any_deal, any_rules, deals, dice
from tests.helpers import FIVE, HOLDS, LEASTER, finding, last_hand, play, scored, sheet, tricks
from tests.oracle.search import best_points, claim_holds


def short_deal(random, **options):
    """With a big blind a hand has few tricks, so that all of it is quick to solve."""
    while (rules := any_rules(random, blind=random.randint(4, 12))).tricks > 5:
        pass
    return any_deal(random, rules, picked=True, **options)


def ending(deal):
    """Where unpruned search is quick enough."""
    handed = deal.game.rules.handed
    return max(0, len(deal.cards) - {3: 11, 4: 12, 5: 13}.get(handed, 2 * handed + 2))


@settings(max_examples=settings.default.max_examples // 2)
@given(dice)
def test_the_solver_agrees_with_unpruned_minimax(random):
    deal = short_deal(random, misplays=random.random() < 0.2)
    best, better, _ = hindsight(play(deal.record()))
    start = ending(deal)
    assert best[start:-1] == [best_points(deal, played) for played in range(start, len(deal.cards))]
    assert best[-1] == sum(deal.points[seat] for seat in deal.side)
    assert set(better) == {turn for turn in range(len(deal.cards)) if best[turn] != best[turn + 1]}
    for turn in [turn for turn in better if turn >= start][:1]:
        deal.cards[turn:] = [SPELLINGS[better[turn]], deal.cards[turn]]
        assert best_points(deal, turn + 1) == best[turn]


@given(deals(picked=True), dice)
def test_a_claim_is_refuted_exactly_when_unpruned_search_beats_it(deal, random):
    played = random.randrange(ending(deal), len(deal.cards))
    for claimer in range(deal.game.rules.handed):
        findings = scored([*deal.record(played, shown=True), f"claim {NAMES[claimer]}"])["findings"]
        expected = [] if claim_holds(deal, played, claimer) else [("false-claim", [NAMES[claimer]], played)]
        assert [(f["code"], f["players"], f["proved_at"]) for f in findings] == expected


def test_a_hand_laid_down_is_solved_from_where_it_stopped():
    whole = hindsight(play(f"{FIVE}; {tricks()}")).best
    record = f"{FIVE}; {HOLDS}; {tricks(2)}; bury 10H KH; concede Cy"
    assert hindsight(play(record)).best == whole[:11]


def test_there_is_no_hindsight_without_sides_or_with_a_card_unknown():
    assert hindsight(play(f"{FIVE}; {LEASTER}")) is None
    assert hindsight(play(f"{FIVE}; {tricks(5)}")) is None
    assert hindsight(play(f"{FIVE}; {HOLDS}; pick Bo; bury 10H KH")) is None


def test_a_false_claim_is_answered_with_the_line_that_beats_it():
    found = finding(f"{FIVE}; {HOLDS}; {tricks(5)}; bury 10H KH; claim Cy")
    assert found["message"] == (
        "Cy claimed the rest, but no way of playing is sure. For example, Bo plays the jack of spades, Cy plays "
        "the ace of hearts, Di plays the eight of hearts, Ed plays the eight of spades and Ann plays the ten of "
        "clubs, and Bo takes it. A claim must win every remaining trick, whatever the others play."
    )


def test_a_claim_is_tested_only_when_every_holder_is_known():
    claim = f"{FIVE}; {tricks(5)}; bury 10H KH; claim Cy; shows Ann 10C; shows Bo JS; shows Cy AH"
    assert last_hand(claim)["picker_points"] == 91
    assert finding(f"{claim}; shows Di 8H")["line"] == 14


def test_a_withdrawn_claim_is_no_finding():
    record = f"{FIVE}; {HOLDS}; {tricks(5)}; bury 10H KH; claim Cy; trick JS AH 8H 8S 10C"
    assert last_hand(record)["picker_points"] == 114


def test_a_claim_on_top_fail_cards_needs_the_lead():
    opening = f"{FIVE}; pick Ann; alone; trick QC QS QH QD JC; trick JS JH JD AD 10D; trick KD 9D 8D 7D 7H; trick AS 7S 8S 9S KS"
    shown = "shows Ann AC 10C; shows Bo KC 9C; shows Cy 8C 7C; shows Di AH 10H; shows Ed KH 9H"
    assert scored(f"{opening}; {shown}; claim Ann")["findings"] == []
    assert finding(f"{opening}; {shown}; claim Di")["code"] == "false-claim"
    later = "shows Ann 10C 9H; shows Bo AC KC; shows Cy 8C 7C; shows Di AH 10H; shows Ed KH 9C"
    assert finding(f"{opening}; {later}; claim Ann")["code"] == "false-claim"


def test_a_claim_before_the_first_card():
    rest = "holds Bo AC 10C KC 9C 8C 7C; holds Cy AS 10S KS 9S 8S 7S; holds Di AH 10H KH 9H 8H 7H"
    hands = f"{FIVE}; {rest}; blind 7D 8D; pick Ann; bury 7D 8D; alone"
    assert last_hand(f"{hands}; holds Ann QC QS QH QD JC JS; claim Ann")["picker_points"] == 120
    assert finding(f"{hands}; holds Ann QC QS QH QD JC JH; claim Ed")["code"] == "false-claim"
    assert finding(f"{hands}; holds Ann QS QH QD JC JS JH; claim Ann")["code"] == "false-claim"


UNDER = f"{FIVE}; pick Ann; call AS under; trick QC 7D 8D 9D KD; trick QS JD JH JS JC; trick AC 7C 8C 9C KC; trick AH 7H 8H KH 10H"


@settings(max_examples=settings.default.max_examples // 4)
@given(dice)
def test_without_the_bury_or_the_under_a_hand_is_solved_only_as_it_would_be_with_them(random):
    deal = any_deal(
        random, any_rules(random, partner="called-ace", handed=7, blind=4, removed_cards=()), picked=True
    )
    cards = random.choice([len(deal.cards), len(deal.cards) - 7])
    whole = deal.record(cards, shown=True)
    partial = [
        line.removesuffix(f" {deal.face}") if line.startswith("call") else line
        for line in whole
        if not line.startswith("bury")
    ]
    if found := hindsight(play(partial)):
        assert found.best == hindsight(play(whole)).best


def test_an_unknown_under_matters_only_if_its_points_can_change_sides():
    top = "trick QC 7D 8D 9D KD; trick QS JD JH JS JC; trick QH AD 10D 7C 8C; trick QD 7H 8H 9H KH; trick AC 9C KC 10C AH"
    sure = f"{FIVE}; pick Ann; call AS under; {top}; trick under AS 7S 8S 9S"
    assert hindsight(play(sure)).best == [120] * 31
    doubtful = f"{UNDER}; trick under AS QD 8S 9S; trick 10C KS 10S AD 7S"
    assert hindsight(play(doubtful)) is None
    assert hindsight(play(doubtful), points=96).best == hindsight(play(f"{doubtful}; under 10D")).best
    (hand,) = sheet(doubtful).hands
    assert "add: under CARD" in " ".join(review_text(hand, hand.hand, NAMES, None).split())


def test_the_six_top_trump_take_all_120_points_whoever_leads():
    cards = [
        "7C 8C 9C KC QC",
        "QS 7D 8D 9D KD",
        "QH 10D AD JH JD",
        "QD AC 10C AS 10S",
        "JC KS 9S 8S 7S",
        "JS AH 10H KH 9H",
    ]
    record = f"{FIVE}; pick Ed; bury 7H 8H; alone; trick {'; trick '.join(cards)}"
    assert hindsight(play(record)).best == [120] * 31
