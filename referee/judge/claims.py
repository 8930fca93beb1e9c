"""The verdict on a claim, from the claimer's cards and whatever else is known."""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import islice, product
from typing import NamedTuple

from referee.game.cards import UNDER, Card, Cards, each
from referee.game.deck import TRUMP
from referee.game.demands import Holding
from referee.game.play import Known, Play
from referee.judge.acts import acts_of, conditions
from referee.judge.deals import Condition, Deals
from referee.judge.hidden_hands import Beat, HiddenHands, OutOfSteps, Trick, Unseen
from referee.judge.lay_down import refutation
from referee.judge.open_hand import open_hand
from referee.judge.verdict import explanations

# After so many steps a claim is left unproved, which keeps the wait under a second.
_STEPS, _STEPS_IN_ONE_DEAL, _DEALS_TRIED = 8_000, 500, 6


class Verdict(NamedTuple):
    is_good: bool
    cards: Cards  # the claimer's
    trump_out: int = 0  # that the others may hold
    cashes: bool = False  # good by leading trump and then the rest, each from the top
    last_to_partner: bool = False  # but for the card of the called suit, which is led last
    first: Card | None = None  # for any other good claim, the card to play now
    beat: Beat | None = None
    is_certain: bool = True  # False: the search ran out, and `beat` is only a threat


def as_shown(play: Play) -> Play:
    """With nothing known but the play and the cards that were turned up."""
    shown = play.known.shown
    under = next(
        (face for face in [play.known.under] for _, c in shown if face is not None and c >> face & 1), None
    )
    return play._replace(known=Known(shown=shown, under=under))


@lru_cache(maxsize=64)
def verdict_on_claim(play: Play) -> Verdict | None:
    """None with no standing claim, or with the claimer's cards unknown."""
    if play.lay_down is None or play.lay_down.word != "claim":
        return None
    claimer, deals = play.lay_down.seat, Deals(play)
    own = deals.places()[claimer]
    if own.bit_count() != deals.room[claimer]:
        return None
    own |= deals.certain[claimer] & ~play.played
    excuses = explanations(play._replace(lay_down=None))
    strict = excuses == [frozenset()] and not play.excused
    layouts = dict.fromkeys(_layouts(play._replace(lay_down=None), claimer, own, excuses, strict))
    verdict = _searched(play, HiddenHands(play.contract, claimer, play.picker, strict), list(layouts), own)
    if not verdict.is_good and open_hand(play) and not refutation(play):
        return Verdict(True, own, verdict.trump_out)
    return verdict


def _searched(
    play: Play, search: HiddenHands, layouts: list[tuple[frozenset[int], Unseen]], own: Cards
) -> Verdict:
    trick, out = _trick(play), 0
    for (_, unseen), seat in product(layouts, search.others):
        out |= unseen.may[seat] & play.contract.suits[TRUMP]
    verdict = Verdict(False, own, out.bit_count())
    if beat := _beaten_in_a_bad_deal(search, layouts, trick):
        return verdict._replace(beat=beat)
    search.steps = _STEPS
    for team, unseen in layouts:
        try:
            if beat := search.beat(team, unseen, trick):
                return verdict._replace(beat=beat)
        except OutOfSteps:
            opponents = [seat for seat in search.others if seat not in team]
            return verdict._replace(
                beat=search.threat(unseen, trick.called_suit_led, opponents), is_certain=False
            )
    on_lead = trick.seat == search.claimer and not trick.lying
    threats = (search.threat(unseen, trick.called_suit_led, search.others) for _, unseen in layouts)
    firsts = {search.plan.get((unseen, trick)) for _, unseen in layouts} - {None}
    first = firsts.pop() if len(firsts) == 1 else None
    return verdict._replace(
        is_good=bool(layouts),
        cashes=on_lead and not any(threats),
        first=first,
        last_to_partner=not trick.called_suit_led
        and all(search.goes_to_the_partner(unseen) for _, unseen in layouts),
    )


def _beaten_in_a_bad_deal(
    search: HiddenHands, layouts: list[tuple[frozenset[int], Unseen]], trick: Trick
) -> Beat | None:
    """Most claims that fail do so in the first deal that one would think of, which is quick to play out."""
    deals = (
        (team, search.stacked(team, unseen, threat))
        for team, unseen in layouts
        for threat in search.threats(
            unseen, trick.called_suit_led, [s for s in search.others if s not in team]
        )
    )
    for team, deal in islice(deals, _DEALS_TRIED):
        search.steps = _STEPS_IN_ONE_DEAL
        with suppress(OutOfSteps):
            if beat := search.beat(team, deal, trick):
                return beat
    return None


def _trick(play: Play) -> Trick:
    contract, table, suit_led = play.contract, play.on_table, play.suit_led_before
    if not table:
        return Trick(play.to_play, suit_led)
    best = table[contract.winner([turn.card for turn in table], suit_led)]
    top = (contract.strength if suit_led else contract.first_lead_strength)[best.card]
    return Trick(play.to_play, suit_led, len(table), contract.suit_of[table[0].card], top, best.seat)


def _layouts(
    play: Play, claimer: int, own: Cards, excuses: list[frozenset[int]], strict: bool
) -> Iterator[tuple[frozenset[int], Unseen]]:
    """The claimer's team, and where the cards may then lie. Between them they cover every deal that fits."""
    deals, acts, seats = Deals(play), acts_of(play), range(play.rules.handed)
    cards = list(each(play.partner_cards))
    for excused, holders in product(excuses, product(seats, repeat=len(cards))):
        side = {*holders, play.picker}
        team = frozenset(seat for seat in seats if (seat in side) == (claimer in side))
        held = [Condition(seat, (Holding(had=1 << card),)) for seat, card in zip(holders, cards, strict=True)]
        for may, wanted in deals.layouts(conditions(acts, excused) + held):
            may, room = [cards & ~own for cards in may], deals.room.copy()
            if play.under and play.picker is not None and not play.played >> UNDER:
                may[play.picker] |= 1 << UNDER
                room[play.picker] += 1
            may[claimer] = own
            places = tuple(cards if left else 0 for cards, left in zip(may, room, strict=True))
            wants = frozenset(want for want in wanted if want[0] != claimer and strict)
            yield team, Unseen((*places, 0), (*room, 0), wants)
