"""Hypothesis strategies for house rules and for deals, played out by the oracle's rules.

A failure shrinks towards the base game, the pack in order, and the first legal card at each turn.
"""

from dataclasses import dataclass, replace
from functools import cached_property
from random import Random

from hypothesis import reject
from hypothesis import strategies as st

from referee.game.rules import KEYS, STANDARD
from referee.game.settings import conflict, differences, written
from tests.oracle.rules import JACKS, Game, fail_suits, pack, points

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]
POINTLESS = [rank + suit for suit in "CSHD" for rank in "987"]
PLAYED_OUT = ("leaster", "moster", "mittler", "schneidster", "dealers-choice")
_HANDFUL = st.binary(min_size=32, max_size=32)


class Dice(Random):
    """Each throw is a byte from Hypothesis. They are drawn by the handful, since one at a time is slow."""

    def __init__(self, draw):
        self._draw, self._left = draw, []

    def _byte(self):
        self._left = self._left or list(self._draw(_HANDFUL))
        return self._left.pop(0)

    def _randbelow(self, n):
        return self._byte() % n if n <= 64 else (self._byte() << 8 | self._byte()) % n

    def random(self):
        """Shrinks towards 1, so that what happens by a small chance does not."""
        return (255 - self._byte()) / 256


@st.composite
def _dice(draw):
    return Dice(draw(st.data()).draw)


dice = _dice()


@st.composite
def house_rules(draw, **fixed):
    return any_rules(Dice(draw), **fixed)


@st.composite
def deals(draw, rules=None, **how):
    """`rules` is a strategy, and `how` is as for `any_deal`."""
    rules = draw(house_rules() if rules is None else rules)
    return any_deal(Dice(draw), rules, **how)


def any_rules(random, **fixed):
    """Every valid combination can come up."""
    chosen = {name: random.choice(list(key.choices)) for name, key in KEYS.items() if key.choices}
    chosen |= {name: random.choice([1, 2, 3]) for name in ("leaster_payout", "pot_ante", "penalty_amount")}
    chosen |= {name: random.choice([3, 3, 4, 1]) for name in ("every_trick_pays", "no_trick_pays")}
    chosen |= {
        "schneider_picker": random.choice([30, 31, random.randint(0, 61)]),
        "schneider_defenders": random.choice([30, 31, random.randint(0, 60)]),
        "max_multiplier": random.choice([None, random.randint(1, 9)]),
    }
    for _ in range(60):
        rules = replace(STANDARD, **chosen | _any_table(random, fixed))
        if not conflict(rules):
            return rules
    return reject()


def _any_table(random, fixed):
    table = {
        "partner": random.choice(["called-ace", "called-ace", "jack", "queens", "none"]),
        "handed": random.choice([5, 3, 4, 6, 7, 8]),
        "removed_cards": tuple(card for card in POINTLESS if random.random() < 0.1),
        "partner_card": random.choice(["JD", *JACKS, random.choice(pack(STANDARD))]),
    } | fixed
    left = 32 - len(table["removed_cards"])
    blinds = [blind for blind in range(13) if (left - blind) % table["handed"] == 0]
    return {"blind": random.choice([blinds[0], *blinds])} | table


def heading(rules):
    settings = [f"set {key} {written(value)}" for key, value in differences(STANDARD, rules).items()]
    return [*settings, f"players {' '.join(NAMES[: rules.handed])}"]


@dataclass
class Deal:
    """Ann is always seat 0."""

    game: Game
    dealt: list
    blind: list
    hands: list  # after the bury, with the under as "under"
    bury: list
    face: str | None
    cards: list  # as played

    def face_of(self, card):
        return self.face if card == "under" else card

    @property
    def tricks(self):
        handed = self.game.rules.handed
        return [self.cards[first : first + handed] for first in range(0, len(self.cards), handed)]

    @property
    def winners(self):
        leads = list(self.game.turns(self.cards))[:: self.game.rules.handed]
        return [
            (seat + self.game.winner(trick, suit_led)) % self.game.rules.handed
            for (seat, _, suit_led), trick in zip(leads, self.tricks, strict=True)
        ]

    @cached_property
    def side(self):
        cards = self.game.partner_cards
        holders = {seat for seat, hand in enumerate(self.hands) if any(card in hand for card in cards)}
        return holders | {self.game.picker} - {None}

    @property
    def points(self):
        rules, taken = self.game.rules, [0] * self.game.rules.handed
        for winner, trick in zip(self.winners, self.tricks, strict=True):
            taken[winner] += points(map(self.face_of, trick))
        if self.game.picker is not None:
            taken[self.game.picker] += points(self.bury)
        elif rules.leaster_blind != "nobody":
            taken[self.winners[{"first-trick": 0, "named-trick": 1}.get(rules.leaster_blind, -1)]] += points(
                self.blind
            )
        return taken

    def lines(self, cards=None, shown=False):
        """The record of its first so many cards, with every hand shown or none."""
        game, handed = self.game, self.game.rules.handed
        lines = [f"deal {NAMES[handed - 1]}"]
        if shown:
            lines += [f"holds {name} {' '.join(hand)}" for name, hand in zip(NAMES, self.dealt, strict=False)]
            lines += [f"blind {' '.join(self.blind)}"] * bool(self.blind)
        if game.picker is not None:
            lines += [
                f"pick {NAMES[game.picker]}",
                *[f"bury {' '.join(self.bury)}"] * bool(shown and self.bury),
            ]
            under = f" under {self.face if shown else ''}" if game.under else ""
            lines += [f"call {game.called}{under}".strip()] if game.called else ["alone"] * game.alone
        elif game.rules.partner != "queens":
            lines += ["pass all", *["choose trick 2"] * (game.rules.leaster_blind == "named-trick")]
        played = self.cards[:cards]
        lines += [f"trick {' '.join(played[n : n + handed])}" for n in range(0, len(played), handed)]
        return lines + [f"under {self.face}"] * (game.under and cards is None and not shown)

    def record(self, cards=None, shown=False):
        return heading(self.game.rules) + self.lines(cards, shown)


def any_deal(random, rules, misplays=0, bad_call=False, picked=False, last_suit=False):
    """A legal hand; or one with so many misplays, as far as there is a chance for them.

    With `last_suit`, nobody leads the called suit who need not, so that its cards stay bound.
    """
    cards = random.sample(pack(rules), len(pack(rules)))
    _favour_rare_calls(random, rules, cards)
    size = (len(cards) - rules.blind) // rules.handed
    blind, cards = cards[: rules.blind], cards[rules.blind :]
    dealt = [cards[seat * size : seat * size + size] for seat in range(rules.handed)]
    passed = not picked and rules.all_pass in PLAYED_OUT and random.random() < 0.15
    if rules.partner == "queens" or passed:
        deal = Deal(Game(rules), dealt, blind, dealt, [], None, [])
    else:
        picker = random.randrange(rules.handed)
        dealt[0], dealt[picker] = dealt[picker], dealt[0]
        deal = _picked(random, rules, picker, dealt, blind, bad_call)
    _play(
        random,
        deal,
        sorted(random.sample(range(len(cards) - rules.handed), min(misplays, rules.handed))),
        last_suit,
    )
    return deal


def _favour_rare_calls(random, rules, cards):
    """The front of the pack goes to the picker, who would seldom have an under or a ten to call."""
    aces, game = ["A" + suit for suit in fail_suits(rules)], Game(rules)
    luck = random.random()
    if luck < 0.2:
        cards.sort(key=lambda card: card not in aces)
    elif luck < 0.45:
        kept = [ace[1] for ace in random.sample(aces, random.randint(0, 2))]
        cards.sort(
            key=lambda card: (card[1:] not in kept or card[0] != "A", game.suit(card) not in ("trump", *kept))
        )
    own = rules.blind + (len(cards) - rules.blind) // rules.handed
    cards[:] = random.sample(cards[:own], own) + random.sample(cards[own:], len(cards) - own)


def _picked(random, rules, picker, dealt, blind, bad_call):
    eight = random.sample(dealt[picker] + blind, len(dealt[picker] + blind))
    bury, kept = eight[: rules.blind], eight[rules.blind :]
    calls = []
    if rules.partner == "called-ace":
        calls = [(r + s, u) for s in fail_suits(rules) for r, u in (("A", False), ("A", True), ("10", False))]
    elif rules.partner == "jack" and rules.partner_card in JACKS:
        in_time = bad_call or rules.call_up != "from-blind" or rules.partner_card in blind
        calls = [(jack, False) for jack in JACKS if in_time and rules.call_up != "from-blind" * bad_call]
    games = [Game(rules, picker, called, under) for called, under in calls]
    games = [game for game in games if game.call_is_allowed(kept, bury) != bad_call]
    if games and random.random() < 0.9:
        game = random.choice(games)
    else:
        game = Game(rules, picker, alone=rules.partner == "called-ace" or random.random() < 0.2)
    face = kept[0] if game.under else None
    hand = ["under" if card == face else card for card in kept]
    return Deal(
        game, dealt, blind, [hand if seat == picker else h for seat, h in enumerate(dealt)], bury, face, []
    )


def _play(random, deal, misplays_from, last_suit):
    game, hands = deal.game, [list(hand) for hand in deal.hands]
    while any(hands):
        *_, (seat, table, suit_led) = game.turns([*deal.cards, next(hand[0] for hand in hands if hand)])
        legal = game.legal(seat, hands[seat], table, suit_led)
        illegal = [card for card in hands[seat] if card not in legal]
        if last_suit and not table:
            legal = [card for card in legal if game.suit(card) != game.called_suit] or legal
        is_misplay = bool(illegal and misplays_from and misplays_from[0] <= len(deal.cards))
        misplays_from = misplays_from[is_misplay:]
        deal.cards.append(random.choice(illegal if is_misplay or not legal else legal))
        hands[seat].remove(deal.cards[-1])


def bound_ending(random, misplays=0):
    """A deal from a small pack in which the called suit is put off, and a place in its last tricks."""
    removed = tuple(card for card in POINTLESS if card[0] != "9")
    blind = random.choice([0, 0, 4])
    rules = any_rules(
        random, handed=4, blind=blind, removed_cards=removed, partner="called-ace", spitz="never"
    )
    deal = any_deal(random, rules, picked=True, last_suit=True, misplays=misplays)
    return deal, len(deal.cards) - random.randint(5, 14)
