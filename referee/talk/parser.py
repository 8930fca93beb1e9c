"""The cheapest ways in which the grammar covers a line. Each clause has a cost, as each word may have."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from operator import itemgetter
from typing import Any, NamedTuple, TypeVar

from referee.record.tokens import Line
from referee.table.names import starting_with
from referee.talk.grammar import KINDS, Cue, Kind, Request, Who
from referee.talk.lattice import Lattice
from referee.talk.patterns import State, phrase, start_of
from referee.talk.vocabulary import Values
from referee.talk.words import Mark, Sense

_MOST_WORDS, _MOST_WAYS, _MOST_NAMES_TO_GUESS_AT = 40, 100, 10
_CUE, _CLAUSE, _ODD_CLAUSE = 1, 2, 3  # costs
_Label = TypeVar("_Label")
_Way = TypeVar("_Way")


class _Match(NamedTuple):
    end: int
    label: Any  # of the pattern
    parts: tuple[Values, ...]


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

    @property
    def names(self) -> list[str]:
        """As they were typed."""
        subjects = [name for clause in self.clauses if clause.subject for name in clause.subject.names]
        return [*subjects, *(name for clause in self.clauses for name in clause.values.names)]


def parses_of(line: Line, names: Sequence[str], is_a_guess: bool = False) -> list[Parse]:
    """The cheapest first."""
    parser = _Parser(line, names, is_a_guess)
    names_typed = sum(bool(starting_with(word.text, names)) for word in parser.words) if is_a_guess else 0
    is_too_long = len(parser.words) > _MOST_WORDS or names_typed > _MOST_NAMES_TO_GUESS_AT
    return [] if is_too_long else sorted(parser.parses(), key=lambda parse: parse.cost)


def _cost_of(clause: Clause, is_first: bool) -> int:
    """Later in a line, words such as "made it" are likelier a result than a sign of a correction."""
    if clause.kind is Cue.NAMES or (clause.kind is Cue.WRONG and not is_first):
        return _ODD_CLAUSE
    return _CUE if isinstance(clause.kind, Cue) else _CLAUSE


def _cheapest(ways: Iterable[tuple[_Way, int]]) -> list[tuple[_Way, int]]:
    """Each way once, at its lowest cost; and only so many, so that no line takes long."""
    costs: dict[_Way, int] = {}
    for way, cost in ways:
        costs[way] = min(cost, costs.get(way, cost))
    return sorted(costs.items(), key=itemgetter(1))[:_MOST_WAYS]


class _Parser:
    def __init__(self, line: Line, names: Sequence[str], is_a_guess: bool) -> None:
        self.lattice = Lattice(line, names, is_a_guess)
        self.words, self.is_a_guess = self.lattice.words, is_a_guess
        self.matches, self.clauses_from = cache(self._matches), cache(self._clauses_from)

    def parses(self) -> Iterator[Parse]:
        for at, request, values, cost in self._one_of(start_of(tuple(Request)), 0):
            if (more := self.lattice.cost_to_the_end(at)) is not None:
                yield Parse((), cost + more, (request, values))
        # A line may begin with a link, but "oh and" is more than filler and a link.
        starts = [0, *(at for at, cost in self._phrase("link", 0).items() if not cost)]
        for clauses, cost in (way for start in starts for way in self.clauses_from(start)):
            # It is odd to say what was done, and only later by whom.
            is_odd = clauses[0].is_of_a_subject and not clauses[0].subject and any(c.subject for c in clauses)
            yield Parse(clauses, cost + 1 if is_odd else cost)

    def _clauses_from(self, start: int) -> list[tuple[tuple[Clause, ...], int]]:
        """The ways to cover the line from there to its end."""
        ways: list[tuple[tuple[Clause, ...], int]] = []
        if self.is_a_guess and start < len(self.words):
            skipped = self.lattice.cost_of_passing_over(start) or 0
            ways += ((rest, skipped + cost) for rest, cost in self.clauses_from(start + 1))
        for at, clause, cost in self._clause(start):
            commas = sum(word.after_comma for word in self.words[start + 1 : at])
            cost += commas + _cost_of(clause, is_first=start == 0)
            if (more := self.lattice.cost_to_the_end(at)) is not None:
                last = clause._replace(marks=self.lattice.marks(start, len(self.words)))
                ways.append(((last,), cost + more))
            for after, link in {**self._phrase("link", at), at: 0}.items():
                ways += (((clause, *rest), cost + link + more) for rest, more in self.clauses_from(after))
        return _cheapest(ways)

    def _clause(self, start: int) -> list[tuple[int, Clause, int]]:
        """Each that can begin there, with its end and its cost."""
        found, marks = [], self.lattice.marks
        for end, kind, values, cost in self._one_of(start_of(KINDS), start):
            if kind is not Cue.THEN or end < len(self.words):
                found.append(((end, Clause(kind, values, marks(start, end))), cost))
        for at, subject, cost in [(start, None, 0), *self._subjects(start)]:
            for verb, helping in self._phrase("helper", at).items():
                for end, kind, values, more in self._one_of(start_of(KINDS, of_a_subject=True), verb):
                    clause = Clause(kind, values, marks(start, end), True, subject)
                    found.append(((end, clause), cost + helping + more))
        return [(end, clause, cost) for (end, clause), cost in _cheapest(found)]

    def _subjects(self, start: int) -> Iterator[tuple[int, Subject, int]]:
        for at, who, values, cost in self._one_of(start_of(tuple(Who)), start):
            is_we = who is Who.THEY and Mark.WE in self.lattice.marks(start, at)
            yield at, Subject(who, values.names, is_we), cost

    def _phrase(self, name: str, start: int) -> dict[int, int]:
        """The cost of each place where it can end."""
        return {match.end: cost for match, cost in self.matches(phrase(name), start)}

    def _one_of(self, state: State[_Label], start: int) -> Iterator[tuple[int, _Label, Values, int]]:
        for (end, label, parts), cost in self.matches(state, start):
            if end > start:
                yield end, label, Values(*(sum(field, ()) for field in zip(*parts, strict=True))), cost

    def _matches(self, state: State[Any], at: int) -> list[tuple[_Match, int]]:
        """The ways from there to the end of a pattern."""
        steps = [Sense(kind, length=0) for kind in state.conditions if self.lattice.holds(kind, at)]
        steps += [sense for sense in self.lattice.senses(at) if sense.kind in state.next]
        ways = [(_Match(at, label, ()), 0) for label in state.ended]
        for kind, values, length, cost in steps:
            for (end, label, later), more in self.matches(state.after(kind), at + length):
                ways.append((_Match(end, label, (values, *later) if values else later), cost + more))
        return _cheapest(ways)
