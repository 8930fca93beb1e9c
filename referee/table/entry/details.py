"""Questions that a statement raises before it can be entered."""

from dataclasses import replace

from referee.evening.hand import Hand
from referee.evening.seating import Seating
from referee.game.cards import UNDER
from referee.game.scoring import NO_TRICK, SCHNEIDER, Told
from referee.game.words import folded
from referee.record import statement as st
from referee.table.names import full_name, starting_with
from referee.table.questions import Asker, Question


def clarified(statement: st.Statement, hand: Hand, asker: Asker) -> st.Statement:
    match statement:
        case st.Score(told=Told(0 | 120 as points, _, None)) if asker.present:
            level = SCHNEIDER if asker.confirm("took-a-trick", True, points=points) else NO_TRICK
            return replace(statement, told=Told(points, None, level))
        case st.AllPassScore():
            return with_second(statement, hand, asker)
        case st.Join():
            return _with_seat(_coming_back(statement, hand.deal.seating, asker), hand.deal.seating, asker)
        case st.Plays(cards=[first, face]) if first == UNDER and asker.present:
            if asker.choose("face-or-played", ("face", "played")) == "face":
                return st.Under(face)
    return statement


def with_second(score: st.AllPassScore, hand: Hand, asker: Asker) -> st.AllPassScore:
    is_open = score.game == "leaster" and len(score.players) == 1 and score.second is None
    if not (is_open and hand.rules.pays_second and asker.present) or hand.play.finished:
        return score
    others = [name for name in hand.play.names if name not in score.players]

    def read(text: str) -> tuple[str, ...]:
        return () if folded(text) in ("tie", "a tie", "nobody") else (full_name(text, others),)

    return replace(score, second=asker.ask(Question("second", choices=(*others, "a tie")), read))


def _coming_back(join: st.Join, seating: Seating, asker: Asker) -> st.Join:
    """The start of the name of one who left may be that person, or a newcomer's whole name."""
    gone = [seating.names[person] for person in sorted(seating.away)]
    if folded(join.name) in seating.by_name or not starting_with(join.name, gone):
        return join
    name = full_name(join.name, gone)
    return replace(join, name=name) if asker.confirm("coming-back", join.name.islower(), name=name) else join


def _with_seat(join: st.Join, seating: Seating, asker: Asker) -> st.Join:
    names = seating.names_present
    if not names or join.after or not asker.present:
        return join
    facts = {"name": join.name, "usual": None if folded(join.name) in seating.by_name else names[-1]}
    after = asker.ask(Question("seat", facts, names, ""), lambda text: text and full_name(text, names))
    return replace(join, after=after or None)
