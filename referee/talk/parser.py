"""Every way in which the grammar fits a line, with no word left over."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice
from typing import Any, NamedTuple, TypeAlias

from referee.game.cards import Card, card_of
from referee.record.tokens import Line
from referee.talk import grammar
from referee.talk.vocabulary import CLASSES, VALUES
from referee.talk.words import Sense, Word, senses, words_of

_MOST_WORDS = 40
_MOST_WAYS = 200  # kept for any one stretch of a line, so that no line takes long
_PIECE = re.compile(r"[()|?]|(?<=\S)[*+]|[^\s()|?*+]+|[*+]")
_Node: TypeAlias = str | tuple[Any, ...]
_Parts: TypeAlias = tuple[tuple[str, Any], ...]


class Clause(NamedTuple):
    role: str  # subject, said, alone or request
    label: str
    parts: _Parts  # the values in it, each with its kind

    def all(self, kind: str) -> list[Any]:
        return [value for own, value in self.parts if own == kind]

    @property
    def cards(self) -> tuple[Card, ...]:
        cards: list[Card] = []
        halves: dict[str, int] = {}
        for kind, value in self.parts:
            cards += value if kind == "CARDS" else ()
            halves |= {kind: value} if kind in ("RANK", "SUIT") else {}
            if len(halves) == 2:
                cards.append(card_of(halves.pop("RANK"), halves.pop("SUIT")))
        return tuple(cards)


class Parse(NamedTuple):
    clauses: tuple[Clause, ...]
    cost: int


_PATTERNS = {
    "subject": grammar.SUBJECTS,
    "said": grammar.SAID_OF_THEM,
    "alone": grammar.BY_ITSELF,
    "request": grammar.REQUESTS,
}
KNOWN = frozenset(
    {*CLASSES, "behind", "left", "right", "before", "after", "under"}
    | {word for values in VALUES.values() for word in values}
    | {
        word
        for patterns in (grammar.PHRASES, *_PATTERNS.values())
        for word in re.findall(r"(?<![<\w-])[a-z][a-z'-]*", " ".join(patterns.values()))
    }
)


@cache
def _compiled(pattern: str) -> _Node:
    stack: list[list[list[_Node]]] = [[[]]]  # open brackets, each with its alternatives so far
    for piece in _PIECE.findall(pattern):
        if piece == "(":
            stack.append([[]])
        elif piece == "|":
            stack[-1].append([])
        elif piece == ")":
            group = ("|", *map(tuple, stack.pop()))
            stack[-1][-1].append(group)
        elif piece in "?*+":
            stack[-1][-1].append((piece, stack[-1][-1].pop()))
        else:
            stack[-1][-1].append(_compiled(grammar.PHRASES[piece[1:-1]]) if piece[0] == "<" else piece)
    return ("|", *map(tuple, stack[0]))


@cache
def _beginnings(node: _Node) -> set[str]:
    """The kinds of word that it can start with, and "" if it can match none."""
    if isinstance(node, str):
        return {"" if node == "," else node}
    if node[0] != "|":
        return _beginnings(node[1]) | ({""} if node[0] != "+" else set())
    kinds = set()
    for sequence in node[1:]:
        own = {""}
        for part in sequence:
            own = own - {""} | _beginnings(part) if "" in own else own
        kinds |= own
    return kinds


@cache
def _starting_with(role: str, kinds: frozenset[str]) -> list[tuple[str, _Node]]:
    """The patterns worth trying at a word of these kinds."""
    nodes = [(label, _compiled(pattern)) for label, pattern in _PATTERNS[role].items()]
    return [(label, node) for label, node in nodes if _beginnings(node) & {"", *kinds}]


def parses_of(line: Line, names: Sequence[str]) -> list[Parse]:
    """The cheapest first."""
    if len(words := words_of(line, names, KNOWN)) > _MOST_WORDS:
        return []
    lattice = [list(senses(words, at, names, KNOWN)) for at in range(len(words))]
    return sorted(_Parser(words, lattice).parses(), key=lambda parse: parse.cost)


class _Parser:
    def __init__(self, words: Sequence[Word], lattice: Sequence[Sequence[Sense]]) -> None:
        self.words = words
        self.senses = [*lattice, ()]
        self._rest = cache(self._clauses_from)

    def parses(self) -> list[Parse]:
        end = len(self.words)
        whole = [*self._one_of("request", 0), *self._one_of("subject", 0)]
        parses = [Parse((clause,), cost) for at, clause, cost in whole if at == end]
        # It is odd to say what was done, and only later by whom.
        return parses + [
            Parse(clauses, cost + (clauses[0].role == "said" and any(c.role == "subject" for c in clauses)))
            for clauses, cost in self._rest(0)
        ]

    def _clauses_from(self, start: int) -> list[Parse]:
        return list(islice(dict.fromkeys(self._each_from(start)), _MOST_WAYS))

    def _each_from(self, start: int) -> Iterator[Parse]:
        for at, first, cost in self._clause(start):
            if at == len(self.words):
                yield Parse(first, cost)
            for after, _, _ in [(at, (), 0), *self._match(_compiled("<link>"), at)]:
                yield from (Parse(first + rest.clauses, cost + rest.cost) for rest in self._rest(after))

    def _clause(self, start: int) -> Iterator[tuple[int, tuple[Clause, ...], int]]:
        yield from ((at, (clause,), cost) for at, clause, cost in self._one_of("alone", start))
        subjects = [(at, (clause,), cost) for at, clause, cost in self._one_of("subject", start)]
        for at, subject, cost in [(start, (), 0), *subjects]:
            for verb, _, _ in self._match(_compiled("<helper>"), at):
                yield from (
                    (end, (*subject, said), cost + more) for end, said, more in self._one_of("said", verb)
                )

    def _one_of(self, role: str, start: int) -> Iterator[tuple[int, Clause, int]]:
        kinds = frozenset(kind for kind, *_ in self.senses[start])
        for label, node in _starting_with(role, kinds) if kinds else ():
            for at, parts, cost in islice(self._match(node, start), _MOST_WAYS):
                yield at, Clause(role, label, parts), cost

    def _match(self, node: _Node, at: int) -> Iterator[tuple[int, _Parts, int]]:
        if node == ",":
            yield from [(at, (), 0)] * (at < len(self.words) and self.words[at].after_comma)
        elif isinstance(node, str):
            for kind, value, length, cost in self.senses[at]:
                if kind == node:
                    yield at + length, ((kind, value),) if kind.isupper() else (), cost
        elif node[0] == "|":
            for sequence in node[1:]:
                yield from self._in_a_row(sequence, at)
        else:
            yield from [(at, (), 0)] * (node[0] != "+")
            yield from self._in_a_row((node[1],) if node[0] == "?" else (node[1], ("*", node[1])), at)

    def _in_a_row(self, nodes: Sequence[_Node], at: int) -> Iterator[tuple[int, _Parts, int]]:
        if not nodes:
            yield at, (), 0
            return
        for middle, parts, cost in self._match(nodes[0], at):
            for end, later, more in self._in_a_row(nodes[1:], middle):
                yield end, parts + later, cost + more
