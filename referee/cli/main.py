"""The `referee` command. Each subcommand imports what only it needs when it runs, to start quickly."""

import gc
import sys
from typing import Annotated

import typer

from referee.cli import rules
from referee.cli.check import check
from referee.cli.common import on_screen, say
from referee.cli.dispute import dispute
from referee.cli.event import event
from referee.cli.paid import paid
from referee.cli.play import play
from referee.cli.report import report
from referee.cli.review import review
from referee.cli.score import score
from referee.cli.season import season
from referee.cli.serve import serve
from referee.cli.streams import GIT_BASH, at_a_terminal, may_be_git_bash, use_utf8
from referee.game.errors import RefereeError

app = typer.Typer(
    help="A rules referee and scorekeeper for Sheepshead played with real cards. "
    "Run it with no command to keep score of an evening.",
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    add_completion=False,
    context_settings={"help_option_names": ["--help", "-h"]},
)
for command in (play, event, serve, score, check, dispute, review, season, paid, report):
    app.command()(command)
app.add_typer(rules.app, name="rules")


@app.callback(invoke_without_command=True)
def play_unless_told(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    if version:
        from importlib import metadata

        say(f"referee {metadata.version('sheepshead-referee')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        if at_a_terminal():
            play()
        else:
            say(context.get_help(), GIT_BASH * may_be_git_bash())


def main() -> None:
    use_utf8()
    try:
        app(prog_name="referee")
    except (RefereeError, OSError) as error:
        say(on_screen(str(error)), aside=True)
        sys.exit(2)
    finally:
        gc.freeze()  # or Python goes over every object once more on its way out
