"""A correction, in words or by taps, changes what it names and keeps the rest."""

from collections.abc import Sequence, Set
from dataclasses import replace
from typing import TypeVar

from referee.evening.hand import Hand
from referee.game.cards import ALL_POINTS
from referee.game.errors import CannotBe
from referee.game.scoring import NO_TRICK, PLAIN, TO_WIN, Told
from referee.record import statement as st
from referee.table import commands as c
from referee.table.asker import Asker
from referee.table.fix.cards import score_line
from referee.table.questions import Choice, Question
from referee.talk import slots
from referee.talk.examples import A_FIX, NoReading
from referee.talk.form import Form
from referee.talk.grammar import Cue, Kind, Result, Side
from referee.talk.hands import DECLARATIONS, DENIED, bidding_of, fill, in_order, statements_of
from referee.talk.outcomes import Unclear, agreed, outcome_in
from referee.talk.sayings import Saying
from referee.talk.scene import Scene
from referee.talk.which_hand import CONTRASTS, is_whole

_WHICH = (Cue.HAND_NUMBER, Cue.HANDS_AGO, Cue.HAND_BEFORE, Cue.LAST_HAND, Cue.HAND_PICKED)
_Statement = TypeVar("_Statement", bound=st.Statement)


def of_a_hand(number: int, sayings: Sequence[Saying], scene: Scene, asker: Asker) -> c.Command:
    draft, kinds = scene.draft, {saying.kind for saying in sayings}
    said = [saying for saying in sayings if not isinstance(saying.kind, Cue) and saying.kind not in DENIED]
    bare = [name for saying in sayings if saying.kind is Cue.NAMES for name in saying.doers]
    if Cue.TWICE in kinds or (Cue.UNDO in kinds and kinds <= {Cue.UNDO, Cue.WRONG, *_WHICH}):
        if said or bare or (Cue.TWICE in kinds and not _is_a_repeat(number, scene)):
            raise CannotBe("no-repeat", f"Hand {number} is not the same as the one before it.")
        return c.Fix(number, c.RemoveHand())
    if Cue.COINS in kinds:
        raise NoReading(A_FIX)
    mending = Mending(number, scene, asker)
    mending.check_was_so(sayings)
    fill(mending.form, [mending.in_either_order(saying, said) for saying in said], asker)
    if scene.correcting and is_whole(sayings) and kinds.isdisjoint(CONTRASTS):  # it says all of the hand
        mending.form.groups += [tuple(bare)] if bare else []
        return c.Fix(number, c.Restate(mending.scene.stored(statements_of(mending.form, asker))))
    mending.place_bare_names(bare, kinds)
    correction = mending.correction(kinds)
    says_nothing = not (said or bare or kinds & {*DENIED})
    if isinstance(correction, c.Recall) and (says_nothing or draft.reckoning(number).scores is None):
        raise NoReading(A_FIX)
    return correction


def _is_a_repeat(number: int, scene: Scene) -> bool:
    def told(hand: Hand) -> list[st.Statement]:
        return [s for _, s in scene.draft.statements(hand) if not isinstance(s, st.Deal | st.Result)]

    return number > 1 and told(scene.draft.hand(number)) == told(scene.draft.hand(number - 1))


class Mending:
    """A hand as it was entered, and a form with what is now said of it. Both have today's names."""

    def __init__(self, number: int, scene: Scene, asker: Asker) -> None:
        self.scene, self.asker = Scene.at_the_start_of(number, scene.draft), asker
        self.hand, reckoning = scene.draft.hand(number), scene.draft.reckoning(number)
        self.form = Form(self.scene.hand, self.scene.people)
        self.entered = [self._now(statement) for _, statement in scene.draft.statements(self.hand)]
        is_counted = (
            reckoning.scores is not None and (reckoning.tally or reckoning.singled) and not self.hand.ruling
        )
        score = self.hand.score or (score_line(reckoning) if is_counted else None)
        self.score = score and self._now(score)
        self.wrong: list[str] = []  # who was named, and should not have been

    def _now(self, statement: _Statement) -> _Statement:
        return st.with_names(statement, self.scene.people.now_called)

    def in_either_order(self, saying: Saying, said: Sequence[Saying]) -> Saying:
        """Of a hand that Bo picked, "cy with bo" gives a new partner, if it says no more."""
        side = self.score.players if self.score else ()
        is_with_the_picker = (
            saying.kind is Side.PARTNERED and saying.subject and saying.values.names == side[:1]
        )
        is_newcomer = len(saying.doers) == 1 and saying.doer not in side
        return (
            saying._replace(kind=Side.TOGETHER)
            if is_with_the_picker and is_newcomer and not said[1:]
            else saying
        )

    def check_was_so(self, sayings: Sequence[Saying]) -> None:
        """What is denied must be in the hand, or some other hand is meant."""
        public = [s for s in (*self.entered, self.score) if s and not isinstance(s, st.Private | st.Result)]
        names = {name for statement in public for name in st.names_in(statement)}
        points = self.score.told.points if isinstance(self.score, st.Score) else None
        for saying in (saying for saying in sayings if saying.kind is Cue.NOT):
            self.wrong += saying.doers
            for denied in (*saying.doers, *saying.values.numbers):
                if denied not in (*names, points, points is not None and ALL_POINTS - points):
                    raise CannotBe(
                        "not-so", f"Hand {self.hand.number} was not entered with {denied}. {A_FIX}"
                    )

    def place_bare_names(self, bare: list[str], kinds: Set[Kind]) -> None:
        """Those of which nothing is said, such as the first in "cy not di"."""
        form = self.form
        if len(bare) == 1 == len(self.wrong) and not (form.picker or form.partner or form.groups):
            self._put_in_place_of(self.wrong[0], bare[0])
        elif len(bare) == 1 and kinds & {Cue.WRONG_PARTNER, Cue.NOT_ALONE}:
            form.learn(partner=bare[0])
        elif len(bare) == 1 and Cue.WRONG_PICKER in kinds:
            form.learn(picker=bare[0])
        elif bare:
            form.groups.append(tuple(bare))

    def correction(self, kinds: Set[Kind] = frozenset()) -> c.Fix | c.Recall:
        """What the form comes to, or a look at a hand that says so already. `kinds` are of any words."""
        ending = self._ending(kinds)
        denied = tuple(kind for said in DENIED if said in kinds for kind in DENIED[said])
        without = [kind for kind in denied if any(isinstance(statement, kind) for statement in self.entered)]
        if ending and isinstance(ending[-1], st.Scoring):
            without.append(st.Partner)
        anew: list[st.InHand | st.Deal]
        anew = [statement for statement in self.form.said if not isinstance(statement, st.Declaration)]
        score = ending[-1] if ending else self.score
        if isinstance(score, st.Score) and any(isinstance(statement, st.Call) for statement in anew):
            pick = st.Pick(score.players[0])  # a hand in one line has none for the call to follow
            anew += [] if pick in (*self.entered, *ending) else [pick]
        if any(isinstance(statement, st.Multiplier) for statement in self.form.said):
            declared = self._declarations(denied)
            if anew or ending or declared != [s for s in self.entered if isinstance(s, st.Declaration)]:
                anew, without = [*anew, *declared], [*without, *DECLARATIONS]
        if not (anew or ending or without):
            return c.Recall(self.hand.number)
        return c.Fix(
            self.hand.number, c.Restate(self.scene.stored(in_order([*anew, *ending])), tuple(without))
        )

    def _declarations(self, denied: tuple[st.Kind, ...]) -> list[st.Declaration]:
        new = [statement for statement in self.form.said if isinstance(statement, st.Declaration)]

        def is_kept(old: st.Declaration) -> bool:
            is_retold = any(type(old) is type(statement) for statement in new)
            is_another_blitz = isinstance(old, st.Blitz) and old not in new and old.player not in self.wrong
            return type(old) not in denied and (not is_retold or is_another_blitz)

        kept = [old for old in self.entered if isinstance(old, st.Declaration) and is_kept(old)]
        return sorted([*kept, *new], key=lambda statement: DECLARATIONS.index(type(statement)))

    def _put_in_place_of(self, old: str, new: str) -> None:
        form, side = self.form, self.score.players if self.score else ()
        if old in side:
            form.groups.append(tuple({old: new, new: old}.get(name, name) for name in side))
        elif st.Pick(old) in self.entered:
            form.learn(picker=new)
        acts = [
            s
            for s in self.entered
            if isinstance(s, st.Declaration | st.Misplay | st.LayDown) and s.player == old
        ]
        form.said += [replace(act, player=new) for act in acts]
        if not (form.groups or form.picker or acts):
            deal = next(statement for statement in self.entered if isinstance(statement, st.Deal))
            form.said.append(st.Deal(new) if deal.dealer == old else st.Deal(None, (new,)))

    def _ending(self, kinds: Set[Kind]) -> list[st.InHand]:
        """The hand's sides and result, if they change."""
        form, score, play = self.form, self.score, self.hand.play
        names_somebody = bool(form.named or form.nobody_won)
        if form.game == "doubler" and score:  # it is the stake that is meant, which another reading gives
            raise NoReading
        if isinstance(score, st.Score) and not form.nobody_picked:
            return self._picked_anew(score, kinds)
        if isinstance(score, st.AllPassScore) and not self._tells_of_a_picker():
            if not names_somebody:
                return []
            form.game = form.game or score.game
            if form.is_tied and len(form.named) == 1:
                form.groups.insert(0, score.players)
        elif score and form.nobody_picked and not names_somebody and not self.scene.correcting:
            return slots.ask_all_pass(form, self.asker, can_follow=False)
        elif not (score or form.picker or form.groups) and play.picker is not None:
            is_of_the_side = form.remarks or form.partner or form.is_alone
            form.picker = self.scene.people.now_called(play.names[play.picker]) if is_of_the_side else None
        if not (form.remarks or form.groups or form.nobody_picked or (score and form.picker)):
            return [statement for statement in bidding_of(form) if statement not in self.entered]
        if not (score or form.remarks or form.nobody_picked) and len(form.named) == 1:
            return [st.Pick(form.named[0])]
        ending = slots.ending(form, self.asker)
        return [] if ending == [score] else ending

    def _tells_of_a_picker(self) -> bool:
        form = self.form
        is_counted = any(remark.values.numbers and remark.values.numbers[0] > 30 for remark in form.remarks)
        is_a_side = len(form.named) == 2 and not form.is_tied and is_counted
        return bool(form.picker or form.partner or form.is_alone or is_a_side)

    def _picked_anew(self, score: st.Score, kinds: Set[Kind]) -> list[st.InHand]:
        side = self._side(score.players, kinds)
        told = self.form.told or self._told(score, side, Cue.SWAP in kinds)
        if (side, told) == (score.players, score.told):
            return []
        if side[0] == score.players[0] or not any(isinstance(said, st.Pick) for said in self.entered):
            return [st.Score(side, told)]
        is_counted_anew = not self.hand.score and told == score.told and set(side[1:]) <= set(score.players)
        return [st.Pick(side[0])] if is_counted_anew else [st.Pick(side[0]), st.Score(side, told)]

    def _side(self, old: tuple[str, ...], kinds: Set[Kind]) -> tuple[str, ...]:
        form = self.form
        if form.is_in_any_order and old[0] in form.named and not form.picker:
            form.picker = old[0]
        if len(form.named) == 1 and form.groups and not (form.picker or form.partner or form.is_alone):
            if form.named[0] in old and form.remarks:
                return old
            if old[1:]:
                roles = [
                    Choice(True, "The picker", word="picker"),
                    Choice(False, "The partner", word="partner"),
                ]
                question = Question(f"Was {form.named[0]} the picker or the partner?", roles)
                is_picker = slots.need(self.asker, question, "whether picker or partner")
                form.learn(*((form.named[0], None) if is_picker else (None, form.named[0])))
            else:
                form.learn(picker=form.named[0])
            form.groups = []
        if not (form.named or form.picker or form.is_alone or Cue.NOT_ALONE in kinds):
            if Cue.SWAP in kinds and not form.remarks and not old[1:]:
                raise NoReading(A_FIX)
            return old[::-1] if Cue.SWAP in kinds and not form.remarks else old
        if not form.groups:
            # One who is named for the other's place changes places with the other.
            form.picker = form.picker or next((name for name in old if name != form.partner), None)
            if old[1:] and not (form.partner or form.is_alone):
                form.partner = old[0] if form.picker == old[1] else old[1]
        form.is_alone |= not (old[1:] or form.partner or len(form.named) > 1 or Cue.NOT_ALONE in kinds)
        (score,) = slots.ending(replace(form, told=Told(None, True, None)), self.asker)
        assert isinstance(score, st.Score)
        return score.players

    def _told(self, score: st.Score, side: tuple[str, ...], is_swapped: bool) -> Told:
        form, old, rules = self.form, score.told, self.hand.rules
        if not form.remarks:
            return old
        slots.settle_whose(form, side, self.asker)
        try:
            new = outcome_in(form.remarks, rules)
            if [remark.kind for remark in form.remarks] == [Result.FIGURE] and (new.points or 0) < 10:
                raise Unclear(f"{new.points} could be the points in their cards, or something else.")
            if new.points is not None:
                keeps_level = (
                    new.points in (0, ALL_POINTS) and old.level == NO_TRICK and old.won == (new.points > 0)
                )
                return new._replace(level=old.level) if keeps_level and not new.level else new
            if old.points is None:
                told = Told(None, old.won if new.won is None else new.won, new.level or old.level)
            else:
                told = self._with_the_count(old, new, is_swapped, is_all_new=set(side) != set(score.players))
            return slots.whole(told, side, self.asker)
        except Unclear as why:
            told_anew = slots.ask_outcome(form, side, self.asker, str(why))
            assert told_anew
            return told_anew

    def _with_the_count(self, old: Told, new: Told, is_swapped: bool, is_all_new: bool) -> Told:
        """The count stays if it fits. If only who won is changed, it may have been the other side's."""
        assert old.points is not None
        points = ALL_POINTS - old.points if is_swapped else old.points
        try:
            return agreed(Told(points, new.won, new.level or old.level), self.hand.rules)
        except Unclear:
            if new.won is not None and (is_all_new or (new.level or PLAIN) > PLAIN):
                return new
            if new.won is None and new.level and new.level > PLAIN:
                return new._replace(won=points >= TO_WIN)
            raise
