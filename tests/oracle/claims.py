"""Whether a claim holds in every deal that fits, by trying each."""

from dataclasses import replace
from itertools import combinations

from tests.oracle.rules import pack
from tests.oracle.search import claim_holds


def deals_that_fit(deal, played, claimer):
    """With only the play and the claimer's cards known."""
    game, cards = deal.game, deal.cards[:played]
    seats = [seat for seat in range(game.rules.handed) if seat != claimer]
    fallen = [[card for card in hand if card in cards or card == "under"] for hand in deal.hands]
    unseen = [card for card in pack(game.rules) if card not in cards and card not in deal.hands[claimer]]

    def dealt(hands, left, seats):
        if not seats:
            for face in left if game.under else [None]:
                bury = [card for card in left if card != face]
                kept = [face if card == "under" else card for card in hands.get(game.picker, [])]
                if game.call_is_allowed(kept, bury):
                    yield replace(deal, hands=[hands[seat] for seat in sorted(hands)], bury=bury, face=face)
                    break
            return
        seat = seats[0]
        for rest in combinations(left, len(deal.hands[seat]) - len(fallen[seat])):
            if not game.misplays(seat, hand := [*fallen[seat], *rest], cards):
                yield from dealt(hands | {seat: hand}, [c for c in left if c not in rest], seats[1:])

    return dealt({claimer: deal.hands[claimer]}, unseen, seats)


def always_holds(deal, played, claimer):
    return all(claim_holds(other, played, claimer) for other in deals_that_fit(deal, played, claimer))
