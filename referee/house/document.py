"""The YAML of a rules file or of a club's options, as raw text with its lines.

The YAML is only parsed, and never built into objects. So no tag runs code, no alias
multiplies, `no` stays a word, and a key given twice is seen.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

import yaml

from referee.game import limits
from referee.game.errors import FileError
from referee.game.words import printable

CURLY_QUOTES = "“”‘’"  # they are not quotes to YAML
_FLAT = "A rules file has one rule a line, like all_pass: doubler"
# Spaces that an editor or a keyboard puts in, and YAML does not take for spaces.
_SPACES = str.maketrans("\t\u00a0\u3000", "   ")


class Entry(NamedTuple):
    key: str
    value: str  # a list's items are joined by spaces
    line: int


def error_at(source: str, text: str, line: int, problem: str) -> FileError:
    shown = next(iter(text.split("\n")[line - 1 : line]), "").strip()[:80]
    return FileError(printable(f"{source}, line {line}:  {shown}\n{problem}"))


@contextmanager
def slips_named(source: str, text: str, shape: str) -> Iterator[None]:
    """`shape` says how such a file is written."""
    try:
        yield
    except Misshapen as error:
        raise error_at(source, text, error.line, error.problem) from None
    except yaml.MarkedYAMLError as error:
        mark = error.context_mark if "scanning" in (error.context or "") else error.problem_mark
        line = mark.line + 1 if mark else 1
        raise error_at(source, text, line, f"This is not YAML: {error.problem}. {shape}") from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        raise error_at(source, text, line, "This line has a control character in it.") from None
    except (ValueError, OverflowError):
        raise FileError(f"{source}: a backslash in quotes does not make a character.") from None


class Misshapen(Exception):
    def __init__(self, part: yaml.Event | yaml.Node, problem: str) -> None:
        self.line = _line(part)
        self.problem = problem


def _line(part: yaml.Event | yaml.Node) -> int:
    return part.start_mark.line + 1 if part.start_mark else 1


def _events(text: str) -> Iterator[yaml.Event]:
    for event in yaml.parse(text.translate(_SPACES), Loader=yaml.BaseLoader):
        if isinstance(event, yaml.AliasEvent) or getattr(event, "tag", None):
            raise Misshapen(event, "YAML aliases and tags are not used in this file. Write the value out.")
        yield event


def tree_of(text: str, deepest: int) -> yaml.Node | None:
    """None if there are only comments."""
    depth = 0
    for event in _events(text):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > deepest:
            raise Misshapen(event, "This is nested too deeply.")
    root: yaml.Node | None = yaml.compose(text.translate(_SPACES), Loader=yaml.BaseLoader)
    return root


def entries(source: str, text: str) -> list[Entry]:
    """Those of a rules file."""
    with slips_named(source, text, _FLAT):
        return list(_flat_mapping(_events(text)))


def _flat_mapping(events: Iterator[yaml.Event]) -> Iterator[Entry]:
    mappings = 0
    for event in events:
        if isinstance(event, yaml.MappingStartEvent) and not mappings:
            mappings += 1
            while isinstance(key := next(events), yaml.ScalarEvent):
                yield Entry(key.value, " ".join(_words(next(events), events)), _line(key))
            if not isinstance(key, yaml.MappingEndEvent):
                raise Misshapen(key, f"This is not the name of a rule. {_FLAT}")
        elif isinstance(event, yaml.NodeEvent) and getattr(event, "value", None) != "":
            raise Misshapen(event, f"{_FLAT}, with a space after the colon.")


def _words(event: yaml.Event, events: Iterator[yaml.Event], depth: int = 1) -> Iterator[str]:
    if isinstance(event, yaml.ScalarEvent):
        yield event.value.strip(CURLY_QUOTES)
    elif isinstance(event, yaml.SequenceStartEvent) and depth < limits.YAML_NESTING:
        while not isinstance(item := next(events), yaml.SequenceEndEvent):
            yield from _words(item, events, depth + 1)
    else:
        raise Misshapen(event, f"This is nested too deeply. {_FLAT}")
