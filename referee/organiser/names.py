"""Who is meant by a name as it is typed at the desk."""

import re
from collections.abc import Sequence
from difflib import get_close_matches
from functools import partial

from referee.event import statements as es
from referee.game.errors import CannotBe
from referee.game.words import did_you_mean, folded, listed, quoted, unaccented
from referee.organiser.entry import Entry
from referee.table.questions import Choice, Question, people, yes_or_no

_OFFERED = 8


def fitting(names: Sequence[str], typed: str) -> list[str]:
    """Those that fit it best: in full, but for accents, or else by their start or a surname."""
    if not (plain := unaccented(typed)):
        return []
    part = re.escape(plain)
    return (
        [name for name in names if folded(name) == folded(typed)]
        or [name for name in names if unaccented(name) == plain]
        or [name for name in names if re.search(rf"^{part}|[ -]{part}\b", unaccented(name))]
    )


def one_of(names: Sequence[str], typed: str) -> str:
    if not (found := fitting(names, typed)):
        near = did_you_mean(typed, [*names, *(word for name in names for word in name.split())])
        raise CannotBe("unknown-name", f"{quoted(typed)} is not in this event.{near}")
    if found[1:]:
        could_be = listed(found[:_OFFERED], "or")
        raise CannotBe("ambiguous-name", f"{quoted(typed)} could be {could_be}. Type more of the name.")
    return found[0]


def name_meant(entry: Entry, typed: str) -> str:
    event = entry.event
    if (person := event.by_name.get(folded(typed))) is not None:
        return event.names[person]
    found = fitting(event.names, typed)
    if entry.asker.present and 1 < len(found) <= _OFFERED:
        return entry.asker.ask(Question(f"Who is {quoted(typed)}?", people(found), partial(one_of, found)))
    return one_of(event.names, typed)


def known_or_new(entry: Entry, typed: str) -> str:
    """One who may be new to the event. It asks if the name could be short for another, or a slip."""
    event, asker = entry.event, entry.asker
    by_plain = {unaccented(name): name for name in event.names}
    near = fitting(event.names, typed)
    if len(near) == 1 and unaccented(near[0]) == unaccented(typed):
        return near[0]
    near = near or [by_plain[key] for key in get_close_matches(unaccented(typed), by_plain, 1, 0.85)]
    if not near or any(map(str.isdigit, typed)):
        return typed
    text = f"{quoted(typed)} is not in this event. Did you mean {listed(near[:_OFFERED], 'or')}?"
    if not asker.present:
        raise CannotBe("unknown-name", text, f"For a latecomer, first type: add {typed}")
    is_new = f"{typed} is someone new"
    if near[1:]:
        return asker.choose(text, [*people(near[:_OFFERED]), Choice(typed, "No", is_new)])
    return near[0] if asker.choose(text, yes_or_no(f"it is {near[0]}", is_new)) else typed


def enrol(entry: Entry, name: str, is_said: bool = True) -> None:
    """Unless they are in the next draw already."""
    if entry.event.by_name.get(folded(name)) not in entry.event.playing:
        entry.store(es.Enrol("add", name), is_said)
