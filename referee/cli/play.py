"""referee play"""

from pathlib import Path
from typing import Annotated

import typer

from referee.cli.common import RulesName, Settings, at_a_terminal, chosen_rules, finish, memory_folder
from referee.evening.replay import read_sheet
from referee.game.errors import CannotBe
from referee.game.rules import STANDARD


def play(
    file: Annotated[
        Path | None,
        typer.Argument(metavar="[FILE]", help="The evening's record. Unless named: today's date."),
    ] = None,
    players: Annotated[
        str | None, typer.Option(metavar='"A B C D E"', help="The names, clockwise. The last deals first.")
    ] = None,
    rules: RulesName = None,
    settings: Settings = None,
    stake: Annotated[str | None, typer.Option(metavar="AMOUNT", help="What a point is worth.")] = None,
) -> None:
    """Start or resume an evening. Lines may also be piped in."""
    from referee.table.opening import Opening, read_players, read_stake

    in_force = read_sheet(file).terms.rules if file and file.is_file() and (settings or players) else STANDARD
    given = Opening(
        () if players is None else read_players(players),
        chosen_rules(rules, settings, in_force) if rules is not None or settings else None,
        None if stake is None else read_stake(stake),
    )
    if given.players and len(given.players) < (handed := (given.rules or in_force).handed):
        message = f"A hand takes {handed} players. For fewer, try --rules four-handed or three-handed."
        raise CannotBe("too-few-players", message)
    if at_a_terminal():
        from referee.prompt.terminal import play_at_terminal

        play_at_terminal(file, given, memory_folder())
    else:
        from referee.prompt.piped import play_from_pipe

        finish(play_from_pipe(file, given))
