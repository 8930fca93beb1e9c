"""One entry or correction: drafted, checked, doubted, and only then ready to be saved."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from referee.evening.hand import Hand
from referee.game.errors import CannotBe
from referee.game.findings import UNFINISHED
from referee.game.words import listed, printable
from referee.house.presets import preset_names, preset_spoken_of
from referee.judge.dispute import Answer, Dispute
from referee.record import statement as st
from referee.record.disputed import DISPUTED, LAID_DOWN
from referee.record.writer import write_line
from referee.table import events as ev
from referee.table.asker import Asker
from referee.table.book.change import Change, keep_results_true
from referee.table.book.draft import LISTED, RETIRED, Draft
from referee.table.book.held import hold, renumber
from referee.table.book.older import LOOK_ALIKES
from referee.table.commands import Enter, Fix, FixLine
from referee.table.entry import echoes
from referee.table.entry.deal_lines import pass_the_deal_on
from referee.table.entry.details import with_details
from referee.table.entry.from_desk import follow_the_desk
from referee.table.entry.last_pot import with_the_pot_split
from referee.table.entry.lay_downs import laid_down
from referee.table.entry.places import Placing, end_of
from referee.table.entry.settlement import play_on
from referee.table.entry.terms import change_terms, offer_rule
from referee.table.entry.timing import must_wait
from referee.table.fix.corrections import correct, correct_line, kept_and_dropped, said_anew
from referee.table.fix.hands import restate
from referee.table.fix.rulings import review_the_ruling
from referee.table.privacy import public_line
from referee.table.rulings.charges import accused, doubt_the_card, doubt_the_line
from referee.table.rulings.ruling import ruling_for
from referee.table.surroundings import Surroundings

_OUR_NOTES = (RETIRED, DISPUTED, LAID_DOWN, *LOOK_ALIKES)  # a typed note must not pass for one
_TYPING = {
    "card-twice": "If another card was played, type that. If this one was, type fix to correct the first.",
    "cards-disagree": "If an earlier card or private line was mistyped, type fix.",
    "sitting-out": "If someone else sits out, first type out and that name.",
}


class Recording:
    def __init__(self, before: Draft, asker: Asker, around: Surroundings) -> None:
        self.before, self.draft, self.asker, self.around = before, before.copy(), asker, around
        self.events: list[ev.Event] = []
        self.what = ""  # for undo to name
        self.gains: Counter[int] = Counter()
        self.has_finding = False

    def finish(self, change: Change, what: str) -> "Recording":
        illegal = change.new_findings("illegal")
        self.events += [accused(self.draft, finding) for finding in illegal]
        self.what, self.gains, self.has_finding = what, change.gains, self.has_finding or bool(illegal)
        return self

    def checked(self, edited: int | None, left_open: int | None = None) -> Change:
        change = keep_results_true(self.before, self.draft, edited)
        for finding in change.new_findings("record"):
            if finding.code != UNFINISHED or finding.hand != left_open:
                elsewhere = f"Hand {finding.hand}: " if finding.hand not in (None, edited) else ""
                raise CannotBe(finding.code, elsewhere + finding.message, _TYPING.get(finding.code, ""))
        return change

    def enter(self, entry: Enter) -> "Recording":
        if self.asker.on_phones:
            entry = replace(entry, statements=tuple(map(_with_no_file, entry.statements)))
        for statement in entry.statements:
            self.around.check_said(statement)
        if note := printable(entry.note):
            self.draft.add(f"# note:{note[1:]}" if note.startswith(_OUR_NOTES) else note)
        match entry.statements:
            case []:
                self.events.append(ev.Notice("noted"))
                change = self.checked(None)
            case [st.Format() | st.Date() as heading]:
                change = self._heading(heading)
            case [st.UseRules() | st.SetRule() | st.Stake(), *_]:
                terms = [statement for statement in entry.statements if isinstance(statement, st.Terms)]
                change = self._terms(terms, entry.from_now)
            case _:
                change = self._statements(entry)
        self.events += echoes.of_splits(change, self.draft.evening.seating.names)
        lines = (public_line(write_line(s)).removeprefix(st.Plays.word).strip() for s in entry.statements)
        return self.finish(change, "; ".join(lines) or entry.note)

    def follow(self, changes: Sequence[st.Statement]) -> "Recording":
        follow_the_desk(self.draft, changes, self.asker)
        return self.finish(self.checked(None), "")

    def end(self) -> "Recording":
        self.draft.add(st.End())
        return self.finish(self.checked(None), "settling up")

    def play_on(self) -> "Recording":
        play_on(self.draft)
        self.events.append(ev.Notice("reopened"))
        return self.finish(self.checked(None), "playing on")

    def rule_on(self, verdict: Answer, evidence: Dispute) -> "Recording":
        """From a play that a dispute found illegal to the score."""
        ruled = ruling_for(self.draft, verdict, evidence, self.asker)
        self.events.append(ev.Judged(verdict, is_ruled_on=bool(ruled)))
        if not ruled:
            return self
        number, ruling = ruled
        change = self.checked(number)
        self.events += echoes.of_hand([ruling], self.draft, number, self.before.last_number)
        return self.finish(change, write_line(ruling))

    def fix(self, fix: Fix | FixLine) -> "Recording":
        if self.asker.on_phones and isinstance(fix, FixLine) and fix.statement:
            fix = replace(fix, statement=_with_no_file(fix.statement))
        before, draft = self.before, self.draft
        number = correct(draft, fix, self.asker) if isinstance(fix, Fix) else correct_line(draft, fix)
        is_in_place = number and number <= before.last_number and not draft.moved.by
        notices = review_the_ruling(before.hand(number), draft, self.asker) if number and is_in_place else []
        pass_the_deal_on(before, draft, self.asker)
        renumber(draft)
        change = self.checked(None if draft.moved.by < 0 else number, number)
        for finding in change.new_findings("illegal")[:1]:
            doubt_the_line(self.asker, finding, self.draft)
        names, currency = draft.evening.seating.names, draft.evening.terms.currency
        lines = (*kept_and_dropped(before, draft, fix), *said_anew(before, draft))
        self.events.append(ev.Corrected(change, number, names, *lines, currency))
        self.events += notices
        return self.finish(
            change, f"the correction of hand {number}" if number else "the correction of a line"
        )

    def _heading(self, statement: st.Format | st.Date) -> Change:
        if isinstance(statement, st.Format) and statement.version != st.VERSION:
            raise CannotBe("bad-number", f"This referee writes format {st.VERSION}.")
        same = (line for line, old in self.draft.statements() if st.kind_of(old) is type(statement))
        if line := next(same, None):
            self.draft.rewrite(line, statement)
        else:
            self.draft.insert(1, statement)
        self.events.append(ev.Notice("noted"))
        return self.checked(None)

    def _terms(self, said: Sequence[st.Terms], from_now: bool) -> Change:
        self.events.append(change_terms(self.draft, said, self.asker, self.around.path.parent, from_now))
        change = keep_results_true(self.before, self.draft, None)
        for finding in change.new_findings("record") + change.new_findings("illegal"):
            cannot = f"Hand {finding.hand} could not have gone that way under those rules."
            raise CannotBe(finding.code, cannot if finding.hand else finding.message)
        is_rescored = [hand.scores for hand in change.hands] != [hand.scores for hand in change.hands_before]
        if is_rescored or change.was_settled:
            self.events.append(ev.Corrected(change, None, self.draft.evening.seating.names))
        return change

    def _statements(self, entry: Enter) -> Change:
        """In stages: when it counts, what it leaves unsaid, its place, any doubt of it, and its echo."""
        draft = self.draft
        may_wait = not (entry.from_now or entry.is_listed)
        waits = may_wait and must_wait(draft, entry.statements, self.asker, entry.after_this)
        statements = [
            with_details(statement, draft, self.asker, self.around) for statement in entry.statements
        ]
        if waits:
            return self._held([statement for statement in statements if isinstance(statement, st.Waiting)])
        statements = self._completed(statements)
        placing = self._placed(statements)
        if entry.evidence and placing.edited:
            draft.insert(end_of(draft.hand(placing.edited)) - 1, entry.evidence)
        for line, said in draft.latest(len(statements) + bool(draft.only_dealt)) if entry.is_listed else ():
            if isinstance(said, st.Paid):
                draft.replace_text(line, f"{write_line(said)}  {LISTED}")
        change = self._doubted(self.checked(placing.edited, placing.left_open), statements[-1])
        if placing.left_open:
            self.has_finding = True
            self.events.append(ev.Notice("left-open", placing.left_open))
        self.events += echoes.of_changes(statements, draft, self.around)
        if placing.edited:
            self.events += echoes.of_hand(statements, draft, placing.edited, self.before.last_number)
        return change

    def _held(self, statements: Sequence[st.Waiting]) -> Change:
        for statement in statements:
            hold(self.draft, statement)
            self.events.append(ev.Held(statement, self.draft.hand_in_view.number))
        return self.checked(None)

    def _completed(self, statements: list[st.Statement]) -> list[st.Statement]:
        """With what must go along with them: a split of the pot, the cards of a claim, a rule turned on."""
        draft, asker = self.draft, self.asker
        if st.SplitPot() in statements and not draft.closed.pots:
            raise CannotBe("no-pot", "There is no pot to split.")
        closed = draft.just_closed
        hand = closed if closed and closed.takes(st.Claim) else draft.hand_in_view
        statements = laid_down(with_the_pot_split(statements, draft, asker), hand, asker)
        self.events += filter(None, [offer_rule(draft, statement, asker) for statement in statements])
        return statements

    def _placed(self, statements: list[st.Statement]) -> Placing:
        placing, last = Placing(self.draft, self.asker), statements[-1]
        for statement in statements:
            placing.place(statement)
        is_score = isinstance(last, st.Scoring) and self.asker.present
        if is_score and placing.edited and _cards_disagree(self.draft.hand(placing.edited)):
            assert isinstance(last, st.Scoring)
            restate(self.draft, placing.edited, [last], self.asker)
        return placing

    def _doubted(self, change: Change, last: st.Statement) -> Change:
        for finding in change.new_findings("illegal")[:1] if self.asker.present else ():
            if not isinstance(last, st.CardsPlayed) or not finding.hand:
                doubt_the_line(self.asker, finding, self.draft)
            elif fix := doubt_the_card(self.asker, self.draft.hand(finding.hand), finding, len(last.cards)):
                correct(self.draft, fix, self.asker)
                return self._doubted(self.checked(finding.hand), last)
        return change


def _with_no_file(statement: st.Statement) -> st.Statement:
    """A phone must not read the laptop's files."""
    if not isinstance(statement, st.UseRules):
        return statement
    if not (preset := preset_spoken_of(statement.source)):
        message = f"From here, rules can only name a preset: {listed(preset_names(), 'or')}."
        raise CannotBe("bad-rules", message)
    return st.UseRules(preset)


def _cards_disagree(hand: Hand) -> bool:
    return bool(hand.trick_lines and {f.code for f in hand.faults} & {"impossible-count", "other-partner"})
