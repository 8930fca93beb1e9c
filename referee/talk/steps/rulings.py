"""From a dispute to a score or a ruling, by steps. Every ruling says who would pay what."""

from contextlib import suppress
from dataclasses import replace
from typing import TypeAlias

from referee.evening.hand import Hand
from referee.evening.steps import apply
from referee.game.cards import ALL_POINTS
from referee.game.errors import CannotBe
from referee.game.scoring import NO_TRICK, PLAIN, TO_WIN, Outcome, point_spans
from referee.game.words import counted
from referee.judge.laid_out import ClaimVerdict
from referee.record import statement as st
from referee.record.disputed import LAID_DOWN, disputed_note
from referee.record.tokens import Line
from referee.table import commands as c
from referee.table.asker import Asker
from referee.table.events import Judged
from referee.table.exchange import Exchange
from referee.table.questions import Choice, Question
from referee.table.rulings.penalties import other_rulings, penalties
from referee.talk.readings import heard
from referee.talk.scene import Scene
from referee.talk.steps.hand import ask_hand

_Said: TypeAlias = tuple[st.Statement, ...]


def dispute(exchange: Exchange, argument: c.Argument) -> None:
    if not (verdict := exchange.dispute(argument)):
        return
    scene, asker = Scene.at(exchange.draft), exchange.asker
    if not (scene.hand.deal.seats and (way := asker.ask(_what_now(verdict, scene)))):
        exchange.events.append(Judged(verdict))
        return
    if way == "ruling":
        said: _Said = _ruling_on(verdict, scene, asker)
    else:
        asker.heading = _least_taken(verdict)
        said = way if isinstance(way, tuple) else ask_hand(scene, asker, side=verdict.side)
        _check_score(said[-1], verdict, scene, asker)
        if not verdict.holds:
            verdict = verdict._replace(message=f"{verdict.message} The table accepted it all the same.")
    exchange.events.append(Judged(verdict, is_ruled_on=True))
    exchange.do(c.Enter(said, evidence=disputed_note(verdict.claimer, verdict.message, LAID_DOWN)))


def _what_now(verdict: ClaimVerdict, scene: Scene) -> Question[str | _Said]:
    """The score may be typed at once, and the verdict is then kept with it."""

    def read(text: str) -> _Said:
        with suppress(CannotBe):
            line = Line.of(text)
            commands = heard(line, scene, Asker(None)) if line.tokens and not line.note else ()
            match commands:
                case [c.Enter([*said, st.Score(side) as score])] if set(verdict.side) in (set(), set(side)):
                    return (*said, replace(score, players=verdict.side or side))
        raise CannotBe("no-choice", "Choose one of these, or give the hand's score.")

    ways = [
        Choice("score", "Give the score…", word="score"),
        Choice("", "Not now", "nothing is recorded", "no"),
    ]
    if not verdict.holds:
        ways = [
            Choice("", "Play on", "nothing is recorded", "play"),
            Choice("score", "Accept it…", "the table gives up the rest all the same", "accept"),
            Choice("ruling", "A ruling…", "a penalty, or a misdeal", "ruling"),
        ]
    return Question("What now?", ways, read if verdict.holds else None, about=[Judged(verdict, True)])


def _least_taken(verdict: ClaimVerdict) -> str:
    return f"{verdict.claimer}'s side takes at least a trick and {counted(verdict.points, 'point')}."


def _check_score(score: st.Statement, verdict: ClaimVerdict, scene: Scene, asker: Asker) -> None:
    """It must give the claimer's side a trick, and at least the points that were laid down."""
    if not isinstance(score, st.Score):
        raise asker.again(CannotBe("no-claim", "If nobody picked, there is no side to claim the rest."))
    (points, won, level), is_picking = score.told, verdict.claimer in score.players
    outcome = Outcome(bool(won) if points is None else points >= TO_WIN, level or PLAIN)
    span = [points] if points is not None else point_spans(scene.hand.rules).get(outcome, (0, ALL_POINTS))
    most = max(span) if is_picking else ALL_POINTS - min(span)
    if most < verdict.points or outcome == (not is_picking, NO_TRICK):
        raise asker.again(CannotBe("impossible-count", f"That cannot be so: {_least_taken(verdict)}"))


def _ruling_on(verdict: ClaimVerdict, scene: Scene, asker: Asker) -> tuple[st.InHand, ...]:
    """With the sides, on which a forfeit depends."""
    hand, (picker, *partner) = scene.hand, verdict.side
    sides: list[st.InHand] = [st.Partner(name) for name in verdict.side]
    if hand.rules.partner != "queens":
        sides = [st.Pick(picker)] if hand.play.picker is None else []
        if partner or hand.play.contract.called is not None:
            sides.append(st.Partner(next(iter(partner), None)))
        elif hand.rules.partner != "none" and not hand.play.alone:
            sides.append(st.Alone())
    for statement in sides:
        hand = apply(hand, statement, hand.lines[-1] + 1)
    misdeal, _ = other_rulings(hand)
    rulings = [*penalties(hand, verdict.claimer, sides_are_told=True), misdeal]
    return (*sides, asker.choose("What does the table rule?", rulings))


def ask_ruling(hand: Hand, asker: Asker) -> st.Ruling:
    choices: list[Choice[st.Ruling | None]] = [
        Choice(None, "A penalty…", word="penalty"),
        *other_rulings(hand),
    ]
    return asker.choose("What does the table rule?", choices) or ask_penalty(hand, asker)


def ask_penalty(hand: Hand, asker: Asker) -> st.Ruling:
    name = asker.name("Who takes the penalty?", hand.play.names)
    return asker.choose("As what kind of loss?", penalties(hand, name))
