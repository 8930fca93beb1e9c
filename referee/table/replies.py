"""What the table answers: saved, shown, refused, or a question."""

from typing import TypeAlias

from referee.game.errors import CannotBe
from referee.record.statement import value
from referee.table.events import Event
from referee.table.questions import Answer, Question


# fmt: off
@value
class Saved:
    """It is on disk."""
    events: tuple[Event, ...]
    has_finding: bool = False
    moved_points: bool = False

@value
class Shown:
    """There was nothing to save."""
    events: tuple[Event, ...]

@value
class Refused:
    events: tuple[Event, ...]
    error: CannotBe

@value
class Ask:
    """Submit the same command again, with the answer after `answers`."""
    events: tuple[Event, ...]
    question: Question[object]
    answers: tuple[Answer, ...]
# fmt: on


Reply: TypeAlias = Saved | Shown | Refused | Ask
