"""Correcting the cards of a hand, or dropping them."""

from typing import NamedTuple

from referee.evening.hand import Hand
from referee.evening.reckoning import Reckoning
from referee.game.cards import ALL_POINTS, Card, spelled, spoken
from referee.game.errors import CannotBe
from referee.game.scoring import LEVELS, NO_TRICK
from referee.game.words import capital, counted
from referee.prompt.draft import Draft
from referee.prompt.entering import end_of
from referee.prompt.talk import Talk, confirm
from referee.record.statement import CARDS_PLAYED, KNOWLEDGE, LAY_DOWNS, Statement


class Trick(NamedTuple):
    cards: tuple[Card, ...]
    leader: str | None = None  # None: whoever is on lead
    in_turn: bool = True  # whether that leader was on lead before the correction


def tricks_of(hand: Hand) -> list[Trick]:
    if hand.faults:
        line = hand.faults[0].line
        raise CannotBe("faulty-line", f"Line {line} of that hand cannot be so. Type fix line {line} first.")
    play = hand.play
    return [
        Trick(
            tuple(turn.card for turn in turns),
            play.names[turns[0].seat],
            turns[0].seat == play.on_lead(index),
        )
        for index, turns in enumerate(play.tricks)
    ]


def trick_numbered(hand: Hand, number: int) -> Trick:
    tricks = tricks_of(hand)
    if number > len(tricks):
        raise CannotBe("no-such-trick", f"Hand {hand.number} has {counted(len(tricks), 'trick')} entered.")
    return tricks[number - 1]


def with_trick(hand: Hand, number: int, new: list[Trick], insert: bool = False) -> list[Trick]:
    """The hand's tricks, with those that are `new` in place of one, or before it."""
    tricks, old = tricks_of(hand), trick_numbered(hand, number)
    if new and not insert and not new[0].leader:
        new = [old._replace(cards=new[0].cards)]
    return tricks[: number - 1] + new + tricks[number - insert :]


def with_swaps_offered(old: Trick, number: int, tricks: list[Trick], talk: Talk) -> list[Trick]:
    """A card retyped into one trick that stands in another was likely swapped with the one it ousts."""
    tricks, new = tricks.copy(), tricks[number - 1].cards
    for ousted, card in zip(old.cards, new, strict=False):
        for index, other in enumerate(tricks):
            if index != number - 1 and card in other.cards and ousted not in new:
                question = (
                    f"{capital(spoken(card))} is in trick {index + 1} too. Was that one {spoken(ousted)}?"
                )
                if confirm(talk, question, unasked=False):
                    tricks[index] = other._replace(
                        cards=tuple(ousted if c == card else c for c in other.cards)
                    )
    return tricks


def place_of(hand: Hand, card: Card) -> int:
    for place, turn in enumerate(hand.play.turns):
        if turn.card == card:
            return place
    raise CannotBe("no-such-card", f"{capital(spoken(card))} has not been played in hand {hand.number}.")


def with_card_changed(hand: Hand, old: Card, new: Card) -> list[Trick]:
    """If the new card was played too, the two change places."""
    place_of(hand, old)
    swap = {old: new, new: old}
    return [
        trick._replace(cards=tuple(swap.get(card, card) for card in trick.cards)) for trick in tricks_of(hand)
    ]


def with_cards_moved_up(hand: Hand, place: int, count: int, new: tuple[Card, ...]) -> list[Trick]:
    """After a card typed twice or missed, every later card was given to the wrong player."""
    handed, tricks = hand.rules.handed, tricks_of(hand)
    cards = [turn.card for turn in hand.play.turns]
    cards[place : place + count] = new
    first = place // handed
    return tricks[:first] + [
        Trick(tuple(cards[n : n + handed])) for n in range(first * handed, len(cards), handed)
    ]


def write_tricks(draft: Draft, hand: Hand, tricks: list[Trick], talk: Talk) -> None:
    """Make the hand's lines of cards say `tricks`. A line that is right already stays as it is."""
    old: list[list[int]] = []
    for line, statement in draft.statements(hand):
        if statement.word == "trick":
            old.append([])
        if statement.word in CARDS_PLAYED:
            old[-1].append(line)
    for line in (line for lines in old[len(tricks) :] for line in lines):
        draft.retire(line)

    added, line = 0, old[-1][-1] if old else end_of(hand) - 1
    for index, trick in enumerate(tricks):
        lines = [n + added for n in old[index]] if index < len(old) else []
        before = draft.after(lines[0] - 1 if lines else line).hand or hand
        on_lead = hand.play.names[before.play.to_play]
        leader = _leader(trick, index + 1, on_lead, talk)
        written = list(filter(None, map(draft.statement, lines)))
        cards = tuple(card for statement in written for card in statement.cards)
        line = lines[-1] if lines else line
        if cards != trick.cards or (written[0].names or (on_lead,)) != (leader,):
            for n in lines:
                draft.retire(n)
            line, added = line + 1, added + 1
            draft.insert(line, Statement("trick", (leader,), trick.cards))


def _leader(trick: Trick, number: int, on_lead: str, talk: Talk) -> str:
    if trick.leader in (None, on_lead) or not trick.in_turn:
        return trick.leader or on_lead
    question = (
        f"That puts {on_lead} on lead in trick {number}, which was entered as led by {trick.leader}. "
        f"Did {on_lead} lead it, with the cards falling as typed: {spelled(trick.cards)}?"
    )
    return on_lead if confirm(talk, question, unasked=False) else trick.leader or on_lead


def drop_cards(draft: Draft, hand: Hand) -> None:
    """What was said of the pick and the stakes stays."""
    for line, statement in list(draft.statements(hand)):
        if statement.word in CARDS_PLAYED | KNOWLEDGE | LAY_DOWNS | {"stand", "score"}:
            draft.retire(line)


def score_line(reckoning: Reckoning) -> Statement:
    """The one line that scores a hand as its cards did."""
    names, count, singled = reckoning.deal.names, reckoning.tally, reckoning.singled
    if reckoning.scores and singled and reckoning.kind:
        last = ["nobody"] * (not singled.seats) + ["every-trick"] * (
            reckoning.kind == "moster" and singled.win
        )
        return Statement("score", tuple(names[seat] for seat in singled.seats), terms=(reckoning.kind, *last))
    if not (reckoning.scores and count and reckoning.side):
        raise CannotBe(
            "no-score", "That hand has no count to keep. Type its score: picker, partner and points."
        )
    side, (won, level) = tuple(names[seat] for seat in reckoning.side), count.outcome
    if count.points is None:
        named = (word for word, number in LEVELS.items() if number == level)
        return Statement("score", side, terms=("won" if won else "lost", *named))
    terms = ("no-trick",) if level == NO_TRICK else ("schneider",) * (count.points in (0, ALL_POINTS))
    return Statement("score", side, numbers=(count.points,), terms=terms)
