"""The grammar's patterns, compiled to trees."""

import re
from functools import cache
from typing import NamedTuple, TypeAlias

from referee.talk import grammar
from referee.talk.vocabulary import (
    FILLER,
    HEDGES,
    LOOSE_CLASSES,
    LOOSE_VALUES,
    PLAIN_CLASSES,
    PLAIN_VALUES,
    RANK_WORDS,
)

_PIECE = re.compile(r"[()|?]|(?<=\S)[*+]|[^\s()|?*+]+|[*+]")
_OF_A_SUBJECT = "@"


class Either:
    """One of some sequences. It is told from others by identity, which keeps the parser's memory cheap."""

    def __init__(self, sequences: list[tuple["Node", ...]]) -> None:
        self.sequences = sequences
        self.beginnings = frozenset(kind for sequence in sequences for kind in _beginnings(sequence))


class Repeat(NamedTuple):
    node: "Node"
    mark: str  # ?, * or +


Node: TypeAlias = str | Either | Repeat


def _beginnings(sequence: tuple[Node, ...]) -> set[str]:
    """The kinds of word that it can start with, and "" if it can match none."""
    kinds: set[str] = set()
    for node in sequence:
        if isinstance(node, Repeat):
            own = _beginnings((node.node,)) | (set() if node.mark == "+" else {""})
        else:
            own = set(node.beginnings) if isinstance(node, Either) else {"" if node[0] in ",~!" else node}
        kinds |= own - {""}
        if "" not in own:
            return kinds
    return {*kinds, ""}


@cache
def compiled(pattern: str, is_loose: bool) -> Either:
    stack: list[list[list[Node]]] = [[[]]]  # open brackets, each with its alternatives so far
    for piece in _PIECE.findall(_in_force(pattern, is_loose)):
        if piece == "(":
            stack.append([[]])
        elif piece == "|":
            stack[-1].append([])
        elif piece == ")":
            group = Either(list(map(tuple, stack.pop())))
            stack[-1][-1].append(group)
        elif piece in "?*+":
            stack[-1][-1].append(Repeat(stack[-1][-1].pop(), piece))
        else:
            stack[-1][-1].append(
                compiled(grammar.PHRASES[piece[1:-1]], is_loose) if piece[0] == "<" else piece
            )
    return Either([tuple(sequence) for sequence in stack[0] if sequence])


def _in_force(pattern: str, is_loose: bool) -> str:
    return pattern.replace("||", "|") if is_loose else pattern.partition("||")[0]


@cache
def clause_patterns(is_loose: bool, of_a_subject: bool) -> list[tuple[grammar.Kind, Either]]:
    found = []
    for kind in grammar.KINDS:
        sequences = compiled(kind.value, is_loose).sequences
        own = [s[of_a_subject:] for s in sequences if (s[0] == _OF_A_SUBJECT) == of_a_subject]
        found.append((kind, Either(own)))
    return found


@cache
def known_words(is_loose: bool) -> frozenset[str]:
    patterns = [
        *grammar.PHRASES.values(),
        *(k.value for k in (*grammar.KINDS, *grammar.Who, *grammar.Request)),
    ]
    text = " ".join(_in_force(pattern, is_loose) for pattern in patterns)
    values = LOOSE_VALUES if is_loose else PLAIN_VALUES
    return frozenset(
        {*re.findall(r"(?<![<\w-])[a-z][a-z'-]*", text), *RANK_WORDS}
        | {word for words in values.values() for word in words}
        | ({*LOOSE_CLASSES, *FILLER, *HEDGES} if is_loose else set(PLAIN_CLASSES))
    )
