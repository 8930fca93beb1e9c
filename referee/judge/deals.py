"""Is there a deal that fits? Unseen cards are assigned to places: each hand, the under and the bury.

Each place has room for so many cards and may take only some. By Hall's theorem they can all be
filled exactly when no group of places needs more cards than the group may take.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from referee.game.cards import POINTS, UNDER, Cards, each
from referee.game.demands import Holding
from referee.game.play import Play

UNDER_FACE, BURY = -2, -1  # the places after the seats; when nobody picks, the blind is the bury


class Condition(NamedTuple):
    seat: int
    ways: tuple[Holding, ...]  # any one will do
    gone: Cards = 0  # cards that had left the hand by then


class _Narrowed(NamedTuple):
    may: list[Cards]  # by place
    wanted: set[tuple[int, Cards]]  # seats that need one of some unseen cards


class Deals:
    """The deals that agree with the facts of a hand, whether or not anyone kept the rules."""

    def __init__(self, play: Play) -> None:
        rules = play.rules
        self.picker = play.picker
        self.certain = [0] * rules.handed  # by seat: cards played, and the picker's under
        for turn in play.turns:
            self.certain[turn.seat] |= 1 << turn.card
        if play.under and play.picker is not None:
            self.certain[play.picker] |= 1 << UNDER
        self.seen = sum(self.certain)
        self.unseen = rules.deck.cards & ~self.seen
        self.room = [rules.tricks - cards.bit_count() for cards in self.certain] + [play.under, rules.blind]

        known = play.known
        self._facts = list(_facts(play))
        self._may = [self.unseen] * len(self.room)
        if known.under is not None:
            self._may[UNDER_FACE] &= 1 << known.under
        set_aside = known.blind if play.picker is None else known.bury
        if set_aside is not None:
            self._may[BURY] &= set_aside

    def allow(self, conditions: Iterable[Condition] = ()) -> bool:
        """Whether any of the deals meets all the conditions."""
        return any(self.layouts(conditions))

    def layouts(self, conditions: Iterable[Condition]) -> Iterator[_Narrowed]:
        """Those deals, in groups: what each place may take, and what some seats must have one of."""
        ordered = sorted((*self._facts, *conditions), key=lambda condition: len(condition.ways))
        return self._search(ordered, _Narrowed(self._may.copy(), set()))

    def places(self) -> list[Cards]:
        """For each place, the unseen cards that the facts let lie there."""
        narrowed = _Narrowed(self._may.copy(), set())
        for fact in self._facts:
            self._narrow(narrowed, fact, fact.ways[0])
        may = [cards if room else 0 for cards, room in zip(narrowed.may, self.room, strict=True)]
        if not self._facts and len(set(may) - {0}) <= 1:
            return may
        groups = [(0, 0, 0)]
        for place, cards in enumerate(may):
            groups += [
                (among | 1 << place, union | cards, n + self.room[place]) for among, union, n in groups
            ]
        for among, union, needed in groups:
            if union.bit_count() == needed:  # the group needs all its cards, so no other place has any
                may = [cards if among >> place & 1 else cards & ~union for place, cards in enumerate(may)]
        return may

    def _search(self, conditions: Sequence[Condition], narrowed: _Narrowed) -> Iterator[_Narrowed]:
        for index, condition in enumerate(conditions):
            if len(condition.ways) != 1:
                for way in condition.ways:
                    trial = _Narrowed(narrowed.may.copy(), narrowed.wanted.copy())
                    if self._narrow(trial, condition, way):
                        yield from self._search(conditions[index + 1 :], trial)
                return
            if not self._narrow(narrowed, condition, condition.ways[0]):
                return
        if can_be_filled(narrowed.may, self.room, narrowed.wanted):
            yield narrowed

    def _narrow(self, narrowed: _Narrowed, condition: Condition, way: Holding) -> bool:
        seat, may = condition.seat, narrowed.may
        has, has_one, lacks, had, never_had = way
        held = self.certain[seat] & ~condition.gone
        if held & (lacks | never_had) or (has | had) & self.seen & ~held:
            return False
        may[seat] &= ~(lacks | never_had)
        if has_one and not has_one & held:
            narrowed.wanted.add((seat, has_one))
        if has | had | never_had:
            for other in range(len(self.certain)):
                if other != seat:
                    may[other] &= ~(has | had)
            picks = seat == self.picker
            may[UNDER_FACE] &= ~(never_had if picks else has | had)
            may[BURY] &= ~(has | never_had if picks else has | had)
        return True


def can_be_filled(may: Sequence[Cards], rooms: Sequence[int], wanted: Iterable[tuple[int, Cards]]) -> bool:
    room = list(rooms)
    needs: dict[Cards, int] = {}
    # One seat's wants never overlap, so each takes a place of its own.
    for seat, cards in wanted:
        room[seat] -= 1
        needs[cards & may[seat]] = needs.get(cards & may[seat], 0) + 1
    for cards, needed in zip(may, room, strict=True):
        if needed:
            needs[cards] = needs.get(cards, 0) + needed
    groups = [(0, 0)]
    for cards, needed in needs.items():
        groups += [(union | cards, total + needed) for union, total in groups]
    return min(room) >= 0 and all(union.bit_count() >= total for union, total in groups)


def under_points(play: Play) -> int | None:
    """What the under is worth, if the facts tell; 0 in a hand without one."""
    if not play.under:
        return 0
    worths = {POINTS[face] for face in each(Deals(play).places()[UNDER_FACE])}
    return worths.pop() if len(worths) == 1 else None


def _facts(play: Play) -> Iterator[Condition]:
    known = play.known
    for seat, cards in known.dealt:
        yield Condition(seat, (Holding(had=cards),))
    for seat, cards in known.shown:
        yield Condition(seat, (Holding(has=cards, lacks=play.rules.deck.cards & ~cards),))
    if known.blind is not None and play.picker is not None:
        yield Condition(play.picker, (Holding(had=known.blind),))
    if partner_cards := play.partner_cards:
        yield from _side_facts(play, partner_cards)


def _side_facts(play: Play, partner_cards: Cards) -> Iterator[Condition]:
    side = play.scored_side
    for seat in {*play.known.partners, *(seat for seat in side if seat != play.picker)}:
        way = Holding(has_one=partner_cards) if play.picker is None else Holding(had=partner_cards)
        yield Condition(seat, (way,))
    # Before any call or card, `alone` in a score may be a declaration, which says nothing of the cards.
    if len(side) == 1 and (play.turns or play.contract.called is not None or play.picker is None):
        yield Condition(side[0], (Holding(had=partner_cards),))
