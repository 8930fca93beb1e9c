"""Cards as they are played, and lay-downs."""

from referee.evening.hand import Hand
from referee.game.cards import UNDER, Card, spoken
from referee.game.errors import CannotBe
from referee.game.play import NOTHING_KNOWN, Play, Said
from referee.game.words import capital, counted
from referee.judge.deals import Deals
from referee.record import statement as st


def card_is_due(hand: Hand) -> bool:
    return not hand.is_over and not hand.faults and why_no_card(hand) is None


def why_no_card(hand: Hand) -> str | None:
    """What must be said before the first card."""
    play, rules = hand.play, hand.rules
    if play.picker is not None and play.needs_call:
        return f"{play.names[play.picker]} must call a card or go alone before the first trick."
    if play.picker is None and not play.all_passed and rules.partner != "queens":
        return "Say who picked, or that all passed, before the first trick."
    if hand.game == "schwanzer":
        return "No cards are played in a schwanzer."
    return None


def trick(hand: Hand, statement: st.CardsPlayed, line: int) -> Hand:
    play, handed = hand.play, hand.rules.handed
    if problem := why_no_card(hand):
        raise CannotBe("too-early", problem)
    seat = hand.deal.seat(statement.player) if statement.player else play.to_play
    lying, is_new = len(play.on_table), isinstance(statement, st.Trick)
    if is_new and lying:
        raise CannotBe("short-trick", f"The trick before this has {counted(lying, 'card')}, not {handed}.")
    if not is_new and (not lying or seat != play.to_play):
        raise CannotBe(
            "out-of-order", "plays goes on with a trick that is on the table, from the next player."
        )
    if lying + len(statement.cards) > handed:
        raise CannotBe(
            "long-trick", f"A trick has {handed} cards, and this makes {lying + len(statement.cards)}."
        )
    hand.rules.deck.check_has(statement.cards)
    for place, card in enumerate(statement.cards, seat):
        _check_can_fall(play, place % handed, card)
        play = play.with_card(place % handed, card, line)
    if play.known != NOTHING_KNOWN:
        _check_was_held(play, len(hand.play.turns))
    game = hand.game or ("leaster" if play.all_passed else None)
    return hand._replace(play=play, game=game, trick_lines=hand.trick_lines + is_new)


def _check_can_fall(play: Play, seat: int, card: Card) -> None:
    if any(turn.card == card for turn in play.turns):
        raise CannotBe("card-twice", f"{capital(spoken(card))} has been entered already in this hand.")
    has_under = play.under and seat == play.picker
    if card == UNDER and not has_under:
        raise CannotBe("no-under", f"This is {play.names[seat]}'s card, and {play.names[seat]} has no under.")
    if (
        has_under
        and card != UNDER
        and len(play.winners) == play.rules.tricks - 1
        and not play.played >> UNDER
    ):
        raise CannotBe(
            "no-under", f"{play.names[seat]}'s last card can only be the under. Write it as under."
        )


def _check_was_held(play: Play, first_new: int) -> None:
    if Deals(play).allow():
        return
    for index, turn in enumerate(play.turns[first_new:], first_new):
        if not Deals(play.rewound(index + 1)).allow():
            raise CannotBe(
                "cards-disagree",
                f"{play.names[turn.seat]} cannot have played {spoken(turn.card)}, going by the other cards "
                "entered for this hand.",
            )


def lay_down(hand: Hand, statement: st.LayDown, line: int) -> Hand:
    seat = hand.deal.seat(statement.player)
    if hand.play.all_passed:
        raise CannotBe("no-picker", f"Only in a hand with two sides can anyone {statement.word}.")
    if problem := why_no_card(hand):
        raise CannotBe("too-early", problem)
    return hand.with_play(lay_down=Said(statement.word, seat, line))
