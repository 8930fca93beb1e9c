"""referee serve"""

from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Annotated

import typer

from referee.cli.common import RulesName, Settings, memory_folder, say
from referee.cli.play import File, Players, Stake, opening_of
from referee.phones import USUAL_PORT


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
) -> None:
    """Keep an evening on phones: a board for everyone, and a page for the scorekeeper."""
    from referee.phones.desk import Desk
    from referee.phones.links import secrets_for
    from referee.phones.serving import Server
    from referee.prompt.memory import Memory
    from referee.table.start.opening import is_new, open_evening
    from referee.table.table import Table
    from referee.views.layout import SCREEN
    from referee.views.live.echo import told

    given, memory, today = opening_of(players, rules, settings, stake), Memory(memory_folder()), date.today()
    path = file or (None if given.players else memory.tonights(today)) or Path(f"{today}.sheep")
    table = Table(path)
    is_ready = not is_new(table, given) or given.players
    desk = Desk(path, given)
    server = Server(desk, secrets_for(table.book.store.path, memory_folder(), renew), port, lan)
    replies = open_evening(table, given, today) if is_ready else []
    desk.look_again(quietly=True)
    memory.keep(table.book.store.path, False)
    said = [text for reply in replies for text, _ in told(reply.events, SCREEN)]
    say(*said or [f"The scorekeeper's page asks who is playing. The evening will be saved in {path}."])
    say(server.links + " For phones, add --lan." * (not lan), "Ctrl-C stops it. Nothing is lost.")
    with suppress(KeyboardInterrupt):
        server.run_here()
    memory.keep(desk.table.book.store.path, desk.table.settled)
