"""Mending a slip by steps: the hand is shown as it was entered, and the wrong thing is chosen."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import TypeAlias

from referee.evening.reckoning import Reckoning
from referee.game.cards import card_sign
from referee.game.declarations import DECLARED
from referee.game.errors import CannotBe
from referee.game.findings import Finding
from referee.game.play import Turn
from referee.game.scoring import Told
from referee.game.words import capital, listed, spaced
from referee.judge.claims import as_shown
from referee.record import statement as st
from referee.table import commands as c
from referee.table.exchange import Exchange
from referee.table.fix.slips import ask_call, ask_card_instead, cards_played
from referee.table.in_words import statement_text, told_text
from referee.table.privacy import public_line
from referee.table.questions import Choice, Question, people
from referee.talk import slots
from referee.talk.corrections import Mending
from referee.talk.form import Form
from referee.talk.hands import DECLARATIONS
from referee.talk.scene import Scene
from referee.talk.steps.hand import ask_hand
from referee.talk.steps.settling import ask_for_a_score

_Way: TypeAlias = Choice[Callable[[], c.Correction | None]]  # None if it has filled in the form


def mend(exchange: Exchange, number: int | None = None) -> None:
    """The latest hand, unless another is named or asked for."""
    asker, number = exchange.asker, number or exchange.draft.last_number
    while True:
        exchange.draft.hand(number)
        asker.heading = f"Correcting hand {number}"
        slips = _Slips(exchange, number)
        ways: list[Choice[Callable[[], c.Correction | None] | None]] = [*slips.ways()]
        if exchange.draft.last_number > 1:
            ways.append(Choice(None, "Another hand…", look="minor"))
        if way := asker.choose("What is wrong?", ways):
            correction = way()
            exchange.do(c.Fix(number, correction) if correction else slips.mending.correction())
            if (
                slips.reckoning.scores
                and not isinstance(correction, c.RemoveHand)
                and number < exchange.draft.last_number
            ):
                ask_for_a_score(
                    number, exchange
                )  # if it has lost its own, as with a penalty that is taken back
            return
        number = ask_which_hand(exchange)


def ask_which_hand(exchange: Exchange) -> int:
    sheet, exchange.asker.heading = exchange.sheet(), "Correcting a hand"
    if not sheet.hands:
        raise CannotBe("no-such-hand", "There is no hand yet.")
    hands = [
        Choice(hand.number, str(hand.number), _in_brief(hand, sheet.names)) for hand in sheet.hands[::-1]
    ]
    return exchange.asker.choose("Which hand?", hands)


def mend_a_line(exchange: Exchange, fault: Finding) -> list[Choice[Callable[[], None]]]:
    """For a record that was written or edited by hand."""
    line = public_line(exchange.draft.lines[fault.line - 1])
    return [
        Choice(partial(exchange.do, c.FixLine(fault.line, None)), "Take that line out", line),
        Choice(partial(mend, exchange, fault.hand), "Correct the hand…"),
    ]


def _in_brief(hand: Reckoning, names: tuple[str, ...]) -> str:
    if hand.scores is None:
        return "not scored"
    if hand.kind == "picked" and hand.side and hand.tally:
        side = listed(names[hand.deal.seats[seat]] for seat in hand.side)
        return spaced(
            side, not hand.side[1:] and "alone", told_text(Told(hand.tally.points, *hand.tally.outcome))
        )
    singled = hand.singled.seats if hand.singled else ()
    return spaced(hand.kind, listed(names[hand.deal.seats[seat]] for seat in singled))


def _entered(label: str, detail: str, mend_it: Callable[[], c.Correction | None]) -> _Way:
    return Choice(mend_it, label, detail, row="As entered")


class _Slips:
    """The ways in which one hand may be wrong."""

    def __init__(self, exchange: Exchange, number: int) -> None:
        draft, self.asker = exchange.draft, exchange.asker
        self.hand, self.reckoning = draft.hand(number), draft.reckoning(number)
        self.mending, self.play = Mending(number, Scene.at(draft), self.asker), as_shown(self.hand.play)
        self.scene, self.form, self.said = self.mending.scene, self.mending.form, self.mending.entered
        self.names = self.scene.people.in_hand

    def ways(self) -> Iterator[_Way]:
        yield from self._of_the_sides()
        yield from self._of_the_stakes()
        yield from self._of_the_deal()
        yield from self._of_the_cards()
        yield Choice(
            lambda: c.Restate(self._told_anew(), DECLARATIONS),
            "Enter it again",
            look="minor",
        )
        yield Choice(c.RemoveHand, "Take it out", look="minor")
        yield Choice(lambda: c.InsertHand(self._told_anew()), "Put a hand before it", look="minor")

    def _told_anew(self) -> tuple[st.InHand | st.Deal, ...]:
        return ask_hand(self.scene, self.asker)

    def _of_the_sides(self) -> Iterator[_Way]:
        play, score, side = self.play, self.mending.score, self._side()
        if side:
            yield _entered("Picker", side[0], partial(self._picker, side[0]))
        if play.picker is not None and (play.contract.called is not None or play.alone or play.turns):
            called = play.contract.called
            call = "none" if called is None else spaced(card_sign(called), play.under and "under")
            yield _entered("Call", "alone" if play.alone else call, self._call)
        if isinstance(score, st.Score):
            if self.hand.score and play.rules.partner != "none":
                yield _entered("Partner", listed(side[1:]) or "alone", partial(self._partner, side[0]))
            yield _entered("Result", told_text(score.told), partial(self._result, score))
        elif score and self.hand.score:
            yield _entered(capital(score.game), listed(score.players) or "nobody", partial(self._game, score))
        for statement in self.said:
            removal = partial(c.RemoveLines, statement.word)
            if isinstance(statement, st.LayDown | st.Ruling):
                yield _entered(f"No {statement.word}", f"take back {statement_text(statement)}", removal)
        for kind in (st.Bury, st.Under, st.Partner):
            if self.hand.is_over and any(isinstance(statement, kind) for statement in self.said):
                yield _entered(f"The {kind.word}", "give it again", partial(c.RemoveLines, kind.word))

    def _side(self) -> list[str]:
        """As far as it has been said aloud."""
        seats = self.play.scored_side or ([] if self.play.picker is None else [self.play.picker])
        return [self.names[seat] for seat in seats]

    def _picker(self, old: str) -> None:
        self.form.learn(picker=self.asker.name("Who picked?", (name for name in self.names if name != old)))

    def _call(self) -> c.Restate:
        return c.Restate(ask_call(self.play, self._side()[0], self.asker), (st.Call, st.Alone))

    def _partner(self, picker: str) -> None:
        others = [*people(name for name in self.names if name != picker), Choice("", "Alone")]
        self.form.learn(picker, self.asker.choose(f"Who was {picker}'s partner?", others))
        self.form.is_alone = not self.form.partner

    def _result(self, score: st.Score) -> None:
        self.form.hand = self.form.hand.with_play(said=self.play.said)  # so that the next crack is offered
        self.form.told = slots.ask_outcome(self.form, score.players, self.asker)

    def _game(self, score: st.AllPassScore) -> c.Restate:
        self.form.game = score.game
        return c.Restate(self.scene.stored(slots.ask_all_pass(self.form, self.asker, can_follow=False)))

    def _of_the_stakes(self) -> Iterator[_Way]:
        declared = [statement for statement in self.said if isinstance(statement, st.Declaration)]
        for statement in dict.fromkeys(declared):
            label = spaced(capital(statement.word), statement.word == "blitz" and f"by {statement.player}")
            yield _entered(label, statement.player, partial(self._declarer, statement, declared))
        if self.hand.times > 1:
            yield _entered(
                "Not doubled", f"it counts {self.hand.times} times", partial(c.RemoveLines, "times")
            )
        elif not self.hand.thrown_in:
            yield Choice(partial(self.form.said.append, st.Times(2)), "It was doubled", look="minor")
        if self.reckoning.kind == "picked":
            for choice in slots.declarations(self.play._replace(turns=())):
                yield choice.standing_for(partial(self._forgotten, choice.value))

    def _forgotten(self, kind: type[st.Declaration]) -> None:
        as_played = Form(self.hand, self.scene.people)
        self.form.said.append(slots.ask_declarer(as_played, kind, self._side(), self.asker))

    def _declarer(self, old: st.Declaration, declared: list[st.Declaration]) -> c.Restate | None:
        choices = [*people(name for name in self.names if name != old.player), Choice("", "Nobody")]
        if name := self.asker.choose(f"Who {DECLARED[old.word]}?", choices):
            self.mending.wrong.append(old.player)
            self.form.said.append(replace(old, player=name))
            return None
        answers = (
            [] if old.word == "blitz" else [s for s in declared[declared.index(old) :] if s.word != "blitz"]
        )
        kept = [statement for statement in declared if statement not in (old, *answers)]
        return c.Restate(self.scene.stored(kept), DECLARATIONS)

    def _of_the_deal(self) -> Iterator[_Way]:
        deal, names, say = self.hand.deal, self.scene.people.now.names, self.form.said.append
        here = [names[person] for person in deal.seating.present]
        if deal.dealer is not None:
            yield _entered(
                "Dealer", names[deal.dealer], lambda: say(st.Deal(self.asker.name("Who dealt?", here)))
            )
        if deal.seats and deal.sitters:
            sitters = listed(names[person] for person in deal.sitters)
            yield _entered(
                "Sat out", sitters, lambda: say(st.Deal(None, (self.asker.name("Who sat out?", self.names),)))
            )

    def _of_the_cards(self) -> Iterator[_Way]:
        """In a hand that is still played, a trick that lies face down is turned over only when asked for."""
        play, count = self.play, len(self.play.tricks)
        in_doubt = {finding.trick for finding in self.reckoning.findings}
        shown = [n for n in range(1, count + 1) if self.hand.is_over or n == count or n in in_doubt]
        if self.hand.faults:
            return
        for choice in cards_played(play, shown):
            yield choice.standing_for(partial(self._card, choice.value))
        for number in (n for n in range(1, count + 1) if n not in shown):
            yield Choice(partial(self._in_trick, number), f"Trick {number}…", look="minor")

    def _in_trick(self, number: int) -> c.Correction:
        return self._card(
            self.asker.ask(Question("Which card was entered wrong?", cards_played(self.play, [number])))
        )

    def _card(self, turn: Turn) -> c.Correction:
        return ask_card_instead(self.play, turn, self.asker)
