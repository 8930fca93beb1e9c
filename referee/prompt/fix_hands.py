"""Correcting what a hand's lines say, and inserting or removing a whole hand."""

from collections.abc import Collection

from referee.evening.fold import close, dealt
from referee.evening.hand import Hand
from referee.evening.steps import apply
from referee.game.all_pass import GAMES
from referee.game.declarations import DOUBLING
from referee.game.errors import CannotBe
from referee.prompt.draft import Draft
from referee.prompt.entering import deal_line, end_of
from referee.prompt.fix_cards import drop_cards
from referee.prompt.talk import TakenBack, Talk, confirm
from referee.record.statement import CARDS_PLAYED, KNOWLEDGE, LAY_DOWNS, RULINGS, Statement

_BIDDING = frozenset({"pass", "pick", "call", "alone", "choose"})
_AFTER_BIDDING = CARDS_PLAYED | LAY_DOWNS | RULINGS | {"score", "result"}
_SAME_SLOT = {"call": {"call", "alone"}, "alone": {"call", "alone"}, "misdeal": RULINGS, "misplay": RULINGS}


def pin_deals(draft: Draft, number: int) -> None:
    """In a record written by hand, name this hand's dealer and the next, so that neither moves."""
    for hand in map(draft.hand, range(min(number + 1, draft.last_number), number - 1, -1)):
        first = draft.statement(hand.lines[0])
        if not hand.has_deal_line:
            draft.insert(hand.lines[0], deal_line(hand))
        elif first and not first.fault and not first.names[0]:
            draft.rewrite(hand.lines[0], deal_line(hand))


def retire_lines(draft: Draft, hand: Hand, words: Collection[str] | None = None) -> int:
    """Those of the hand that start with one of `words`, or all. Returns how many."""
    lines = [line for line, statement in draft.statements(hand) if words is None or statement.word in words]
    for line in lines:
        draft.retire(line)
    return len(lines)


def insert_hand(draft: Draft, before: Hand, statements: list[Statement]) -> None:
    line = before.lines[0]
    draft.insert(line, deal_line(dealt(close(draft.after(line - 1)), line)), *statements, "")


def restate(draft: Draft, number: int, statements: list[Statement], talk: Talk) -> None:
    """Put `statements` in place of what the hand says on the same matter."""
    if statements[-1].word == "score":
        _rescore(draft, number, statements, talk)
        return
    for statement in statements:
        _replace(draft, draft.hand(number), statement)


def _rescore(draft: Draft, number: int, statements: list[Statement], talk: Talk) -> None:
    hand, score = draft.hand(number), statements[-1]
    retire_lines(draft, hand, {"score", "misplay", "misdeal"} | (set(DOUBLING) if statements[1:] else set()))
    for statement in statements[:-1]:
        _replace(draft, draft.hand(number), statement)
    hand = draft.hand(number)
    if not _fits(draft, hand, score):
        if problem := _misfit_without_cards(draft, hand, score):
            raise CannotBe("impossible-score", problem)
        if hand.trick_lines:
            _ask_to_drop_cards(talk, _misfit(draft, hand, score))
        drop_cards(draft, hand)
        retire_lines(
            draft, hand, {""} | _BIDDING - ({"pass", "choose"} if _same_game(hand, score) else set())
        )
        hand = draft.hand(number)
    draft.insert(end_of(hand), score)


def _same_game(hand: Hand, score: Statement) -> bool:
    return hand.game in GAMES and hand.game in score.terms


def _fits(draft: Draft, hand: Hand, score: Statement) -> bool:
    return hand.takes("score") and not _misfit(draft, hand, score)


def _misfit(draft: Draft, hand: Hand, score: Statement) -> str:
    trial = draft.copy()
    trial.insert(end_of(hand), score)
    return "".join(fault.message for fault in trial.hand(hand.number).faults[:1])


def _misfit_without_cards(draft: Draft, hand: Hand, score: Statement) -> str:
    bare = draft.after(hand.lines[0]).hand or hand
    return "".join(fault.message for fault in apply(bare, score, hand.lines[0]).faults[:1])


def _ask_to_drop_cards(talk: Talk, problem: str) -> None:
    if not talk.asks:
        raise CannotBe("cards-disagree", f"{problem} To keep only a score, type drop first.")
    if not confirm(talk, f"{problem} Drop this hand's cards and keep just this score?", unasked=False):
        raise TakenBack


def _replace(draft: Draft, hand: Hand, new: Statement) -> None:
    if new.word == "pass" and new.terms:
        retire_lines(draft, hand, _BIDDING | {"score", *DOUBLING})
    elif new.word == "pick" and hand.play.all_passed:
        retire_lines(draft, hand, _BIDDING)
    statements = list(draft.statements(hand))
    slot = _SAME_SLOT.get(new.word, {new.word}) - {"stand", "pass"}
    is_personal = new.word in ("holds", "shows", "blitz")
    same = [n for n, old in statements if old.word in slot and (not is_personal or old.names == new.names)]
    for line in same:
        draft.retire(line)
    if same:
        draft.insert(same[-1] + 1, new)
    elif new.word in KNOWLEDGE | _AFTER_BIDDING:
        draft.insert(end_of(hand), new)
    else:
        later = _AFTER_BIDDING | {"call", "alone", "bury"} if new.word in ("pick", "pass") else _AFTER_BIDDING
        draft.insert(next((n for n, old in statements if old.word in later), end_of(hand)), new)
