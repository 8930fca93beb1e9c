"""Words that take back or mend the last entry, when that is no part of a hand."""

from collections.abc import Sequence
from dataclasses import replace

from referee.game.errors import CannotBe
from referee.game.words import capital
from referee.record import statement as st
from referee.table import commands as c
from referee.table.asker import Asker
from referee.table.in_words import statement_text
from referee.table.questions import Choice, Question
from referee.talk import slots
from referee.talk.amounts import amount_of
from referee.talk.examples import A_FIX
from referee.talk.grammar import Change, Cue, Result
from referee.talk.sayings import Saying
from referee.talk.scene import Scene
from referee.talk.which_hand import says_it_was_wrong


def of_the_last_entry(sayings: Sequence[Saying], scene: Scene, asker: Asker) -> c.Command | None:
    """Taking it back; or mending it, if it was typed and is no part of a hand."""
    kinds = {saying.kind for saying in sayings} - {Cue.WRONG, Cue.IT_WAS, Cue.ALSO, Cue.THEN}
    is_sure = says_it_was_wrong(sayings) or any(saying.kind is Cue.IT_WAS for saying in sayings)
    if scene.correcting or not is_sure:
        return None
    if kinds == {Cue.UNDO}:
        return "undo"
    earlier = [
        pair
        for pair in scene.draft.latest(3)
        if not isinstance(pair[1], st.Heading | st.End) or isinstance(pair[1], st.Stake)
    ]
    if not earlier or not isinstance(last := earlier[0][1], st.BetweenHands | st.Stake):
        return None
    if last == st.PaidAll() or scene.draft.is_listed(earlier[0][0]):
        return None
    line, said = earlier[0][0], [saying for saying in sayings if saying.kind in kinds - {Cue.NOT, Cue.UNDO}]
    wrong = [name for saying in sayings if saying.kind is Cue.NOT for name in saying.values.names]
    if kinds - {Cue.UNDO} == {Cue.TWICE}:
        return "undo" if earlier[1:] and earlier[1][1] == last else None
    if len(said) != 1:
        return None
    kind, values = said[0].kind, said[0].values
    if len(wrong) == 1 and wrong[0] in st.names_in(last) and (kind is Cue.NAMES or isinstance(kind, Change)):
        new = next((name for name in (*said[0].doers, *values.names) if name not in st.names_in(last)), None)
        if (
            kind is Cue.NAMES
            and _is_in_the_last_hand(wrong[0], scene)
            and _is_the_hand_meant(last, scene, asker)
        ):
            return None
        if new:
            return c.FixLine(line, st.with_names(last, lambda name: new if name == wrong[0] else name))
    is_same_payment = (
        kind is Change.PAID
        and isinstance(last, st.Paid)
        and (*said[0].doers, *values.names) == (last.payer, last.payee)
    )
    is_an_amount = is_same_payment or kind is Cue.COINS or (kind is Result.FIGURE and values.numbers[0] < 10)
    if (
        isinstance(last, st.Paid | st.Stake)
        and is_an_amount
        and (values.money or values.units or values.numbers)
    ):
        amount, sign = amount_of(values)
        return c.FixLine(line, replace(last, amount=amount, currency=sign or last.currency))
    if kind is Result.FIGURE and isinstance(last, st.Double | st.Fine) and 0 < values.numbers[0] <= 20:
        return c.FixLine(
            line,
            st.Double(*values.numbers)
            if isinstance(last, st.Double)
            else st.Fine(last.player, *values.numbers),
        )
    if kind in (Cue.NAMES, Result.FIGURE) and scene.draft.last_number and not wrong:
        if not (kind is Result.FIGURE and isinstance(last, st.Paid)):
            raise CannotBe(
                "unclear", f"That could correct the last hand or what was entered after it. {A_FIX}"
            )
        if not _is_the_hand_meant(last, scene, asker):
            return c.FixLine(line, replace(last, amount=amount_of(values)[0]))
    return None


def _is_in_the_last_hand(name: str, scene: Scene) -> bool:
    draft = scene.draft
    said = draft.statements(draft.hand(draft.last_number)) if draft.last_number else ()
    public = (
        statement for _, statement in said if not isinstance(statement, st.Deal | st.Private | st.Result)
    )
    return any(name in st.names_in(statement) for statement in public)


def _is_the_hand_meant(last: st.Statement, scene: Scene, asker: Asker) -> bool:
    """When the words fit both."""
    number, word = scene.draft.last_number, "payment" if isinstance(last, st.Paid) else "other"
    choices = [
        Choice(True, f"Hand {number}", word="hand"),
        Choice(False, capital(word), statement_text(last)),
    ]
    question = Question(f"Does that correct hand {number}, or what was entered after it?", choices)
    return slots.need(
        asker, question, f"whether it is the hand, with fix {number}, or what came after it, with undo"
    )
