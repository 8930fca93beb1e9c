"""referee dispute"""

from datetime import date
from typing import Annotated

import typer

from referee.cli.common import (
    AsJson,
    RulesName,
    Settings,
    chosen_rules,
    finish,
    memory_folder,
    on_screen,
    say,
    say_json,
)
from referee.cli.streams import at_a_terminal
from referee.game.errors import CannotBe
from referee.game.rules import STANDARD, Rules


def dispute(
    holds: Annotated[
        str | None, typer.Option(metavar="CARDS", help="The player's cards, with the one played.")
    ] = None,
    played: Annotated[str | None, typer.Option("--play", metavar="CARD", help="The card in dispute.")] = None,
    trick: Annotated[
        str,
        typer.Option(metavar="CARDS", help="What lay on the table, from the lead. By itself: who takes it."),
    ] = "",
    called: Annotated[
        str | None, typer.Option(metavar="CARD", help="The card that the picker called.")
    ] = None,
    picker: Annotated[bool, typer.Option("--picker", help="The player is the picker.")] = False,
    suit_led: Annotated[
        bool, typer.Option("--suit-led", help="The called suit was led in an earlier trick.")
    ] = False,
    picked: Annotated[
        str | None,
        typer.Option(metavar="CARDS", help="The picker's cards with the blind: what may be called."),
    ] = None,
    bury: Annotated[str, typer.Option(metavar="CARDS", help="With --picked: the cards buried.")] = "",
    rules: RulesName = None,
    settings: Settings = None,
    as_json: AsJson = False,
) -> None:
    """Judge a play, a trick or a call, with nothing recorded.

    With no cards given, it asks what the table knows, and can judge a lay-down too.
    """
    from referee.judge.dispute import Answer, answer, dispute_from_text
    from referee.judge.questions import Calls, Taker, calls_from_text, taker_from_text

    of_a_play = holds is not None or played is not None
    if not (of_a_play or trick or picked or as_json) and at_a_terminal():
        _ask(chosen_rules(rules, settings) if rules is not None or settings else None)
    verdict: Answer | Taker | Calls
    if holds is not None and played is not None and picked is None and not bury:
        case = dispute_from_text(holds, played, trick, called, picker, suit_led)
        verdict = answer(chosen_rules(rules, settings), case)
    elif picked is not None and not (of_a_play or trick):
        verdict = calls_from_text(chosen_rules(rules, settings), picked, called, bury)
    elif trick and not (of_a_play or picked or bury):
        verdict = taker_from_text(chosen_rules(rules, settings), trick, called, suit_led)
    else:
        raise CannotBe(
            "bad-call",
            'Ask one thing: about a play, like --holds "AS 7S QC" --play 7S; a trick, with --trick; '
            "or a call, with --picked.",
        )
    if as_json:
        say_json(verdict._asdict())
    else:
        say(on_screen(verdict.message))
    finish(getattr(verdict, "verdict", None) == "illegal")


def _ask(rules: Rules | None) -> None:
    from referee.game.settings import brief
    from referee.game.words import spaced
    from referee.judge.laid_out import ClaimVerdict
    from referee.prompt import terminal
    from referee.prompt.memory import Memory
    from referee.table.commands import Argument
    from referee.table.rulings.disputes import argue

    last = None if rules else Memory(memory_folder()).last(date.today())
    tonights = rules or (last[1].terms.rules if last and last[2] else STANDARD)
    terminal.say(f"Playing: {brief(tonights)}.")
    verdict, evidence = terminal.Questions().through(lambda asker: argue(tonights, Argument(), asker))
    is_illegal = evidence is not None or (isinstance(verdict, ClaimVerdict) and not verdict.holds)
    terminal.say(
        spaced(verdict.message, is_illegal and "To record a ruling, type dispute while keeping score.")
    )
    finish(is_illegal)
