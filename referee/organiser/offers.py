"""No dead end: a line that the desk does not know is offered the actions that fit the names in it."""

from collections.abc import Callable
from functools import partial

from referee.event.reader import FIRST_WORDS, FORMS
from referee.event.room import Room
from referee.event.standings import standings_of
from referee.game.errors import CannotBe
from referee.game.words import did_you_mean, listed, present, signed, spaced
from referee.organiser import remarks
from referee.organiser.actions import ACTIONS, Action
from referee.organiser.asking import Asking
from referee.organiser.entry import Entry
from referee.organiser.home import first_choices
from referee.record.tokens import Line
from referee.table.asker import TakenBack
from referee.table.questions import Choice, Question

_TOLD = 6  # people, of those who could be meant


def offer_what_fits(entry: Entry, line: Line, error: CannotBe) -> None:
    """Raises `error` if there is nothing to go on."""
    asking = Asking(entry, line.tokens)
    names = asking.likely
    if sum(key.lstrip("+-").isdecimal() for key in line.keys) > 2:
        raise CannotBe(error.code, error.plain, f"Enter a card like: {FORMS['card'].usage}")
    if not names and (len(line.tokens) < 2 or did_you_mean(line.keys[0], FIRST_WORDS)):
        raise error
    actions, about = _fitting(asking), [_whereabouts(entry.before, name) for name in names[:_TOLD]]
    if not entry.asker.present:
        lines = listed(dict.fromkeys(_as_a_line(action, asking) for action in actions), "or")
        raise CannotBe(error.code, spaced(error.plain, *about, f"You can type: {lines}"))

    def something_else() -> None:
        entry.asker.choose("What is it about?", list(first_choices(entry)))()

    def nothing() -> None:
        if not about:
            raise TakenBack
        entry.said += map(remarks.Answered, about)

    choices: list[Choice[Callable[[], object]]] = [
        Choice(partial(action.take, asking), action.label, word=action.word) for action in actions
    ]
    choices.append(Choice(something_else, "Something else…", "a card, a draw, a correction", "other"))
    choices.append(Choice(nothing, "Nothing", look="minor"))
    text = (
        [*about, "What is to be done?"]
        if about
        else ["Nobody in the event is named in that. What is it about?"]
    )
    entry.asker.take_step(Question("\n".join(text), choices, default=choices[-1]))


def _fitting(asking: Asking) -> list[Action]:
    room = asking.entry.before
    named, may_be_new = set(map(room.event.person, asking.likely)), not asking.certain or asking.stranger
    fit = {
        action.word: action
        for action in ACTIONS
        if not named.isdisjoint(action.whom(room)) or (may_be_new and action.takes_a_stranger)
    }
    return sorted(fit.values(), key=lambda action: len(named) > 1 and not action.is_of_two)


def _as_a_line(action: Action, asking: Asking) -> str:
    names = present(action.takes_a_stranger and asking.stranger, *asking.likely)
    return action.line.format(names[0] if len(names) == 1 else "NAME")


def _whereabouts(room: Room, name: str) -> str:
    event, person = room.event, room.event.person(name)
    tables = [one.table for one in room.out if person in one.table.people]
    if seats := listed(table.name if event.hands else f"table {table.number}" for table in tables):
        where = f"is at {seats}"
    elif event.has_a_draw_to_come and person in event.playing:
        where = "is waiting for the next draw"
    else:
        where = "is at no table that is playing"
    standing = next((one for one in standings_of(room) if one.person == person), None)
    if not standing or not room.has_scores:
        return f"{name} {where}."
    rank = f"rank {standing.rank}" if standing.rank else "no rank"
    return f"{name} {where}, and has {signed(standing.total)} and {rank}."
