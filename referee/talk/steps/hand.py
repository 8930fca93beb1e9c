"""A whole hand by steps: who picked, with whom, and how it went."""

from collections.abc import Sequence

from referee.record import statement as st
from referee.table.asker import Asker
from referee.talk import slots
from referee.talk.form import Form
from referee.talk.hands import in_order
from referee.talk.scene import Scene


def ask_hand(
    scene: Scene,
    asker: Asker,
    picker: str | None = None,
    can_follow: bool = False,
    side: Sequence[str] = (),
    counts: Sequence[int] = (),
) -> tuple[st.InHand | st.Deal, ...]:
    """As much of it as the hand in the scene lacks. `picker` is empty if nobody picked."""
    form, play = Form(scene.hand, scene.people, counts=counts), scene.hand.play
    if side:
        picker, form.partner, form.is_alone = side[0], "".join(side[1:]) or None, len(side) == 1
    if picker is None and play.picker is None and not play.all_passed:
        picker = asker.ask(slots.picker_question(play, scene.people.in_hand))
    if picker == "" or play.all_passed:
        return scene.stored(slots.ask_all_pass(form, asker, can_follow))
    form.picker = picker
    ending = slots.ending(form, asker, can_follow)
    return scene.stored(in_order([*form.said, *ending]))
