"""The grammar's patterns, as one machine that takes a word at a time. It is built as far as lines lead it."""

import re
from collections.abc import Iterable
from enum import Enum
from functools import cache
from typing import Generic, NamedTuple, TypeAlias, TypeVar

from referee.game.numbers import NUMBERS
from referee.game.rule_names import IN_GENERAL
from referee.talk import grammar
from referee.talk.vocabulary import CLASSES, FILLER, HEDGES, RANK_WORDS, VALUES

_PIECE = re.compile(r"[()|?*+]|[^\s()|?*+]+")
_OF_A_SUBJECT = "@"
_Label = TypeVar("_Label")
_Kind = TypeVar("_Kind", bound=Enum)


class _Either:
    """One of some sequences. It is told from others by identity, which is quick."""

    def __init__(self, sequences: Iterable["_Sequence"]) -> None:
        self.sequences = list(sequences)


class _Again(NamedTuple):
    """Any number of times, or none."""

    node: "_Node"


_Node: TypeAlias = str | _Either | _Again
_Sequence: TypeAlias = tuple[_Node, ...]


class State(Generic[_Label]):
    """Where some words have led: what is left of each pattern that they fit."""

    def __init__(self, rests: Iterable[tuple[_Label, _Sequence]]) -> None:
        self.ended: list[_Label] = []
        self.next: dict[str, list[tuple[_Label, _Sequence]]] = {}  # by the kind of word that may follow
        waiting = list(dict.fromkeys(rests))[::-1]
        while waiting:
            label, rest = waiting.pop()
            if not rest:
                self.ended.append(label)
            elif isinstance(node := rest[0], str):
                self.next.setdefault(node, []).append((label, rest[1:]))
            elif isinstance(node, _Again):
                waiting += [(label, rest[1:]), (label, (node.node, *rest))]
            else:
                waiting += [(label, sequence + rest[1:]) for sequence in node.sequences]
        self.conditions = [kind for kind in self.next if kind[0] in ",~!"]
        self.after = cache(self._after)

    def _after(self, kind: str) -> "State[_Label]":
        return State(self.next[kind])


@cache
def start_of(kinds: tuple[_Kind, ...], of_a_subject: bool = False) -> State[_Kind]:
    return State((kind, (_compiled(kind.value, of_a_subject),)) for kind in kinds)


@cache
def phrase(name: str) -> State[str]:
    return State([(name, (_compiled(grammar.PHRASES[name]),))])


@cache
def _compiled(pattern: str, of_a_subject: bool = False) -> _Either:
    """Those of its lines that are said of a subject, or else the others.

    Each piece is added to the sequence in hand, and a mark such as ? changes the piece before it.
    """
    lines = (line.strip() for line in pattern.splitlines())
    own = (
        line.removeprefix(_OF_A_SUBJECT) for line in lines if line.startswith(_OF_A_SUBJECT) == of_a_subject
    )
    stack: list[list[list[_Node]]] = [[[]]]  # open brackets, each with its alternatives so far
    for piece in _PIECE.findall(" | ".join(filter(None, own))):
        sequence = stack[-1][-1]
        match piece:
            case "(":
                stack.append([[]])
            case "|":
                stack[-1].append([])
            case ")":
                group = _Either(map(tuple, stack.pop()))
                stack[-1][-1].append(group)
            case "?":
                sequence[-1] = _Either([(), (sequence[-1],)])
            case "*":
                sequence[-1] = _Again(sequence[-1])
            case "+":
                sequence.append(_Again(sequence[-1]))
            case _:
                sequence.append(_compiled(grammar.PHRASES[piece[1:-1]]) if piece[0] == "<" else piece)
    return _Either(tuple(sequence) for sequence in stack[0] if sequence)


@cache
def known_words() -> frozenset[str]:
    kinds = (*grammar.KINDS, *grammar.Who, *grammar.Request)
    text = " ".join([*grammar.PHRASES.values(), *(kind.value for kind in kinds)])
    in_patterns = re.findall(r"(?<![<\w'-])[a-z][a-z'-]*", text)
    with_values = (word for words in VALUES.values() for word in words)
    return frozenset(
        {
            *in_patterns,
            *with_values,
            *NUMBERS,
            "hundred",
            *IN_GENERAL,
            *RANK_WORDS,
            *CLASSES,
            *FILLER,
            *HEDGES,
        }
    )
