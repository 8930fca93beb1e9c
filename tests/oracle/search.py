"""Unpruned minimax over the end of a hand."""

from tests.oracle.rules import points


def _search(deal, played, value_of_trick, chooses_most):
    game, handed = deal.game, deal.game.rules.handed

    def value(hands, seat, table, suit_led):
        if len(table) == handed:
            winner = (seat + game.winner(table, suit_led)) % handed
            suit_led = suit_led or game.suit(table[0]) == game.called_suit
            rest = value(hands, winner, [], suit_led) if hands[winner] else 0
            return value_of_trick(winner, table) + rest
        values = [
            value(
                {**hands, seat: [other for other in hands[seat] if other != card]},
                (seat + 1) % handed,
                [*table, card],
                suit_led,
            )
            for card in game.legal(seat, hands[seat], table, suit_led)
        ]
        return max(values) if chooses_most(seat) else min(values)

    hands = {seat: [c for c in hand if c not in deal.cards[:played]] for seat, hand in enumerate(deal.hands)}
    return value(hands, *list(game.turns(deal.cards))[played])


def best_points(deal, played):
    """The picking side's final points with best play after so many cards."""

    def worth(winner, table):
        return points(map(deal.face_of, table)) * (winner in deal.side)

    done = played // deal.game.rules.handed
    banked = points(deal.bury) + sum(map(worth, deal.winners[:done], deal.tricks))
    return banked + _search(deal, played, worth, lambda seat: seat in deal.side)


def claim_holds(deal, played, claimer):
    def lost(winner, table):
        return -((winner in deal.side) != (claimer in deal.side))

    return _search(deal, played, lost, lambda seat: seat == claimer) == 0
