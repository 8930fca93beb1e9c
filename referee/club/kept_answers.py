"""Adding answers to a club's `season.yaml`. They go in in place, so that its comments and its layout stay."""

import os
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import TypeAlias

import yaml

from referee.club.doubts import Setting
from referee.club.season_file import option_spelled, settings_in, text_of
from referee.files import write_text
from referee.game import limits
from referee.game.errors import FileError
from referee.house.document import tree_of

_Data: TypeAlias = str | list["_Data"] | dict[str, "_Data"]


def keep(file: Path, settings: Sequence[Setting]) -> None:
    text = text_of(file)
    wanted = _in_full([*settings_in(file, text), *settings])
    for setting in settings:
        root = tree_of(text, limits.SEASON_NESTING)
        text = _with(text.rstrip("\n") + "\n", root, _as_data(setting, file.parent))
    try:
        is_whole = _in_full(settings_in(file, text)) == wanted
    except FileError:
        is_whole = False
    if not is_whole:
        lines = "".join(yaml.safe_dump(_as_data(one, file.parent), allow_unicode=True) for one in settings)
        raise FileError(f"{file} was left alone, since this did not fit into it. Add it by hand:\n{lines}")
    write_text(file, text)


def _in_full(settings: Sequence[Setting]) -> Counter[Setting]:
    return Counter(one._replace(sheet=one.sheet and one.sheet.resolve()) for one in settings)


def _as_data(setting: Setting, folder: Path) -> _Data:
    option, words, sheet = setting
    if option == "same":
        return {option: {words[0]: words[1]}}
    if option == "different":
        return {option: [[*words]]}
    said: _Data = {option: [*words] if words[1:] else words[0]}
    return {"sheets": {Path(os.path.relpath(sheet, folder)).as_posix(): said}} if sheet else said


def _with(text: str, node: yaml.Node | None, more: _Data, indent: int = 0) -> str:
    """The text with more in one of its mappings or lists, as deep down as its keys are there already.

    `indent` is 0 at the top, where the keys are options. Lower down they are the names of people or files.
    """
    if isinstance(node, yaml.MappingNode) and isinstance(more, dict):
        for key, value in node.value:
            for name, inner in more.items():
                if name == (key.value if indent else option_spelled(key.value)):
                    return _with(text, value, inner, key.start_mark.column + 2)
    if isinstance(node, yaml.CollectionNode) and node.flow_style:
        start = node.start_mark.index + 1
        return f"{text[:start]}{_in_one_line(more)[1:-1]}{', ' if node.value else ''}{text[start:]}"
    if isinstance(node, yaml.CollectionNode):
        indent = node.start_mark.column
    end = text.index("\n", _last_in(node).end_mark.index) if node else len(text) - 1
    return text[:end] + "".join(f"\n{' ' * indent}{line}" for line in _as_lines(more)) + text[end:]


def _last_in(node: yaml.Node) -> yaml.Node:
    if not isinstance(node, yaml.CollectionNode) or node.flow_style:
        return node
    return _last_in(node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1])


def _in_one_line(data: _Data) -> str:
    return yaml.safe_dump(data, default_flow_style=True, allow_unicode=True, width=float("inf")).strip()


def _as_lines(data: _Data) -> list[str]:
    return yaml.safe_dump(data, allow_unicode=True, width=float("inf")).splitlines()
