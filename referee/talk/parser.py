"""The cheapest ways in which the grammar covers a line.

A plain parse uses every word. A loose one may pass over filler and mend slips, each at a cost.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, reduce
from operator import or_
from typing import Literal, NamedTuple, TypeAlias, TypeVar

from referee.game.words import folded
from referee.record.tokens import Line
from referee.table.names import starting_with
from referee.talk.grammar import Cue, Kind, Request, Who
from referee.talk.patterns import Either, Node, Repeat, clause_patterns, compiled
from referee.talk.vocabulary import FILLER, Values
from referee.talk.words import Mark, Sense, is_unknown, mark_of, senses, words_of

# How far from the grammar a line may be. Past a guess, words that are not known are passed over too.
Leeway: TypeAlias = Literal["plain", "loose", "guess"]
_MOST_WORDS = 40
_MOST_WAYS = 60  # kept for any one stretch of a line, so that no line takes long
_FILLER, _NAME_AS_FILLER, _UNKNOWN, _CUE, _CLAUSE, _BARE = 1, 8, 20, 1, 2, 3  # costs
_Kind = TypeVar("_Kind", Kind, Who, Request)
_Match: TypeAlias = tuple[int, tuple[Values, ...], int]  # where it ends, what it gives, and its cost


class Subject(NamedTuple):
    who: Who = Who.THEY
    names: tuple[str, ...] = ()
    is_we: bool = False


class Clause(NamedTuple):
    kind: Kind
    values: Values = Values()
    marks: Mark = Mark.NONE
    is_of_a_subject: bool = False
    subject: Subject | None = None  # if it is named in this very clause


class Parse(NamedTuple):
    clauses: tuple[Clause, ...]
    cost: int
    request: tuple[Request, Values] | None = None


def parses_of(line: Line, names: Sequence[str], leeway: Leeway) -> list[Parse]:
    """The cheapest first."""
    parser = _Parser(line, names, leeway)
    return sorted(parser.parses(), key=lambda parse: parse.cost) if len(parser.words) <= _MOST_WORDS else []


class _Parser:
    def __init__(self, line: Line, names: Sequence[str], leeway: Leeway) -> None:
        self.is_loose, self.names, self.leeway = leeway != "plain", names, leeway
        self.words = words_of(line, names, self.is_loose)
        self._senses, self._match = cache(self._senses_at), cache(self._matches)
        self._rest, self._said = cache(self._clauses_from), cache(self._said_at)

    def parses(self) -> Iterator[Parse]:
        for at, request, values, cost in self._one_of(
            ((kind, self._pattern(kind.value)) for kind in Request), 0
        ):
            if (more := self._to_the_end(at)) is not None:
                yield Parse((), cost + more, (request, values))
        for at, subject, cost in self._subjects(0):
            if at == len(self.words) and subject.names and not self.is_loose:
                yield Parse((Clause(Cue.NAMES, Values(names=subject.names)),), cost)
        # A line may begin with a link, but "oh and" is more than filler and a link.
        starts = [
            0,
            *(at for at, _, cost in self._match(self._pattern("<link>"), 0) if self.is_loose and not cost),
        ]
        for clauses, cost, _ in (parse for start in starts for parse in self._rest(start)):
            # It is odd to say what was done, and only later by whom.
            is_odd = clauses[0].is_of_a_subject and not clauses[0].subject and any(c.subject for c in clauses)
            yield Parse(clauses, cost + is_odd)

    def _pattern(self, pattern: str) -> Either:
        return compiled(pattern, self.is_loose)

    def _passing_over(self, at: int) -> int | None:
        """What that costs, if the word can be passed over."""
        word = self.words[at]
        if self.is_loose and word.key in FILLER and word.key not in map(folded, self.names):
            if not starting_with(word.text, self.names):
                return _FILLER
            return _NAME_AS_FILLER if at or word.key[1:] else None
        if self.is_loose and not any(map(str.isalnum, word.text)) and word.key not in ("-", "?"):
            return _FILLER
        return _UNKNOWN if self.leeway == "guess" and is_unknown(word, self.names) else None

    def _to_the_end(self, start: int) -> int | None:
        costs = [self._passing_over(at) for at in range(start, len(self.words))]
        return None if None in costs else sum(filter(None, costs))

    def _senses_at(self, at: int) -> dict[str, list[Sense]]:
        """By kind. With those of later words, if this one can be passed over."""
        if at == len(self.words):
            return {}
        found = list(senses(self.words, at, self.names, self.is_loose))
        if cost := self._passing_over(at):
            later = (sense for own in self._senses(at + 1).values() for sense in own)
            found += [sense._replace(length=sense.length + 1, cost=sense.cost + cost) for sense in later]
        by_kind: dict[str, list[Sense]] = {}
        for sense in found:
            by_kind.setdefault(sense.kind, []).append(sense)
        return by_kind

    def _clauses_from(self, start: int) -> list[Parse]:
        cheapest: dict[tuple[Clause, ...], int] = {}
        for at, clause, cost in self._clause(start):
            if self.is_loose:
                cost += sum(word.after_comma for word in self.words[start + 1 : at])
                cost += (
                    _BARE if clause.kind is Cue.NAMES else _CUE if isinstance(clause.kind, Cue) else _CLAUSE
                )
            ways = [] if (more := self._to_the_end(at)) is None else [(self._trailing(clause, at), more)]
            for after in {at, *(end for end, _, _ in self._match(self._pattern("<link>"), at))}:
                ways += [((clause, *rest.clauses), rest.cost) for rest in self._rest(after)]
            for clauses, more in ways:
                cheapest[clauses] = min(cost + more, cheapest.get(clauses, cost + more))
        return [Parse(*way) for way in sorted(cheapest.items(), key=lambda way: way[1])[:_MOST_WAYS]]

    def _trailing(self, clause: Clause, at: int) -> tuple[Clause, ...]:
        return (clause._replace(marks=clause.marks | self._marks(at, len(self.words))),)

    def _clause(self, start: int) -> Iterator[tuple[int, Clause, int]]:
        for at, kind, values, cost in self._one_of(clause_patterns(self.is_loose, False), start):
            is_last_link = kind is Cue.THEN and at == len(self.words)
            if not is_last_link:
                yield at, Clause(kind, values, self._marks(start, at)), cost
        for at, subject, cost in [(start, None, 0), *self._subjects(start)]:
            for verb, _, helping in self._match(self._pattern("<helper>"), at):
                for end, kind, values, more in self._said(verb):
                    yield (
                        end,
                        Clause(kind, values, self._marks(start, end), True, subject),
                        cost + helping + more,
                    )

    def _said_at(self, at: int) -> list[tuple[int, Kind, Values, int]]:
        return list(self._one_of(clause_patterns(self.is_loose, True), at))

    def _subjects(self, start: int) -> Iterator[tuple[int, Subject, int]]:
        for at, who, values, cost in self._one_of(((kind, self._pattern(kind.value)) for kind in Who), start):
            yield at, Subject(who, values.names, who is Who.THEY and Mark.WE in self._marks(start, at)), cost

    def _marks(self, start: int, end: int) -> Mark:
        return reduce(or_, (mark_of(self.words, at) for at in range(start, end)), Mark.NONE)

    def _one_of(
        self, patterns: Iterable[tuple[_Kind, Either]], start: int
    ) -> Iterator[tuple[int, _Kind, Values, int]]:
        for kind, pattern in patterns:
            for at, parts, cost in self._match(pattern, start):
                if at > start:
                    yield at, kind, Values(*(sum(field, ()) for field in zip(*parts, strict=True))), cost

    def _matches(self, node: Node, at: int) -> list[_Match]:
        if isinstance(node, str):
            return self._word(node, at)
        if isinstance(node, Repeat):
            ways = self._in_a_row(
                (node.node,) if node.mark == "?" else (node.node, Repeat(node.node, "*")), at
            )
            return ways if node.mark == "+" else [(at, (), 0), *ways]
        if "" not in node.beginnings and node.beginnings.isdisjoint(self._senses(at)):
            return []
        ways = sorted(
            (way for nodes in node.sequences for way in self._in_a_row(nodes, at)), key=lambda w: w[2]
        )
        cheapest = {way[:2]: way for way in reversed(ways)}
        return sorted(cheapest.values(), key=lambda way: way[2])[:_MOST_WAYS]

    def _word(self, kind: str, at: int) -> list[_Match]:
        has_comma = at < len(self.words) and self.words[at].after_comma
        if kind in (",", "~"):
            return [(at, (), 0)] if has_comma == (kind == ",") else []
        if kind[0] == "!":
            return [(at, (), 0)] if has_comma or kind[1:] not in self._senses(at) else []
        return [
            (at + s.length, (s.values,) if s.values else (), s.cost) for s in self._senses(at).get(kind, ())
        ]

    def _in_a_row(self, nodes: Sequence[Node], at: int) -> list[_Match]:
        ways: list[_Match] = [(at, (), 0)]
        for node in nodes:
            ways = [
                (end, parts + later, cost + more)
                for middle, parts, cost in ways
                for end, later, more in self._match(node, middle)
            ]
            if not ways:
                break
        return ways
