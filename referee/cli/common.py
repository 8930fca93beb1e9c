"""What the commands share: options, and printing."""

import json
import shutil
import sys
import threading
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from referee.cli.streams import for_excel
from referee.event.folder import event_around, folder_of_event
from referee.files import emit, write_text
from referee.game.errors import CannotBe, FileError
from referee.game.rule_names import read_setting, rule_named
from referee.game.rules import STANDARD, Rules, Value
from referee.game.settings import playable_with
from referee.game.words import printable, quoted
from referee.house.loader import load_house
from referee.views.layout import wrapped
from referee.views.tables import Table, aligned, as_csv, as_markdown

if TYPE_CHECKING:
    from referee.event.room import Room

Item = TypeVar("Item")


class Format(StrEnum):
    table = "table"
    csv = "csv"
    markdown = "markdown"


AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]
_FORMAT = typer.Option("--format", help="Print a table to read, or CSV or Markdown to export.")
InFormat = Annotated[Format, _FORMAT]
InFormatUnlessKept = Annotated[Format | None, _FORMAT]
Output = Annotated[
    Path | None, typer.Option("--output", "-o", metavar="FILE.csv", help="Export to a new file.")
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
        settings.update(read_setting(rule_named(name), text))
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


def export(table: Table, form: Format, output: Path | None) -> None:
    """A file's ending chooses between CSV and Markdown, unless --format has."""
    if output and output.suffix.lower() in (".xlsx", ".xls", ".ods"):
        raise FileError(
            f"An export is CSV, which any spreadsheet opens. Name it {output.with_suffix('.csv')}."
        )
    if output and form == Format.table:
        form = Format.markdown if output.suffix.lower() == ".md" else Format.csv
    text = printable(formatted(table, form))
    text = for_excel(text, bool(output)) if form == Format.csv else text
    if output and output.is_file():
        raise FileError(f"{output} is there already, and was left alone. Name another file.")
    if output:
        write_text(output, text + "\n")
    say(f"Wrote {output}." if output else text)


@contextmanager
def progress(label: str, steps: int | None = None) -> Iterator[Callable[[], None]]:
    """Gives what to call after each step. A bar shows on a terminal, once the work has taken a second."""
    done, finished = 0, threading.Event()

    def step() -> None:
        nonlocal done
        done += 1

    def show() -> None:
        if finished.wait(1):
            return
        from rich.console import Console  # slow to import
        from rich.progress import Progress

        with Progress(
            console=Console(stderr=True), transient=True, auto_refresh=False, redirect_stdout=False
        ) as bar:
            task = bar.add_task(label, total=steps if steps and steps > 1 else None)
            while not finished.wait(0.2):
                bar.update(task, completed=done, refresh=True)

    shower = threading.Thread(target=show if sys.stderr.isatty() else None, daemon=True)
    shower.start()
    try:
        yield step
    finally:
        finished.set()
        shower.join()


def with_progress(files: Sequence[Item], label: str) -> Generator[Item, None, None]:
    with progress(label, len(files)) as step:
        for file in files:
            yield file
            step()


def event_at(path: Path) -> "Room | None":
    """If it is an event's folder, or the file in it."""
    if not (folder := folder_of_event(path)):
        return None
    from referee.event.reading import read_room  # here, so that a record's command need not import it

    return read_room(folder)


def room_around(record: Path) -> "Room | None":
    return event_at(folder) if (folder := event_around(record)) else None


def finish(found_something: object) -> None:
    raise typer.Exit(1 if found_something else 0)


def screen_width() -> int | None:
    return shutil.get_terminal_size().columns if sys.stdout.isatty() else None


def on_screen(paragraph: str) -> str:
    """A terminal would break its lines in mid-word."""
    return wrapped(paragraph, width) if (width := screen_width()) else paragraph


def memory_folder() -> Path:
    return Path(typer.get_app_dir("sheepshead-referee"))
