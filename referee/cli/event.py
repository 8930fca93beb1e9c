"""referee event"""

import re
from pathlib import Path
from typing import Annotated

import typer

from referee.cli.common import RulesName, Settings, finish
from referee.cli.play import Day, Stake, opening_of
from referee.cli.streams import at_a_terminal
from referee.game.errors import CannotBe, FileError

_EATEN = re.compile(r"^0[ 0-9]|^ | 00")  # in double quotes, a shell makes "$100 $50" into "00 0"


def event(
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", help="Where the event is kept.")],
    players: Annotated[str | None, typer.Option(metavar='"A, B, C"', help="The names.")] = None,
    players_from: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A sign-up list or sheet.")
    ] = None,
    rounds: Annotated[str | None, typer.Option(metavar="N", help="Without it, this is a club night.")] = None,
    hands: Annotated[str | None, typer.Option(metavar="N", help="That each plays in a round.")] = None,
    fee: Annotated[str | None, typer.Option(metavar="AMOUNT", help="What each pays to enter.")] = None,
    prizes: Annotated[
        str | None,
        typer.Option(metavar='"30 15 10"', help="Percents of the fees by place, or sums: '$100 $50'."),
    ] = None,
    round_prize: Annotated[
        str | None, typer.Option(metavar="PRIZES", help="Likewise, for the best scores of each round.")
    ] = None,
    rules: RulesName = None,
    settings: Settings = None,
    stake: Stake = None,
    day: Day = None,
    seed: Annotated[
        str | None, typer.Option(metavar="N", help="The same lines then give the same draws.")
    ] = None,
) -> None:
    """Start or resume a tournament, or a club night of several tables."""
    from referee.event import statements as es
    from referee.event.reader import read_count, read_prizes
    from referee.organiser.desk import EventDesk
    from referee.organiser.opening import EventOpening
    from referee.organiser.sign_up.sources import path_typed, sign_up_in, sign_up_typed
    from referee.prompt.event_desk import event_at_terminal, event_from_pipe
    from referee.record.tokens import split
    from referee.talk.amounts import amount_said

    if folder.exists() and not folder.is_dir():
        raise FileError(f"{folder} is a file, and an event is kept in a folder. Name another.")
    desk = EventDesk(folder)
    if (rounds is None) != (hands is None) and not desk.lines:
        raise CannotBe("bad-call", "Give both --rounds and --hands, or neither for a club night.")
    if players and "," not in players:
        players = ",".join(token.text for token in split(players))
    if any(_EATEN.search(text or "") for text in (prizes, round_prize)):
        raise CannotBe("bad-call", "The shell has taken the $ signs. Use single quotes, like: '$100 $50'")
    terms = [
        None if rounds is None else read_count("rounds", rounds),
        None if hands is None else read_count("hands", hands),
        None if fee is None else es.Fee(*amount_said(fee)),
        None if prizes is None else read_prizes("prizes", prizes),
        None if round_prize is None else read_prizes("round-prize", round_prize),
        None if seed is None else read_count("seed", seed),
    ]
    sign_ups = [
        *([sign_up_in(path_typed(str(players_from)))] if players_from else []),
        *([sign_up_typed(players)] if players else []),
    ]
    given = EventOpening(sign_ups, opening_of(None, rules, settings, stake, day), list(filter(None, terms)))
    if at_a_terminal():
        event_at_terminal(desk, given)
    else:
        finish(event_from_pipe(desk, given))
