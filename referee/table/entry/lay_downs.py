"""A lay-down at the table. Play may go on, so all that is said rests on what lies face up."""

from referee.evening.hand import Hand
from referee.evening.steps import apply
from referee.game.errors import CannotBe
from referee.judge.claims import verdict_on_claim
from referee.judge.open_hand import open_hand
from referee.record import statement as st
from referee.table.asker import Asker, TakenBack, or_none
from referee.table.events import Claimed
from referee.table.face_up import public_hand
from referee.table.questions import Choice, Pack

_WHEN_BEATABLE = [
    Choice("show", "Show", "the others show their cards, and it is judged exactly"),
    Choice("play", "Play on", word="play"),
    Choice("accept", "Accept", "the table gives up the rest all the same"),
]


def laid_down(statements: list[st.Statement], hand: Hand, asker: Asker) -> list[st.Statement]:
    """With the cards that the table then shows; and without the claim, if it would rather play on."""
    *before, lay_down = statements
    if not isinstance(lay_down, st.LayDown) or not asker.present:
        return statements
    hand = public_hand(hand)
    if (now := _after(hand, statements)).faults:
        return statements
    if isinstance(lay_down, st.Claim) and not verdict_on_claim(now.play):
        before += _shown(now, now.deal.seat(lay_down.player), asker)
    while verdict := verdict_on_claim((now := _after(hand, [*before, lay_down])).play):
        if verdict.is_good or open_hand(now.play):
            return [*before, lay_down]
        answer = asker.choose("Nobody is accused. What now?", _WHEN_BEATABLE, [Claimed(now.play, verdict)])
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
    if not open_hand(now.play) and not asker.confirm("Lay the cards down. Are they all face up?", True):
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

    pack = Pack(hand.rules, hand.play.under and seat == hand.play.picker)
    question = or_none(f"Which cards does {name} show?", "Not entered")
    cards = asker.cards(question, pack, left, check) if left else ()
    return [st.Shows(name, cards)] if cards else []
