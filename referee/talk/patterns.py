"""The grammar's patterns, compiled to trees."""

import re
from functools import cache
from typing import NamedTuple, TypeAlias

from referee.game.numbers import NUMBERS
from referee.game.rule_names import IN_GENERAL
from referee.talk import grammar
from referee.talk.vocabulary import CLASSES, FILLER, HEDGES, RANK_WORDS, VALUES

_PIECE = re.compile(r"[()|?]|(?<=\S)[*+]|[^\s()|?*+]+|[*+]")
_OF_A_SUBJECT = "@"


class Either:
    """One of some sequences. It is told from others by identity, which keeps the parser's memory cheap."""

    def __init__(self, sequences: list[tuple["Node", ...]]) -> None:
        self.sequences = [(_beginnings(sequence), sequence) for sequence in sequences]
        self.beginnings = frozenset(kind for beginnings, _ in self.sequences for kind in beginnings)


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


def _sequences(alternatives: str) -> list[tuple[Node, ...]]:
    stack: list[list[list[Node]]] = [[[]]]  # open brackets, each with its alternatives so far
    for piece in _PIECE.findall(alternatives):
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
            stack[-1][-1].append(phrase(piece[1:-1]) if piece[0] == "<" else piece)
    return [tuple(sequence) for sequence in stack[0] if sequence]


@cache
def compiled(pattern: str, of_a_subject: bool = False) -> Either:
    """Those of its lines that are said of a subject, or else the others."""
    lines = (line.strip() for line in pattern.splitlines())
    own = (
        line.removeprefix(_OF_A_SUBJECT) for line in lines if line.startswith(_OF_A_SUBJECT) == of_a_subject
    )
    return Either(_sequences(" | ".join(own)))


def phrase(name: str) -> Either:
    return compiled(grammar.PHRASES[name])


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
