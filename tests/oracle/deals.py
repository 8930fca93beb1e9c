"""Whether some deal explains a hand so far, by trying them.

With at most ten cards unseen, every deal is tried. Before that, cards that no rule tells apart are
one class, and every way of sharing out the classes is tried.
"""

from functools import cache
from itertools import combinations

from tests.oracle.rules import JACKS, pack


def _classes(game, unseen):
    special = {game.called}
    if game.called_suit and (game.under or game.called.startswith("10")):
        special |= {"AC", "AS", "AH", "AD"}
    elif game.called and not game.called_suit:
        special |= set(JACKS)
    classes = {}
    for card in unseen:
        classes.setdefault(card if len(unseen) <= 10 or card in special else game.suit(card), []).append(card)
    return list(classes.values())


@cache
def _shares(counts, size):
    if not counts:
        return [()] * (size == 0)
    return [(n, *rest) for n in range(min(counts[0], size) + 1) for rest in _shares(counts[1:], size - n)]


class Deals:
    def __init__(self, game, cards):
        self.game, self.cards = game, cards
        self.size = (len(pack(game.rules)) - game.rules.blind) // game.rules.handed
        self.classes = _classes(game, [card for card in pack(game.rules) if card not in cards])
        self.played = [[] for _ in range(game.rules.handed)]
        for card, (seat, _, _) in zip(cards, game.turns(cards), strict=True):
            self.played[seat].append(card)
        self.is_innocent = cache(self._is_innocent)

    def _room(self, seat):
        """How many unseen cards a seat has. The picker's include the bury and the under's face."""
        faces = sum(card != "under" for card in self.played[seat])
        return self.size - faces + self.game.rules.blind * (seat == self.game.picker)

    def _is_innocent(self, seat, share):
        game, played = self.game, self.played[seat]
        unseen = [card for cards, count in zip(self.classes, share, strict=True) for card in cards[:count]]
        if seat != game.picker:
            return not game.misplays(seat, played + unseen, self.cards)
        for bury in combinations(unseen, game.rules.blind):
            left = [card for card in unseen if card not in bury]
            if game.call_is_allowed([card for card in played if card != "under"] + left, bury):
                for face in left if game.under else [None]:
                    hand = played + [card for card in left if card != face]
                    hand += ["under"] * (game.under and "under" not in played)
                    if not game.misplays(seat, hand, self.cards):
                        return True
        return False

    def explain(self, excused=()):
        seats = [seat for seat in range(self.game.rules.handed) if seat not in excused]
        seats.sort(key=lambda seat: seat != self.game.picker)

        @cache
        def can_deal(done, counts):
            return done == len(seats) or any(
                self.is_innocent(seats[done], share)
                and can_deal(done + 1, tuple(c - s for c, s in zip(counts, share, strict=True)))
                for share in _shares(counts, self._room(seats[done]))
            )

        return can_deal(0, tuple(map(len, self.classes)))

    def smallest_sets_at_fault(self):
        seats = range(self.game.rules.handed)
        for size in range(len(seats) + 1):
            if found := [set(chosen) for chosen in combinations(seats, size) if self.explain(chosen)]:
                return found
        raise AssertionError("with everyone excused, any deal will do")
