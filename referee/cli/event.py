"""referee event"""

from pathlib import Path
from typing import Annotated

import typer

from referee.cli.common import RulesName, Settings, finish
from referee.cli.play import Day, Stake, opening_of
from referee.cli.streams import at_a_terminal
from referee.game.errors import CannotBe, FileError


def event(
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", help="Where the event is kept.")],
    players: Annotated[str | None, typer.Option(metavar='"A, B, C"', help="The names.")] = None,
    players_from: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A name a line, or a sheet with a Name column.")
    ] = None,
    rounds: Annotated[str | None, typer.Option(metavar="N", help="Without it, this is a club night.")] = None,
    hands: Annotated[str | None, typer.Option(metavar="N", help="That each plays in a round.")] = None,
    fee: Annotated[str | None, typer.Option(metavar="AMOUNT", help="What each pays to enter.")] = None,
    prizes: Annotated[
        str | None, typer.Option(metavar='"30 15 10"', help="Percents of the fees, by place.")
    ] = None,
    round_prize: Annotated[
        str | None, typer.Option(metavar="PERCENT", help="For the best score of each round.")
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
    from referee.event.reader import read_count, read_percents
    from referee.organiser.desk import EventDesk
    from referee.organiser.lines import names_listed
    from referee.organiser.opening import EventOpening
    from referee.organiser.sign_up import names_in
    from referee.prompt.event_desk import event_at_terminal, event_from_pipe
    from referee.record.tokens import split
    from referee.talk.amounts import amount_said

    if folder.exists() and not folder.is_dir():
        raise FileError(f"{folder} is a file, and an event is kept in a folder. Name another.")
    desk = EventDesk(folder)
    if (rounds is None) != (hands is None) and not desk.book.saved.lines:
        raise CannotBe("bad-call", "Give both --rounds and --hands, or neither for a club night.")
    if players and "," not in players:
        players = ",".join(token.text for token in split(players))
    terms = [
        None if rounds is None else read_count("rounds", rounds),
        None if hands is None else read_count("hands", hands),
        None if fee is None else es.Fee(*amount_said(fee)),
        None if prizes is None else es.Prizes("prizes", read_percents(prizes)),
        None if round_prize is None else es.Prizes("round-prize", read_percents(round_prize)),
        None if seed is None else read_count("seed", seed),
    ]
    names = [*(names_in(players_from) if players_from else ()), *names_listed(players or "")]
    given = EventOpening(names, opening_of(None, rules, settings, stake, day), list(filter(None, terms)))
    if at_a_terminal():
        event_at_terminal(desk, given)
    else:
        finish(event_from_pipe(desk, given))
