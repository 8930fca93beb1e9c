"""Random legal evenings of the base game, and old sheets, the same on every run."""

from collections.abc import Iterator
from datetime import date, timedelta
from random import Random

from referee.game.calls import call_demands
from referee.game.cards import ACE, SPELLINGS, TEN, UNDER, Card, as_set, card_of, each, spelled
from referee.game.contract import contract_for
from referee.game.play import Play
from referee.game.rules import STANDARD, Rules
from referee.judge.open_hand import playable

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed")
HEADING = ["sheepshead 1", "rules standard", f"players {' '.join(NAMES)}"]
_CALLS = [
    (card_of(rank, suit), under)
    for rank, under in ((ACE, False), (ACE, True), (TEN, False))
    for suit in STANDARD.deck.fail_suits
]


def played_hand(random: Random, dealer: int, picked: bool = False) -> tuple[list[str], Play]:
    """Its lines, with no hand shown. One in ten is a leaster unless `picked`, and one in ten alone."""
    names = NAMES[dealer + 1 :] + NAMES[: dealer + 1]
    pack = random.sample(range(32), 32)
    hands = [as_set(pack[6 * seat : 6 * seat + 6]) for seat in range(5)]
    play, lines, last = Play(contract_for(STANDARD), names), [f"deal {NAMES[dealer]}"], []
    if not picked and random.random() < 0.1:
        lines.append("pass all")
    else:
        picker = random.randrange(5)
        eight = [*each(hands[picker]), *pack[30:]]
        called, under = _call(random, eight)
        hands[picker] = as_set([UNDER if under else eight[2], *eight[3:]])
        play = play._replace(contract=contract_for(STANDARD, called, under), picker=picker, under=under)
        call = "alone" if called is None else f"call {SPELLINGS[called]}{' under' * under}"
        lines += [f"pick {names[picker]}", call]
        last = [f"under {SPELLINGS[eight[2]]}"] * under
    play = _played_out(random, play, hands)
    lines += [
        f"trick {names[trick[0].seat]}: {spelled(turn.card for turn in trick)}" for trick in play.tricks
    ]
    return [*lines, *last], play


def _played_out(random: Random, play: Play, hands: list[int]) -> Play:
    while not play.finished:
        seat = play.to_play
        contract, led, is_picker, binding = play.position(seat)
        suit = None if led is None else contract.suit_of[led]
        card = random.choice(list(each(playable(contract, hands[seat], suit, is_picker, binding))))
        hands[seat] ^= 1 << card
        play = play.with_card(seat, card, 0)
    return play


def open_play(random: Random, rules: Rules) -> Play:
    """A whole hand under rules with no call."""
    pack, size = random.sample(range(32), 32), rules.tricks
    hands = [as_set(pack[size * seat : size * seat + size]) for seat in range(rules.handed)]
    picker = None if rules.partner == "queens" else random.randrange(rules.handed)
    return _played_out(random, Play(contract_for(rules), NAMES[: rules.handed], picker), hands)


def _call(random: Random, eight: list[Card]) -> tuple[Card | None, bool]:
    """Shuffles `eight` so that the first two are the bury, and the third any under."""
    for _ in range(20 if random.random() > 0.1 else 0):
        random.shuffle(eight)
        hand, bury = as_set(eight[2:]), as_set(eight[:2])
        calls = [call for call in _CALLS if all(d.met_by(hand, bury) for d in call_demands(STANDARD, *call))]
        if calls:
            return random.choice(calls)
    return None, False


def played_evening(hands: int, seed: int = 1) -> Iterator[str]:
    random = Random(seed)
    yield from HEADING
    for number in range(hands):
        yield ""
        yield from played_hand(random, (number + 4) % 5)[0]


def day_of(week: int) -> date:
    return date(2016, 1, 1) + timedelta(weeks=week)


def wide_sheet(rows: int) -> Iterator[str]:
    """Six of 498 people play each evening."""
    random = Random(7)
    yield ",".join(["Date", *(f"P{number}" for number in range(498))])
    for row in range(rows):
        cells, wins = [""] * 498, [random.randint(1, 40) for _ in range(3)]
        for column, score in zip(random.sample(range(498), 6), [*wins, *(-win for win in wins)], strict=True):
            cells[column] = str(score)
        yield ",".join([str(date(1970, 1, 1) + timedelta(row)), *cells])


def one_line_evening(week: int) -> Iterator[str]:
    """Forty hands as the prompt writes them."""
    random = Random(week)
    yield from (*HEADING, f"date {day_of(week)}", "stake 0.25")
    for number in range(40):
        picker, partner = random.sample(NAMES, 2)
        points = random.randint(30, 90)
        unit = 1 if points > 60 else -1
        scores = (f"{name} {unit * {picker: 2, partner: 1}.get(name, -1):+}" for name in NAMES)
        yield from ("", f"deal {NAMES[(number + 4) % 5]}", f"score {picker} {partner} {points}")
        yield f"result {' '.join(scores)}"
