"""referee serve"""

from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from referee.cli.common import RulesName, Settings, memory_folder, say
from referee.cli.play import Day, File, Players, Stake, opening_of
from referee.event.folder import FILE, folder_of_event
from referee.game.errors import CannotBe
from referee.game.words import spaced
from referee.phones import USUAL_PORT

if TYPE_CHECKING:
    from referee.phones.serving import Server


def serve(
    file: File = None,
    port: Annotated[
        int, typer.Option(min=0, max=65535, metavar="N", help="0 is any free port.")
    ] = USUAL_PORT,
    lan: Annotated[bool, typer.Option("--lan", help="Let phones on this network in.")] = False,
    renew: Annotated[
        bool, typer.Option("--renew", help="Make new links. The old ones stop working.")
    ] = False,
    players: Players = None,
    rules: RulesName = None,
    settings: Settings = None,
    stake: Stake = None,
    day: Day = None,
) -> None:
    """Keep an evening or an event on phones: a board for everyone, and a page for the scorekeeper.

    An empty folder starts an event.
    """
    from referee.phones.evening import OneEvening
    from referee.phones.links import gone_on_to
    from referee.phones.serving import Server
    from referee.prompt.memory import Memory
    from referee.table.start.opening import is_new, open_evening
    from referee.table.start.options import Opening
    from referee.table.table import Table
    from referee.views.layout import SCREEN
    from referee.views.live.echo import told

    if file and (folder := folder_of_event(file) or _if_unused(file)):
        if players or rules or settings or stake or day:
            raise CannotBe(
                "bad-call", "An event's players, rules and stake are given on the organiser's page."
            )
        _serve_the_room(folder, port, lan, renew)
        return
    given, memory, today = (
        opening_of(players, rules, settings, stake, day),
        Memory(memory_folder()),
        date.today(),
    )
    is_like_any = not (given.players or given.day)
    path = file or (memory.tonights(today) if is_like_any else None) or Path(f"{given.day or today}.sheep")
    table, last = Table(path), memory.last(today)
    if (latest := gone_on_to(table.path, memory_folder())) != table.path:
        say(f"The phones have gone on to the next evening. For the earlier one: referee play {path}")
        path, table, given = latest, Table(latest), Opening()
    is_ready = not is_new(table, given) or given.players
    evening = OneEvening(
        path, given, memory_folder(), renew, last and last[1], lambda new: memory.keep(new, False)
    )
    server = Server(evening, port, lan)
    replies = open_evening(table, given, today) if is_ready else []
    evening.desk.look_again(quietly=True)
    memory.keep(table.path, False)
    said = [text for reply in replies for text, _ in told(reply.events, SCREEN)]
    say(*said or [f"The scorekeeper's page asks who is playing. The evening will be saved in {path}."])
    _run(server, lan)


def _if_unused(path: Path) -> Path | None:
    """A folder for a new event. A sign-up sheet may lie in it, but no evening or event."""
    has_records = any(any(path.glob(pattern)) for pattern in ("*.sheep*", FILE, f"*/{FILE}"))
    return path if path.is_dir() and not has_records else None


def _serve_the_room(folder: Path, port: int, lan: bool, renew: bool) -> None:
    from referee.phones.room import WholeRoom
    from referee.phones.serving import Server

    server = Server(WholeRoom(folder, memory_folder(), renew), port, lan)
    if (folder / FILE).exists():
        say("Each table's own code is on the organiser's page.")
    else:
        say(f"The organiser's page starts the event, which will be saved in {folder}.")
    _run(server, lan)


def _run(server: "Server", lan: bool) -> None:
    server.print_links()
    say(spaced(not lan and "For phones, add --lan.", "Ctrl-C stops it. Nothing is lost."))
    with suppress(KeyboardInterrupt):
        server.run_here()
