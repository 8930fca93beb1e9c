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
from referee.game.amounts import read_date
from referee.game.rules import STANDARD
from referee.game.settings import changed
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
Day = Annotated[
    str | None, typer.Option("--date", metavar="DATE", help="Its date, if not today: 2026-12-25.")
]


def play(
    file: File = None,
    players: Players = None,
    rules: RulesName = None,
    settings: Settings = None,
    stake: Stake = None,
    day: Day = None,
) -> None:
    """Start or resume an evening. Lines may also be piped in."""
    given = opening_of(players, rules, settings, stake, day)
    if at_a_terminal():
        from referee.prompt.terminal import play_at_terminal

        play_at_terminal(file, given, memory_folder())
    else:
        from referee.prompt.piped import play_from_pipe

        say(GIT_BASH if may_be_git_bash() else "", aside=True)
        finish(play_from_pipe(file, given))


def opening_of(
    players: str | None, rules: str | None, settings: list[str] | None, stake: str | None, day: str | None
) -> "Opening":
    from referee.record import statement as st
    from referee.table.start.options import Opening, players_said, read_players
    from referee.talk.amounts import amount_said

    house = None if rules is None else load_house(rules)
    given = Opening(
        (),
        house.rules if house else None,
        None if stake is None else st.Stake(*amount_said(stake)),
        read_settings(settings),
        st.Stake(*house.stake) if house and house.stake else None,
        None if day is None else read_date(day),
    )
    if players is None:
        return given
    handed = changed(given.rules or STANDARD, given.settings).handed
    return given._replace(players=players_said(players, handed) if "," in players else read_players(players))
