"""The `referee` command. Each subcommand imports what only it needs when it runs, to start quickly."""

import gc
import io
import os
import sys

import typer

from referee.cli.check import check
from referee.cli.common import say
from referee.cli.review import review
from referee.cli.score import score
from referee.game.errors import RefereeError

app = typer.Typer(
    help="A rules referee and scorekeeper for Sheepshead played with real cards. "
    "Run it with no command to keep score of an evening.",
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    add_completion=False,
    context_settings={"help_option_names": ["--help", "-h"]},
)
for command in (score, check, review):
    app.command()(command)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # not every console can print every name
    # A ledger is many small objects with no cycles, and the collector would go over it again and again.
    gc.freeze()
    gc.set_threshold(200_000)
    try:
        try:
            app(prog_name="referee")
        finally:
            sys.stdout.flush()
    except RefereeError as error:
        say(str(error), aside=True)
        sys.exit(2)
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python complains again at exit
        say(f"The output stopped short: {error.strerror}.", aside=True)
        sys.exit(2)
