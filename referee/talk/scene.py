"""The table that a line is heard at."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeVar

from referee.evening.fold import close, dealt
from referee.evening.hand import Hand
from referee.record import statement as st
from referee.table import commands as c
from referee.table.book.draft import Draft
from referee.table.names import People

_Statement = TypeVar("_Statement", bound=st.Statement)


class Scene(NamedTuple):
    draft: Draft
    hand: Hand  # that is open or about to be dealt; or the one to correct, as it was dealt
    people: People
    correcting: int | None = None  # the hand that `fix` has named
    just_refused: bool = False
    goes_on: bool = False  # the line begins with "and"
    is_later: bool = False  # than something else in the same line, so that it corrects nothing

    @classmethod
    def at(cls, draft: Draft, just_refused: bool = False) -> "Scene":
        hand = draft.hand_in_view
        if hand.scored:  # it is open only for a finding, and lends the next no picker
            hand = dealt(draft.closed, len(draft.lines) + 1)
        return cls(draft, hand, People(draft.evening.seating, hand.deal), None, just_refused)

    @classmethod
    def at_the_start_of(cls, number: int, draft: Draft) -> "Scene":
        hand = draft.hand(number)
        fresh = dealt(close(draft.after(hand.lines[0] - 1)), hand.lines[0])
        fresh = fresh._replace(deal=hand.deal).with_play(names=hand.deal.names)
        return cls(draft, fresh, People(draft.evening.seating, hand.deal), number)

    @property
    def hands_ended(self) -> int:
        hand = self.draft.evening.hand
        return self.draft.last_number - 1 if hand and not hand.scored else self.draft.last_number

    def a_hand_later(self) -> "Scene":
        """Only the record can tell who sits that one out, so everyone is taken to be in it."""
        seating = self.people.now
        deal = self.hand.deal._replace(seats=seating.present, names=seating.names_present)
        hand = dealt(self.draft.closed, 0)._replace(deal=deal, doubler=1)
        return self._replace(hand=hand, people=self.people._replace(deal=deal), is_later=True)

    def with_newcomers(self, commands: Iterable[c.Command]) -> "Scene":
        """Or without those who have just left, either of which changes who is dealt in."""
        said = [s for command in commands if isinstance(command, c.Enter) for s in command.statements]
        if not any(isinstance(statement, st.Join | st.Leave | st.Players) for statement in said):
            return self
        draft = self.draft.copy()
        draft.add(*said)
        return Scene.at(draft)._replace(draft=self.draft, is_later=True)

    def stored(self, statements: Sequence[_Statement]) -> tuple[_Statement, ...]:
        """With the names that people had in this hand."""
        return tuple(st.with_names(statement, self.people.then_called) for statement in statements)
