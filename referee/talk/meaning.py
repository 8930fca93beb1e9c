"""The statements that a line's clauses come to."""

from collections.abc import Sequence
from itertools import pairwise

from referee.evening.tricks import card_is_due
from referee.game.cards import ACE, UNDER, Card, card_of
from referee.game.errors import CannotBe
from referee.game.scoring import PLAIN
from referee.game.words import listed
from referee.record import statement as st
from referee.record.reader import call_of
from referee.table.questions import Question, chosen
from referee.talk import outcomes
from referee.talk.account import Account, NoReading
from referee.talk.amounts import amount_of, amount_said
from referee.talk.outcomes import Remark, outcome_in
from referee.talk.parser import Clause

_DECLARATIONS = {kind.word: kind for kind in (st.Crack, st.Recrack, st.Castrate, st.Blitz)}
_ORDER = (st.BetweenHands, st.Deal, st.Pass, st.Pick, st.Call | st.Alone, st.Multiplier, object)


class Meaning:
    def __init__(self, account: Account) -> None:
        self.account, self.hand, self.people = account, account.hand, account.people
        self.statements: list[st.Statement] = []

    def of(self, clauses: Sequence[Clause]) -> list[st.Statement]:
        subject, names, is_near = "they", list[str](), False
        for clause in clauses:
            if clause.label == "paid-all" and clauses[1:]:  # as in "everyone paid bo 5"
                raise NoReading
            if clause.role == "subject":
                subject, names = clause.label, [self.people.playing(name) for name in clause.all("NAME")]
                self.account.sides += [names] * (len(clauses) == 1 and len(names) == 2)
            elif clause.role == "alone":
                self._by_itself(clause, [self.people.playing(name) for name in clause.all("NAME")])
            elif subject in ("everyone", "nobody"):
                self._of_everyone(clause, subject)
            elif clause.label in outcomes.LABELS:
                self.account.remarks.append(Remark(clause, subject))
                self.account.sides += [names] * bool(names)
            elif subject == "defenders":
                raise NoReading
            else:
                self._of_people(clause, names, is_near)
            if clause.label == "is-partner":
                subject, names = "they", []
            is_near = clause.role == "subject"
        self._finish()
        if not self.statements:
            raise NoReading
        return sorted(
            self.statements, key=lambda s: next(n for n, k in enumerate(_ORDER) if isinstance(s, k))
        )

    def _of_everyone(self, clause: Clause, subject: str) -> None:
        if (subject, clause.label) in (("everyone", "pass"), ("nobody", "pick")):
            self.account.all_passed = True
        elif subject == "nobody" and clause.label in ("won", "won-game"):
            self.account.nobody, self.account.game = True, next(iter(clause.all("GAME")), self.account.game)
        else:
            raise NoReading

    def _by_itself(self, clause: Clause, names: list[str]) -> None:
        add, numbers = self.statements.append, clause.all("NUMBER")
        match clause.label:
            case "all-pass":
                self.account.all_passed = True
            case "game" | "singled":
                (self.account.game,) = clause.all("GAME")
                self.account.sides += [names] * bool(names)
            case "times" | "double" if 0 not in numbers:
                add((st.Times if clause.label == "times" else st.Double)(*numbers))
            case "redeal":
                self._redeal()
            case "split-pot" | "paid-all":
                add(st.SplitPot() if clause.label == "split-pot" else st.PaidAll())
            case "second":
                self.account.second = tuple(names)
            case "stand":
                add(st.Stand())
            case "join":
                add(st.Join(clause.all("NEW")[0], self._seat(clause, names)))
            case "renamed":
                add(st.Rename(names[0], clause.all("NEW")[0]))
            case "stake":
                add(st.Stake(*amount_of(clause)))
            case "partnered":
                self._of_people(clause, [], True)
            case _:
                self._of_people(clause, names, True)

    def _of_people(self, clause: Clause, names: list[str], is_near: bool) -> None:
        """`is_near`: they were named in this very clause."""
        label, add, cards = clause.label, self.statements.append, clause.cards
        match label:
            case "won-game" | "lost-game" | "tied" | "named-in" if is_near or label != "named-in":
                self.account.game, self.account.is_tied = (
                    next(iter(clause.all("GAME")), self.account.game),
                    label == "tied",
                )
                self.account.sides += [names] * bool(names)
                self.account.remarks += [Remark(Clause("said", label[:-5], ()), "names")] * label.endswith(
                    "-game"
                )
            case "alone" | "partnered" | "call" | "pick":
                self._bidding(clause, names, cards)
            case "is-partner":
                self.account.learn(
                    partner=_one(names), picker=next(map(self.people.playing, clause.all("NAME")), None)
                )
            case "pass":
                self._passes(names)
            case "cards":
                self._plays(names if is_near else [], cards)
            case "crack" | "recrack" | "castrate" | "blitz":
                is_told = len(names) == 1 and (is_near or label == "blitz")
                add(_DECLARATIONS[label](names[0] if is_told else self.account.ask_whose(label)))
            case "claim":
                self.statements += [st.Shows(_one(names), cards)] * bool(cards) + [st.Claim(_one(names))]
            case "concede":
                add(st.Concede(_one(names)))
            case "shows" | "holds" if label == "shows" or UNDER not in cards:
                add((st.Shows if label == "shows" else st.Holds)(_one(names), cards))
            case "bury" if UNDER not in cards:
                self.account.learn(picker=_one(names) if names else None)
                add(st.Bury(cards))
            case "misplay":
                add(st.Misplay(_one(names) if names else self.account.ask_whose("misplay")))
            case "misdealt":
                add(st.Misdeal())
            case "deal":
                add(st.Deal(_one(names)))
            case "out" if names:
                add(st.Deal(None, tuple(names)))
            case "leave" if names:
                self.statements += map(st.Leave, names)
            case "fined" if names and 0 not in clause.all("NUMBER"):
                self.statements += [st.Fine(name, *clause.all("NUMBER")) for name in names]
            case "second":
                self.account.second = (_one(names),)
            case "rename":
                add(st.Rename(_one(names), clause.all("NEW")[0]))
            case "paid" | "was-paid":
                pair = _one(names), self.people.anyone(clause.all("NAME")[0])
                self._paid(clause, *(pair if label == "paid" else pair[::-1]))
            case _:
                raise NoReading

    def _bidding(self, clause: Clause, names: list[str], cards: tuple[Card, ...]) -> None:
        if clause.label == "pick" and len(names) == 2:
            self.account.sides.append(names)
        elif names or clause.label == "pick":
            self.account.learn(picker=_one(names))
        if clause.label == "partnered":
            self.account.learn(partner=self.people.playing(clause.all("NAME")[0]))
        elif clause.label == "call":
            named = [card_of(ACE, suit) for suit in clause.all("SUIT") if not clause.all("RANK")]
            self.statements.append(call_of([*named, *cards]))
        self.account.is_alone |= clause.label == "alone"

    def _passes(self, names: list[str]) -> None:
        """As with a pick, those before have passed."""
        passed = self.hand.passes + self.statements.count(st.Pass())
        for seat in sorted(map(self._seat_of, names)) or [passed]:
            if seat < passed:
                raise CannotBe("passed-already", f"{self.hand.play.names[seat]} has passed already.")
            self.statements += [st.Pass()] * (seat + 1 - passed)
            passed = seat + 1

    def _seat_of(self, name: str) -> int:
        return self.hand.deal.seat(self.people.then_called(name))

    def _plays(self, names: list[str], cards: tuple[Card, ...]) -> None:
        hand, play, said = self.hand, self.hand.play, self.statements
        has_called = self.account.is_alone or any(isinstance(statement, st.Call) for statement in said)
        if (has_called and cards[0] == UNDER) or any(isinstance(s, st.Knowledge | st.LayDown) for s in said):
            raise NoReading  # they are part of the clause before
        if not card_is_due(hand) and not hand.is_over and not has_called and not self.account.all_passed:
            if not (names or self.account.picker or play.picker is not None):
                raise CannotBe("too-early", "No card is due: first say who picked, or that all passed.")
            self.account.learn(picker=_one(names) if names else None)
            said.append(call_of(cards))
            return
        if play.finished and not names and len(cards) == 1 and UNDER not in cards:
            said.append(st.Under(cards[0]))
            return
        before = said.pop() if said and isinstance(said[-1], st.Plays) else st.Plays(None, ())
        assert isinstance(before, st.Plays)
        due = (play.to_play + len(before.cards)) % hand.rules.handed
        if names and self._seat_of(_one(names)) != due:
            if play.on_table or before.cards:
                raise CannotBe("out-of-order", f"It is {play.names[due]}'s card, not {names[0]}'s.")
            said.append(st.Trick(names[0], cards))
        else:
            said.append(st.Plays(None, before.cards + cards))

    def _paid(self, clause: Clause, payer: str, payee: str) -> None:
        if clause.parts[1:]:
            amount = amount_of(clause)
        else:
            amount = self.account.need(
                Question("amount", {"payer": payer, "payee": payee}), amount_said, "the amount"
            )
        self.statements.append(st.Paid(payer, payee, *amount))

    def _seat(self, join: Clause, names: list[str]) -> str | None:
        ring = self.hand.deal.seating.names_present
        right_of = {left: right for right, left in pairwise([*ring, *ring[:1]])}
        if len(names) == 2 and names[0] != right_of.get(names[1]) and names[1] != right_of.get(names[0]):
            raise CannotBe("bad-statement", f"{listed(names)} do not sit side by side.")
        if len(names) == 2:
            return names[0] if right_of.get(names[1]) == names[0] else names[1]
        return right_of.get(names[0], names[0]) if join.all("BEFORE") else next(iter(names), None)

    def _redeal(self) -> None:
        deals_again = self.hand.rules.all_pass in ("doubler", "redeal", "dealers-choice")
        if deals_again and self.hand.play.picker is None and not self.account.all_passed:
            question = Question("redeal", choices=("passed", "misdeal"))
            why = self.account.need(
                question, lambda text: chosen(text, question.choices), "all passed, or misdeal"
            )
            self.account.all_passed = why == "passed"
        if not (deals_again and self.account.all_passed):
            self.statements.append(st.Misdeal())
        elif self.hand.rules.all_pass == "dealers-choice":
            self.account.game = "doubler"

    def _finish(self) -> None:
        play, said = self.hand.play, self.statements
        if misplay := next((s for s in said if isinstance(s, st.Misplay) and self.account.remarks), None):
            self._misplay_at_a_level(misplay)
        elif (
            self.account.game
            or self.account.all_passed
            or self.account.nobody
            or (play.all_passed and self.account.sides)
        ):
            said += self.account.nobody_picked()
        elif self.account.remarks or self.account.sides or self.account.is_tied:
            score = self.account.score()
            if any(isinstance(statement, st.Call) for statement in said) and play.picker is None:
                said.append(st.Pick(score.players[0]))
            said.append(score)
        else:
            self._only_bidding()
        if self.account.second is not None and not any(isinstance(s, st.AllPassScore) for s in said):
            raise NoReading
        deals = [s for s in said if isinstance(s, st.Deal)]
        if len({deal.dealer for deal in deals} - {None}) > 1:
            raise NoReading
        if deals[1:]:
            whole = st.Deal(
                max(d.dealer or "" for d in deals) or None,
                tuple(dict.fromkeys(name for d in deals for name in d.sitters)),
            )
            said[:] = [whole, *(s for s in said if not isinstance(s, st.Deal))]

    def _misplay_at_a_level(self, misplay: st.Misplay) -> None:
        if any(remark.clause.label not in ("schneider", "no-trick") for remark in self.account.remarks):
            raise NoReading
        level = outcome_in(self.account.remarks, self.hand.rules).level or PLAIN
        self.statements[self.statements.index(misplay)] = st.Misplay(misplay.player, level)
        self._only_bidding()

    def _only_bidding(self) -> None:
        play, said = self.hand.play, self.statements
        is_new = self.account.picker and play.picker != self._seat_of(self.account.picker)
        if self.account.picker and (is_new or not (said or self.account.is_alone or self.account.partner)):
            said.append(st.Pick(self.account.picker))
        said += [st.Alone()] * self.account.is_alone + [st.Partner(self.account.partner)] * bool(
            self.account.partner
        )


def _one(names: Sequence[str]) -> str:
    if len(names) != 1:
        raise NoReading
    return names[0]
