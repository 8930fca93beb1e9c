"""Putting a statement in its place in the record, with the lines that the table adds."""

from dataclasses import replace

from referee.evening.fold import close, dealt
from referee.evening.hand import Hand
from referee.evening.reckoning import Reckoning, agrees, reckon
from referee.evening.steps import apply
from referee.game.errors import CannotBe
from referee.game.words import counted
from referee.record import statement as st
from referee.table.asker import Asker, TakenBack
from referee.table.book.draft import Draft
from referee.table.entry.deal_lines import before_the_deal, deal_line, merged
from referee.table.questions import Choice
from referee.table.rulings.penalties import what_a_forfeit_needs

_NEVER_FIRST = st.Bury | st.Under | st.Partner | st.Shows | st.Stand | st.Result | st.CardsPlayed | st.LayDown


def end_of(hand: Hand) -> int:
    """The line at which one more statement goes into a hand."""
    return hand.lines[-1] + (hand.result is None)


def is_for_the_last(asker: Asker, what: str, number: int) -> bool:
    choices = [Choice(True, f"Hand {number}", word="last"), Choice(False, "A new hand", word="new")]
    return asker.choose(f"Is {what} for hand {number}, which just ended, or for a new hand?", choices)


class Placing:
    """One entry's statements, going into a draft."""

    def __init__(self, draft: Draft, asker: Asker) -> None:
        self.draft = draft
        self.asker = asker
        self.edited: int | None = None  # the number of the hand that they went into
        self.left_open: int | None = None  # a hand that the table has chosen to leave unscored
        self._tells_the_sides = self._has_placed = False

    def place(self, statement: st.Statement) -> None:
        self._tells_the_sides |= isinstance(statement, st.Partner | st.Alone)
        if isinstance(statement, st.Deal):
            self._deal(statement)
        elif isinstance(statement, st.InHand):
            self.into(self.hand_for(statement), statement)
        elif (hand := self.draft.only_dealt) and not isinstance(statement, st.End):
            before_the_deal(self.draft, hand, [statement])
        else:
            self.draft.add(statement)

    def _deal(self, statement: st.Deal) -> Hand:
        draft = self.draft
        if waiting := draft.only_dealt:
            draft.remove(waiting.lines[0])
        self._leave_open()
        evening, line = close(draft.evening), len(draft.lines) + 1
        if waiting or not statement.dealer:
            statement = merged(waiting or dealt(evening, line), statement)
        hand = dealt(evening, line, statement)
        if hand.faults:
            raise CannotBe(hand.faults[0].code, hand.faults[0].message)
        if draft.lines and draft.lines[-1].strip():
            draft.add("")
        draft.add(deal_line(hand.deal))
        self.edited = hand.number
        return draft.hand(hand.number)

    def _leave_open(self) -> None:
        hand = self.draft.evening.hand
        if not hand or (reckoning := reckon(hand)).scores is not None or hand.faults:
            return
        lacks = None if reckoning.findings else reckoning.lacks
        text = f"Hand {hand.number} still needs {lacks or 'a ruling'}. Leave it open and go on to the next?"
        if not self.asker.confirm(text, unasked=True):
            raise TakenBack
        self.left_open = hand.number

    def hand_for(self, statement: st.InHand) -> Hand:
        hand = self.draft.evening.hand or self.draft.just_closed
        if hand and hand.takes(type(statement)) and self._is_meant(hand, statement):
            return hand
        if isinstance(statement, st.Stand | st.Result):
            raise CannotBe("no-hand", f"There is no hand for this {statement.word}.")
        return self._deal(st.Deal())

    def _is_meant(self, hand: Hand, statement: st.InHand) -> bool:
        """Whether a statement is for this hand, when it could also begin the next."""
        if not hand.is_over or isinstance(statement, _NEVER_FIRST):
            return True
        reckoning = self.draft.reckoning(hand.number)
        if isinstance(statement, st.Scoring):
            return self._score_is_meant(reckoning, hand, statement)
        if reckoning.scores is None or isinstance(statement, st.Holds | st.Blind):
            return reckoning.scores is None
        return self._ask_which(hand, statement, not (hand.scored or hand.ruling or hand.thrown_in))

    def _score_is_meant(self, reckoning: Reckoning, hand: Hand, score: st.Scoring) -> bool:
        if reckoning.lacks:
            return True
        named = tuple(hand.play.names[seat] for seat in reckoning.side or ())
        could_be = not apply(hand, score, 0).faults or score.players == named
        return could_be and self._ask_which(hand, score, True)

    def _ask_which(self, hand: Hand, statement: st.InHand, unasked: bool) -> bool:
        if not self.asker.present:
            return unasked
        return is_for_the_last(self.asker, f"this {statement.word}", hand.number)

    def into(self, hand: Hand, statement: st.InHand) -> None:
        is_begun, self.edited = self._has_placed, hand.number
        self._has_placed = True
        if hand.faults and not isinstance(statement, st.Misdeal):
            fault = hand.faults[0]
            if is_begun:  # so the fault is in this very entry, and on no line of the record
                raise CannotBe(fault.code, fault.message)
            raise CannotBe(
                fault.code,
                f"Line {fault.line} of this hand must be put right first. {fault.message}",
                f"Type fix line {fault.line}, or deal to go on to the next hand.",
            )
        if isinstance(statement, st.Result):
            _check_result(hand, statement)
        elif isinstance(statement, st.CardsPlayed):
            self._cards(hand, statement)
        elif isinstance(statement, st.Misplay):
            needed = what_a_forfeit_needs(hand, statement.player, self.asker, self._tells_the_sides)
            self.draft.insert(end_of(hand), *needed, statement)
        else:
            self.draft.insert(end_of(hand), statement)

    def _cards(self, hand: Hand, statement: st.CardsPlayed) -> None:
        play, draft, cards = hand.play, self.draft, statement.cards
        if len(cards) > (room := hand.rules.handed - len(play.on_table)):
            message = f"This trick needs {counted(room, 'more card')}, and that is {len(cards)}."
            raise CannotBe("long-trick", f"{message} Cards never spill into the next trick.")
        goes_on = bool(play.on_table) and isinstance(statement, st.Plays)
        last = draft.statement(hand.lines[-1])
        if goes_on and not statement.player and isinstance(last, st.CardsPlayed):
            leader = last.player or play.names[play.turns[-len(last.cards)].seat]
            draft.rewrite(hand.lines[-1], replace(last, player=leader, cards=last.cards + cards))
        else:
            player = statement.player or play.names[play.to_play]
            draft.insert(end_of(hand), (st.Plays if goes_on else st.Trick)(player, cards))


def _check_result(hand: Hand, result: st.Result) -> None:
    """The table writes each result itself, so a typed one is only checked."""
    if (reckoning := reckon(hand)).scores is None:
        raise CannotBe("no-result", f"Hand {hand.number} has no score yet, so it has no result.")
    told = zip(map(hand.deal.seating.person, result.players), result.points, strict=True)
    if not agrees(reckoning.changes, told):
        message = f"That is not what hand {hand.number} comes to. To change the hand, type fix."
        raise CannotBe("no-result", message)
