"""Finding and reading a club's `season.yaml`."""

import os
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import yaml

from referee.club.doubts import Setting
from referee.club.options import OPTIONS, SHEET_OPTIONS, Options, checked
from referee.event.folder import SEASON, folder_of_event, holder_of
from referee.files import read_text
from referee.game import limits
from referee.game.errors import CannotBe
from referee.game.words import did_you_mean, folded, listed, quoted
from referee.house.document import CURLY_QUOTES, Misshapen, slips_named, tree_of

_SHAPE = f"{SEASON} has one option a line, with a space after the colon, like rank: average"
_HEADING = "# The club's options for referee season, paid and report.\n"
_FOR_ONE_CALL = ("why", "on", "json")
_EXAMPLES = {
    "same": "same: {Bob: Bo, Annie: Ann}",
    "different": "different: [[Jan Meyer, Jon Meyer]]",
    "sheets": "sheets: {old-books.csv: {rows: evenings}}",
}


def file_for(path: Path) -> Path:
    """In the folder that is named; or beside a record, a sheet or an event."""
    if os.path.lexists(path / SEASON) or (os.path.isdir(path) and not folder_of_event(path)):
        return path / SEASON
    return holder_of(folder_of_event(path) or path) / SEASON


def options_for(paths: Sequence[Path], given: Sequence[Setting] = ()) -> Options:
    """The first file that is there counts."""
    files = list(map(file_for, paths))
    file = next(filter(os.path.lexists, files), files[0] if files else None)
    return Options(given, settings_in(file, text_of(file)) if file else (), file)


def text_of(file: Path) -> str:
    return read_text(file, limits.SEASON_BYTES) if os.path.lexists(file) else _HEADING


def settings_in(file: Path, text: str) -> list[Setting]:
    with slips_named(str(file), text, _SHAPE):
        return list(_of_the_club(tree_of(text, limits.SEASON_NESTING), file.parent))


def option_spelled(key: str) -> str:
    """So that min_evenings and --min-evenings are min-evenings."""
    return folded(key).removeprefix("--").replace("_", "-").replace(" ", "-")


def _of_the_club(root: yaml.Node | None, folder: Path) -> Iterator[Setting]:
    for key, value in _pairs(root, _SHAPE):
        option = _option(key, (*OPTIONS, "sheets"))
        example = f"Write it like {_EXAMPLES.get(option)}"
        if option == "same":
            yield from (
                Setting(option, (_text(old), _text(new))) for old, new in _pairs(value, example, folded)
            )
        elif option == "different":
            yield from (Setting(option, names) for names in _groups(value, example))
        elif option == "sheets":
            for name, own in _pairs(value, example, str):
                sheet = _sheet(name, folder)
                yield from (_setting(_option(k, SHEET_OPTIONS), v, sheet) for k, v in _pairs(own, example))
        else:
            yield _setting(option, value)


def _is_empty(node: yaml.Node | None) -> bool:
    return node is None or node.value == ""


def _pairs(
    node: yaml.Node | None, example: str, spelling: Callable[[str], str] = option_spelled
) -> list[tuple[yaml.Node, yaml.Node]]:
    if node is None or _is_empty(node):
        return []
    if not isinstance(node, yaml.MappingNode):
        raise Misshapen(node, example)
    first: dict[str, yaml.Node] = {}
    for key, _ in node.value:
        if (earlier := first.setdefault(spelling(_text(key)), key)) is not key:
            line = earlier.start_mark.line + 1
            raise Misshapen(
                key,
                f"{quoted(_text(key))} is given twice, here and on line {line}. Put all of it in one place.",
            )
    return list(node.value)


def _groups(node: yaml.Node, example: str) -> Iterator[tuple[str, ...]]:
    for group in node.value if isinstance(node, yaml.SequenceNode) else [] if _is_empty(node) else [node]:
        if not isinstance(group, yaml.SequenceNode) or len(group.value) < 2:
            raise Misshapen(group, example)
        yield tuple(map(_text, group.value))


def _text(node: yaml.Node) -> str:
    if not isinstance(node, yaml.ScalarNode):
        raise Misshapen(node, f"One word or name belongs here. {_SHAPE}")
    if not (text := str(node.value).strip(CURLY_QUOTES + " ")):
        raise Misshapen(node, "This has no value. Give one, or take the line out.")
    return text


def _option(key: yaml.Node, known: Sequence[str]) -> str:
    if (option := option_spelled(_text(key))) in known:
        return option
    if option in _FOR_ONE_CALL:
        raise Misshapen(key, f"--{option} is for one call, so give it on the command line.")
    if option in OPTIONS:
        raise Misshapen(key, f"{option} is for the whole season. Give it a line of its own, with no indent.")
    advice = did_you_mean(option, known) or f" The options are {listed(known)}."
    raise Misshapen(key, f"{quoted(_text(key))} is not an option here.{advice}")


def _setting(option: str, value: yaml.Node, sheet: Path | None = None) -> Setting:
    items = value.value if isinstance(value, yaml.SequenceNode) and value.value else [value]
    try:
        return checked(Setting(option, tuple(map(_text, items)), sheet))
    except CannotBe as error:
        raise Misshapen(value, str(error)) from None


def _sheet(name: yaml.Node, folder: Path) -> Path:
    if not os.path.isfile(path := folder / _text(name)):
        advice = did_you_mean(_text(name), os.listdir(folder)) or " If it has gone, take its lines out."
        raise Misshapen(name, f"There is no sheet called {quoted(_text(name))} in this folder.{advice}")
    return path
