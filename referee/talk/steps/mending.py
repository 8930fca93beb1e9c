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
from referee.game.scoring import LEVEL_WORDS, Told
from referee.game.words import capital, listed, spaced
from referee.judge.claims import as_shown
from referee.record import statement as st
from referee.table import commands as c
from referee.table.exchange import Exchange
from referee.table.fix.cards import score_line
from referee.table.fix.slips import ask_call, ask_card_instead, cards_played
from referee.table.privacy import public_line
from referee.table.questions import Choice, Question, people
from referee.talk import slots
from referee.talk.form import Form
from referee.talk.scene import Scene
from referee.talk.steps.hand import ask_hand

_Way: TypeAlias = Choice[Callable[[], c.Correction]]
_AS_ENTERED = "As entered"


def mend(exchange: Exchange, number: int | None = None) -> None:
    """The latest hand, unless another is named or asked for."""
    asker, number = exchange.asker, number or exchange.draft.last_number
    while True:
        exchange.draft.hand(number)
        asker.heading = f"Correcting hand {number}"
        ways: list[Choice[Callable[[], c.Correction] | None]] = [*_Slips(exchange, number).ways()]
        if exchange.draft.last_number > 1:
            ways.append(Choice(None, "Another hand…", look="minor"))
        if way := asker.choose("What is wrong?", ways):
            return exchange.do(c.Fix(number, way()))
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
            side, not hand.side[1:] and "alone", _result_text(Told(hand.tally.points, *hand.tally.outcome))
        )
    singled = hand.singled.seats if hand.singled else ()
    return spaced(hand.kind, listed(names[hand.deal.seats[seat]] for seat in singled))


def _result_text(told: Told) -> str:
    if told.points is not None:
        return spaced("with", str(told.points), told.level == 3 and "no-trick")
    return spaced("won" if told.won else "lost", LEVEL_WORDS.get(told.level or 0))


class _Slips:
    """The ways in which one hand may be wrong."""

    def __init__(self, exchange: Exchange, number: int) -> None:
        draft, self.asker = exchange.draft, exchange.asker
        self.hand, self.reckoning = draft.hand(number), draft.reckoning(number)
        self.scene, self.play = Scene.at_the_start_of(number, draft), as_shown(self.hand.play)
        self.said = [statement for _, statement in draft.statements(self.hand)]
        self.names = self.hand.deal.names

    def ways(self) -> Iterator[_Way]:
        yield from self._of_the_sides()
        yield from self._of_the_stakes()
        yield from self._of_the_deal()
        yield from self._of_the_cards()
        yield Choice(
            lambda: c.Restate(self._told_anew(), (st.Crack, st.Recrack, st.Castrate, st.Blitz)),
            "Enter it again",
            look="minor",
        )
        yield Choice(c.RemoveHand, "Take it out", look="minor")
        yield Choice(lambda: c.InsertHand(self._told_anew()), "Put a hand before it", look="minor")

    def _told_anew(self) -> tuple[st.InHand | st.Deal, ...]:
        return ask_hand(self.scene, self.asker)

    def _of_the_sides(self) -> Iterator[_Way]:
        play, score = self.play, self.hand.score
        if play.picker is not None or isinstance(score, st.Score):
            picker = score.players[0] if score else self.names[play.picker or 0]
            yield Choice(partial(self._picker, picker), "Picker", picker, row=_AS_ENTERED)
        if play.picker is not None and (play.contract.called is not None or play.alone or play.turns):
            called = play.contract.called
            call = (
                "alone"
                if play.alone
                else "none"
                if called is None
                else spaced(card_sign(called), play.under and "under")
            )
            yield Choice(self._call, "Call", call, row=_AS_ENTERED)
        if isinstance(score, st.Score):
            if play.rules.partner != "none":
                yield Choice(
                    partial(self._partner, score), "Partner", (*score.players, "alone")[1], row=_AS_ENTERED
                )
            yield Choice(partial(self._result, score), "Result", _result_text(score.told), row=_AS_ENTERED)
        elif isinstance(score, st.AllPassScore):
            form = Form(self.scene.hand, self.scene.people, game=score.game)
            retell = partial(self._restating, partial(slots.ask_all_pass, form, self.asker, False))
            yield Choice(retell, capital(score.game), listed(score.players) or "nobody", row=_AS_ENTERED)
        elif self.reckoning.tally and self.reckoning.scores and not self.hand.ruling:
            counted = score_line(self.reckoning)
            assert isinstance(counted, st.Score)
            yield Choice(
                partial(self._result, counted), "Result", _result_text(counted.told), row=_AS_ENTERED
            )
        for statement in self.said:
            if isinstance(statement, st.LayDown | st.Ruling):
                who = listed(st.names_in(statement))
                removal = partial(c.RemoveLines, statement.word)
                yield Choice(
                    removal,
                    f"No {statement.word}",
                    spaced("take it back", who and f"from {who}"),
                    row=_AS_ENTERED,
                )
        for kind, what in ((st.Bury, "bury"), (st.Under, "under"), (st.Partner, "partner")):
            if self.hand.is_over and any(isinstance(statement, kind) for statement in self.said):
                yield Choice(
                    partial(c.RemoveLines, kind.word), f"The {what}", "give it again", row=_AS_ENTERED
                )

    def _restating(self, ask: Callable[[], list[st.InHand]]) -> c.Restate:
        return c.Restate(self.scene.stored(ask()))

    def _picker(self, old: str) -> c.Restate:
        new, score = (
            self.asker.name("Who picked?", (name for name in self.names if name != old)),
            self.hand.score,
        )
        if not isinstance(score, st.Score):
            return c.Restate((st.Pick(new),))
        rescored = replace(
            score, players=tuple({old: new, new: old}.get(name, name) for name in score.players)
        )
        has_pick = any(isinstance(statement, st.Pick) for statement in self.said)
        return c.Restate((st.Pick(new), rescored) if has_pick else (rescored,), (st.Partner,))

    def _call(self) -> c.Restate:
        return c.Restate(
            ask_call(self.play, self.names[self.play.picker or 0], self.asker), (st.Call, st.Alone)
        )

    def _partner(self, score: st.Score) -> c.Restate:
        picker = score.players[0]
        others = [*people(name for name in self.names if name != picker), Choice("", "Alone")]
        partner = self.asker.choose(f"Who was {picker}'s partner?", others)
        return c.Restate(
            (replace(score, players=(picker, partner) if partner else (picker,)),), (st.Partner,)
        )

    def _result(self, score: st.Score) -> c.Restate:
        form = Form(self.scene.hand.with_play(turns=(), said=self.play.said), self.scene.people)
        told = slots.ask_outcome(form, tuple(map(self.scene.people.now_called, score.players)), self.asker)
        assert told
        kept = [s for s in self.said if isinstance(s, st.Declaration)] if form.said else []
        return c.Restate((*kept, *self.scene.stored(form.said), st.Score(score.players, told)))

    def _of_the_stakes(self) -> Iterator[_Way]:
        declared = [statement for statement in self.said if isinstance(statement, st.Declaration)]
        for statement in dict.fromkeys(declared):
            label = spaced(capital(statement.word), statement.word == "blitz" and f"by {statement.player}")
            yield Choice(
                partial(self._declarer, statement, declared), label, statement.player, row=_AS_ENTERED
            )
        if self.hand.times > 1:
            yield Choice(
                partial(c.RemoveLines, "times"),
                "Not doubled",
                f"it counts {self.hand.times} times",
                row=_AS_ENTERED,
            )
        elif not self.hand.thrown_in:
            yield Choice(partial(c.Restate, (st.Times(2),)), "It was doubled", look="minor")
        if self.reckoning.kind == "picked":
            for choice in slots.declarations(self.play._replace(turns=())):
                yield choice.standing_for(partial(self._forgotten, choice.value))

    def _side(self) -> list[str]:
        seats = self.play.scored_side or ([] if self.play.picker is None else [self.play.picker])
        return [self.scene.people.in_hand[seat] for seat in seats]

    def _forgotten(self, kind: type[st.Declaration]) -> c.Restate:
        form = Form(self.hand, self.scene.people)
        return c.Restate(self.scene.stored([slots.ask_declarer(form, kind, self._side(), self.asker)]))

    def _declarer(self, old: st.Declaration, declared: list[st.Declaration]) -> c.Restate:
        choices = [*people(name for name in self.names if name != old.player), Choice("", "Nobody")]
        name = self.asker.choose(f"Who {DECLARED[old.word]}?", choices)
        if name:
            kept = [replace(old, player=name) if statement == old else statement for statement in declared]
        else:  # nor can anyone have answered it
            later = declared[declared.index(old) :] if old.word != "blitz" else []
            kept = [s for s in declared if s != old and (s not in later or s.word == "blitz")]
        return c.Restate(tuple(kept), (st.Crack, st.Recrack, st.Castrate, st.Blitz))

    def _of_the_deal(self) -> Iterator[_Way]:
        deal, asker = self.hand.deal, self.asker
        names = deal.seating.names

        def dealer() -> c.Restate:
            return c.Restate((st.Deal(asker.name("Who dealt?", deal.seating.names_present)),))

        def sitter() -> c.Restate:
            return c.Restate((st.Deal(None, (asker.name("Who sat out?", deal.names),)),))

        if deal.dealer is not None:
            yield Choice(dealer, "Dealer", names[deal.dealer], row=_AS_ENTERED)
        if deal.seats and deal.sitters:
            yield Choice(sitter, "Sat out", listed(names[person] for person in deal.sitters), row=_AS_ENTERED)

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
