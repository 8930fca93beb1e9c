"""What a ruling costs, and what the table must be asked before that is known."""

from collections.abc import Sequence

from referee.evening.hand import Hand
from referee.evening.reckoning import reckon
from referee.evening.steps import apply
from referee.game.scoring import NO_TRICK, PLAIN, SCHNEIDER, WINS
from referee.game.words import signed
from referee.judge.claims import as_shown
from referee.judge.sides import picking_side, side_face_up
from referee.record import statement as st
from referee.table.asker import Asker
from referee.table.questions import Choice, Question, people

_UNKNOWN, _NOBODY = Choice("", "Not known"), Choice("", "Nobody")


def cost_of(hand: Hand, ruling: st.Ruling) -> str:
    """Who would pay what."""
    ruled = apply(hand._replace(has_deal_line=True), ruling, hand.lines[-1] + 1)
    if (scores := reckon(ruled).scores) is None:
        return "nobody pays now, and the cards count as played"
    if ruled.thrown_in:
        return "throw the hand in: nobody pays"
    pairs = sorted(zip(hand.play.names, scores, strict=True), key=lambda pair: pair[1])
    points = ", ".join(f"{name} {signed(score)}" for name, score in pairs if score) or "nobody pays"
    return f"{'it counts as played' if isinstance(ruling, st.Stand) else 'the hand ends'}: {points}"


def public_cost(hand: Hand, name: str, level: int = PLAIN) -> str:
    """Of a misplay, without telling the sides."""
    play = hand.play
    sides_are_public = not play.partner_cards or play.finished or play.scored_side or side_face_up(play)
    if sides_are_public or hand.rules.penalty != "forfeit":
        return cost_of(hand, st.Misplay(name, level))
    return f"the hand ends: {name} alone pays the other side for {WINS[level]}"


def penalties(hand: Hand, name: str, sides_are_told: bool = False) -> list[Choice[st.Ruling]]:
    ways = [
        (PLAIN, f"Misplay by {name}", "misplay"),
        (SCHNEIDER, "As a schneider", "schneider"),
        (NO_TRICK, "As a no-trick", "no-trick"),
    ]
    choices: list[Choice[st.Ruling]] = []
    for level, label, word in ways[:1] if hand.rules.penalty == "redeal" else ways:
        ruling = st.Misplay(name, level)
        cost = cost_of(hand, ruling) if sides_are_told else public_cost(hand, name, level)
        choices.append(Choice(ruling, label, cost, word))
    return choices


def other_rulings(hand: Hand) -> list[Choice[st.Ruling]]:
    return [
        Choice(st.Misdeal(), "Misdeal", cost_of(hand, st.Misdeal())),
        Choice(st.Stand(), "Let it stand", cost_of(hand, st.Stand()), word="stand"),
    ]


def what_a_forfeit_needs(
    hand: Hand, offender: str, asker: Asker, sides_are_told: bool = False
) -> list[st.InHand]:
    """The sides, and in a hand that nobody entered, the cracks."""
    play, rules, names = hand.play, hand.rules, hand.play.names
    if not asker.present or rules.penalty != "forfeit" or play.all_passed or hand.faults or hand.ruling:
        return []
    if sides_are_told:
        return [] if play.turns or play.said else _declared(hand, asker)
    known = as_shown(play) if hand.result is None else play  # a result has told the sides
    if picking_side(known, frozenset([hand.deal.seat(offender)])):
        return []
    if rules.partner == "queens":
        first = _who(asker, "Who had a black queen?", names, _UNKNOWN)
        second = first and _who(asker, "Who had the other?", [n for n in names if n != first], _UNKNOWN)
        return [st.Partner(first), st.Partner(second)] if second else []
    said: list[st.InHand] = []
    if play.picker is not None:
        picker = names[play.picker]
    elif picker := _who(
        asker, "The penalty depends on the sides. Who picked?", names[hand.passes :], _UNKNOWN
    ):
        said.append(st.Pick(picker))
    else:
        return []
    if rules.partner != "none":
        if not (partner := _partner(hand, picker, asker)):
            return said
        said.append(partner)
    return said if play.turns or play.said else said + _declared(hand, asker)


def _partner(hand: Hand, picker: str, asker: Asker) -> st.InHand | None:
    play, rules = hand.play, hand.rules
    choices: list[Choice[st.InHand | None]] = [
        Choice(st.Partner(name), name, look="name") for name in play.names if name != picker
    ]
    if not play.turns and play.contract.called is None:
        choices.append(Choice(st.Alone(), "Alone"))
    elif rules.partner == "jack" or rules.call_own_ace:
        choices.append(Choice(st.Partner(None), "Alone"))
    unknown = Choice(None, _UNKNOWN.label)
    return asker.ask(Question(f"Who was {picker}'s partner?", [*choices, unknown], default=unknown))


def _declared(hand: Hand, asker: Asker) -> list[st.InHand]:
    said: list[st.InHand] = []
    for kind in (st.Crack, st.Recrack, st.Castrate)[: len(hand.rules.cracks)]:
        if not (name := _who(asker, f"Did anyone {kind.word}?", hand.play.names, _NOBODY)):
            break
        said.append(kind(name))
    if hand.rules.blitz != "never" and (name := _who(asker, "Did anyone blitz?", hand.play.names, _NOBODY)):
        said.append(st.Blitz(name))
    return said


def _who(asker: Asker, text: str, names: Sequence[str], none: Choice[str]) -> str:
    return asker.ask(Question(text, [*people(names), none], default=none))
