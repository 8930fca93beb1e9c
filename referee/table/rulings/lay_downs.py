"""A lay-down in a hand that nobody followed. It asks for the sides and the call only if they matter."""

from collections.abc import Sequence

from referee.game.cards import SPELLINGS, UNDER, Card, card_sign
from referee.game.errors import CannotBe
from referee.game.play import Play
from referee.game.rules import Rules
from referee.game.words import counted
from referee.judge.dispute import check_once_each
from referee.judge.laid_out import LaidDown, LaidOut
from referee.table.asker import Asker, or_none
from referee.table.commands import Argument
from referee.table.questions import Choice, Pack, Question, people


def judge_lay_down(rules: Rules, play: Play | None, argument: Argument, asker: Asker) -> LaidDown:
    """`play` has what was said aloud in the hand. Away from a table there is none, and seats have numbers."""
    if play and play.all_passed:
        raise CannotBe("no-claim", "Nobody picked, so there is no side to claim the rest.")
    if play and play.names:
        names = list(play.names)
        claimer = argument.player or asker.name("Who lays down?", names)
    else:
        names = [f"Player {number}" for number in range(1, rules.handed + 1)]
        claimer, asker.heading = names[0], f"{names[0]} lays down, and the others follow clockwise."
    if claimer not in names:
        raise CannotBe("sitting-out", f"{claimer} sits out this hand.")
    cards = _ask_cards(rules, names, names.index(claimer), argument.cards, asker)
    if cards.holds_whatever_the_sides():
        return cards.verdict(())
    side = _ask_side(cards, play, asker)
    called = play.contract.called if play else None
    if not (calls := cards.calls(side)):
        raise CannotBe("no-call", "While the under is unplayed, the partner must still have the called card.")
    if called is not None:
        calls = [called] if called in calls else calls[-1:]
    lines = {call: cards.beaten_by(side, side[0], call) for call in calls}
    call = calls[0] if len(set(lines.values())) == 1 else _ask_call(calls, asker)
    return cards.verdict(lines[call], side)


def _seats(names: Sequence[str], seats: Sequence[int]) -> list[Choice[int]]:
    choices = people(names[seat] for seat in seats)
    if names[0] == "Player 1":
        choices = [Choice(name, name, word=name[-1]) for name in (names[seat] for seat in seats)]
    return [choice.standing_for(seat) for choice, seat in zip(choices, seats, strict=True)]


def _ask_cards(
    rules: Rules, names: Sequence[str], claimer: int, shown: tuple[Card, ...], asker: Asker
) -> LaidOut:
    """`shown` are the claimer's, if they have been given."""
    handed, pack = len(names), Pack(rules, rules.under and rules.partner == "called-ace")
    clockwise = [(claimer + step) % handed for step in range(handed)]
    leaders = _seats(names, clockwise)
    leader = asker.ask(
        Question("Who is on lead, or led the trick on the table?", leaders, default=leaders[0])
    )
    lying = or_none("Which cards of that trick are on the table, from the lead?", "None yet")
    table = asker.cards(lying, pack, handed - 1, lambda cards: check_once_each(rules, [*shown, *cards]))
    hands: dict[int, tuple[Card, ...]] = {}

    def played(seat: int) -> int:
        return 1 if (seat - leader) % handed < len(table) else 0

    def ask_hand(seat: int, exactly: int | None) -> tuple[Card, ...]:
        def check(cards: tuple[Card, ...]) -> None:
            check_once_each(rules, [*table, *(card for hand in hands.values() for card in hand), *cards])
            if exactly and len(cards) != exactly:
                raise CannotBe("wrong-count", f"{names[seat]} must have {counted(exactly, 'card')} left.")

        text = f"Which {counted(exactly, 'card') if exactly else 'cards'} does {names[seat]} still hold?"
        question = Question[tuple[Card, ...]](text.replace(" 1 card", " card"))
        return asker.cards(question, pack, exactly or rules.tricks - played(seat), check)

    hands[claimer] = shown or ask_hand(claimer, None)
    tricks_left = len(hands[claimer]) + played(claimer)
    for seat in clockwise[1:]:
        hands[seat] = ask_hand(seat, tricks_left - played(seat)) if tricks_left > played(seat) else ()
    return LaidOut(rules, names, claimer, leader, table, [hands[seat] for seat in range(handed)])


def _ask_side(cards: LaidOut, play: Play | None, asker: Asker) -> list[int]:
    """The picker first."""
    rules, names, seats = cards.rules, cards.names, range(len(cards.names))
    picker = next((seat for seat in seats if UNDER in cards.cards_of(seat)), play.picker if play else None)
    if picker is None:
        text = "Who had a black queen?" if rules.partner == "queens" else "Who picked?"
        picker = asker.choose(f"It depends on the sides. {text}", _seats(names, seats))
    if rules.partner == "none" or (play and play.alone):
        return [picker]
    others: list[Choice[int | None]] = [*_seats(names, [seat for seat in seats if seat != picker])]
    partner = asker.choose(f"Who is {names[picker]}'s partner?", [*others, Choice(None, "Alone")])
    return [picker] if partner is None else [picker, partner]


def _ask_call(calls: Sequence[Card | None], asker: Asker) -> Card | None:
    choices = [
        Choice(None, "Another card", "one that has been played", "other")
        if card is None
        else Choice[Card | None](card, card_sign(card), word=SPELLINGS[card].lower())
        for card in calls
    ]
    return asker.choose("It depends on the call. Which card was called?", choices)
