"""A hand in words: its tricks, and its reckoning spelled out."""

from collections.abc import Sequence

from referee.evening.hand import Hand
from referee.evening.reckoning import Reckoning, reckon
from referee.game.all_pass import Singled
from referee.game.cards import ALL_POINTS, POINTS, SPELLINGS, UNDER, each, points_in, spelled, spoken
from referee.game.declarations import DECLARED, DOUBLING
from referee.game.play import Play
from referee.game.pots import shares
from referee.game.rules import Rules
from referee.game.scoring import NO_TRICK, SCHNEIDER, WINS, Outcome, bump, point_spans
from referee.game.words import listed, present, signed, spaced
from referee.judge.claims import as_shown
from referee.judge.counts import Count
from referee.judge.deals import BURY, Deals, under_points
from referee.judge.verdict import ruled_on
from referee.record.disputed import A_LAY_DOWN
from referee.views.claim_text import claim_sentence


def trick_points(play: Play) -> list[int]:
    """The points in each completed trick. An under of unknown worth counts for nothing."""
    worth = (*POINTS[:UNDER], under_points(play) or 0)
    return [sum(worth[turn.card] for turn in trick) for trick in play.tricks[: len(play.winners)]]


def trick_worths(play: Play) -> list[str]:
    is_unknown = under_points(play) is None
    return [
        f"{points}{' + under' * (is_unknown and any(turn.card == UNDER for turn in trick))}"
        for points, trick in zip(trick_points(play), play.tricks, strict=False)
    ]


def trick_cells(play: Play, index: int) -> list[str]:
    return [f"{play.names[turn.seat]} {SPELLINGS[turn.card]}" for turn in play.tricks[index]]


def trick_rows(play: Play) -> list[list[str]]:
    rows, points = [], trick_worths(play)
    for index in range(len(play.tricks)):
        cards = trick_cells(play, index)
        taken = ""
        if index < len(play.winners):
            taken = f"{play.names[play.winners[index]]} takes {points[index]}"
        rows.append([str(index + 1), *cards, *[""] * (play.rules.handed - len(cards)), taken])
    return rows


def call_text(play: Play) -> str:
    """What was said aloud before the first card."""
    sentences = []
    if play.picker is not None:
        how = " and goes alone" if play.alone else ""
        if play.contract.called is not None:
            how = f" and called {spoken(play.contract.called)}{' with an under' if play.under else ''}"
        sentences.append(f"{play.names[play.picker]} picked{how}.")
    elif play.all_passed:
        sentences.append("All passed.")
    sentences += [f"{play.names[s.seat]} {DECLARED[s.word]}." for s in play.said if s.word in DOUBLING]
    return " ".join(sentences)


def events(hand: Hand, face_up: bool = False) -> list[str]:
    """What there is to say of a hand's cards besides its tricks, once it is over.

    With `face_up`, a claim is judged by the play and the cards shown alone.
    """
    play, sentences = hand.play, []
    if play.picker is not None and play.rules.blind and play.turns and not hand.faults:
        bury = Deals(play).places()[BURY]
        if bury.bit_count() == play.rules.blind:
            sentences.append(
                f"{play.names[play.picker]} buried {spelled(each(bury))}, worth {points_in(bury)}."
            )
    if play.known.under is not None:
        sentences.append(f"The under was {SPELLINGS[play.known.under]}.")
    if play.lay_down and not hand.faults:
        name = play.names[play.lay_down.seat]
        if play.lay_down.word == "concede":
            sentences.append(f"{name} gave up the rest.")
        else:
            sentences.append(claim_sentence(as_shown(play) if face_up else play, name))
    if play.excused:
        sentences.append("The table let a fault stand.")
    return sentences


def outcome_text(reckoning: Reckoning, names: Sequence[str]) -> str:
    """`names` are by person."""
    seated = [names[person] for person in reckoning.deal.seats]
    ruling = reckoning.hand and reckoning.hand.ruling
    if reckoning.scores is None:
        return (
            "Not scored: see its finding."
            if reckoning.findings
            else f"Not scored yet: it needs {reckoning.lacks}."
        )
    if ruling and ruling.offender is not None:
        level = {SCHNEIDER: ", as a schneider", NO_TRICK: ", as a no-trick"}.get(ruling.level, "")
        penalty = "pays the penalty" if any(reckoning.scores) else "costs the hand, which is thrown in"
        return f"A misplay: {seated[ruling.offender]} {penalty}{level}."
    if reckoning.side and reckoning.tally:
        return _picked_text([seated[seat] for seat in reckoning.side], reckoning.tally, reckoning.rules)
    if reckoning.singled:
        return _all_pass_text(reckoning, reckoning.singled, seated)
    if reckoning.ante:
        return f"All passed. Everyone puts in {reckoning.ante}, for a new pot of {reckoning.paid_in}."
    return "A misdeal: the hand is thrown in." if ruling else "All passed, and the hand is thrown in."


def _picked_text(side: list[str], count: Count, rules: Rules) -> str:
    won, level = count.outcome
    who = f"{side[0]}, alone," if len(side) == 1 else f"{side[0]} (picker) and {side[1]}"
    points = "" if count.points is None else f", {count.points} to {ALL_POINTS - count.points}"
    if count.points is None and (span := point_spans(rules).get(count.outcome)):
        points = f" with {span[0]} to {span[-1]} points"
    how = {SCHNEIDER: ", which pays double", NO_TRICK: ": every trick" if won else ": no trick"}.get(
        level, ""
    )
    return f"{who} {'WON' if won else 'LOST'}{points}{how}."


def _all_pass_text(reckoning: Reckoning, singled: Singled, seated: list[str]) -> str:
    who = listed(seated[seat] for seat in singled.seats)
    if not who:
        return f"Nobody won the {reckoning.kind}."
    if not any(reckoning.scores or ()):
        return f"{who} tied in the {reckoning.kind}, and nobody pays."
    second = "" if singled.second is None else f", and {seated[singled.second]} was second"
    points = f" with {reckoning.points[singled.seats[0]]}" if reckoning.points else ""
    return f"{who} {'WON' if singled.win else 'LOST'} the {reckoning.kind}{points}{second}."


def multiplier_text(reckoning: Reckoning) -> str:
    """Why the scores are more than the score table's, or nothing."""
    hand, sentences = reckoning.hand, []
    if reckoning.multiplier > 1 and hand and any(reckoning.scores or ()) and not reckoning.ante:
        causes = [f"doubler x{hand.doubler}"] * (hand.doubler > 1) + [f"times {hand.times}"] * (
            hand.times > 1
        )
        causes += [
            f"{hand.play.names[s.seat]} {DECLARED[s.word]}" for s in hand.play.said if s.word in DOUBLING
        ]
        cap = ", at the cap" if reckoning.multiplier == hand.rules.max_multiplier else ""
        sentences.append(f"Stakes x{reckoning.multiplier} ({', '.join(causes)}{cap}).")
    if (
        reckoning.tally
        and reckoning.scores
        and bump(reckoning.rules, reckoning.tally.outcome, reckoning.picker or 0) > 1
    ):
        sentences.append("Doubled on the bump.")
    return " ".join(sentences)


def pot_text(reckoning: Reckoning, names: Sequence[str]) -> str:
    if not (reckoning.paid_in and reckoning.side):
        return ""
    pot, seats = abs(reckoning.paid_in), reckoning.deal.seats
    parts = {names[seats[seat]]: part for seat, part in shares(reckoning.rules, pot, reckoning.side).items()}
    each = f": {listed(f'{name} {part}' for name, part in parts.items())}" * (len(parts) > 1)
    who = "They" if each else listed(parts)
    return f"{who} {'matched' if reckoning.paid_in > 0 else 'took'} the pot of {pot}{each}."


def ruling_terms(reckoning: Reckoning) -> str:
    """How the amount of a penalty comes about."""
    hand, rules = reckoning.hand, reckoning.rules
    if not (hand and hand.ruling and hand.ruling.offender is not None and any(reckoning.scores or ())):
        return ""
    seats = range(rules.handed)
    offender, level, side = hand.ruling.offender, hand.ruling.level, reckoning.side
    name = hand.play.names[offender]
    if not side or rules.penalty != "forfeit":
        times = {SCHNEIDER: "doubled", NO_TRICK: "tripled"}.get(level)
        each = max(reckoning.scores or ())
        known = rules.penalty == "forfeit" and "The sides were not known, so"
        return spaced(
            known, f"{name} pays each other player {each}{f', the penalty {times}' if times else ''}."
        )
    names = hand.play.names
    picking, defenders = (
        listed(names[seat] for seat in side),
        listed(names[s] for s in seats if s not in side),
    )
    bumped = offender in side and bump(rules, Outcome(False, level), side[0]) > 1
    how = present(
        WINS[level],
        bumped and "doubled on the bump",
        reckoning.multiplier > 1 and f"times {reckoning.multiplier}",
    )
    winners = defenders if offender in side else picking
    return (
        f"It was {picking} (picking) against {defenders}. {name} alone pays what {winners} would "
        "have had for "
        f"{', '.join(how)}."
    )


def ruling_lines(reckoning: Reckoning, names: Sequence[str]) -> list[str]:
    """What was done wrong, and what the ruling took the place of. Nothing until the hand is over."""
    hand = reckoning.hand
    if not hand or reckoning.scores is None or not (hand.ruling or hand.play.excused or hand.disputed):
        return []
    faults = [*hand.disputed, *(f.message for f in ruled_on(hand.history, hand.ruling is not None))]
    played = reckon(hand._replace(ruling=None, result=None, history=())) if hand.ruling else None
    return present(
        *(f"Ruled on: {fault}" for fault in faults),
        any(not fault.startswith(A_LAY_DOWN) for fault in faults)
        and not hand.ruling
        and "The table let it stand.",
        played and played.scores and f"The ruling takes the place of this: {outcome_text(played, names)}",
    )


def summary(reckoning: Reckoning, names: Sequence[str]) -> str:
    is_out = reckoning.deal.seats and not reckoning.ante
    sitters = listed(names[person] for person in reckoning.deal.sitters) if is_out else ""
    parts = [
        outcome_text(reckoning, names),
        ruling_terms(reckoning),
        multiplier_text(reckoning),
        pot_text(reckoning, names),
        sitters and f"{sitters} sat out.",
    ]
    return " ".join(part for part in parts if part)


def score_cells(reckoning: Reckoning, names: Sequence[str]) -> list[str]:
    deal, scores = reckoning.deal, dict(reckoning.changes)
    return [
        f"{names[person]} {signed(scores[person]) if person in scores else 'out'}"
        for person in deal.seating.present
    ]
