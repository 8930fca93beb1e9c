"""Making a correction in a draft."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import assert_never

from referee.evening.hand import Hand
from referee.game.errors import CannotBe
from referee.record import statement as st
from referee.record.reader import read_line
from referee.table import commands as c
from referee.table.asker import Asker
from referee.table.book.draft import Draft, Moved
from referee.table.entry.deal_lines import pin_deals
from referee.table.entry.details import with_second
from referee.table.fix import cards as fix_cards
from referee.table.fix import hands as fix_hands

_WORTH_TELLING = st.Multiplier | st.Call | st.CardsPlayed | st.LayDown | st.Ruling


def correct(draft: Draft, fix: c.Fix, asker: Asker) -> int:
    """Returns the number of the hand."""
    draft.hand(fix.number)
    pin_deals(draft, fix.number)
    draft.moved = Moved(fix.number, 0)
    _apply(draft, draft.hand(fix.number), fix.correction, asker)
    return fix.number


def correct_line(draft: Draft, fix: c.FixLine) -> int | None:
    """Returns the number of the hand that the line is in."""
    line, hands = fix.line, draft.last_number
    then = draft.after(line)
    draft.retire(line)
    if fix.statement:
        draft.insert(line + 1, fix.statement)
    draft.moved = Moved(then.hands + bool(then.hand), draft.last_number - hands)
    return then.hand.number if then.hand and line in then.hand.lines else None


def _apply(draft: Draft, hand: Hand, correction: c.Correction, asker: Asker) -> None:
    number = hand.number
    if isinstance(correction, c.Restate | c.InsertHand):
        said = (
            with_second(s, hand, asker) if isinstance(s, st.AllPassScore) else s
            for s in correction.statements
        )
        correction = replace(correction, statements=tuple(said))
    match correction:
        case c.Restate(statements, without):
            fix_hands.retire_lines(draft, hand, lambda kind: kind in without)
            fix_hands.restate(draft, number, statements, asker)
        case c.Relevel(level):
            score = fix_cards.score_line(draft.reckoning(number))
            if not isinstance(score, st.Score):
                raise CannotBe("no-level", f"A {score.game} has no schneider, and no hand of no tricks.")
            fix_hands.restate(draft, number, [replace(score, told=score.told._replace(level=level))], asker)
        case c.InsertHand(statements):
            fix_hands.insert_hand(draft, hand, statements)
            draft.moved = Moved(number - 1, 1)
        case c.RemoveHand():
            fix_hands.retire_lines(draft, hand, lambda kind: True)
            draft.moved = Moved(number, -1)
        case c.RemoveLines(word):
            if not fix_hands.retire_lines(draft, hand, lambda kind: kind.word == word):
                raise CannotBe("no-such-line", f"Hand {number} has no {word} line.")
        case c.DropCards(kept):
            if not hand.trick_lines:
                raise CannotBe("no-cards", f"Hand {number} has no cards to drop.")
            if hand.is_over and not kept and (reckoning := draft.reckoning(number)).scores:
                kept = (fix_cards.score_line(reckoning),)
            fix_hands.drop_cards(draft, hand)
            fix_hands.restate(draft, number, kept, asker)
        case c.ChangeTrick():
            fix_cards.write_tricks(draft, hand, fix_cards.with_trick(hand, correction, asker), asker)
        case c.ChangeCard(old, new):
            fix_cards.write_tricks(draft, hand, fix_cards.with_card_changed(hand, old, new), asker)
        case c.MoveCards():
            fix_cards.write_tricks(draft, hand, fix_cards.with_cards_moved(hand, correction), asker)
        case _:
            assert_never(correction)


def said_anew(before: Draft, draft: Draft) -> tuple[tuple[st.Statement, ...], tuple[st.Statement, ...]]:
    """The statements that went, and those that came, as far as they may be read out."""
    was, now = (
        Counter(said for line in one.lines[draft.untouched :] if (said := read_line(line)))
        for one in (before, draft)
    )
    return _face_up(was - now), _face_up(now - was)


def _face_up(statements: Iterable[st.Statement]) -> tuple[st.Statement, ...]:
    unsaid = st.Private | st.CardsPlayed | st.Result | st.Unreadable
    return tuple(statement for statement in statements if not isinstance(statement, unsaid))


def kept_and_dropped(
    before: Draft, draft: Draft, fix: c.Fix | c.FixLine
) -> tuple[tuple[st.Statement, ...], tuple[st.Statement, ...]]:
    """What became of all else that the hand said face up, when some of it is said anew."""
    if not isinstance(fix, c.Fix) or not isinstance(fix.correction, c.Restate | c.DropCards):
        return (), ()
    was, now = ([s for _, s in d.statements(d.hand(fix.number))] for d in (before, draft))
    said = fix.correction.statements
    others = [s for s in was if isinstance(s, _WORTH_TELLING) and s not in said]
    is_whole = any(isinstance(s, st.Scoring | st.Pass) for s in said)
    return tuple(s for s in others if s in now and is_whole), tuple(s for s in others if s not in now)
