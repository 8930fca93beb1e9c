"""What a misplay costs, and what the table must be asked before that is known."""

from collections.abc import Sequence

from referee.evening.hand import Hand
from referee.evening.reckoning import reckon
from referee.evening.steps import apply
from referee.game.scoring import PLAIN
from referee.game.words import folded
from referee.judge.claims import as_shown
from referee.judge.sides import picking_side, side_face_up
from referee.record import statement as st
from referee.table.names import full_name
from referee.table.questions import Asker, Question, Topic
from referee.table.replies import Cost

_UNKNOWN, _NOBODY, _ALONE = "not known", "nobody", "alone"


def cost_of(hand: Hand, name: str, level: int = PLAIN) -> Cost:
    ruled = apply(hand._replace(has_deal_line=True), st.Misplay(name, level), hand.lines[-1])
    return tuple(zip(hand.play.names, reckon(ruled).scores or (), strict=False))


def public_cost(hand: Hand, name: str) -> Cost | None:
    """None if it would tell the sides."""
    play = hand.play
    sides_are_public = not play.partner_cards or play.finished or play.scored_side or side_face_up(play)
    return cost_of(hand, name) if sides_are_public or hand.rules.penalty != "forfeit" else None


def what_a_forfeit_needs(hand: Hand, offender: str, asker: Asker) -> list[st.InHand]:
    """The sides, and in a hand that nobody entered, the cracks."""
    play, rules, names = hand.play, hand.rules, hand.play.names
    if not asker.present or rules.penalty != "forfeit" or play.all_passed or hand.faults or hand.ruling:
        return []
    known = as_shown(play) if hand.result is None else play  # a result has told the sides
    if picking_side(known, frozenset([hand.deal.seat(offender)])):
        return []
    if rules.partner == "queens":
        first = _who(asker, "a-queen", names, _UNKNOWN)
        second = first and _who(asker, "other-queen", [name for name in names if name != first], _UNKNOWN)
        return [st.Partner(first), st.Partner(second)] if second else []
    said: list[st.InHand] = []
    picker = (
        names[play.picker]
        if play.picker is not None
        else _who(asker, "who-picked", names[hand.passes :], _UNKNOWN)
    )
    if not picker:
        return []
    said += [st.Pick(picker)] * (play.picker is None)
    if rules.partner != "none":
        is_open = not play.turns and play.contract.called is None
        can_be_alone = is_open or rules.partner == "jack" or rules.call_own_ace
        others = [name for name in names if name != picker] + [_ALONE] * can_be_alone
        if not (
            partner := _who(
                asker, "partner-was" if can_be_alone else "partner-only", others, _UNKNOWN, picker=picker
            )
        ):
            return said
        is_alone = partner == _ALONE and _ALONE not in names
        said.append(st.Alone() if is_alone and is_open else st.Partner(None if is_alone else partner))
    return said + ([] if play.turns or play.said else _declared(hand, asker))


def _declared(hand: Hand, asker: Asker) -> list[st.InHand]:
    said: list[st.InHand] = []
    for kind in (st.Crack, st.Recrack, st.Castrate)[: len(hand.rules.cracks)]:
        if not (name := _who(asker, "declared", hand.play.names, _NOBODY, word=kind.word)):
            break
        said.append(kind(name))
    if hand.rules.blitz != "never" and (
        name := _who(asker, "declared", hand.play.names, _NOBODY, word="blitz")
    ):
        said.append(st.Blitz(name))
    return said


def _who(asker: Asker, topic: Topic, names: Sequence[str], none: str, **facts: object) -> str:
    def read(text: str) -> str:
        is_none = folded(text) in (_UNKNOWN, _NOBODY, "unknown", "no", "none", "?") and text not in names
        return "" if is_none else full_name(_ALONE if text == "-" else text, names)

    return asker.ask(Question(topic, facts, (*names, none), none), read)
