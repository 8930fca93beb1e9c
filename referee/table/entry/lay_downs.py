"""A lay-down at the table. Play may go on, so all that is said rests on what lies face up."""

from referee.evening.hand import Hand
from referee.evening.steps import apply
from referee.game.errors import CannotBe
from referee.judge.claims import as_shown, verdict_on_claim
from referee.judge.open_hand import open_hand
from referee.record import statement as st
from referee.table.questions import Asker, TakenBack


def laid_down(statements: list[st.Statement], hand: Hand, asker: Asker) -> list[st.Statement]:
    """With the cards that the table then shows; and without the claim, if it would rather play on."""
    *before, lay_down = statements
    if not isinstance(lay_down, st.LayDown) or not asker.present:
        return statements
    hand = hand._replace(play=as_shown(hand.play), history=())
    if (now := _after(hand, statements)).faults:
        return statements
    if isinstance(lay_down, st.Claim) and not verdict_on_claim(now.play):
        before += _shown(now, now.deal.seat(lay_down.player), asker)
    while verdict := verdict_on_claim((now := _after(hand, [*before, lay_down])).play):
        if verdict.is_good or open_hand(now.play):
            return [*before, lay_down]
        answer = asker.choose("beatable", ("show", "play", "accept"), play=now.play, verdict=verdict)
        if answer == "accept":
            return [*before, lay_down]
        if answer == "play":
            if not before:
                raise TakenBack("Play on.")
            return before
        for seat in range(hand.rules.handed):
            now = _after(hand, [*before, lay_down])
            if seat not in dict(now.play.known.shown) and not open_hand(now.play):
                before += _shown(now, seat, asker)
    # The count would tell too much to a table that may yet play on.
    if not open_hand(now.play) and not asker.confirm("cards-down", True):
        raise TakenBack("Enter it again when they are, or play on.")
    return [*before, lay_down]


def _after(hand: Hand, statements: list[st.Statement]) -> Hand:
    for statement in statements:
        if isinstance(statement, st.InHand):
            hand = apply(hand, statement, hand.lines[-1] + 1)
    return hand


def _shown(hand: Hand, seat: int, asker: Asker) -> list[st.Shows]:
    name, left = hand.play.names[seat], hand.rules.tricks - sum(turn.seat == seat for turn in hand.play.turns)

    def check(cards: tuple[int, ...]) -> None:
        for fault in _after(hand, [st.Shows(name, cards)]).faults if cards else ():
            raise CannotBe(fault.code, fault.message)

    cards = asker.cards("shows", left, optional=True, check=check, name=name) if left else ()
    return [st.Shows(name, cards)] * bool(cards)
