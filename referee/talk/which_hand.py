"""Whether a line corrects a hand, and which. In doubt it asks, and a pipe refuses."""

from collections.abc import Sequence

from referee.game.errors import CannotBe
from referee.record import statement as st
from referee.table.asker import Asker
from referee.table.entry.places import is_for_the_last
from referee.table.questions import Choice, Question
from referee.talk.examples import NoReading
from referee.talk.grammar import AllPass, Cards, Change, Cue, Result, Side, Stakes, Trouble, Who
from referee.talk.hands import DENIED
from referee.talk.sayings import Saying
from referee.talk.scene import Scene
from referee.talk.slots import need
from referee.talk.words import Mark

CONTRASTS = (Cue.NOT, Cue.NOT_ALONE, Cue.SWAP, Cue.WRONG_PICKER, Cue.WRONG_PARTNER, Cue.TWICE)
_SURE = (Cue.WRONG, Cue.UNDO, *CONTRASTS)
_LATELY = 3  # hands, within which a correction may be of one before the last
_COUNTS = (Result.COUNT, Result.FIGURE)
# These only point back, so with a whole hand they are no correction.
_BACK = (Cue.ALSO, Cue.IT_WAS, *DENIED)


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
    """None if the line is of the hand in view. A hand that it names beats any other sign."""
    draft, ended = scene.draft, scene.hands_ended
    if (named := _hand_named(sayings, scene, asker)) is not None:
        is_the_next = (
            named == draft.last_number + 1 == ended + 1 and is_whole(sayings) and not scene.correcting
        )
        return None if is_the_next else draft.hand(named).number
    if scene.correcting:
        return scene.correcting
    if scene.is_later or not draft.last_number or _looks_ahead(sayings):
        return None
    if draft.last_number > ended and _is_of_the_open_hand(sayings, scene):
        return draft.last_number if _mends_the_open_hand(sayings, scene) else None
    if ended and _mends_the_last_hand(sayings, scene, asker):
        return _one_of([ended, *_earlier_picks(sayings, scene)], asker)
    return None


def _hand_named(sayings: Sequence[Saying], scene: Scene, asker: Asker) -> int | None:
    ended, is_sure = scene.hands_ended, bool(scene.correcting) or says_it_was_wrong(sayings)
    for saying in sayings:
        match saying.kind:
            case Cue.HAND_NUMBER:
                return saying.values.numbers[0]
            case Cue.HANDS_AGO:
                return max(ended + 1 - saying.values.numbers[0], 0)
            case Cue.HAND_BEFORE:
                return max(ended - 1, 0)
            case Cue.HAND_PICKED if is_sure or _is_past(sayings):
                return _picked_by(saying.doer, scene, asker)
            case Cue.HAND_PICKED:
                raise NoReading
            case Cue.LAST_HAND if ended and not scene.is_later and not _looks_ahead(sayings):
                is_restated = is_sure or Mark.PAST in saying.marks or not is_whole(sayings)
                if is_restated or _asked(ended, asker):
                    return ended
    return _earlier_game(sayings, scene, asker) if is_sure and not scene.correcting else None


def _picked_by(name: str, scene: Scene, asker: Asker) -> int:
    hands = [n for n in range(scene.hands_ended, 0, -1) if _side_of(n, scene)[:1] == [name]]
    if not hands:
        raise CannotBe("not-so", f"No hand was entered with {name} as the picker.")
    return _one_of(hands, asker)


def _earlier_game(sayings: Sequence[Saying], scene: Scene, asker: Asker) -> int | None:
    """In "the leaster was cy's" it may be a leaster before the last hand that is meant."""
    games, ended = {game for saying in sayings for game in saying.values.games}, scene.hands_ended
    hands = [n for n in range(ended, 0, -1) if games and scene.draft.reckoning(n).kind in games]
    if not hands or hands[0] == ended:
        return None
    if any(saying.kind is Cue.NOT for saying in sayings):
        return _one_of(hands, asker)
    return _one_of([ended, hands[0]], asker) if ended - hands[0] < _LATELY else None


def _earlier_picks(sayings: Sequence[Saying], scene: Scene) -> list[int]:
    """A line such as "bo's partner was cy" takes it that Bo picked, which Bo may have done a hand earlier."""
    pickers = {saying.doer for saying in sayings if _is_of_the_picker(saying)}
    pickers |= {name for saying in sayings if saying.kind is Side.IS_PARTNER for name in saying.values.names}
    ended = scene.hands_ended
    if is_whole(sayings) or pickers & set(_side_of(ended, scene)):
        return []
    return [n for n in range(ended - 1, max(ended - _LATELY, 0), -1) if pickers & set(_side_of(n, scene)[:1])]


def _is_of_the_picker(saying: Saying) -> bool:
    is_such = saying.kind in (Side.PARTNERED, Side.ALONE, Cue.NOT_ALONE) or isinstance(saying.kind, Result)
    return is_such and bool(saying.subject) and len(saying.doers) == 1


def _one_of(hands: Sequence[int], asker: Asker) -> int:
    question = Question(
        "Which hand?", [Choice(number, f"Hand {number}", word=str(number)) for number in hands]
    )
    return need(asker, question, f"which hand, like: hand {hands[0]} was") if hands[1:] else hands[0]


def _is_past(sayings: Sequence[Saying]) -> bool:
    return any(Mark.PAST in saying.marks for saying in sayings)


def _looks_ahead(sayings: Sequence[Saying]) -> bool:
    """As "no, cy deals" does."""
    said = [saying for saying in sayings if not saying.is_a_cue]
    contrasts = any(saying.kind in (Cue.SWAP, Cue.NOT, Cue.NOT_ALONE) for saying in sayings)
    return bool(said) and not contrasts and all(s.looks_ahead and isinstance(s.kind, Change) for s in said)


def _is_of_the_deal(sayings: Sequence[Saying]) -> bool:
    return all(saying.is_a_cue or isinstance(saying.kind, Change | Stakes) for saying in sayings)


def _is_of_the_open_hand(sayings: Sequence[Saying], scene: Scene) -> bool:
    """Until someone has spoken in it, only its deal and stakes can be wrong."""
    return not scene.draft.unspoken or (says_it_was_wrong(sayings) and _is_of_the_deal(sayings))


def _mends_the_open_hand(sayings: Sequence[Saying], scene: Scene) -> bool:
    is_late = _points_back(sayings, scene) and bool(scene.hand.play.turns) and _is_of_the_deal(sayings)
    denies = any(saying.kind in DENIED for saying in sayings)
    return (says_it_was_wrong(sayings) or is_late or denies) and not is_whole(sayings)


def _mends_the_last_hand(sayings: Sequence[Saying], scene: Scene, asker: Asker) -> bool:
    ended, is_sure = scene.hands_ended, says_it_was_wrong(sayings)
    if is_whole(sayings):
        is_in_doubt = scene.just_refused or any(Mark.PERHAPS in saying.marks for saying in sayings)
        is_in_doubt = is_in_doubt or (asker.present and _is_all_new(sayings, ended, scene))
        return is_sure and (not is_in_doubt or _asked(ended, asker))
    said = [saying for saying in sayings if not saying.is_a_cue]
    return is_sure or _points_back(sayings, scene) or _seems_to_point_back(said, ended, scene, asker)


def _side_of(number: int, scene: Scene) -> list[str]:
    reckoning = scene.draft.reckoning(number)
    return [scene.people.now.names[reckoning.deal.seats[seat]] for seat in reckoning.side or ()]


def _is_all_new(sayings: Sequence[Saying], ended: int, scene: Scene) -> bool:
    """Other people and another count: "sorry" may be for the wait, and not for the hand before."""
    score, side = scene.draft.hand(ended).score, set(_side_of(ended, scene))
    named = {name for saying in sayings for name in saying.names}
    counts = {number for saying in sayings for number in saying.values.numbers}
    is_told_anew = not counts or not isinstance(score, st.Score) or score.told.points not in counts
    only_sorry = all(saying.kind is Cue.WRONG for saying in sayings if isinstance(saying.kind, Cue))
    return only_sorry and not side <= named and (not side & named or (bool(counts) and is_told_anew))


def _points_back(sayings: Sequence[Saying], scene: Scene) -> bool:
    def does(saying: Saying) -> bool:
        is_of_the_play = saying.kind is Side.PASS or isinstance(saying.kind, Cards)
        return saying.kind in _BACK or (Mark.BACK in saying.marks and not is_of_the_play)

    return scene.goes_on or any(map(does, sayings))


def says_it_was_wrong(sayings: Sequence[Saying]) -> bool:
    return any(saying.kind in _SURE or saying.marks & (Mark.SURE | Mark.PERHAPS) for saying in sayings)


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


def _asked(ended: int, asker: Asker) -> bool:
    if not asker.present:
        raise CannotBe(
            "incomplete", f"That could be hand {ended} or a new hand. For hand {ended}, begin with fix."
        )
    return is_for_the_last(asker, "that", ended)


def _seems_to_point_back(said: Sequence[Saying], ended: int, scene: Scene, asker: Asker) -> bool:
    """With no word that says so: some things cannot begin a hand, and some are odd in the past tense."""
    reckoning, kinds = scene.draft.reckoning(ended), {saying.kind for saying in said}
    is_past = _is_past(said)
    if reckoning.scores is None or any(isinstance(kind, AllPass | Trouble) for kind in kinds):
        return False
    if kinds <= {Side.IS_PARTNER, Side.PARTNERED}:
        return not any(saying.kind is Side.PARTNERED and saying.subject for saying in said)
    if kinds <= {Side.ALONE, Side.TOGETHER, Stakes.DOUBLER, Stakes.TIMES, Result.DEFENDERS_COUNT}:
        return is_past
    if kinds <= {Side.PICK, Side.IS_PARTNER, Side.PARTNERED} and is_past:
        named = {name for saying in said for name in saying.names}
        return named == set(_side_of(ended, scene)) or _asked(ended, asker)
    if not all(isinstance(s.kind, Result) and not s.doers and s.who is not Who.NOBODY for s in said):
        return False
    return (is_past and kinds <= {Result.SCHNEIDER, Result.NO_TRICK, Result.FIGURE}) or _asked(ended, asker)
