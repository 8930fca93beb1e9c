"""What the commands share: options, and printing."""

import json
import shutil
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import Annotated, TypeVar

import typer

from referee.files import emit
from referee.game.errors import CannotBe
from referee.game.rules import STANDARD, Rules, Value
from referee.game.settings import playable_with, read_key, read_value
from referee.game.words import quoted
from referee.house.loader import load_house
from referee.views.tables import Table, aligned, as_csv, as_markdown

Item = TypeVar("Item")


class Format(StrEnum):
    table = "table"
    csv = "csv"
    markdown = "markdown"


AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]
InFormat = Annotated[
    Format, typer.Option("--format", help="Print a table to read, or CSV or Markdown to export.")
]
RulesName = Annotated[str | None, typer.Option("--rules", metavar="RULES", help="A preset or a rules file.")]
Settings = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="KEY=VALUE", help="One house rule. May be given many times."),
]


def read_settings(pairs: list[str] | None) -> dict[str, Value]:
    settings: dict[str, Value] = {}
    for pair in pairs or ():
        name, equals, text = pair.partition("=")
        if not equals:
            raise CannotBe("bad-value", f"--set takes KEY=VALUE, like all_pass=doubler, not {quoted(pair)}.")
        key = read_key(name)
        settings[key] = read_value(key, text)
    return settings


def chosen_rules(name: str | None, pairs: list[str] | None, otherwise: Rules = STANDARD) -> Rules:
    return playable_with(otherwise if name is None else load_house(name).rules, read_settings(pairs))


def say(*paragraphs: str, aside: bool = False) -> None:
    """Print those that are not empty. An `aside` goes to standard error, out of the way of an export."""
    if text := "\n\n".join(paragraph for paragraph in paragraphs if paragraph):
        emit(text, sys.stderr if aside else sys.stdout)


def say_json(answer: object) -> None:
    emit(json.dumps(answer), sys.stdout)


def formatted(table: Table, form: Format) -> str:
    return {Format.table: aligned, Format.csv: as_csv, Format.markdown: as_markdown}[form](table)


@contextmanager
def progress(label: str, steps: int, long_from: int) -> Iterator[Callable[[], None]]:
    """Gives what to call after each step. The bar shows only on a terminal, and only for long work."""
    hidden = steps < long_from or not sys.stderr.isatty()
    with typer.progressbar(length=steps, label=label, file=sys.stderr, hidden=hidden, show_eta=False) as bar:
        yield lambda: bar.update(1)


def with_progress(files: Sequence[Item], label: str) -> Iterator[Item]:
    with progress(label, len(files), long_from=50) as step:
        for file in files:
            yield file
            step()


def finish(found_something: object) -> None:
    raise typer.Exit(1 if found_something else 0)


def screen_width() -> int | None:
    return shutil.get_terminal_size().columns if sys.stdout.isatty() else None


def at_a_terminal() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


def memory_folder() -> Path:
    return Path(typer.get_app_dir("sheepshead-referee"))
