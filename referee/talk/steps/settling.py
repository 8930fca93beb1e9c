"""Settling up goes through the hands that have no score first."""

from referee.game.errors import CannotBe
from referee.record import statement as st
from referee.record.tokens import Line
from referee.table import commands as c
from referee.table.asker import TakenBack
from referee.table.exchange import Exchange
from referee.table.privacy import fit_to_show
from referee.table.questions import Choice, Question
from referee.talk.fixes import fix_in
from referee.talk.scene import Scene
from referee.talk.steps.hand import ask_hand
from referee.talk.steps.rulings import ask_ruling


def settle_up(exchange: Exchange) -> None:
    for hand in exchange.sheet().hands if exchange.asker.present else ():
        ask_for_a_score(hand.number, exchange)
    exchange.do("settle")


def ask_for_a_score(number: int, exchange: Exchange) -> None:
    """Of a hand that has none."""
    while exchange.draft.reckoning(number).scores is None and _is_mended(number, exchange):
        pass


def _is_mended(number: int, exchange: Exchange) -> bool:
    """False if the table leaves it out, or is still playing it."""
    draft, asker, findings = exchange.draft, exchange.asker, exchange.draft.reckoning(number).findings
    usual: Choice[Line | str] = Choice("", "Leave it out", word="leave")
    choices: list[Choice[Line | str]] = [
        Choice("score", "Give its score…", word="score"),
        Choice("ruling", "A ruling…", word="ruling"),
    ]
    if draft.evening.hand and draft.evening.hand.number == number:  # the evening cannot end around it
        choices.append(Choice("remove", "Leave it out", "it is given up, and the evening ends", "leave"))
        usual = Choice("", "Play on", "only show who would pay whom", "play")
    text = f"Hand {number} has no score. {findings[0].message if findings else 'It is not finished.'}"
    if not (
        answer := asker.ask(
            Question(text, [*choices, usual], Line.of, default=usual, hint="or type its score")
        )
    ):
        return False
    if answer == "remove":
        exchange.do(c.Fix(number, c.RemoveHand()))
        return False
    try:
        if isinstance(answer, Line):
            commands = fix_in(answer, draft, asker, number)
        else:
            said: tuple[st.InHand | st.Deal, ...]
            scene = Scene.at_the_start_of(number, draft)
            said = ask_hand(scene, asker) if answer == "score" else (ask_ruling(draft.hand(number), asker),)
            commands = (c.Fix(number, c.Restate(said)),)
        for command in commands:
            exchange.do(command)
    except TakenBack:
        raise
    except CannotBe as error:
        typed = answer.text if isinstance(answer, Line) else ""
        raise asker.again(fit_to_show(error, typed, draft.hand(number))) from None
    return True
