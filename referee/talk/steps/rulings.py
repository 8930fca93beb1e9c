"""From a dispute to a score or a ruling, by steps. Every ruling says who would pay what."""

from referee.evening.hand import Hand
from referee.evening.steps import apply
from referee.judge.laid_out import LaidDown
from referee.record import statement as st
from referee.table import commands as c
from referee.table.asker import Asker
from referee.table.exchange import Exchange
from referee.table.questions import Choice
from referee.table.replies import Judged
from referee.table.rulings.penalties import other_rulings, penalties
from referee.talk.scene import Scene
from referee.talk.steps.hand import ask_hand


def dispute(exchange: Exchange, argument: c.Argument) -> None:
    if not (verdict := exchange.dispute(argument)):
        return
    scene, asker = Scene.at(exchange.draft), exchange.asker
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
    if not (scene.hand.deal.seats and (way := asker.choose("What now?", ways, [Judged(verdict, True)]))):
        exchange.events.append(Judged(verdict))
        return
    exchange.events.append(Judged(verdict, is_ruled_on=True))
    said = ask_hand(scene, asker, side=verdict.side) if way == "score" else _ruling_on(verdict, scene, asker)
    exchange.do(c.Enter(said, note=f"# {verdict.claimer} laid down. {verdict.message}"))


def _ruling_on(verdict: LaidDown, scene: Scene, asker: Asker) -> tuple[st.InHand, ...]:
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
