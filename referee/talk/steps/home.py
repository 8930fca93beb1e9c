"""The first question, which depends on what the hand waits for."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeAlias, TypeVar

from referee.evening.reckoning import Lack
from referee.evening.settling import Transfer
from referee.evening.sheet import Sheet
from referee.game.amounts import owed_text
from referee.game.cards import Card, read_cards, spoken
from referee.game.words import capital
from referee.record import statement as st
from referee.table import commands as c
from referee.table.asker import Asker, TakenBack
from referee.table.exchange import Exchange
from referee.table.face_up import whose_turn
from referee.table.fix.slips import ask_card_instead, call_question
from referee.table.questions import Choice, Pack, Question, Tap, pin_of
from referee.table.rulings.charges import accused
from referee.table.rulings.penalties import other_rulings, penalties
from referee.talk import slots
from referee.talk.form import Form
from referee.talk.scene import Scene
from referee.talk.steps.hand import ask_hand
from referee.talk.steps.mending import mend, mend_a_line
from referee.talk.steps.menu import menu
from referee.talk.steps.opening import PLAYERS
from referee.talk.steps.rulings import ask_penalty
from referee.talk.typed import Typed

_Value = TypeVar("_Value")
Step: TypeAlias = Callable[[], None]


def by_steps(exchange: Exchange, other: Choice[Callable[[Asker], None]] | None = None) -> None:
    """`other` is one more thing to offer between hands, which is no business of this table's."""
    exchange.asker.take_step(_Home(exchange).question(other))


class _Home:
    def __init__(self, exchange: Exchange) -> None:
        self.exchange, self.asker, self.view = exchange, exchange.asker, exchange.face_up()
        self.play, self.scene = self.view.play, Scene.at(exchange.draft)

    def question(self, other: Choice[Callable[[Asker], None]] | None) -> Question[Step]:
        if not self.view.deal.seating.names:
            return Question(PLAYERS.text, read=lambda text: self._seat(text), keys="words")
        question = self._ended() if self.view.is_ended and self.asker.on_phones else self._first()
        if other and not question.pack:
            choice: Choice[Step] = other.standing_for(partial(other.value, self.asker))
            question = replace(question, choices=[choice, *question.choices])
        usual: list[Choice[Step]] = [
            Choice(partial(self.exchange.do, "undo"), "Undo", look="minor"),
            Choice(partial(menu, self.exchange), "More…", look="minor"),
        ]
        return replace(
            question, choices=[*question.choices, *self._paying_up(), *usual], read=self._read, keys="line"
        )

    def _read(self, text: str) -> Step:
        if isinstance(self.asker.last_answer, Tap):
            return partial(self._card, *read_cards([text]))
        return partial(Typed(text), self.exchange)

    def _seat(self, text: str) -> Step:
        return partial(self._enter, st.Players(PLAYERS.value_of(text)))

    def _enter(self, *statements: st.Statement) -> None:
        self.exchange.do(c.Enter(statements))

    def _entering(self, choices: Iterable[Choice[st.Statement]]) -> list[Choice[Step]]:
        return _then(choices, self._enter)

    def _first(self) -> Question[Step]:
        view, play = self.view, self.play
        result: Choice[Step] = Choice(self._result, "Result…", look="minor")
        mending: Choice[Step] = Choice(partial(mend, self.exchange, view.number), "Correct…", look="minor")
        match view.due:
            case "mending":
                assert view.fault
                return Question(
                    view.fault.message, mend_a_line(self.exchange, view.fault) if view.deal.seats else []
                )
            case "ruling":
                return self._ruling()
            case "under":
                return Question("Which card was the under?", [result, mending], pack=Pack(play.rules))
            case "count" | "choice" | "schwanzer":
                return self._count([replace(result, look="plain"), mending])
            case "call":
                question = call_question(play, play.names[play.picker or 0])
                return Question(
                    question.text,
                    [*_then(question.choices, lambda said: self._enter(*said)), result, mending],
                )
            case "card" if play.turns or play.picker is not None or play.all_passed:
                pack = Pack(play.rules, play.under, run=f"hand {view.number}")
                return Question(whose_turn(play), [result, *self._in_play(), mending], pack=pack)
            case _:
                return self._new_hand()

    def _ended(self) -> Question[Step]:
        choices: list[Choice[Step]] = [
            Choice(partial(self.exchange.do, "play-on"), "Play on", "add hands to this evening"),
            Choice(partial(mend, self.exchange), "Correct…", look="minor"),
        ]
        if due := _to_be_paid_here(self.exchange.sheet()):
            pay, pin = partial(self._enter, st.PaidAll()), pin_of(due)
            choices.insert(0, Choice(pay, "All is paid", "it will not be billed again", pin=pin))
        return Question("The evening is over.", choices)

    def _new_hand(self) -> Question[Step]:
        question = slots.picker_question(self.play, self.play.names)
        choices = _then(question.choices, self._whole_hand)
        if self.play.rules.partner == "queens":
            choices += _then([slots.FOLLOW], lambda _: self._first_card())
        if self.view.number > 1 or self.exchange.draft.evening.hand:
            choices.append(Choice(partial(mend, self.exchange), "Correct…", look="minor"))
        return Question(question.text, choices)

    def _whole_hand(self, picker: str) -> None:
        self._enter(*ask_hand(self.scene, self.asker, picker, can_follow=True))

    def _first_card(self) -> None:
        self._card(
            self.asker.card(whose_turn(self.play), Pack(self.play.rules, run=f"hand {self.view.number}"))
        )

    def _result(self) -> None:
        shown = self.view.side
        picker = self.play.names[shown[0]] if shown and self.play.picker is None else None
        self._enter(*ask_hand(self.scene, self.asker, picker))

    def _card(self, card: Card) -> None:
        play = self.play
        if earlier := next((turn for turn in play.turns if turn.card == card), None):
            whose = (
                f"{play.names[earlier.seat]}'s card in trick "
                f"{play.turns.index(earlier) // play.rules.handed + 1}"
            )
            choices = [
                Choice(False, "This tap was wrong", word="this"),
                Choice(True, "The earlier one was wrong", word="earlier"),
            ]
            if not self.asker.choose(
                f"{capital(spoken(card))} has been entered already, as {whose}.", choices
            ):
                raise TakenBack("Give the right card.")
            self.exchange.do(c.Fix(self.view.number, ask_card_instead(play, earlier, self.asker)))
        self._enter(st.Under(card) if self.view.due == "under" else st.Plays(None, (card,)))

    def _in_play(self) -> Iterator[Choice[Step]]:
        play = self.play
        if not play.all_passed:
            yield Choice(self._lay_down, "Lay-down…", look="minor")
        yield from _then(slots.declarations(play), self._declare)
        if play.all_passed and not play.turns and play.rules.leaster_blind == "named-trick":
            tricks = [Choice(st.ChooseTrick(n), str(n)) for n in range(1, play.rules.tricks + 1)]
            yield Choice(
                lambda: self._enter(self.asker.choose("Which trick takes the blind?", tricks)),
                "The blind's trick…",
                look="minor",
            )

    def _declare(self, kind: type[st.Declaration]) -> None:
        side = [] if self.play.picker is None else [self.play.names[self.play.picker]]
        self._enter(slots.ask_declarer(Form(self.scene.hand, self.scene.people), kind, side, self.asker))

    def _lay_down(self) -> None:
        name = self.asker.name("Who lays down?", self.play.names)
        ways = [
            Choice[st.LayDown](st.Claim(name), "Claims the rest"),
            Choice(st.Concede(name), "Gives up the rest"),
        ]
        self._enter(self.asker.choose(f"What does {name} do?", ways))

    def _count(self, others: list[Choice[Step]]) -> Question[Step]:
        """What a hand whose cards are over still needs."""
        lacks, play = self.view.lacks, self.play
        if lacks is Lack.PARTNER:
            names = [name for name in play.names if play.picker is None or name != play.names[play.picker]]
            partners = [Choice(st.Partner(name), name, look="name") for name in names]
            if play.rules.partner == "jack" or play.rules.call_own_ace:
                partners.append(Choice(st.Partner(None), "Alone"))
            return Question("To count the hand: who is the partner?", [*self._entering(partners), *others])
        if lacks in (Lack.BURY, Lack.BURY_AND_UNDER):
            others = [Choice(self._bury, "The bury…"), *others]
        if lacks in (Lack.UNDER, Lack.BURY_AND_UNDER):
            others = [Choice(self._under, "The under…"), *others]
        return Question(f"This hand needs {lacks or 'its result'}.", others)

    def _bury(self) -> None:
        rules = self.play.rules
        self._enter(st.Bury(self.asker.cards(Question("What was buried?"), Pack(rules), rules.blind)))

    def _under(self) -> None:
        self._enter(st.Under(self.asker.card("Which card was the under?", Pack(self.play.rules))))

    def _ruling(self) -> Question[Step]:
        draft, number = self.exchange.draft, self.view.number
        hand = draft.hand(number)
        charges = [accused(draft, f) for f in draft.reckoning(number).findings if f.kind == "illegal"]
        choices: list[Choice[Step]] = [
            Choice(partial(mend, self.exchange, number), "Something was entered wrong…")
        ]
        if any(charge.finding.code == "false-claim" for charge in charges):
            play_on = partial(self.exchange.do, c.Fix(number, c.RemoveLines(st.Claim.word)))
            choices.append(Choice(play_on, "Play on", "the claim is withdrawn, and nobody pays now"))
        for name in dict.fromkeys(charge.name for charge in charges if charge.name):
            choices += self._entering([replace(penalties(hand, name)[0], word="")])
        choices += self._entering(other_rulings(hand))
        choices.append(
            Choice(lambda: self._enter(ask_penalty(hand, self.asker)), "Another penalty…", look="minor")
        )
        messages = (finding.message for finding in draft.reckoning(number).findings)
        return Question(" ".join(f"As entered: {message}" for message in messages), choices)

    def _paying_up(self) -> Iterator[Choice[Step]]:
        """For those who have left and are not square."""
        seating = self.view.deal.seating
        if not seating.away or self.exchange.draft.evening.hand:
            return
        sheet = self.exchange.sheet()
        if not _to_be_paid_here(sheet):
            return
        for name in (seating.names[person] for person in sorted(seating.away)):
            if owed := sheet.bill.owed.get(name):
                detail = owed_text(owed, self.view.currency)
                yield Choice(
                    partial(self.exchange.do, c.PayUp(name)), f"{name} settles up…", detail, row="Leaving"
                )


def _to_be_paid_here(sheet: Sheet) -> Sequence[Transfer] | None:
    return sheet.bill.payments if sheet.bill.is_payable and not sheet.is_provisional else None


def _then(choices: Iterable[Choice[_Value]], act: Callable[[_Value], None]) -> list[Choice[Step]]:
    return [choice.standing_for(partial(act, choice.value)) for choice in choices]
