"""Putting a typed statement in its place in the record, with the lines that the prompt adds."""

from referee.evening.fold import close, dealt
from referee.evening.hand import Hand
from referee.evening.reckoning import Reckoning, agrees, reckon
from referee.evening.steps import apply
from referee.game.errors import CannotBe
from referee.game.words import counted
from referee.prompt.draft import Draft
from referee.prompt.talk import TakenBack, Talk, choose, confirm
from referee.record.statement import BETWEEN_HANDS, CARDS_PLAYED, IN_HAND, LAY_DOWNS, Statement

_ONLY_AFTER_A_PICK = frozenset({"bury", "under", "partner", "shows", "stand", "result"})


def hand_in_view(draft: Draft) -> Hand:
    """The hand that is open and still needs something, or else the one about to be dealt."""
    evening = draft.evening
    if evening.hand and not (evening.hand.is_over and reckon(evening.hand).scores is not None):
        return evening.hand
    return dealt(close(evening), len(draft.lines) + 1)


def just_closed(draft: Draft) -> Hand | None:
    """The last hand, if its `result` is the last thing in the ledger."""
    evening = draft.evening
    last = evening.ledger.entry if evening.ledger and not evening.hand else None
    return last.hand if isinstance(last, Reckoning) and last.hand and last.hand.result is not None else None


def deal_line(hand: Hand) -> Statement:
    """With the dealer named, so that no later edit can move the hand."""
    deal = hand.deal
    people = () if deal.dealer is None else (deal.dealer, *deal.out)
    return Statement("deal", tuple(deal.seating.names[person] for person in people) or ("",))


def end_of(hand: Hand) -> int:
    """The line at which one more statement goes into a hand."""
    return hand.lines[-1] + (hand.result is None)


class Entering:
    """One typed line's statements, going into a draft."""

    def __init__(self, draft: Draft, talk: Talk) -> None:
        self.draft = draft
        self.talk = talk
        self.edited: int | None = None  # the number of the hand that they went into
        self.left_open: int | None = None  # a hand that the table has chosen to leave unscored

    def enter(self, statement: Statement) -> None:
        draft, word = self.draft, statement.word
        if word == "deal":
            self._deal(statement)
        elif word in IN_HAND:
            self._into(self._hand_for(statement), statement)
        elif word in BETWEEN_HANDS | {"players"} and (hand := only_dealt(draft)):
            self._before_the_deal(hand, statement)
        else:
            draft.add(statement)

    def _before_the_deal(self, hand: Hand, statement: Statement) -> None:
        """The deal line goes after it, and names the same people as far as they are still there."""
        draft, deal = self.draft, hand.deal
        draft.remove(hand.lines[0])
        draft.add(statement)
        seating, evening = draft.evening.seating, close(draft.evening)
        dealer = (
            seating.names[deal.dealer] if deal.dealer is not None and deal.dealer in seating.present else ""
        )
        out = [seating.names[person] for person in deal.out if person in seating.present]
        for names in ((dealer, *out), (dealer,)):  # one who leaves may leave nobody to spare
            if not (again := dealt(evening, 0, Statement("deal", names))).faults:
                draft.add(deal_line(again))
                return

    def _deal(self, statement: Statement) -> Hand:
        draft = self.draft
        if waiting := only_dealt(draft):
            draft.remove(waiting.lines[0])
            if not statement.names[0]:
                statement = statement._replace(names=(deal_line(waiting).names[0], *statement.names[1:]))
        self._leave_open()
        hand = dealt(close(draft.evening), len(draft.lines) + 1, statement)
        if hand.faults:
            raise CannotBe(hand.faults[0].code, hand.faults[0].message)
        draft.add(*[""] * bool(draft.lines and draft.lines[-1].strip()), deal_line(hand))
        self.edited = hand.number
        return draft.hand(hand.number)

    def _leave_open(self) -> None:
        hand = self.draft.evening.hand
        if not hand or (reckoning := reckon(hand)).scores is not None or hand.faults:
            return
        needs = "a ruling" if reckoning.findings else reckoning.lacks
        question = f"Hand {hand.number} still needs {needs}. Leave it open and go on to the next?"
        if not confirm(self.talk, question, unasked=True):
            raise TakenBack
        self.left_open = hand.number

    def _hand_for(self, statement: Statement) -> Hand:
        hand = self.draft.evening.hand or just_closed(self.draft)
        if hand and hand.takes(statement.word) and self._is_meant(hand, statement):
            return hand
        if statement.word in ("stand", "result"):
            raise CannotBe("no-hand", f"There is no hand for this {statement.word}.")
        return self._deal(Statement("deal", ("",)))

    def _is_meant(self, hand: Hand, statement: Statement) -> bool:
        """Whether a statement is for this hand, when it could also begin the next."""
        word = statement.word
        if not hand.is_over or word in _ONLY_AFTER_A_PICK | CARDS_PLAYED | LAY_DOWNS:
            return True
        reckoning = reckon(hand)
        if word == "score":
            return self._score_is_meant(reckoning, hand, statement)
        if reckoning.scores is None:
            return True
        if word in ("holds", "blind"):
            return False
        return (
            self._ask_which(hand, word)
            if self.talk.asks
            else not (hand.scored or hand.ruling or hand.thrown_in)
        )

    def _score_is_meant(self, reckoning: Reckoning, hand: Hand, statement: Statement) -> bool:
        agrees_with_cards = not apply(hand, statement, 0).faults
        named = [hand.play.names[seat] for seat in reckoning.side or ()]
        if reckoning.lacks:
            return True
        if not agrees_with_cards and list(statement.names) != named:
            return False
        return self._ask_which(hand, "score") if self.talk.asks else True

    def _ask_which(self, hand: Hand, word: str) -> bool:
        question = f"Is this {word} for hand {hand.number}, which just ended, or for a new hand?"
        return choose(self.talk, question, ("last", "new")) == "last"

    def _into(self, hand: Hand, statement: Statement) -> None:
        self.edited = hand.number
        if hand.faults and statement.word != "misdeal":
            fault = hand.faults[0]
            raise CannotBe(
                fault.code,
                f"Line {fault.line} of this hand must be put right first. {fault.message} "
                f"Type fix line {fault.line}, or deal to go on to the next hand.",
            )
        if statement.word == "result":
            _check_result(hand, statement)
        elif statement.word in CARDS_PLAYED:
            self._cards(hand, statement)
        else:
            self.draft.insert(end_of(hand), statement)

    def _cards(self, hand: Hand, statement: Statement) -> None:
        play, draft = hand.play, self.draft
        room = hand.rules.handed - len(play.on_table)
        if len(statement.cards) > room:
            message = f"This trick needs {counted(room, 'more card')}, and that is {len(statement.cards)}."
            raise CannotBe("long-trick", f"{message} Cards never spill into the next trick.")
        goes_on = bool(play.on_table) and statement.word == "plays"
        names = statement.names or (play.names[play.to_play],)
        last = draft.statement(hand.lines[-1])
        if goes_on and not statement.names and last and last.word in CARDS_PLAYED:
            leader = last.names or (play.names[play.turns[-len(last.cards)].seat],)
            draft.rewrite(hand.lines[-1], last._replace(names=leader, cards=last.cards + statement.cards))
        else:
            draft.insert(end_of(hand), Statement("plays" if goes_on else "trick", names, statement.cards))


def only_dealt(draft: Draft) -> Hand | None:
    hand = draft.evening.hand
    return hand if hand and hand.has_deal_line and len(hand.lines) == 1 else None


def _check_result(hand: Hand, statement: Statement) -> None:
    """The prompt writes each result itself, so a typed one is only checked."""
    reckoning = reckon(hand)
    if reckoning.scores is None:
        raise CannotBe("no-result", f"Hand {hand.number} has no score yet, so it has no result.")
    told = zip(map(hand.deal.seating.person, statement.names), statement.numbers, strict=True)
    if not agrees(hand.deal, reckoning.scores, told):
        raise CannotBe(
            "no-result", f"That is not what hand {hand.number} comes to. To change the hand, type fix."
        )
