"""The commands that a line's clauses come to: its hands and its changes, in the order spoken."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, zip_longest

from referee.game.words import folded
from referee.record import statement as st
from referee.table import commands as c
from referee.table.asker import Asker
from referee.table.questions import Choice, Question
from referee.talk import corrections
from referee.talk.changes import changes_of, rules_of
from referee.talk.examples import NoReading
from referee.talk.form import Form
from referee.talk.grammar import AllPass, Change, Cue, Result, Side, Trouble
from referee.talk.hands import fill, in_order, statements_of
from referee.talk.last_entry import of_the_last_entry
from referee.talk.parser import Clause
from referee.talk.sayings import Saying, sayings_of
from referee.talk.scene import Scene
from referee.talk.slots import need
from referee.talk.steps.hand import ask_hand
from referee.talk.which_hand import CONTRASTS, as_last_said, hand_to_correct
from referee.talk.words import Mark

_DEALING = (Change.DEAL, Change.OUT)
_SEATS = (Change.JOIN, Change.LEAVE, Change.REPLACE, Change.TAKES_THE_SEAT, Change.SWITCH)
_RECENT = 8  # hands to offer
_AHEAD = (Cue.AHEAD, Cue.LASTING)
_ONWARD = (Cue.THEN, Cue.AFTER_THIS, *_AHEAD)
_RULES = (Change.RULE, Change.PRESET)


def commands_of(clauses: Sequence[Clause], scene: Scene, asker: Asker) -> list[c.Command]:
    sayings = [saying for saying in sayings_of(clauses, scene.people) if saying.kind is not Cue.ASIDE]
    for saying, following in pairwise(sayings):  # as in "everyone paid bo 5"
        if saying.kind in (Change.PAID_ALL, Change.PAID_UP) and not isinstance(following.kind, Change):
            raise NoReading
    kinds = [saying.kind for saying in sayings]
    if Cue.LASTING in kinds and not any(
        isinstance(kind, Change) and kind is not Change.DOUBLE for kind in kinds
    ):
        raise NoReading  # "doubled from now on" is no one hand's doubling
    if any(kind in _RULES for kind in kinds) and any(
        Mark.PAST in clause.marks for clause in clauses if clause.kind in (*_RULES, Cue.ASIDE)
    ):
        raise NoReading  # "we were playing doublers" only remembers
    if fix := of_the_last_entry(sayings, scene, asker):
        return [fix]
    commands: list[c.Command] = []
    for number, part in enumerate(_hand_by_hand(sayings)):
        commands += _of_one_hand(part, scene.a_hand_later() if number else scene, asker)
    if not commands:
        raise NoReading
    return commands


def _ends_a_hand(saying: Saying) -> bool:
    is_result = isinstance(saying.kind, Result | AllPass | Trouble) and saying.kind is not Trouble.STAND
    return (
        is_result
        or saying.kind is Side.ALL_PASS
        or (saying.kind in (Side.PASS, Side.PICK) and not saying.doers)
    )


def _hand_by_hand(sayings: list[Saying]) -> Iterator[list[Saying]]:
    """A second hand needs "then" before it, and names of its own."""

    def is_whole(some: list[Saying]) -> bool:
        return any(_ends_a_hand(saying) and saying.is_near and saying.doers for saying in some)

    start = 0
    for at, saying in enumerate(sayings):
        if saying.kind in _ONWARD and is_whole(sayings[start:at]) and is_whole(sayings[at:]):
            yield sayings[start:at]
            start = at
    yield sayings[start:]


def _in_three_parts(sayings: list[Saying]) -> tuple[list[Saying], list[Saying], list[Saying]]:
    """The changes before a hand, the hand itself, and the changes after it."""
    before, own, after = list[Saying](), list[Saying](), list[Saying]()
    is_onward = False  # since the hand's end
    for saying, following in zip_longest(sayings, sayings[1:]):
        has_ended = any(_ends_a_hand(said) or said.kind is Cue.NAMES for said in own)
        is_ahead = saying.looks_ahead or is_onward or (following and following.kind in _AHEAD)
        is_of_this_deal = saying.kind in _DEALING and not (has_ended and is_ahead)
        if saying.kind in _ONWARD:
            is_onward = has_ended
        elif is_of_this_deal or not isinstance(saying.kind, Change):
            own.append(saying)
        elif saying.kind in _RULES and has_ended and not is_ahead:
            raise NoReading  # it may be meant for that hand too
        else:
            (after if has_ended else before).append(saying)
    return before, own, after


def _of_one_hand(sayings: list[Saying], scene: Scene, asker: Asker) -> list[c.Command]:
    """With the changes that were said before it and after it."""
    if any(saying.kind is Change.OUT for saying in sayings):  # in "cy's in, gus is sitting" nobody joins
        here = set(map(folded, scene.people.now.names_present))
        sayings = [s for s in sayings if s.kind is not Change.JOIN or folded(s.values.new[0]) not in here]
    before, own, after = _in_three_parts(sayings)
    if not own and any(saying.kind is Cue.AFTER_THIS for saying in sayings):
        return _after_this_hand(before, scene, asker)
    if any(saying.kind is Cue.AFTER_THIS for saying in sayings) and not after:
        raise NoReading
    if any(saying.kind in _RULES for saying in before):
        if any(not saying.is_a_cue for saying in own):
            raise NoReading  # the hand would be read under the old rules
        own = []
    first = _entries(before, scene, asker, from_now=False)
    hand = _hand(own, scene.with_newcomers(first), asker) if own else []
    match first[-1:], hand:
        case [c.Enter(changes)], [c.Enter(statements)] if not isinstance(changes[0], st.Terms):
            first, hand = first[:-1], [c.Enter(changes + statements)]
    return [*first, *hand, *_entries(after, scene, asker, from_now=True)]


def _after_this_hand(sayings: list[Saying], scene: Scene, asker: Asker) -> list[c.Command]:
    if not sayings or any(saying.kind not in _SEATS for saying in sayings):
        raise NoReading
    (entry,) = _entries(sayings, scene, asker, from_now=False)
    assert isinstance(entry, c.Enter)
    return [replace(entry, after_this=True)]


def _missed_hand(sayings: list[Saying], scene: Scene, asker: Asker) -> c.Command:
    last = min(scene.hand.number - 1, scene.draft.last_number)
    places = [Choice(n, f"Before hand {n}", word=str(n)) for n in range(last, max(last - _RECENT, 0), -1)]
    question = Question("When was it played?", [Choice(0, "Just now", word="now"), *places])
    number = need(asker, question, "where it goes, like: fix 3 insert bo and di won 72") if places else 0
    scene = Scene.at_the_start_of(number, scene.draft) if number else scene
    said = [saying for saying in sayings if not saying.is_a_cue]
    fill(form := Form(scene.hand, scene.people), said, asker)
    statements = scene.stored(statements_of(form, asker)) if said else ask_hand(scene, asker)
    return c.Fix(number, c.InsertHand(statements)) if number else c.Enter(statements)


def _hand(sayings: list[Saying], scene: Scene, asker: Asker) -> list[c.Command]:
    if any(saying.kind is Cue.MISSED for saying in sayings):
        return [_missed_hand(sayings, scene, asker)]
    sayings = as_last_said(sayings, scene)
    if number := hand_to_correct(sayings, scene, asker):
        return [corrections.of_a_hand(number, sayings, scene, asker)]
    said = [saying for saying in sayings if not saying.is_a_cue]
    if any(saying.kind in (*CONTRASTS, Cue.COINS) for saying in sayings):
        raise NoReading
    if bare := [name for saying in said if saying.kind is Cue.NAMES for name in saying.doers]:
        is_a_side = len(bare) == 2 and not said[1:]
        if not (is_a_side or any(map(_ends_a_hand, said))):
            raise NoReading
    fill(form := Form(scene.hand, scene.people), said, asker)
    statements = statements_of(form, asker)
    return [c.Enter(scene.stored(statements))] if statements else []


def _entries(sayings: list[Saying], scene: Scene, asker: Asker, from_now: bool) -> list[c.Command]:
    """Changes go together, but for rules, a stake and a settling up, each of which is entered by itself."""
    commands: list[c.Command] = []
    statements: list[st.Statement] = []
    deals: list[st.Deal] = []

    def enter() -> None:
        if statements:
            commands.append(c.Enter(tuple(statements), from_now=from_now))
        statements.clear()

    if rules := rules_of([saying for saying in sayings if saying.kind in _RULES], asker):
        commands.append(c.Enter(rules, from_now=from_now))
    for saying in (saying for saying in sayings if saying.kind not in _RULES):
        left = [statement.player for statement in statements if isinstance(statement, st.Leave)]
        for change in changes_of(saying, scene.people.now, "".join(left[-1:]), asker):
            if isinstance(change, c.PayUp | st.Stake):
                enter()
                commands.append(
                    change if isinstance(change, c.PayUp) else c.Enter((change,), from_now=from_now)
                )
            elif isinstance(change, st.Deal):
                deals.append(change)
            elif change not in statements:  # "take ed off, he quit"
                statements.append(change)
    statements += in_order(deals)
    enter()
    return commands
