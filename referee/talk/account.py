"""What a line says of a hand's sides and result. A part that is missing is asked for."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from referee.evening.hand import Hand
from referee.game.all_pass import GAMES
from referee.game.errors import CannotBe
from referee.game.scoring import NO_TRICK, PLAIN, Told
from referee.game.words import folded
from referee.record import statement as st
from referee.table.names import People, full_name
from referee.table.questions import Asker, Question, chosen
from referee.talk.examples import A_HAND
from referee.talk.outcomes import Remark, Unclear, outcome_in
from referee.talk.short_forms import nobody_picked, public_side

_Answer = TypeVar("_Answer")


class NoReading(CannotBe):
    def __init__(self, example: str = A_HAND) -> None:
        super().__init__("bad-statement", f"I know those words, but not what they mean together. {example}")


class Account:
    def __init__(
        self, hand: Hand, people: People, asker: Asker, retell: Callable[[str], list[Remark]]
    ) -> None:
        """`retell` reads an answer about the outcome."""
        self.hand, self.people, self.asker, self.retell = hand, people, asker, retell
        self.remarks: list[Remark] = []
        self.sides: list[Sequence[str]] = []  # each group that was spoken of as the picking side
        self.picker: str | None = None
        self.partner: str | None = None
        self.is_alone = self.all_passed = self.is_tied = self.nobody = False
        self.game: str | None = None
        self.second: tuple[str, ...] | None = None

    def learn(self, picker: str | None = None, partner: str | None = None) -> None:
        if (picker and self.picker not in (None, picker)) or (
            partner and self.partner not in (None, partner)
        ):
            raise NoReading
        self.picker, self.partner = picker or self.picker, partner or self.partner

    def need(self, question: Question, read: Callable[[str], _Answer], part: str) -> _Answer:
        if not self.asker.present:
            raise CannotBe("incomplete", f"{question.facts.get('why', '')} Say {part}.".strip())
        return self.asker.ask(question, read)

    def ask_whose(self, word: str) -> str:
        names = self.people.in_hand
        question = Question("declarer", {"word": word}, names)
        return self.need(question, lambda text: full_name(text, names), f"whose {word} it was")

    def nobody_picked(self) -> list[st.Statement]:
        hand, names = self.hand, [name for side in dict.fromkeys(map(tuple, self.sides)) for name in side]
        usual = "leaster" if hand.rules.all_pass == "dealers-choice" else hand.rules.all_pass
        game = self.game or hand.game or usual
        labels = {remark.clause.label for remark in self.remarks} - {"count", "figure"}
        swept = game == "moster" and "swept" in labels
        fitting = {"swept", "won"} if swept else {"lost" if game in ("moster", "schwanzer") else "won"}
        if self.picker or self.partner or self.is_alone or labels - fitting or (self.nobody and names):
            raise NoReading
        if not (names or self.nobody):
            if self.remarks or self.is_tied:
                raise NoReading
            return nobody_picked(self.game, hand) if self.game else [st.Pass(everyone=True)]
        if (
            game not in GAMES
            or (self.second is not None and game != "leaster")
            or (self.is_tied and len(names) < 2)
        ):
            raise NoReading
        if set(self.second or ()) & set(names):
            raise NoReading
        return [st.AllPassScore(game, tuple(names), swept, self.second)]

    def score(self) -> st.Score:
        side, is_defenders = self._side(), [remark.subject == "defenders" for remark in self.remarks]
        if self.is_tied:
            raise NoReading
        told = self._outcome(side)
        return st.Score(side, told, told.points is not None and all(is_defenders or [False]))

    def _side(self) -> tuple[str, ...]:
        play, rules, now = self.hand.play, self.hand.rules, self.people.now_called
        picker = self.picker or (None if play.picker is None else now(play.names[play.picker]))
        named = [name for side in (*self.sides, [self.partner]) for name in side if name]
        is_crowd = any(len(side) > 2 or len(set(side)) < len(side) for side in self.sides)
        if is_crowd or len(set(named) | {self.picker} - {None}) > 2:
            raise CannotBe("bad-statement", "A picking side is the picker and at most one partner.")
        if len({frozenset(side) for side in self.sides}) > 1 or (
            self.picker and self.sides and self.picker not in named
        ):
            raise NoReading
        if picker and named and picker not in named and not self.partner:
            picker = None  # the hand has another picker, which the record will say
        if not picker and (not named or named == [self.partner]):
            picker = self.ask_whose("pick")
        side = tuple(dict.fromkeys([picker or named[0], *named]))
        if side[1:] and self.is_alone:
            raise CannotBe("bad-statement", "One who goes alone has no partner.")
        if side[1:] or self.is_alone or rules.partner == "none":
            return side
        told = tuple(play.names[seat] for seat in (play.picker or 0, *play.known.partners[:1]))
        known = tuple(
            map(now, dict.fromkeys(public_side(self.hand) or (told if play.known.partners else ())))
        )
        return known if side[0] in known else self._with_partner(side[0])

    def _with_partner(self, picker: str) -> tuple[str, ...]:
        others = [name for name in self.people.in_hand if name != picker]

        def read(text: str) -> tuple[str, ...]:
            is_alone = folded(text) in ("alone", "-", "nobody", "none")
            return (picker,) if is_alone else (picker, full_name(text, others))

        question = Question("partner-was", {"picker": picker}, (*others, "alone"))
        return self.need(question, read, f"who was {picker}'s partner, or alone")

    def _outcome(self, side: tuple[str, ...]) -> Told:
        def whole(remarks: list[Remark]) -> Told:
            told = outcome_in(remarks, self.hand.rules)
            if told == (None, None, None):
                raise Unclear("")
            if told.points is None and told.won is None:
                question = Question("won-or-lost", {"side": side}, ("won", "lost"))
                result = self.need(question, lambda text: chosen(text, question.choices), "won or lost")
                told = told._replace(won=result == "won")
            return told._replace(level=told.level if told.level and PLAIN < told.level <= NO_TRICK else None)

        try:
            return whole(self.remarks)
        except Unclear as why:
            question = Question("outcome", {"side": side, "why": str(why)})
            return self.need(question, lambda text: whole(self.retell(text)), "their points, or won or lost")
