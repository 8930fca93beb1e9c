"""The cheapest ways in which the grammar covers a line.

A word that is passed over or mended has a cost, and so has each clause. Only filler may be passed over,
except in a guess, which is never entered unasked.
"""

from collections.abc import Iterator, Sequence
from functools import cache, reduce
from operator import or_
from typing import Any, NamedTuple, TypeAlias, TypeVar

from referee.game.words import folded
from referee.record.tokens import Line
from referee.table.names import starting_with
from referee.talk.grammar import KINDS, Cue, Kind, Request, Who
from referee.talk.house_rules import rule_senses
from referee.talk.patterns import State, known_words, phrase, start_of
from referee.talk.vocabulary import CLASSES, FILLER, TELLING, Values
from referee.talk.words import Mark, Sense, mark_of, senses, words_of

_MOST_WORDS = 40
_MOST_WAYS, _MOST_MATCHES = 150, 200  # kept for any one stretch of a line, so that no line takes long
_CUE, _CLAUSE, _ODD_CLAUSE = 1, 2, 3  # costs
_FILLER, _NAME_AS_FILLER = 1, 4
_ANY_WORD, _NAME_AGAIN, _TELLING, _NAME_OR_NUMBER = 2, 4, 6, 9  # in a guess
_WIDEST_GAP = 8  # the cost of what is passed over at one place within a clause
_Label = TypeVar("_Label")
_Match: TypeAlias = tuple[
    int, Any, tuple[Values, ...], int
]  # its end, its pattern, what it gives, and its cost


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
    return sorted(parser.parses(), key=lambda parse: parse.cost) if len(parser.words) <= _MOST_WORDS else []


def _cost_of(clause: Clause, is_first: bool) -> int:
    """Later in a line, words such as "made it" are likelier a result than a sign of a correction."""
    if clause.kind is Cue.NAMES or (clause.kind is Cue.WRONG and not is_first):
        return _ODD_CLAUSE
    return _CUE if isinstance(clause.kind, Cue) else _CLAUSE


class _Parser:
    def __init__(self, line: Line, names: Sequence[str], is_a_guess: bool) -> None:
        self.names, self.is_a_guess, self.words = names, is_a_guess, words_of(line, names)
        self._senses, self._match = cache(self._senses_at), cache(self._matches)
        self._rest, self._said = cache(self._clauses_from), cache(self._said_at)
        self._passing_over, self._marks = cache(self._cost_of_passing_over), cache(self._marks_in)

    def parses(self) -> Iterator[Parse]:
        for at, request, values, cost in self._one_of(start_of(tuple(Request)), 0):
            if (more := self._to_the_end(at)) is not None:
                yield Parse((), cost + more, (request, values))
        # A line may begin with a link, but "oh and" is more than filler and a link.
        starts = [0, *(at for at, cost in self._phrase("link", 0).items() if not cost)]
        for clauses, cost, _ in (parse for start in starts for parse in self._rest(start)):
            # It is odd to say what was done, and only later by whom.
            is_odd = clauses[0].is_of_a_subject and not clauses[0].subject and any(c.subject for c in clauses)
            yield Parse(clauses, cost + 1 if is_odd else cost)

    def _cost_of_passing_over(self, at: int) -> int | None:
        """None if the word cannot be."""
        text, key, _ = self.words[at]
        if key == "the" and at + 1 < len(self.words) and key not in map(folded, self.names):
            return 0
        if key == "all" and self.words[at + 1 :] and "pass" in CLASSES.get(self.words[at + 1].key, ()):
            return _TELLING if self.is_a_guess else None
        if key in FILLER and key not in map(folded, self.names):
            if not starting_with(text, self.names):
                return _FILLER
            is_an_initial = at == 0 and len(key) == 1
            return None if is_an_initial else _NAME_AS_FILLER
        if not any(map(str.isalnum, text)) and key not in ("-", "?"):
            return _FILLER
        return self._worth(at) if self.is_a_guess else None

    def _worth(self, at: int) -> int:
        """Of any word, to a guess."""
        key, own = (
            self.words[at].key,
            {sense.kind for sense in senses(self.words, at, self.names) if not sense.cost},
        )
        if "NAME" in own or "COUNT" in own:
            return _NAME_AGAIN if [word.key for word in self.words].count(key) > 1 else _NAME_OR_NUMBER
        return _ANY_WORD if own.isdisjoint(TELLING) else _TELLING

    def _to_the_end(self, start: int) -> int | None:
        costs = [self._passing_over(at) for at in range(start, len(self.words))]
        return None if None in costs else sum(filter(None, costs))

    def _senses_at(self, at: int) -> dict[str, list[Sense]]:
        """By kind. With those of later words, if this one can be passed over."""
        if at == len(self.words):
            return {}
        found = [*senses(self.words, at, self.names), *rule_senses(self.words, at, self.names)]
        if self.is_a_guess:
            found = [sense for sense in found if self._is_worth_guessing(sense, at)]
        if (cost := self._passing_over(at)) is not None:
            for sense in (sense for own in self._senses(at + 1).values() for sense in own):
                if sense.cost + cost <= _WIDEST_GAP or not self.is_a_guess:
                    found.append(sense._replace(length=sense.length + 1, cost=sense.cost + cost))
        by_kind: dict[str, list[Sense]] = {}
        for sense in found:
            by_kind.setdefault(sense.kind, []).append(sense)
        return by_kind

    def _is_worth_guessing(self, sense: Sense, at: int) -> bool:
        """Among so many words, some would pass for a card, a slip or a newcomer by chance."""
        if sense.kind == "NEW":
            return self.words[at].text.istitle() or not any(word.text.istitle() for word in self.words)
        return sense.kind != "CARDS" and not (
            sense.kind == "NAME" and self.words[at].key in known_words() and sense.cost
        )

    def _clauses_from(self, start: int) -> list[Parse]:
        """The ways to cover the line from there to its end."""
        cheapest: dict[tuple[Clause, ...], int] = {}
        for clauses, cost in self._ways_from(start):
            cheapest[clauses] = min(cost, cheapest.get(clauses, cost))
        return [Parse(*way) for way in sorted(cheapest.items(), key=lambda way: way[1])[:_MOST_WAYS]]

    def _ways_from(self, start: int) -> Iterator[tuple[tuple[Clause, ...], int]]:
        if self.is_a_guess and start < len(self.words):
            cost = self._passing_over(start) or 0
            yield from ((rest.clauses, cost + rest.cost) for rest in self._rest(start + 1))
        for at, clause, cost in self._clause(start):
            cost += _cost_of(clause, is_first=start == 0) + sum(
                word.after_comma for word in self.words[start + 1 : at]
            )
            if (more := self._to_the_end(at)) is not None:
                yield (clause._replace(marks=clause.marks | self._marks(at, len(self.words))),), cost + more
            for after, more in {**self._phrase("link", at), at: 0}.items():
                yield from (((clause, *rest.clauses), cost + more + rest.cost) for rest in self._rest(after))

    def _clause(self, start: int) -> Iterator[tuple[int, Clause, int]]:
        for at, kind, values, cost in self._one_of(start_of(KINDS), start):
            is_last_link = kind is Cue.THEN and at == len(self.words)
            if not is_last_link:
                yield at, Clause(kind, values, self._marks(start, at)), cost
        for at, subject, cost in [(start, None, 0), *self._subjects(start)]:
            for verb, helping in self._phrase("helper", at).items():
                for end, kind, values, more in self._said(verb):
                    yield (
                        end,
                        Clause(kind, values, self._marks(start, end), True, subject),
                        cost + helping + more,
                    )

    def _said_at(self, at: int) -> list[tuple[int, Kind, Values, int]]:
        return list(self._one_of(start_of(KINDS, of_a_subject=True), at))

    def _subjects(self, start: int) -> Iterator[tuple[int, Subject, int]]:
        for at, who, values, cost in self._one_of(start_of(tuple(Who)), start):
            yield at, Subject(who, values.names, who is Who.THEY and Mark.WE in self._marks(start, at)), cost

    def _marks_in(self, start: int, end: int) -> Mark:
        return reduce(or_, (mark_of(self.words, at) for at in range(start, end)), Mark.NONE)

    def _phrase(self, name: str, start: int) -> dict[int, int]:
        """The cost of each place where it can end."""
        return {at: cost for at, _, _, cost in self._match(phrase(name), start)}

    def _one_of(self, state: State[_Label], start: int) -> Iterator[tuple[int, _Label, Values, int]]:
        for at, label, parts, cost in self._match(state, start):
            if at > start:
                yield at, label, Values(*(sum(field, ()) for field in zip(*parts, strict=True))), cost

    def _matches(self, state: State[Any], at: int) -> list[_Match]:
        """The cheapest way to each end of a pattern, with each set of values."""
        cheapest: dict[tuple[int, Any, tuple[Values, ...]], int] = {
            (at, label, ()): 0 for label in state.ended
        }
        steps = [(kind, Sense(kind, length=0)) for kind in state.conditions if self._holds(kind, at)]
        steps += [
            (kind, sense) for kind, own in self._senses(at).items() if kind in state.next for sense in own
        ]
        for kind, sense in steps:
            for end, label, parts, cost in self._match(state.after(kind), at + sense.length):
                way, cost = (end, label, (sense.values, *parts) if sense.values else parts), cost + sense.cost
                cheapest[way] = min(cost, cheapest.get(way, cost))
        return sorted(((*way, cost) for way, cost in cheapest.items()), key=lambda way: way[3])[
            :_MOST_MATCHES
        ]

    def _holds(self, condition: str, at: int) -> bool:
        has_comma = at < len(self.words) and self.words[at].after_comma
        if condition[0] == "!":
            return has_comma or condition[1:] not in self._senses(at)
        return has_comma == (condition == ",")
