"""Saying back what was entered, in full words."""

from collections.abc import Mapping, Sequence

from referee.evening.hand import Hand
from referee.evening.reckoning import Reckoning
from referee.evening.seating import Deal, Seating
from referee.evening.sheet import sheet_of
from referee.evening.state import Evening
from referee.game.cards import spoken
from referee.game.declarations import DECLARED
from referee.game.scoring import NO_TRICK
from referee.game.settings import sentence
from referee.game.words import counted, listed, signed
from referee.judge.counts import possible_counts
from referee.record.statement import KNOWLEDGE, Statement
from referee.views.hand_text import events, score_cells, summary, trick_rows
from referee.views.layout import flowed
from referee.views.money import money
from referee.views.tables import plain_columns

PRIVATE = KNOWLEDGE - {"shows"}


def dealing(deal: Deal) -> str:
    names = deal.seating.names
    if deal.dealer is None:
        return "nobody can deal yet"
    others = [names[person] for person in deal.sitters if person != deal.dealer]
    text = f"{names[deal.dealer]} deals{' and sits out' if deal.dealer in deal.sitters else ''}"
    return f"{text}; {listed(others)} {'sits' if len(others) == 1 else 'sit'} out" if others else text


def seats_text(seating: Seating) -> str:
    return f"Clockwise: {', '.join(seating.names_present)}."


def tonight(seating: Seating, totals: Mapping[int, int]) -> str:
    people = [*seating.present, *(person for person in sorted(seating.away) if totals[person])]
    return flowed("Tonight", [f"{seating.names[person]} {signed(totals[person])}" for person in people])


def in_hand(statement: Statement, hand: Hand) -> str:
    """`hand` has the statement in it. Nothing is said of a line that the reckoning will spell out."""
    word, play = statement.word, hand.play
    name = statement.names[0] if statement.names else play.names[play.picker or 0]
    if word in PRIVATE:
        return "Noted, and kept off the screen."
    if word in DECLARED:
        return f"{name} {DECLARED[word]}."
    if word == "call":
        return f"{name} called {spoken(statement.cards[0])}{' with an under' if play.under else ''}."
    if word == "pass":
        return _passing(hand)
    if word == "choose":
        choice = (
            f"trick {hand.blind_trick} to take the blind" if statement.numbers else f"a {statement.terms[0]}"
        )
        return f"The dealer chose {choice}."
    return {
        "pick": f"{name} picked.",
        "alone": f"{name} goes alone.",
        "times": f"This hand counts {hand.times} times.",
        "shows": f"{name} showed {listed(map(spoken, statement.cards))}.",
        "stand": "The cards stand as played.",
        "result": "That result agrees.",
    }.get(word, "")


def _passing(hand: Hand) -> str:
    if not hand.play.all_passed:
        return f"{hand.play.names[hand.passes - 1]} passed."
    return (
        ""
        if hand.is_over
        else sentence("all_pass", hand.rules.all_pass).replace("If all pass,", "All passed, so")
    )


def cards_played(hand: Hand, count: int) -> str:
    play = hand.play
    first, *rest = play.turns[-count:]
    verb = "led" if first.position.led is None else "played"
    cards = [f"{play.names[first.seat]} {verb} {spoken(first.card)}"]
    return ", ".join(cards + [f"{play.names[turn.seat]} {spoken(turn.card)}" for turn in rest]) + "."


def between_hands(statement: Statement, evening: Evening) -> str:
    word, names, seating = statement.word, statement.names, evening.seating
    if statement.amount is not None:
        return f"{names[0]} paid {names[1]} {money(statement.amount, evening.terms.currency)}."
    if word == "adjust":
        return (
            f"Adjusted: {listed(f'{n} {signed(p)}' for n, p in zip(names, statement.numbers, strict=True))}."
        )
    if word == "double":
        return f"Doubled: the next {counted(evening.doublers.waiting, 'hand').removeprefix('1 ')}."
    if word == "rename":
        return f"{names[0]} is {names[1]} from now on, and on the whole sheet."
    if word == "join":
        return f"{names[0]} joins. {seats_text(seating)}"
    if word == "leave":
        return f"{names[0]} leaves, {_balance(evening, names[0])}. {seats_text(seating)}"
    return seats_text(seating) if word == "players" else "Noted."


def _balance(evening: Evening, name: str) -> str:
    balance = sheet_of(evening).balances[evening.seating.person(name)]
    amount = money(abs(balance), evening.terms.currency)
    return "all square" if not balance else f"and is owed {amount}" if balance > 0 else f"and owes {amount}"


def reckoning_text(reckoning: Reckoning, hand: Hand, names: Sequence[str]) -> str:
    lines = [plain_columns(trick_rows(hand.play))] if hand.play.turns else []
    lines.append(" ".join([*events(hand), summary(reckoning, names)]))
    lines += _could_be_trickless(reckoning, hand)
    lines.append(flowed(f"Hand {reckoning.number}", score_cells(reckoning, names)))
    return "\n".join(lines)


def _could_be_trickless(reckoning: Reckoning, hand: Hand) -> list[str]:
    count, side = hand.tally, reckoning.side
    if not count or not side or not count.points or count.outcome.level == NO_TRICK:
        return []
    if (count.points, 0) not in possible_counts(hand.play, side):
        return []
    return [f"If those {count.points} were all in the bury and they took no trick, type: fix no-trick"]
