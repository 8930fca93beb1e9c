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
    def names(self) -> tuple[str, ...]:
        return (*self.doers, *self.values.names)

    @property
    def looks_ahead(self) -> bool:
        return Mark.AHEAD in self.marks and Mark.PAST not in self.marks

    @property
    def is_a_cue(self) -> bool:
        """It tells nothing of the hand itself."""
        return isinstance(self.kind, Cue) and self.kind is not Cue.NAMES

    @property
    def doer(self) -> str:
        return the_one(self.doers)


def sayings_of(clauses: Sequence[Clause], people: People) -> Iterator[Saying]:
    """A subject carries over to the clauses after it, and in a change "he" or "her" is the last one named."""
    subject, before = Subject(), None
    said: list[Saying] = []
    named: tuple[str, ...] = ()
    for clause in clauses:
        is_of_the_side = before in (Side.IS_PARTNER, Side.TOGETHER) or (
            clause.kind is Result.FIGURE and isinstance(before, Stakes | Change)
        )
        if clause.subject:
            subject = _in_full(clause.subject, said, people)
        elif is_of_the_side:
            subject = Subject()
        if isinstance(clause.kind, Change) and subject == Subject() and len(named) == 1:
            subject = Subject(Who.NAMES, named)
        full = people.anyone if clause.kind in (Change.PAID, Change.WAS_PAID) else people.playing
        values = clause.values._replace(names=tuple(map(full, clause.values.names)))
        if clause.kind is Change.PAID and not values.names and len(named) == 1:
            values = values._replace(names=named)
        is_near = bool(clause.subject) or not clause.is_of_a_subject
        saying = Saying(
            clause.kind, values, clause.marks, subject if clause.is_of_a_subject else None, is_near
        )
        said.append(saying)
        if clause.kind is Cue.INSTEAD:
            yield saying._replace(kind=Cue.NOT, values=Values(names=values.names[:1]))
            saying = saying._replace(kind=Cue.NAMES, values=Values(names=values.names[1:]))
        yield saying
        named = tuple(dict.fromkeys(saying.names)) or named
        if clause.kind in (Change.JOIN, Change.REPLACE):
            people = people.with_newcomer(clause.values.new[0])
        if not isinstance(clause.kind, Cue):
            before = clause.kind


def _in_full(subject: Subject, said: Sequence[Saying], people: People) -> Subject:
    """A "she" is the only one named so far, if there is but one, and else the picking side."""
    names = tuple(map(people.playing, subject.names))
    so_far = tuple(dict.fromkeys(name for saying in said for name in saying.names))
    if subject.who is Who.HE:
        is_new = any(saying.values.new for saying in said)
        return Subject(Who.NAMES, so_far) if len(so_far) == 1 and not is_new else Subject()
    if subject.who is Who.THEY_AND:
        pickers = [name for saying in said if saying.kind is Side.PICK for name in saying.doers]
        return Subject(Who.NAMES, (the_one(pickers or so_far), *names))
    return subject._replace(names=names)


def the_one(names: Sequence[str]) -> str:
    if len(names) != 1:
        raise NoReading
    return names[0]
