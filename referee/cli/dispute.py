"""referee dispute"""

from datetime import date
from typing import Annotated

import typer

from referee.cli.common import (
    AsJson,
    RulesName,
    Settings,
    at_a_terminal,
    chosen_rules,
    finish,
    memory_folder,
    say,
    say_json,
)
from referee.game.errors import CannotBe
from referee.game.rules import STANDARD, Rules


def dispute(
    holds: Annotated[
        str | None, typer.Option(metavar="CARDS", help="The player's cards, with the one played.")
    ] = None,
    played: Annotated[str | None, typer.Option("--play", metavar="CARD", help="The card in dispute.")] = None,
    trick: Annotated[str, typer.Option(metavar="CARDS", help="What lay on the table, from the lead.")] = "",
    called: Annotated[
        str | None, typer.Option(metavar="CARD", help="The card that the picker called.")
    ] = None,
    picker: Annotated[bool, typer.Option("--picker", help="The player is the picker.")] = False,
    suit_led: Annotated[
        bool, typer.Option("--suit-led", help="The called suit was led in an earlier trick.")
    ] = False,
    rules: RulesName = None,
    settings: Settings = None,
    as_json: AsJson = False,
) -> None:
    """Judge one play, with nothing recorded. With no cards given, it asks what the table knows."""
    from referee.judge.dispute import answer, dispute_from_text

    if holds is None and played is None and at_a_terminal() and not as_json:
        _ask(chosen_rules(rules, settings) if rules is not None or settings else None)
    if holds is None or played is None:
        raise CannotBe(
            "bad-call", 'Give the cards held and the one played, like: --holds "AS 7S QC" --play 7S'
        )
    case = dispute_from_text(holds, played, trick, called, picker, suit_led)
    verdict = answer(chosen_rules(rules, settings), case)
    if as_json:
        say_json(verdict._asdict())
    else:
        say(verdict.message)
    finish(verdict.verdict == "illegal")


def _ask(rules: Rules | None) -> None:
    from referee.prompt import terminal
    from referee.prompt.memory import Memory
    from referee.table.arguing import argue
    from referee.views.rules_text import brief

    last = None if rules else Memory(memory_folder()).last(date.today())
    tonights = rules or (last[1].terms.rules if last and last[2] else STANDARD)
    terminal.say(f"Playing: {brief(tonights)}.")
    verdict = terminal.Questions().through(lambda asker: argue(tonights, asker))
    terminal.say(verdict.message)
    finish(verdict.verdict == "illegal")
