"""One entry or correction: drafted, checked, doubted, and only then ready to be saved."""

from decimal import Decimal
from itertools import count

from referee.evening.hand import Hand
from referee.evening.reckoning import Reckoning
from referee.evening.sheet import sheet_of
from referee.game.errors import CannotBe
from referee.game.findings import UNFINISHED
from referee.game.scoring import NO_TRICK
from referee.game.words import listed, printable
from referee.house.presets import preset_named, preset_names
from referee.judge.counts import possible_counts
from referee.judge.dispute import Answer, Dispute
from referee.record import statement as st
from referee.record.writer import write_line
from referee.table import replies
from referee.table.book.book import Book
from referee.table.book.change import Change, keep_results_true
from referee.table.commands import Enter, Fix, FixLine
from referee.table.entry.deal_lines import pass_the_deal_on
from referee.table.entry.details import clarified
from referee.table.entry.last_pot import with_the_pot_split
from referee.table.entry.lay_downs import laid_down
from referee.table.entry.places import Placing
from referee.table.entry.terms import change_terms, offer_rule
from referee.table.face_up import public
from referee.table.fix.corrections import correct, correct_line, kept_and_dropped
from referee.table.fix.hands import restate
from referee.table.privacy import public_line
from referee.table.questions import Asker
from referee.table.rulings.charges import accused, doubt_the_card, doubt_the_line
from referee.table.rulings.ruling import ruling_for

_ADVICE = {
    "card-twice": " If another card was played, type that. If this one was, type fix to correct the first.",
    "cards-disagree": " If an earlier card or private line was mistyped, type fix.",
    "sitting-out": " If someone else sits out, first type out and that name.",
}


class Recording:
    def __init__(self, book: Book, asker: Asker) -> None:
        self.book = book
        self.asker = asker
        self.draft = book.saved.copy()
        self.events: list[replies.Event] = []
        self.left_open: int | None = None

    def save(self, change: Change, what: str) -> replies.Saved:
        self.book.save(self.draft, change, what)
        illegal = change.new_findings("illegal")
        events = (*self.events, *(accused(self.draft, finding) for finding in illegal))
        return replies.Saved(events, bool(illegal or self.left_open), any(change.gains.values()))

    def enter(self, entry: Enter) -> replies.Saved:
        self._check_no_file(*entry.statements)
        if entry.note:
            self.draft.add(printable(entry.note))
        match entry.statements:
            case []:
                self.events.append(replies.Notice("noted"))
                change = self._checked(None)
            case [st.Format() | st.Date() as heading]:
                change = self._heading(heading)
            case [st.UseRules() | st.SetRule() | st.Stake() as terms]:
                change = self._terms(terms)
            case statements if any(isinstance(s, st.Terms) for s in statements):
                raise CannotBe("bad-statement", "Give the new stake on a line of its own.")
            case _:
                change = self._statements(entry.statements)
        names = self.draft.evening.seating.names
        for split in change.new_splits:
            self.events.append(replies.PotSplit(tuple((names[person], n) for person, n in split.points)))
        what = "; ".join(
            public_line(write_line(s)).removeprefix(st.Plays.word).strip() for s in entry.statements
        )
        return self.save(change, what or entry.note)

    def rule_on(self, verdict: Answer, evidence: Dispute) -> replies.Saved | replies.Shown:
        """From a play that a dispute found illegal to the score."""
        if not (ruled := ruling_for(self.draft, verdict, evidence, self.asker)):
            return replies.Shown((replies.Judged(verdict),))
        number, ruling = ruled
        change = self._checked(number)
        self.events.append(replies.Judged(verdict, is_ruled_on=True))
        self._echo([ruling], self.draft.reckoning(number), self.draft.hand(number))
        return self.save(change, write_line(ruling))

    def fix(self, fix: Fix | FixLine) -> replies.Saved:
        change, number = self.corrected(fix)
        return self.save(change, f"the fix of {f'hand {number}' if number else 'a line'}")

    def corrected(self, fix: Fix | FixLine) -> tuple[Change, int | None]:
        self._check_no_file(fix.statement if isinstance(fix, FixLine) else None)
        draft, before = self.draft, self.draft.copy()
        number = correct(draft, fix, self.asker) if isinstance(fix, Fix) else correct_line(draft, fix)
        pass_the_deal_on(before, draft, self.asker)
        change = self._checked(None if draft.moved.by < 0 else number, number)
        for finding in change.new_findings("illegal")[:1]:
            doubt_the_line(self.asker, finding)
        self.events.append(
            replies.Corrected(
                change, number, draft.evening.seating.names, *kept_and_dropped(before, draft, fix)
            )
        )
        return change, number

    def _check_no_file(self, *statements: st.Statement | None) -> None:
        sources = (statement.source for statement in statements if isinstance(statement, st.UseRules))
        if not self.book.reads_files and not all(map(preset_named, sources)):
            message = f"From here, rules can only name a preset: {listed(preset_names(), 'or')}."
            raise CannotBe("bad-rules", message)

    def _heading(self, statement: st.Format | st.Date) -> Change:
        if isinstance(statement, st.Format) and statement.version != st.VERSION:
            raise CannotBe("bad-number", f"This referee writes format {st.VERSION}.")
        if line := next(
            (n for n, old in self.draft.statements() if st.kind_of(old) is type(statement)), None
        ):
            self.draft.rewrite(line, statement)
        else:
            self.draft.insert(1, statement)
        self.events.append(replies.Notice("noted"))
        return self._checked(None)

    def _terms(self, statement: st.Terms) -> Change:
        self.events.append(change_terms(self.draft, statement, self.asker, self.book.store.path.parent))
        change = keep_results_true(self.book.saved, self.draft, None)
        for finding in change.new_findings("record") + change.new_findings("illegal"):
            cannot = f"Hand {finding.hand} could not have gone that way under those rules."
            raise CannotBe(finding.code, cannot if finding.hand else finding.message)
        if [hand.scores for hand in change.hands] != [
            hand.scores for hand in change.hands_before
        ] or change.was_settled:
            self.events.append(replies.Corrected(change, None, self.draft.evening.seating.names))
        return change

    def _statements(self, given: tuple[st.Statement, ...]) -> Change:
        draft, asker, placing = self.draft, self.asker, Placing(self.draft, self.asker)
        if st.SplitPot() in given and not draft.closed.pots:
            raise CannotBe("no-pot", "There is no pot to split.")
        statements = [clarified(statement, draft.hand_in_view, asker) for statement in given]
        statements = with_the_pot_split(statements, draft, asker)
        open_hand = (
            draft.just_closed
            if draft.just_closed and draft.just_closed.takes(st.Claim)
            else draft.hand_in_view
        )
        statements = laid_down(statements, open_hand, asker)
        self.events += filter(None, [offer_rule(draft, statement, asker) for statement in statements])
        for statement in statements:
            placing.place(statement)
        number, last, self.left_open = placing.edited, statements[-1], placing.left_open
        if number and isinstance(last, st.Scoring) and asker.present and _cards_disagree(draft.hand(number)):
            restate(draft, number, [last], asker)
        change = self._checked(number, self.left_open)
        for finding in change.new_findings("illegal")[:1] if asker.present else ():
            if not isinstance(last, st.CardsPlayed) or not finding.hand:
                doubt_the_line(asker, finding)
            elif fix := doubt_the_card(asker, draft.hand(finding.hand), finding, len(last.cards)):
                correct(draft, fix, asker)
                change = self._checked(finding.hand)

        self.events += [replies.Notice("left-open", self.left_open)] * bool(self.left_open)
        self.events += [self._booked(s) for s in statements if isinstance(s, st.BetweenHands | st.Players)]
        if number:
            self._echo(statements, draft.reckoning(number), draft.hand(number))
        return change

    def _checked(self, edited: int | None, left_open: int | None = None) -> Change:
        change = keep_results_true(self.book.saved, self.draft, edited)
        for finding in change.new_findings("record"):
            if finding.code != UNFINISHED or finding.hand != left_open:
                elsewhere = f"Hand {finding.hand}: " if finding.hand not in (None, edited) else ""
                raise CannotBe(finding.code, elsewhere + finding.message + _ADVICE.get(finding.code, ""))
        return change

    def _booked(self, statement: st.BetweenHands | st.Players) -> replies.Booked:
        evening, balance = self.draft.evening, Decimal(0)
        if isinstance(statement, st.Leave):
            balance = sheet_of(evening).balances[evening.seating.person(statement.player)]
        doubled = evening.doublers.waiting
        return replies.Booked(
            statement, evening.seating, evening.terms.currency, doubled, balance, sum(evening.pots)
        )

    def _echo(self, statements: list[st.Statement], reckoning: Reckoning, hand: Hand) -> None:
        is_new = hand.number > self.book.saved.last_number or isinstance(statements[0], st.Deal)
        if is_new and not hand.is_over:
            self.events.append(replies.Dealt(hand.number, hand.deal))
        passers = count(hand.passes - sum(isinstance(s, st.Pass) for s in statements))
        for statement in statements:
            if isinstance(statement, st.Private):
                self.events.append(replies.Notice("private"))
            elif isinstance(statement, st.InHand):
                said = (
                    st.Call(statement.card, statement.under) if isinstance(statement, st.Call) else statement
                )
                is_scored, passer = (
                    bool(reckoning.scores),
                    hand.play.names[next(passers) if isinstance(said, st.Pass) else 0],
                )
                self.events.append(replies.Heard(said, public(hand.play), is_scored, hand.times, passer))
        if reckoning.scores is not None and not isinstance(statements[-1], st.Result):
            names = self.draft.evening.seating.names
            self.events.append(replies.Scored(reckoning, names, _could_be_trickless(reckoning, hand)))


def _cards_disagree(hand: Hand) -> bool:
    return bool(hand.trick_lines and {f.code for f in hand.faults} & {"impossible-count", "other-partner"})


def _could_be_trickless(reckoning: Reckoning, hand: Hand) -> bool:
    tally, side = hand.tally, reckoning.side
    if not tally or not side or not tally.points or tally.outcome.level == NO_TRICK:
        return False
    return (tally.points, 0) in possible_counts(hand.play, side)
