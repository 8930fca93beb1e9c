"""referee play"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from referee.cli.common import (
    RulesName,
    Settings,
    finish,
    memory_folder,
    read_settings,
    say,
)
from referee.cli.streams import GIT_BASH, at_a_terminal, may_be_git_bash
from referee.house.loader import load_house

if TYPE_CHECKING:
    from referee.table.start.options import Opening

File = Annotated[
    Path | None, typer.Argument(metavar="[FILE]", help="The evening's record. Unless named: today's date.")
]
Players = Annotated[
    str | None, typer.Option(metavar='"A B C D E"', help="The names, clockwise. The last deals first.")
]
Stake = Annotated[str | None, typer.Option(metavar="AMOUNT", help="What a point is worth.")]


def play(
    file: File = None,
    players: Players = None,
    rules: RulesName = None,
    settings: Settings = None,
    stake: Stake = None,
) -> None:
    """Start or resume an evening. Lines may also be piped in."""
    given = opening_of(players, rules, settings, stake)
    if at_a_terminal():
        from referee.prompt.terminal import play_at_terminal

        play_at_terminal(file, given, memory_folder())
    else:
        from referee.prompt.piped import play_from_pipe

        say(GIT_BASH * may_be_git_bash(), aside=True)
        finish(play_from_pipe(file, given))


def opening_of(
    players: str | None, rules: str | None, settings: list[str] | None, stake: str | None
) -> "Opening":
    from referee.record import statement as st
    from referee.table.start.options import Opening, read_players, read_stake

    house = None if rules is None else load_house(rules)
    return Opening(
        () if players is None else read_players(players),
        house.rules if house else None,
        None if stake is None else read_stake(stake),
        read_settings(settings),
        st.Stake(*house.stake) if house and house.stake else None,
    )
