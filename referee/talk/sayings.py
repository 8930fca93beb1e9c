"""A line's clauses, each with whom it is said of."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from referee.table.names import People
from referee.talk.examples import NoReading
from referee.talk.grammar import Change, Cue, Kind, Result, Side, Stakes, Who
from referee.talk.parser import Clause, Subject
from referee.talk.vocabulary import Values
from referee.talk.words import Mark


class Saying(NamedTuple):
    kind: Kind
    values: Values  # with full names
    marks: Mark
    subject: Subject | None  # None if the clause stands by itself
    is_near: bool  # whoever did it is named in this very clause

    @property
    def who(self) -> Who:
        return self.subject.who if self.subject else Who.NAMES

    @property
    def doers(self) -> tuple[str, ...]:
        return self.subject.names if self.subject else self.values.names

    @property
    def doer(self) -> str:
        return the_one(self.doers)


def sayings_of(clauses: Sequence[Clause], people: People) -> Iterator[Saying]:
    """A subject carries over to the clauses after it, and in a change "he" or "her" is the last one named."""
    subject, before = Subject(), None
    named: tuple[str, ...] = ()
    for clause in clauses:
        is_a_change = isinstance(clause.kind, Change)
        if clause.subject:
            subject = clause.subject._replace(names=tuple(map(people.playing, clause.subject.names)))
        elif before in (Side.IS_PARTNER, Side.TOGETHER) or (
            clause.kind is Result.FIGURE and isinstance(before, Stakes | Change)
        ):
            subject = Subject()
        if is_a_change and subject == Subject() and len(named) == 1:
            subject = Subject(Who.NAMES, named)
        full = people.anyone if clause.kind in (Change.PAID, Change.WAS_PAID) else people.playing
        values = clause.values._replace(names=tuple(map(full, clause.values.names)))
        if clause.kind is Change.PAID and not values.names and len(named) == 1:
            values = values._replace(names=named)
        is_near = bool(clause.subject) or not clause.is_of_a_subject
        saying = Saying(
            clause.kind, values, clause.marks, subject if clause.is_of_a_subject else None, is_near
        )
        if clause.kind is Cue.INSTEAD:
            yield saying._replace(kind=Cue.NOT, values=Values(names=values.names[:1]))
            saying = saying._replace(kind=Cue.NAMES, values=Values(names=values.names[1:]))
        yield saying
        named = tuple(dict.fromkeys([*saying.doers, *values.names])) or named
        if clause.kind in (Change.JOIN, Change.REPLACE):
            people = people.with_newcomer(clause.values.new[0])
        if not isinstance(clause.kind, Cue):
            before = clause.kind


def the_one(names: Sequence[str]) -> str:
    if len(names) != 1:
        raise NoReading
    return names[0]
