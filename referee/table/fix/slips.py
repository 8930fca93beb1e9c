"""Asking which card or call was entered wrong, and what it really was."""

from collections.abc import Iterable

from referee.evening.hand import Hand
from referee.game.calls import possible_calls
from referee.game.cards import SPELLINGS, UNDER, card_sign, spelled, spoken
from referee.game.errors import CannotBe
from referee.game.play import Play, Turn
from referee.record import statement as st
from referee.record.reader import read_after
from referee.record.tokens import Line
from referee.table import commands as c
from referee.table.asker import Asker, cards_said
from referee.table.fix.cards import trick_numbered
from referee.table.names import full_name
from referee.table.questions import Choice, Pack, Question


def ask_call(play: Play, picker: str, asker: Asker) -> tuple[st.Call | st.Alone, ...]:
    return asker.ask(call_question(play, picker))


def call_question(play: Play, picker: str) -> Question[tuple[st.Call | st.Alone, ...]]:
    choices: list[Choice[tuple[st.Call | st.Alone, ...]]] = []
    if play.rules.partner == "jack":
        choices.append(Choice((), "No call", "play on"))
    for card, under in possible_calls(play.rules):
        label = f"{card_sign(card)} under" if under else card_sign(card)
        choices.append(Choice((st.Call(card, under),), label, look="minor" if choices[2:] else "plain"))
    choices.append(Choice((st.Alone(),), "Alone"))

    def read(text: str) -> tuple[st.Call]:
        called, *under = cards_said(text, 2)
        return (st.Call(called, UNDER in under),)

    return Question(f"What did {picker} call?", choices, read, hint="like as, or as under")


def cards_played(play: Play, numbers: Iterable[int]) -> list[Choice[Turn]]:
    return [
        Choice(
            turn, card_sign(turn.card), play.names[turn.seat], SPELLINGS[turn.card], "card", f"Trick {number}"
        )
        for number in numbers
        for turn in play.tricks[number - 1]
    ]


def ask_card_instead(play: Play, turn: Turn, asker: Asker) -> c.Correction:
    name = play.names[turn.seat]
    others: list[Choice[int | str]] = [
        Choice("extra", "No card", "it is one too many", look="minor"),
        Choice("missed", "A card was missed before it", look="minor"),
    ]
    text, pack = f"What did {name} play, if not {spoken(turn.card)}?", Pack(play.rules, play.under)
    card = asker.ask(Question(text, others, lambda typed: cards_said(typed, 1)[0], pack=pack))
    if isinstance(card, int):
        return c.ChangeCard(turn.card, card)
    return c.MoveCards(turn.card, (asker.card(f"What did {name} play?", pack),) if card == "missed" else ())


def ask_what_was_wrong(hand: Hand, number: int, asker: Asker) -> c.Correction:
    """In one trick: a card of it by a tap, or all of it typed again."""
    if not asker.on_phones:
        return c.ChangeTrick(number, ask_trick(hand, number, asker))
    turn = asker.choose("Which card was entered wrong?", cards_played(hand.play, [number]))
    return ask_card_instead(hand.play, turn, asker)


def ask_trick(hand: Hand, number: int, asker: Asker, is_new: bool = False) -> c.TrickAsTyped:
    if not asker.present:
        raise CannotBe("bad-statement", f"Give the trick's cards, like fix trick {number} ac 9c 7c 8c kc.")
    old = trick_numbered(hand, number)
    return asker.ask(
        Question(
            f"Trick {number}, clockwise from {old.leader}:",
            read=lambda text: trick_as_typed(Line.of(text), hand),
            keys="words",
            filled_in="" if is_new else spelled(old.cards),
        )
    )


def trick_as_typed(line: Line, hand: Hand) -> c.TrickAsTyped:
    trick = read_after("trick", line.text, line.tokens)
    assert isinstance(trick, st.Trick)
    leader = trick.player and full_name(trick.player, hand.play.names)
    return c.TrickAsTyped(trick.cards, leader, in_turn=leader is None)
