"""Correcting the cards of a hand."""

from referee.evening.hand import Hand
from referee.evening.reckoning import Reckoning
from referee.game.cards import ALL_POINTS, Card, spelled, spoken
from referee.game.errors import CannotBe
from referee.game.scoring import NO_TRICK, PLAIN, SCHNEIDER, Told
from referee.game.words import capital, counted
from referee.record import statement as st
from referee.table.asker import Asker
from referee.table.book.draft import Draft
from referee.table.commands import ChangeTrick, MoveCards
from referee.table.commands import TrickAsTyped as Trick
from referee.table.entry.places import end_of


def tricks_of(hand: Hand) -> list[Trick]:
    if hand.faults:
        line = hand.faults[0].line
        raise CannotBe(
            "faulty-line", f"Line {line} of that hand cannot be so.", f"Type fix line {line} first."
        )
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


def with_trick(hand: Hand, change: ChangeTrick, asker: Asker) -> list[Trick]:
    number, new = change.number, change.new
    tricks, old = tricks_of(hand), trick_numbered(hand, number)
    if not new or change.insert:
        return tricks[: number - 1] + ([new] if new else []) + tricks[number - change.insert :]
    tricks[number - 1] = new if new.leader else old._replace(cards=new.cards)
    # A card retyped into one trick that stands in another was likely swapped with the one it ousts.
    for ousted, card in zip(old.cards, new.cards, strict=False):
        for index, other in enumerate(tricks):
            is_twice = index != number - 1 and card in other.cards and ousted not in new.cards
            text = f"{capital(spoken(card))} is in trick {index + 1} too. Was that one {spoken(ousted)}?"
            if is_twice and asker.confirm(text, False):
                tricks[index] = other._replace(cards=tuple(ousted if c == card else c for c in other.cards))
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


def with_cards_moved(hand: Hand, move: MoveCards) -> list[Trick]:
    """After a card typed twice or missed, every later card was given to the wrong player."""
    handed, tricks = hand.rules.handed, tricks_of(hand)
    cards = [turn.card for turn in hand.play.turns]
    place = place_of(hand, move.beside) + move.after
    cards[place : place + (not move.new)] = move.new
    first = place // handed
    return tricks[:first] + [
        Trick(tuple(cards[n : n + handed])) for n in range(first * handed, len(cards), handed)
    ]


def write_tricks(draft: Draft, hand: Hand, tricks: list[Trick], asker: Asker) -> None:
    """Make the hand's lines of cards say `tricks`. A line that is right already stays as it is."""
    old: list[list[int]] = []
    for line, statement in draft.statements(hand):
        if isinstance(statement, st.Trick):
            old.append([])
        if isinstance(statement, st.CardsPlayed):
            old[-1].append(line)
    for line in (line for lines in old[len(tricks) :] for line in lines):
        draft.retire(line)

    added, line = 0, old[-1][-1] if old else end_of(hand) - 1
    for index, trick in enumerate(tricks):
        lines = [n + added for n in old[index]] if index < len(old) else []
        before = draft.after(lines[0] - 1 if lines else line).hand or hand
        on_lead = hand.play.names[before.play.to_play]
        leader = _leader(trick, index + 1, on_lead, asker)
        written = [s for s in map(draft.statement, lines) if isinstance(s, st.CardsPlayed)]
        cards = tuple(card for statement in written for card in statement.cards)
        line = lines[-1] if lines else line
        if cards != trick.cards or (written[0].player or on_lead) != leader:
            for n in lines:
                draft.retire(n)
            line, added = line + 1, added + 1
            draft.insert(line, st.Trick(leader, trick.cards))


def _leader(trick: Trick, number: int, on_lead: str, asker: Asker) -> str:
    if trick.leader in (None, on_lead) or not trick.in_turn:
        return trick.leader or on_lead
    text = (
        f"That puts {on_lead} on lead in trick {number}, which was entered as led by {trick.leader}. "
        f"Did {on_lead} lead it, with the cards falling as entered: {spelled(trick.cards)}?"
    )
    return on_lead if asker.confirm(text, False) else trick.leader or on_lead


def score_line(reckoning: Reckoning) -> st.Scoring:
    """The one line that scores a hand as its cards did."""
    names, count, singled = reckoning.deal.names, reckoning.tally, reckoning.singled
    if reckoning.scores and singled and (game := reckoning.kind):
        second = () if singled.second is None else (names[singled.second],)
        is_placed = game == "leaster" and reckoning.rules.pays_second
        winners = tuple(names[seat] for seat in singled.seats)
        return st.AllPassScore(game, winners, game == "moster" and singled.win, second if is_placed else None)
    if not (reckoning.scores and count and reckoning.side):
        raise CannotBe("no-score", "That hand has no count to keep. Give picker, partner and points.")
    side, (points, (won, level)) = tuple(names[seat] for seat in reckoning.side), count
    if points is None:
        return st.Score(side, Told(None, won, None if level == PLAIN else level))
    needed = level if level == NO_TRICK else SCHNEIDER if points in (0, ALL_POINTS) else None
    return st.Score(side, Told(points, None, needed))
