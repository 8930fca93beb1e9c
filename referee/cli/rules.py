"""referee rules"""

import json
import os
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from referee.cli.common import (
    AsJson,
    Format,
    InFormat,
    Settings,
    chosen_rules,
    formatted,
    say,
    say_json,
)
from referee.cli.streams import at_a_terminal
from referee.files import write_text
from referee.game.amounts import money
from referee.game.errors import FileError
from referee.game.rules import KEYS, keys_by_subject
from referee.game.settings import brief, differences
from referee.house.loader import load_house
from referee.house.presets import preset_names
from referee.views import rules_text
from referee.views.layout import wrapped
from referee.views.tables import aligned, plain_columns

app = typer.Typer(help="List, show, compare, start and check house rules.", rich_markup_mode=None)
Which = Annotated[str, typer.Argument(metavar="RULES", help="A preset or a rules file.")]


@app.callback(invoke_without_command=True)
def presets_unless_told(context: typer.Context, as_json: AsJson = False) -> None:
    if context.invoked_subcommand is None:
        presets(as_json)


@app.command("list")
def presets(as_json: AsJson = False) -> None:
    """List the presets."""
    rows = [[name, load_house(name).description] for name in preset_names()]
    if as_json:
        say_json({"presets": [{"name": name, "description": about} for name, about in rows]})
    else:
        say(
            plain_columns(rows),
            "To read one: referee rules show wisconsin. To write your own: referee rules new",
        )


@app.command()
def show(which: Which = "standard", settings: Settings = None, as_json: AsJson = False) -> None:
    """Print a house-rules card in plain words, with its score table."""
    house, rules = load_house(which), chosen_rules(which, settings)
    sentences, scores = rules_text.card_sentences(rules), rules_text.score_rows(rules)
    stake = house.stake and money(*house.stake)
    if as_json:
        table = [dict(zip(scores.header, [row[0], *map(int, row[1:])], strict=True)) for row in scores.rows]
        say_json(
            {"name": house.name, "rules": asdict(rules), "card": sentences, "scores": table, "stake": stake}
        )
    else:
        heading = f"House rules: {house.name}\n{house.description}".strip()
        sentences += [f"A new evening is played at {stake} a point."] * bool(stake)
        say(wrapped(heading), wrapped("\n".join(f" - {line}" for line in sentences)), aligned(scores))


@app.command()
def compare(first: Which, second: Which, as_json: AsJson = False) -> None:
    """Show where two sets of rules differ."""
    one, other = load_house(first).rules, load_house(second).rules
    if as_json:
        changes = differences(one, other).items()
        say_json({"differences": [{"key": k, "first": getattr(one, k), "second": v} for k, v in changes]})
    elif lines := rules_text.change_lines(one, other):
        say(f"From {first} to {second}:", wrapped("\n".join(f"  {line}" for line in lines)))
    else:
        say("They are the same rules.")


@app.command()
def check(which: Which, as_json: AsJson = False) -> None:
    """Check a rules file."""
    house = load_house(which)
    if as_json:
        say_json(
            {"name": house.name, "rules": asdict(house.rules), "stake": house.stake and money(*house.stake)}
        )
    else:
        say(f"{which} is in order: {brief(house.rules)}.")


@app.command()
def new(
    file: Annotated[Path, typer.Argument(metavar="[FILE]", help="The file to write.")] = Path("house.yaml"),
    start: Annotated[
        str | None, typer.Option("--from", metavar="RULES", help="Start from these, unasked.")
    ] = None,
    settings: Settings = None,
    as_json: AsJson = False,
) -> None:
    """Start a rules file by answering a few questions."""
    from referee.house.writing import rules_file

    if os.path.lexists(file):
        raise FileError(f"{file} is there already, and was left alone. Name another file.")
    rules = chosen_rules(start, settings)
    if start is None and not settings and not as_json and at_a_terminal():
        from referee.prompt.terminal import Questions
        from referee.talk.steps.opening import ask_house_rules

        rules = Questions().through(ask_house_rules)
    write_text(file, rules_file(file.stem, rules, load_house(start).stake if start else None))
    if as_json:
        say_json({"file": str(file), "rules": asdict(rules)})
    else:
        say(wrapped(f"Wrote {file}: {brief(rules)}. Open it to change any other rule."))


@app.command()
def keys(form: InFormat = Format.table, as_json: AsJson = False) -> None:
    """List every rule and its values. The first value is the base game's."""
    if as_json:
        say_json(
            {"keys": {name: {"default": k.default, "choices": list(k.choices)} for name, k in KEYS.items()}}
        )
    elif form == Format.csv:
        say(formatted(rules_text.keys_table(), form))
    else:
        tables = {subject: rules_text.keys_table(names) for subject, names in keys_by_subject().items()}
        if form == Format.markdown:
            say(*(f"### {subject}\n\n{formatted(table, form)}" for subject, table in tables.items()))
        else:
            say(*(wrapped(rules_text.keys_text(subject, table)) for subject, table in tables.items()))


@app.command()
def schema(as_json: AsJson = True) -> None:
    """Print a JSON Schema of rules files, for editors."""
    from referee.house import writing

    say(json.dumps(writing.schema(), indent=2))
