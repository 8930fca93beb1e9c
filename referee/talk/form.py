"""A hand as a form. Talk, corrections, answers and taps fill it, and an empty slot is the next question."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from referee.evening.hand import Hand
from referee.game.errors import CannotBe
from referee.game.scoring import Told
from referee.record import statement as st
from referee.table.names import People
from referee.talk.examples import NoReading
from referee.talk.outcomes import Remark
from referee.talk.short_forms import public_side


@dataclass
class Form:
    hand: Hand  # as it stands without the form
    people: People
    picker: str | None = None
    partner: str | None = None
    is_alone: bool = False
    is_in_any_order: bool = False  # "di was with bo" does not say which of them picked
    groups: list[tuple[str, ...]] = field(default_factory=list)  # each that was spoken of as the picking side
    remarks: list[Remark] = field(default_factory=list)
    counts: Sequence[int] = ()  # that were mentioned, to offer first
    told: Told | None = None  # once the remarks have come to one
    all_passed: bool = False
    game: str | None = None
    is_tied: bool = False
    nobody_won: bool = False
    second: tuple[str, ...] | None = None
    said: list[st.InHand | st.Deal] = field(default_factory=list)  # what needs no more than itself

    def learn(self, picker: str | None = None, partner: str | None = None) -> None:
        if (picker and self.picker not in (None, picker)) or (
            partner and self.partner not in (None, partner)
        ):
            raise NoReading
        self.picker, self.partner = picker or self.picker, partner or self.partner

    @property
    def nobody_picked(self) -> bool:
        return bool(
            self.game or self.all_passed or self.nobody_won or (self.hand.play.all_passed and self.groups)
        )

    @property
    def has_ending(self) -> bool:
        is_ruled_on = any(isinstance(statement, st.Misplay | st.Misdeal) for statement in self.said)
        return bool(
            self.remarks or self.groups or self.told or self.is_tied or self.nobody_picked or is_ruled_on
        )

    @property
    def named(self) -> list[str]:
        """All who were spoken of as on the picking side, or as singled out when nobody picked."""
        return list(dict.fromkeys(name for group in (*self.groups, [self.partner]) for name in group if name))

    def side(self) -> tuple[str | None, tuple[str, ...] | None]:
        """The picker and the whole side, as far as the form and the hand tell them."""
        play, now, named = self.hand.play, self.people.now_called, self.named
        is_crowd = any(len(group) > 2 or len(set(group)) < len(group) for group in self.groups)
        if is_crowd or len({*named, self.picker} - {None}) > 2:
            raise CannotBe("bad-statement", "A picking side is the picker and at most one partner.")
        is_left_out = self.picker and self.groups and self.picker not in named
        if (
            len(set(map(frozenset, self.groups))) > 1
            or is_left_out
            or (self.picker and self.picker == self.partner)
        ):
            raise NoReading
        picker = self.picker or (None if play.picker is None else now(play.names[play.picker]))
        if self.is_in_any_order and picker not in named:
            return None, None
        if not picker or (named and picker not in named and not self.partner):  # else the record will object
            picker = next((name for name in named if name != self.partner), None)
        if not picker:
            return None, None
        side = tuple(dict.fromkeys([picker, *named]))
        if side[1:] and self.is_alone:
            raise CannotBe("bad-statement", "One who goes alone has no partner.")
        if side[1:] or self.is_alone or play.rules.partner == "none":
            return picker, side
        told = [
            play.names[seat] for seat in (play.picker or 0, *play.known.partners[:1]) if play.known.partners
        ]
        known = tuple(map(now, dict.fromkeys(public_side(self.hand) or told)))
        return picker, known if picker in known else None
