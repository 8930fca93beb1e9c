"""One typed line that changes the record: drafted, checked, doubted, saved, and only then answered."""

from referee.evening.hand import Hand
from referee.game.cards import UNDER
from referee.game.errors import CannotBe
from referee.game.findings import UNFINISHED, Finding
from referee.game.words import printable
from referee.prompt import echo
from referee.prompt.book import Book
from referee.prompt.change import Change, keep_results_true
from referee.prompt.clarifying import clarified
from referee.prompt.doubting import accusation, doubt_the_card, doubt_the_line
from referee.prompt.entering import Entering, hand_in_view, just_closed
from referee.prompt.fix_hands import restate
from referee.prompt.fix_report import fix_report, gains_text
from referee.prompt.fixing import Fixing
from referee.prompt.names import starting_with, with_full_names
from referee.prompt.privacy import public_line
from referee.prompt.shorthand import CARDS, only_cards, statements_in
from referee.prompt.talk import Talk
from referee.prompt.terms import TERMS, change_terms, offer_rule
from referee.record.statement import CARDS_PLAYED, IN_HAND, VERSION, Statement
from referee.record.tokens import comment_of, split
from referee.record.writer import write_line

_ADVICE = {
    "card-twice": " If another card was played, type that. If this one was, type fix to correct the first.",
    "cards-disagree": " If an earlier card or private line was mistyped, type fix.",
    "sitting-out": " If someone else sits out, first type out and that name.",
}


class Entry:
    def __init__(self, book: Book, talk: Talk) -> None:
        self.book = book
        self.talk = talk
        self.draft = book.saved.copy()
        self.folder = book.store.path.parent

    def record(self, text: str) -> bool:
        """Whether it was recorded with a finding. Raises `CannotBe` if it was not recorded."""
        tokens = split(text)
        if not tokens:
            self.draft.add(printable(text.strip()))
            return self._finish(self._checked(None), text.strip(), "Noted.")
        if tokens[0].key in ("fix", "drop"):
            return self._fix(text[tokens[0].end :] if tokens[0].key == "fix" else text, text)
        seating = self.draft.evening.seating
        statements = [with_full_names(statement, seating, seating) for statement in self._read(text)]
        if comment := comment_of(text):
            self.draft.add(printable(comment))
        if statements[0].word in TERMS:
            return self._terms(statements[0])
        if statements[0].word in ("sheepshead", "date"):
            return self._heading(statements[0])
        return self._statements(statements)

    def _read(self, text: str) -> list[Statement]:
        last, tokens = just_closed(self.draft), split(text)
        if last and last.takes(CARDS) and (cards := only_cards(tokens)):
            is_name = starting_with(tokens[0].text, last.deal.seating.names)
            if not is_name and cards[0] != UNDER:
                return [Statement(CARDS, cards=cards)]  # play goes on, and the lay-down is withdrawn
        return statements_in(text, hand_in_view(self.draft))

    def _heading(self, statement: Statement) -> bool:
        line = next((n for n, old in self.draft.statements() if old.word == statement.word), None)
        if statement.word == "sheepshead" and statement.numbers != (VERSION,):
            raise CannotBe("bad-number", f"This referee writes format {VERSION}.")
        if line:
            self.draft.rewrite(line, statement)
        else:
            self.draft.insert(1, statement)
        return self._finish(self._checked(None), write_line(statement), "Noted.")

    def _terms(self, statement: Statement) -> bool:
        told = change_terms(self.draft, statement, self.talk, self.folder)
        change = keep_results_true(self.book.saved, self.draft, None)
        for finding in change.new_findings("record") + change.new_findings("illegal"):
            raise CannotBe(
                finding.code, f"Hand {finding.hand} could not have gone that way under those rules."
            )
        if any(change.gains.values()):
            told += f"\n{gains_text(change, self.draft.evening.seating.names)}"
        return self._finish(change, write_line(statement), told)

    def _fix(self, text: str, whole: str) -> bool:
        fixing = Fixing(self.draft, self.talk)
        fixing.fix(text)
        change = self._checked(None if fixing.shift < 0 else fixing.number, left_open=fixing.number)
        if change.new_findings("illegal"):
            doubt_the_line(self.talk)
        told = fix_report(change, fixing.number, fixing.shift, self.draft.evening.seating.names)
        return self._finish(change, f"the {split(whole)[0].key} of {_subject(fixing)}", told)

    def _statements(self, statements: list[Statement]) -> bool:
        entering, told = Entering(self.draft, self.talk), []
        in_view = hand_in_view(self.draft)
        statements = [clarified(statement, in_view, self.talk) for statement in statements]
        if self.talk.asks:
            for statement in statements:
                rules = hand_in_view(self.draft).rules
                told.append(offer_rule(self.draft, statement, rules, self.talk, self.folder))
        for statement in statements:
            entering.enter(statement)
        number, last = entering.edited, statements[-1]
        if number and last.word == "score" and self.talk.asks and _cards_disagree(self.draft.hand(number)):
            restate(self.draft, number, [last], self.talk)
        change = self._checked(number, entering.left_open)
        for finding in change.new_findings("illegal")[:1] if self.talk.asks else ():
            change = self._doubt(finding, last) or change

        told += self._echoes(statements, number)
        if entering.left_open:
            told.insert(0, f"Hand {entering.left_open} is left open. settle will come back to it.")
        what = "; ".join(public_line(write_line(s)).removeprefix(f"{CARDS} ") for s in statements)
        has_finding = self._finish(change, what, " ".join(filter(None, told)), number, last)
        return has_finding or bool(entering.left_open)

    def _checked(self, edited: int | None, left_open: int | None = None) -> Change:
        change = keep_results_true(self.book.saved, self.draft, edited)
        for finding in change.new_findings("record"):
            if finding.code != UNFINISHED or finding.hand != left_open:
                elsewhere = f"Hand {finding.hand}: " if finding.hand not in (None, edited) else ""
                raise CannotBe(finding.code, elsewhere + finding.message + _ADVICE.get(finding.code, ""))
        return change

    def _doubt(self, finding: Finding, last: Statement) -> Change | None:
        """The change anew, if the table corrects an earlier trick."""
        if last.word not in CARDS_PLAYED or not finding.hand:
            doubt_the_line(self.talk)
        elif trick := doubt_the_card(self.talk, self.draft.hand(finding.hand), finding, len(last.cards)):
            Fixing(self.draft, self.talk).fix(f"{finding.hand} trick {trick}")
            return self._checked(finding.hand)
        return None

    def _echoes(self, statements: list[Statement], number: int | None) -> list[str]:
        if number is None:
            return [echo.between_hands(statement, self.draft.evening) for statement in statements]
        hand = self.draft.hand(number)
        is_new = number > self.book.saved.last_number or statements[0].word == "deal"
        told = [f"Hand {number}: {echo.dealing(hand.deal)}."] if is_new and not hand.is_over else []
        return told + [echo.in_hand(statement, hand) for statement in statements if statement.word in IN_HAND]

    def _finish(
        self, change: Change, what: str, told: str, number: int | None = None, last: Statement | None = None
    ) -> bool:
        self.book.save(self.draft, change, what)
        if told:
            self.talk.say(told)
        reckoning = next((hand for hand in change.hands if hand.number == number), None)
        if reckoning and reckoning.hand and last and last.word != "result":
            if reckoning.scores is not None:
                self.talk.say(
                    echo.reckoning_text(reckoning, reckoning.hand, self.draft.evening.seating.names)
                )
            elif last.word in CARDS_PLAYED:
                self.talk.flash(echo.cards_played(reckoning.hand, len(last.cards)))
        if not self.talk.asks and any(change.gains.values()):
            self.talk.say(echo.tonight(self.draft.evening.seating, self.book.totals))
        illegal = change.new_findings("illegal")
        for finding in illegal:
            is_current = finding.hand == self.draft.last_number
            self.talk.say(accusation(self.draft.hand(finding.hand or 0), finding, is_current))
        return bool(illegal)


def _cards_disagree(hand: Hand) -> bool:
    codes = {fault.code for fault in hand.faults}
    return bool(hand.trick_lines and codes & {"impossible-count", "other-partner"})


def _subject(fixing: Fixing) -> str:
    return f"hand {fixing.number}" if fixing.number else "a line"
