"""Whether a line corrects a hand, and which. In doubt it asks, and a pipe keeps to the hand to come."""

from collections.abc import Sequence

from referee.game.errors import CannotBe
from referee.record import statement as st
from referee.table.asker import Asker
from referee.table.entry.places import is_for_the_last
from referee.talk.grammar import AllPass, Cards, Change, Cue, Result, Side, Stakes, Trouble, Who
from referee.talk.sayings import Saying
from referee.talk.scene import Scene
from referee.talk.words import Mark

_SURE = (
    *(Cue.WRONG, Cue.UNDO, Cue.TWICE, Cue.NOT, Cue.NOT_ALONE, Cue.WRONG_PICKER, Cue.WRONG_PARTNER, Cue.SWAP),
)
DENIALS = (Stakes.NO_CRACK, Stakes.NO_RECRACK, Stakes.NO_BLITZ, Stakes.NO_DOUBLER)
_COUNTS = (Result.COUNT, Result.FIGURE)
# These only point back, so with a whole hand they are no correction.
_BACK = (Cue.ALSO, Cue.IT_WAS, *DENIALS)


def as_last_said(sayings: list[Saying], scene: Scene) -> list[Saying]:
    """In "cy and flo won 70, sorry, 75" it is the line itself that is corrected, and no earlier hand."""
    at = next((n for n, saying in enumerate(sayings) if saying.kind is Cue.WRONG and n), 0)
    before, after = sayings[:at], [saying for saying in sayings[at:] if saying.kind is not Cue.WRONG]
    if scene.correcting or not is_whole(before) or not any(isinstance(s.kind, Result) for s in after):
        return sayings
    if is_whole(after):
        return [*(saying for saying in before if isinstance(saying.kind, Cue)), *after]
    counted = [saying for saying in before if saying.kind in _COUNTS and len(saying.values.numbers) == 1]
    if len(counted) == 1 == len(after) and after[0].kind in _COUNTS and not after[0].is_near:
        return [s._replace(values=after[0].values) if s is counted[0] else s for s in before]
    raise CannotBe("unclear", "That line corrects itself. Say the hand once more, as it was.")


def hand_to_correct(sayings: Sequence[Saying], scene: Scene, asker: Asker) -> int | None:
    if scene.correcting:
        return scene.correcting
    draft, kinds = scene.draft, [saying.kind for saying in sayings]
    open_hand = None if scene.hand.number > draft.last_number else draft.evening.hand
    ended = draft.last_number - bool(open_hand)
    if (number := _numbered(sayings, ended)) is not None:
        return (
            None if number == ended + 1 and not open_hand and is_whole(sayings) else draft.hand(number).number
        )
    said = [saying for saying in sayings if not isinstance(saying.kind, Cue) or saying.kind is Cue.NAMES]
    is_ahead = bool(said) and all(
        Mark.AHEAD in s.marks and Mark.PAST not in s.marks and isinstance(s.kind, Change) for s in said
    )
    if (
        scene.is_later
        or not draft.last_number
        or (is_ahead and not {Cue.SWAP, Cue.NOT, Cue.NOT_ALONE} & {*kinds})
    ):
        return None
    is_sure, is_whole_hand = says_it_was_wrong(sayings), is_whole(sayings)
    points_back = scene.goes_on or any(_points_back(saying) for saying in sayings)
    if Cue.LAST_HAND in kinds and ended:
        is_restated = is_sure or any(Mark.PAST in s.marks for s in sayings if s.kind is Cue.LAST_HAND)
        return ended if is_restated or not is_whole_hand or _asked(ended, asker) else None
    is_of_the_deal = all(isinstance(saying.kind, Change | Stakes) for saying in said)
    if open_hand and (not draft.unspoken or (is_sure and is_of_the_deal)):
        is_late = (points_back and open_hand.play.turns and is_of_the_deal) or {*kinds} & {*DENIALS}
        return open_hand.number if (is_sure or is_late) and not is_whole_hand else None
    if not ended:
        return None
    if is_whole_hand:
        is_in_doubt = scene.just_refused or (asker.present and _is_all_new(sayings, ended, scene))
        return ended if is_sure and (not is_in_doubt or _asked(ended, asker)) else None
    return ended if is_sure or points_back or _seems_to_point_back(said, ended, scene, asker) else None


def _side_of(number: int, scene: Scene) -> set[str]:
    reckoning = scene.draft.reckoning(number)
    return {scene.people.now.names[reckoning.deal.seats[seat]] for seat in reckoning.side or ()}


def _is_all_new(sayings: Sequence[Saying], ended: int, scene: Scene) -> bool:
    """Other people and another count: "sorry" may be for the wait, and not for the hand before."""
    score, side = scene.draft.hand(ended).score, _side_of(ended, scene)
    named = {name for saying in sayings for name in (*saying.doers, *saying.values.names)}
    counts = {number for saying in sayings for number in saying.values.numbers}
    is_told_anew = not counts or not isinstance(score, st.Score) or score.told.points not in counts
    only_sorry = all(saying.kind is Cue.WRONG for saying in sayings if isinstance(saying.kind, Cue))
    return only_sorry and not side <= named and (not side & named or (bool(counts) and is_told_anew))


def _points_back(saying: Saying) -> bool:
    is_of_the_play = saying.kind is Side.PASS or isinstance(saying.kind, Cards)
    return saying.kind in _BACK or (Mark.BACK in saying.marks and not is_of_the_play)


def says_it_was_wrong(sayings: Sequence[Saying]) -> bool:
    return any(saying.kind in _SURE or Mark.SURE in saying.marks for saying in sayings)


def is_whole(sayings: Sequence[Saying]) -> bool:
    """Whether it tells a hand from the pick to the result, or near enough to be taken for one."""
    kinds = [saying.kind for saying in sayings]
    names = {
        name
        for saying in sayings
        if isinstance(saying.kind, Side | Result | AllPass) or saying.kind in (Cue.NAMES, Stakes.CRACK)
        for name in (*saying.values.names, *(() if saying.kind is Stakes.CRACK else saying.doers))
    }
    if any(isinstance(kind, AllPass) for kind in kinds):
        return bool(names) and any(saying.values.games for saying in sayings)
    return any(isinstance(kind, Result) for kind in kinds) and (
        len(names) > 1 or (bool(names) and Side.ALONE in kinds)
    )


def _numbered(sayings: Sequence[Saying], ended: int) -> int | None:
    for saying in sayings:
        if saying.kind is Cue.HAND_NUMBER:
            return saying.values.numbers[0]
        if saying.kind in (Cue.HANDS_AGO, Cue.HAND_BEFORE):
            return max(ended + 1 - (*saying.values.numbers, 2)[0], 0)
    return None


def _asked(ended: int, asker: Asker) -> bool:
    if not asker.present:
        raise CannotBe(
            "incomplete", f"That could be hand {ended} or a new hand. For hand {ended}, begin with fix."
        )
    return is_for_the_last(asker, "that", ended)


def _seems_to_point_back(said: Sequence[Saying], ended: int, scene: Scene, asker: Asker) -> bool:
    """With no word that says so: some things cannot begin a hand, and some are odd in the past tense."""
    reckoning, kinds = scene.draft.reckoning(ended), {saying.kind for saying in said}
    is_past = any(Mark.PAST in saying.marks for saying in said)
    if reckoning.scores is None or any(isinstance(kind, AllPass | Trouble) for kind in kinds):
        return False
    if kinds <= {Side.IS_PARTNER, Side.PARTNERED}:
        return not any(saying.kind is Side.PARTNERED and saying.subject for saying in said)
    if kinds <= {Side.ALONE, Side.TOGETHER, Stakes.DOUBLER, Stakes.TIMES, Result.DEFENDERS_COUNT}:
        return is_past
    if kinds <= {Side.PICK, Side.IS_PARTNER, Side.PARTNERED} and is_past:
        named = {name for saying in said for name in (*saying.doers, *saying.values.names)}
        return named == _side_of(ended, scene) or (asker.present and is_for_the_last(asker, "that", ended))
    if all(
        isinstance(saying.kind, Result) and not saying.doers and saying.who is not Who.NOBODY
        for saying in said
    ):
        return (
            is_past
            if kinds <= {Result.SCHNEIDER, Result.NO_TRICK, Result.FIGURE} and is_past
            else _asked(ended, asker)
        )
    return False
